#include <algorithm>

#include "outplay/solutions/move_names.hpp"
#include "outplay/solutions/moves.hpp"
#include "outplay/solutions/search_plan.hpp"

namespace outplay::solutions {
namespace {

using codegen::declared;

bool is_of_moves(Asked asked) { return is_one_of(asked, of_moves); }

/// "best_move", "final_n"
std::string question_name(const rules::Question& question) {
  return std::string(rules::asked_names.at(static_cast<std::size_t>(question.asked))) +
         (question.of ? '_' + question.of->text : "");
}

class SearchAnswerer final : public Answerer {
 public:
  SearchAnswerer(Model& model, const std::string& method, bool wants_line, Budget& budget)
      : model_(model),
        script_(model.script),
        plan_(model, method, wants_line, budget),
        game_(*plan_.recurrence),
        solver_(plan_.solver()) {
    // A judge's program reads best with a function of its own, where nothing is lost by that.
    const bool is_one_question = !plan_.shares_cases && !plan_.asks_about_others &&
                                 !(model.program.output && model.program.output->each) &&
                                 !model.asks(of_moves);
    has_functions_ = plan_.has_functions || (model.front == Front::judge && is_one_question);
    for (const bool varies : plan_.varies)
      noted_.push_back(varies && sharing() == Sharing::after_all
                           ? script_.variable("starts", rules::integers)
                           : nullptr);
  }

  Sharing sharing() const override {
    return !plan_.shares_cases ? Sharing::none
           : plan_.has_array   ? Sharing::after_all
                               : Sharing::by_cases;
  }

  Block before_cases() override {
    Block all;
    for (const TermPtr& list : noted_) {
      if (list) all += declared(list, script_.term("[]"));
    }
    return all;
  }

  Block note_case() override {
    Block all = sharing() == Sharing::none ? Block() : presumption_checks(About::starts);
    for (std::size_t i = 0; i < noted_.size(); ++i) {
      if (!noted_[i]) continue;
      const TermPtr starts = starts_of_case(i);
      const bool is_one = starts->fn == Fn::list && starts->steps.empty();
      all += is_one ? Block{{Statement::append, noted_[i], starts->parts[0]}}
                    : script_.block("for start in starts:\n  append(all, start)",
                                    {{"starts", starts}, {"all", noted_[i]}});
    }
    return all;
  }

  TermPtr answer(const rules::Question& question, const Terms& values) override {
    if (!has_functions_)
      return is_of_moves(question.asked)
                 ? codegen::applied_to(on_moves(question), start_for(question.inputs, values))
                 : from_worth(question.asked, worth_at(start_for(question.inputs, values)));
    Terms arguments;
    for (const Model::Input& input : model_.inputs) {
      if (input.is_supplied) arguments.push_back(input.value_in(question.inputs, values));
    }
    const TermPtr call = codegen::applied_to(afresh(question), arguments);
    return is_of_moves(question.asked)
               ? call
               : from_worth(question.asked, is_turned() ? negative(call) : call);
  }

  Block line(const TermPtr& moves) override {
    return MoveQuestions(game_, solver_.worth_at, plan_.may_repeat)
        .answer({Asked::best_line}, start_for({}, {}), moves, moves->type == rules::integers);
  }

  Block setup(Prelude& prelude) override { return has_functions_ ? Block() : own_setup(prelude); }
  proofs::Facts facts() const override { return *plan_.input_facts; }
  Account account() override { return plan_.account(); }

 private:
  /// What a presumption is about: the starts of the case in hand, or anything else.
  enum class About : std::uint8_t { starts, the_rest };

  static TermPtr negative(const TermPtr& term) {
    return term->fn == Fn::subtract && (*term)[0].is_number(0)
               ? term->parts[1]
               : rules::combined(Fn::subtract, rules::numeral(0), term);
  }
  /// `best_score` gives the value that the game ends with, which the first player may want low.
  bool is_turned() const { return !model_.program.wants_high.value_or(true); }

  /// The state at the start, where these inputs have other values. Parts come as lists.
  Terms start_for(const Terms& changed, const Terms& values) {
    Terms own;
    Terms outside;
    Terms start;
    TermPtr parts;
    const TermPtr part = script_.variable("part");
    Terms of_one_part;
    for (const Model::Input& input : model_.inputs) {
      if (!input.is_state) continue;
      TermPtr value = substituted(input.own, changed, values);
      if (value == input.own)
        value = input.is_supplied || input.is_in_parts() ? input.outside
                                                         : substituted(input.first, outside, start);
      const TermPtr for_each_part = substituted(value, own, of_one_part);
      if (!are_same(for_each_part, value) && !input.is_supplied)
        value = list_with({for_each_part}, {step_for(Step::range, part, rules::numeral(0),
                                                     script_.term("len(a) - 1", {{"a", parts}}))});
      if (value->type != input.own->type) {
        parts = value;
        own.push_back(input.own);
        of_one_part.push_back(script_.term("a[i]", {{"a", value}, {"i", part}}));
      }
      outside.push_back(input.outside);
      start.push_back(value);
    }
    const bool needs_lists = model_.is_gathered;
    for (std::size_t i = 0; needs_lists && i < start.size(); ++i) {
      if (start[i]->type != model_.state[i]->type)
        start[i] =
            script_.term(parts ? "[a] * len(parts)" : "[a]", {{"a", start[i]}, {"parts", parts}});
    }
    if (model_.program.has_player) start.push_back(rules::numeral(0));
    return start;
  }

