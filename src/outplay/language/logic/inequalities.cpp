#include "outplay/language/logic/inequalities.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {
namespace {

/// Leaving out an inequality is always sound. These are left out: those past a count that makes
/// elimination slow, and those whose numbers could overflow in the next step.
constexpr std::size_t most_live_rows = 600;
constexpr Int128 largest_constant = Int128{1} << 72;

class Eliminator {
 public:
  Eliminator(std::size_t unknowns, Budget& budget) : budget_(budget), uses_(unknowns) {}

  void add(const Inequality& it) {
    const std::size_t first = pool_.size();
    pool_.insert(pool_.end(), it.multiples.begin(), it.multiples.end());
    keep(first, it.constant, it.reasons);
  }

  Elimination run(std::optional<std::uint32_t> raised) {
    while (!conflict_) {
      const std::optional<std::uint32_t> next = cheapest(raised);
      if (!next) break;
      remove(*next);
    }
    if (raised && !conflict_) remove(*raised);
    if (conflict_) return {conflict_};
    std::vector<Int128> values(uses_.size());
    std::size_t end = removed_rows_.size();
    for (auto it = removed_.rbegin(); it != removed_.rend(); end = it++->first_row)
      values[it->unknown] = value_for(*it, end, values, it->unknown == raised);
    return {std::nullopt, std::move(values)};
  }

 private:
  struct Row {
    Int128 constant;
    std::size_t first;  ///< Its multiples are in the pool.
    std::size_t end;
    Reasons reasons;
    std::uint64_t hash;
  };
  struct Bound {
    Row row;
    Word factor;
  };
  struct Uses {
    Word below = 0;
    Word above = 0;
  };
  struct Removed {
    std::uint32_t unknown;
    std::size_t first_row;
  };

  std::span<const Multiple> multiples(const Row& row) const {
    return {pool_.data() + row.first, row.end - row.first};
  }

  void count(const Row& row, Word change) {
    for (const Multiple& it : multiples(row))
      (it.factor > 0 ? uses_[it.unknown].below : uses_[it.unknown].above) += change;
  }

  /// Makes a row of the multiples from `first` on, in lowest terms, with its constant rounded down.
  void keep(std::size_t first, Int128 constant, Reasons reasons) {
    if (first == pool_.size()) {
      if (constant < 0 && (!conflict_ || reasons < *conflict_)) conflict_ = reasons;
      return;
    }
    Word divisor = 0;
    for (std::size_t i = first; i < pool_.size() && divisor != 1; ++i)
      divisor = std::gcd(divisor, pool_[i].factor);
    Row row{floor_of(constant, divisor), first, pool_.size(), reasons, 0};
    for (std::size_t i = first; i < pool_.size(); ++i) {
      if (divisor != 1) pool_[i].factor /= divisor;
      row.hash = mixed(mixed(row.hash, pool_[i].unknown), pool_[i].factor);
    }
    budget_.spend(4 + (live_.size() / 8));
    const auto own = multiples(row);
    for (Row& other : live_) {
      if (other.hash != row.hash) continue;
      const auto theirs = multiples(other);
      if (!std::equal(own.begin(), own.end(), theirs.begin(), theirs.end())) continue;
      if (std::pair(row.constant, row.reasons) < std::pair(other.constant, other.reasons) &&
          row.constant >= -largest_constant)
        other = row;
      return;
    }
    if (live_.size() >= most_live_rows || row.constant > largest_constant ||
        row.constant < -largest_constant)
      return;
    live_.push_back(row);
    count(row, 1);
  }

  /// The unknown whose removal leaves the fewest rows.
  std::optional<std::uint32_t> cheapest(std::optional<std::uint32_t> kept) const {
    std::optional<std::uint32_t> best;
    Word least = INT64_MAX;
    for (std::uint32_t i = 0; i < uses_.size(); ++i) {
      const auto [below, above] = uses_[i];
      const Word growth = (below * above) - below - above;
      if (below + above == 0 || i == kept || growth >= least) continue;
      best = i;
      least = growth;
    }
    return best;
  }

