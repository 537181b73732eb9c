// A game's formula: as an answer in itself, and as a method.
#pragma once

#include "outplay/core/formula.hpp"
#include "outplay/engine/any_game.hpp"
#include "outplay/language/front/term.hpp"

namespace outplay::formulas {

/// A formula, with its terms and the limits of its inputs.
struct Found {
  Formula formula;
  rules::FormulaTerms terms;
  std::vector<InputSpec> inputs;
};

/// What a search for formulas is after.
struct Aim {
  bool only_proof = false;  ///< No time goes on what could only be observed.
  bool nim_value = false;   ///< Who wins is not enough.
  bool certificate = false;
  bool avoids_bits = false;  ///< As a certificate must.
  bool result = true;        ///< Who wins, and the score or the nim value.
  bool quantities = false;   ///< Those of a rule file's output.
  bool is_hurried = false;   ///< An answer waits for it, so the first formula will do.
};

Found derived(AnyGame& game, Options options, Aim aim);
/// Without code.
Formula formula(AnyGame& game, const FormulaOptions& what, const Options& options);

/// Makes a rule file's observed period a proved one, if the prover can follow it.
void try_to_prove(AnyGame& game, const Options& options, PeriodAnswer& answer);

/// Lets a rule file's game answer by a formula where search cannot.
void offer_formulas(AnyGame& game);

}  // namespace outplay::formulas
