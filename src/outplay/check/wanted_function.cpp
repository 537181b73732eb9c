// Which function a game asks of a solution.

#include "outplay/check/check.hpp"
#include "outplay/engine/cases/cases.hpp"
#include "outplay/games/catalogue.hpp"
#include "outplay/language/front/program.hpp"

namespace outplay::checks {

WantedFunction wanted_function(const AnyGame& game, const CheckOptions& what) {
  const std::shared_ptr<const rules::Program> program = game.program();
  std::vector<std::string> names;
  if (!program) names = leetcode_functions(game.info().name);
  if (program && !program->solution_name.empty()) names = {program->solution_name};
  std::map<std::string, std::string> telling_names{{"first_wins", "winner"}};
  if (game.info().has_scores) telling_names.emplace("best_score", "score");
  return {.names = names,
          .parameters = Cases(game, what).variables().size(),
          .has_output = program && program->output,
          .has_picks = game.rules().hooks.pick,
          .telling_names = telling_names};
}

}  // namespace outplay::checks
