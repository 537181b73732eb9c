#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/coaching.hpp"
#include "outplay/core/request.hpp"

namespace outplay {

/// A game in progress. One method serves all of it, so what a search has learnt is kept; the
/// timeout counts afresh for each call.
class Match {
 public:
  Match() = default;
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  virtual ~Match() = default;

  /// About the present position. The options' method and limits are those that the match began
  /// with.
  virtual Answer answer(const Options& options) = 0;
  virtual Result result() = 0;
  /// Of the whole game, with best play from here, if it ends with a value.
  virtual std::optional<Integer> end_value() = 0;
  virtual bool is_over() = 0;
  /// Who is to move: 0 for whoever moved first.
  virtual std::size_t player() const = 0;
  /// The position with its indices, as lines of text.
  virtual std::vector<std::string> drawing() const = 0;

  /// Throws an input error, with the reason, if the move is not legal.
  virtual Turn play(std::string_view text) = 0;
  /// Plays a best move; where all lose, one that leaves the most room for a mistake.
  virtual Turn play_best() = 0;
  /// Throws an input error if no move has been played.
  virtual void undo() = 0;
};

}  // namespace outplay
