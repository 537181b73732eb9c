#pragma once

#include "outplay/theory/heaps/sequence.hpp"

namespace outplay {

/// A move from a covered heap to the value `target`, which is below the heap's own, so that there
/// is one. It never lists a huge heap's moves: the work depends on the period, not on the heap.
HeapMove find_move(const NimSequence& sequence, const Integer& heap, const Integer& target,
                   Budget& budget);

}  // namespace outplay
