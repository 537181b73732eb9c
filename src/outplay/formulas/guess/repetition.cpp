#include "outplay/formulas/guess/repetition.hpp"

#include <algorithm>
#include <numeric>

#include "outplay/language/front/printer.hpp"

namespace outplay::formulas {
namespace {

constexpr std::size_t farthest = 4096;

bool are_same(std::int64_t a, std::int64_t b) { return a == b; }

/// The shortest description that leaves at least twice as much to confirm it.
template <class Items>
std::optional<Period> period_in(const Items& items) {
  std::optional<Period> best;
  for (std::size_t length = 1; 4 * length <= items.size(); ++length) {
    std::size_t start = items.size() - length;
    while (start > 0 && are_same(items[start - 1], items[start - 1 + length])) --start;
    if (3 * (start + length) <= items.size() &&
        (!best || start + length < best->start + best->length))
      best = {start, length};
  }
  return best;
}

/// Asks for more and more items until they repeat.
template <class Item, class Next>
std::optional<Period> extend(std::vector<Item>& items, std::size_t horizon, Next next) {
  for (; horizon <= farthest; horizon *= 2) {
    while (items.size() < horizon) {
      std::optional<Item> item = next(std::ssize(items));
      if (!item) return std::nullopt;
      items.push_back(std::move(*item));
    }
    if (const auto period = period_in(items)) return period;
  }
  return std::nullopt;
}

TermPtr modulo(const TermPtr& n, std::int64_t modulus) {
  return combined(Fn::modulo, n, numeral(modulus));
}

TermPtr entry_of(const std::vector<std::int64_t>& table, const TermPtr& index) {
  return table.size() == 1 ? numeral(table[0]) : combined(Fn::index, rules::list_of(table), index);
}

/// Of numbers that are never below `low`, and never above `high`.
TermPtr among(const TermPtr& x, const std::vector<std::int64_t>& members, std::int64_t low,
              std::optional<std::int64_t> high) {
  if (members.size() > 1 && members.back() - members[0] + 1 == std::ssize(members)) {
    TermPtr from = compared(x, Relation::at_least, numeral(members[0]));
    const TermPtr to = compared(x, Relation::at_most, numeral(members.back()));
    if (members[0] == low) return members.back() == high ? truth(true) : to;
    if (members.back() == high) return from;
    if (members.size() > 4) return both(from, to);
  }
  if (!high || 2 * std::ssize(members) <= *high - low + 1) return membership(x, members);
  std::vector<std::int64_t> others;
  for (std::int64_t n = low; n <= *high; ++n) {
    if (!std::binary_search(members.begin(), members.end(), n)) others.push_back(n);
  }
  return membership(x, others, false);
}

/// A formula that runs from `low` on.
struct Direction {
  TermPtr term;
  std::int64_t low = 0;
};

class Slicer {
 public:
  Slicer(std::vector<Direction> axes, const Lookup& lookup, std::size_t horizon,
         std::size_t& points)
      : axes_(std::move(axes)), lookup_(lookup), horizon_(horizon), points_(points) {}

  TermPtr describe() {
    if (point_.size() == axes_.size()) {
      if (points_ == 0) return nullptr;
      --points_;
      return truth(lookup_(point_) != 0);
    }
    const Direction& axis = axes_[point_.size()];
    std::vector<TermPtr> slices;
    // Farther out, a slice may take longer to settle.
    const std::int64_t out = std::accumulate(point_.begin(), point_.end(), std::int64_t{0});
    const auto period =
        extend(slices, std::max<std::size_t>(horizon_, std::max<std::int64_t>(2 * out, 0)),
               [&](std::int64_t i) {
                 point_.push_back(axis.low + i);
                 const TermPtr slice = describe();
                 point_.pop_back();
                 return slice ? std::optional(slice) : std::nullopt;
               });
    if (!period) return nullptr;
    TermPtr all = truth(false);
    for (auto slice = slices.begin(); slice != slices.end(); ++slice) {
      const auto is_it = [&](const TermPtr& other) { return are_same(other, *slice); };
      if (std::any_of(slices.begin(), slice, is_it)) continue;
      std::vector<bool> holds(slices.size());
      std::transform(slices.begin(), slices.end(), holds.begin(), is_it);
      all = either(all, both(repeating_test(axis.term, axis.low, holds, *period), *slice));
    }
    return all;
  }

