#include "outplay/formulas/guess/composer.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/fusion.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay::formulas {
namespace {

// For each cost, so many lists are tried with one operation, and so many kept to build on.
constexpr std::size_t tries_of_a_usual_step = 2'400;
constexpr std::size_t tries_of_another_step = 800;
constexpr std::size_t most_lists_kept = tries_of_a_usual_step;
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

/// Nothing if it fails somewhere in the sample, unless there is something to put `in_its_place`.
std::optional<std::vector<Datum>> data_of(const TermPtr& term, const std::vector<Field>& inputs,
                                          const Sample& sample, Budget& budget,
                                          const std::optional<Datum>& in_its_place = {}) {
  constexpr Effort to_load_a_position = 32;
  const auto probe = rules::Probe::of_formula(term, inputs, budget);
  std::vector<Datum> all;
  for (const NamedValues* position : sample.positions) {
    budget.spend(to_load_a_position);
    if (is_accepted([&] { all.push_back(probe->datum(*position)); })) continue;
    if (!in_its_place) return std::nullopt;
    all.push_back(*in_its_place);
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
    constexpr std::int64_t large = 40;
    if (source.needs_large_numbers && sample_.largest < large) continue;
    const auto data = data_of(source.term, inputs_, sample_, budget_);
    if (!data) continue;
    Lists lists;
    for (const Datum& it : *data) {
      lists.items.insert(lists.items.end(), it.numbers.begin(), it.numbers.end());
      lists.ends.push_back(static_cast<std::uint32_t>(lists.items.size()));
    }
    const bool varies = std::adjacent_find(lists.items.begin(), lists.items.end(),
                                           std::not_equal_to<>()) != lists.items.end();
    if (!varies || !all_fit(lists.items)) continue;
    sources_.push_back(source);
    source_values_.push_back(std::move(lists));
  }
}

void Composer::read_parameters(Operand kind) {
  const Item least = kind == Operand::element ? INT32_MIN : kind == Operand::modulus ? 1 : 0;
  for (const Source& operand : operands_of(kind, inputs_, hints_)) {
    // An empty list has no largest item, and no items that would be compared with one.
    const auto data = data_of(operand.term, inputs_, sample_, budget_, Datum{{1}});
    Parameter parameter{operand};
    for (const Datum& it : data.value()) parameter.values.push_back(it.numbers[0]);
    const auto is_same = [&](const Parameter& other) { return other.values == parameter.values; };
    if (all_fit(parameter.values) &&
        std::none_of(parameters_[kind].begin(), parameters_[kind].end(), is_same) &&
        *std::min_element(parameter.values.begin(), parameter.values.end()) >= least)
      parameters_[kind].push_back(std::move(parameter));
  }
}

void Composer::make(int cost, int depth, const Visit& visit) {
  visit_ = &visit;
  // The dearest are not kept.
  kept_.resize(depth);
  for (const ListOperation& operation : list_operations()) make_all(operation, cost);
  for (std::uint32_t i = 0; i < sources_.size(); ++i) {
    if (sources_[i].cost != cost) continue;
    Lists in_focus;
    for (const std::size_t place : sample_.focus) {
      const Items items = source_values_[i][place];
      in_focus.items.insert(in_focus.items.end(), items.begin(), items.end());
      in_focus.ends.push_back(static_cast<std::uint32_t>(in_focus.items.size()));
    }
    add({nullptr, i, i, nullptr, cost, 2 * cost}, in_focus);
  }
  if (cost < depth) keep_the_usual(cost);
  visit_ = nullptr;
}

void Composer::keep_the_usual(int cost) {
  std::vector<Kept>& all = kept_[cost];
  const auto rank = [&](const Kept& it) { return std::pair(recipes_[it.list].rarity, it.list); };
  std::sort(all.begin(), all.end(),
            [&](const Kept& a, const Kept& b) { return rank(a) < rank(b); });
  all.resize(std::min(all.size(), most_lists_kept));
}

// The tries are shared among the operands, and go to the least rare lists.
void Composer::make_all(const ListOperation& operation, int cost) {
  const int rest = cost - operation.cost;
  if (rest < 0) return;
  const std::size_t tries = operation.is_usual ? tries_of_a_usual_step : tries_of_another_step;
  const auto make_one = [&](const Kept& a, const Kept& b, const Parameter* c) {
    const int rarity = recipes_[a.list].rarity + (&a != &b ? recipes_[b.list].rarity : 0) +
                       (operation.is_usual ? 0 : 1) +
                       (c != nullptr && c->term->fn != Fn::constant ? 1 : 0);
    try_recipe({&operation, a.list, b.list, c, cost, rarity}, a.in_focus, b.in_focus);
  };
  const auto first = [&](int own_cost, std::size_t count) {
    return std::span(kept_[own_cost]).first(std::min(count, kept_[own_cost].size()));
  };
  if (operation.operand == Operand::none) {
    for (const Kept& a : first(rest, tries)) make_one(a, a, nullptr);
  }
  const std::vector<Parameter>& parameters = parameters_[operation.operand];
  for (const Parameter& c : parameters) {
    if (c.cost > rest) continue;
    for (const Kept& a : first(rest - c.cost, 2 * tries / parameters.size())) make_one(a, a, &c);
  }
  if (operation.operand != Operand::same_size && operation.operand != Operand::any_list) return;
  for (int of_b = 0; of_b <= rest; ++of_b) {
    const std::vector<Kept>& as = kept_[rest - of_b];
    const std::vector<Kept>& bs = kept_[of_b];
    // The pairs come by the sum of their places.
    std::size_t left = tries / 2;
    for (std::size_t sum = 0; sum < std::min(as.size() + bs.size(), tries / 4) && left > 0; ++sum) {
      budget_.spend(sum);
      for (std::size_t i = sum - std::min(sum, bs.size() - 1);
           i <= sum && i < as.size() && left > 0 && !bs.empty(); ++i) {
        const Kept& b = bs[sum - i];
        if (&b == &as[i] ||
            (operation.operand == Operand::same_size && as[i].in_focus.ends != b.in_focus.ends))
          continue;
        make_one(as[i], b, nullptr);
        --left;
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
  apply(recipe, a, b, false, scratch_);
  if (!scratch_.items.empty() && all_fit(scratch_.items)) add(recipe, scratch_);
}

void Composer::add(const Recipe& recipe, const Lists& in_focus) {
  if (!seen_.insert(mixed(mixed(1, in_focus.ends), in_focus.items)).second) return;
  const auto list = static_cast<std::uint32_t>(recipes_.size());
  claim_.grow(2 * sizeof(Recipe) + 16 * folds().size());
  recipes_.push_back(recipe);
  if (recipe.cost < std::ssize(kept_) &&
      (kept_[recipe.cost].size() < 2 * most_lists_kept || recipe.rarity <= 1)) {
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
  return fused(pattern, a, it.b == it.a ? a : list_term(it.b),
               it.c != nullptr ? it.c->term : nullptr);
}

TermPtr Composer::term(const Number& number) {
  const TermPtr list = list_term(number.list);
  const TermPtr term = rules::term_of(number.fold->pattern, {{"a", list}});
  const std::vector<std::uint32_t>& ends = whole(number.list).ends;
  const bool may_be_empty = std::adjacent_find(ends.begin(), ends.end()) != ends.end();
  if (!number.fold->needs_items || !may_be_empty) return tidied(term);
  return tidied(rules::term_of("it if len(a) > 0 else 0", {{"it", term}, {"a", list}}));
}

}  // namespace outplay::formulas
