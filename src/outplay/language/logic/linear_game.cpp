#include "outplay/language/logic/linear_game.hpp"

#include "outplay/language/front/term_builders.hpp"

namespace outplay::proofs {

bool is_sum_of_elements(const rules::Program& program) {
  using rules::Fn;
  if (!program.is_impartial || program.has_parts || !program.endings.empty() ||
      program.functions_of_rules > 0 || program.state.size() != 1 ||
      program.state[0].type != Type{Type::integer, 1})
    return false;
  const rules::Register list = program.state[0].reg;
  return std::all_of(program.rules.begin(), program.rules.end(), [&](const rules::Rule& rule) {
    if (rule.steps.empty() || !runs_over_indices(rule.steps[0], list)) return false;
    const rules::Step& loop = rule.steps[0];
    const rules::Term& target = *rule.targets[0].term;
    if (!target.calls("list.put") || !target[0].is_variable(list) ||
        !target[1].is_variable(loop.variable))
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
  return Parts{rules::variable(list->name, rules::integers),
               unused_name("x", rules::fields_of(program))};
}

LinearGame::LinearGame(Proof outline, Budget& budget)
    : proof(std::move(outline)),
      work{budget, proof.has_fibonacci_digits ? Digits::fibonacci : Digits::binary},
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
  if (program.wants_high) throw Unprovable{"the game ends with a value"};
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
      has_exact_start = false;
      proof.bounds.push_back(
          compared(rules::variable(it.name), rules::Relation::at_least, rules::numeral(0)));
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
auto LinearGame::read(const rules::TermPtr& formula, const Automaton& where,
                      std::optional<std::size_t> part, Read reader) {
  const auto compiled = rules::compile_formula(formula, fields);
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

Value LinearGame::value_of(const rules::TermPtr& formula, const Automaton& where,
                           std::optional<std::size_t> part) {
  return read(formula, where, part,
              [](Translator& own, const rules::Term& term) { return own.value(term); });
}

Automaton LinearGame::test_of(const rules::TermPtr& formula, const Automaton& where) {
  return read(formula, where, {},
              [](Translator& own, const rules::Term& term) { return own.test(term); });
}

}  // namespace outplay::proofs
