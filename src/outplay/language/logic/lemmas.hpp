#pragma once

#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {

/// The tests, and what is known of the numbers in them: the axioms of each, what links two of them,
/// and what an `all` says of each element that they name.
Ids with_lemmas(ValueGraph& graph, Ids tests);

}  // namespace outplay::proofs::reasoning
