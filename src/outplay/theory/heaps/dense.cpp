#include "outplay/theory/heaps/dense.hpp"

#include <algorithm>
#include <cstring>

#include "outplay/core/relay.hpp"
#include "outplay/theory/heaps/kernels.hpp"

namespace outplay {

void DenseSolver::mark_takes(std::uint8_t* seen, const std::uint16_t* values, std::uint64_t heap,
                             std::uint64_t from) const {
  for (const std::uint32_t take : rules_.to_one) {
    if (take >= from && take < heap) seen[values[heap - take]] = 1;
  }
}

/// Neighbouring splits have like values, so the runs are spread out. They lie closest among the
/// small parts, where rare values are.
void DenseSolver::mark_sample(const Worker& worker, const std::uint16_t* values,
                              std::uint64_t total, std::uint64_t near, std::uint8_t* seen) const {
  const std::uint64_t splits = rules_.split_end(total);
  const std::uint64_t runs = std::min(worker.marks, splits + run - 1) / run;
  const std::uint64_t gaps = splits - std::min(splits, runs * run);
  for (std::uint64_t i = 0; i < runs; ++i) {
    const std::uint64_t first = near + (i * run) + (gaps / runs * i / runs * i);
    rules_.mark_total(values, total, first, first + run, seen);
  }
}

/// Marks some of the moves that leave no heap within `near` of their own.
void DenseSolver::mark_far(Worker& worker, const std::uint16_t* values, std::uint64_t first,
                           std::size_t count, std::uint64_t near) const {
  for (std::size_t i = 0; i < count; ++i) {
    std::fill(worker.seen[i].begin(), worker.seen[i].end(), 0);
    worker.seen[i][0] = rules_.to_none.contains(first + i) ? 1 : 0;
    mark_takes(worker.seen[i].data(), values, first + i, near);
  }
  const std::vector<std::uint32_t>& takes = rules_.to_two;
  for (auto take = takes.begin(); take != takes.end(); ++take) {
    // A smaller take has had the totals before these.
    const std::size_t fresh =
        take == takes.begin() ? count : std::min<std::size_t>(count, *take - take[-1]);
    for (std::size_t i = 0; i < fresh; ++i) {
      if (first + i < *take) continue;
      const std::uint64_t total = first + i - *take;
      const auto end = std::lower_bound(take, takes.end(), *take + count - i);
      std::vector<std::uint8_t>& marks = end == take + 1 ? worker.seen[i] : worker.of_total;
      if (end != take + 1) std::fill(marks.begin(), marks.end(), 0);
      mark_sample(worker, values, total, near, marks.data());
      for (auto user = take; end != take + 1 && user != end; ++user)
        kernels::add_marks(marks.data(), marks.size(), worker.seen[i + *user - *take].data());
    }
  }
}

std::uint32_t DenseSolver::first_absent(const std::uint8_t* seen, const std::uint16_t* values,
                                        std::uint64_t heap, std::uint32_t from,
                                        std::uint32_t span) const {
  for (std::uint32_t take = 0;; ++from) {
    from = static_cast<const std::uint8_t*>(std::memchr(seen + from, 0, span + 1 - from)) - seen;
    if (from == span || rules_.find_split(values, heap, 1, from, take) == 0) {
      return from;
    }
  }
}

/// Finds the least value that each heap's far moves lack.
void DenseSolver::guess(Worker& worker, std::uint64_t first, std::size_t count, std::uint64_t near,
                        std::uint32_t span) const {
  for (std::size_t i = 0; i < count; ++i) worker.hunts[i] = {first + i, worker.seen[i].data()};
  const std::uint64_t finds = scan_.run({worker.hunts.data(), count}, near + run, span);
  // More marks cost about as much as they save when this many values a heap are left to find.
  constexpr std::uint64_t balance = 48;
  const std::uint64_t change = worker.marks / 32;
  worker.marks = finds > balance * count ? worker.marks + change
                                         : std::max<std::uint64_t>(run, worker.marks - change);
}

// With T threads, a block starts when those T or more below it are known. So each of its heaps
// first finds its value without its few moves to nearer heaps, which seldom change it.
void DenseSolver::extend(ValueList& list, std::uint64_t size, unsigned threads,
                         std::uint32_t& span) {
  if (workers_.size() < threads) workers_.resize(threads);
  std::uint16_t* const values = list.narrow();
  while (list.size() < size) {
    const std::uint64_t base = list.size();
    const std::size_t length = base < 2048 || size - base < 2 * block ? 1 : block;
    const unsigned team = length == 1 ? 1 : threads;
    const std::uint64_t near = team * length;
    std::uint64_t outgrown = size;
    if (length > 1) scan_.load({values, static_cast<std::size_t>(base)}, size);
    for (Worker& worker : workers_) {
      worker.of_total.resize(span + 1);
      for (std::size_t i = 0; i < length; ++i) worker.seen[i].resize(span + 1);
    }
    Relay::run(team, (size - base + length - 1) / length,
               [&](Relay& relay, unsigned thread, std::uint64_t index) {
                 Worker& worker = workers_[thread];
                 const std::uint64_t first = base + (index * length);
                 const auto count =
                     static_cast<std::size_t>(std::min<std::uint64_t>(length, size - first));
                 mark_far(worker, values, first, count, near);
                 if (length > 1) {
                   guess(worker, first, count, near, span);
                 } else {
                   worker.hunts[0].least =
                       first_absent(worker.seen[0].data(), values, first, 0, span);
                 }
                 if (!relay.wait_for_turn(index)) return;
                 for (std::size_t i = 0; i < count; ++i) {
                   std::uint8_t* const seen = worker.seen[i].data();
                   std::uint32_t value = worker.hunts[i].least;
                   mark_takes(seen, values, first + i, 1);
                   for (const std::uint32_t take : rules_.to_two) {
                     if (take < first + i)
                       rules_.mark_total(values, first + i - take, 1, near, seen);
                   }
                   if (seen[value] != 0) value = first_absent(seen, values, first + i, value, span);
                   values[first + i] = value;
                   if (length > 1) scan_.set(first + i, value);
                   if (value < span) continue;
                   outgrown = first + i;
                   relay.stop_after(index);
                   return;
                 }
                 relay.pass_turn(index);
               });
    list.set_size(outgrown);
    if (outgrown == size || span > 0xFFFF) return;
    list.push_back(span);
    span *= 2;
  }
}

}  // namespace outplay
