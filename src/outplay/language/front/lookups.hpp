#pragma once

// Loops that search a constant list for a key, which an index can serve.

#include <optional>
#include <span>

#include "outplay/language/front/program.hpp"

namespace outplay::rules {

/// What every element that passes a loop's first test has in common. Others may have it too.
struct Lookup {
  enum Kind : std::uint8_t {
    equal,   ///< It is the key.
    member,  ///< It holds the key, which is an integer or a character's code.
    prefix,  ///< It starts with the key, which has its type or is a list of one code.
  };

  Kind kind;
  TermPtr list;
  TermPtr key;  ///< It has a value before the loop, and the same in every turn.
  Word offset;  ///< In a loop over a range, the variable is the element's position plus this.
};

/// For the loop `steps[0]`. `wanted` is the body if these are the steps of an `any`, and else null.
std::optional<Lookup> lookup_in(const Program& program, std::span<const Step> steps,
                                const Term* wanted);

/// Does it depend on nothing but givens and constants?
bool is_constant(const Program& program, const Term& term);

}  // namespace outplay::rules
