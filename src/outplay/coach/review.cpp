#include "outplay/coach/coach.hpp"
#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::coach {

Review review(AnyGame& game, const Input& position, const std::vector<std::string>& moves,
              const Options& options) {
  Options whole = options;
  whole.limits = sharing_one_timeout(options.limits);
  const std::unique_ptr<Match> match = game.start(position, whole, moves);
  const Answer opening = match->answer({.extras = options.extras});
  Review found{.game = game.info().name,
               .position = opening.position,
               .preview = opening.preview,
               .start = opening,
               .notes = opening.notes};
  for (const std::string& text : moves) {
    try {
      found.turns.push_back(match->play(text));
    } catch (const Error& error) {
      throw Error(error.kind(), fmt::format("Move {} ('{}'): {}", found.turns.size(),
                                            printable(text), error.unspelled()));
    }
    if (!found.turns.back().best && !found.first_mistake)
      found.first_mistake = found.turns.size() - 1;
  }
  found.over = match->is_over();
  const Result rest = match->result();
  found.end.winner = match->player() == 0 ? rest.winner : opposite(rest.winner);
  if (rest.score) {
    const auto totals = found.turns.empty() ? std::array<Integer, 2>{} : found.turns.back().totals;
    found.end = Result::of_score(totals[0] - totals[1] +
                                 (match->player() == 0 ? *rest.score : -*rest.score));
    found.end.end_value = match->end_value();
  }
  return found;
}

}  // namespace outplay::coach
