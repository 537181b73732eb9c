#pragma once

#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/positions.hpp"
#include "outplay/games/rule_file/rule_file.hpp"

namespace outplay::formulas {

/// The formulas that have been sought for one rule file: for any givens, or for some that are
/// fixed.
class Shelf {
 public:
  struct Entry {
    std::unique_ptr<AnyGame> game;
    std::optional<Derivation> derivation;
    Formula formula;
  };
  /// A position, as a prover has it.
  struct Covered {
    proofs::Prover& prover;
    PartValues parts;
  };

  /// With no `effort`, these use only what has been found before.
  std::optional<Covered> proof_for(const AnyRules& rules, const rules::States& position,
                                   bool needs_nim_value, const Limits& limits, Effort effort = 0);
  /// The first formula that `serves`.
  const Entry* pattern_for(const AnyRules& rules, const rules::States& position,
                           bool needs_nim_value, const std::function<bool(const Entry&)>& serves,
                           const Limits& limits, Effort effort = 0);

  static NamedValues values_of(const RuleFileGame& game, const rules::States& position);

 private:
  /// Null if there is no input left, or no effort to spend.
  Entry* entry(const AnyRules& rules, bool fixes_givens, Derivation::Aim aim, const Limits& limits,
               Effort effort);

  std::map<std::string, Entry> entries_;
};

/// A rule file's game, of its erased rules.
const RuleFileGame& rule_file_of(const AnyRules& rules);

}  // namespace outplay::formulas
