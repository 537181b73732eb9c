#include "outplay/theory/heaps/sparse_plan.hpp"

#include <algorithm>
#include <cstring>

namespace outplay {

using kernels::step;
using kernels::strip;

void SparsePlan::survey(std::span<const std::uint16_t> values, std::uint32_t span,
                        const OctalRules& rules) {
  const SparseSpace best = SparseSpace::best_for(values, span, rules);
  if (!(best == space)) {
    space = best;
    rare.clear();
    surveyed = 1;
  }
  for (; surveyed < values.size(); ++surveyed) {
    if (!space.is_common(values[surveyed], surveyed)) rare.push_back(surveyed);
  }
  // The ring reaches all but the last few rare heaps, unless that would pass about 16 MiB.
  const std::uint64_t most_rare = rare.empty() ? 0 : rare[rare.size() - 1 - (rare.size() / 512)];
  const std::uint64_t margin = most_ahead + (2 * std::uint64_t{rules.to_two.back()});
  const std::uint64_t roomy = std::min(2 * most_rare, (std::uint64_t{1} << 28) / span);
  const std::uint64_t length = std::bit_ceil(margin + std::max<std::uint64_t>(roomy, 40'000));
  reach_ = length - margin;
  std::uint32_t top = 0;
  for (std::uint64_t heap = values.size() - std::min<std::uint64_t>(values.size() - 1, reach_);
       heap < values.size(); ++heap) {
    const std::uint32_t code = space.code(values[heap]);
    if (code > top && space.is_common(values[heap], heap)) top = code;
  }
  ring = {nullptr, static_cast<std::size_t>(length) + (3 * strip) + 64,
          static_cast<std::uint32_t>(length - 1), (top / 8) + 1};
}

double SparsePlan::cost(const OctalRules& rules) const {
  const auto beyond = rare.end() - std::lower_bound(rare.begin(), rare.end(), reach_);
  const auto takes = static_cast<double>(rules.to_two.size());
  const double planes = ring.planes;
  return 16 + (planes * 2) + (planes * planes * 0.6) + (takes * static_cast<double>(beyond) * 3) +
         (takes * static_cast<double>(rare.size()) * planes * 0.016);
}

std::uint64_t SparsePlan::footprint() const {
  return (ring.stride * ring.planes) + (std::uint64_t{ring.planes} * ring.planes * 1024) +
         (rare.size() * 32);
}

void SparsePlan::store(std::uint32_t plane, std::uint64_t heap, const std::uint8_t* bytes,
                       std::size_t count) const {
  std::uint8_t* const begin = ring.bytes + (plane * ring.stride);
  const std::size_t length = std::size_t{ring.wrap} + 1;
  const std::size_t at = heap & ring.wrap;
  if (count == step) {
    std::memcpy(begin + at, bytes, step);
  } else {
    std::memcpy(begin + at, bytes, count);
  }
  if (at < strip) std::memcpy(begin + length + at, bytes, count);
  if (at + count > length) std::memcpy(begin, begin + length, at + count - length);
}

void SparsePlan::build(std::span<const std::uint16_t> values, const OctalRules& rules) {
  ring_bytes_.assign(ring.stride * ring.planes, 0);
  ring.bytes = ring_bytes_.data();
  for (std::uint64_t heap = values.size() - std::min<std::uint64_t>(values.size() - 1, reach_);
       heap < values.size(); ++heap) {
    const std::uint32_t code = space.code(values[heap]);
    const std::uint8_t bit = 1U << (code % 8);
    if (space.is_common(values[heap], heap)) store(code / 8, heap, &bit, 1);
  }
  common_values.clear();
  for (std::uint32_t i = 0; i < 16 * ring.planes; ++i) {
    common_values.push_back(space.value(i / 2, i % 2, true));
  }
  group(values, rules, far_from);
  build_echoes(rules);
  build_probes(values, rules);
}

bool SparsePlan::admit(std::span<const std::uint16_t> values, const OctalRules& rules) {
  const std::uint64_t heap = values.size() - 1;
  if (space.is_common(values[heap], heap)) return false;
  for (std::uint32_t plane = 0; plane < ring.planes; ++plane) {
    const std::uint8_t none = 0;
    store(plane, heap, &none, 1);
  }
  rare.push_back(heap);
  surveyed = values.size();
  add_rare(heap, values[heap], rules);
  return true;
}

void SparsePlan::group(std::span<const std::uint16_t> values, const OctalRules& rules,
                       std::uint32_t far_offset) {
  far_from = far_offset;
  near = mid = far = {};
  distant.clear();
  for (const std::uint64_t heap : rare) add_rare(heap, values[heap], rules);
}

void SparsePlan::add_rare(std::uint64_t heap, std::uint32_t value, const OctalRules& rules) {
  const std::uint32_t code = space.code(value);
  for (const std::uint32_t take : rules.to_two) {
    const std::uint64_t offset = heap + take;
    if (offset >= reach_) {
      distant.push_back({offset, code});
      continue;
    }
    auto& groups = offset < strip ? near : offset < far_from ? mid : far;
    auto at = std::partition_point(groups.begin(), groups.end(),
                                   [&](const kernels::Group& g) { return g.code < code; });
    if (at == groups.end() || at->code != code) at = groups.insert(at, {code, {}});
    at->offsets.push_back(static_cast<std::uint32_t>(offset));
  }
}

void SparsePlan::build_echoes(const OctalRules& rules) {
  const std::uint32_t codes = 8 * ring.planes;
  const std::size_t row = std::size_t{ring.planes} * 2 * step;
  echoes.assign(2 * row * codes, 0);
  for (std::uint32_t i = 0; i < 2 * codes; ++i) {
    const std::uint32_t parity = i / codes;
    const std::uint32_t code = i % codes;
    const auto show = [&](std::uint32_t distance, std::uint32_t seen) {
      if (distance >= step || seen >= codes) return;
      echoes[(i * row) + (seen / 8 * 2 * step) + step + distance] |= 1U << (seen % 8);
    };
    for (const kernels::Group& group : near) {
      for (const std::uint32_t offset : group.offsets) show(offset, code ^ group.code);
    }
    for (const std::uint32_t take : rules.to_one) {
      if (space.is_common(space.value(code, parity, true), parity + take)) show(take, code);
    }
  }
}

// A rare value is nearly always the XOR of two common ones. For each plane of rare codes, this
// picks early heaps whose partners would lie in the planes that are now the fullest.
void SparsePlan::build_probes(std::span<const std::uint16_t> values, const OctalRules& rules) {
  const std::uint32_t planes = ring.planes;
  const std::uint64_t early =
      std::min<std::uint64_t>((values.size() - rules.to_two.back()) / 2, 32'000);
  std::vector<std::vector<std::uint32_t>> offsets(8 * std::size_t{planes});
  std::vector<double> share(planes);
  for (std::uint64_t heap = 1; heap < early; ++heap) {
    const std::uint64_t late = values.size() - heap;
    if (space.is_common(values[late], late)) {
      share[space.code(values[late]) / 8] += 1 / static_cast<double>(early);
    }
    const std::uint32_t code = space.code(values[heap]);
    if (code >= offsets.size() || !space.is_common(values[heap], heap)) continue;
    for (const std::uint32_t take : rules.to_two) {
      if (offsets[code].size() < 96 && heap + take < reach_) offsets[code].push_back(heap + take);
    }
  }

  constexpr std::size_t batch = std::tuple_size_v<decltype(kernels::Probe::offsets)>;
  probes.assign(std::bit_ceil(planes), {});
  for (std::uint32_t target = 0; target < probes.size(); ++target) {
    std::vector<double> worth = share;
    std::vector<std::uint32_t> turns(planes);
    // Hits are those expected for each rare value of each heap.
    for (double hits = 0; hits < 24;) {
      const auto best = std::max_element(worth.begin(), worth.end());
      if (*best == 0) break;
      const auto source = static_cast<std::uint32_t>(best - worth.begin());
      const std::uint32_t turn = turns[source]++;
      const bool serves = (source ^ target) < planes && share[source] >= 0.004 && turn < 64;
      // Probes of one plane tend to miss the same heaps, so each is worth less than the last.
      *best *= serves ? 0.95 : 0;
      if (!serves) continue;
      const std::uint32_t low = ((5 * turn) + source) % 8;
      const auto& from = offsets[(8 * (source ^ target)) + low];
      const std::size_t at = turn / 8 * batch;
      if (from.size() < at + (batch / 2)) continue;
      kernels::Probe& probe = probes[target].emplace_back(kernels::Probe{source, low, {}});
      for (std::size_t i = 0; i < batch; ++i) probe.offsets[i] = from[(at + i) % from.size()];
      hits += batch * share[source] / 8;
    }
  }
}

}  // namespace outplay
