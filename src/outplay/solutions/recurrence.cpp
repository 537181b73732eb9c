#include "outplay/solutions/recurrence.hpp"

#include <algorithm>

#include "outplay/solutions/prelude.hpp"

namespace outplay::solutions {

using codegen::declared;
using codegen::if_else;
using codegen::inside;
using rules::numeral;

std::string Recurrence::name() const {
  return std::array{"wins", "result", "outlook", "grundy", "lead"}.at(
      static_cast<std::size_t>(worth));
}

Terms Recurrence::next_state(const rules::Rule& rule) const {
  Terms next;
  for (const rules::Computed& it : rule.targets) next.push_back(it.term);
  if (!model.program.has_player) return next;
  const TermPtr player = model.state.back();
  const TermPtr other = rules::combined(Fn::subtract, numeral(1), player);
  const TermPtr again = rule.again.term;
  next.push_back(again->fn != Fn::constant ? rules::chosen(player, again, other)
                 : again->value != 0       ? player
                                           : other);
  return next;
}

TermPtr Recurrence::parts_worth(const Terms& parts, const WorthAt& worth_at) const {
  Script& script = model.script;
  std::vector<std::size_t> lists;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i]->type != model.state[i]->type) lists.push_back(i);
  }
  if (lists.empty()) return worth_at(parts);
  Terms one = parts;
  std::vector<Step> steps;
  const Term& first = *parts[lists[0]];
  if (first.fn == Fn::list && first.parts.empty()) return numeral(0);
  if (lists.size() == 1 && first.fn == Fn::list && first.parts.size() == 1) {
    steps = first.steps;
    one[lists[0]] = first.parts[0];
    if (steps.empty()) return worth_at(one);
  } else if (lists.size() == 1) {
    one[lists[0]] = script.variable("part", model.state[lists[0]]->type);
    steps = {step_for(Step::each, one[lists[0]], parts[lists[0]])};
  } else {
    const TermPtr place = script.variable("part");
    TermPtr list;
    for (const std::size_t i : lists) {
      list = script.variable("", parts[i]->type);
      steps.push_back(local_step(list, parts[i]));
      one[i] = script.term("a[i]", {{"a", list}, {"i", place}});
    }
    const Step loop =
        step_for(Step::range, place, numeral(0), script.term("len(a) - 1", {{"a", list}}));
    return rules::made({.fn = Fn::let,
                        .parts = {rules::call_of("xor", {}, {list_with({worth_at(one)}, {loop})})},
                        .steps = steps});
  }
  return rules::call_of("xor", {},
                        {in_notation(rules::Notation::call, list_with({worth_at(one)}, steps))});
}

TermPtr Recurrence::position_worth(const Terms& position, const WorthAt& worth_at) const {
  return worth == Worth::nim_value ? parts_worth(position, worth_at) : worth_at(position);
}

TermPtr Recurrence::move_worth(const rules::Rule& rule, const WorthAt& worth_at) const {
  const Terms next = next_state(rule);
  if (worth == Worth::nim_value) {
    TermPtr total;
    const auto width = std::ssize(model.state);
    for (auto part = next.begin(); part != next.end(); part += width) {
      const TermPtr one = parts_worth({part, part + width}, worth_at);
      total = total ? rules::combined(Fn::bit_xor, total, one) : one;
    }
    return total;
  }
  const TermPtr rest = worth_at(next);
  const TermPtr again = rule.again.term;
  const bool may_stay = again->fn != Fn::constant;
  if (worth == Worth::wins) {
    if (may_stay) return rules::combined(Fn::equal, rules::negated(rest), rules::negated(again));
    return again->value != 0 ? rest : rules::negated(rest);
  }
  TermPtr net = rule.gain.term;
  if (!rule.give.term->is_number(0)) net = rules::combined(Fn::subtract, net, rule.give.term);
  if (!may_stay && again->value == 0) return rules::combined(Fn::subtract, net, rest);
  const TermPtr mine =
      may_stay ? rules::combined(Fn::multiply, rules::chosen(numeral(1), again, numeral(-1)), rest)
               : rest;
  return net->is_number(0) ? mine : rules::combined(Fn::add, net, mine);
}

TermPtr Recurrence::ending_worth(const rules::EndingRule& ending) const {
  if (ending.score) return ending.score;
  const Winner winner = model.is_misere ? opposite(ending.winner) : ending.winner;
  if (worth == Worth::wins) return rules::truth(winner == Winner::first);
  if (worth == Worth::nim_value || worth == Worth::score || winner == Winner::draw)
    return numeral(0);
  return numeral((winner == Winner::first ? 1 : -1) * (worth == Worth::timed ? horizon : 1));
}

TermPtr Recurrence::stuck_worth() const {
  return ending_worth({Winner::second, nullptr, model.program.stuck_score});
}

Block Recurrence::endings(const Finish& finish) const {
  Block all;
  for (const rules::EndingRule& ending : model.program.endings)
    all += if_else(ending.test, finish(ending_worth(ending)));
  if (has_move && !is_truth(has_move, true))
    all += if_else(rules::negated(has_move), finish(stuck_worth()));
  return all;
}

