#pragma once

#include "outplay/core/misere.hpp"
#include "outplay/theory/heaps/heap_rules.hpp"

namespace outplay::misere {

/// Of the heaps from 0 to `to`, or of as many as a few seconds' work reaches; with a limit of time
/// or of memory, as that does.
std::vector<Genus> find_genera(const HeapRules& rules, std::uint64_t to, Budget& budget);

}  // namespace outplay::misere
