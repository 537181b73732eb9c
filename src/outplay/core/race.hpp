// Two ways to an answer, of which nobody knows beforehand which is the faster.
#pragma once

#include <functional>

#include "outplay/core/budget.hpp"

namespace outplay {

/// Enough work for a small position, and too little for a person to notice.
constexpr Effort glance = effort_of(std::chrono::milliseconds(20));

/// The leader is never stopped, so it need not be able to resume. Each time that its work has
/// doubled, the rival takes a turn from within one of its polls.
class Race {
 public:
  /// It gets the leader's work since its last turn, and says whether it can now give the answer.
  using Rival = std::function<bool(Effort led)>;

  /// False if the rival got there first.
  static bool is_won_by(Budget& budget, const std::function<void()>& leader, const Rival& rival);

  Race(const Race&) = delete;
  Race& operator=(const Race&) = delete;
  ~Race() { budget_.race_ = outer_; }

 private:
  friend class Budget;

  struct Overtaken {
    const Race* race;
  };

  Race(Budget& budget, const Rival& rival);
  /// To this rival and those of the races around it, where one is due.
  void give_turns();
  bool take_turn(Effort led);

  Budget& budget_;
  const Rival& rival_;
  Race* outer_;
  Effort allowed_work_;  ///< An allowance within the leader's work does not bind the rival.
  Effort last_turn_;
  Effort led_ = 0;  ///< Up to the last turn.
};

}  // namespace outplay
