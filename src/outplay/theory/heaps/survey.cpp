#include "outplay/theory/heaps/survey.hpp"

#include <algorithm>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/theory/heaps/losing_sieve.hpp"
#include "outplay/theory/heaps/losing_words.hpp"

namespace outplay {
namespace {

void check_size(std::uint64_t to, std::uint64_t most) {
  if (to > most)
    fail_input("This table can go up to heap {}. Lower {}.", grouped(most), Setting::to);
}

/// The losing heaps of a table. Past the first period, they repeat or, with a saltus, have ended.
void visit_losing(const Table& table, const std::function<void(std::uint64_t)>& visit) {
  const Period period = table.period.value_or(Period{table.to + 1, 1, 1});
  std::vector<std::uint64_t> repeating;
  table.for_each(0, std::min(table.to, period.start + period.length - 1),
                 [&](auto heap, auto value) {
                   if (value != 0) return;
                   visit(heap);
                   if (heap >= period.start && period.saltus == 0) repeating.push_back(heap);
                 });
  for (std::uint64_t shift = period.length; !repeating.empty(); shift += period.length) {
    for (const std::uint64_t heap : repeating) {
      if (heap + shift > table.to) return;
      visit(heap + shift);
    }
  }
}

}  // namespace

Table tabulate(const std::shared_ptr<NimSequence>& sequence, std::uint64_t to, Budget& budget) {
  check_size(to, largest_table);
  sequence->cover(to, budget, true);
  Table table;
  table.to = to;
  if (sequence->proof()) table.period = sequence->proof()->period;
  table.read = [sequence](std::uint64_t first, std::span<std::uint64_t> values) {
    sequence->read(first, values);
  };
  return table;
}

LosingHeaps list_losing_heaps(const std::shared_ptr<NimSequence>& sequence, std::uint64_t to,
                              Budget& budget) {
  LosingHeaps heaps;
  heaps.to = to;
  if (sequence->rules().to_one.is_sequence()) {
    check_size(to, largest_sieved_heap);
    heaps.for_each = [to,
                      list = sieve_losing_heaps(sequence->rules(), to, budget)](const auto& visit) {
      for (std::uint64_t i = 0; i < list->size() && (*list)[i] <= to; ++i) visit((*list)[i]);
    };
  } else if (const auto range = sequence->long_range()) {
    check_size(to, largest_table);
    heaps.for_each = [to, a = range->first, b = range->last](const auto& visit) {
      for (std::uint64_t heap = 0; heap <= to; heap += heap % (a + b) + 1 < a ? 1 : b + 1)
        visit(heap);
    };
  } else {
    heaps = losing_heaps_of(tabulate(sequence, to, budget));
  }
  return heaps;
}

TableSummary summarise(const Table& table, Budget& budget) {
  TableSummary summary;
  summary.game = table.game;
  summary.to = table.to;
  summary.last = table[table.to];
  const bool repeats = table.period && table.period->saltus == 0;
  const Period period = repeats ? *table.period : Period{table.to + 1, 1, 0};
  const std::uint64_t last = std::min(table.to, period.start + period.length - 1);
  // The places of the period up to `extra` come once more than the others.
  const std::uint64_t past = table.to - std::min(table.to, period.start);
  const std::uint64_t rounds = past / period.length;
  const std::uint64_t extra = period.start + (past % period.length);

  Claim claim(budget);
  std::vector<std::uint64_t> counts;
  const auto admit = [&](std::uint64_t value) {
    constexpr std::uint64_t most = 10'000'000;
    if (value >= most) {
      fail_budget("A summary counts values below {}, and this table has {}. Lower {}.",
                  grouped(most), grouped(value), Setting::to);
    }
    claim.make_room(counts, value + 1 - counts.size());
    counts.resize(value + 1);
  };
  for (std::uint64_t first = 0; first <= last; first += 1 << 20) {
    budget.progress() = {"heap", first, last};
    budget.poll();
    table.for_each(first, std::min(last, first + (1 << 20) - 1), [&](auto heap, auto value) {
      if (value >= counts.size()) [[unlikely]] {
        admit(value);
        summary.max = value;
        summary.max_at = heap;
      }
      counts[value] += heap < period.start ? 1 : rounds + (heap <= extra ? 1 : 0);
    });
  }
  summary.losing = counts[0];
  budget.take(16 * counts.size());
  for (std::uint64_t value = 0; value < counts.size(); ++value) {
    if (counts[value] > 0) summary.histogram.emplace_back(value, counts[value]);
    summary.sum += Integer(value) * counts[value];
  }
  return summary;
}

LosingHeaps losing_heaps_of(const Table& table) {
  return {table.game, table.to, [table](const auto& visit) { visit_losing(table, visit); }};
}

PeriodAnswer describe_period(const ValueList& values, const std::optional<Proof>& proof) {
  PeriodAnswer answer;
  answer.checked_to = std::max<std::uint64_t>(values.size(), 1) - 1;
  answer.period = proof ? proof->period : observe_period(values);
  if (proof) {
    answer.status = PeriodAnswer::Status::proved;
    answer.proof = proof->argument;
  } else if (answer.period) {
    answer.status = PeriodAnswer::Status::observed;
  }
  if (!proof && values.size() > 0)
    answer.largest_value = values.visit(
        [](auto all) -> std::uint64_t { return *std::max_element(all.begin(), all.end()); });
  answer.losing = losing_in_words(values, answer.period, proof.has_value());
  return answer;
}

PeriodAnswer find_period(NimSequence& sequence, Budget& budget) {
  sequence.explore(budget);
  const auto& range = sequence.long_range();
  if (!range) return describe_period(sequence.computed(), sequence.proof());
  const Proof& proof = sequence.proof().value();
  return {
      .status = PeriodAnswer::Status::proved,
      .period = proof.period,
      .losing = fmt::format("A heap of n loses exactly when n mod {} is {}.", proof.period.length,
                            range->first == 1 ? "0" : fmt::format("below {}", range->first)),
      .proof = proof.argument};
}

}  // namespace outplay
