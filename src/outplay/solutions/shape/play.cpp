#include "outplay/solutions/shape/play.hpp"

#include <algorithm>
#include <set>

namespace outplay::solutions::shaping {
namespace {

/// A term that only stands for computing these parts after these steps.
TermPtr computing(std::vector<Step> steps, Terms parts) {
  std::erase(parts, nullptr);
  return rules::made({.fn = Fn::any, .parts = std::move(parts), .steps = std::move(steps)});
}

bool is_it(const TermPtr& term, const rules::Variable& variable) {
  return term && term->is_variable(variable.slot.reg);
}

}  // namespace

const rules::Variable& declaration_of(const rules::Program& program, std::size_t column) {
  return *std::find_if(program.variables.begin(), program.variables.end(),
                       [&](const auto& it) { return it.slot.reg == program.state[column].reg; });
}

bool is_asked_about(const rules::Program& program, const rules::Variable& variable) {
  const auto changes_it = [&](const rules::Question& question) {
    return std::any_of(question.inputs.begin(), question.inputs.end(),
                       [&](const TermPtr& it) { return is_it(it, variable); });
  };
  return std::any_of(program.questions.begin(), program.questions.end(), changes_it);
}

bool is_replaced(const rules::Program& program, const rules::Variable& variable) {
  return is_asked_about(program, variable) ||
         (program.output && is_it(program.output->each, variable));
}

TermPtr first_value(const rules::Program& program, const rules::Variable& variable) {
  if (!variable.first || is_replaced(program, variable)) return nullptr;
  for (const auto& item :
       program.input ? program.input->items() : std::vector<rules::Layout::Item>()) {
    if (item.name == variable.name) return nullptr;
  }
  return variable.first->term;
}

TermPtr size_of(const TermPtr& term) {
  if (term->type == a_set) return rules::call_of("set.len", {}, {term});
  return rules::made({.fn = Fn::length, .parts = {term}});
}

TermPtr plus(const TermPtr& term, Word n) {
  if (!term) return rules::numeral(n);
  if (n == 0) return term;
  const auto is_small = [](const Term& it) {
    return it.fn == Fn::constant && it.value > INT32_MIN && it.value < INT32_MAX;
  };
  if (is_small(*term)) return rules::numeral(term->value + n);
  if ((term->fn == Fn::add || term->fn == Fn::subtract) && is_small((*term)[1]))
    return plus(term->parts[0], n + ((*term)[1].value * (term->fn == Fn::add ? 1 : -1)));
  return combined(n > 0 ? Fn::add : Fn::subtract, term, rules::numeral(n > 0 ? n : -n));
}

TermPtr where(const Terms& variables, const Terms& values, const TermPtr& term) {
  Term whole{.fn = Fn::let, .type = term->type, .parts = {term}};
  for (std::size_t i = 0; i < values.size(); ++i)
    whole.steps.push_back(local_step(variables[i], values[i]));
  return rules::made(std::move(whole));
}

Loop::Loop(const rules::Program& program, const TermPtr& collection) {
  const bool is_set = collection->type == a_set;
  const Type type = is_set ? Type{} : collection->type.element();
  std::vector<Field> taken;
  taken.reserve(program.variables.size() + 1);
  for (const rules::Variable& it : program.variables) taken.push_back({it.name});
  if (collection->fn == Fn::variable) taken.push_back({collection->text});
  item = rules::variable(unused_name(type.levels() > 0 ? "row" : "x", taken), type);
  step = {.kind = Step::each,
          .value = is_set ? rules::call_of("set.list", rules::integers, {collection}) : collection,
          .name = item->text};
}

TermPtr Loop::for_all(const TermPtr& test) const {
  return negated(rules::made({.fn = Fn::any, .parts = {negated(test)}, .steps = {step}}));
}

void for_each_reached(const rules::Program& program, const TermPtr& term,
                      const std::function<void(const Term&)>& visit) {
  std::set<Word> applied;
  for (Terms waiting{term}; !waiting.empty();) {
    const TermPtr next = waiting.back();
    waiting.pop_back();
    for_each_term(*next, [&](const Term& it) {
      visit(it);
      if (it.fn == Fn::apply && it.value >= 0 && it.value < std::ssize(program.functions) &&
          applied.insert(it.value).second)
        waiting.push_back(program.functions[static_cast<std::size_t>(it.value)].body);
    });
  }
}

bool mentions(const rules::Program& program, const TermPtr& term, const TermPtr& variable) {
  bool found = false;
  for_each_reached(program, term, [&](const Term& it) {
    found = found ||
            (it.fn == Fn::variable && it.value == variable->value && it.text == variable->text);
  });
  return found;
}

Play::Play(const rules::Program& rules, const std::vector<Start>& first, Budget& meter)
    : program(rules), starts(first), budget(meter), state(state_of(rules)) {
  for (const TermPtr& it : state) next.push_back(rules::variable("next " + it->text, it->type));
  std::vector<Step> going_on;
  for (const rules::EndingRule& ending : program.endings) {
    computed.push_back(computing(going_on, {ending.test}));
    deciding.push_back(ending.test);
    going_on.push_back({Step::guard, ending.test});
    computed.push_back(computing(going_on, {ending.score}));
    going_on.back().value = negated(ending.test);
  }
  for (const rules::Rule& rule : program.rules) add_rule(rule, going_on);
  for (const rules::Computed& part : program.key) {
    if (program.states_key) computed.push_back(part.term);
  }
  if (program.stuck_score) {
    for (const rules::Rule& rule : program.rules)
      going_on.push_back({Step::guard, negated(computing(rule.steps, {rules::truth(true)}))});
    computed.push_back(computing(going_on, {program.stuck_score}));
  }
}

void Play::add_rule(const rules::Rule& rule, std::vector<Step> steps) {
  steps.insert(steps.end(), rule.steps.begin(), rule.steps.end());
  Terms parts{rule.gain.term, rule.give.term, rule.again.term};
  const TermPtr index = rules::variable("which part");
  for (std::size_t first = 0; first < rule.targets.size(); first += starts.size()) {
    Transition it{steps};
    TermPtr spread;
    for (std::size_t column = 0; column < starts.size(); ++column) {
      TermPtr target = it.targets.emplace_back(rule.targets[first + column].term);
      parts.push_back(target);
      if (target->type != state[column]->type) {
        if (spread) parts.push_back(rules::call_of("parts.match", {}, {spread, target}));
        if (!spread)
          it.steps.push_back(
              {Step::range, rules::numeral(0), 0, plus(size_of(target), -1), index->text});
        spread = target;
        target = rules::made({Fn::index, state[column]->type, 0, {target, index}});
      }
      it.steps.push_back(local_step(next[column], target));
    }
    deciding.push_back(
        computing({it.steps.begin() + std::ssize(program.endings), it.steps.end()}, {}));
    if (program.has_player) {
      const TermPtr other = minus(rules::numeral(1), state.back());
      it.steps.push_back(local_step(next.back(), chosen(state.back(), rule.again.term, other)));
    }
    transitions.push_back(std::move(it));
  }
  computed.push_back(computing(std::move(steps), std::move(parts)));
}

bool Play::uses_state(const TermPtr& term) const {
  return std::any_of(state.begin(), state.end(),
                     [&](const TermPtr& it) { return mentions(program, term, it); });
}

std::vector<Facts> Play::moves_from(const Facts& before) const {
  std::vector<Facts> moves;
  for (const Transition& it : transitions) {
    moves.push_back(before);
    for (const Step& step : it.steps) moves.back().enter(step);
  }
  return moves;
}

Facts assuming(Facts facts, const Terms& tests) {
  for (const TermPtr& test : tests) facts.assume(test);
  return facts;
}

}  // namespace outplay::solutions::shaping
