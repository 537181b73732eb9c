// Storing forms, and comparing them.

#include "outplay/theory/values/forms.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>

#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

constexpr std::uint64_t golden_multiplier = 0x9E3779B97F4A7C15;

std::int32_t rough_of(const Dyadic& number) {
  const Integer scaled = Dyadic(number.numerator() * 4096, number.exponent()).floor();
  return static_cast<std::int32_t>(std::clamp<Integer>(scaled, INT32_MIN, INT32_MAX).small());
}

}  // namespace

Forms::Descent::Descent(Forms& forms, std::uint32_t frames)
    : depth_(forms.depth_), frames_(frames) {
  constexpr std::uint32_t deepest = 6000;
  if (depth_ + frames > deepest)
    fail_budget(
        "The game is too deep for a canonical form: thousands of moves. Use a smaller position.");
  depth_ += frames;
}

Forms::Forms(Budget& meter)
    : budget(meter), claim_(meter, 16 << 10), by_options_(256), compared_(1024) {
  stored(Simple{});
}

Form Forms::add_node(const Node& node) {
  if (nodes_.size() >= INT32_MAX || options_.size() >= UINT32_MAX / 2)
    fail_budget("There are too many canonical forms to number. Use a smaller position.");
  claim_.make_room(nodes_);
  claim_.make_room(marks_);
  marks_.push_back(0);
  nodes_.push_back(node);
  return static_cast<Form>(nodes_.size() - 1);
}

Form Forms::of(const Simple& simple) {
  if (simple.nim >= large_nim) large_nims_.insert(simple.nim);
  return stored(simple);
}

Form Forms::stored(const Simple& simple) {
  if (const auto known = by_symbols_.find(simple); known != by_symbols_.end()) return known->second;
  const std::uint64_t bytes =
      simple.number.numerator().footprint() + simple.ups.footprint() + simple.nim.footprint();
  budget.spend(64 + bytes);
  claim_.grow((4 * sizeof(Simple)) + bytes);
  const bool is_plain = simple.ups == 0 && simple.nim == 0;
  const Form number = is_plain ? static_cast<Form>(nodes_.size()) : stored(Simple{simple.number});
  const std::int32_t rough = rough_of(simple.number);
  simples_.push_back(simple);
  const Form made = add_node({.rough = {rough, rough},
                              .simple = static_cast<std::uint32_t>(simples_.size() - 1),
                              .stops = {number, number}});
  return by_symbols_[simple] = made;
}

void Forms::set_options(Form form, const FormList& left, const FormList& right) {
  claim_.make_room(options_, left.size() + right.size());
  const auto end = [&] { return static_cast<std::uint32_t>(options_.size()); };
  at(form).bounds[0] = end();
  options_.insert(options_.end(), left.begin(), left.end());
  at(form).bounds[1] = end();
  options_.insert(options_.end(), right.begin(), right.end());
  at(form).bounds[2] = end();
}

bool Forms::is_less(Form number, Form other) const {
  if (at(number).rough[0] != at(other).rough[0] || number == other)
    return at(number).rough[0] < at(other).rough[0];
  return simple(number)->number < simple(other)->number;
}

Form Forms::best_stop(const FormList& options, Side side) const {
  Form best = stop(options[0], opposite(side));
  for (const Form option : options) {
    const Form own = stop(option, opposite(side));
    if (side == Side::left ? is_less(best, own) : is_less(own, best)) best = own;
  }
  return best;
}

Form Forms::stored(FormList& left, FormList& right) {
  std::uint64_t mixed = left.size();
  for (FormList* side : {&left, &right}) {
    std::sort(side->begin(), side->end());
    for (const Form option : *side)
      mixed = (mixed + static_cast<std::uint64_t>(option) + (mixed >> 32)) * golden_multiplier;
  }
  const auto hash = static_cast<std::uint32_t>(mixed >> 32);
  if (2 * nodes_.size() > by_options_.size()) {
    claim_.grow(3 * by_options_.size() * sizeof by_options_[0]);
    decltype(by_options_) larger(4 * by_options_.size());
    for (const auto& entry : by_options_) {
      std::size_t slot = entry.first % larger.size();
      while (entry.second != Form::zero && larger[slot].second != Form::zero)
        slot = (slot + 1) & (larger.size() - 1);
      if (entry.second != Form::zero) larger[slot] = entry;
    }
    by_options_.swap(larger);
  }
  const std::size_t mask = by_options_.size() - 1;
  std::size_t slot = hash & mask;
  for (; by_options_[slot].second != Form::zero; slot = (slot + 1) & mask) {
    if (by_options_[slot].first != hash) continue;
    const auto& [first, middle, end] = at(by_options_[slot].second).bounds;
    const Form* const all = options_.data();
    if (std::equal(left.begin(), left.end(), all + first, all + middle) &&
        std::equal(right.begin(), right.end(), all + middle, all + end))
      return by_options_[slot].second;
  }
  const std::array stops{best_stop(left, Side::left), best_stop(right, Side::right)};
  const Form made =
      add_node({.rough = {at(stops[0]).rough[0], at(stops[1]).rough[0]}, .stops = stops});
  set_options(made, left, right);
  by_options_[slot] = {hash, made};
  return made;
}

