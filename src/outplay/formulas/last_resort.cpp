// When a rule file's search gives way to a formula.

#include <algorithm>
#include <cmath>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/by_formula.hpp"
#include "outplay/formulas/by_pattern.hpp"
#include "outplay/formulas/formula.hpp"
#include "outplay/formulas/prove/reasons.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::formulas {
namespace {

using namespace std::chrono_literals;

// A position's extent in bits: a search ends within a moment below the first, seldom fits the
// memory above the second, and does so only by luck above the third.
constexpr double small_bits = 18;
constexpr double vast_bits = 29;
constexpr double hopeless_bits = 36;

/// About how many bits it takes to tell the states below this one apart. That only decides how soon
/// a formula is sought.
double extent_of(const RuleFileGame& game, const rules::States& position) {
  const std::function<double(const Datum&, bool)> bits_of = [&](const Datum& datum, bool is_text) {
    double bits = 0;
    for (const std::int64_t n : datum.numbers)
      bits += is_text ? 1 : std::log2(std::abs(static_cast<double>(n)) + 1);
    for (const Datum& row : datum.rows) bits += bits_of(row, is_text);
    return bits;
  };
  double state = 0;
  double largest_given = 0;
  const std::vector<Field> fields = rules::fields_of(*game.program);
  const NamedValues values = Shelf::values_of(game, position);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const bool is_given = i < game.instance->givens.size() && game.instance->givens[i];
    if (values[i] && !is_given) state += bits_of(*values[i], fields[i].type.base == Type::text);
    if (is_given && fields[i].type == Type{})
      largest_given = std::max(largest_given, bits_of(*values[i], false));
  }
  return std::max(state, largest_given);
}

/// The formula that an answer by an observed pattern would rest on.
std::string guess_in(const Formula& formula) {
  const bool is_about_tests =
      formula.status == Formula::Status::observed && !formula.leaves_wins_open;
  return is_about_tests ? claim_of(formula) : value_claim_of(formula);
}

/// What an alarm throws to end a search, once a formula can answer.
struct FormulaFound {};

/// One request's search for a formula that answers it.
class FormulaSearch {
 public:
  FormulaSearch(Shelf& shelf, AnyRules& rules, const Erased& position, Options options)
      : shelf_(shelf),
        rules_(rules),
        position_(position),
        options_(std::move(options)),
        needs_(needs_in(rules, options_.needs)) {
    options_.limits = sharing_one_timeout(options_.limits);
  }

  const Limits& limits() const { return options_.limits; }

  double extent() {
    if (!extent_) extent_ = extent_of(rule_file_of(rules_), states());
    return *extent_;
  }
  bool is_vast() { return extent() > vast_bits; }
  /// A formula may give no nim value and no totals, so it does not stop a search that may well end.
  bool may_stop_the_search() {
    return wants_only_winner(options_) ||
           extent() > (options_.trust_pattern ? vast_bits : hopeless_bits);
  }

  // With no effort, these use only what has been found before.
  bool has_proof(Effort effort) {
    return !needs_.totals && shelf_.proof_for(rules_, states(), needs_.nim_value, limits(), effort);
  }
  /// If so, `pattern` and `by_pattern` have it and its answer.
  bool has_pattern(Effort effort) {
    if (pattern != nullptr || needs_.totals || options_.moves || options_.line)
      return pattern != nullptr;
    const auto serves = [&](const Shelf::Entry& entry) {
      return answer_by_pattern(entry, rules_, position_, options_, by_pattern);
    };
    pattern = shelf_.pattern_for(rules_, states(), needs_.nim_value, serves, limits(), effort);
    return pattern != nullptr;
  }
  bool has_answer(Effort effort) {
    return has_proof(effort) || (options_.trust_pattern && is_vast() && has_pattern(effort));
  }

  const Shelf::Entry* pattern = nullptr;
  Answer by_pattern;

 private:
  const rules::States& states() const { return position_.as<rules::States>(); }

  Shelf& shelf_;
  AnyRules& rules_;
  const Erased& position_;
  Options options_;
  Needs needs_;
  std::optional<double> extent_;
};

/// The turns that a formula gets while the search goes on. Each comes after some counted work of
/// the search, as an alarm in its budget.
class FormulaTurns {
 public:
  /// `searched` is the work of earlier requests, since a batch of middling positions deserves a
  /// formula too.
  FormulaTurns(FormulaSearch& formula, Budget& search, Effort searched, bool trusts)
      : formula_(formula), search_(search), start_(search.spent()), trusts_(trusts) {
    wake_at(effort_within(limits(), 200ms, 0.1), searched, [this, searched] {
      if (formula_.is_vast()) return take_turn(formula_effort(limits(), 4s, 0.4));
      wake_at(effort_within(limits(), 2s, 0.3), searched,
              [this] { take_turn(formula_effort(limits(), 600ms, 0.1)); });
    });
  }
  FormulaTurns(const FormulaTurns&) = delete;
  FormulaTurns& operator=(const FormulaTurns&) = delete;
  ~FormulaTurns() { search_.set_alarm(0, nullptr); }

