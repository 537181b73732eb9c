#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "outplay/theory/heaps/kernels.hpp"
#include "outplay/theory/heaps/sparse_space.hpp"

namespace outplay {

/// What the sparse solver's kernels read, worked out from the values so far.
struct SparsePlan {
  static constexpr std::uint32_t most_planes = 96;
  /// Threads run at most this many heaps past the last verified one.
  static constexpr std::uint32_t most_ahead = 1 << 14;

  /// Finds the space, the rare heaps and the sizes. That is enough for `cost`.
  void survey(std::span<const std::uint16_t> values, std::uint32_t span, const OctalRules& rules);
  /// Estimated nanoseconds a heap, if no guess fails.
  double cost(const OctalRules& rules) const;
  /// Fills the ring and the tables. Requires at most `most_planes`.
  void build(std::span<const std::uint16_t> values, const OctalRules& rules);
  /// Takes in the last of the values, which was found another way. False if that needs more planes.
  bool admit(std::span<const std::uint16_t> values, const OctalRules& rules);

  /// Writes one step of one plane, or a single heap.
  void store(std::uint32_t plane, std::uint64_t heap, const std::uint8_t* bytes,
             std::size_t count) const;
  std::uint64_t footprint() const;

  SparseSpace space;
  std::vector<std::uint64_t> rare;
  std::uint64_t surveyed = 1;  ///< `rare` is complete below this heap.
  kernels::Ring ring;

  // The rare heaps, each once for every take that splits, by how far back their partners lie.
  std::vector<kernels::Group> near;  ///< Within a strip.
  std::vector<kernels::Group> mid;   ///< Within `far_from`.
  std::vector<kernels::Group> far;   ///< Within the ring.
  struct Distant {
    std::uint64_t offset;
    std::uint32_t code;
  };
  std::vector<Distant> distant;
  std::uint32_t far_from = kernels::strip;

  std::vector<std::uint8_t> echoes;                 ///< See `kernels::guess`.
  std::vector<std::uint16_t> common_values;         ///< By code, then parity.
  std::vector<std::vector<kernels::Probe>> probes;  ///< By the plane of rare codes that they cover.

  /// Sorts the rare heaps into those groups.
  void group(std::span<const std::uint16_t> values, const OctalRules& rules,
             std::uint32_t far_offset);

 private:
  void add_rare(std::uint64_t heap, std::uint32_t value, const OctalRules& rules);
  void build_echoes(const OctalRules& rules);
  void build_probes(std::span<const std::uint16_t> values, const OctalRules& rules);

  std::vector<std::uint8_t> ring_bytes_;
  std::uint64_t reach_ = 0;  ///< Offsets below this are safe in the ring.
};

}  // namespace outplay