  bool are_opposite(const Row& a, const Row& b) const {
    const auto left = multiples(a);
    const auto right = multiples(b);
    return a.constant == -b.constant && std::equal(left.begin(), left.end(), right.begin(),
                                                   right.end(), [](Multiple x, Multiple y) {
                                                     return x.unknown == y.unknown &&
                                                            x.factor == -y.factor;
                                                   });
  }

  void combine(const Bound& low, const Bound& high) {
    const std::size_t first = pool_.size();
    std::size_t i = low.row.first;
    std::size_t j = high.row.first;
    while (i < low.row.end || j < high.row.end) {
      const std::uint32_t unknown = std::min(i < low.row.end ? pool_[i].unknown : UINT32_MAX,
                                             j < high.row.end ? pool_[j].unknown : UINT32_MAX);
      Int128 factor = 0;
      if (i < low.row.end && pool_[i].unknown == unknown)
        factor -= Int128{pool_[i++].factor} * high.factor;
      if (j < high.row.end && pool_[j].unknown == unknown)
        factor += Int128{pool_[j++].factor} * low.factor;
      if (factor > largest_factor || factor < -largest_factor) return pool_.resize(first);
      if (factor != 0) pool_.push_back({unknown, static_cast<Word>(factor)});
    }
    keep(first, (high.row.constant * low.factor) - (low.row.constant * high.factor),
         low.row.reasons | high.row.reasons);
  }

  void remove(std::uint32_t unknown) {
    removed_.push_back({unknown, removed_rows_.size()});
    lows_.clear();
    highs_.clear();
    budget_.spend(live_.size() + (uses_.size() / 4));
    std::erase_if(live_, [&](const Row& row) {
      for (const Multiple& it : multiples(row)) {
        if (it.unknown != unknown) continue;
        (it.factor > 0 ? lows_ : highs_).push_back({row, it.factor});
        removed_rows_.push_back({row, it.factor});
        count(row, -1);
        return true;
      }
      return false;
    });
    // An equation is substituted: the other pairs follow from those that it is in.
    for (const Bound& low : lows_) {
      for (const Bound& high : highs_) {
        if (low.factor != 1 || !are_opposite(low.row, high.row)) continue;
        for (const Bound& other : highs_) combine(low, other);
        for (const Bound& other : lows_) combine(other, high);
        return;
      }
    }
    for (const Bound& low : lows_) {
      for (const Bound& high : highs_) {
        if (live_.size() < most_live_rows) combine(low, high);
      }
    }
  }

  Int128 value_for(const Removed& it, std::size_t end, const std::vector<Int128>& values,
                   bool is_raised) const {
    Int128 low = -largest_constant;
    Int128 high = largest_constant;
    for (std::size_t i = it.first_row; i < end; ++i) {
      const auto& [row, factor] = removed_rows_[i];
      Int128 rest = row.constant;
      for (const Multiple& other : multiples(row)) rest += values[other.unknown] * other.factor;
      if (factor > 0) low = std::max(low, -floor_of(rest, factor));
      if (factor < 0) high = std::min(high, floor_of(rest, -factor));
    }
    const Int128 wanted = is_raised ? boundless : 0;
    return std::min(std::max(low, std::min(wanted, high)), largest_constant);
  }

  Budget& budget_;
  std::vector<Multiple> pool_;
  std::vector<Row> live_;
  std::vector<Uses> uses_;
  std::vector<Bound> lows_;
  std::vector<Bound> highs_;
  std::vector<Removed> removed_;
  std::vector<Bound> removed_rows_;
  std::optional<Reasons> conflict_;
};

}  // namespace

Elimination eliminate(const std::vector<Inequality>& inequalities, std::size_t unknowns,
                      std::optional<std::uint32_t> raised, Budget& budget) {
  Eliminator eliminator(unknowns, budget);
  for (const Inequality& it : inequalities) eliminator.add(it);
  return eliminator.run(raised);
}

}  // namespace outplay::proofs::reasoning
