#include "outplay/theory/heaps/sparse.hpp"

#include <algorithm>

#include "outplay/core/relay.hpp"

namespace outplay {

using kernels::step;
using kernels::strip;

void SparseSolver::extend(ValueList& list, std::uint64_t size, unsigned threads) {
  const std::uint64_t base = list.size();
  const std::uint32_t planes = plan_.ring.planes;
  values_ = list.narrow();
  // While rare heaps keep coming, a run is too short to repay its threads.
  const std::size_t count = plan_.rare.size();
  const bool calm = count < 4 || base - plan_.rare[count - 4] > 4096;
  // Long blocks spare cheap games the hand-over; short ones leave more of the work far, and
  // parallel.
  const std::uint64_t strips = !calm || threads == 1 ? 1 : plan_.cost(rules_) > 90 ? 2 : 16;
  const std::uint64_t length = strips * strip;
  const unsigned team =
      calm ? std::min<std::uint64_t>(threads, SparsePlan::most_ahead / length - 1) : 1;
  if (plan_.far_from != team * length) {
    plan_.group({values_, static_cast<std::size_t>(base)}, rules_, team * length);
  }
  if (workers_.size() < team) workers_.resize(team);
  for (Worker& worker : workers_) {
    worker.seen.resize(length * planes);
    worker.codes.resize(length);
    worker.witnesses.resize(8 * plan_.probes.size());
    worker.failed_at = size;
  }

  Relay::run(team, (size - base + length - 1) / length,
             [&](Relay& relay, unsigned thread, std::uint64_t block) {
               Worker& worker = workers_[thread];
               const std::uint64_t first = base + (block * length);
               std::fill(worker.seen.begin(), worker.seen.end(), 0);
               for (std::size_t at = 0; at < length; at += strip)
                 pull_far(first + at, &worker.seen[at * planes]);
               if (!relay.wait_for_turn(block)) return;
               std::uint64_t limit = size;
               for (std::size_t at = 0; at < length; at += strip) {
                 limit = std::min(
                     limit, guess_strip(first + at, &worker.seen[at * planes], &worker.codes[at]));
               }
               relay.pass_turn(block);
               for (std::size_t at = 0; at < length && first + at < limit; at += strip) {
                 limit = verify_strip(worker, first + at, &worker.codes[at], limit);
               }
               if (limit == size) return;
               worker.failed_at = std::min(worker.failed_at, limit);
               relay.stop_after(block);
             });
  for (const Worker& worker : workers_) size = std::min(size, worker.failed_at);
  list.set_size(size);
  plan_.surveyed = size;
}

void SparseSolver::see_value(std::uint32_t value, std::uint64_t heap, std::uint8_t* seen) const {
  const std::uint32_t code = plan_.space.code(value);
  if (code / 8 < plan_.ring.planes && plan_.space.is_common(value, heap)) {
    seen[code / 8 * strip] |= 1U << (code % 8);
  }
}

void SparseSolver::pull_far(std::uint64_t heap, std::uint8_t* seen) const {
  kernels::pull(plan_.ring, plan_.far, heap, strip, seen);
  for (const auto [offset, code] : plan_.distant) {
    for (std::size_t i = offset < heap ? 0 : offset - heap + 1; i < strip; ++i) {
      const std::uint64_t partner = heap + i - offset;
      const std::uint32_t sum = code ^ plan_.space.code(values_[partner]);
      if (sum / 8 < plan_.ring.planes && plan_.space.is_common(values_[partner], partner)) {
        seen[(sum / 8 * strip) + i] |= 1U << (sum % 8);
      }
    }
  }
}

std::uint64_t SparseSolver::guess_strip(std::uint64_t heap, std::uint8_t* seen,
                                        std::uint16_t* codes) const {
  const std::uint32_t planes = plan_.ring.planes;
  std::uint64_t outgrown = UINT64_MAX;
  std::array<std::uint8_t, SparsePlan::most_planes * step> fresh;
  // The step's own heaps read as nothing until they are guessed; the echoes stand in for them.
  std::fill_n(fresh.begin(), step, 0);
  for (std::uint32_t i = 0; i < planes * (strip / step); ++i) {
    plan_.store(i / (strip / step), heap + (i % (strip / step) * step), fresh.data(), step);
  }
  kernels::pull(plan_.ring, plan_.mid, heap, strip, seen);
  for (const std::uint64_t end = heap + strip; heap < end;
       heap += step, seen += step, codes += step) {
    kernels::pull(plan_.ring, plan_.near, heap, step, seen);
    for (const std::uint32_t take : rules_.to_one) {
      for (std::size_t i = 0; i < step && i < take; ++i) {
        see_value(values_[heap + i - take], heap + i, seen + i);
      }
    }
    const std::size_t overflow = kernels::guess(planes, plan_.echoes.data(), heap, seen, codes);
    if (overflow < step) outgrown = std::min(outgrown, heap + overflow);
    std::fill_n(fresh.begin(), planes * step, 0);
    const std::uint16_t* const by_code = plan_.common_values.data();
    std::uint16_t* const values = values_ + heap;
    for (std::size_t i = 0; i < step; ++i) {
      const std::uint32_t code = codes[i];
      fresh[(code / 8 * step) + i] = 1U << (code % 8);
      values[i] = by_code[(2 * code) + ((heap + i) % 2)];
    }
    for (std::uint32_t p = 0; p < planes; ++p) plan_.store(p, heap, &fresh[p * step], step);
  }
  return outgrown;
}

std::uint64_t SparseSolver::verify_strip(Worker& worker, std::uint64_t heap,
                                         const std::uint16_t* codes, std::uint64_t limit) const {
  // Below a value whose code is c lie c common values, and the rest are rare.
  kernels::Needs needs;
  std::uint8_t top = 0;
  const std::uint16_t* const values = values_ + heap;
  for (std::size_t i = 0; i < strip; ++i) {
    const std::uint16_t count = values[i] - codes[i];
    needs.full[i] = std::min(count / 8, 255);
    const std::uint8_t bits = count % 8;
    const std::uint8_t low = ((bits & 1) != 0 ? 2 : 1) * ((bits & 2) != 0 ? 4 : 1);
    needs.rest[i] = (low * ((bits & 4) != 0 ? 16 : 1)) - 1;
    top = std::max(top, needs.full[i]);
  }
  // Only a mask with no low bit could lead here. The caller then finds the value another way.
  if (top == 255) return heap;
  std::array<std::uint8_t, strip> missing;
  for (std::uint32_t plane = 0; plane <= top; ++plane) {
    std::span<const kernels::Probe> probes;
    if (plane < plan_.probes.size()) probes = plan_.probes[plane];
    const auto open = kernels::cover(plan_.ring, probes, heap, needs, plane, missing.data());
    for (std::size_t word = 0; word < open.size(); ++word) {
      for (std::uint64_t heaps = open[word]; heaps != 0; heaps &= heaps - 1) {
        const std::size_t i = (64 * word) + std::countr_zero(heaps);
        for (unsigned bits = missing[i]; bits != 0 && heap + i < limit; bits &= bits - 1) {
          const std::uint32_t code = (8 * plane) + std::countr_zero(bits);
          if (!has_rare_option(worker, heap + i, code)) limit = heap + i;
        }
      }
    }
  }
  return limit;
}

bool SparseSolver::has_rare_option(Worker& worker, std::uint64_t heap, std::uint32_t code) const {
  const std::uint32_t value = plan_.space.value(code, heap, false);
  for (const std::uint32_t take : rules_.to_one) {
    if (values_[heap - take] == value) return true;
  }
  auto& witnesses = worker.witnesses[code % worker.witnesses.size()];
  auto found = std::find_if(witnesses.begin(), witnesses.end(), [&](Witness w) {
    return w.part != 0 && w.part < rules_.split_end(heap - w.take) &&
           (values_[w.part] ^ values_[heap - w.take - w.part]) == value;
  });
  if (found == witnesses.end()) {
    std::uint32_t take = 0;
    const std::uint64_t part = rules_.find_split(values_, heap, 1, value, take);
    // A part that is quick to find again is not worth a place.
    if (part < 256 || part > UINT32_MAX) return part != 0;
    *--found = {static_cast<std::uint32_t>(part), take};
  }
  std::rotate(witnesses.begin(), found, found + 1);
  return true;
}

}  // namespace outplay
