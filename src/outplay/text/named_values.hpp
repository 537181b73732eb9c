#pragma once

// The shape "some named values": integers, texts, sets and nested lists.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "outplay/text/scanner.hpp"

namespace outplay {

struct Type {
  enum Base : std::uint8_t { integer, text, set };

  Base base = integer;
  std::uint8_t depth = 0;    ///< How many lists are around it.
  bool is_ring = false;      ///< The outermost list's indices wrap.
  bool is_directed = false;  ///< It is a list of edges that lead one way.

  bool operator==(const Type& other) const { return base == other.base && depth == other.depth; }
  Type list() const { return {base, static_cast<std::uint8_t>(depth + 1)}; }
  Type element() const { return {base, static_cast<std::uint8_t>(depth - 1)}; }
  /// The depth, if a text counts as a list of characters.
  int levels() const { return depth + (base == text ? 1 : 0); }
  /// "an integer", "a list of texts"
  std::string name() const;
};

struct Field {
  std::string name;
  Type type;
  bool is_required = true;
  bool may_be_several = false;  ///< A list of such values is taken too.
  std::vector<std::string> aliases;
};

/// `name`, or a longer one if a field has that.
std::string unused_name(std::string name, const std::vector<Field>& fields);

struct Datum {
  std::vector<std::int64_t> numbers;  ///< An integer; or the integers, characters or members in it.
  std::vector<Datum> rows;            ///< The elements of any other list.
  bool is_several = false;

  bool operator==(const Datum&) const = default;
};

/// "5", "[1,2]", "\"ab\"": JSON, which also reads back as a position.
std::string as_json(const Datum& datum, Type type);

/// By field.
using NamedValues = std::vector<std::optional<Datum>>;

/// Reads `n = 5, xs = [1,2]`, a JSON object, or bare values for the required fields in their order.
/// With `partial`, required fields may be left out.
NamedValues read_named_values(const Reading& reading, const std::vector<Field>& fields,
                              bool partial = false);

}  // namespace outplay
