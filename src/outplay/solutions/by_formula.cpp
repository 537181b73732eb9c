#include <algorithm>

#include "outplay/formulas/prove/reasons.hpp"
#include "outplay/language/front/hoisting.hpp"
#include "outplay/solutions/moves.hpp"
#include "outplay/solutions/prelude.hpp"
#include "outplay/solutions/search_plan.hpp"

namespace outplay::solutions {
namespace {

/// Is it a look-up in a list of numbers that is too long to stand within an expression?
bool is_table_lookup(const Term& term) {
  const auto is_number = [](const TermPtr& it) { return it->fn == Fn::constant; };
  return term.fn == Fn::index && term[0].fn == Fn::list && term[0].steps.empty() &&
         term[0].parts.size() > most_listed_in_place &&
         std::all_of(term[0].parts.begin(), term[0].parts.end(), is_number);
}

/// The formula, after its tables and whatever else its loops do not change.
TermPtr with_constants_first(const TermPtr& formula) {
  std::vector<Step> tables;
  const std::function<TermPtr(const TermPtr&)> named = [&](const TermPtr& term) {
    Term copy = changed(*term, named);
    if (!is_table_lookup(copy)) return rules::made(std::move(copy));
    // No input's name has a space.
    std::string name = copy[1].fn == Fn::modulo ? "repeating values" : "first values";
    if (std::any_of(tables.begin(), tables.end(), [&](const Step& it) { return it.name == name; }))
      name += ' ' + std::to_string(tables.size());
    tables.push_back({.kind = Step::local, .value = copy.parts[0], .name = name});
    copy.parts[0] = rules::variable(name, copy[0].type);
    return rules::made(std::move(copy));
  };
  const TermPtr rest = rules::hoisted(named(formula));
  return tables.empty()
             ? rest
             : rules::made({.fn = Fn::let, .type = rest->type, .parts = {rest}, .steps = tables});
}

/// The range of a formula, as tests of the inputs. Nothing if one of those uses a function or a
/// first value, which may follow from any input.
std::optional<Terms> range_on_inputs(const Model& model, const std::vector<InputSpec>& specs) {
  const auto is_worked_out = [&](const Term& term) {
    const auto is_it = [&](const rules::Variable& it) { return term.is_variable(it.slot.reg); };
    const Model::Input* const input = term.fn == Fn::variable ? model.input_of(term) : nullptr;
    const auto& variables = model.program.variables;
    return term.fn == Fn::apply || (std::any_of(variables.begin(), variables.end(), is_it) &&
                                    (input == nullptr || !input->is_supplied));
  };
  Terms range;
  for (const rules::Assumption& it : model.program.assumptions) {
    if (contains(*it.term, is_worked_out)) return std::nullopt;
    range.push_back(it.term);
  }
  for (const Model::Input& input : model.inputs) {
    for (const InputSpec& spec : specs) {
      if (spec.name == input.own->text && input.own->type == Type{})
        range.push_back(rules::combined(Fn::at_most, rules::numeral(spec.low), input.own));
    }
  }
  return range;
}

/// `output` may ask about positions that break the assumptions. Is it proved that, for a case in a
/// formula's range, all of them are in that range too?
bool asks_within_range(const Model& model, const std::vector<InputSpec>& specs, Budget& budget) {
  const std::optional<Terms> range = range_on_inputs(model, specs);
  if (!range || !model.program.output) return false;
  proofs::Facts facts(model.program, budget);
  for (const TermPtr& test : *range) facts.assume(test);
  const auto stays_within = [&](const TermPtr& term) -> TermPtr {
    if (!term->calls("ask")) return nullptr;
    const Terms& changed_inputs = model.program.questions[(*term)[0].value].inputs;
    const auto is_integer = [](const TermPtr& it) { return it->type == Type{}; };
    TermPtr all =
        rules::truth(std::all_of(changed_inputs.begin(), changed_inputs.end(), is_integer));
    for (const TermPtr& test : *range)
      all = rules::both(all, substituted(test, changed_inputs, (*term)[1].parts));
    return all;
  };
  const std::vector<rules::Computed>& items = model.program.output->items;
  return std::all_of(items.begin(), items.end(),
                     [&](const rules::Computed& it) { return facts.meets(stays_within, it.term); });
}

class FormulaAnswerer : public Answerer {
 public:
  FormulaAnswerer(Model& model, formulas::Found found, Budget& budget)
      : model_(model), found_(std::move(found)), terms_(found_.terms), budget_(budget) {
    std::size_t lists = 0;
    for (const Model::Input& input : model.inputs) {
      const auto spec =
          std::find_if(found_.inputs.begin(), found_.inputs.end(),
                       [&](const InputSpec& it) { return it.name == input.own->text; });
      if (spec == found_.inputs.end()) continue;
      inputs_.push_back(&input);
      if (!input.is_in_parts()) continue;
      // Parts add up by their nim values.
      spec->type = spec->type.list();
      const TermPtr value =
          ++lists == 1 && terms_.nim_value
              ? xor_over(terms_.nim_value, spec->name, rules::variable(spec->name, rules::integers))
              : nullptr;
      terms_ = {.losing_if = value ? membership(value, {0}) : nullptr, .nim_value = value};
      found_.formula.status = found_.formula.value_status;
    }
  }

