#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace outplay::formulas {

/// An expression in the rule language, and how tightly it holds together.
struct Phrase {
  enum Binding : std::uint8_t {
    choice,
    either,
    both,
    negation,
    comparison,
    bits,
    sum,
    product,
    whole
  };

  std::string text;
  Binding binding = whole;

  /// In brackets, if it is looser than that.
  std::string within(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
  bool operator==(const Phrase&) const = default;
};

inline Phrase truth(bool holds) { return {holds ? "true" : "false"}; }
/// These two leave out what `true` and `false` make needless.
Phrase operator&&(const Phrase& a, const Phrase& b);
Phrase operator||(const Phrase& a, const Phrase& b);
Phrase chosen(const Phrase& yes, const Phrase& test, const Phrase& no);
Phrase compared(const Phrase& a, std::string_view relation, const Phrase& b);
/// `x == 1`, `x not in {1, 2}`
Phrase membership(const Phrase& x, const std::vector<std::int64_t>& members, bool is_in = true);
Phrase number(std::int64_t n);

}  // namespace outplay::formulas
