#pragma once

// The pruned searches for any game that the last move wins.

#include "outplay/engine/part_source.hpp"
#include "outplay/engine/session.hpp"

namespace outplay {

/// It may be told to give up, and not to fail, where play is very long or repeats.
Offer::Maker part_search(const PartSource::Maker& parts, bool may_give_up = false);

}  // namespace outplay
