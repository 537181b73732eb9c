// Which cases are offered, and in what order.

#include <algorithm>
#include <unordered_set>

#include "outplay/engine/cases/case_shapes.hpp"
#include "outplay/engine/cases/cases.hpp"

namespace outplay {
namespace {

/// A source of random cases is spent after so many in a row that are old or not valid.
constexpr std::uint64_t most_random_misses = 200;
constexpr std::uint64_t most_shaped_misses = 3000;
/// So many cases are gone through one by one in about a second.
constexpr std::uint64_t most_to_enumerate = 20'000;
/// Each widening takes the numbers four times as far. The first few also double the lengths.
constexpr int most_widenings = 6;
constexpr int most_lengthenings = 2;

/// Has it bounds on a length that may be meant for the list, or for its rows?
bool has_unclear_lengths(const Domain& domain) {
  return domain.levels() > 1 && (domain.spec.shortest > 0 || domain.spec.longest);
}

}  // namespace

/// Offers each case once, from one source after another, until the tries are used up.
class Cases::Supply {
 public:
  Supply(const Cases& cases, const Visit& visit)
      : domains(cases.domains_), quota(cases.what_.tries), cases_(cases), visit_(visit) {}

  bool is_wanted() const { return !has_stopped_ && taken < quota; }

  /// All the smallest cases, then edge cases, then seeded random ones.
  void offer_usual() {
    offer_smallest();
    offer_extremes();
    offer_random();
  }

  void offer_random() {
    Random random(cases_.what_.seed);
    for (std::uint64_t misses = 0; misses < most_random_misses && is_wanted();) {
      const Int128 reach = std::array<Int128, 4>{3, 10, 100, Int128{1} << 64}.at(random() % 4);
      const bool signs = random() % 3 == 0;
      const std::uint64_t lean = 2 + (random() % 12);
      const auto length = [&](std::int64_t low, std::int64_t high) {
        return between(random, low + ((high - low) / 3), high);
      };
      const auto number = [&](std::int64_t low, std::int64_t high) {
        // Between two kinds of cell, long runs matter more than even odds.
        if (Int128{high} - low == 1) return random() % lean == 0 ? low : high;
        const Int128 base = std::clamp<std::int64_t>(0, low, high);
        return between(random, signs || high <= 0 ? std::max<Int128>(low, base - reach) : base,
                       std::min<Int128>(high, base + reach));
      };
      misses = offer(build(domains, length, number)) ? 0 : misses + 1;
    }
  }

  /// False if there are too many within the bounds to offer them all.
  bool offer_all() {
    if (count_within(domains) > most_to_enumerate) return false;
    const std::vector<Domain> before_narrowing = domains;
    for_all_within(before_narrowing, [&](const Case& choices) {
      offer(choices);
      return is_wanted();
    });
    return is_wanted();
  }

  /// Fresh cases of usual shapes, and cases near those that were taken.
  void offer_shaped(const Clues& clues) {
    CaseShaper shaper(domains, clues, cases_.what_);
    Random random(cases_.what_.seed);
    for (std::uint64_t misses = 0; misses < most_shaped_misses && is_wanted();) {
      const std::optional<Case> choices = valid_.empty() || random() % 2 == 0
                                              ? shaper.fresh(valid_.empty())
                                              : shaper.near(valid_[random() % valid_.size()]);
      misses = choices && offer(*choices) ? 0 : misses + 1;
    }
  }

  /// Widens the bounds that neither the user nor the problem gave. False if there are none.
  bool widen(bool lengthens) {
    if (is_narrowed_) return false;
    bool is_wider = false;
    for (Domain& domain : domains) {
      const InputSpec& spec = domain.spec;
      const Domain before = domain;
      if (has_open_numbers(domain)) {
        const Int128 wider = domain.high + (3 * (Int128{domain.high} - domain.plainest() + 1));
        domain.high = static_cast<std::int64_t>(
            std::min<Int128>(wider, std::max(domain.high, spec.most.value_or(INT64_MAX))));
      }
      if (lengthens && has_open_length(domain))
        domain.longest =
            std::clamp(spec.longest.value_or(longest_case), domain.longest,
                       std::max(domain.longest, std::min(2 * domain.longest, longest_case)));
      is_wider = is_wider || domain.high > before.high || domain.longest > before.longest;
    }
    return is_wider;
  }

  /// The largest number or length within the bounds.
  std::int64_t reach() const {
    std::int64_t most = 0;
    for (const Domain& domain : domains) {
      const auto longest = static_cast<std::int64_t>(domain.levels() > 0 ? domain.longest : 0);
      most = std::max({most, domain.high, longest});
    }
    return most;
  }

  std::vector<Domain> domains;
  std::uint64_t quota;
  std::uint64_t taken = 0;

 private:
  enum class Extreme : std::uint8_t { highest, plainest, lowest };

  bool has_open_numbers(const Domain& domain) const {
    const InputSpec& spec = domain.spec;
    return !spec.high && !cases_.has_range(spec) && spec.type.base != Type::text &&
           !(domain.is_size() && (cases_.what_.max_size || spec.follows));
  }
  bool has_open_length(const Domain& domain) const {
    return !domain.is_size() && !cases_.what_.max_size;
  }

