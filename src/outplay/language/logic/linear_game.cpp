#include "outplay/language/logic/linear_game.hpp"

#include "outplay/core/wording.hpp"

namespace outplay::proofs {
namespace {

/// Expressions that may fall with every move, the likeliest first.
std::vector<std::string> rank_candidates(const std::vector<std::string>& state,
                                         const std::vector<std::string>& givens) {
  std::vector<std::string> all{fmt::format("{}", fmt::join(state, " + "))};
  all.insert(all.end(), state.begin(), state.end());
  std::vector<std::string> gaps;
  for (std::size_t i = 0; i < state.size(); ++i) {
    all.push_back("-" + state[i]);
    for (const std::string& given : givens) all.push_back(given + " - " + state[i]);
    for (std::size_t j = 0; j < i; ++j)
      gaps.push_back(fmt::format("abs({} - {})", state[j], state[i]));
  }
  if (state.size() > 1) {
    all.push_back(fmt::format("max({})", fmt::join(state, ", ")));
    all.push_back(fmt::format("{}", fmt::join(gaps, " + ")));
  }
  const std::vector<int> factors =
      state.size() <= 3 ? std::vector{0, 1, 2, 3, -1, 10} : std::vector{0, 1, -1};
  std::vector<std::string> sums{""};
  for (std::size_t i = 0; i < state.size() && state.size() <= 5; ++i) {
    for (std::size_t k = 0, before = sums.size(); k < before * (factors.size() - 1); ++k) {
      const std::string& rest = sums[k % before];
      sums.push_back(fmt::format("{}{}{} * {}", rest, rest.empty() ? "" : " + ",
                                 factors[1 + (k / before)], state[i]));
    }
  }
  all.insert(all.end(), sums.begin() + 1, sums.end());
  return all;
}

}  // namespace

bool is_sum_of_elements(const rules::Program& program) {
  using rules::Fn;
  if (!program.is_impartial || program.has_parts || !program.endings.empty() ||
      !program.functions.empty() || program.state.size() != 1 ||
      program.state[0].type != Type{Type::integer, 1})
    return false;
  const rules::Register list = program.state[0].reg;
  return std::all_of(program.rules.begin(), program.rules.end(), [&](const rules::Rule& rule) {
    if (rule.steps.empty() || rule.steps[0].kind != rules::Step::range) return false;
    const rules::Step& loop = rule.steps[0];
    const rules::Term& last = *loop.last;
    const rules::Term& target = *rule.targets[0].term;
    const auto is_number = [](const rules::Term& term, rules::Word n) {
      return term.fn == Fn::constant && term.value == n;
    };
    if (!is_number(*loop.value, 0) || last.fn != Fn::subtract || !is_number(last[1], 1) ||
        last[0].fn != Fn::length || !last[0][0].is_variable(list) || !target.calls("list.put") ||
        !target[0].is_variable(list) || !target[1].is_variable(loop.variable))
      return false;
    // Elsewhere, the list and the index may only stand together.
    int loose = 0;
    const auto count = [&](const rules::Term& term) {
      if (term.is_variable(list) || term.is_variable(loop.variable)) ++loose;
      if (term.fn == Fn::index && term[0].is_variable(list) && term[1].is_variable(loop.variable))
        loose -= 2;
    };
    for_each_term(std::vector(rule.steps.begin() + 1, rule.steps.end()), count);
    for_each_term(target[2], count);
    return loose == 0;
  });
}

std::optional<Parts> parts_of(const rules::Program& program) {
  if (!is_sum_of_elements(program)) return std::nullopt;
  const auto list =
      std::find_if(program.variables.begin(), program.variables.end(),
                   [](const rules::Variable& it) { return it.kind == rules::Declaration::state; });
  return Parts{list->name, std::nullopt, unused_name("x", rules::fields_of(program))};
}

LinearGame::LinearGame(Proof outline, Budget& budget)
    : proof(std::move(outline)),
      work{budget},
      logic(*proof.program, work, work.truth(true)),
      fields(rules::fields_of(*proof.program)),
      gain(work.fresh()),
      start(work.truth(true)),
      ended(work.truth(false)),
      ended_in_win(ended),
      can_move(ended),
      domain(start),
      step(ended) {
  const rules::Program& program = *proof.program;
  declare();
  for (const rules::EndingRule& ending : program.endings) {
    if (ending.winner == Winner::draw) throw Unprovable{"the game has draws"};
    const Automaton holds = logic.test(*ending.test);
    if (ending.winner == Winner::first) ended_in_win = ended_in_win | (holds - ended);
    ended = ended | holds;
  }
  for (const rules::Rule& rule : program.rules) add_branches(rule);
  for (const Branch& branch : branches) {
    can_move = can_move | branch.way.holds.for_some(branch.way.choices);
    const auto entry = moves.try_emplace(branch.shape, work.truth(false)).first;
    entry->second = entry->second | effect(branch).for_some(branch.way.choices);
  }
  can_move = can_move - ended;
  for (const auto& [shape, relation] : moves) {
    for (std::size_t part = 0; part < shape.first; ++part) {
      std::vector<Track> others{gain};
      std::map<Track, Track> first;
      for (const Track track : state) {
        first[next(track, part)] = next(track, 0);
        for (std::size_t other = 0; other < shape.first; ++other) {
          if (other != part) others.push_back(next(track, other));
        }
      }
      step = step | relation.for_some(others).renamed(first);
    }
  }
  step = step & can_move;
}

void LinearGame::declare() {
  const rules::Program& program = *proof.program;
  if (is_sum_of_elements(program)) logic.element_list = program.state[0].reg;
  for (const rules::Variable& it : program.variables) {
    const bool is_state = it.kind == rules::Declaration::state;
    if (it.first && !is_state) logic.define(it.slot.reg, *it.first->term);
    if (it.kind == rules::Declaration::let) continue;
    const std::optional<Datum>& fixed = proof.fixed[tracks.size()];
    if (is_state && logic.element_list) fields[tracks.size()] = {unused_name("x", fields)};
    const bool is_number = fields[tracks.size()].type == Type{};
    if (is_state && !is_number) throw Unprovable{"the state holds " + it.slot.type.name()};
    if (fixed && !is_state) logic.bind(it.slot, *fixed);
    if (!is_state && (fixed || it.first || !is_number)) {
      tracks.emplace_back();
      continue;
    }
    const Track track = *tracks.emplace_back(work.fresh());
    if (is_state) state.push_back(track);
    // A first value that is several parts, or is not linear, may be any number from 0 on.
    try {
      if (fixed && !fixed->is_several && !logic.element_list) {
        start = start & logic.equal(Linear::of(track), Linear(fixed->numbers.at(0)));
      } else if (!fixed && it.first && it.first->term->type == Type{}) {
        start = start & logic.equal(Linear::of(track), logic.value(*it.first->term));
      } else if (fixed || it.first) {
        throw Unprovable{};
      }
    } catch (const Unprovable&) {
      logic.drop_guards();
      has_exact_start = false;
      proof.bounds.push_back(it.name + " >= 0");
    }
    logic.bind(it.slot.reg, Linear::of(track));
  }
  if (!program.has_player) return;
  state.push_back(*tracks.emplace_back(work.fresh()));
  logic.bind(program.state.back().reg, Linear::of(state.back()));
  const std::optional<Datum>& player = proof.fixed.back();
  start = start & logic.equal(Linear::of(state.back()), Linear(player ? player->numbers[0] : 0));
}

void LinearGame::add_branches(const rules::Rule& rule) {
  const rules::Program& program = *proof.program;
  const std::size_t width = state.size() - (program.has_player ? 1 : 0);
  logic.for_each_way(rule.steps, [&](const Translator::Way& way) {
    const Automaton again = logic.test(*rule.again.term);
    for (const bool moves_again : {false, true}) {
      Branch branch{static_cast<std::size_t>(&rule - program.rules.data()),
                    {rule.targets.size() / width, moves_again},
                    {moves_again ? way.holds & again : way.holds - again, way.choices}};
      if (branch.way.holds.is_empty()) continue;
      for (const rules::Rule::Local& local : rule.locals) {
        if (local.value.type != Type{}) throw Unprovable{"a move has a list or a text"};
        branch.locals.push_back(logic.value({.fn = rules::Fn::variable, .value = local.value.reg}));
      }
      for (const rules::Computed& target : rule.targets) {
        if (target.term->type != (logic.element_list ? program.state[0].type : Type{}))
          throw Unprovable{"a move leaves any number of parts"};
        branch.parts.push_back(logic.value(*target.term));
      }
      const Linear player = Linear::of(state.back());
      if (program.has_player) branch.parts.emplace_back(moves_again ? player : Linear(1) - player);
      branch.gain = logic.value(*rule.gain.term);
      branch.give = logic.value(*rule.give.term);
      branches.push_back(std::move(branch));
    }
  });
}

Automaton LinearGame::effect(const Branch& branch) {
  Automaton tied = branch.way.holds;
  for (std::size_t i = 0; i < branch.parts.size(); ++i)
    tied = tied & logic.equal(Linear::of(next(state[i % state.size()], i / state.size())),
                              branch.parts[i]);
  if (!proof.program->has_scores) return tied;
  return tied & logic.equal(Linear::of(gain), branch.gain - branch.give);
}

Track LinearGame::next(Track track, std::size_t part) {
  const auto [entry, is_new] = next_.try_emplace({track, part});
  return is_new ? entry->second = work.fresh() : entry->second;
}

Automaton LinearGame::in_part(const Automaton& positions, std::size_t part) {
  std::map<Track, Track> names;
  for (const Track track : state) names[track] = next(track, part);
  for (const Workspace::Remainder& it : work.remainders) names[it.track] = next(it.track, part);
  return positions.renamed(names);
}

template <class Read>
auto LinearGame::read(const Parsed& formula, const Automaton& where,
                      std::optional<std::size_t> part, Read reader) {
  const auto compiled =
      rules::compile_expression(formula.source, formula.expression, formula.names_for(fields));
  Translator own(*compiled, work, where);
  own.takes_remainders = true;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const rules::Operand slot = compiled->variables[i].slot;
    if (tracks[i]) {
      const bool moves_on = part && std::count(state.begin(), state.end(), *tracks[i]) > 0;
      own.bind(slot.reg, Linear::of(moves_on ? next(*tracks[i], *part) : *tracks[i]));
    } else if (proof.fixed[i]) {
      own.bind(slot, *proof.fixed[i]);
    }
  }
  const rules::Term& term = *compiled->assumptions[0].term;
  if (term.type != Type{}) throw Unprovable{"the formula is not a number"};
  return reader(own, term);
}

