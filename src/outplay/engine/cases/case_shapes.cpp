#include "outplay/engine/cases/case_shapes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "outplay/language/front/builtins/arena.hpp"
#include "outplay/language/front/program.hpp"

namespace outplay {
namespace {

/// A nested list grows no longer than this, since its game grows with the square.
constexpr std::uint64_t most_rows = 6;
/// A larger number in an assumption is a limit, and not a length that every case has.
constexpr std::int64_t longest_clue = 100;

bool comes_before(const Choice& a, const Choice& b) {
  return a.number != b.number
             ? a.number < b.number
             : std::lexicographical_compare(a.items.begin(), a.items.end(), b.items.begin(),
                                            b.items.end(), comes_before);
}

bool keeps_within(const Choice& value, const Domain& domain, int levels) {
  if (levels == 0) return domain.low <= value.number && value.number <= domain.high;
  return std::all_of(value.items.begin(), value.items.end(),
                     [&](const Choice& item) { return keeps_within(item, domain, levels - 1); });
}

/// Numbers from the least, and equal ones in the order in which they came.
using Ranked = std::multimap<std::int64_t, Choice*>;

void add_ranked(std::vector<Choice>& items, Ranked& ranked) {
  for (Choice& item : items) ranked.emplace(item.number, &item);
}

/// Raises each number as far as it takes to be above the next smaller.
void spread_apart(std::vector<Choice>& items) {
  Ranked ranked;
  add_ranked(items, ranked);
  std::int64_t least = INT64_MIN;
  for (const auto& [number, item] : ranked) {
    item->number = std::max(number, least);
    least = item->number + (item->number < INT64_MAX ? 1 : 0);
  }
}

/// The first numbers of row i each say how far round from i a neighbour is.
void make_adjacency(std::vector<Choice>& rows) {
  constexpr std::size_t edges_a_row = 2;
  const std::size_t count = rows.size();
  if (count < 2) return;
  std::vector<std::set<std::size_t>> neighbours(count);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t k = 0; k < std::min(edges_a_row, rows[i].items.size()); ++k) {
      const auto choice = static_cast<std::uint64_t>(rows[i].items[k].number);
      const std::size_t other = (i + 1 + (choice % (count - 1))) % count;
      neighbours[i].insert(other);
      neighbours[other].insert(i);
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    rows[i].items.clear();
    for (const std::size_t other : neighbours[i])
      rows[i].items.push_back({static_cast<std::int64_t>(other), {}});
  }
}

void arrange_list(std::vector<Choice>& items, const Domain& domain, Arrangement how) {
  using enum Arrangement;
  const bool has_rows_of_numbers = domain.levels() == 2 && domain.spec.type.base == Type::integer;
  if (how == rising || how == falling || how == strictly_rising)
    std::sort(items.begin(), items.end(), comes_before);
  if (how == falling) std::reverse(items.begin(), items.end());
  if ((how == distinct || how == strictly_rising) && domain.levels() == 1) spread_apart(items);
  if (how == mirrored)
    std::copy(items.begin(), items.begin() + (std::ssize(items) / 2), items.rbegin());
  if (how == adjacency && has_rows_of_numbers) make_adjacency(items);
  if (how != rows_rising || !has_rows_of_numbers) return;
  for (Choice& row : items) std::sort(row.items.begin(), row.items.end(), comes_before);
}

}  // namespace

bool arrange(Case& choices, const std::vector<Domain>& domains, Arrangement how) {
  const bool deals = how == Arrangement::dealt_from_0 || how == Arrangement::dealt_from_1;
  Ranked pack;
  for (std::size_t i = 0; i < domains.size(); ++i) {
    if (domains[i].spec.form != InputSpec::Form::free) continue;
    arrange_list(choices[i].items, domains[i], how);
    if (deals && domains[i].spec.type == Type{}.list()) add_ranked(choices[i].items, pack);
  }
  std::int64_t rank = how == Arrangement::dealt_from_1 ? 1 : 0;
  for (const auto& [number, item] : pack) item->number = rank++;
  for (std::size_t i = 0; i < domains.size(); ++i) {
    if (!keeps_within(choices[i], domains[i], domains[i].levels())) return false;
  }
  return true;
}

