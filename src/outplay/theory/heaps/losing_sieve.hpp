#pragma once

#include <cstdint>
#include <memory>

#include "outplay/core/budget.hpp"
#include "outplay/theory/heaps/heap_rules.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

constexpr std::uint64_t largest_sieved_heap = 4'000'000'000;

/// The losing heaps of a subtraction game, up to `to` or a little further, without their nim
/// values: a heap wins exactly if it is a losing heap plus a take.
///
/// It sieves one cache-sized segment at a time, take by take. The losing heaps that one take lifts
/// into a segment lie side by side in the list, so the inner loop is one load and one store.
std::shared_ptr<const ValueList> sieve_losing_heaps(const HeapRules& rules, std::uint64_t to,
                                                    Budget& budget);

}  // namespace outplay
