#include "outplay/theory/misere/misere.hpp"

#include <algorithm>
#include <set>

#include "outplay/core/race.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/search/search.hpp"
#include "outplay/theory/heaps/repetition.hpp"
#include "outplay/theory/misere/heap_kinds.hpp"
#include "outplay/theory/misere/presentation.hpp"
#include "outplay/theory/misere/quotient_search.hpp"

namespace outplay {

struct Misere::Search {
  Search(const HeapRules& rules, Budget& budget) : kinds(rules, budget), plain(kinds, budget) {}

  misere::HeapKinds kinds;
  DepthFirst<misere::HeapKinds, WinOrLose<true>, HashMemo> plain;
};

Misere::Misere(const HeapRules& rules, Budget& budget)
    : rules_(rules), budget_(budget), claim_(budget) {}
Misere::~Misere() = default;

std::optional<std::uint64_t> Misere::visited() const {
  return search_ ? std::optional(search_->plain.visited()) : std::nullopt;
}

Misere::Verdict Misere::solve(std::span<const Integer> heaps, bool in_full) {
  budget_.spend(4 * heaps.size());
  const auto& ranges = rules_.to_one.ranges();
  if (rules_.is_subtraction() && ranges.size() == 1 && ranges[0].first == 1)
    return by_bouton(heaps);
  if (rules_.is_subtraction() && rules_.to_one.is_finite() && !ranges.empty()) {
    const auto has_move = [&](const Integer& heap) { return heap >= ranges[0].first; };
    const auto first = std::find_if(heaps.begin(), heaps.end(), has_move);
    if (first != heaps.end() && std::none_of(first + 1, heaps.end(), has_move)) {
      return ranges.size() == 1 ? by_range(first - heaps.begin(), *first)
                                : by_period(first - heaps.begin(), *first);
    }
  }
  return by_search_or_quotient(heaps, in_full);
}

// Search is at once on a small position, and a quotient on any that it covers.
Misere::Verdict Misere::by_search_or_quotient(std::span<const Integer> heaps, bool in_full) {
  std::uint64_t largest = 0;
  for (const Integer& heap : heaps) largest = std::max(largest, heap.at_most(UINT64_MAX));
  const Limits& limits = budget_.limits();
  const auto quotient_reaches = [&](Effort effort) {
    if (!quotient_) quotient_ = std::make_unique<misere::QuotientSearch>(rules_, budget_);
    quotient_->grow_and_keep(std::min(largest, limits.max_heap.value_or(largest)), effort);
    return quotient_->covers(largest);
  };
  const Effort most = limits.max_heap ? endless_effort : misere::QuotientSearch::usual_effort;
  // Only the quotient can be kept in a checkpoint.
  const Effort earned = limits.checkpoint ? most : std::min(most, led_);
  if (earned >= glance && quotient_reaches(earned)) return by_quotient(heaps, in_full);

  Verdict searched{.reason =
                       "Misère heaps do not add up by XOR, so sets of heaps are searched. Heaps "
                       "with the same options count as one, and two that act as single stones "
                       "cancel.",
                   .searched = true};
  const auto search = [&] {
    if (!search_) search_ = std::make_unique<Search>(rules_, budget_);
    searched.wins = search_->plain.result(search_->kinds.sum_of(heaps)).winner == Winner::first;
  };
  Effort last_turn = budget_.spent();
  const auto take_turn = [&](Effort led) {
    const bool is_ready = quotient_reaches(std::min(most, led_ += led));
    last_turn = budget_.spent();
    return is_ready;
  };
  try {
    if (Race::is_won_by(budget_, search, take_turn)) {
      led_ += budget_.spent() - last_turn;
      return searched;
    }
    search_.reset();
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::budget || budget_.ran_out_of_time()) throw;
    search_.reset();
    if (!quotient_reaches(most)) throw;
  }
  return by_quotient(heaps, in_full);
}

Misere::Verdict Misere::by_quotient(std::span<const Integer> heaps, bool in_full) {
  const misere::Monoid& monoid = quotient_->monoid();
  const auto with = [&](misere::Element x, const Integer& heap) {
    budget_.spend(4 + heap.footprint());
    return monoid.with_heap(x, quotient_->like(heap));
  };
  const Claim claim(budget_, 4 * heaps.size());
  std::vector<misere::Element> from(heaps.size() + 1);
  for (std::size_t i = heaps.size(); i-- > 0;) from[i] = with(from[i + 1], heaps[i]);
  Verdict verdict{.wins = monoid.loses[from[0]] == 0, .by_quotient = true};
  if (!in_full) return verdict;
  const std::optional<Proof>& proof = quotient_->proof();
  verdict.reason = fmt::format(
      "The misère quotient has {} elements, and holds for {}. The heaps' elements multiply to {}, "
      "which {}.",
      monoid.size(),
      proof ? fmt::format("all heaps, with period {} from heap {}", proof->period.length,
                          proof->period.start)
            : fmt::format("any number of heaps up to {}", quotient_->checked_to()),
      misere::word_of(monoid, from[0]), verdict.wins ? "is no losing element" : "loses");
  misere::Element before = 0;
  std::set<std::tuple<misere::Element, std::uint64_t, bool>> tried;
  for (std::size_t i = 0; verdict.wins && !verdict.move && i < heaps.size();
       before = with(before, heaps[i++])) {
    const misere::Element rest = monoid.product(before, from[i + 1]);
    // Many heaps have the same size, and the same rest.
    if (!tried.emplace(rest, quotient_->like(heaps[i]), heaps[i] <= quotient_->checked_to()).second)
      continue;
    const Integer spare = proof ? spare_periods(heaps[i], proof->period, rules_) : 0;
    rules_.for_each_move(heaps[i] - spare, [&](HeapMove move) {
      misere::Element left = rest;
      for (const Integer& part : move.parts()) left = with(left, part);
      if (monoid.loses[left] == 0) return true;
      if (move.count > 0) move.left.at(move.count - 1) += spare;
      verdict.move = SumMove{i, std::move(move)};
      verdict.reason +=
          fmt::format(" The move leaves {}, which is.", misere::word_of(monoid, left));
      return false;
    });
  }
  return verdict;
}