  /// Takes a third off each open bound, down to a handful of choices.
  void narrow() {
    constexpr std::int64_t handful = 3;
    for (Domain& domain : domains) {
      const Int128 numbers = Int128{domain.high} - domain.plainest();
      const std::uint64_t lengths = domain.longest - domain.shortest;
      if (has_open_numbers(domain) && numbers > handful)
        domain.high -= static_cast<std::int64_t>(numbers / 3);
      if (has_open_length(domain) && lengths > handful) domain.longest -= lengths / 3;
    }
    is_narrowed_ = true;
  }

  /// Was it new, and taken?
  bool offer(const Case& choices) {
    constexpr std::size_t most_kept = 1000;
    const std::optional<NamedValues> values = is_wanted() ? cases_.values(choices) : std::nullopt;
    if (!values || !seen_.insert(std::hash<std::string>()(cases_.position(*values))).second)
      return false;
    const Use use = visit_(choices);
    has_stopped_ = use == Use::last;
    if (use == Use::too_large) narrow();
    if (use != Use::taken) return false;
    if (valid_.size() < most_kept) valid_.emplace_back();
    valid_[taken++ % most_kept] = choices;
    return true;
  }

  /// Every case whose lists have `size` more than their least length, with three numbers to choose
  /// from; or, where there are no such lists, whose numbers are within `size` of the plainest.
  /// False if it stops short, to leave half of the tries to larger cases.
  bool offer_small(std::int64_t size) {
    const bool grows = std::any_of(domains.begin(), domains.end(), [](const Domain& d) {
      return d.levels() > 0 && d.shortest < d.longest;
    });
    const std::uint64_t most_offers = 1000 + (8 * quota);
    for (std::uint64_t code = 0; code < most_offers; ++code) {
      std::uint64_t rest = code;
      const Case choices = build(
          domains, [&](auto low, auto high) { return std::min(high, low + size); },
          [&](std::int64_t low, std::int64_t high) {
            const std::int64_t base = std::clamp<std::int64_t>(0, low, high);
            const auto count = static_cast<std::uint64_t>(
                                   std::min<Int128>(Int128{high} - base, grows ? 2 : size)) +
                               1;
            return base + static_cast<std::int64_t>(std::exchange(rest, rest / count) % count);
          });
      if (rest > 0) return true;
      offer(choices);
      if (!is_wanted() || taken > quota / 2) break;
    }
    return false;
  }

  void offer_smallest() {
    // A size may have no valid case, as where lengths must be even.
    std::uint64_t before = UINT64_MAX;
    for (std::int64_t size = 0, idle = 0; idle < 2; ++size) {
      idle = std::exchange(before, taken) == taken ? idle + 1 : 0;
      if (!offer_small(size)) return;
    }
  }

  /// The longest lists, of the extremes: alone, alternating with the plainest, and with each other.
  void offer_extremes() {
    constexpr std::array extremes{Extreme::highest, Extreme::plainest, Extreme::lowest};
    for (const bool is_one_short : {false, true}) {
      for (const Extreme odd : extremes) {
        for (const Extreme even : extremes) offer_alternating(even, odd, is_one_short);
      }
    }
  }

  void offer_alternating(Extreme even, Extreme odd, bool is_one_short) {
    const auto length = [&](std::int64_t low, std::int64_t high) {
      return is_one_short ? std::max(low, high - 1) : high;
    };
    unsigned at = 0;
    const auto number = [&](std::int64_t low, std::int64_t high) {
      const Extreme extreme = at++ % 2 == 0 ? even : odd;
      if (extreme == Extreme::plainest) return std::clamp<std::int64_t>(0, low, high);
      return extreme == Extreme::highest ? high : low;
    };
    offer(build(domains, length, number));
  }

  const Cases& cases_;
  const Visit& visit_;
  std::unordered_set<std::size_t> seen_;
  std::vector<Case> valid_;
  bool has_stopped_ = false;
  bool is_narrowed_ = false;
};

void Cases::for_each(const std::function<bool(const Case&)>& visit) const {
  const Visit take = [&](const Case& choices) { return visit(choices) ? Use::taken : Use::last; };
  Supply(*this, take).offer_usual();
}

bool Cases::for_each_valid(const Visit& visit) const {
  const Clues clues(program_.get());
  const bool is_unclear =
      named_ && std::any_of(domains_.begin(), domains_.end(), has_unclear_lengths);
  Supply supply(*this, visit);
  // Were all the cases within some bounds offered, and has nothing valid turned up beyond them?
  bool are_all = false;
  for (int widenings = 0;; ++widenings) {
    const std::uint64_t before = supply.taken;
    // The usual cases take such bounds for both the list and its rows, so half go to other shapes.
    supply.quota = is_unclear ? (what_.tries + 1) / 2 : what_.tries;
    widenings == 0 ? supply.offer_usual() : supply.offer_random();
    supply.quota = what_.tries;
    const bool has_offered_all = !is_unclear && supply.offer_all();
    if (named_ && !has_offered_all) supply.offer_shaped(clues);
    are_all = has_offered_all || (are_all && supply.taken == before);
    if (!supply.is_wanted() || supply.taken >= enough) return false;
    if (!supply.widen(widenings < most_lengthenings)) return are_all;
    if (widenings == most_widenings) break;
  }
  // Past every number that the assumptions name, they are taken to admit nothing new.
  return are_all && (what_.max_size || !what_.ranges.empty() || supply.reach() > clues.largest);
}

}  // namespace outplay
