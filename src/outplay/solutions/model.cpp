#include "outplay/solutions/model.hpp"

#include <algorithm>

#include "outplay/language/run/rule_inputs.hpp"

namespace outplay::solutions {

using codegen::is_same_variable;

TermPtr substituted(const TermPtr& term, const Terms& variables, const Terms& values) {
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (is_same_variable(*term, *variables[i])) return values[i];
  }
  if (term->parts.empty()) return term;
  return rules::made(
      changed(*term, [&](const TermPtr& part) { return substituted(part, variables, values); }));
}

TermPtr list_with(Terms items, std::vector<Step> steps) {
  const Type type = items[0]->type.list();
  return rules::made({Fn::list, type, 0, std::move(items), std::move(steps)});
}

Model::Model(const rules::Program& rules, Front its_front, const Options& options)
    : program(rules), front(its_front), is_misere(options.misere) {
  if (front != Front::judge) program.input.reset();
  if (front == Front::function) program.output.reset();
  if (!program.output) program.questions.clear();
  for (const rules::Variable& it : program.variables) users_names.insert(it.name);
  state = state_of(program);
  pass_state_to_functions();
  write_out_short_locals();
  write_out_asking_functions();
  find_inputs();
  if (program.is_partizan) give_sides_turns(options.player);
  if (program.input) {
    for (const rules::Layout::Item& item : program.input->items()) users_names.insert(item.name);
  }
  change_terms([&](const TermPtr& term) {
    rules::for_each_term(*term, [&](const Term& it) {
      if (it.fn == Fn::variable) users_names.insert(it.text);
    });
    return term;
  });
}

void Model::change_terms(const std::function<TermPtr(const TermPtr&)>& change) {
  const auto on = [&](TermPtr& term) {
    if (term) term = change(term);
  };
  for (rules::Variable& it : program.variables) {
    if (it.first) on(it.first->term);
  }
  for (rules::Function& it : program.functions) on(it.body);
  for (rules::Assumption& it : program.assumptions) on(it.term);
  for (rules::Computed& it : program.key) on(it.term);
  for (rules::EndingRule& it : program.endings) {
    for (TermPtr* term : {&it.test, &it.score, &it.value}) on(*term);
  }
  on(program.stuck_score);
  on(program.stuck_value);
  for (rules::Rule& rule : program.rules) {
    rule.steps = changed({.steps = rule.steps}, change).steps;
    for (rules::Computed& it : rule.targets) on(it.term);
    for (rules::Computed* it : {&rule.gain, &rule.give, &rule.again}) on(it->term);
  }
  if (!program.output) return;
  for (rules::Computed& it : program.output->items) on(it.term);
  on(program.output->values.term);
}

// Such as `let pick = j - 1`, which is there for a move's name.
void Model::write_out_short_locals() {
  for (rules::Rule& rule : program.rules) {
    const auto written_out = [&](const TermPtr& term) {
      return substituted(term, written_out_locals, their_values);
    };
    std::vector<Step> steps;
    for (const Step& written : rule.steps) {
      const Step step = rules::changed({.steps = {written}}, written_out).steps[0];
      const Term& value = *step.value;
      const bool is_shift = (value.fn == Fn::add || value.fn == Fn::subtract) &&
                            value[0].fn == Fn::variable && value[1].fn == Fn::constant;
      if (step.kind != Step::local || (value.fn != Fn::variable && !is_shift)) {
        steps.push_back(step);
        continue;
      }
      written_out_locals.push_back(
          rules::made({.fn = Fn::variable, .value = step.variable, .text = step.name}));
      their_values.push_back(step.value);
    }
    rule.steps = steps;
    for (rules::Computed& it : rule.targets) it.term = written_out(it.term);
    for (rules::Computed* it : {&rule.gain, &rule.give, &rule.again})
      it->term = written_out(it->term);
  }
}

void Model::pass_state_to_functions() {
  std::vector<Terms> passed(program.functions.size());
  for (std::size_t i = 0; i < passed.size(); ++i) {
    std::set<rules::Word> reached;
    const std::function<bool(const Term&, const Term&)> reaches = [&](const Term& body,
                                                                      const Term& variable) {
      return contains(body, [&](const Term& it) {
        return is_same_variable(it, variable) ||
               (it.fn == Fn::apply && reached.insert(it.value).second &&
                reaches(*program.functions[it.value].body, variable));
      });
    };
    for (const TermPtr& variable : state) {
      reached.clear();
      if (reaches(*program.functions[i].body, *variable)) passed[i].push_back(variable);
    }
  }
  const std::function<TermPtr(const TermPtr&)> passing = [&](const TermPtr& term) {
    Term copy = changed(*term, passing);
    if (copy.fn == Fn::apply)
      copy.parts.insert(copy.parts.end(), passed[copy.value].begin(), passed[copy.value].end());
    return rules::made(std::move(copy));
  };
  change_terms(passing);
  for (std::size_t i = 0; i < passed.size(); ++i) {
    for (const TermPtr& variable : passed[i]) {
      program.functions[i].parameter_terms.push_back(variable);
      program.functions[i].parameters.push_back(static_cast<rules::Register>(variable->value));
    }
  }
}