// With takes from 1 to k, a heap acts as its remainder modulo k + 1.
Misere::Verdict Misere::by_bouton(std::span<const Integer> heaps) const {
  const std::uint64_t most = rules_.to_one.ranges()[0].last;
  const auto size_of = [&](const Integer& heap) {
    return most == TakeSet::endless ? heap : heap % (most + 1);
  };
  Integer total;
  std::size_t large = 0;
  for (const Integer& heap : heaps) {
    const Integer size = size_of(heap);
    total ^= size;
    large += size > 1 ? 1 : 0;
  }
  Verdict verdict{
      (total != 0) == (large > 0), std::nullopt,
      fmt::format(
          "Bouton's rule{}: while some heap is above 1, a position loses exactly when its heaps "
          "XOR to 0; after that, "
          "exactly when an odd number are left. Here {} above 1, and the XOR is {}.",
          most == TakeSet::endless ? "" : fmt::format(", on the remainders modulo {}", most + 1),
          large == 1 ? "one is" : grouped(large) + " are", total.brief())};
  for (std::size_t i = 0; verdict.wins && i < heaps.size(); ++i) {
    const Integer size = size_of(heaps[i]);
    // The last large heap goes to 0 or 1, whichever leaves an odd number.
    const Integer target = size ^ total ^ (large <= 1 ? 1 : 0);
    if (large == 0 ? heaps[i] == 0 : target >= size || (large == 1 && size == 1)) continue;
    const Integer take = target < size ? size - target : most;
    // A single stone goes only if no large heap has a winning move.
    const bool last_resort = large > 0 && size == 1;
    if (!last_resort || !verdict.move)
      verdict.move = SumMove{i, HeapMove::leaving(take, {heaps[i] - take})};
    if (!last_resort) break;
  }
  return verdict;
}

Misere::Verdict Misere::by_range(std::size_t index, const Integer& heap) const {
  const auto [a, b] = rules_.to_one.ranges()[0];
  const Integer place = (heap - a) % (a + b);
  Verdict verdict{place >= a, std::nullopt,
                  fmt::format("With takes from {0} to {1}, one heap loses exactly when it is {0} "
                              "to {2} above a multiple of {3}.",
                              a, b, (2 * a) - 1, a + b)};
  const Integer take = std::max<Integer>(a, place - a + 1);
  if (verdict.wins) verdict.move = SumMove{index, HeapMove::leaving(take, {heap - take})};
  return verdict;
}

void Misere::extend_outcomes() {
  const auto& ranges = rules_.to_one.ranges();
  const std::size_t size = (2 * loses_.size()) + 256;
  if (size > budget_.limits().max_heap.value_or(1 << 27) * 2) {
    fail_budget("No misère period is proved up to heap {}. Look further with {}.",
                grouped(loses_.size()), Setting::max_heap);
  }
  claim_.resize(6 * std::uint64_t{size});
  std::vector<std::uint32_t> losing_below(size + 1);
  loses_.resize(size);
  for (std::uint64_t heap = 0; heap < size; ++heap) {
    budget_.spend(ranges.size());
    loses_[heap] = heap >= ranges[0].first &&
                   std::none_of(ranges.begin(), ranges.end(), [&](TakeSet::Range r) {
                     return r.first <= heap && losing_below[heap - r.first + 1] >
                                                   losing_below[heap - std::min(heap, r.last)];
                   });
    losing_below[heap + 1] = losing_below[heap] + loses_[heap];
  }
  // The window argument: a heap's outcome depends only on those within the largest take.
  if (rules_.horizon() < size) period_ = find_repetition<std::uint8_t>(loses_, rules_.horizon());
}

Misere::Verdict Misere::by_period(std::size_t index, const Integer& heap) {
  while (!period_ && heap >= loses_.size()) extend_outcomes();
  const std::uint64_t settled = period_ ? period_->start + rules_.horizon() : 0;
  const std::uint64_t like =
      (heap < loses_.size() ? heap : ((heap - settled) % period_->length) + settled).small();
  Verdict verdict{loses_[like] == 0, std::nullopt,
                  "A heap loses exactly when it has a move, and every move leaves a win."};
  if (period_)
    verdict.reason +=
        fmt::format(" That repeats with period {} from heap {} (proved), so this heap is like {}.",
                    period_->length, period_->start, like);
  for (auto take = rules_.to_one.next_after(0); verdict.wins && !verdict.move;
       take = rules_.to_one.next_after(*take)) {
    if (loses_[like - take->small()] != 0)
      verdict.move = SumMove{index, HeapMove::leaving(*take, {heap - *take})};
  }
  return verdict;
}

}  // namespace outplay