// Whether *j is at most a form, or at least, changes only at the nim values in that form, at those
// one bit away, and at their mex.
std::vector<Integer> Forms::telling_nim_values(const Integer& end) const {
  std::set<Integer> all;
  for (std::int64_t small = 0; small <= large_nim + 1 && small < end; ++small) all.insert(small);
  for (const Integer& large : large_nims_) {
    budget.spend(64);
    if (end > large_nim) all.insert({large - 1, large, large + 1, large + 2});
  }
  return {all.begin(), all.lower_bound(end)};
}

bool Forms::has_large_nim(Form form) const {
  const Simple* it = simple(form);
  return it != nullptr && it->ups == 0 && it->nim >= large_nim;
}

void Forms::list_options(Form form) {
  const auto [number, ups, nim] = *simple(form);
  std::array<FormList, 2> sides;
  if (ups != 0) {
    const std::size_t favoured = ups > 0 ? 0 : 1;
    sides[favoured] = {stored(Simple{number})};
    sides[1 - favoured] = {stored(Simple{number, ups + (ups > 0 ? -1 : 1), nim ^ 1})};
    if (nim == 1 && (ups == 1 || ups == -1))
      sides[favoured].push_back(stored(Simple{number, 0, 1}));
  } else if (nim != 0) {
    for (const Integer& lower : telling_nim_values(nim))
      sides[0].push_back(stored(Simple{number, 0, lower}));
    sides[1] = sides[0];
  } else {
    const Dyadic step(1, number.exponent());
    if (number.exponent() > 0 || number > Dyadic()) sides[0] = {stored(Simple{number - step})};
    if (number.exponent() > 0 || number < Dyadic()) sides[1] = {stored(Simple{number + step})};
  }
  set_options(form, sides[0], sides[1]);
  at(form).listed = has_large_nim(form) ? static_cast<std::uint32_t>(large_nims_.size() + 1) : none;
}

FormList Forms::options(Form form, Side side) {
  if (!has_large_nim(form)) {
    const auto [first, end] = places(form, static_cast<std::size_t>(side));
    return {options_.begin() + first, options_.begin() + end};
  }
  const Simple it = *simple(form);
  if (it.nim > 100'000)
    fail_budget("*{} has too many options to list. Use a smaller nim value.", it.nim.brief());
  FormList all;
  for (std::int64_t lower = 0; lower < it.nim; ++lower)
    all.push_back(of(Simple{it.number, 0, lower}));
  return all;
}

std::vector<Form> Forms::positions(Form form) const {
  std::vector<Form> all{form};
  boost::unordered_flat_set<Form> seen{form};
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Node& node = at(all[i]);
    budget.spend(16);
    for (std::uint32_t place = node.bounds[0]; node.simple == none && place < node.bounds[2];
         ++place) {
      if (seen.insert(options_[place]).second) all.push_back(options_[place]);
    }
  }
  std::sort(all.begin(), all.end());
  return all;
}

// a <= b unless Left has a move in a to at least b, or Right one in b to at most a. Nobody need
// move in a number, since the other is not one.
bool Forms::decide(Form a, Form b) {
  const std::uint64_t key = (static_cast<std::uint64_t>(a) << 32) | static_cast<std::uint64_t>(b);
  const auto slot = [&]() -> std::uint64_t& {
    return compared_[((key * golden_multiplier) >> 36) & (compared_.size() - 1)];
  };
  if (slot() << 1 == key << 1) return slot() >> 63 != 0;
  budget.spend(8);
  bool holds = true;
  if (const Simple *x = simple(a), *y = simple(b); x != nullptr && y != nullptr) {
    const Integer ups = y->ups - x->ups;
    holds = x->number != y->number ? x->number < y->number
                                   : ups > 1 || (ups == 1 && (x->nim ^ y->nim) != 1);
  } else {
    const Descent descent(*this);
    if (!is_number(a)) {
      for (auto [place, end] = places(a, 0); holds && place < end; ++place)
        holds = !at_most(b, options_[place]);
    }
    if (!is_number(b)) {
      for (auto [place, end] = places(b, 1); holds && place < end; ++place)
        holds = !at_most(options_[place], a);
    }
  }
  if (++comparisons_ > 4 * compared_.size() &&
      compared_.size() < std::min<std::uint64_t>(1 << 24, budget.memory_limit() / 128)) {
    claim_.grow(3 * compared_.size() * sizeof key);
    compared_.assign(4 * compared_.size(), 0);
  }
  slot() = key | (std::uint64_t{holds ? 1U : 0U} << 63);
  return holds;
}

Relation Forms::compare(Form a, Form b) {
  return a == b          ? Relation::equal
         : at_most(a, b) ? Relation::less
         : at_most(b, a) ? Relation::greater
                         : Relation::confused;
}

}  // namespace outplay
