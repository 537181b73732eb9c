// Formulas for one heap by its period, and for a sum of parts by the nim value of one.

#include <algorithm>

#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/prove/reasons.hpp"

namespace outplay::formulas {

/// The most values, to the end of the first period, that are written out as a formula.
constexpr std::uint64_t longest_pattern = 400;

// It is weak for the same reason as `find`.
[[gnu::weak]] std::optional<Grid> Derivation::prove_period(const PeriodAnswer& observed) {
  const Period period = observed.period.value();
  if (period.start + period.length > longest_pattern || inputs().size() != 1 ||
      inputs()[0].type != Type{} || !game_.program()->assumptions.empty())
    return std::nullopt;
  make_prover();
  if (!prover_) return std::nullopt;
  const Subject subject = observed.of_outcomes ? Subject::losing : Subject::nim_value;
  const Question question = sampler_.about_inputs(subject);
  Grid grid{.to = 4 * (period.start + period.length + 1),
            .kind = observed.of_outcomes ? Grid::Kind::winner : Grid::Kind::nim_value};
  std::vector<bool> loses;
  for (std::int64_t n = 0; grid.values.size() <= grid.to; ++n) {
    const std::optional<std::int64_t> value = question.solve({Datum{{n}}});
    if (!value) return std::nullopt;
    loses.push_back(*value == 1);
    grid.values.push_back(!observed.of_outcomes ? *value : loses.back() ? -1 : 1);
  }
  const TermPtr n = rules::variable(inputs()[0].name);
  const TermPtr claim = observed.of_outcomes ? repeating_test(n, 0, loses, period)
                                             : repeating_value(n, grid.values, period);
  if (prove({subject, claim}, inputs(), never) != Verdict::proved) return std::nullopt;
  return grid;
}

std::optional<std::pair<PeriodAnswer, Table>> Derivation::proved_period() {
  PeriodAnswer pattern;
  Table table;
  const auto tabulate = [&] {
    if (game_.table_kind(budget_) != TableKind::heaps) return;
    pattern = game_.period(budget_);
    if (pattern.status == PeriodAnswer::Status::proved &&
        pattern.period->start + pattern.period->length <= longest_pattern)
      table = game_.table(4 * longest_pattern, budget_);
  };
  is_accepted([&] { Allowance::suffices(budget_, effort_ / 8, tabulate); });
  if (!table.period) return std::nullopt;
  return {{pattern, table}};
}

bool Derivation::find_by_period() {
  const Field& input = inputs()[0];
  const bool may_be_heaps =
      input.type == Type{} || input.type == rules::integers || input.type == Type{Type::text};
  if (options_.misere || inputs().size() != 1 || !may_be_heaps) return false;
  const auto known = proved_period();
  if (!known) return false;
  const auto& [pattern, table] = *known;
  std::vector<std::int64_t> values;
  std::vector<bool> loses;
  table.for_each(0, table.to, [&](auto /*heap*/, auto value) {
    values.push_back(static_cast<std::int64_t>(value));
    loses.push_back(value == 0);
  });
  const Period period = *pattern.period;
  const std::string x = input.type == Type{} ? input.name : unused_name("x", inputs());
  TermPtr value = repeating_value(rules::variable(x), values, period);
  // With a saltus, no heap loses after the first period.
  TermPtr losing =
      repeating_test(rules::variable(x), 0, loses,
                     period.saltus == 0 ? period : Period{period.start + period.length});
  std::optional<proofs::Parts> parts;
  if (input.type != Type{}) {
    TermPtr list = rules::variable(input.name, input.type);
    if (input.type.base == Type::text) {
      const std::string run = game_.single_heap(1, budget_);
      const TermPtr cell = rules::term_of(run.starts_with('"') ? run : '"' + run + '"');
      list = rules::call_of("text.runs", rules::integers, {list, cell});
    }
    parts = {list, x};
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
  keep_value(value);
  result_.explanation = {reason_for(pattern)};
  if (parts)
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
  if (numbers + 1 != std::ssize(fields) || list->name != parts->list->text) return false;
  const std::string& x = parts->field;
  std::vector<Axis> axes;
  for (const InputSpec& spec : game_.inputs()) {
    if (!game_.fixed().contains(spec.name))
      axes.push_back({spec.name == list->name ? x : spec.name,
                      spec.name == list->name ? std::min<std::int64_t>(spec.low, 0) : spec.low});
  }
  Question part = sampler_.about_numbers(Subject::nim_value, axes, [&](const NamedValues& values) {
    return sampler_.position(fields, values);
  });
  if (prover_) {
    part.prove = [&, names = part.inputs](const TermPtr& value, const Contradicts& contradicts) {
      if (!can_conclude(Subject::nim_value)) {
        const Verdict verdict = induct({Subject::nim_value, value}, names, contradicts);
        if (verdict != Verdict::proved) return verdict;
      }
      return conclude({Subject::nim_value, xor_over(value, x, parts->list)}, names, contradicts);
    };
  }
  const Finding each = search(part, 0.5);
  if (!each.formula) return false;
  const TermPtr value = xor_over(each.formula, x, parts->list);
  Finding found = try_losing(membership(value, {0}), 0.2);
  found.checked += each.checked;
  found.largest = std::max(found.largest, each.largest);
  keep_result(found);
  if (found.formula) keep_value(value);
  return found.formula != nullptr;
}

}  // namespace outplay::formulas