 private:
  const Limits& limits() const { return formula_.limits(); }

  void wake_at(Effort effort, Effort earlier, std::function<void()> ring) {
    const Effort done = earlier + (search_.spent() - start_);
    search_.set_alarm(effort - std::min(effort, done), std::move(ring));
  }

  void take_turn(Effort effort) {
    if (formula_.may_stop_the_search() && formula_.has_answer(effort)) throw FormulaFound();
    // A search that a timeout ends leaves no time afterwards.
    if (limits().timeout)
      wake_at(effort_within(limits(), *limits().timeout, 0.6), 0, [this] { take_last_turn(); });
  }

  void take_last_turn() {
    if (formula_.has_proof(formula_effort(limits(), 2s, 0.2))) throw FormulaFound();
    if (formula_.extent() > small_bits && formula_.has_pattern(formula_effort(limits(), 4s, 0.4)) &&
        (trusts_ || !formula_.by_pattern.is_observed))
      throw FormulaFound();
  }

  FormulaSearch& formula_;
  Budget& search_;
  Effort start_;
  bool trusts_;
};

class FormulaResort final : public LastResort {
 public:
  explicit FormulaResort(std::shared_ptr<Shelf> shelf) : shelf_(std::move(shelf)) {}

  void solve(Session& session, const Erased& position, const Options& options, const Report& report,
             Answer& answer) override {
    const bool is_by_formula = options.method == "formula";
    if ((options.method != "auto" && !is_by_formula) || options.length ||
        options.limits.checkpoint || options.limits.max_heap)
      return report(options);
    FormulaSearch formula(*shelf_, session.rules(), position, options);
    const Answer blank = answer;
    try {
      if (is_by_formula) return report(options);
      if (search(session, formula, options, report)) return;
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::budget) throw;
      recover(error, !session.budget().ran_out_of_time(), formula, options);
    }
    has_helped_ = true;
    answer = blank;
    if (!is_by_formula && formula.has_proof(0)) {
      Options by_formula = options;
      by_formula.method = "formula";
      return report(by_formula);
    }
    answer = std::move(formula.by_pattern);
    answer.game = blank.game;
    answer.notes = blank.notes;
    answer.players = blank.players;
  }

 private:
  /// False if it gave way to a formula.
  bool search(Session& session, FormulaSearch& formula, const Options& options,
              const Report& report) {
    if (has_helped_ && formula.may_stop_the_search() && formula.has_answer(0)) return false;
    Budget& budget = session.budget();
    const Effort start = budget.spent();
    std::optional<FormulaTurns> turns;
    // The heap engine ends by itself, and its threads count their work differently in each run.
    if (!rule_file_of(session.rules()).heaps || options.misere)
      turns.emplace(formula, budget, searched_, options.trust_pattern);
    try {
      report(options);
    } catch (const FormulaFound&) {
      return false;
    }
    searched_ += budget.spent() - start;
    return true;
  }

  /// Returns only if a formula may answer in the search's place. The clock never chooses one.
  static void recover(const Error& error, bool has_time, FormulaSearch& formula,
                      const Options& options) {
    const Limits& limits = formula.limits();
    if (has_time && options.method != "formula" &&
        formula.has_proof(formula_effort(limits, 4s, 0.4)))
      return;
    if (has_time) formula.has_pattern(formula_effort(limits, 6s, 0.6));
    if (formula.pattern == nullptr) throw error;
    if (!formula.by_pattern.is_observed || options.trust_pattern) return;
    const std::string& range = formula.pattern->formula.holds_for;
    fail_budget("{} Smaller positions show a pattern{}. {} To answer by that, add {}.",
                error.unspelled(), range.empty() ? "" : ", for " + printable(range, 200),
                guess_in(formula.pattern->formula), Setting::trust_pattern);
  }

  std::shared_ptr<Shelf> shelf_;
  Effort searched_ = 0;
  bool has_helped_ = false;
};

}  // namespace

void offer_formulas(AnyGame& game) {
  const auto shelf = std::make_shared<Shelf>();
  for (const bool gives_nim_value : {false, true})
    game.offer(formula_method(shelf, gives_nim_value));
  game.set_last_resort(std::make_shared<FormulaResort>(shelf));
}

}  // namespace outplay::formulas