// Questions are answered where the output has them, after the game has been solved.
void Model::write_out_asking_functions() {
  std::set<rules::Word> asking;
  const auto asks_something = [&](const Term& it) {
    return it.calls("ask") || (it.fn == Fn::apply && asking.contains(it.value));
  };
  const std::function<TermPtr(const TermPtr&)> written_out = [&](const TermPtr& term) {
    if (!contains(*term, asks_something)) return term;
    const Term copy = changed(*term, written_out);
    if (copy.fn != Fn::apply || !asking.contains(copy.value)) return rules::made(copy);
    const rules::Function& function = program.functions[copy.value];
    if (function.is_recursive)
      fail_input(
          "No code is written for '{}', which asks about positions and calls itself. Use a "
          "comprehension.",
          printable(function.name));
    Term whole{Fn::let, copy.type};
    Terms fresh;
    for (const TermPtr& parameter : function.parameter_terms) {
      fresh.push_back(script.variable("", parameter->type));
      whole.steps.push_back(local_step(fresh.back(), copy.parts[whole.steps.size()]));
    }
    whole.parts = {substituted(written_out(function.body), function.parameter_terms, fresh)};
    return rules::made(std::move(whole));
  };
  for (std::size_t before = SIZE_MAX; before != asking.size();) {
    before = asking.size();
    for (std::size_t i = 0; i < program.functions.size(); ++i) {
      if (contains(*program.functions[i].body, asks_something))
        asking.insert(static_cast<rules::Word>(i));
    }
  }
  for (std::size_t i = 0; program.output && i < program.output->items.size(); ++i)
    program.output->items[i].term = written_out(program.output->items[i].term);
  if (program.output && program.output->each)
    program.output->values.term = written_out(program.output->values.term);
}

void Model::find_inputs() {
  const std::vector<rules::Layout::Item> items =
      program.input ? program.input->items() : std::vector<rules::Layout::Item>();
  for (rules::Variable& it : program.variables) {
    if (it.kind == rules::Declaration::let) continue;
    Input input{term_for(it)};
    input.is_state = it.kind == rules::Declaration::state;
    input.first = it.first ? outside(it.first->term) : nullptr;
    const auto is_it = [&](const TermPtr& other) {
      return other && is_same_variable(*other, *input.own);
    };
    const auto read = std::find_if(items.begin(), items.end(),
                                   [&](const auto& item) { return item.name == it.name; });
    const bool is_run_over = program.output && is_it(program.output->each);
    const bool is_asked_about =
        std::any_of(program.questions.begin(), program.questions.end(), [&](const auto& question) {
          return std::any_of(question.inputs.begin(), question.inputs.end(), is_it);
        });
    input.is_supplied = !it.first || read != items.end() || is_run_over || is_asked_about;
    const Type type = read != items.end() && !is_run_over ? read->variable->type
                      : input.first                       ? input.first->type
                                                          : it.slot.type;
    const bool has_name = input.is_supplied || type != it.slot.type;
    input.outside = !input.is_state ? input.own : script.variable(has_name ? it.name : "", type);
    if (input.is_supplied) it.first.reset();
    it.uses_state = it.uses_state && !input.is_supplied;
    inputs.push_back(input);
  }
  specs = inputs_of(program);
}

TermPtr Model::Input::value_in(const Terms& changed, const Terms& values) const {
  for (std::size_t i = 0; i < changed.size(); ++i) {
    if (is_same_variable(*changed[i], *own)) return values[i];
  }
  return outside;
}

const Model::Input* Model::input_of(const Term& variable) const {
  const auto found = std::find_if(inputs.begin(), inputs.end(), [&](const Input& it) {
    return is_same_variable(*it.own, variable) || is_same_variable(*it.outside, variable);
  });
  return found == inputs.end() ? nullptr : &*found;
}

TermPtr Model::outside(const TermPtr& term) const {
  Terms own;
  Terms starts;
  for (const Input& it : inputs) {
    // A first value that uses a variable of several parts is worked out for each of those.
    if (it.is_in_parts()) continue;
    own.push_back(it.own);
    starts.push_back(it.outside);
  }
  if (program.has_player) {
    own.push_back(state.back());
    starts.push_back(rules::numeral(0));
  }
  return substituted(term, own, starts);
}

bool Model::asks(std::initializer_list<Asked> any_of) const {
  return std::any_of(program.questions.begin(), program.questions.end(),
                     [&](const auto& it) { return is_one_of(it.asked, any_of); });
}

bool Model::starts_as_parts() const {
  return std::any_of(inputs.begin(), inputs.end(),
                     [](const Input& it) { return it.is_in_parts(); });
}

bool Model::has_draw_ending() const {
  return std::any_of(program.endings.begin(), program.endings.end(),
                     [](const auto& it) { return it.winner == Winner::draw && !it.score; });
}

