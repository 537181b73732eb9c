// Which method writes a game's solution, and the heading above it.

#include "outplay/solutions/solutions.hpp"

#include <algorithm>

#include "outplay/games/rule_file/partizan_rules.hpp"
#include "outplay/games/rule_file/rule_game.hpp"
#include "outplay/games/statement.hpp"
#include "outplay/language/emit/source_file.hpp"
#include "outplay/language/run/heap_form.hpp"
#include "outplay/language/run/quantities.hpp"
#include "outplay/solutions/fronts.hpp"

namespace outplay::solutions {
namespace {

constexpr std::size_t heading_width = 96;
rules::CompileOptions for_reading() { return {.keeps_lets = true}; }

bool has_quantities(const rules::Program& program) {
  return program.output && !program.output->quantities.empty();
}

/// As formulas answer it.
std::shared_ptr<const rules::Program> asking_for_quantities(const rules::Program& program) {
  return compile(program.source, {.keeps_lets = true, .asks_for_quantities = true});
}

/// "who wins", "the score"
std::string words_for(Asked asked) {
  if (asked == Asked::quantity) return "what the output prints";
  if (is_yes_or_no(asked)) return "who wins";
  return fmt::format("'{}'", rules::asked_names.at(static_cast<std::size_t>(asked)));
}

struct Written {
  codegen::WordedFile file;
  Account account;
};

void require_layout(const AnyGame& game) {
  if (!game.program() || (!game.program()->input && !game.program()->output))
    fail_input(
        "{} does not lay out a judge's input. Drop {}, or use a rule file with an 'input' or "
        "'output' statement.",
        game.info().name, Setting::judge);
  if (!game.program()->input) return;
  const std::vector<rules::Layout::Item> items = game.program()->input->items();
  if (game.program()->has_player &&
      std::any_of(items.begin(), items.end(), [](const auto& it) { return it.name == "player"; }))
    fail_input("No program is written for a judge that says who starts. Drop {}.", Setting::judge);
}

void require_bytes_suffice(const Model& model, const codegen::Language& language) {
  const auto first = model.program.literals.begin();
  const auto end = first + static_cast<std::ptrdiff_t>(model.program.literals_of_rules);
  constexpr rules::Word last_ascii = 0x7F;
  constexpr rules::Word last_of_one_unit = 0xFFFF;
  const rules::Word last = language.has("bytes")     ? last_ascii
                           : language.has("untyped") ? INT64_MAX
                                                     : last_of_one_unit;
  if (std::any_of(first, end, [&](rules::Word code) { return code > last; }))
    fail_input(
        "The code would take texts as bytes, but the rules have characters beyond ASCII. Use {}.",
        marked({Setting::lang, "python"}));
}

/// Throws `Unanswered`.
Written written(Model& model, Answerer& answerer, const codegen::Language& language,
                bool wants_line) {
  require_bytes_suffice(model, language);
  const Block functions = model.front == Front::judge ? as_judge_program(model, answerer)
                          : model.front == Front::leetcode
                              ? as_leetcode_method(model, answerer)
                              : as_function(model, answerer, wants_line, language.has("deeply"));
  Account account = answerer.account();
  return {worded({functions, model.specs, account.has_small_sets, model.users_names}, language,
                 model.script, answerer.facts()),
          std::move(account)};
}

/// The game in which all that the model is supplied with are inputs.
std::unique_ptr<AnyGame> with_inputs_of(const Model& model,
                                        const std::map<std::string, std::string>& fixed,
                                        const Limits& limits, bool assumes = true) {
  std::vector<std::string> names;
  for (const Model::Input& input : model.inputs) {
    if (input.is_supplied && input.first && !fixed.contains(input.own->text))
      names.push_back(input.own->text);
  }
  const rules::Source& source = model.program.source;
  std::unique_ptr<AnyGame> game = make_rule_game(source.text, source.name, names, assumes);
  std::vector<std::string> values;
  values.reserve(fixed.size());
  for (const auto& [name, value] : fixed) values.push_back(fmt::format("{} = {}", name, value));
  Budget budget(limits);
  if (!values.empty()) game->fix(fmt::format("{}", fmt::join(values, ", ")), budget);
  return game;
}

/// How many inputs the judge gives as lists of parts.
std::ptrdiff_t lists_of_parts(const Model& model) {
  return std::count_if(model.inputs.begin(), model.inputs.end(),
                       [](const Model::Input& it) { return it.is_supplied && it.is_in_parts(); });
}

/// A game that only shortens runs of one character is a game of those runs. Null for any other.
std::shared_ptr<const rules::Program> by_runs(const rules::Program& program) {
  const std::optional<rules::RunForm> runs = rules::RunForm::of(program);
  const auto needs_the_text = [](const rules::Question& it) {
    return !it.inputs.empty() || is_one_of(it.asked, of_length) ||
           is_one_of(it.asked, {Asked::winning, Asked::results, Asked::value, Asked::best_move});
  };
  if (!runs || program.states_key ||
      std::any_of(program.questions.begin(), program.questions.end(), needs_the_text))
    return nullptr;
  rules::RuleFile file = rules::parse_rules(program.source);
  const auto text =
      std::find_if(file.declarations.begin(), file.declarations.end(),
                   [](const auto& it) { return it.kind == rules::Declaration::state; });
  text->kind = rules::Declaration::given;
  std::vector<Field> names;
  names.reserve(file.declarations.size());
  for (const rules::Declaration& it : file.declarations) names.push_back({it.name});
  const std::string run = unused_name("run", names);
  std::string rules = fmt::format("state {}: int = runs({}, {})", run, text->name,
                                  as_json({{runs->cell}}, {Type::text}));
  for (const std::size_t width : std::set(runs->widths.begin(), runs->widths.end()))
    rules +=
        fmt::format("; move for before in 0..{0} - {1} -> before & {0} - {1} - before", run, width);
  const rules::RuleFile restated = rules::parse_rules({"the runs", rules});
  file.declarations.push_back(restated.declarations[0]);
  file.moves = restated.moves;
  return compile(program.source, file, for_reading());
}

class Request {
 public:
  Request(AnyGame& game, const CodeOptions& what, const Options& options)
      : game_(game), options_(options), language_(what.lang), budget_(options.limits) {
    const std::vector<std::string> methods{"auto", "formula", "table", "memo", "brute"};
    method_ = lowercase(options.method.empty() ? "auto" : options.method);
    if (std::count(methods.begin(), methods.end(), method_) == 0)
      fail_input("No code is written by a method '{}'.{} Use {}.", printable(options.method),
                 suggestion(method_, methods), listed(methods, "or"));
    game.require_misere_suits(options);
    if (what.as_judge) require_layout(game);
    if (what.as_judge && options.line)
      fail_input(
          "A judge's program prints what the rules' output says. Drop {}, and use best_line there.",
          Setting::line);
    const auto stated = stated_rules(game);
    const std::optional<outplay::Statement> statement = stated ? std::nullopt : statement_of(game);
    if (!stated && !statement)
      fail_input(
          "No code is written for {}, which has no statement in the rule language. Use a rule "
          "file.",
          game.info().name);
    plain_ = compile(statement ? rules::Source{game.info().name, statement->rules} : stated->source,
                     for_reading());
    if (statement && !statement->by_parts.empty())
      by_parts_ = rules::compile({game.info().name, statement->by_parts}, for_reading());
    if (!by_parts_) by_parts_ = by_runs(*plain_);
    const bool is_leetcode = !plain_->solution_name.empty() && !options.line &&
                             !(plain_->output && plain_->output->each);
    front_ = what.as_judge ? Front::judge : is_leetcode ? Front::leetcode : Front::function;
  }

