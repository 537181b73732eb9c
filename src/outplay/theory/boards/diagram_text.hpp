#pragma once

// Reading and writing boards and graphs.

#include "outplay/text/scanner.hpp"
#include "outplay/theory/boards/graph.hpp"

namespace outplay {

/// `ROWSxCOLUMNS`, or rows of `cells`, which are some of ".#xoe". An `e` belongs to both players.
/// A size alone is empty; or chequered, where `is_chequered`. `legend` is added to the error for
/// any other cell.
WholeDiagram read_diagram(const Reading& reading, std::string_view cells, bool is_chequered = false,
                          std::string_view legend = "");
/// Words of `letters`, of any lengths.
std::vector<std::string> read_stalks(const Reading& reading, std::string_view letters);
std::vector<std::string> rows_of(const WholeDiagram& diagram);

/// A vertex or an edge as it was written: `3`, `3x`, `0-1` or `0-1x`. A longer path is its edges.
struct GraphItem {
  std::uint64_t from;
  std::optional<std::uint64_t> to;
  char mark;  ///< 0 if it has none.
};
/// Nothing if the text is no graph. Vertices may be marked by `vertex_marks`, and edges must be by
/// any `edge_marks`.
std::optional<std::vector<GraphItem>> read_graph_items(const Reading& reading,
                                                       std::string_view vertex_marks,
                                                       std::string_view edge_marks);

std::pair<Graph, WholeDiagram> graph_of(const std::vector<GraphItem>& items);
std::string write_graph(const Graph& graph, const WholeDiagram& diagram);

}  // namespace outplay
