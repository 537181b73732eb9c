#pragma once

#include "outplay/core/budget.hpp"
#include "outplay/core/table.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

/// A scatter plot of nim values. Where heaps crowd, each cell is shaded by how many fall into it,
/// so that the file stays small and a lone rare value still shows.
void write_svg(const Table& table, Budget& budget, Sink& out);

}  // namespace outplay