  SourceCode code() {
    std::optional<Written> found =
        method_ == "auto" || method_ == "formula" ? by_its_formula() : std::nullopt;
    if (!found) {
      const bool splits = by_parts_ && !options_.line && !options_.misere &&
                          (method_ == "auto" || method_ == "table");
      Model model(splits ? *by_parts_ : *plain_, front_, options_);
      found = written(model, *by_search(model, method_, options_.line, budget_), language_,
                      options_.line);
    }
    const Account& account = found->account;
    const CodeCost& cost = account.cost;
    const auto with_symbols = [&](const std::string& order, bool is_bound) {
      return is_bound && !cost.symbols.empty() ? order + ", for " + cost.symbols : order;
    };
    if (!cost.warning.empty()) notes_.push_back(cost.warning);
    return {game_.info().name,
            heading(*found) + found->file.text,
            account.method,
            account.status,
            with_symbols(cost.time, cost.has_time_bound),
            with_symbols(cost.space, cost.has_space_bound),
            notes_};
  }

 private:
  /// One search for a formula.
  struct Seeking {
    bool keeps_assumptions;
    bool only_proof;
  };

  std::optional<Written> by_its_formula() {
    const bool insists = method_ == "formula";
    const bool trusts = insists || options_.trust_pattern;
    const auto refuse = [&](const std::string& why) -> std::optional<Written> {
      if (insists)
        fail_input("{}. Drop {}, for the best solution by search.", why, Setting::method);
      return std::nullopt;
    };
    const bool seeks_quantities =
        trusts && front_ != Front::function && game_.program() && has_quantities(*game_.program());
    Model model(seeks_quantities ? *asking_for_quantities(*plain_) : *plain_, front_, options_);
    if (model.asks(of_moves) || model.asks(of_length))
      return refuse("A formula gives no moves, totals or length");
    if (model.specs.empty()) return refuse("A formula needs an input, and the game has none");
    const bool needs_nim_value = lists_of_parts(model) > 0 || model.asks({Asked::nim_value});
    if (needs_nim_value && options_.misere)
      return refuse("No formula adds up parts in misère play");
    if (options_.line && !can_follow_formula(model))
      return refuse("No formula gives a line for this game");
    const auto derived = [&](Seeking how) {
      return formulas::derived(*with_inputs_of(model, {}, options_.limits, how.keeps_assumptions),
                               options_,
                               {.only_proof = how.only_proof,
                                .nim_value = needs_nim_value,
                                .result = !seeks_quantities || needs_result_too(*game_.program()),
                                .quantities = seeks_quantities});
    };
    // Play leaves the limits in `assume`, and a period is proved only without them.
    const bool has_one_input = model.specs.size() == 1 && !plain_->assumptions.empty();
    std::optional<formulas::Found> found;
    if (options_.line || (has_one_input && !seeks_quantities))
      is_accepted([&] { found = derived({.keeps_assumptions = false, .only_proof = true}); });
    const bool is_enough =
        found && found->formula.status == Formula::Status::proved && model.specs[0].low >= 0;
    if (!options_.line && !is_enough)
      found = derived({.keeps_assumptions = true, .only_proof = !trusts});
    if (!found) return refuse("No formula was found for " + words_for(Asked::wins));
    try {
      Written it = written(
          model, *(options_.line ? by_formula_with_line : by_formula)(model, *found, budget_),
          language_, options_.line);
      if (trusts || it.account.status == SourceCode::Status::proved) return it;
    } catch (const Unanswered& lack) {
      return refuse("No formula was found for " + words_for(lack.asked));
    }
    return std::nullopt;
  }

