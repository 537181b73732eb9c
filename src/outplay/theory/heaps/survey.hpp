#pragma once

// The answers about a game's single heaps as a whole: `table` and `period`.

#include <memory>
#include <string>

#include "outplay/core/table.hpp"
#include "outplay/theory/heaps/sequence.hpp"

namespace outplay {

constexpr std::uint64_t largest_table = 1'000'000'000'000'000'000;

Table tabulate(const std::shared_ptr<NimSequence>& sequence, std::uint64_t to, Budget& budget);

LosingHeaps list_losing_heaps(const std::shared_ptr<NimSequence>& sequence, std::uint64_t to,
                              Budget& budget);

/// Counts whole periods by multiplication, where there is no saltus.
TableSummary summarise(const Table& table, Budget& budget);

PeriodAnswer find_period(NimSequence& sequence, Budget& budget);

// For values that were found another way.
LosingHeaps losing_heaps_of(const Table& table);
PeriodAnswer describe_period(const ValueList& values, const std::optional<Proof>& proof);

}  // namespace outplay
