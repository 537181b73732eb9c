#pragma once

// Answering a position by a formula.

#include "outplay/formulas/shelf.hpp"

namespace outplay::formulas {

/// The method that answers by a proof, which it seeks if the shelf has none.
Offer formula_method(const std::shared_ptr<Shelf>& shelf, bool gives_nim_value);

}  // namespace outplay::formulas
