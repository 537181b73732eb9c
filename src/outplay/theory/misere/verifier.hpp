#pragma once

// Holds a candidate against the rules, on all of the endlessly many positions: no move may join two
// losing ones, and every other but the empty one must have a move to a losing one.

#include <boost/dynamic_bitset.hpp>

#include "outplay/theory/misere/monoid.hpp"

namespace outplay::misere {

class Verifier {
 public:
  /// The monoid may gain and lose heaps, but not elements, while this lives.
  Verifier(const Monoid& monoid, const Takes& takes, Budget& budget);

  /// The elements that the next heap might have: those to which none of its moves lead, in effect.
  std::vector<Element> candidates();
  /// The least position with the last heap on which the candidate is wrong. It must be right on all
  /// without that heap.
  std::optional<Position> least_failure();

 private:
  /// Of elements, each standing for the rest of a sum.
  using Contexts = boost::dynamic_bitset<std::uint64_t>;
  /// A heap that is unlike every smaller one.
  struct Kind {
    std::uint32_t heap;
    Element element;
    Contexts winning;  ///< Where a move in it wins.
    Contexts idle;     ///< Where the sum is said to win, but no move in this heap does.
    /// By element, those that this heap takes to it.
    std::vector<std::uint32_t> starts;
    std::vector<std::uint16_t> sources;
  };
  struct Visit {
    std::uint64_t sketch;
    std::uint32_t kinds;
    std::uint32_t place;  ///< Of its contexts, in `visited_contexts_`.
  };

  /// These two are worked out when first wanted: `x` times each element, and where that loses.
  const std::uint16_t* products(Element x);
  const Contexts& losing(Element x);
  /// Nothing if it has no move.
  std::optional<Contexts> winning_contexts(std::uint32_t heap);
  /// False if a smaller heap of its element is idle wherever it is.
  bool add_kind(std::uint32_t heap);
  std::optional<Position> least_false_loss();
  bool is_covered(Element x, const std::vector<std::uint16_t>& idle, std::uint32_t kinds);
  bool finds_false_win(Element x, const std::vector<std::uint16_t>& idle, std::uint32_t kinds);

  const Monoid& monoid_;
  const Takes& takes_;
  Budget& budget_;
  std::size_t size_;
  Claim claim_;
  std::vector<std::vector<std::uint16_t>> products_;
  std::vector<Contexts> losing_;
  std::vector<Kind> kinds_;
  std::uint32_t settled_ = 1;  ///< `kinds_` has those below this heap.
  std::uint32_t listed_ = 0;   ///< The last heap whose moves were gone through, and what they gave.
  std::optional<Contexts> listed_winning_;

  Position path_;
  std::optional<Position> bound_;
  std::vector<std::vector<Visit>> visits_;  ///< By element.
  std::vector<std::uint64_t> visited_contexts_;
};

}  // namespace outplay::misere
