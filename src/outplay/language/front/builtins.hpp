#pragma once

// The functions that bytecode calls. Those with a dot in their name serve operators, and functions
// that work on several types.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/language/front/term.hpp"

namespace outplay::rules {

class Arena;

constexpr Word handle(std::uint64_t offset, std::uint64_t length) {
  return static_cast<Word>((offset << 32) | length);
}
constexpr std::uint32_t offset_of(Word sequence) {
  return static_cast<std::uint64_t>(sequence) >> 32;
}
constexpr std::uint32_t length_of(Word sequence) { return static_cast<std::uint32_t>(sequence); }

/// A mistake that shows only when the rules run. The machine adds the rule and the position.
struct Fault {
  std::string what;
  std::string cure;
};

[[noreturn]] void overflow();
[[noreturn]] void bad_index(Word index, Word sequence);

struct Arguments {
  Arena& arena;
  Word a;
  Word b;
  Word c;
  int levels;  ///< How deep the lists of `a` nest.
};

struct Builtin {
  std::string_view name;
  /// Letters for its arguments, a colon, and one for its result: integer, list, set or text, and
  /// in capitals a list of those; G is a list of grids. One that rules cannot call by name may
  /// leave out the arguments, or all.
  std::string_view signature;
  Word (*run)(const Arguments&);

  /// Does it surely make no list?
  bool is_scalar() const { return signature.ends_with(":i") || signature.ends_with(":s"); }
};

std::span<const Builtin> number_builtins();
std::span<const Builtin> sequence_builtins();
std::span<const Builtin> set_builtins();
std::span<const Builtin> choice_builtins();
std::span<const Builtin> region_builtins();
const std::vector<Builtin>& builtins();

std::uint8_t builtin_index(std::string_view name);
/// Empty if rules cannot call that name.
std::string_view signature_of(std::string_view name);
std::vector<std::string> function_names();

}  // namespace outplay::rules
