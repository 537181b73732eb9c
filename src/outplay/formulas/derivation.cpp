// Which formulas to look for, and in which order.

#include "outplay/formulas/derivation.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/prove/reasons.hpp"
#include "outplay/formulas/range.hpp"

namespace outplay::formulas {
namespace {

using Status = Formula::Status;

Phrase xor_over(const Phrase& value, const std::string& x, const std::string& list) {
  return {value.text == x
              ? "xor(" + list + ")"
              : fmt::format("xor({} for {} in {})", value.within(Phrase::either), x, list)};
}

/// Several threads would count their work differently from one run to the next.
Limits for_samples(Limits limits) {
  // The period of a heap game that has a short formula shows long before this heap.
  constexpr std::uint64_t farthest_heap = 20'000;
  limits.threads = 1;
  limits.max_heap = farthest_heap;
  limits.progress = nullptr;
  limits.checkpoint = nullptr;
  return sharing_one_timeout(limits);
}

}  // namespace

Derivation::Derivation(AnyGame& game, const Options& options, Effort effort)
    : game_(game),
      options_(options),
      effort_(effort),
      limits_(for_samples(options.limits)),
      budget_(limits_),
      sampler_(game, options, budget_) {}

Finding Derivation::search(Question question, double share) {
  question.wants_only_proof = question.wants_only_proof || aim_.only_proof;
  question.hints.avoids_bits = aim_.avoids_bits;
  question.wants_shortest = question.wants_shortest && !aim_.only_proof;
  if (question.wants_only_proof && !question.prove) return {};
  // A late question still gets a little, which is enough to try a formula that is given to it.
  const Effort left = std::max(effort_ - std::min(effort_, budget_.spent()), effort_ / 32);
  const auto own = static_cast<Effort>(static_cast<double>(effort_) * share);
  Finding found = formulas::find(question, std::min(own, left), budget_);
  if (found.formula && !found.is_proved &&
      found.reach / 2 < static_cast<std::uint64_t>(sampler_.largest_constant())) {
    found.formula.reset();
    result_.explanation = {fmt::format(
        "The rules name {}, and search did not get far enough past that to show a pattern.",
        grouped(sampler_.largest_constant()))};
  }
  return found;
}

Question Derivation::about_inputs(Subject asked) {
  Question question = sampler_.about_inputs(asked);
  if (!prover_ || question.axes.empty() || (asked == Subject::winning && !can_conclude(asked)))
    return question;
  question.prove = [this, asked](const std::string& text, const Contradicts& contradicts) {
    return prove({asked, text}, inputs(), contradicts);
  };
  return question;
}

Finding Derivation::try_losing(const Phrase& test, double share) {
  Question question = sampler_.about_inputs(Subject::losing);
  question.suggestions = {test};
  question.deepest_level = 0;
  question.prove = [this](const std::string& text, const Contradicts& contradicts) {
    return conclude({Subject::losing, text}, inputs(), contradicts);
  };
  return search(question, share);
}

void Derivation::keep_result(const Finding& found) {
  result_.losing_if = found.formula ? std::optional(found.formula->text) : std::nullopt;
  result_.checked = found.checked;
  result_.largest = found.largest;
  result_.longest = found.longest;
}

void Derivation::keep_value(const Finding& found) {
  if (found.formula)
    (game_.rules().kind == GameKind::scoring ? result_.score : result_.nim_value) =
        found.formula->text;
}

bool Derivation::find_by_period() {
  constexpr std::uint64_t longest = 400;
  if (options_.misere || inputs().size() != 1 || inputs()[0].type.depth > 1) return false;
  const Field& input = inputs()[0];
  PeriodAnswer pattern;
  Table table;
  const auto tabulate = [&] {
    if (game_.table_kind(budget_) != TableKind::heaps) return;
    pattern = game_.period(budget_);
    if (pattern.status == PeriodAnswer::Status::proved &&
        pattern.period->start + pattern.period->length <= longest)
      table = game_.table(4 * longest, budget_);
  };
  try {
    Allowance::suffices(budget_, effort_ / 8, tabulate);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
  }
  if (!table.period) return false;
  std::vector<std::int64_t> values;
  table.for_each(0, table.to, [&](auto /*heap*/, auto value) {
    values.push_back(static_cast<std::int64_t>(value));
  });
  const Period period = *pattern.period;
  const std::string x = input.type == Type{} ? input.name : unused_name("x", inputs());
  Phrase value = repeating_value({x}, values, period);
  std::vector<bool> loses;
  loses.reserve(values.size());
  for (const std::int64_t one : values) loses.push_back(one == 0);
  // With a saltus, no heap loses after the first period.
  Phrase losing = repeating_test(
      {x}, 0, loses, period.saltus == 0 ? period : Period{period.start + period.length});
  std::optional<proofs::Parts> parts;
  if (input.type != Type{}) {
    parts = {input.name, std::nullopt, x};
    std::string list = input.name;
    if (input.type.base == Type::text) {
      const std::string run = game_.single_heap(1, budget_);
      const std::string cell = run.starts_with('"') ? run : '"' + run + '"';
      parts->cell = proofs::parsed({.text = cell}).expression->text;
      list = fmt::format("runs({}, {})", input.name, cell);
    }
    value = xor_over(value, x, list);
    losing = membership(value, {0});
  }
  proofs::Theorem* const earlier = std::exchange(
      theorem_, &period_.emplace(table, Field{x}, parts,
                                 proofs::PeriodTheorem::Range{.end = UINT64_MAX}, budget_));
  const Finding found = try_losing(losing, 0.3);
  if (!found.is_proved) {
    theorem_ = earlier;
    return false;
  }
  keep_result(found);
  keep_value({value});
  result_.explanation = {reason_for(pattern)};
  if (input.type != Type{})
    result_.explanation.emplace_back(
        "The parts are independent, so the position's nim value is the XOR of theirs.");
  return true;
}

bool Derivation::find_by_elements() {
  const auto parts = game_.program() ? proofs::parts_of(*game_.program()) : std::nullopt;
  if (options_.misere || !parts) return false;
  std::vector<Field> fields = inputs();
  const auto list =
      std::find_if(fields.begin(), fields.end(), [](const Field& it) { return it.type != Type{}; });
  const auto numbers = std::count_if(fields.begin(), fields.end(),
                                     [](const Field& it) { return it.type == Type{}; });
  if (numbers + 1 != std::ssize(fields) || list->name != parts->input) return false;
  const std::string& x = parts->field;
  std::vector<Axis> axes;
  for (const InputSpec& spec : game_.inputs()) {
    if (!game_.fixed().contains(spec.name))
      axes.push_back({{spec.name == list->name ? x : spec.name},
                      spec.name == list->name ? std::min<std::int64_t>(spec.low, 0) : spec.low});
  }
  Question part = sampler_.about_numbers(Subject::nim_value, axes, [&](const NamedValues& values) {
    return sampler_.position(fields, values);
  });
  if (prover_) {
    part.prove = [&, names = part.inputs](const std::string& text, const Contradicts& contradicts) {
      if (!can_conclude(Subject::nim_value)) {
        const Verdict verdict = induct({Subject::nim_value, text}, names, contradicts);
        if (verdict != Verdict::proved) return verdict;
      }
      const Phrase sum = xor_over({text, Phrase::choice}, x, list->name);
      return conclude({Subject::nim_value, sum.text}, names, contradicts);
    };
  }
  const Finding each = search(part, 0.5);
  if (!each.formula) return false;
  const Phrase value = xor_over(*each.formula, x, list->name);
  Finding found = try_losing(membership(value, {0}), 0.2);
  found.checked += each.checked;
  found.largest = std::max(found.largest, each.largest);
  keep_result(found);
  if (found.formula) keep_value({value});
  return found.formula.has_value();
}

void Derivation::find_by_value(Subject asked) {
  if (prover_ && !has_only_inputs()) prove_values();
  const Finding value = search(about_inputs(asked), asked == Subject::score ? 0.5 : 0.8);
  keep_value(value);
  Question question = about_inputs(Subject::losing);
  const bool is_score = asked == Subject::score;
  if (value.formula) {
    const Phrase losing = compared(*value.formula, is_score ? "<" : "==", number(0));
    question.suggestions = {truth(false), losing};
    question.suggested_cost = value.cost + 1;
    question.deepest_level = 3;
  }
  const Finding losses = search(question, 1);
  keep_result(losses);
  if (is_score && losses.formula && value.formula && (value.is_proved || !losses.is_proved))
    result_.winning_if = compared(*value.formula, ">", number(0)).text;
}

void Derivation::find_by_result() {
  if (prover_ && !has_only_inputs()) prove_values();
  const Finding losses = search(about_inputs(Subject::losing), 0.9);
  keep_result(losses);
  if (!result_.losing_if || game_.rules().kind != GameKind::impartial || options_.misere ||
      sampler_.has_met_draws())
    return;
  // The nim value is a bonus, and gets little effort.
  Question question = about_inputs(Subject::nim_value);
  if (!losses.is_proved || !has_only_inputs()) question.prove = nullptr;
  question.wants_only_proof = question.prove != nullptr;
  question.wants_shortest = false;
  question.deepest_level = question.prove ? 3 : 4;
  question.most_cost = 16;
  has_sought_values_ = true;
  const std::string obstacle = obstacle_;
  const std::vector<std::string> explanation = result_.explanation;
  keep_value(search(question, question.prove ? 0.01 : 0.1));
  obstacle_ = obstacle;
  result_.explanation = explanation;
}

Formula Derivation::find(Aim aim) {
  aim_ = aim;
  if (inputs().empty())
    fail_input("A formula needs an input that has no value, and there is none. Leave one out.");
  result_ = {.game = game_.info().name, .misere = options_.misere};
  for (const Field& input : inputs()) result_.inputs.push_back(input.name);
  result_.holds_for = range_of(game_, specs());
  if (game_.rules().kind == GameKind::partizan) result_.player = options_.player;
  make_prover();
  const bool is_scoring = game_.rules().kind == GameKind::scoring;
  const bool has_parts = game_.program() && game_.program()->has_parts && !options_.misere;
  // The prover's proof also gives a certificate, and a move.
  const bool prefers_prover = prover_ && !has_parts && !aim.nim_value;
  const bool needs_value = (has_parts && prover_) || (aim.nim_value && !options_.misere);
  if ((prefers_prover || !find_by_period()) && !find_by_elements()) {
    is_scoring || needs_value ? find_by_value(is_scoring ? Subject::score : Subject::nim_value)
                              : find_by_result();
    if (prefers_prover && settle(Subject::losing, result_.losing_if) != Status::proved)
      find_by_period();
  }
  if (result_.losing_if && !result_.winning_if) find_wins();
  settle_all();
  explain();
  sampler_.forget();
  return result_;
}

bool Derivation::surely_has_a_winner() const {
  if (game_.rules().kind == GameKind::scoring) return false;
  // The prover has shown that play ends, and takes no game with draws.
  return prover_ || theorem_ != nullptr || !game_.program();
}

// That no position was seen to lose says nothing of those where play may be drawn, or never end.
void Derivation::find_wins() {
  const bool never_loses = result_.losing_if == truth(false).text;
  const bool is_proved = settle(Subject::losing, result_.losing_if) == Status::proved;
  const bool may_draw =
      sampler_.has_met_draws() || (!surely_has_a_winner() && (is_proved || never_loses));
  if (!result_.losing_if || !may_draw) return;
  const Finding wins = sampler_.has_met_draws() || is_proved
                           ? search(about_inputs(Subject::winning), 0.5)
                           : Finding();
  const bool is_believed = wins.is_proved || (wins.formula && wins.formula != truth(true));
  if (is_believed) result_.winning_if = wins.formula->text;
  result_.leaves_wins_open = !is_believed;
}

void Derivation::settle_all() {
  const bool is_scoring = game_.rules().kind == GameKind::scoring;
  result_.value_status = is_scoring ? settle(Subject::score, result_.score)
                                    : settle(Subject::nim_value, result_.nim_value);
  result_.status = settle(Subject::losing, result_.losing_if);
  if (!result_.losing_if) result_.winning_if.reset();
  if (!result_.winning_if) return;
  const Status of_wins = settle(Subject::winning, result_.winning_if);
  if (of_wins == Status::observed) result_.status = Status::observed;
  result_.leaves_wins_open = of_wins == Status::none;
}

void Derivation::explain() {
  std::vector<std::string>& steps = result_.explanation;
  const bool is_by_period = period_ && theorem_ == &*period_;
  if (result_.status == Status::observed)
    steps = {fmt::format("It is not proved, since {}.",
                         obstacle_.empty() ? "the prover could not follow it" : obstacle_)};
  if (result_.status == Status::proved && !is_by_period)
    steps = reasons_for(*proof_, *result_.losing_if);
  if (result_.leaves_wins_open)
    steps.emplace_back(
        "Other positions may be drawn, or endless, and no formula was found that tells those from "
        "the wins.");
}

}  // namespace outplay::formulas