  TermPtr worth_at(const Terms& start) const {
    return game_.position_worth(start, solver_.worth_at);
  }

  TermPtr from_worth(Asked asked, const TermPtr& worth) {
    const Worth kind = game_.worth;
    const Script::Arguments names{{"a", worth},
                                  {"horizon", rules::numeral(horizon)},
                                  {"endless", rules::numeral(endless_score)}};
    const bool may_draw = kind != Worth::wins && kind != Worth::nim_value;
    switch (asked) {
      case Asked::wins:
        return script_.term(kind == Worth::wins ? "not not a"
                            : may_draw          ? "a > 0"
                                                : "a != 0",
                            names);
      case Asked::loses:
        return script_.term(kind == Worth::wins ? "not a" : may_draw ? "a < 0" : "a == 0", names);
      case Asked::draws: return script_.term(may_draw ? "a == 0" : "false", names);
      case Asked::ends:
        return script_.term(!plan_.may_repeat      ? "true"
                            : kind == Worth::score ? "abs(a) != endless"
                                                   : "a != 0",
                            names);
      case Asked::length: return script_.term("horizon - abs(a)", names);
      case Asked::value: return is_turned() ? negative(worth) : worth;
      default: return worth;
    }
  }

  /// All the starts of one variable in the case in hand.
  TermPtr starts_of_case(std::size_t column) {
    const auto& output = model_.program.output;
    const bool runs_over =
        output && output->each && !has_functions_ && model_.input_of(*output->each) != nullptr;
    const TermPtr each = script_.variable("start");
    const TermPtr start =
        runs_over ? start_for({output->each}, {each})[column] : start_for({}, {})[column];
    const bool is_list = start->type != plan_.starts[column].least->type;
    if (!runs_over) return is_list ? start : list_with({start});
    TermPtr values = model_.outside(output->values.term);
    if (start == each) return values;
    const TermPtr part = script_.variable("part");
    std::vector<Step> steps{step_for(Step::each, each, values)};
    if (is_list) steps.push_back(step_for(Step::each, part, start));
    return list_with({is_list ? part : start}, steps);
  }

  /// Stops the program where what the shape has presumed does not hold.
  Block presumption_checks(About wanted) {
    Block all;
    for (const TermPtr& presumed : plan_.shape.presumptions) {
      TermPtr test = presumed;
      std::vector<Step> steps;
      for (std::size_t i = 0; i < plan_.starts.size(); ++i) {
        const Start& start = plan_.starts[i];
        const TermPtr each = script_.variable("start", start.least->type);
        const TermPtr of_each = substituted(test, {start.least, start.most}, {each, each});
        if (!plan_.varies[i] || are_same(of_each, test)) continue;
        const TermPtr starts = starts_of_case(i);
        const bool is_one =
            starts->fn == Fn::list && starts->steps.empty() && starts->parts.size() == 1;
        test = is_one ? substituted(of_each, {each}, starts->parts) : of_each;
        if (!is_one) steps.push_back(step_for(Step::each, each, starts));
      }
      const About about = are_same(test, presumed) ? About::the_rest : About::starts;
      if (about != wanted) continue;
      // `all(…)` is checked item by item.
      while (test->fn == Fn::negation && (*test)[0].fn == Fn::any) {
        const Term& search = (*test)[0];
        steps.insert(steps.end(), search.steps.begin(), search.steps.end());
        const TermPtr fails = search.parts[0];
        test = fails->fn == Fn::negation ? fails->parts[0] : rules::negated(fails);
      }
      proofs::Facts known(model_.program, plan_.budget);
      for (const Step& step : steps) known.enter(step);
      if (known.proves(test)) continue;
      all += codegen::inside(
          steps, {{Statement::perform, nullptr, codegen::primitive_call("require", {}, {test})}});
    }
    return all;
  }

