#pragma once

// A move's text, as the solver gives it.

#include "outplay/solutions/model.hpp"

namespace outplay::solutions {

/// Of the rule at that index: texts that are written out, and the variables between them.
Terms name_pieces(Model& model, std::size_t index);
TermPtr name_of(const Terms& pieces, Script& script);
/// The numbers in that name; null unless they are just its variables.
TermPtr numbers_of(const Terms& pieces);

/// Is every move named by one integer?
bool has_numbered_moves(Model& model);
/// Could two moves of one position have the same text?
bool may_have_namesakes(Model& model);

/// As a judge's program prints it, with spaces between the elements of a list.
TermPtr bare_text(const TermPtr& value, Script& script);
TermPtr text_sum(const TermPtr& a, const TermPtr& b, Script& script);

}  // namespace outplay::solutions