  TermPtr answer(const rules::Question& question, const Terms& values) override {
    arguments_.clear();
    for (const Model::Input* input : inputs_)
      arguments_.push_back(input->value_in(question.inputs, values));
    if (!question.inputs.empty() && !follows_play && !asks_only_within_range())
      rest_on(Formula::Status::observed);
    const bool has_tests = terms_.losing_if && !found_.formula.leaves_wins_open;
    const bool may_draw = terms_.winning_if != nullptr;
    const auto wins = [&] {
      return called_test("first_wins",
                         may_draw ? terms_.winning_if : rules::negated(terms_.losing_if));
    };
    const auto loses = [&] {
      return may_draw ? called_test("first_loses", terms_.losing_if) : rules::negated(wins());
    };
    const TermPtr value = !terms_.score || model_.program.wants_high.value_or(true)
                              ? terms_.score
                              : rules::combined(Fn::subtract, rules::numeral(0), terms_.score);
    switch (question.asked) {
      case Asked::wins: return has_tests ? wins() : nullptr;
      case Asked::loses: return has_tests ? loses() : nullptr;
      case Asked::draws:
        if (!has_tests) return nullptr;
        rest_on(found_.formula.status);
        return may_draw ? rules::negated(rules::either(wins(), loses())) : rules::truth(false);
      case Asked::ends:
        if (!terms_.score && (!has_tests || may_draw)) return nullptr;
        rest_on(terms_.score ? found_.formula.value_status : found_.formula.status);
        return rules::numeral(1);
      case Asked::score:
        return terms_.score
                   ? called_value(value == terms_.score ? "best_score" : "first_lead", terms_.score)
                   : nullptr;
      case Asked::value: return value ? called_value("best_score", value) : nullptr;
      case Asked::nim_value:
        return terms_.nim_value ? called_value("nim_value_of", terms_.nim_value) : nullptr;
      case Asked::quantity:
        return question.quantity < terms_.quantities.size() && terms_.quantities[question.quantity]
                   ? called_for_quantity(question.quantity)
                   : nullptr;
      default: return nullptr;
    }
  }

  proofs::Facts facts() const override { return {model_.program, budget_}; }

  Account account() override {
    const Formula& formula = found_.formula;
    Account it{"formula", status_ == Formula::Status::proved ? SourceCode::Status::proved
                                                             : SourceCode::Status::observed};
    const bool has_value = formula.score || formula.nim_value;
    const bool has_tables = all_used_ && contains(*all_used_, is_table_lookup);
    const std::size_t longest_claim = has_tables ? 0 : 400;
    if (has_tables) {
      it.paragraphs.emplace_back(
          contains(*all_used_, [](const Term& part) { return part.calls("xor"); })
              ? "Each part has a nim value, which is read from the tables below. The player to "
                "move "
                "loses exactly when those XOR to 0."
              : "The result is read from the tables below.");
    }
    for (const std::string& claim :
         {uses_tests_ ? claim_of(formula) : "",
          has_value && (uses_value_ || model_.starts_as_parts()) ? value_claim_of(formula) : ""}) {
      if (!claim.empty() && claim.size() <= longest_claim) it.paragraphs.push_back(claim);
    }
    for (const std::size_t quantity : used_quantities_)
      it.paragraphs.push_back(claim_of(formula.quantities[quantity]));
    it.paragraphs.push_back(standing_of(formula, status_) + '.');
    it.cost = cost_of(all_used_ ? all_used_ : rules::numeral(0), found_.inputs, budget_);
    it.is_formula = !all_used_ || !walks_a_graph(*all_used_);
    return it;
  }

 protected:
  /// The formula is called for the positions of a line, and so has a function of its own.
  bool follows_play = false;

 private:
  /// The code is only as sure as the least sure claim that it uses.
  void rest_on(Formula::Status status) { status_ = std::max(status_, status); }

  bool asks_only_within_range() {
    if (!asks_within_range_) asks_within_range_ = asks_within_range(model_, found_.inputs, budget_);
    return *asks_within_range_;
  }

  TermPtr called_test(const std::string& name, const TermPtr& formula) {
    uses_tests_ = true;
    rest_on(found_.formula.status);
    return use_of(name, formula, true);
  }

  TermPtr called_value(const std::string& name, const TermPtr& formula) {
    uses_value_ = true;
    rest_on(found_.formula.value_status);
    return use_of(name, formula, false);
  }

  TermPtr called_for_quantity(std::size_t quantity) {
    used_quantities_.insert(quantity);
    rest_on(Formula::Status::observed);
    return use_of(terms_.quantities.size() == 1 ? "answer" : fmt::format("answer_{}", quantity + 1),
                  terms_.quantities[quantity], false);
  }

