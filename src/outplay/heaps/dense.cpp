#include "outplay/heaps/dense.hpp"

#include <algorithm>
#include <cstring>

#include "outplay/core/relay.hpp"

namespace outplay {

/// Marks the splits whose smaller part lies in the range, and the moves that take `from` or more.
void DenseSolver::mark(Worker& worker, const std::uint16_t* values, std::uint64_t heap,
                       std::uint64_t from, std::uint64_t below) const {
  rules_.mark_splits(values, heap, from, below, worker.seen.data());
  for (const std::uint32_t take : rules_.to_one) {
    if (take >= from && take < heap) worker.seen[values[heap - take]] = 1;
  }
}

std::uint32_t DenseSolver::first_absent(Worker& worker, const std::uint16_t* values,
                                        std::uint64_t heap, std::uint32_t from,
                                        std::uint32_t span) const {
  const std::uint8_t* const seen = worker.seen.data();
  for (std::uint32_t take = 0;; ++from, ++worker.searches) {
    from = static_cast<const std::uint8_t*>(std::memchr(seen + from, 0, span + 1 - from)) - seen;
    if (from == span || rules_.find_split(values, heap, worker.marked_to, from, take) == 0) {
      return from;
    }
  }
}

// With T threads, a heap starts when those T or more below it are known. So it first finds its
// value without its few moves to nearer heaps, which seldom change it.
void DenseSolver::extend(ValueList& list, std::uint64_t size, unsigned threads,
                         std::uint32_t& span) {
  if (workers_.size() < threads) workers_.resize(threads);
  std::uint16_t* const values = list.narrow();
  while (list.size() < size) {
    const std::uint64_t base = list.size();
    const unsigned team = base < 2048 ? 1 : threads;
    std::uint64_t outgrown = size;
    for (Worker& worker : workers_) worker.seen.resize(span + 1);
    Relay::run(team, size - base, [&](Relay& relay, unsigned thread, std::uint64_t block) {
      Worker& worker = workers_[thread];
      const std::uint64_t heap = base + block;
      std::fill(worker.seen.begin(), worker.seen.end(), 0);
      worker.seen[0] = rules_.to_none.contains(heap) ? 1 : 0;
      worker.searches = 0;
      worker.marked_to = team + (worker.marks / 256 * 256);
      mark(worker, values, heap, team, worker.marked_to);
      std::uint32_t value = first_absent(worker, values, heap, 0, span);
      if (!relay.wait_for_turn(block)) return;
      if (team > 1) mark(worker, values, heap, 1, team);
      if (worker.seen[value] != 0) value = first_absent(worker, values, heap, value, span);
      values[heap] = value;
      if (value == span) {
        outgrown = heap;
        relay.stop_after(block);
        return;
      }
      relay.pass_turn(block);
      // One more mark costs about as much as searching one more pair for each of this many values.
      constexpr std::uint64_t balance = 10;
      if (worker.searches > balance) {
        worker.marks += worker.marks / 32;
      } else {
        worker.marks = std::max<std::uint64_t>(256, worker.marks - (worker.marks / 32));
      }
    });
    list.set_size(outgrown);
    if (outgrown == size || span > 0xFFFF) return;
    list.push_back(span);
    span *= 2;
  }
}

}  // namespace outplay