Clues::Clues(const rules::Program* program) {
  if (program == nullptr) return;
  const auto note = [&](const rules::Term& term) {
    if (term.calls("**") || term.calls("<<")) largest = INT64_MAX;
    if (term.fn != rules::Fn::constant) return;
    if (term.type == Type{}) {
      numbers.push_back(term.value);
      largest = std::max(largest, term.value);
    } else if (term.type == Type{Type::text}) {
      const auto first = program->literals.begin() + rules::offset_of(term.value);
      words.emplace_back(first, first + rules::length_of(term.value));
    }
  };
  for (const rules::Computed& it : program->assumptions) for_each_term(*it.term, note);
}

CaseShaper::CaseShaper(const std::vector<Domain>& domains, const Clues& clues,
                       const CheckOptions& what)
    : domains_(domains), clues_(clues), what_(what), random_(what.seed) {}

// The bounds on a nested list may be those of its rows, so they are only a hint.
std::array<std::uint64_t, 2> CaseShaper::lengths(const Domain& domain) const {
  if (domain.levels() == 1) return {domain.shortest, domain.longest};
  const std::uint64_t least = std::max<std::uint64_t>(what_.min_size, 1);
  return {least, std::max(least, what_.max_size.value_or(most_rows))};
}

std::uint64_t CaseShaper::length(const Domain& domain, const Style& style) {
  const auto [least, most] = lengths(domain);
  if (domain.levels() > 1 && one_in(4)) return std::max(least, domain.shortest);
  if (domain.levels() > 1 && style.is_bold && !clues_.numbers.empty() && one_in(3))
    return std::clamp<std::int64_t>(any_of(clues_.numbers), 1, longest_clue);
  if (style.length) return std::clamp(*style.length, least, most);
  // The shorter a list, the likelier it is to be valid.
  return between(random_, least, between(random_, least, most));
}

std::int64_t CaseShaper::number(const Domain& domain, const Style& style) {
  const std::int64_t low = std::clamp(style.least, domain.low, domain.high);
  const auto high =
      static_cast<std::int64_t>(std::min<Int128>(Int128{low} + style.spread, domain.high));
  if (domain.spec.type.base == Type::text)
    return between(random_, domain.low, one_in(2) ? domain.high : high);
  if (domain.levels() > 0) return between(random_, low, high);
  // An integer is often a bound on the other numbers.
  if (one_in(2)) return high;
  if (!clues_.numbers.empty() && one_in(4))
    return std::clamp(any_of(clues_.numbers), domain.low, domain.high);
  return between(random_, low, one_in(4) ? domain.high : high);
}

std::optional<Choice> CaseShaper::word(const Domain& domain) {
  Choice letters;
  for (const char32_t code : any_of(clues_.words)) {
    const std::size_t place = domain.spec.alphabet.find(code);
    if (place == std::u32string::npos) return std::nullopt;
    letters.items.push_back({static_cast<std::int64_t>(place), {}});
  }
  return letters;
}

Choice CaseShaper::draw(const Domain& domain, const Style& style) {
  const bool is_text = domain.spec.type.base == Type::text;
  const bool is_of_words = is_text && domain.levels() > 1 && !clues_.words.empty() && one_in(2);
  std::optional<std::uint64_t> width = domain.spec.row_length;
  if (!width && domain.levels() > 1 && (is_text || one_in(2))) width = length(domain, style);
  const std::function<Choice(int)> make = [&](int levels) {
    if (levels == 0) return Choice{number(domain, style), {}};
    if (auto named = is_of_words && levels == 1 ? word(domain) : std::nullopt) return *named;
    Choice list;
    const std::uint64_t count = levels < domain.levels() && width ? *width : length(domain, style);
    for (std::uint64_t i = 0; i < count; ++i) list.items.push_back(make(levels - 1));
    return list;
  };
  return make(domain.levels());
}

