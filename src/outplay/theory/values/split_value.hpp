#pragma once

#include "outplay/core/answer.hpp"
#include "outplay/theory/values/forms.hpp"

namespace outplay {

/// A form plus a nim value. Their sum may be too large to write down, but they compare all the
/// same.
struct SplitValue {
  Form form{};
  Integer nim;

  SplitValue plus(Forms& forms, const SplitValue& other) const {
    return {forms.sum(form, other.form), nim ^ other.nim};
  }
  SplitValue negative(Forms& forms) const { return {forms.negative(form), nim}; }
  /// Does that side win, moving second?
  bool favours(Forms& forms, Side side) const {
    const Form star = nim == 0 ? Form::zero : forms.of(Simple{{}, 0, nim});
    return side == Side::left ? forms.at_most(star, form) : forms.at_most(form, star);
  }
  Result result(Forms& forms, Side mover) const {
    const Simple* it = forms.simple(form);
    if (it != nullptr && it->ups == 0 && it->number == Dyadic())
      return Result::of_nim_value(it->nim ^ nim);
    return Result::of_win(!favours(forms, opposite(mover)));
  }
};

}  // namespace outplay