std::vector<rules::Rule> Recurrence::rules_in_any_order() const {
  std::vector<rules::Rule> all = model.program.rules;
  for (rules::Rule& rule : all) {
    for (Step& step : rule.steps) {
      if (step.kind == Step::each && step.value->calls("digits"))
        step.value = codegen::primitive_call("last digit first", rules::integers, {step.value});
    }
  }
  return all;
}

Block Recurrence::best_move(const WorthAt& worth_at, const Finish& finish, bool may_leave) const {
  Script& script = model.script;
  const std::vector<rules::Rule> rules = rules_in_any_order();
  const TermPtr best = script.variable(worth == Worth::wins ? "can_win" : "best");
  const auto tally = [&](std::string_view text, const rules::Rule& rule, const TermPtr& own) {
    return script.block(text, {{"best", own}, {"worth", move_worth(rule, worth_at)}},
                        {{"won", worth == Worth::result ? finish(numeral(1)) : Block()}});
  };
  Block all;
  if (worth == Worth::wins) {
    if (!may_leave) all = declared(best, rules::truth(false));
    for (const rules::Rule& rule : rules) {
      std::vector<Step> steps = rule.steps;
      if (!may_leave && &rule != rules.data())
        steps.insert(steps.begin(), {Step::guard, rules::negated(best)});
      steps.push_back({Step::guard, move_worth(rule, worth_at)});
      all += may_leave ? inside(steps, finish(rules::truth(true)))
                       : inside(steps, codegen::assigned(best, rules::truth(true)), best);
    }
    return all + finish(may_leave ? rules::truth(false) : best);
  }
  if (worth == Worth::nim_value) {
    const TermPtr reached = script.variable("reached", rules::integers);
    all = declared(reached, script.term("[]"));
    for (const rules::Rule& rule : rules)
      all += inside(rule.steps, tally("append(best, worth)", rule, reached));
    return all + finish(script.term("mex(a)", {{"a", reached}}));
  }
  const TermPtr none = worth == Worth::score ? codegen::primitive_call("lowest", {})
                                             : numeral(worth == Worth::timed ? -horizon - 1 : -1);
  // A first rule that always applies needs no start value.
  std::vector<Step> locals;
  proofs::Facts known = facts;
  if (has_move) known.assume(has_move);
  const bool starts =
      worth == Worth::score && has_move &&
      std::all_of(rules[0].steps.begin(), rules[0].steps.end(), [&](const Step& it) {
        if (it.kind == Step::local) locals.push_back(it);
        const bool is_sure =
            it.kind == Step::local || (it.kind == Step::guard && known.proves(it.value));
        known.enter(it);
        return is_sure;
      });
  all = declared(
      best,
      starts
          ? rules::made({.fn = Fn::let, .parts = {move_worth(rules[0], worth_at)}, .steps = locals})
          : none);
  for (const rules::Rule& rule : std::span(rules).subspan(starts ? 1 : 0)) {
    const bool stops = may_leave && worth == Worth::result;
    all += inside(rule.steps, tally(stops ? "best = max(best, worth)\nif best == 1:\n  {won}"
                                          : "best = max(best, worth)",
                                    rule, best));
  }
  const Script::Arguments names{{"best", best}, {"none", none}, {"stuck", stuck_worth()}};
  if (worth == Worth::timed)
    all += script.block(
        "# The end is one move further away.\nif best != 0:\n  best = best + (-1 if best > 0 else "
        "1)",
        names);
  if (worth == Worth::score && !has_move)
    all += script.block("if best == none:\n  best = stuck", names);
  return all + finish(best);
}

Block Recurrence::with_lets(Block block) const {
  const std::vector<rules::Function>& functions = model.program.functions;
  const auto is_of_state = [&](const TermPtr& it) {
    return std::any_of(model.state.begin(), model.state.end(),
                       [&](const TermPtr& own) { return codegen::is_same_variable(*own, *it); });
  };
  // A later one may use those before it.
  for (std::size_t i = functions.size(); i-- > 0;) {
    const rules::Function& let = functions[i];
    if (let.is_recursive ||
        !std::all_of(let.parameter_terms.begin(), let.parameter_terms.end(), is_of_state) ||
        !facts.is_safe(let.body))
      continue;
    TermPtr variable = model.script.variable(let.name, let.body->type);
    const std::function<TermPtr(const TermPtr&)> named = [&](const TermPtr& term) {
      if (term->fn == Fn::apply && term->value == static_cast<rules::Word>(i)) return variable;
      return term->parts.empty() ? term : rules::made(changed(*term, named));
    };
    block = codegen::changed(std::move(block), named);
    const auto first_use = std::find_if(block.begin(), block.end(), [&](const Statement& it) {
      return codegen::uses({it}, *variable);
    });
    if (first_use != block.end()) block.insert(first_use, declared(variable, let.body)[0]);
  }
  return block;
}

}  // namespace outplay::solutions
