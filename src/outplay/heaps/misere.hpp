#pragma once

// Heap games in which whoever makes the last move loses. Nim values say nothing here.

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "outplay/heaps/sum_play.hpp"

namespace outplay {

class MisereSearch;

/// By Bouton's rule, or by one heap's period, where those apply; and otherwise by search.
class Misere {
 public:
  struct Verdict {
    bool wins = false;
    std::optional<SumMove> move;  ///< A winning move, unless it took a search.
    std::string reason;
    bool searched = false;
  };

  /// The rules must outlive it.
  Misere(const HeapRules& rules, Budget& budget);
  ~Misere();

  Verdict solve(std::span<const Integer> heaps);
  std::optional<std::uint64_t> visited() const;

 private:
  Verdict by_bouton(std::span<const Integer> heaps) const;
  Verdict by_range(std::size_t index, const Integer& heap) const;
  Verdict by_period(std::size_t index, const Integer& heap);
  void extend_outcomes();

  const HeapRules& rules_;
  Budget& budget_;
  Claim claim_;
  std::vector<std::uint8_t> loses_;  ///< By single heap.
  std::optional<Period> period_;
  std::unique_ptr<MisereSearch> search_;
};

}  // namespace outplay
