#pragma once

// The pruned searches for any game that the last move wins, through its plain rules.

#include "outplay/engine/session.hpp"

namespace outplay {

/// Gives a position's independent parts, each as a position.
using Splitter = std::vector<Erased> (*)(AnyRules& rules, const Erased& position);

Offer::Maker part_search(Splitter split);
/// Does a quarter of the moves leave a part in several? Then values gain more than pruning does.
bool falls_apart(AnyRules& rules, const Erased& position, Splitter split);

}  // namespace outplay