  std::string heading(const Written& it) const {
    const Account& account = it.account;
    const CodeCost& cost = account.cost;
    std::vector<std::string> lines{rules_text(game_.info(), options_.misere)};
    if (plain_->is_partizan) lines[0] += fmt::format(" {} starts.", to_string(options_.player));
    lines.emplace_back();
    lines.insert(lines.end(), account.paragraphs.begin(), account.paragraphs.end());
    if (options_.line)
      lines.emplace_back("The line follows the first best move from each position.");
    lines.push_back(fmt::format(fmt::runtime(cost.time == cost.space ? "Time and space: {0}.{2}"
                                                                     : "Time: {0}. Space: {1}.{2}"),
                                cost.time, cost.space,
                                cost.symbols.empty() ? "" : " Here " + cost.symbols + '.'));
    if (!cost.warning.empty()) lines.push_back(cost.warning);
    if (account.is_formula && it.file.safe_digits)
      lines.push_back(
          fmt::format("Nothing overflows with numbers up to 10^{}.", *it.file.safe_digits));
    if (it.file.needs_128_bits) lines.emplace_back("It needs 128-bit integers.");
    if (!account.is_formula && plain_->has_scores && language_.has("widen"))
      lines.emplace_back("Every score must fit in 64 bits.");
    if (account.is_deep && front_ != Front::judge && !language_.has("deeply") &&
        language_.has("deep program"))
      lines.emplace_back("For a deep recursion, run it with a larger stack.");
    return as_comments(lines, language_, heading_width) + '\n';
  }

