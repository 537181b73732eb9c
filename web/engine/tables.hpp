#pragma once

#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"
#include "request.hpp"

namespace outplay::web {

/// Whichever table suits the game, into an object that is open. `values` gets those to plot.
void write_table(Game& game, const Request& request, const Options& options,
                 std::vector<double>& values, RecordWriter& out);

}  // namespace outplay::web
