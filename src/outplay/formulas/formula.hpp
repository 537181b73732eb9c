// A game's formula: as an answer in itself, and as a method.
#pragma once

#include "outplay/core/formula.hpp"
#include "outplay/engine/any_game.hpp"

namespace outplay::formulas {

Formula formula(AnyGame& game, const FormulaOptions& what, Options options);

/// Lets a rule file's game answer by a formula where search cannot.
void offer_formulas(AnyGame& game);

}  // namespace outplay::formulas