std::optional<Case> CaseShaper::fresh(bool is_bold) {
  constexpr std::array<std::int64_t, 6> spreads{0, 1, 2, 4, 9, INT64_MAX};
  Style style{between(random_, 0, 1), any_of(spreads), std::nullopt, is_bold};
  if (one_in(2)) style.length = between(random_, 1, most_rows);
  Case choices;
  for (const Domain& domain : domains_) choices.push_back(draw(domain, style));
  const auto how = static_cast<Arrangement>(one_in(3) ? 0 : random_() % arrangement_count);
  return arrange(choices, domains_, how) ? std::optional(std::move(choices)) : std::nullopt;
}

std::vector<CaseShaper::Spot> CaseShaper::spots(Case& choices, bool of_lists) const {
  std::vector<Spot> found;
  const std::function<void(Spot)> add = [&](Spot spot) {
    const InputSpec& spec = spot.domain->spec;
    const bool is_rigid_row =
        spot.levels < spot.domain->levels() && (spec.row_length || spec.type.base == Type::text);
    if (of_lists ? spot.levels > 0 && !is_rigid_row : spot.levels == 0) found.push_back(spot);
    for (Choice& item : spot.value->items) add({&item, spot.domain, spot.levels - 1});
  };
  for (std::size_t i = 0; i < domains_.size(); ++i)
    add({&choices[i], &domains_[i], domains_[i].levels()});
  return found;
}

void CaseShaper::change_number(Case& choices) {
  const std::vector<Spot> numbers = spots(choices, false);
  if (numbers.empty()) return;
  const Spot& spot = any_of(numbers);
  std::int64_t& changed = spot.value->number;
  std::int64_t& other = any_of(numbers).value->number;
  const std::int64_t low = spot.domain->low;
  const std::int64_t high = spot.domain->high;
  enum Change : std::uint8_t { redraw, nudge, stride, copy, exchange, hand_over, change_count };
  const auto change = static_cast<Change>(random_() % change_count);
  if (change == redraw) changed = between(random_, low, high);
  if (change == nudge && (one_in(2) || changed <= low)) {
    changed += changed < high ? 1 : 0;
  } else if (change == nudge) {
    --changed;
  }
  // This keeps a remainder.
  if (change == stride && !clues_.numbers.empty())
    changed = static_cast<std::int64_t>(
        std::clamp<Int128>(Int128{changed} + any_of(clues_.numbers), low, high));
  if (change == copy) changed = other;
  if (change == exchange) std::swap(changed, other);
  // This keeps a sum.
  if (change == hand_over && changed > low && other < INT64_MAX) {
    --changed;
    ++other;
  }
}

void CaseShaper::lengthen(const Spot& list, std::int64_t new_number) {
  std::vector<Choice>& items = list.value->items;
  if (items.size() >= lengths(*list.domain)[1] || (items.empty() && list.levels > 1)) return;
  const Choice item =
      !items.empty() && (list.levels > 1 || one_in(2)) ? any_of(items) : Choice{new_number, {}};
  items.insert(items.begin() + between(random_, 0, std::ssize(items)), item);
}

/// Of one list; or of all the inputs together, whose lengths are often tied.
void CaseShaper::change_length(Case& choices) {
  std::vector<Spot> lists = spots(choices, true);
  if (lists.empty()) return;
  if (one_in(2)) {
    lists = {any_of(lists)};
  } else {
    std::erase_if(lists, [](const Spot& it) { return it.levels < it.domain->levels(); });
  }
  const bool grows = !one_in(3);
  for (const Spot& list : lists) {
    std::vector<Choice>& items = list.value->items;
    if (grows) {
      lengthen(list, between(random_, list.domain->low, list.domain->high));
    } else if (items.size() > lengths(*list.domain)[0]) {
      items.erase(items.begin() + between(random_, 0, std::ssize(items) - 1));
    }
  }
}

std::optional<Case> CaseShaper::near(Case valid) {
  do {
    one_in(3) ? change_length(valid) : change_number(valid);
  } while (one_in(2));
  const auto how = static_cast<Arrangement>(one_in(4) ? random_() % arrangement_count : 0);
  return arrange(valid, domains_, how) ? std::optional(std::move(valid)) : std::nullopt;
}

}  // namespace outplay
