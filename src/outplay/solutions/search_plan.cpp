#include "outplay/solutions/search_plan.hpp"

#include <algorithm>

#include "outplay/language/front/printer.hpp"

namespace outplay::solutions {
namespace {

bool makes_a_set(const TermPtr& term) {
  return term && contains(*term, [](const Term& it) {
           return it.type.base == Type::set && it.fn != Fn::variable && !it.calls("ask");
         });
}

}  // namespace

SearchPlan::SearchPlan(Model& its_model, const std::string& method, bool wants_line,
                       Budget& its_budget)
    : model(its_model), budget(its_budget) {
  const rules::Program& program = model.program;
  find_starts();
  shape = shape_of(program, starts, budget);
  // What the output makes may be any set.
  bool has_other_sets = false;
  for (std::size_t i = program.functions_of_rules; i < program.functions.size(); ++i)
    has_other_sets = has_other_sets || makes_a_set(program.functions[i].body);
  for (std::size_t i = 0; program.output && i < program.output->items.size(); ++i)
    has_other_sets = has_other_sets || makes_a_set(program.output->items[i].term);
  shape.has_small_sets = shape.has_small_sets && !has_other_sets &&
                         !(program.output && makes_a_set(program.output->values.term));
  for (std::size_t i = 0; i < varies.size(); ++i) {
    if (model.state[i]->type != Type{} && (varies[i] || !shape.has_small_sets)) shape.box.clear();
  }
  const bool has_parts = program.has_parts || model.starts_as_parts();
  may_repeat = shape.measures.empty() && (!program.has_scores || program.endless_favours);
  const Worth worth = worth_for(wants_line);
  may_repeat = may_repeat && worth != Worth::nim_value;
  input_facts = known_of_inputs(Parts::maybe_none);
  const proofs::Facts with_a_start = known_of_inputs(Parts::some);
  if (has_parts && worth != Worth::nim_value) {
    model.gather_parts();
    shape.invariants.clear();
    shape.box.clear();
  }
  if (shape.box.empty() || asks_about_others) {
    shape.order.reset();
    shape.is_dense = false;
  }
  proofs::Facts in_play = with_a_start;
  for (const TermPtr& invariant : shape.invariants) in_play.assume(invariant);
  recurrence.emplace(Recurrence{model, worth, shape, in_play});
  choose(method, worth,
         wants_line || model.asks(of_moves) || std::count(varies.begin(), varies.end(), true) > 0);
  if (plan == Plan::table || plan == Plan::rolling_table) {
    // The loops visit more than play does.
    recurrence->facts = with_a_start;
    for (const Sweep& it : shape.order->sweeps)
      recurrence->facts.enter(step_for(Step::range, model.state[it.column], it.first, it.last));
    if (shape.order->only_if) recurrence->facts.assume(shape.order->only_if);
  }
  if (plan != Plan::retrograde && (model.is_misere || worth == Worth::score))
    recurrence->has_move = model.has_move(recurrence->facts, model.is_misere);
}

proofs::Facts SearchPlan::known_of_inputs(Parts parts) const {
  proofs::Facts facts = facts_of_inputs(model.program, starts, shape, budget, parts);
  for (const Model::Input& input : model.inputs) {
    if (input.outside->type.levels() > 0)
      facts.assume(model.script.term("len(a) <= 2**28", {{"a", input.outside}}));
  }
  return facts;
}

void SearchPlan::find_starts() {
  const rules::Program& program = model.program;
  const auto is_given = [&](const TermPtr& it) {
    return it && model.input_of(*it) != nullptr && !model.input_of(*it)->is_state;
  };
  const TermPtr each = program.output ? program.output->each : nullptr;
  has_functions = is_given(each);
  for (const rules::Question& it : program.questions) {
    has_functions = has_functions || std::any_of(it.inputs.begin(), it.inputs.end(), is_given);
    asks_about_others = asks_about_others || !it.inputs.empty();
  }
  std::vector<std::string> in_each_case;
  if (program.input && program.input->cases != rules::Layout::one) {
    const std::vector<rules::Layout::Item>& body = program.input->body;
    shares_cases = std::none_of(body.begin(), body.end(),
                                [&](const auto& it) { return is_given(it.variable); });
    for (const rules::Layout::Item& item : body) in_each_case.push_back(item.name);
  }
  // Lengths, and scores with cycles, are found for one start and what follows it.
  const bool is_for_one_start = program.endless_favours || model.asks(of_length);
  if (is_for_one_start && (shares_cases || each || asks_about_others)) {
    std::vector<Start> plain;
    for (const Model::Input& input : model.inputs) {
      const TermPtr start = model.script.variable("", input.own->type);
      if (input.is_state) plain.push_back({start, start});
    }
    has_functions = has_functions || shape_of(program, plain, budget).measures.empty();
  }
  shares_cases = shares_cases && !has_functions;
  asks_about_others = asks_about_others && !has_functions;
  Terms varying;
  for (const Model::Input& input : model.inputs) {
    if (!input.is_state) continue;
    const auto is_varying = [&](const Term& it) {
      return std::any_of(varying.begin(), varying.end(), [&](const TermPtr& other) {
        return codegen::is_same_variable(it, *other);
      });
    };
    const bool has_several =
        input.is_in_parts() ||
        (shares_cases &&
         std::count(in_each_case.begin(), in_each_case.end(), input.own->text) > 0) ||
        (each && !has_functions && codegen::is_same_variable(*each, *input.own)) ||
        (input.first && contains(*input.first, is_varying));
    varies.push_back(has_several);
    if (has_several) varying.insert(varying.end(), {input.own, input.outside});
    starts.push_back(
        has_several ? Start{model.script.variable("least_" + input.own->text, input.own->type),
                            model.script.variable("largest_" + input.own->text, input.own->type)}
                    : Start{input.outside, input.outside});
  }
}

Worth SearchPlan::worth_for(bool wants_line) const {
  const rules::Program& program = model.program;
  if (program.has_scores) {
    if (model.asks({Asked::length}) || (may_repeat && (wants_line || model.asks(of_moves))))
      fail_input(
          "With gains, no code is written for a length, nor for the moves of a game that may be "
          "endless. Ask for the score.");
    return Worth::score;
  }
  if (model.asks({Asked::score, Asked::value, Asked::total, Asked::other_total}))
    fail_input("'output' uses a score or a total, which this game has not. Print something else.");
  const bool has_nim_values = program.is_impartial && !model.is_misere;
  const bool needs_length = model.asks(of_length);
  if (model.asks({Asked::nim_value}) && (!has_nim_values || needs_length))
    fail_input(
        "No code is written for this game's nim_value beside what else 'output' uses. Print "
        "something else.");
  if (needs_length) return Worth::timed;
  if (has_nim_values &&
      (program.has_parts || model.starts_as_parts() || model.asks({Asked::nim_value})))
    return Worth::nim_value;
  if (may_repeat && model.has_draw_ending() && model.asks({Asked::ends}))
    fail_input(
        "'ends' cannot tell a draw by 'draw if' from endless play in this game. Use 'draws'.");
  return may_repeat && wants_line                ? Worth::timed
         : may_repeat || model.has_draw_ending() ? Worth::result
                                                 : Worth::wins;
}

void SearchPlan::choose(const std::string& method, Worth worth, bool needs_all_rows) {
  if (method == "table" && !shape.order) {
    const bool is_numbers = std::all_of(model.state.begin(), model.state.end(),
                                        [](const TermPtr& it) { return it->type.levels() == 0; });
    fail_input("No table is written for this game, since {}. Use {}.",
               !is_numbers         ? "its state holds a list or a text"
               : asks_about_others ? "its output asks about other positions"
               : shape.box.empty() ? "no bounds on its state follow from the rules"
                                   : "no order of its states follows from the rules",
               marked({Setting::method, "memo"}));
  }
  if (method == "brute" && may_repeat && worth == Worth::score)
    fail_input("A recursion alone has no answer where play with gains may be endless. Use {}.",
               marked({Setting::method, "memo"}));
  const bool fills = method == "table" || (method == "auto" && shape.order && shape.is_dense);
  const bool rolls = fills && shape.order->kept_rows > 0 && !needs_all_rows;
  plan = method == "brute" ? Plan::brute
         : rolls           ? Plan::rolling_table
         : fills           ? Plan::table
         : may_repeat      ? Plan::retrograde
                           : Plan::memo;
  has_array = fills || (plan != Plan::brute && shape.is_dense && !model.program.states_key);
}

Solver SearchPlan::solver() const {
  const bool is_asked_often =
      shares_cases || asks_about_others || std::count(varies.begin(), varies.end(), true) > 0;
  if (plan == Plan::retrograde) return by_retrograde(*recurrence, has_array, is_asked_often);
  if (plan == Plan::brute) return by_recursion(*recurrence, may_repeat ? Memo::path : Memo::none);
  if (plan == Plan::memo) return by_recursion(*recurrence, has_array ? Memo::array : Memo::map);
  return by_table(*recurrence, plan == Plan::rolling_table);
}

/// The state and the recurrence.
std::vector<std::string> SearchPlan::told() const {
  constexpr std::size_t longest_term = 300;
  const auto shown = [&](const TermPtr& term) { return printable(printed(*term), longest_term); };
  const auto clause = [&](const Step& it) {
    if (it.kind == Step::guard) return "if " + shown(it.value);
    if (it.kind == Step::local) return fmt::format("where {} = {}", it.name, shown(it.value));
    if (it.kind == Step::range)
      return fmt::format("for {} from {} to {}", it.name, shown(it.value), shown(it.last));
    if (it.value->calls("text.find"))
      return fmt::format("for each place '{}' where {} has {}", it.name, shown(it.value->parts[0]),
                         shown(it.value->parts[1]));
    return fmt::format("for {} in {}", it.name,
                       shown(it.value->calls("set.list") ? it.value->parts[0] : it.value));
  };
  const TermPtr function = codegen::primitive_call(recurrence->name(), {});
  const WorthAt worth_at = [&](const Terms& state) { return codegen::applied_to(function, state); };
  constexpr std::array meanings{
      "says whether the player to move wins. That is so if one of these holds:",
      "is 1, 0 or -1 as the player to move wins, draws or loses. It is the largest of:",
      "is above 0 if the player to move wins, and below 0 for a loss; the sooner the end, the "
      "further from 0. It is one nearer to 0 than the largest of:",
      "is the nim value of a part; parts add up by XOR, and 0 loses. It is the least number that "
      "is none of:",
      "is how far the player to move ends ahead from here on. It is the largest of:"};
  std::vector<std::string> lines{
      fmt::format("{} {}", shown(worth_at(model.state)),
                  meanings.at(static_cast<std::size_t>(recurrence->worth)))};
  constexpr std::size_t most_rules = 12;
  for (const rules::Rule& rule : model.program.rules) {
    if (lines.size() > most_rules) break;
    const TermPtr worth = recurrence->move_worth(rule, worth_at);
    const bool has_names = std::all_of(rule.steps.begin(), rule.steps.end(), [](const Step& it) {
      return it.kind == Step::guard || !it.name.empty();
    });
    std::string text = shown(has_names ? worth : list_with({worth}, rule.steps));
    if (!has_names) text = text.substr(1, text.size() - (text.ends_with(']') ? 2 : 1));
    for (std::size_t i = 0; has_names && i < rule.steps.size(); ++i)
      text += (i == 0 ? ", " : " ") + clause(rule.steps[i]);
    lines.push_back("  " + text);
  }
  std::string ends;
  for (const rules::EndingRule& it : model.program.endings)
    ends += fmt::format("{} if {}; ", shown(recurrence->ending_worth(it)), shown(it.test));
  lines.push_back(fmt::format("{} {}{}{} if there is no move.",
                              ends.empty() ? "It is" : "But it is", ends,
                              ends.empty() ? "" : "and ", shown(recurrence->stuck_worth())));
  if (model.program.has_player) lines.back() += " The player who starts is player 0.";
  return lines;
}

Account SearchPlan::account() const {
  constexpr std::array ways{
      "A table is filled, each state after those that its moves lead to.",
      "A table is filled, each state after those that its moves lead to. Only the rows that are "
      "still needed are kept.",
      "A recursion works out each position once, and remembers it.",
      "Play may repeat, so all positions are listed, and results are passed back from the ends.",
      "A recursion tries every line of play, and remembers nothing."};
  const bool fills = plan == Plan::table || plan == Plan::rolling_table;
  Account it{fills                 ? "table"
             : plan == Plan::brute ? "brute"
                                   : "memo",
             SourceCode::Status::exhaustive, told()};
  it.paragraphs.emplace_back();
  it.paragraphs.push_back(fmt::format("{} It is exhaustive, and rests on no pattern.",
                                      ways.at(static_cast<std::size_t>(plan))));
  std::vector<std::string> presumed;
  Terms ends;
  Terms names;
  for (const Model::Input& input : model.inputs) {
    if (!input.is_state) continue;
    const Start& start = starts[ends.size() / 2];
    ends.insert(ends.end(), {start.least, start.most});
    const TermPtr name = input.first && input.first->fn == Fn::constant && !input.is_supplied
                             ? input.first
                             : input.own;
    names.insert(names.end(), {name, name});
  }
  presumed.reserve(shape.presumptions.size());
  for (const TermPtr& test : shape.presumptions)
    presumed.push_back(printed(*substituted(test, ends, names)));
  if (!presumed.empty())
    it.paragraphs.push_back(
        fmt::format("It needs {}, and stops on other inputs.", fmt::join(presumed, " and ")));
  if (model.is_gathered) {
    it.cost.time = it.cost.space = "proportional to the number of lists of parts that play reaches";
  } else {
    Shape used = shape;
    used.is_dense = has_array;
    it.cost = cost_of(plan, model.program, starts, used, budget);
  }
  const auto& functions = model.program.functions;
  it.is_deep = ((plan == Plan::memo || plan == Plan::brute) && !it.cost.is_shallow) ||
               std::any_of(functions.begin(), functions.end(),
                           [](const rules::Function& own) { return own.is_recursive; });
  it.has_small_sets = shape.has_small_sets;
  return it;
}

}  // namespace outplay::solutions
