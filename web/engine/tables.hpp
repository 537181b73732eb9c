#pragma once

#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"
#include "request.hpp"

namespace outplay::web {

/// What `write(sink)` writes.
std::string text_of(const auto& write) {
  std::string text;
  Sink sink([&](std::string_view piece) { text += piece; });
  write(sink);
  sink.flush();
  return text;
}

/// Whichever table suits the game, into an object that is open. `values` gets those to plot.
void write_table(Game& game, const Request& request, const Options& options,
                 std::vector<double>& values, RecordWriter& out);

}  // namespace outplay::web
