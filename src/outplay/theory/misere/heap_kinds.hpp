#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "outplay/core/answer.hpp"
#include "outplay/theory/heaps/heap_rules.hpp"

namespace outplay::misere {

/// Sums of heaps in misère play, simplified, as rules to search. Each simplification is an equality
/// that holds in every sum, after Conway:
///
/// - heaps with the same options are the same game;
/// - a game whose options are Nim heaps, 0 or 1 among them, is the least Nim heap that is no
/// option;
/// - Nim heap 2k + 1 is Nim heap 2k plus Nim heap 1, and two of the latter cancel.
class HeapKinds {
 public:
  static constexpr std::uint64_t largest_heap = 30'000;
  /// Without a limit of time or memory, a request fails after so many positions and moves.
  static constexpr std::uint64_t usual_visits = 2'000'000;
  /// Sorted kinds of game. Kind 0 is Nim heap 1, and occurs at most once.
  using Sum = std::u16string;
  using Position = Sum;
  struct Move {
    std::uint32_t part;
    std::uint32_t option;
  };

  HeapKinds(const HeapRules& rules, Budget& budget);

  Sum sum_of(std::span<const Integer> heaps);

  void for_each_move(const Sum& sum, auto&& visit) const {
    count_visit();
    // The search tries the last move first, and a move in a large part settles the most.
    for (std::uint32_t part = 0; part < sum.size(); ++part) {
      if (part > 0 && sum[part] == sum[part - 1]) continue;
      for (std::uint32_t option = 0; option < options_[sum[part]].size(); ++option) {
        if (!visit(Move{part, option})) return;
      }
    }
  }
  Sum after(const Sum& sum, Move move) const;
  static Winner outcome(const Sum& /*sum*/) { return Winner::first; }

 private:
  void count_visit() const;
  static void add(Sum& sum, const Sum& more);
  void classify_next_heap();
  Sum kind_with(std::vector<Sum> options);

  const HeapRules& rules_;
  Budget& budget_;
  Claim claim_;
  std::vector<std::vector<Sum>> options_;  ///< By kind.
  std::vector<Sum> heaps_;
  std::vector<Sum> nim_heaps_;
  std::map<Sum, std::size_t> nim_sizes_;
  std::map<std::vector<Sum>, char16_t> kinds_;
  mutable std::uint64_t request_ = 0;
  mutable std::uint64_t visits_ = 0;  ///< In that request.
};

}  // namespace outplay::misere
