#include "outplay/theory/values/spelling.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/theory/values/measures.hpp"

namespace outplay {
namespace {

constexpr int most_bars = 4;

template <class T>
int sign_of_difference(const T& a, const T& b) {
  return a < b ? -1 : b < a ? 1 : 0;
}

}  // namespace

Form power_of_up(Forms& forms, std::uint64_t n, bool is_single) {
  const Form star = forms.of(Simple{{}, 0, 1});
  Form total = Form::zero;
  for (std::uint64_t i = is_single ? 1 : 0; i < n; ++i) total = forms.of({total}, {star});
  return is_single && n > 0 ? forms.of({Form::zero}, {forms.sum(forms.negative(total), star)})
                            : total;
}

std::optional<Spelling::Uptimal> Spelling::uptimal(Form form) {
  constexpr std::uint64_t highest = 24;
  if (forms_.simple(form) != nullptr) return Uptimal{*forms_.simple(form)};
  const Form number = forms_.stop(form, Side::left);
  if (number != forms_.stop(form, Side::right)) return std::nullopt;
  while (highest_power_ < highest) {
    ++highest_power_;
    for (int kind = 0; kind < 8; ++kind) {
      const bool is_single = kind >= 4;
      const Form it = forms_.sum(power_of_up(forms_, highest_power_, is_single),
                                 forms_.of(Simple{{}, 0, kind % 4}));
      powers_[it] = {{{}, 1, kind % 4}, highest_power_, is_single};
      powers_[forms_.negative(it)] = {{{}, -1, kind % 4}, highest_power_, is_single};
    }
  }
  const auto found = powers_.find(forms_.sum(form, forms_.negative(number)));
  if (found == powers_.end()) return std::nullopt;
  Uptimal shifted = found->second;
  shifted.simple.number = forms_.simple(number)->number;
  return shifted;
}

std::optional<Side> Spelling::tiny_for(Form form) {
  for (const Side side : {Side::left, Side::right}) {
    const FormList own = forms_.options(form, side);
    const FormList other = forms_.options(form, opposite(side));
    if (own.size() != 1 || other.size() != 1 || !forms_.is_number(own[0]) ||
        forms_.simple(other[0]) != nullptr)
      continue;
    const FormList threats = forms_.options(other[0], opposite(side));
    if (forms_.options(other[0], side) != own || threats.size() != 1) continue;
    if (sign_of_difference(forms_.simple(own[0])->number, heat.of(threats[0]).mean) ==
        (side == Side::left ? 1 : -1))
      return side;
  }
  return std::nullopt;
}

// Numbers come first, then nim values, then other uptimals by their digits, and the rest by their
// options.
int Spelling::order(Form a, Form b) {
  if (a == b) return 0;
  const std::array found{uptimal(a), uptimal(b)};
  const auto kind = [&](Form form, const std::optional<Uptimal>& it) {
    return forms_.is_number(form)                                 ? 0
           : !it                                                  ? 3
           : it->simple.ups == 0 && it->simple.number == Dyadic() ? 1
                                                                  : 2;
  };
  if (const int by_kind = kind(a, found[0]) - kind(b, found[1]); by_kind != 0) return by_kind;
  if (found[0]) {
    const auto key = [](const Uptimal& it) {
      std::vector<Integer> digits(it.simple.ups == 0 ? 0 : it.power,
                                  it.is_single ? 0 : it.simple.ups);
      if (!digits.empty()) digits.back() = it.simple.ups;
      return digits;
    };
    const std::array digits{key(*found[0]), key(*found[1])};
    if (found[0]->simple.number != found[1]->simple.number)
      return sign_of_difference(found[0]->simple.number, found[1]->simple.number);
    return digits[0] != digits[1] ? sign_of_difference(digits[0], digits[1])
                                  : sign_of_difference(found[0]->simple.nim, found[1]->simple.nim);
  }
  const Forms::Descent descent(forms_, 4);
  forms_.budget.spend(64);
  for (const Side side : {Side::left, Side::right}) {
    const FormList& x = sorted_options(a, side);
    const FormList& y = sorted_options(b, side);
    const auto [i, j] = std::mismatch(x.begin(), x.end(), y.begin(), y.end());
    if (i != x.end() || j != y.end()) return i == x.end() ? -1 : j == y.end() ? 1 : order(*i, *j);
  }
  return 0;
}

const FormList& Spelling::sorted_options(Form form, Side side) {
  if (const auto known = sorted_.find({form, side}); known != sorted_.end()) return known->second;
  FormList all = forms_.options(form, side);
  std::sort(all.begin(), all.end(), [&](Form a, Form b) { return order(a, b) < 0; });
  return sorted_[{form, side}] = all;
}

int Spelling::bars(Form form) {
  if (bars_.contains(form)) return bars_.at(form);
  if (uptimal(form) || is_switch(form) || tiny_for(form)) return bars_[form] = 0;
  const Forms::Descent descent(forms_, 2);
  int inner = 0;
  for (const Side side : {Side::left, Side::right}) {
    const FormList all = forms_.options(form, side);
    if (all.size() == 1) inner = std::max(inner, bars(all[0]) % most_bars);
  }
  return bars_[form] = inner + 1;
}

void Spelling::write(const Uptimal& it, Place place) {
  const auto& [number, ups, nim] = it.simple;
  const Integer count = std::max(ups, -ups);
  const std::string arrow = ups > 0 ? "^" : "v";
  const int terms = (number != Dyadic() ? 1 : 0) + (ups != 0 ? 1 : 0) + (nim != 0 ? 1 : 0);
  const bool is_bracketed = place == Place::after_sign && terms > 1;
  if (is_bracketed) text_ += '(';
  if (number != Dyadic() || terms == 0) text_ += number.to_string();
  if (ups != 0) text_ += arrow + (count == 2 ? arrow : count > 2 ? count.to_string() : "");
  if (it.power > 1) text_ += fmt::format(fmt::runtime(it.is_single ? "<{}>" : "[{}]"), it.power);
  if (nim != 0) text_ += nim == 1 ? "*" : '*' + nim.to_string();
  if (is_bracketed) text_ += ')';
}

void Spelling::write(const FormList& options, Place place) {
  for (const Form& option : options) {
    if (&option != options.data()) text_ += ',';
    write(option, options.size() > 1 ? Place::among_others : place);
  }
}

void Spelling::write(Form form, Place place) {
  if (text_.size() > most_) return;
  const Forms::Descent descent(forms_, 2);
  forms_.budget.spend(64);
  if (const std::optional<Uptimal> it = uptimal(form)) return write(*it, place);
  const auto within = [&](bool is_wanted, std::string_view brackets, const auto& inside) {
    if (is_wanted) text_ += brackets[0];
    inside();
    if (is_wanted) text_ += brackets[1];
  };
  const FormList& left = sorted_options(form, Side::left);
  if (is_switch(form)) {
    text_ += "+-";
    return within(left.size() > 1, "{}", [&] { write(left, Place::after_sign); });
  }
  if (const std::optional<Side> side = tiny_for(form)) {
    const Form number = forms_.options(form, *side)[0];
    const Form threat =
        forms_.options(forms_.options(form, opposite(*side))[0], opposite(*side))[0];
    const Form gap = forms_.sum(threat, forms_.negative(number));
    return within(place == Place::after_sign, "()", [&] {
      if (number != Form::zero) write(number, Place::free);
      text_ += side == Side::left ? "Tiny" : "Miny";
      within(true, "()",
             [&] { write(side == Side::left ? forms_.negative(gap) : gap, Place::among_others); });
    });
  }
  within(place != Place::free || bars(form) == most_bars, "{}", [&] {
    write(left, Place::free);
    text_.append(bars(form), '|');
    write(sorted_options(form, Side::right), Place::free);
  });
}

std::string Spelling::of(Form form, std::uint64_t most) {
  text_.clear();
  most_ = std::min<std::uint64_t>(most, 1 << 26);
  // From the bottom up, so that a deep form needs no deep recursion.
  const std::vector<Form> all = forms_.positions(form);
  for (std::size_t i = 0; all.size() < 20'000 && i < all.size(); ++i) bars(all[i]);
  write(form, Place::among_others);
  return text_.size() > most_ ? text_.substr(0, most_) + "…" : text_;
}

std::string Spelling::of(Form form, const Integer& nim, std::uint64_t most) {
  const std::optional<Form> whole = forms_.plus_nim_value(form, nim);
  return of(whole.value_or(form), most) + (whole ? "" : " + *" + nim.to_string());
}

Appraisal appraise(Forms& forms, Form form, const Integer& nim, std::uint64_t most) {
  Appraisal found{.to_zero = forms.compare(form, forms.of(Simple{{}, 0, nim}))};
  const std::optional<Form> whole = forms.plus_nim_value(form, nim);
  Spelling spelling(forms);
  found.text = spelling.of(form, nim, most);
  found.is_shortened = found.text.find("…") != std::string::npos;
  found.thermograph = spelling.heat.of(whole.value_or(form));
  if (const std::optional<Form> weight = atomic_weight(forms, whole.value_or(form)))
    found.atomic_weight = spelling.of(*weight, most);
  if (!whole) return found;
  found.value = forms.value(*whole);
  found.birthday = birthday(forms, *whole);
  return found;
}

}  // namespace outplay
