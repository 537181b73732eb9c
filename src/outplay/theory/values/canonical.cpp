// From any options to the canonical form.

#include <algorithm>

#include "outplay/theory/values/forms.hpp"

namespace outplay {
namespace {

struct Boundary {
  Dyadic number;
  bool is_included;
};

/// The simplest number between two ends, of which either may be missing. Requires that there is
/// one.
Dyadic simplest(const std::optional<Boundary>& low, const std::optional<Boundary>& high,
                Budget& budget) {
  const auto passes_low = [&](const Dyadic& x) {
    return !low || low->number < x || (low->is_included && low->number == x);
  };
  const auto passes_high = [&](const Dyadic& x) {
    return !high || x < high->number || (high->is_included && high->number == x);
  };
  if (passes_low({}) && passes_high({})) return {};
  if (passes_low({}))
    return -simplest(Boundary{-high->number, high->is_included},
                     low ? std::optional(Boundary{-low->number, low->is_included}) : std::nullopt,
                     budget);
  for (std::uint32_t exponent = 0;; ++exponent) {
    budget.spend(64 + (low->number.exponent() / 8));
    Dyadic next(Dyadic(low->number.numerator() << exponent, low->number.exponent()).floor(),
                exponent);
    if (!passes_low(next)) next = next + Dyadic(1, exponent);
    if (passes_high(next)) return next;
  }
}

}  // namespace

/// A game whose options are canonical. Its value stays the same while they are simplified.
class Forms::Draft {
 public:
  Draft(Forms& forms, FormList& left, FormList& right) : forms_(forms), sides_{&left, &right} {}

  Form finish() {
    drop_dominated(0);
    drop_dominated(1);
    if (const std::optional<Form> found = number()) return *found;
    number_ = ++forms_.drafts_;
    bypass(0);
    bypass(1);
    if (const std::optional<Form> found = simple()) return *found;
    return forms_.stored(*sides_[0], *sides_[1]);
  }

 private:
  /// Is `a` at least as good as `b` for that side?
  bool beats(std::size_t side, Form a, Form b) {
    return side == 0 ? forms_.at_most(b, a) : forms_.at_most(a, b);
  }

  void drop_dominated(std::size_t side) {
    FormList& all = *sides_[side];
    forms_.budget.spend(4 * all.size());
    // An option can only be beaten by one whose stops are as good.
    const auto merit = [&](Form form) {
      const std::int64_t both = std::int64_t{forms_.at(form).rough[0]} + forms_.at(form).rough[1];
      return std::pair(side == 0 ? -both : both, form);
    };
    std::sort(all.begin(), all.end(), [&](Form a, Form b) { return merit(a) < merit(b); });
    auto kept = all.begin();
    Form last = Form::none;
    for (const Form option : all) {
      if (std::exchange(last, option) == option ||
          std::any_of(all.begin(), kept, [&](Form it) { return beats(side, it, option); }))
        continue;
      forms_.budget.spend(kept - all.begin());
      kept = std::remove_if(all.begin(), kept, [&](Form it) { return beats(side, option, it); });
      *kept++ = option;
    }
    all.erase(kept, all.end());
  }

  // If some numbers beat no option of either side, the game is the simplest of them.
  std::optional<Form> number() {
    std::array<std::optional<Form>, 2> stops;
    for (std::size_t side = 0; side < 2; ++side) {
      if (sides_[side]->empty()) continue;
      stops[side] = forms_.best_stop(*sides_[side], static_cast<Side>(side));
      rough_[side] = forms_.at(*stops[side]).rough[0];
    }
    const bool has_both = stops[0] && stops[1];
    if (has_both && forms_.is_less(*stops[1], *stops[0])) return std::nullopt;
    const auto fits = [&](std::size_t side) {
      return std::none_of(sides_[side]->begin(), sides_[side]->end(),
                          [&](Form it) { return beats(side, it, *stops[side]); });
    };
    if (has_both && stops[0] == stops[1]) return fits(0) && fits(1) ? stops[0] : std::nullopt;
    std::array<std::optional<Boundary>, 2> ends;
    std::uint64_t key = 0;
    for (std::size_t side = 0; side < 2; ++side) {
      if (stops[side]) ends[side] = {forms_.simple(*stops[side])->number, fits(side)};
      key = (key << 32) | (stops[side] ? (2 * static_cast<std::uint64_t>(*stops[side])) +
                                             (ends[side]->is_included ? 1 : 0)
                                       : none);
    }
    if (const auto known = forms_.simplest_.find(key); known != forms_.simplest_.end())
      return known->second;
    const Form found = forms_.of(Simple{simplest(ends[0], ends[1], forms_.budget)});
    forms_.claim_.grow(40);
    return forms_.simplest_[key] = found;
  }

