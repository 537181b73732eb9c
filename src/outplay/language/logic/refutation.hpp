#pragma once

// Shows that some tests cannot all hold. It solves the inequalities among them, and splits into
// cases only on a disjunction that this solution breaks.

#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {

/// Disjunctions among the earlier tests are split first. False says nothing.
bool refutes(ValueGraph& graph, const Ids& tests);

/// A number that `n` is proved not to pass where the tests hold; the least Word if they cannot.
std::optional<Word> ceiling_of(ValueGraph& graph, Id n, Ids tests);

}  // namespace outplay::proofs::reasoning
