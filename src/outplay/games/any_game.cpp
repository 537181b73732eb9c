#include "outplay/games/any_game.hpp"

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/heaps/survey.hpp"

namespace outplay {

std::shared_ptr<NimSequence> AnyGame::required_sequence() const {
  auto values = sequence();
  if (!values) {
    fail_input(fmt::format("{} has no table of single heaps. Name a heap game, such as kayles.",
                           info().name));
  }
  return values;
}

Table AnyGame::table(std::uint64_t to, Budget& budget) {
  return tabulate(required_sequence(), to, budget);
}

LosingHeaps AnyGame::losing_heaps(std::uint64_t to, Budget& budget) {
  return list_losing_heaps(required_sequence(), to, budget);
}

void AnyGame::fix(const Input& /*givens*/) {
  fail_input(fmt::format("{} has no inputs to fix. Give the last heap with --to, and nothing more.",
                         info().name));
}

Grid AnyGame::grid(std::uint64_t /*to*/, Budget& /*budget*/) {
  fail_input(
      fmt::format("{} is not a rule file, so it has no grid. Ask for its table.", info().name));
}

PeriodAnswer AnyGame::period(Budget& budget) { return find_period(*required_sequence(), budget); }

}  // namespace outplay
