#pragma once

// The questions that look at a position's moves, or follow the best ones.

#include "outplay/solutions/recurrence.hpp"

namespace outplay::solutions {

class MoveQuestions {
 public:
  /// `may_repeat`: a drawn line may come back to a position.
  MoveQuestions(const Recurrence& game, WorthAt worth_at, bool may_repeat);

  /// Statements that leave the answer in `result`, for a start. That may have lists of parts.
  /// `as_numbers` is for a line whose moves `has_numbered_moves`.
  Block answer(const rules::Question& question, const Terms& start, const TermPtr& result,
               bool as_numbers = false);

 private:
  struct Move {
    const rules::Rule& rule;
    TermPtr name;
    TermPtr numbers;  ///< Those in its name.
    TermPtr worth;    ///< For the mover; with nim values, of the whole position after it.
    Terms next;
  };
  using Visit = std::function<Block(const Move&)>;
  /// What is done for the first move that passes a test, which makes `is_done` hold.
  struct Search {
    std::function<TermPtr(const Move&)> test;
    TermPtr is_done;
  };

  bool is_in_parts(const Terms& position) const;
  TermPtr worth_of(const Terms& position) const;
  Block for_each_move(const Terms& position, const Visit& visit, const Search& search = {});
  /// 1, 0 or -1.
  TermPtr result_of(const Move& move) const;
  TermPtr keeps(const Move& move, const TermPtr& worth, bool minds_length) const;
  /// Follows the best moves. `position` gets the variables that hold where that ends.
  Block follow(Terms& position, const Visit& visit);
  Block totals(Terms position, const TermPtr& result, bool of_first);

  const Recurrence& game_;
  Model& model_;
  Script& script_;
  WorthAt worth_at_;
  bool may_repeat_;
  bool tells_namesakes_ = true;
};

}  // namespace outplay::solutions
