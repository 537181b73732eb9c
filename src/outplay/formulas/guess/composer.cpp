#include "outplay/formulas/guess/composer.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay::formulas {
namespace {

// For each cost, so many lists are tried, and so many kept to build on.
constexpr std::size_t most_lists_tried = 150'000;
constexpr std::size_t most_lists_kept = 6'000;
/// An input's sum costs this.
constexpr int cost_of_a_fold = 2;

template <class Numbers>
std::uint64_t mixed(std::uint64_t hash, const Numbers& numbers) {
  for (const auto n : numbers) {
    hash = (hash + static_cast<std::uint64_t>(n)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return hash;
}

bool all_fit(const std::vector<Item>& items) {
  return std::all_of(items.begin(), items.end(), fits_a_column);
}

/// Nothing where it fails somewhere in the sample.
std::optional<std::vector<Datum>> data_of(const TermPtr& term, const std::vector<Field>& inputs,
                                          const Sample& sample, Budget& budget) {
  const auto probe = rules::Probe::of_formula(term, inputs, budget);
  std::vector<Datum> all;
  try {
    for (const NamedValues* position : sample.positions) all.push_back(probe->datum(*position));
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return std::nullopt;
  }
  return all;
}

}  // namespace

Glimpse Sample::glimpse(const Column& values) const {
  Glimpse some;
  for (std::size_t i = 0; i < focus_size; ++i) some[i] = values[focus[i]];
  return some;
}

Composer::Composer(const std::vector<Field>& inputs, const Hints& hints, const Sample& sample,
                   Budget& budget)
    : inputs_(inputs), hints_(hints), sample_(sample), budget_(budget), claim_(budget) {
  read_sources();
  for (const Operand kind :
       {Operand::element, Operand::modulus, Operand::length, Operand::constant})
    read_parameters(kind);
}

void Composer::read_sources() {
  for (const Source& source : sources_of(inputs_, hints_)) {
    const auto data = data_of(source.term, inputs_, sample_, budget_);
    if (!data) continue;
    Lists lists;
    for (const Datum& it : *data) {
      lists.items.insert(lists.items.end(), it.numbers.begin(), it.numbers.end());
      lists.ends.push_back(static_cast<std::uint32_t>(lists.items.size()));
    }
    if (!all_fit(lists.items)) continue;
    sources_.push_back(source);
    source_values_.push_back(std::move(lists));
  }
}

void Composer::read_parameters(Operand kind) {
  const Item least = kind == Operand::element ? INT32_MIN : kind == Operand::modulus ? 1 : 0;
  for (const Source& operand : operands_of(kind, inputs_, hints_)) {
    const auto data = data_of(operand.term, inputs_, sample_, budget_);
    if (!data) continue;
    Parameter parameter{operand};
    for (const Datum& it : *data) parameter.values.push_back(it.numbers[0]);
    if (all_fit(parameter.values) &&
        *std::min_element(parameter.values.begin(), parameter.values.end()) >= least)
      parameters_[kind].push_back(std::move(parameter));
  }
}

void Composer::for_each(int depth, const Visit& visit) {
  visit_ = &visit;
  // The dearest are not kept.
  kept_.resize(depth);
  for (int cost = 0; cost <= depth; ++cost) {
    for (std::uint32_t i = 0; i < sources_.size(); ++i) {
      if (sources_[i].cost != cost) continue;
      Lists in_focus;
      for (const std::size_t place : sample_.focus) {
        const Items items = source_values_[i][place];
        in_focus.items.insert(in_focus.items.end(), items.begin(), items.end());
        in_focus.ends.push_back(static_cast<std::uint32_t>(in_focus.items.size()));
      }
      add({nullptr, i, i, nullptr, cost}, in_focus);
    }
    make_all(cost);
  }
  kept_.clear();
  visit_ = nullptr;
}

// Each operation has an equal share of the tries.
void Composer::make_all(int cost) {
  const std::size_t share = most_lists_tried / list_operations().size();
  for (const ListOperation& operation : list_operations()) {
    const int rest = cost - operation.cost;
    if (rest < 0) continue;
    tried_ = 0;
    const auto on_each = [&](int own_cost, const Parameter* c, const Kept* b) {
      for (const Kept& a : kept_[own_cost]) {
        if (tried_ == share) return;
        const Kept& other = b != nullptr ? *b : a;
        if (b == &a ||
            (operation.operand == Operand::same_size && a.in_focus.ends != other.in_focus.ends))
          continue;
        try_recipe({&operation, a.list, other.list, c, cost}, a.in_focus, other.in_focus);
      }
    };
    if (operation.operand == Operand::none) on_each(rest, nullptr, nullptr);
    for (const Parameter& c : parameters_[operation.operand]) {
      if (c.cost <= rest) on_each(rest - c.cost, &c, nullptr);
    }
    const bool takes_list =
        operation.operand == Operand::same_size || operation.operand == Operand::any_list;
    for (int of_b = 0; takes_list && of_b <= rest; ++of_b) {
      for (const Kept& b : kept_[of_b]) {
        budget_.spend(kept_[rest - of_b].size());
        on_each(rest - of_b, nullptr, &b);
      }
    }
  }
}

void Composer::apply(const Recipe& recipe, const Lists& a, const Lists& b, bool is_whole,
                     Lists& out) const {
  out.items.clear();
  out.ends.resize(1);
  for (std::size_t i = 0; i + 1 < a.ends.size(); ++i) {
    const Item c = recipe.c != nullptr ? recipe.c->values[is_whole ? i : sample_.focus[i]] : 0;
    recipe.operation->apply({a[i], b[i], c}, out.items);
    out.ends.push_back(static_cast<std::uint32_t>(out.items.size()));
  }
  budget_.spend(a.ends.size() + a.items.size());
}

void Composer::try_recipe(const Recipe& recipe, const Lists& a, const Lists& b) {
  ++tried_;
  apply(recipe, a, b, false, scratch_);
  if (!scratch_.items.empty() && all_fit(scratch_.items)) add(recipe, scratch_);
}

void Composer::add(const Recipe& recipe, const Lists& in_focus) {
  if (!seen_.insert(mixed(mixed(1, in_focus.ends), in_focus.items)).second) return;
  const auto list = static_cast<std::uint32_t>(recipes_.size());
  claim_.grow(2 * sizeof(Recipe) + 16 * folds().size());
  recipes_.push_back(recipe);
  if (recipe.cost < std::ssize(kept_) && kept_[recipe.cost].size() < most_lists_kept) {
    claim_.grow(sizeof(Item) * (in_focus.items.size() + focus_size));
    kept_[recipe.cost].push_back({list, in_focus});
  }
  budget_.spend(folds().size() * (focus_size + (in_focus.items.size() / 4)));
  for (const Fold& fold : folds()) {
    Glimpse values;
    bool fits = true;
    for (std::size_t i = 0; i < focus_size; ++i) {
      const Item n = fold.needs_items && in_focus[i].empty() ? 0 : fold.apply(in_focus[i]);
      fits = fits && fits_a_column(n);
      values[i] = static_cast<std::int32_t>(n);
    }
    // A dear fold of a cheap list comes early, and must not hide a cheaper number.
    const int cost = cost_of_a_fold + recipe.cost + fold.cost;
    const std::uint64_t hash = mixed(2, values);
    bool is_known = false;
    for (int cheaper = cost_of_a_fold; cheaper <= cost && !is_known; ++cheaper)
      is_known = seen_.contains(hash + cheaper);
    if (!fits || is_known) continue;
    seen_.insert(hash + cost);
    (*visit_)({list, &fold, cost}, values);
  }
}

const Composer::Lists& Composer::whole(std::uint32_t list) {
  const Recipe& recipe = recipes_[list];
  if (recipe.operation == nullptr) return source_values_[recipe.a];
  if (const auto known = wholes_.find(list); known != wholes_.end()) return known->second;
  Lists made;
  apply(recipe, whole(recipe.a), whole(recipe.b), true, made);
  // What is too large for a column goes no further.
  for (Item& item : made.items) item = std::clamp<Item>(item, INT32_MIN, INT32_MAX);
  claim_.grow(sizeof(Item) * (made.items.capacity() + sample_size));
  return wholes_[list] = std::move(made);
}

std::optional<Column> Composer::values(const Number& number) {
  const Lists& lists = whole(number.list);
  budget_.spend(sample_size + lists.items.size());
  Column column;
  for (std::size_t i = 0; i < sample_size; ++i) {
    const Item n = number.fold->needs_items && lists[i].empty() ? 0 : number.fold->apply(lists[i]);
    if (!fits_a_column(n)) return std::nullopt;
    column[i] = static_cast<std::int32_t>(n);
  }
  return column;
}

TermPtr Composer::list_term(std::uint32_t list) const {
  const Recipe& it = recipes_[list];
  if (it.operation == nullptr) return sources_[it.a].term;
  std::string pattern(it.operation->pattern);
  if (it.operation->operand == Operand::constant)
    pattern = fmt::format(fmt::runtime(pattern), it.c->term->value);
  const TermPtr a = list_term(it.a);
  return rules::term_of(pattern, {{"a", a},
                                  {"b", it.b == it.a ? a : list_term(it.b)},
                                  {"c", it.c != nullptr ? it.c->term : nullptr}});
}

TermPtr Composer::term(const Number& number) {
  const TermPtr list = list_term(number.list);
  Feature it{.term = rules::term_of(number.fold->pattern, {{"a", list}}), .needs = list};
  // A comprehension needs no brackets of its own within a call's.
  if (list->fn == Fn::list && it.term->fn == Fn::call && are_same(it.term->parts[0], list))
    it.term =
        rules::term_of(number.fold->pattern, {{"a", in_notation(rules::Notation::call, list)}});
  const std::vector<std::uint32_t>& ends = whole(number.list).ends;
  const bool may_be_empty = std::adjacent_find(ends.begin(), ends.end()) != ends.end();
  return number.fold->needs_items && may_be_empty ? it.guarded() : it.term;
}

}  // namespace outplay::formulas
