#include "outplay/core/race.hpp"

#include <algorithm>
#include <utility>

namespace outplay {

Race::Race(Budget& budget, const Rival& rival)
    : budget_(budget),
      rival_(rival),
      outer_(std::exchange(budget.race_, this)),
      allowed_work_(budget.allowed_work_),
      last_turn_(budget.spent()) {}

bool Race::is_won_by(Budget& budget, const std::function<void()>& leader, const Rival& rival) {
  Race race(budget, rival);
  try {
    leader();
    return true;
  } catch (const Overtaken& overtaken) {
    if (overtaken.race != &race) throw;
    return false;
  }
}

void Race::give_turns() {
  for (Race* race = this; race != nullptr; race = race->outer_) {
    const Effort led = budget_.spent() - race->last_turn_;
    if (led >= std::max(race->led_, glance) && race->take_turn(led)) throw Overtaken{race};
  }
}

bool Race::take_turn(Effort led) {
  /// Puts back what the leader had set.
  struct Interval {
    Budget& budget;
    Race* race;
    Effort allowed_work;
    Progress progress;

    ~Interval() {
      budget.race_ = race;
      budget.allowed_work_ = allowed_work;
      budget.progress_ = progress;
    }
  };
  const Interval interval{budget_, std::exchange(budget_.race_, outer_),
                          std::exchange(budget_.allowed_work_, allowed_work_), budget_.progress_};
  const bool is_ready = rival_(led);
  led_ += led;
  last_turn_ = budget_.spent();
  return is_ready;
}

}  // namespace outplay