  Block start_bounds() {
    Block all;
    std::size_t column = 0;
    for (const Model::Input& input : model_.inputs) {
      if (!input.is_state) continue;
      const Start& start = plan_.starts[column];
      const bool is_fixed = !input.is_supplied && (!plan_.varies[column] || input.is_in_parts());
      if (is_fixed) all += declared(input.outside, input.first);
      if (plan_.varies[column] && plan_.has_array) {
        const TermPtr starts = noted_[column] ? noted_[column] : starts_of_case(column);
        const auto range = as_range(*starts);
        const Script::Arguments names{{"all", starts},
                                      {"first", range ? range->first : nullptr},
                                      {"end", range ? range->end : nullptr}};
        all +=
            declared(start.least, script_.term(range ? "first" : "min(all) if all else 1", names));
        all += declared(start.most,
                        script_.term(range ? "max(end - 1, 0)" : "max(all) if all else 0", names));
      }
      ++column;
    }
    return all;
  }

  Block own_setup(Prelude& prelude) {
    const bool is_of_one_case = sharing() == Sharing::none;
    for (const Statement& it : start_bounds() + presumption_checks(About::the_rest) +
                                   (is_of_one_case ? presumption_checks(About::starts) : Block())) {
      const Block prepared = prelude.prepared(Block{it});
      prelude.statements += prepared;
    }
    for (std::size_t i = 0; plan_.has_array && i < plan_.shape.box.size(); ++i) {
      prelude.bounded.push_back(model_.state[plan_.shape.box[i].column]);
      prelude.bounds.push_back(plan_.shape.box[i].high);
    }
    return prelude.prepared(solver_.setup + inner_functions_);
  }

  TermPtr on_moves(const rules::Question& question) {
    TermPtr& target = targets_[question_name(question)];
    if (target) return target;
    target = script_.function(question_name(question) + "_from", question.type());
    const bool looks_one_move_ahead =
        is_one_of(question.asked, {Asked::winning, Asked::results, Asked::best_move});
    Terms start = start_for({}, {});
    for (std::size_t i = 0; i < start.size(); ++i) {
      const bool is_own = start[i]->type == model_.state[i]->type && !model_.starts_as_parts() &&
                          looks_one_move_ahead;
      start[i] = is_own ? model_.state[i]
                        : script_.variable("start_" + model_.state[i]->text, start[i]->type);
    }
    const std::string name(rules::asked_names.at(static_cast<std::size_t>(question.asked)));
    const TermPtr result = script_.variable(name, question.type());
    // What follows a start is listed along with it.
    const Block first = plan_.plan == Plan::retrograde
                            ? Block{{Statement::perform, nullptr, worth_at(start)}}
                            : Block();
    inner_functions_.push_back({.kind = Statement::function,
                                .target = target,
                                .body = first +
                                        MoveQuestions(game_, solver_.worth_at, plan_.may_repeat)
                                            .answer(question, start, result) +
                                        codegen::returned(result),
                                .signature = {.parameters = start}});
    return target;
  }

  /// A function of all the inputs, for that question or for the start's worth.
  TermPtr afresh(const rules::Question& question) {
    constexpr std::array names{"first_wins", "first_result", "first_outlook", "nim_value_of",
                               "best_score"};
    const bool needs_moves = is_of_moves(question.asked);
    const std::string name = needs_moves ? question_name(question) + "_of"
                                         : names.at(static_cast<std::size_t>(game_.worth));
    if (outer_targets_.contains(name)) return outer_targets_[name];
    Statement function{.kind = Statement::function,
                       .target = outer_targets_[name] =
                           script_.function(name, needs_moves ? question.type() : Type{}),
                       .signature = {.gives_test = !needs_moves && game_.worth == Worth::wins,
                                     .continues_inputs = true}};
    for (const Model::Input& input : model_.inputs) {
      if (input.is_supplied) function.signature.parameters.push_back(input.outside);
    }
    const Terms start = start_for({}, {});
    const TermPtr result = needs_moves   ? codegen::applied_to(on_moves(question), start)
                           : is_turned() ? negative(worth_at(start))
                                         : worth_at(start);
    Prelude prelude(model_, facts());
    const Block body = own_setup(prelude);
    const Block end = prelude.prepared(codegen::returned(result));
    function.body = codegen::pruned(prelude.statements + body + end);
    functions.push_back(function);
    return function.target;
  }

  Model& model_;
  Script& script_;
  SearchPlan plan_;
  const Recurrence& game_;
  Solver solver_;
  bool has_functions_;
  Terms noted_;  ///< By variable of the state: its starts in all cases; or null.
  Block inner_functions_;
  std::map<std::string, TermPtr> targets_;
  std::map<std::string, TermPtr> outer_targets_;
};

}  // namespace

std::unique_ptr<Answerer> by_search(Model& model, const std::string& method, bool wants_line,
                                    Budget& budget) {
  return std::make_unique<SearchAnswerer>(model, method, wants_line, budget);
}

}  // namespace outplay::solutions