void Model::give_sides_turns(::outplay::Side starter) {
  const TermPtr player = state.emplace_back(script.variable("player"));
  program.state.push_back({static_cast<rules::Register>(player->value), {}});
  program.has_player = true;
  program.is_impartial = false;
  for (rules::Rule& rule : program.rules) {
    if (!rule.side) continue;
    const TermPtr turn =
        rules::combined(Fn::equal, player, rules::numeral(rule.side == starter ? 0 : 1));
    rule.steps.insert(rule.steps.begin(), {Step::guard, turn});
  }
}

Terms Model::parts_after(const rules::Rule& rule) {
  const std::size_t width = state.size() - (program.has_player ? 1 : 0);
  Terms lists(width);
  for (std::size_t at = 0; at < rule.targets.size(); at += width) {
    TermPtr spread;
    for (std::size_t i = 0; i < width; ++i) {
      if (rule.targets[at + i].term->type != state[i]->type) spread = rule.targets[at + i].term;
    }
    for (std::size_t i = 0; i < width; ++i) {
      TermPtr more = rule.targets[at + i].term;
      if (more->type == state[i]->type) more = list_with({more});
      if (spread && more != rule.targets[at + i].term)
        more = script.term("one * len(all)", {{"one", more}, {"all", spread}});
      const auto is_written_out = [](const TermPtr& it) {
        return it->fn == Fn::list && it->steps.empty();
      };
      if (lists[i] && is_written_out(lists[i]) && is_written_out(more)) {
        Term both = *lists[i];
        both.parts.insert(both.parts.end(), more->parts.begin(), more->parts.end());
        lists[i] = rules::made(std::move(both));
      } else {
        lists[i] = lists[i] ? script.term("a + b", {{"a", lists[i]}, {"b", more}}) : more;
      }
    }
  }
  return lists;
}

rules::Rule Model::on_one_part(const rules::Rule& rule, const Terms& lists, const TermPtr& place) {
  rules::Rule whole = rule;
  const Terms left = parts_after(rule);
  std::vector<Step> steps{step_for(Step::range, place, rules::numeral(0),
                                   script.term("len(a) - 1", {{"a", lists[0]}}))};
  whole.targets.clear();
  for (std::size_t i = 0; i < left.size(); ++i) {
    const Script::Arguments names{{"all", lists[i]}, {"i", place}, {"left", left[i]}};
    steps.push_back(local_step(state[i], script.term("all[i]", names)));
    whole.targets.push_back({script.term("all[:i] + left + all[i + 1:]", names)});
  }
  for (const rules::EndingRule& ending : program.endings)
    steps.push_back({Step::guard, rules::negated(ending.test)});
  whole.steps.insert(whole.steps.begin(), steps.begin(), steps.end());
  return whole;
}

void Model::gather_parts() {
  Terms lists;
  for (std::size_t i = 0; i + (program.has_player ? 1 : 0) < state.size(); ++i)
    lists.push_back(script.variable("all_" + state[i]->text, state[i]->type.list()));
  part = script.variable("part");
  for (rules::Rule& rule : program.rules) rule = on_one_part(rule, lists, part);
  program.endings.clear();
  program.key.clear();
  if (lists.size() == 1 && lists[0]->type.base != Type::set)
    program.key.push_back({script.term("sorted(a)", {{"a", lists[0]}})});
  for (std::size_t i = 0; i < lists.size(); ++i) {
    state[i] = lists[i];
    program.state[i] = {static_cast<rules::Register>(lists[i]->value), lists[i]->type};
  }
  program.has_parts = program.is_impartial = false;
  is_gathered = true;
}

TermPtr Model::has_move(const proofs::Facts& facts, bool in_any_way) const {
  TermPtr some_rule = rules::truth(false);
  for (const rules::Rule& rule : program.rules) {
    // Guards, then at most one range, and then only locals.
    TermPtr test = rules::truth(true);
    auto step = rule.steps.begin();
    for (; step != rule.steps.end() && step->kind == Step::guard; ++step)
      test = rules::both(test, step->value);
    if (step != rule.steps.end() && step->kind == Step::range) {
      test = rules::both(test, rules::combined(Fn::at_most, step->value, step->last));
      ++step;
    }
    const bool is_plain =
        std::all_of(step, rule.steps.end(), [](const Step& it) { return it.kind == Step::local; });
    const auto implies_it = [&](const rules::Rule& other) {
      proofs::Facts inside = facts;
      for (const Step& it : other.steps) inside.enter(it);
      return &other == &rule || inside.proves(test);
    };
    if (is_plain && std::all_of(program.rules.begin(), program.rules.end(), implies_it))
      return test;
    some_rule = rules::either(
        some_rule,
        is_plain
            ? test
            : rules::made({.fn = Fn::any, .parts = {rules::truth(true)}, .steps = rule.steps}));
  }
  return in_any_way ? some_rule : nullptr;
}

}  // namespace outplay::solutions
