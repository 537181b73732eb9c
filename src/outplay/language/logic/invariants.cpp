// What holds in all play of a linear game: the bounds that it keeps, and what it lowers.

#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/logic/linear_game.hpp"

namespace outplay::proofs {
namespace {

using rules::Fn;
using rules::numeral;
using rules::Relation;
using rules::TermPtr;
using Terms = std::vector<TermPtr>;

TermPtr minus(const TermPtr& a, const TermPtr& b) { return combined(Fn::subtract, a, b); }

/// Every sum of small multiples of some of these.
Terms weighted_sums(const Terms& state) {
  if (state.size() > 5) return {};
  const std::vector<int> factors =
      state.size() <= 3 ? std::vector{1, 2, 3, -1, 10} : std::vector{1, -1};
  Terms sums;
  for (const TermPtr& number : state) {
    const Terms earlier = sums;
    for (const int factor : factors) {
      const TermPtr multiple = combined(Fn::multiply, numeral(factor), number);
      sums.push_back(multiple);
      for (const TermPtr& rest : earlier) sums.push_back(combined(Fn::add, rest, multiple));
    }
  }
  return sums;
}

/// Formulas that may fall with every move, the likeliest first.
Terms rank_candidates(const Terms& state, const Terms& givens) {
  Terms all{combined(Fn::add, state)};
  all.insert(all.end(), state.begin(), state.end());
  Terms gaps;
  for (std::size_t i = 0; i < state.size(); ++i) {
    all.push_back(minus(numeral(0), state[i]));
    for (const TermPtr& given : givens) all.push_back(minus(given, state[i]));
    for (std::size_t j = 0; j < i; ++j)
      gaps.push_back(rules::call_of("abs", {}, {minus(state[j], state[i])}));
  }
  if (state.size() > 1) all.insert(all.end(), {combined(Fn::most, state), combined(Fn::add, gaps)});
  const Terms sums = weighted_sums(state);
  all.insert(all.end(), sums.begin(), sums.end());
  return all;
}

Terms likely_bounds(const TermPtr& number) {
  return {compared(number, Relation::at_least, numeral(0)),
          compared(number, Relation::at_least, numeral(1)),
          compared(number, Relation::at_least, numeral(-1)),
          compared(number, Relation::at_most, numeral(1))};
}

}  // namespace

// Of the tests that hold at the start, it drops those that a move can break, until none can.
void LinearGame::find_domain() {
  struct Test {
    TermPtr term;
    Automaton holds;
    bool is_assumed = false;
  };
  std::vector<Test> tests;
  tests.reserve(proof.bounds.size());
  for (const TermPtr& bound : proof.bounds) tests.push_back({bound, test_of(bound, domain)});
  Terms assumed;
  for (const rules::Computed& it : proof.program->assumptions) add_conjuncts(it.term, assumed);
  has_all_assumptions = !logic.element_list || assumed.empty();
  for (const TermPtr& term : logic.element_list ? Terms() : assumed) {
    // Without an assumption, the proof is about more positions than it need be.
    try {
      tests.push_back({.term = term, .holds = logic.test(*term), .is_assumed = true});
      proof.assumed.push_back(term);
    } catch (const Unprovable&) {
      has_all_assumptions = false;
    }
  }
  for (const Test& test : tests) start = start & test.holds;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    for (const TermPtr& bound : likely_bounds(rules::variable(fields[i].name))) {
      const auto is_it = [&](const TermPtr& given) { return are_same(given, bound); };
      if (!tracks[i] || std::any_of(proof.bounds.begin(), proof.bounds.end(), is_it)) continue;
      const Automaton holds = test_of(bound, domain);
      if ((start - holds).is_empty()) tests.push_back({bound, holds});
    }
  }
  const Automaton lasting = step & in_part(can_move, 0);
  for (std::size_t before = SIZE_MAX; std::exchange(before, tests.size()) != tests.size();) {
    domain = work.truth(true);
    for (const Test& test : tests) domain = domain & test.holds;
    const Automaton reached = lasting & domain;
    std::erase_if(tests,
                  [&](const Test& it) { return !(reached - in_part(it.holds, 0)).is_empty(); });
  }
  for (const Test& test : tests)
    (test.is_assumed ? proof.kept_assumed : proof.kept_bounds).push_back(test.term);
}

void LinearGame::prove_that_play_ends() {
  constexpr std::int64_t lowest_floor = -(std::int64_t{1} << 61);
  Terms moving;
  Terms givens;
  for (std::size_t i = 0; i < fields.size() - (proof.program->has_player ? 1 : 0); ++i) {
    if (!tracks[i]) continue;
    (std::count(state.begin(), state.end(), *tracks[i]) > 0 ? moving : givens)
        .push_back(rules::variable(fields[i].name));
  }
  Terms candidates = rank_candidates(moving, givens);
  if (const TermPtr player = rules::variable("player"); proof.program->has_player)
    candidates.insert(candidates.end(), {player, minus(numeral(0), player)});
  Automaton left = step & domain & in_part(can_move, 0);
  const auto try_rank = [&](const TermPtr& rank) {
    const Value now = value_of(rank, domain);
    const Value then = value_of(rank, domain, 0);
    if (!(left - logic.at_most(then, now)).is_empty()) return;
    const Automaton falls = left - logic.at_most(now, then);
    if (falls.is_empty()) return;
    const std::int64_t floor = (falls - logic.at_most({}, now)).is_empty() ? 0 : lowest_floor;
    const Automaton settled = falls & logic.at_most(Linear(floor), now);
    if (settled.is_empty()) return;
    left = left - settled;
    proof.ranks.push_back({rank, floor});
  };
  for (std::size_t before = SIZE_MAX;
       std::exchange(before, proof.ranks.size()) != proof.ranks.size();) {
    for (const TermPtr& rank : candidates) {
      if (left.is_empty()) return;
      // The plainest come first again.
      if (proof.ranks.size() > before) break;
      try {
        try_rank(rank);
      } catch (const Unprovable&) {  // NOLINT(bugprone-empty-catch): a plainer one may do
      }
    }
  }
  if (!left.is_empty()) throw Unprovable{"no reason was found why play must end"};
}

}  // namespace outplay::proofs
