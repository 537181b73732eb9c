#pragma once

// The sizes in a judge's layout, which are arithmetic on integers that were read.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "outplay/language/front/term.hpp"

namespace outplay::rules {

using NumberNamed = std::function<Word(const std::string& name)>;

/// Nothing where it divides by zero, or does not fit in 64 bits.
std::optional<Word> size_value(const Term& size, const NumberNamed& number);

/// Each once.
std::vector<std::string> names_in(const Term& size);

/// `times * name + plus`. A number has no name.
struct LinearSize {
  std::string name;
  Word times = 0;
  Word plus = 0;
};
std::optional<LinearSize> as_linear(const Term& size);

}  // namespace outplay::rules
