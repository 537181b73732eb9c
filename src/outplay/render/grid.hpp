#pragma once

// Tables of a game over one or two inputs.

#include "outplay/core/table.hpp"
#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

void write_prose(const Grid& grid, Sink& out);
/// With `losing_only`, just the cells that lose.
void write_csv(const Grid& grid, bool losing_only, Sink& out);
void write_record(const Grid& grid, RecordWriter& out);
/// A map of wins and losses. Past 400 a side, a spot shows a loss if any of its cells has one.
void write_svg(const Grid& grid, Sink& out);

}  // namespace outplay
