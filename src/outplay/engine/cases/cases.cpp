#include "outplay/engine/cases/cases.hpp"

#include <algorithm>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/language/run/layout_sizes.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

/// How large a case may be where no size is given.
struct UsualSizes {
  std::uint64_t heap;
  std::uint64_t nested;  ///< Each length, in a list of lists or a grid.
  std::uint64_t text;
  std::uint64_t list;
};
constexpr UsualSizes sizes_of_rule_files{.heap = 30, .nested = 4, .text = 10, .list = 8};
constexpr UsualSizes sizes_of_the_catalogue{.heap = 100, .nested = 4, .text = 20, .list = 12};
/// How far the numbers in a list reach, where they have no bound.
constexpr std::uint64_t usual_number = 20;

/// Does the judge's layout read a list where the rules have one heap?
bool is_laid_out_as_heaps(const rules::Program* program, const InputSpec& spec) {
  if (program == nullptr || !program->input) return false;
  const std::vector<rules::Layout::Item>& items = program->input->body;
  return std::any_of(items.begin(), items.end(), [&](const rules::Layout::Item& item) {
    return item.name == spec.name && item.sizes.size() == 1 &&
           (item.sizes[0].is_own || !rules::names_in(*item.sizes[0].term).empty());
  });
}

}  // namespace

std::int64_t between(Random& random, Int128 low, Int128 high) {
  return static_cast<std::int64_t>(low + (random() % (high - low + 1)));
}

std::int64_t Domain::plainest() const { return std::clamp<std::int64_t>(0, low, high); }

int Domain::levels() const {
  return spec.form != InputSpec::Form::free
             ? 1
             : spec.type.levels() + (spec.type.base == Type::set ? 1 : 0);
}

Domain Cases::domain_of(InputSpec spec, Scope scope) const {
  const bool lists_heaps = spec.may_be_several && what_.as_judge && !what_.heaps &&
                           is_laid_out_as_heaps(program_.get(), spec);
  if (spec.may_be_several && (what_.heaps || lists_heaps)) {
    spec.type = spec.type.list();
    spec.count = 1;
  }
  Domain domain{spec};
  const bool is_text = spec.type.base == Type::text;
  const int levels = domain.levels();
  const bool sized = domain.is_size();
  const UsualSizes& sizes = named_ ? sizes_of_rule_files : sizes_of_the_catalogue;
  const std::uint64_t usual = sized        ? sizes.heap
                              : levels > 1 ? sizes.nested
                              : is_text    ? sizes.text
                                           : sizes.list;
  const std::uint64_t size = what_.max_size.value_or(usual);
  if (what_.min_size > size)
    fail_input("{} is above the largest size, {}. Raise {}.", Setting::min_size, size,
               Setting::max_size);
  domain.low =
      sized && what_.min_size > 0 ? std::max<std::int64_t>(spec.low, what_.min_size) : spec.low;
  const Int128 start = what_.max_size && sized ? 0 : std::max<std::int64_t>(spec.low - 1, 0);
  domain.high = static_cast<std::int64_t>(
      std::clamp<Int128>(spec.high ? *spec.high : start + (sized ? size : usual_number), domain.low,
                         std::max(domain.low, spec.most.value_or(INT64_MAX))));
  domain.shortest = std::max(what_.min_size, spec.shortest);
  domain.longest = std::max(domain.shortest, std::min(size, spec.longest.value_or(size)));
  if (spec.count && (spec.is_fixed || !scope.any_heaps))
    domain.shortest = domain.longest =
        spec.is_fixed ? *spec.count : what_.heaps.value_or(*spec.count);
  constexpr std::uint64_t most_listed_heaps = 6;
  if (lists_heaps) domain.longest = most_listed_heaps;
  for (const std::string& name : {std::string(), spec.name}) {
    if (const auto range = what_.ranges.find(name); range != what_.ranges.end())
      std::tie(domain.low, domain.high) = std::pair(range->second.low, range->second.high);
  }
  if (is_text)
    std::tie(domain.low, domain.high) =
        std::pair<std::int64_t, std::int64_t>(0, std::ssize(spec.alphabet) - 1);
  if (spec.follows && levels == 0) domain.high = domain.low;
  if (levels > 0 && Integer(domain.longest).pow(levels) > longest_case)
    fail_input("A case may hold {} numbers or cells. Lower {}.", grouped(longest_case),
               Setting::max_size);
  return domain;
}

Cases::Cases(const AnyGame& game, const CheckOptions& what, Scope scope)
    : what_(what),
      program_(game.program()),
      named_(game.info().shape == Shape::named_values),
      any_heaps_(scope.any_heaps) {
  const auto fixed = scope.leaves_fixed ? game.fixed() : std::map<std::string, std::string>();
  for (const auto& [name, text] : fixed)
    fixed_ += fmt::format("{}{} = {}", fixed_.empty() ? "" : ", ", name, text);
  std::vector<std::string> names;
  for (InputSpec spec : game.inputs()) {
    if (fixed.contains(spec.name)) continue;
    // A table has every case once, and the rules' assumptions pick the valid ones.
    if (scope.is_exhaustive && spec.form == InputSpec::Form::permutation)
      spec.form = InputSpec::Form::free;
    if (!fixed.empty() || (scope.is_exhaustive && spec.type != Type{})) spec.follows.reset();
    if (!fixed.empty() || scope.is_exhaustive) spec.length = nullptr;
    domains_.push_back(domain_of(spec, scope));
    names.push_back(spec.name);
  }
  if (what.heaps && std::none_of(domains_.begin(), domains_.end(), [&](const Domain& d) {
        return d.spec.count && d.longest == *what.heaps;
      }))
    fail_input("{} needs a game of any number of heaps. Drop it.", Setting::heaps);
  for (const auto& [name, range] : what.ranges) {
    if (!name.empty() && std::count(names.begin(), names.end(), name) == 0) {
      fail_input("The game has no input '{}'. Give {} for {}.", printable(name), Setting::range,
                 listed(names, "or"));
    }
  }
}