  TermPtr use_of(const std::string& name, const TermPtr& formula, bool gives_test) {
    all_used_ = all_used_ ? rules::combined(Fn::add, all_used_, formula) : formula;
    if (model_.front != Front::judge && !follows_play && !walks_a_graph(*formula)) {
      Terms own;
      for (const InputSpec& input : found_.inputs)
        own.push_back(rules::variable(input.name, input.type));
      Term whole{.fn = Fn::let, .parts = {with_constants_first(formula)}};
      for (std::size_t i = 0; i < own.size(); ++i)
        whole.steps.push_back(local_step(own[i], arguments_[i]));
      return rules::made(std::move(whole));
    }
    TermPtr& target = targets_[name];
    if (!target) {
      target = model_.script.function(follows_play                   ? "mover_wins"
                                      : model_.front == Front::judge ? name
                                                                     : "formula",
                                      {});
      functions.push_back(formula_function(target, formula, found_.inputs, gives_test));
      if (walks_a_graph(*formula)) study_graph_first(functions.back(), formula, model_, budget_);
    }
    return codegen::applied_to(target, arguments_);
  }

  Model& model_;
  formulas::Found found_;
  rules::FormulaTerms terms_;
  Budget& budget_;
  std::vector<const Model::Input*> inputs_;
  Terms arguments_;  ///< For the question in hand.
  std::map<std::string, TermPtr> targets_;
  TermPtr all_used_;
  Formula::Status status_ = Formula::Status::proved;
  std::optional<bool> asks_within_range_;
  bool uses_tests_ = false;
  bool uses_value_ = false;
  std::set<std::size_t> used_quantities_;
};

/// It follows the moves that keep the formula's verdict.
class LineAnswerer final : public FormulaAnswerer {
 public:
  LineAnswerer(Model& model, const formulas::Found& found, Budget& budget)
      : FormulaAnswerer(model, found, budget), game_(model), plan_(model, "memo", true, budget) {
    follows_play = true;
    // The formula is for numbers from 0 on, so play must stay there.
    is_covered_ = plan_.recurrence->worth == Worth::wins &&
                  found.formula.status == Formula::Status::proved &&
                  std::all_of(model.state.begin(), model.state.end(), [&](const TermPtr& it) {
                    return it->type != Type{} || plan_.recurrence->facts.proves(rules::combined(
                                                     Fn::at_most, rules::numeral(0), it));
                  });
  }

  Block line(const TermPtr& moves) override {
    if (!is_covered_) return {};
    Terms start;
    for (const TermPtr& variable : game_.state) start.push_back(game_.input_of(*variable)->outside);
    const WorthAt wins = [&](const Terms& state) {
      return answer({Asked::wins, game_.state}, state);
    };
    return MoveQuestions(*plan_.recurrence, wins, false)
        .answer({Asked::best_line}, start, moves, moves->type == rules::integers);
  }

  Account account() override {
    Account it = FormulaAnswerer::account();
    it.is_formula = false;
    it.cost.time += " for each move that the line looks at";
    it.cost.space = "proportional to the line";
    it.cost.has_space_bound = false;
    return it;
  }

 private:
  Model& game_;
  SearchPlan plan_;
  bool is_covered_;
};

}  // namespace

bool can_follow_formula(const Model& model) {
  const rules::Program& program = model.program;
  return !program.has_player && !program.has_scores && !program.has_parts &&
         std::all_of(model.inputs.begin(), model.inputs.end(), [](const Model::Input& it) {
           return !it.is_state ||
                  (it.is_supplied && it.own->type.depth == 0 && it.own->type.base != Type::set);
         });
}

std::unique_ptr<Answerer> by_formula_with_line(Model& model, const formulas::Found& found,
                                               Budget& budget) {
  return std::make_unique<LineAnswerer>(model, found, budget);
}

Statement formula_function(const TermPtr& target, const TermPtr& formula,
                           const std::vector<InputSpec>& inputs, bool gives_test) {
  Statement function{.kind = Statement::function,
                     .target = target,
                     .body = codegen::returned(with_constants_first(formula)),
                     .signature = {.gives_test = gives_test, .is_formula = true}};
  for (const InputSpec& input : inputs)
    function.signature.parameters.push_back(rules::variable(input.name, input.type));
  return function;
}

void study_graph_first(Statement& function, const TermPtr& formula, Model& model, Budget& budget) {
  Prelude prelude(model, {model.program, budget}, function.signature.parameters);
  const TermPtr value = prelude.prepared(formula);
  // The library's searches of a graph have no bounds on their numbers.
  function.signature.is_formula = false;
  function.body = prelude.statements + codegen::returned(value);
}

std::string standing_of(const Formula& formula, Formula::Status status) {
  const bool is_proved = status == Formula::Status::proved;
  const std::string words = is_proved ? "Proved"
                                      : fmt::format("Observed on {}, and not proved",
                                                    counted(formula.checked, "position"));
  return formula.holds_for.empty() ? words
                                   : words + (is_proved ? " for " : ", for ") + formula.holds_for;
}

std::unique_ptr<Answerer> by_formula(Model& model, const formulas::Found& found, Budget& budget) {
  return std::make_unique<FormulaAnswerer>(model, found, budget);
}

}  // namespace outplay::solutions
