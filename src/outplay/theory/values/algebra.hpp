// Canonical forms as the values of independent parts. search/nim_sum.hpp says what an algebra has.
#pragma once

#include "outplay/core/error.hpp"
#include "outplay/theory/values/split_value.hpp"

namespace outplay {

/// For a search, in which each part's form is written out.
struct FormSum {
  using Value = Form;
  static constexpr bool has_sides = true;

  Forms& forms;

  void add(Form& total, Form value) const { total = forms.sum(total, value); }
  Form negative(Form value) const { return forms.negative(value); }
  Form of_options(FormList left, FormList right) const {
    return forms.of(std::move(left), std::move(right));
  }

  static void check_depth(std::uint64_t moves, const Budget& /*budget*/) {
    constexpr std::uint64_t longest_play = 100'000;
    if (moves > longest_play)
      fail_budget(
          "The game is too deep for a canonical form: thousands of moves. Use a smaller position.");
  }
};

/// For a sum, which may hold a nim value of any size.
struct SplitSum {
  using Value = SplitValue;
  static constexpr bool has_sides = true;

  Forms& forms;

  void add(Value& total, const Value& value) const { total = total.plus(forms, value); }
  Value without(const Value& total, const Value& value) const {
    return total.plus(forms, value.negative(forms));
  }
  Result result(const Value& value, Side mover) const { return value.result(forms, mover); }
};

}  // namespace outplay
