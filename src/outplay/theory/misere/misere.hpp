#pragma once

// Heap games in which whoever makes the last move loses. Nim values say nothing here.

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "outplay/theory/heaps/sum_play.hpp"

namespace outplay {

namespace misere {
class QuotientSearch;
}

/// By Bouton's rule, by one heap's period or by the quotient, where those apply; and otherwise by
/// search.
class Misere {
 public:
  struct Verdict {
    bool wins = false;
    std::optional<SumMove> move;  ///< A winning move, unless it took a search.
    std::string reason;
    bool searched = false;
    bool by_quotient = false;
  };

  /// The rules must outlive it.
  Misere(const HeapRules& rules, Budget& budget);
  ~Misere();

  /// Without `in_full`, it may leave out the move and the reason.
  Verdict solve(std::span<const Integer> heaps, bool in_full = true);
  bool wins(std::span<const Integer> heaps) { return solve(heaps, false).wins; }
  std::optional<std::uint64_t> visited() const;

 private:
  struct Search;

  Verdict by_search_or_quotient(std::span<const Integer> heaps, bool in_full);
  Verdict by_quotient(std::span<const Integer> heaps, bool in_full);
  Verdict by_bouton(std::span<const Integer> heaps) const;
  Verdict by_range(std::size_t index, const Integer& heap) const;
  Verdict by_period(std::size_t index, const Integer& heap);
  void extend_outcomes();

  const HeapRules& rules_;
  Budget& budget_;
  Claim claim_;
  std::vector<std::uint8_t> loses_;  ///< By single heap.
  std::optional<Period> period_;
  std::unique_ptr<misere::QuotientSearch> quotient_;
  std::unique_ptr<Search> search_;
  Effort led_ = 0;  ///< The searches' work so far, of which the quotient gets as much.
};

}  // namespace outplay
