#pragma once

#include <map>
#include <string>

#include "outplay/outplay.hpp"

namespace outplay::web {

/// The fields of a `Request` in src/protocol.ts, all as text.
struct Request {
  std::map<std::string, std::string, std::less<>> fields;

  /// Empty if it is not there.
  const std::string& operator[](std::string_view name) const {
    static const std::string none;
    const auto found = fields.find(name);
    return found == fields.end() ? none : found->second;
  }
  bool has(std::string_view name) const { return fields.count(name) > 0; }
  bool flag(std::string_view name) const { return (*this)[name] == "true"; }
};

}  // namespace outplay::web
