// A game's solution, written as source code.
#pragma once

#include "outplay/core/formula.hpp"
#include "outplay/core/source_code.hpp"
#include "outplay/engine/any_game.hpp"

namespace outplay::solutions {

/// The best solution that is known, or that of `Options::method`.
SourceCode code(AnyGame& game, const CodeOptions& what, const Options& options);

/// The game's formula, with its code. Requires `FormulaOptions::lang`.
Formula formula_with_code(AnyGame& game, const FormulaOptions& what, const Options& options);

}  // namespace outplay::solutions
