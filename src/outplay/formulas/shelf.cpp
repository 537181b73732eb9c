#include "outplay/formulas/shelf.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/engine/adapter.hpp"
#include "outplay/games/rule_file/rule_game.hpp"

namespace outplay::formulas {

namespace {

/// Is there a formula to seek both for any givens and for those in hand?
bool has_two_levels(const rules::Program& program) {
  const auto has_input = [&](rules::Declaration::Kind kind) {
    return std::any_of(program.variables.begin(), program.variables.end(),
                       [&](const rules::Variable& it) { return it.kind == kind && !it.first; });
  };
  return has_input(rules::Declaration::given) && has_input(rules::Declaration::state);
}

/// An attempt starts afresh, so each has four times the effort of the one before.
Effort effort_due(Shelf::Entry& entry, const Shelf::Funds& funds, const Limits& limits) {
  constexpr Effort growth = 4;
  constexpr int most_attempts = 4;
  if (!funds.earned) return funds.most;
  entry.led += funds.earned->led;
  if (entry.led < Shelf::head_start(limits)) return 0;
  const double deserved = static_cast<double>(entry.led) * funds.earned->share;
  Effort effort = funds.most;
  for (int attempt = 0; attempt < most_attempts; ++attempt, effort /= growth) {
    if (static_cast<double>(effort) <= deserved) return effort;
  }
  return 0;
}

const RuleFileGame& rule_file_of(const AnyRules& rules) {
  return rules_as<RuleFileGame>(const_cast<AnyRules&>(rules));
}

}  // namespace

Shelf::Entry* Shelf::entry(const AnyRules& rules, bool fixes_givens, Aim aim, const Limits& limits,
                           Funds funds) {
  constexpr std::size_t most_kept = 64;
  const RuleFileGame& game = rule_file_of(rules);
  const std::vector<Field> fields = rules::fields_of(*game.program);
  std::vector<std::string> fixed;
  bool has_input = false;
  for (std::size_t i = 0; i < game.instance->givens.size(); ++i) {
    const std::optional<Datum>& given = game.instance->givens[i];
    const bool is_fixed = given && (fixes_givens || !fields[i].is_required);
    if (is_fixed) fixed.push_back(fields[i].name + " = " + as_json(*given, fields[i].type));
    has_input = has_input || (!is_fixed && fields[i].is_required);
  }
  const std::string text = fmt::format("{}", fmt::join(fixed, ", "));
  const std::string key =
      fmt::format("{} {} {} {}", aim.only_proof, aim.nim_value, rules.misere, text);
  // With long givens, no position is small enough to be searched.
  constexpr std::size_t longest_givens = 2000;
  const bool has_levels = has_two_levels(*game.program);
  if (fixes_givens && text.size() > longest_givens && !aim.only_proof) return nullptr;
  if (!has_input || (fixes_givens && !has_levels)) return nullptr;
  // Each set of givens may have a formula, and the one for all of them is worth most.
  if (entries_.size() >= most_kept && !entries_.contains(key))
    std::erase_if(entries_, [](const auto& it) { return it.second.fixes_givens; });
  Entry& entry = entries_[key];
  entry.fixes_givens = !text.empty();
  // A proof is likelier for fixed givens, and a pattern for any.
  if (has_levels && fixes_givens != aim.only_proof) funds.most /= 2;
  const Effort effort = effort_due(entry, funds, limits);
  const bool is_proved = entry.derivation && entry.derivation->prover(limits) != nullptr;
  if (effort > entry.effort && !is_proved) {
    try {
      entry.derivation.reset();
      entry.game = make_rule_game(game.program->source.text, game.program->source.name);
      Budget budget(limits);
      if (!text.empty()) entry.game->fix(text, budget);
      entry.derivation.emplace(*entry.game, Options{.misere = rules.misere, .limits = limits},
                               effort);
      entry.formula = entry.derivation->find(aim);
      entry.effort = effort;
    } catch (const Error& error) {
      entry.derivation.reset();
      // A later request may have the time that this one lacked.
      entry.effort = error.kind() == Error::Kind::input ? endless_effort : 0;
      if (error.kind() == Error::Kind::interrupted) throw;
    }
  }
  return entry.derivation ? &entry : nullptr;
}

std::optional<Shelf::Covered> Shelf::proof_for(const AnyRules& rules, const rules::States& position,
                                               bool needs_nim_value, const Limits& limits,
                                               const Funds& funds) {
  const RuleFileGame& game = rule_file_of(rules);
  const bool is_whole = position.size() == game.instance->width();
  if (!is_whole && game.program->state[0].type != Type{}) return std::nullopt;
  for (const Funds& own : {Funds(), funds}) {
    for (const bool fixes_givens : {false, true}) {
      Entry* found =
          entry(rules, fixes_givens,
                {.only_proof = true, .nim_value = !is_whole || needs_nim_value}, limits, own);
      proofs::Prover* prover = found != nullptr ? found->derivation->prover(limits) : nullptr;
      if (prover == nullptr) continue;
      Covered covered{*prover, {game.instance->values(position), prover->fields()}};
      if (((covered.parts.size() == 1 && !needs_nim_value) ||
           prover->proof().values.subject == proofs::Subject::nim_value) &&
          covered.parts.all([&](const NamedValues& part) { return prover->covers(part); }))
        return covered;
    }
  }
  return std::nullopt;
}

const Shelf::Entry* Shelf::pattern_for(const AnyRules& rules, const rules::States& position,
                                       bool needs_nim_value,
                                       const std::function<bool(const Entry&)>& serves,
                                       const Limits& limits, const Funds& funds) {
  const bool is_whole = position.size() == rule_file_of(rules).instance->width();
  for (const bool fixes_givens : {false, true}) {
    const Entry* found =
        entry(rules, fixes_givens, {.nim_value = !is_whole || needs_nim_value, .is_hurried = true},
              limits, funds);
    if (found != nullptr && serves(*found)) return found;
  }
  return nullptr;
}

}  // namespace outplay::formulas
