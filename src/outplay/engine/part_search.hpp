#pragma once

// The pruned searches for any game that the last move wins.

#include "outplay/engine/part_source.hpp"
#include "outplay/engine/session.hpp"

namespace outplay {

Offer::Maker part_search(const PartSource::Maker& parts);

}  // namespace outplay