Value LinearGame::value_of(const Parsed& formula, const Automaton& where,
                           std::optional<std::size_t> part) {
  return read(formula, where, part,
              [](Translator& own, const rules::Term& term) { return own.value(term); });
}

Automaton LinearGame::test_of(const Parsed& formula, const Automaton& where) {
  return read(formula, where, {},
              [](Translator& own, const rules::Term& term) { return own.test(term); });
}

// Of the tests that hold at the start, it drops those that a move can break, until none can.
void LinearGame::find_domain() {
  struct Test {
    std::string text;
    rules::TermPtr term;
    Automaton holds;
  };
  std::vector<Test> tests;
  tests.reserve(proof.bounds.size());
  for (const std::string& bound : proof.bounds)
    tests.push_back({bound, nullptr, test_of(parsed({.text = bound}), domain)});
  std::vector<rules::TermPtr> assumed;
  for (const rules::Computed& it : proof.program->assumptions) add_conjuncts(it.term, assumed);
  has_all_assumptions = !logic.element_list || assumed.empty();
  for (const rules::TermPtr& term : logic.element_list ? std::vector<rules::TermPtr>() : assumed) {
    // Without an assumption, the proof is about more positions than it need be.
    try {
      tests.push_back({"", term, logic.test(*term)});
      proof.assumed.push_back(term);
    } catch (const Unprovable&) {
      logic.drop_guards();
      has_all_assumptions = false;
    }
  }
  for (const Test& test : tests) start = start & test.holds;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    for (const char* bound : {" >= 0", " >= 1", " >= -1", " <= 1"}) {
      const std::string text = fields[i].name + bound;
      if (!tracks[i] || std::count(proof.bounds.begin(), proof.bounds.end(), text) > 0) continue;
      if (const Automaton holds = test_of(parsed({.text = text}), domain);
          (start - holds).is_empty())
        tests.push_back({text, nullptr, holds});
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
  for (const Test& test : tests) {
    if (test.term) proof.kept_assumed.push_back(test.term);
    if (!test.term) proof.kept_bounds.push_back(test.text);
  }
}

void LinearGame::prove_that_play_ends() {
  std::vector<std::string> moving;
  std::vector<std::string> givens;
  for (std::size_t i = 0; i < fields.size() - (proof.program->has_player ? 1 : 0); ++i) {
    if (!tracks[i]) continue;
    (std::count(state.begin(), state.end(), *tracks[i]) > 0 ? moving : givens)
        .push_back(fields[i].name);
  }
  std::vector<std::string> candidates = rank_candidates(moving, givens);
  if (proof.program->has_player) candidates.insert(candidates.end(), {"player", "-player"});
  Automaton left = step & domain & in_part(can_move, 0);
  for (std::size_t before = SIZE_MAX;
       std::exchange(before, proof.ranks.size()) != proof.ranks.size();) {
    for (const std::string& text : candidates) {
      if (left.is_empty()) return;
      const Parsed rank = parsed({.text = text});
      const Value now = value_of(rank, domain);
      const Value then = value_of(rank, domain, 0);
      if (!(left - logic.at_most(then, now)).is_empty()) continue;
      const Automaton falls = left - logic.at_most(now, then);
      if (falls.is_empty()) continue;
      const std::int64_t floor =
          (falls - logic.at_most({}, now)).is_empty() ? 0 : -(std::int64_t{1} << 61);
      const Automaton settled = falls & logic.at_most(Linear(floor), now);
      if (settled.is_empty()) continue;
      left = left - settled;
      proof.ranks.push_back({text, floor});
    }
  }
  if (!left.is_empty()) throw Unprovable{"no reason was found why play must end"};
}

}  // namespace outplay::proofs