  AnyGame& game_;
  const Options& options_;
  codegen::Language language_;
  Budget budget_;
  std::string method_;
  std::shared_ptr<const rules::Program> plain_;
  std::shared_ptr<const rules::Program> by_parts_;
  Front front_;
  std::vector<std::string> notes_;
};

/// `formula --lang` has one line above its code.
std::string with_standing(const codegen::WordedFile& file, std::string standing,
                          const codegen::Language& language) {
  if (file.safe_digits)
    standing += fmt::format(". Nothing overflows with numbers up to 10^{}", *file.safe_digits);
  if (file.needs_128_bits) standing += ". It needs 128-bit integers";
  return as_comments({standing + '.'}, language, SIZE_MAX) + file.text;
}

}  // namespace

SourceCode code(AnyGame& game, const CodeOptions& what, const Options& options) {
  Options shared = options;
  shared.limits = sharing_one_timeout(options.limits);
  return Request(game, what, shared).code();
}

Formula formula_with_code(AnyGame& game, const FormulaOptions& what, const Options& options) {
  const codegen::Language language(what.lang);
  Budget budget(options.limits);
  std::optional<Model> model;
  std::unique_ptr<AnyGame> wider;
  if (what.as_judge) {
    require_layout(game);
    model.emplace(*asking_for_quantities(*game.program()), Front::judge, options);
    const TermPtr each = model->program.output ? model->program.output->each : nullptr;
    if (each && game.fixed().contains(each->text))
      fail_input("The rules' output runs over {}. Leave it out of the position.", each->text);
    if (lists_of_parts(*model) > 1)
      fail_input(
          "No program is written for parts that come in several lists. Drop {}, for the formula of "
          "one part.",
          Setting::judge);
    wider = with_inputs_of(*model, game.fixed(), options.limits);
  }
  const bool has_parts = model && lists_of_parts(*model) > 0;
  formulas::Found found = formulas::derived(
      wider ? *wider : game, options,
      {.nim_value = has_parts, .certificate = what.certificate, .quantities = what.as_judge});
  Formula& formula = found.formula;
  if (!formula.losing_if && formula.quantities.empty()) return formula;
  if ((has_parts && !formula.nim_value) || formula.leaves_wins_open) {
    formula.notes.push_back(fmt::format(
        "There is no code, since no formula was found {}.",
        formula.leaves_wins_open ? "that tells wins from draws" : "for a heap's nim value"));
    return formula;
  }
  if (!model) {
    const TermPtr wins =
        found.terms.winning_if ? found.terms.winning_if : rules::negated(found.terms.losing_if);
    if (walks_a_graph(*wins))
      model.emplace(*compile(game.program()->source, for_reading()), Front::function, options);
    rules::Program program;
    Script own_script(program);
    Script& script = model ? model->script : own_script;
    Statement function =
        formula_function(script.function("first_wins", {}), wins, found.inputs, true);
    if (model) study_graph_first(function, wins, *model, budget);
    function.signature.role = codegen::Signature::entry;
    formula.code = with_standing(worded({{function}, found.inputs}, language, script,
                                        {model ? model->program : program, budget}),
                                 standing_of(formula, formula.status), language);
    return formula;
  }
  try {
    const Written it = written(*model, *by_formula(*model, found, budget), language, false);
    const bool is_proved = it.account.status == SourceCode::Status::proved;
    formula.code = with_standing(
        it.file,
        standing_of(formula, is_proved ? Formula::Status::proved : Formula::Status::observed),
        language);
  } catch (const Unanswered& lack) {
    fail_input("No formula gives {}. For a program that searches, use 'outplay code'.",
               words_for(lack.asked));
  }
  return formula;
}

}  // namespace outplay::solutions
