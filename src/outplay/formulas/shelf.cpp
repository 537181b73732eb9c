#include "outplay/formulas/shelf.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/engine/adapter.hpp"
#include "outplay/games/rule_file/rule_game.hpp"

namespace outplay::formulas {

namespace {

/// The search for any givens gets half the effort, if one for those in hand can follow it.
Effort share_of(const RuleFileGame& game, bool fixes_givens, Effort effort) {
  const auto has_input = [&](rules::Declaration::Kind kind) {
    return std::any_of(game.program->variables.begin(), game.program->variables.end(),
                       [&](const rules::Variable& it) { return it.kind == kind && !it.first; });
  };
  const bool is_first_of_two =
      !fixes_givens && has_input(rules::Declaration::given) && has_input(rules::Declaration::state);
  return effort / (is_first_of_two ? 2 : 1);
}

}  // namespace

const RuleFileGame& rule_file_of(const AnyRules& rules) {
  return rules_as<RuleFileGame>(const_cast<AnyRules&>(rules));
}

NamedValues Shelf::values_of(const RuleFileGame& game, const rules::States& position) {
  NamedValues values = read_values(game.instance->write(position, true, UINT64_MAX),
                                   rules::fields_of(*game.program), game.instance->budget);
  for (std::size_t i = 0; i < game.instance->givens.size(); ++i) {
    if (game.instance->givens[i]) values[i] = game.instance->givens[i];
  }
  return values;
}

Shelf::Entry* Shelf::entry(const AnyRules& rules, bool fixes_givens, Derivation::Aim aim,
                           const Limits& limits, Effort effort) {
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
  if (entries_.contains(key)) return &entries_.at(key);
  if (!has_input || effort == 0) return nullptr;
  if (entries_.size() == most_kept) entries_.clear();
  Entry& made = entries_[key];
  try {
    made.game = make_rule_game(game.program->source.text, game.program->source.name);
    Budget budget(limits);
    if (!text.empty()) made.game->fix(text, budget);
    made.formula =
        made.derivation
            .emplace(*made.game, Options{.misere = rules.misere, .limits = limits}, effort)
            .find(aim);
  } catch (const Error& error) {
    made.derivation.reset();
    if (error.kind() == Error::Kind::input) return &made;
    // A later request may have the time that this one lacked.
    entries_.erase(key);
    if (error.kind() == Error::Kind::interrupted) throw;
    return nullptr;
  }
  return &made;
}

std::optional<Shelf::Covered> Shelf::proof_for(const AnyRules& rules, const rules::States& position,
                                               bool needs_nim_value, const Limits& limits,
                                               Effort effort) {
  const RuleFileGame& game = rule_file_of(rules);
  for (const bool fixes_givens : {false, true}) {
    const bool is_whole = position.size() == game.instance->width();
    Entry* found = entry(rules, fixes_givens, {true, !is_whole || needs_nim_value}, limits,
                         share_of(game, fixes_givens, effort));
    proofs::Prover* prover =
        found != nullptr && found->derivation ? found->derivation->prover(limits) : nullptr;
    if (prover == nullptr || (!is_whole && game.program->state[0].type != Type{})) continue;
    Covered covered{*prover, {values_of(game, position), prover->fields()}};
    if (((covered.parts.size() == 1 && !needs_nim_value) ||
         prover->proof().values.subject == proofs::Subject::nim_value) &&
        covered.parts.all([&](const NamedValues& part) { return prover->covers(part); }))
      return covered;
  }
  return std::nullopt;
}

const Shelf::Entry* Shelf::pattern_for(const AnyRules& rules, const rules::States& position,
                                       bool needs_nim_value,
                                       const std::function<bool(const Entry&)>& serves,
                                       const Limits& limits, Effort effort) {
  const RuleFileGame& game = rule_file_of(rules);
  const bool is_whole = position.size() == game.instance->width();
  for (const bool fixes_givens : {false, true}) {
    const Entry* found = entry(rules, fixes_givens, {false, !is_whole || needs_nim_value}, limits,
                               share_of(game, fixes_givens, effort));
    if (found != nullptr && found->derivation && serves(*found)) return found;
  }
  return nullptr;
}

}  // namespace outplay::formulas
