// A game's formula: as an answer in itself, and as a method.
#pragma once

#include "outplay/core/formula.hpp"
#include "outplay/engine/any_game.hpp"

namespace outplay::formulas {

Formula formula(AnyGame& game, const FormulaOptions& what, Options options);

/// Makes a rule file's observed period a proved one, if the prover can follow it.
void try_to_prove(AnyGame& game, const Options& options, PeriodAnswer& answer);

/// Lets a rule file's game answer by a formula where search cannot.
void offer_formulas(AnyGame& game);

}  // namespace outplay::formulas
