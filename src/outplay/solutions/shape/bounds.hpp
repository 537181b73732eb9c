#pragma once

// The bounds that hold in all play. Each guess is loosened until no move breaks it, or is dropped.

#include "outplay/solutions/shape/play.hpp"

namespace outplay::solutions::shaping {

/// `quantity <= anchor + slack`, or `quantity >= anchor - slack`.
struct Bound {
  enum Subject : std::uint8_t {
    number,  ///< The variable itself.
    length,
    items,  ///< Each of its numbers or members.
    pair,   ///< It and the variable `other`.
  };

  std::size_t column;
  Subject subject;
  TermPtr quantity;
  bool is_upper;
  TermPtr anchor;  ///< Null for 0.
  Word slack = 0;
  std::optional<Loop> loop;
  std::optional<std::size_t> other;  ///< The variable that is the anchor, if one is.
  /// It is a last resort, whose anchor is the larger or the smaller of a start and something else.
  bool is_loose = false;
  /// No other bound on that side of its subject is better.
  bool is_best = false;

  TermPtr limit() const { return plus(anchor, is_upper ? slack : -slack); }
  TermPtr test() const;
};

/// Together they hold at each start, and after any move from where they hold. The best come first,
/// and none of the others follows from the rest.
std::vector<Bound> bounds_of(const Play& play, const Facts& inputs);

Terms tests_of(const std::vector<Bound>& bounds);
/// Null if there is none.
const Bound* best_bound(const std::vector<Bound>& bounds, std::size_t column,
                        Bound::Subject subject, bool is_upper);

}  // namespace outplay::solutions::shaping
