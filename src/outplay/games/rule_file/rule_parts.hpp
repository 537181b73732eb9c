#pragma once

// A rule file's parts, for the pruned searches.

#include "outplay/engine/part_source.hpp"
#include "outplay/language/run/instance.hpp"

namespace outplay {

using StatesOf = const rules::States& (*)(const Erased& position);

/// It runs the bytecode itself, so no move is named, and counting moves makes no position.
std::unique_ptr<PartSource> make_rule_parts(rules::Instance& instance, StatesOf states_of);

bool has_a_grid(const rules::Program& program);
/// Are the parts those of a grid or a graph? They are soon too many to visit, unlike a heap's.
bool splits_a_board(const rules::Program& program);

}  // namespace outplay
