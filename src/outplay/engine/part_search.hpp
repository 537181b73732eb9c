#pragma once

// The pruned searches for any game that the last move wins.

#include "outplay/engine/offer.hpp"
#include "outplay/engine/part_source.hpp"

namespace outplay {

/// Only an impartial game gets a value from it.
Offer part_search(const PartSource::Maker& parts, Abilities can);

}  // namespace outplay
