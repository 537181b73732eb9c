#include "outplay/language/logic/endless.hpp"

#include "outplay/language/logic/linear_game.hpp"

namespace outplay::proofs {
namespace {

// It looks for a set of states, none above this one, in which each has a move that stays in the set
// and lowers the integer. Such a set is reached by taking out the states that have no such move.
bool has_endless_set(rules::Instance& instance, std::span<const rules::Word> state,
                     std::size_t column) {
  constexpr int most_rounds = 8;
  NamedValues givens = instance.givens;
  givens.resize(rules::fields_of(*instance.program).size());
  try {
    LinearGame game({instance.program, givens}, instance.budget);
    if (game.logic.element_list) return false;
    Assignment here;
    for (std::size_t i = 0; i < state.size(); ++i) here[game.state[i]] = state[i];
    const Linear now = Linear::of(game.state[column]);
    const Linear then = Linear::of(game.next(game.state[column], 0));
    const Automaton falling = game.step & game.logic.at_most(then + 1, now);
    std::vector<Track> after;
    after.reserve(game.state.size());
    for (const Track track : game.state) after.push_back(game.next(track, 0));
    Automaton endless = game.logic.at_most(now, Linear(state[column]));
    for (int round = 0; round < most_rounds && endless.contains(here); ++round) {
      const Automaton stays = (falling & game.in_part(endless, 0)).for_some(after);
      if ((endless - stays).is_empty()) return true;
      endless = endless & stays;
    }
    return false;
  } catch (const Unprovable&) {
    return false;
  }
}

}  // namespace

bool falls_for_ever(rules::Instance& instance, std::span<const rules::Word> state,
                    std::size_t column) {
  // It only saves a search from running in vain, so it gets some hundredths of a second.
  constexpr Effort work = effort_of(std::chrono::milliseconds(50));
  bool is_proved = false;
  Allowance::suffices(instance.budget, work,
                      [&] { is_proved = has_endless_set(instance, state, column); });
  return is_proved;
}

}  // namespace outplay::proofs
