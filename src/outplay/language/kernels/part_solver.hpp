#pragma once

#include <memory>
#include <string>
#include <vector>

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {

/// Finds the results of a rule file's single states.
class PartSolver {
 public:
  PartSolver() = default;
  PartSolver(const PartSolver&) = delete;
  PartSolver& operator=(const PartSolver&) = delete;
  virtual ~PartSolver() = default;

  /// No machine of the instance may be listing moves during the first call.
  /// Throws `CycleFound` if play can repeat, unless the solver works back from the ends.
  virtual Result result(const Word* state) = 0;
  virtual std::uint64_t visited() const = 0;
  /// How it went about it, and what kept it from a faster way.
  virtual std::vector<std::string> account() const = 0;
};

enum class Search : std::uint8_t {
  values,      ///< Scores or nim values where the game has them, and else who wins.
  winner,      ///< Who wins, stopping at the first winning move.
  retrograde,  ///< Who wins and how soon, or the score, in a game that may have cycles.
};

/// After how many positions a search starts to spend on going faster. Tests bring these forward.
struct Patience {
  std::uint64_t native_code = 1024;
  std::uint64_t table = 2048;
};

/// `search` is not `retrograde`. An allowance may stop this one, which keeps what it has found.
std::unique_ptr<PartSolver> make_forward_solver(Instance& instance, Search search, bool misere,
                                                Patience patience = {});
std::unique_ptr<PartSolver> make_backward_solver(Instance& instance, bool misere);

}  // namespace outplay::rules