Case Cases::build(const std::vector<Domain>& domains, const Chooser& length,
                  const Chooser& number) {
  Case values;
  for (const Domain& domain : domains) {
    // A grid's rows are equally long.
    std::optional<std::int64_t> row;
    const std::function<Choice(int, bool)> make = [&](int levels, bool outermost) {
      Choice value;
      if (levels == 0) return Choice{number(domain.low, domain.high), {}};
      if (domain.spec.row_length) row = *domain.spec.row_length;
      const bool alike = !outermost && (domain.spec.type.base == Type::text || row);
      const std::int64_t count = alike && row ? *row
                                              : length(static_cast<std::int64_t>(domain.shortest),
                                                       static_cast<std::int64_t>(domain.longest));
      if (alike) row = count;
      for (std::int64_t i = 0; i < count; ++i) value.items.push_back(make(levels - 1, false));
      return value;
    };
    values.push_back(make(domain.levels(), true));
  }
  return values;
}

bool Cases::has_range(const InputSpec& spec) const {
  return what_.ranges.contains("") || what_.ranges.contains(spec.name);
}

std::uint64_t Cases::count_within(const std::vector<Domain>& domains) {
  Integer total = 1;
  for (const Domain& domain : domains) {
    Integer count = Integer(domain.high) - domain.low + 1;
    for (int level = 0; level < domain.levels(); ++level) {
      Integer lists;
      for (std::uint64_t size = domain.shortest; size <= domain.longest && lists.is_small(); ++size)
        lists += count.pow(static_cast<std::uint32_t>(std::min<std::uint64_t>(size, 64)));
      count = std::min<Integer>(lists, INT64_MAX);
    }
    total = total * count;
  }
  return total.at_most(INT64_MAX);
}

// The choices of a case, in the order in which `build` makes them, count up like an odometer.
void Cases::for_all_within(const std::vector<Domain>& domains,
                           const std::function<bool(const Case&)>& visit) {
  struct Wheel {
    std::int64_t value;
    std::int64_t high;
  };
  for (std::vector<Wheel> digits;;) {
    std::size_t used = 0;
    const auto choose = [&](std::int64_t low, std::int64_t high) {
      if (used == digits.size()) digits.push_back({low, high});
      return digits[used++].value;
    };
    if (!visit(build(domains, choose, choose))) return;
    while (!digits.empty() && digits.back().value == digits.back().high) digits.pop_back();
    if (digits.empty()) return;
    ++digits.back().value;
  }
}

void Cases::for_all(const std::function<void(const Case&, std::uint64_t)>& visit) const {
  const std::uint64_t total = count_within(domains_);
  if (total > most_listed_positions)
    fail_input("A table may have {} positions. Lower {} or {}.", grouped(most_listed_positions),
               Setting::to, Setting::max_size);
  for_all_within(domains_, [&](const Case& choices) {
    visit(choices, total);
    return true;
  });
}

bool Cases::shrink(Case& found, const std::function<bool(const Case&)>& accept) const {
  for (std::size_t i = 0; i < domains_.size(); ++i) {
    if (shrink(domains_[i], found[i], domains_[i].levels(), [&] { return accept(found); }))
      return true;
  }
  return false;
}

bool Cases::shrink(const Domain& domain, Choice& value, int levels,
                   const std::function<bool()>& accept) const {
  if (levels == 0) {
    const std::int64_t start = value.number;
    for (bool moved = true; moved;) {
      const std::int64_t before = value.number;
      moved = false;
      for (std::int64_t step = before - domain.plainest(); step != 0 && !moved; step /= 2) {
        value.number = before - step;
        moved = accept();
      }
      if (!moved) value.number = before;
    }
    return value.number != start;
  }
  const std::vector<Choice> before = value.items;
  const bool is_rigid = domain.spec.row_length && levels < domain.levels();
  // The bounds on a rule file's nested list may be those of its rows. Its assumptions will say.
  const std::uint64_t shortest = named_ && domain.levels() > 1 ? what_.min_size : domain.shortest;
  // Pairs as well as halves, since a game often turns on the parity of a length.
  for (std::size_t cut = is_rigid ? 0 : before.size(); cut > 0; cut = cut == 3 ? 2 : cut / 2) {
    for (std::size_t at = 0; at + cut <= before.size() && before.size() - cut >= shortest;
         at += cut > 2 ? cut : 1) {
      value.items.erase(value.items.begin() + static_cast<std::ptrdiff_t>(at),
                        value.items.begin() + static_cast<std::ptrdiff_t>(at + cut));
      if (accept()) return true;
      value.items = before;
    }
  }
  bool smaller = false;
  for (Choice& item : value.items) smaller = shrink(domain, item, levels - 1, accept) || smaller;
  return smaller;
}

}  // namespace outplay