  /// Is the draft at least as good as `other` for that side?
  bool draft_beats(std::size_t side, Form other) {
    const std::array<std::int32_t, 2> rough = forms_.at(other).rough;
    const auto is_better = [&](std::int32_t a, std::int32_t b) {
      return side == 0 ? a > b : a < b;
    };
    if (is_better(rough[0], rough_[0]) || is_better(rough[1], rough_[1])) return false;
    if (is_better(rough_[1 - side], rough[side])) return true;
    const auto index = static_cast<std::size_t>(other);
    if (forms_.marks_[index] >> 4 != number_) forms_.marks_[index] = number_ << 4;
    if ((forms_.marks_[index] >> side & 1) != 0)
      return (forms_.marks_[index] >> (2 + side) & 1) != 0;
    const Descent descent(forms_);
    forms_.budget.spend(8);
    const FormList& replies = *sides_[1 - side];
    bool holds = std::none_of(replies.begin(), replies.end(),
                              [&](Form reply) { return beats(side, other, reply); });
    if (holds && !forms_.is_number(other)) {
      for (auto [place, end] = forms_.places(other, side); holds && place < end; ++place)
        holds = !draft_beats(1 - side, forms_.options_[place]);
    }
    forms_.marks_[index] |= (holds ? 5U : 1U) << side;
    return holds;
  }

  // An option is reversible if some reply leaves its player no better off than before.
  void bypass(std::size_t side) {
    FormList& all = *sides_[side];
    bool has_changed = false;
    for (std::size_t i = 0; i < all.size();) {
      auto [place, end] = forms_.places(all[i], 1 - side);
      while (place < end && !draft_beats(side, forms_.options_[place])) ++place;
      if (place == end) {
        ++i;
        continue;
      }
      const FormList further = forms_.options(forms_.options_[place], static_cast<Side>(side));
      all.erase(all.begin() + static_cast<std::ptrdiff_t>(i));
      for (const Form option : further) {
        if (std::find(all.begin(), all.end(), option) == all.end()) all.push_back(option);
      }
      has_changed = true;
    }
    if (has_changed) drop_dominated(side);
  }

  std::optional<Form> simple() {
    const Form base = forms_.stop((*sides_[0])[0], Side::left);
    const auto is_on_base = [&](Form it) {
      return forms_.simple(it) != nullptr && forms_.stop(it, Side::left) == base;
    };
    if (!std::all_of(sides_[0]->begin(), sides_[0]->end(), is_on_base) ||
        !std::all_of(sides_[1]->begin(), sides_[1]->end(), is_on_base))
      return std::nullopt;
    const Dyadic number = forms_.simple(base)->number;
    const auto are_first_nim_values = [&](const FormList& all) {
      return std::all_of(all.begin(), all.end(), [&](Form it) {
        return forms_.simple(it)->ups == 0 && forms_.simple(it)->nim < all.size();
      });
    };
    for (std::size_t side = 0; side < 2; ++side) {
      const FormList& own = *sides_[side];
      const FormList& other = *sides_[1 - side];
      const int sign = side == 0 ? 1 : -1;
      if (!are_first_nim_values(own)) continue;
      if (are_first_nim_values(other) && own.size() == other.size())
        return forms_.of(Simple{number, 0, own.size()});
      if (own.size() == 2 && other == FormList{base}) return forms_.of(Simple{number, sign, 1});
      const Simple reply = *forms_.simple(other[0]);
      if (own.size() == 1 && other.size() == 1 && reply.ups * sign >= 0)
        return forms_.of(Simple{number, reply.ups + sign, reply.nim ^ 1});
    }
    return std::nullopt;
  }

  Forms& forms_;
  std::array<FormList*, 2> sides_;
  std::array<std::int32_t, 2> rough_{};
  std::uint64_t number_ = 0;
};

Form Forms::of(FormList left, FormList right) { return Draft(*this, left, right).finish(); }

}  // namespace outplay