 private:
  std::vector<Direction> axes_;
  const Lookup& lookup_;
  std::size_t horizon_;
  std::size_t& points_;
  std::vector<std::int64_t> point_;
};

}  // namespace

TermPtr repeating_value(const TermPtr& n, const std::vector<std::int64_t>& values, Period period) {
  const auto length = static_cast<std::int64_t>(period.length);
  const auto start = static_cast<std::int64_t>(period.start);
  const auto saltus = static_cast<std::int64_t>(period.saltus);
  std::vector<std::int64_t> cycle(period.length);
  bool counts = true;
  for (std::int64_t i = start; i < start + length; ++i) {
    cycle[i % length] = values[i] - (i / length * saltus);
    counts = counts && cycle[i % length] == i % length;
  }
  TermPtr later = counts && length > 1 ? modulo(n, length) : entry_of(cycle, modulo(n, length));
  if (counts && saltus == length) {
    later = n;
  } else if (saltus != 0) {
    TermPtr rise = length == 1 ? n : combined(Fn::divide, n, numeral(length));
    if (saltus != 1) rise = combined(Fn::multiply, rise, numeral(saltus));
    later = later->is_number(0) ? rise : combined(Fn::add, later, rise);
  }
  if (start == 0) return later;
  return chosen(entry_of({values.begin(), values.begin() + start}, n),
                compared(n, Relation::less, numeral(start)), later);
}

TermPtr repeating_test(const TermPtr& n, std::int64_t low, const std::vector<bool>& holds,
                       Period period) {
  std::size_t length = 1;
  const auto first = holds.begin() + static_cast<std::ptrdiff_t>(period.start);
  while (period.length % length != 0 ||
         !std::equal(first, first + static_cast<std::ptrdiff_t>(period.length),
                     first + static_cast<std::ptrdiff_t>(length)))
    ++length;
  const auto modulus = static_cast<std::int64_t>(length);
  const auto residue = [&](std::size_t i) {
    return (((low + static_cast<std::int64_t>(i)) % modulus) + modulus) % modulus;
  };
  std::vector<std::int64_t> residues;
  for (std::size_t i = period.start; i < period.start + length; ++i) {
    if (holds[i]) residues.push_back(residue(i));
  }
  std::sort(residues.begin(), residues.end());
  const TermPtr pattern =
      length == 1 ? truth(!residues.empty()) : among(modulo(n, modulus), residues, 0, modulus - 1);
  // The pattern may count from the very start, with exceptions, or only from its last failure on.
  std::vector<std::int64_t> missing;
  std::vector<std::int64_t> extra;
  std::vector<std::int64_t> early;
  for (std::size_t i = 0; i < period.start; ++i) {
    if (holds[i] != std::binary_search(residues.begin(), residues.end(), residue(i)))
      (holds[i] ? extra : missing).push_back(low + static_cast<std::int64_t>(i));
  }
  TermPtr excepted = either(among(n, extra, low, {}), both(pattern, membership(n, missing, false)));
  if (missing.empty()) return excepted;
  for (std::size_t i = 0; i < period.start; ++i) {
    const std::int64_t value = low + static_cast<std::int64_t>(i);
    if (holds[i] &&
        (value < missing.back() || std::binary_search(extra.begin(), extra.end(), value)))
      early.push_back(value);
  }
  const TermPtr late =
      either(among(n, early, low, {}),
             both(compared(n, Relation::greater, numeral(missing.back())), pattern));
  return printed(*late).size() < printed(*excepted).size() ? late : excepted;
}

std::size_t slicings(std::size_t axes) { return axes < 2 ? 1 : axes == 2 ? 3 : axes == 3 ? 9 : 0; }

TermPtr repeating_slices(const std::vector<Axis>& axes, std::size_t slicing, const Lookup& lookup,
                         std::size_t horizon, std::size_t most) {
  std::vector<std::size_t> order(axes.size());
  std::iota(order.rbegin(), order.rend(), 0);
  const std::size_t orders = axes.size() == 3 ? 6 : axes.size();
  for (std::size_t i = 0; i < slicing && slicing < orders; ++i)
    std::prev_permutation(order.begin(), order.end());
  if (slicing > orders)
    std::rotate(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(slicing - orders),
                order.end());
  // With `past`, the last axis is how far the last variable is beyond the one before it.
  const auto describe = [&](std::optional<std::int64_t> past) {
    std::vector<Direction> ordered;
    ordered.reserve(order.size());
    for (const std::size_t i : order)
      ordered.push_back({rules::variable(axes[i].name), axes[i].low});
    if (past)
      ordered.back() = {combined(Fn::subtract, ordered.back().term, ordered.end()[-2].term), *past};
    std::vector<std::int64_t> plain(axes.size());
    const Lookup turned = [&](const std::vector<std::int64_t>& point) {
      for (std::size_t i = 0; i < order.size(); ++i) plain[order[i]] = point[i];
      if (past) plain[order.back()] += point.end()[-2];
      return lookup(plain);
    };
    return Slicer(ordered, turned, horizon, most).describe();
  };
  if (slicing < orders) return describe({});
  const TermPtr is_above = compared(rules::variable(axes[order.back()].name), Relation::at_least,
                                    rules::variable(axes[order.end()[-2]].name));
  const TermPtr above = describe(0);
  std::swap(order.back(), order.end()[-2]);
  const TermPtr below = above ? describe(1) : nullptr;
  return below ? chosen(above, is_above, below) : nullptr;
}

TermPtr repeating_line(const Axis& axis, const Lookup& lookup, std::size_t horizon) {
  std::vector<std::int64_t> values;
  const auto period = extend(values, horizon, [&](std::int64_t i) {
    return i < 512 ? std::optional(lookup({i})) : std::nullopt;
  });
  return period ? repeating_value(rules::variable(axis.name), values, *period) : nullptr;
}

}  // namespace outplay::formulas
