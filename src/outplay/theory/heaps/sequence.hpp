#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "outplay/theory/heaps/generator.hpp"
#include "outplay/theory/heaps/long_run.hpp"
#include "outplay/theory/heaps/period.hpp"

namespace outplay {

/// The nim values of one heap game, computed as far as they are needed or until a period is proved.
class NimSequence {
 public:
  explicit NimSequence(HeapRules rules);
  NimSequence(const NimSequence&) = delete;
  NimSequence& operator=(const NimSequence&) = delete;

  const HeapRules& rules() const { return rules_; }
  const ValueList& computed() const { return values_; }
  const std::optional<Proof>& proof() const { return proof_; }
  /// The one range of takes, where it is so long that its values come from a formula.
  const std::optional<TakeSet::Range>& long_range() const { return long_range_; }
  std::string_view cost() const { return generator_->cost(); }

  /// Makes the values of all heaps up to `heap` known, or throws. It computes no further than
  /// `Limits::max_heap`; without that, for no more than a few seconds' work unless `patient`.
  void cover(const Integer& heap, Budget& budget, bool patient = false);
  /// Looks for a proved period within the same bounds.
  void explore(Budget& budget);

  // These require that the heaps are covered.
  Integer value(const Integer& heap) const;
  Integer value(const HeapMove& move) const;
  void read(std::uint64_t first, std::span<std::uint64_t> values) const;

 private:
  enum class Stamina : std::uint8_t { brief, searching, patient };

  bool covers(const Integer& heap) const { return proof_ || heap < values_.size(); }
  void grow(const Integer& heap, Budget& budget, Stamina stamina);
  bool is_within_effort(const Integer& heap, Budget& budget, Stamina stamina) const;
  void compute(std::uint64_t size, Budget& budget);
  void try_to_prove(Budget& budget);

  HeapRules rules_;
  std::optional<TakeSet::Range> long_range_;
  ValueList values_;
  std::optional<Proof> proof_;
  std::unique_ptr<Generator> generator_;
  std::uint64_t stage_end_ = 0;  ///< The generator is prepared up to this size.
  double heap_cost_ = 0;
  std::uint64_t tried_at_ = 0;
  Pacer pacer_;
  Journal journal_;
};

}  // namespace outplay
