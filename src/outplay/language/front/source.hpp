#pragma once

#include <cstdint>
#include <string>

#include "outplay/core/error.hpp"
#include "outplay/text/scanner.hpp"

namespace outplay::rules {

/// A rule file's text, which every mistake in it points into.
struct Source {
  static constexpr std::size_t largest = 1 << 20;

  std::string name;
  std::string text;

  [[noreturn]] void fail(std::size_t at, const std::string& message,
                         Error::Kind kind = Error::Kind::input) const {
    Place place = place_in(text, at);
    place.source = name;
    throw Error(kind, message, place);
  }
};

}  // namespace outplay::rules
