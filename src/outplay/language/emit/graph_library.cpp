// The library's functions on grids, and on lists of edges.

#include <array>

#include "outplay/language/emit/script.hpp"

namespace outplay::codegen {
namespace {

constexpr auto graph_library_table = std::to_array<LibraryFunction>({
    {"regions", "regions_of(grid)", R"(
# The connected pieces between the # cells, each cut to size.
var owner = [[-1] * len(row) for row in grid]
var found = none(grid)
for r in range(len(grid)) for c in range(len(grid[r])) if grid[r][c] != "#" and owner[r][c] < 0:
  var piece = len(found)
  owner[r][c] = piece
  var ys = [r]
  var xs = [c]
  var done = 0
  while done < len(ys):
    for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)] let y = ys[done] + dy let x = xs[done] + dx:
      if 0 <= y < len(grid) and 0 <= x < len(grid[y]) and grid[y][x] != "#" and owner[y][x] < 0:
        owner[y][x] = piece
        append(ys, y)
        append(xs, x)
    done = done + 1
  var rows = empty(grid)
  for y in r..max(ys):
    var row = ""
    for x in min(xs)..max(xs):
      append(row, grid[y][x] if x < len(grid[y]) and owner[y][x] == piece else "#")
    append(rows, row)
  append(found, rows)
return found)"},
    {"components", "components_of(members, edges)", R"(
var near = neighbour_lists([e for e in edges if e[0] in members and e[1] in members], 1)
var found = none(members)
var rest = copy(members)
while len(rest) > 0:
  var least = min(rest)
  var piece = set(reached_from(near, least)) if least < len(near) else {least}
  rest = rest - piece
  append(found, piece)
return found)"},
    {"graph.vertices", "vertices_of(edges)",
     "return distinct([e[i] for e in edges for i in 0..1]) if edges else [1]"},
    {"graph.root", "least_vertex(edges)",
     "return min(min(e[0], e[1]) for e in edges) if edges else 1"},
    {"graph.is_connected", "joins_all(size, edges)", R"(
if size < 1 or any(len(e) < 2 or not 1 <= min(e[0], e[1]) <= max(e[0], e[1]) <= size for e in edges):
  return false
return len(reached_from(neighbour_lists(edges, 1), 1)) == size)"},
    {"is_connected", "is_one_piece(edges)", "return joins_all(vertices_of(edges)[-1], edges)"},
    {"is_tree", "forms_tree(edges)", "return joins_all(len(edges) + 1, edges)"},
    {"graph.is_tree", "is_tree_on(size, edges)",
     "return size == len(edges) + 1 and joins_all(size, edges)"},
    {"", "neighbour_lists(edges, both_ways)", R"(
# For each vertex, where its edges lead.
var last = 1
for e in edges:
  last = max(last, e[0], e[1])
var near = [empty([0]) for v in 0..last]
for e in edges:
  append(near[e[0]], e[1])
  if both_ways:
    append(near[e[1]], e[0])
return near)"},
    {"", "reached_from(near, root)", R"(
# The vertices that can be reached, the nearest first.
var is_seen = [0] * len(near)
is_seen[root] = 1
var order = [root]
var done = 0
while done < len(order):
  var v = order[done]
  done = done + 1
  for w in near[v] if not is_seen[w]:
    is_seen[w] = 1
    append(order, w)
return order)"},
    {"", "parents_from(near, root)", R"(
var above = [-1] * len(near)
for v in reached_from(near, root) for w in near[v] if above[w] < 0 and w != root:
  above[w] = v
return above)"},
    {"", "children_from(near, root)", R"(
var above = [-1] * len(near)
var below = [empty([0]) for v in range(len(near))]
for v in reached_from(near, root) for w in near[v] if above[w] < 0 and w != root:
  above[w] = v
  append(below[v], w)
return below)"},
    {"", "depths_from(near, root)", R"(
var depths = [-1] * len(near)
depths[root] = 0
for v in reached_from(near, root) for w in near[v] if depths[w] < 0:
  depths[w] = depths[v] + 1
return depths)"},
    {"", "distances_from(edges, both_ways, source)", R"(
# By Dijkstra's method; -1 where there is no path.
var last = source
for e in edges:
  last = max(last, e[0], e[1])
var roads = [none([0]) for v in 0..last]
for e in edges let weight = e[2] if len(e) > 2 else 1:
  append(roads[e[0]], [e[1], weight])
  if both_ways:
    append(roads[e[1]], [e[0], weight])
var distances = [-1] * (last + 1)
var heap = [[0, source]]
while heap:
  var way = heap[0][0]
  var v = heap[0][1]
  sink_top(heap)
  pop(heap)
  if distances[v] < 0:
    distances[v] = way
    for road in roads[v]:
      append(heap, [way + road[1], road[0]])
      sift_up(heap)
return distances)"},
});

}  // namespace

std::span<const LibraryFunction> graph_library() { return graph_library_table; }

}  // namespace outplay::codegen
