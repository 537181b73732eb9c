#include "outplay/language/front/builtins/edge_graph.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

namespace outplay::rules {
namespace {

/// When a graph's searches take more than this, they are forgotten.
constexpr std::uint64_t most_bytes_of_searches = std::uint64_t{128} << 20;
constexpr std::uint64_t forest_bytes_a_vertex = 5 * sizeof(EdgeGraph::Index);
constexpr Int128 no_path = -1;

}  // namespace

EdgeGraph::EdgeGraph(Arena& arena, Word edges)
    : budget_(arena.budget()), claim_(budget_), searches_(budget_) {
  const std::span<const Word> rows = arena.read(edges);
  claim_.grow(2 * rows.size() * (sizeof(Word) + sizeof(Arc) + (2 * sizeof(std::size_t))));
  vertices_.reserve(2 * rows.size());
  for (const Word row : rows) {
    budget_.spend();
    const std::span<const Word> edge = arena.read(row);
    if (edge.size() < 2) throw Fault{"An edge has fewer than two ends", "Give each as a pair"};
    if (std::min(edge[0], edge[1]) < 0)
      throw Fault{"A vertex is below 0", "Number them from 0 or 1"};
    if ((edge.size() > 2) != (length_of(rows[0]) > 2))
      bad_weights_ = {"Only some edges have a length", "Give each a third number, or none"};
    if (edge.size() > 2 && edge[2] < 0)
      bad_weights_ = {"An edge's length is below 0", "Use lengths from 0 on"};
    vertices_.insert(vertices_.end(), {edge[0], edge[1]});
  }
  if (rows.empty()) vertices_ = {1};
  sort_numbers(vertices_, budget_);
  vertices_.erase(std::unique(vertices_.begin(), vertices_.end()), vertices_.end());
  starts_.resize(vertices_.size() + 1);
  for (const Word row : rows) {
    budget_.spend();
    for (const Word end : std::span(arena.data(row), 2)) ++starts_[index_of(end) + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::size_t> next = starts_;
  arcs_.resize(2 * rows.size());
  for (const Word row : rows) {
    budget_.spend();
    const Index from = index_of(arena.data(row)[0]);
    const Index to = index_of(arena.data(row)[1]);
    const Word weight = length_of(row) > 2 ? arena.data(row)[2] : 1;
    arcs_[next[from]++] = {to, true, weight};
    arcs_[next[to]++] = {from, false, weight};
  }
}

EdgeGraph::Index EdgeGraph::index_of(Word vertex) const {
  if (vertex < vertices_.front() || vertex > vertices_.back()) return none;
  const bool has_no_gap = vertices_.back() - vertices_.front() == std::ssize(vertices_) - 1;
  if (has_no_gap) return static_cast<Index>(vertex - vertices_.front());
  const auto found = std::lower_bound(vertices_.begin(), vertices_.end(), vertex);
  return *found == vertex ? static_cast<Index>(found - vertices_.begin()) : none;
}

EdgeGraph::Forest EdgeGraph::blank_forest() const {
  const std::size_t size = vertices_.size();
  budget_.spend(size);
  return {.parent = std::vector(size, none),
          .depth = std::vector(size, none),
          .first_child = std::vector<Index>(size),
          .child_count = std::vector<Index>(size)};
}

void EdgeGraph::grow(Forest& forest, Index root) {
  forest.depth[root] = 0;
  forest.order.push_back(root);
  for (std::size_t at = forest.order.size() - 1; at < forest.order.size(); ++at) {
    const Index v = forest.order[at];
    forest.first_child[v] = static_cast<Index>(forest.order.size());
    for (const Arc& arc : arcs(v)) {
      budget_.spend();
      if (forest.depth[arc.to] != none) continue;
      forest.parent[arc.to] = v;
      forest.depth[arc.to] = forest.depth[v] + 1;
      forest.order.push_back(arc.to);
      ++forest.child_count[v];
    }
  }
}

void EdgeGraph::make_room_for_search(std::uint64_t bytes) {
  if (searches_.bytes() > most_bytes_of_searches) {
    trees_.clear();
    distances_.clear();
    searches_.resize(0);
  }
  searches_.grow(bytes);
}

const EdgeGraph::Forest& EdgeGraph::tree_from(Index root) {
  if (const auto known = trees_.find(root); known != trees_.end()) return known->second;
  make_room_for_search(forest_bytes_a_vertex * vertices_.size());
  Forest tree = blank_forest();
  grow(tree, root);
  return trees_[root] = std::move(tree);
}

// The jumps are those of Myers's skew-binary lists.
const EdgeGraph::Ancestry& EdgeGraph::ancestry() {
  if (ancestry_) return *ancestry_;
  const std::size_t size = vertices_.size();
  claim_.grow(size * (forest_bytes_a_vertex + sizeof(Index) + sizeof(Int128)));
  Ancestry it{blank_forest(), std::vector<Index>(size), std::vector<Int128>(size)};
  const std::vector<Index>& depth = it.forest.depth;
  std::size_t trees = 0;
  for (Index v = 0; v < size; ++v) {
    if (depth[v] != none) continue;
    grow(it.forest, v);
    it.jump[v] = v;
    ++trees;
  }
  it.has_cycle = arcs_.size() / 2 != size - trees;
  for (const Index v : it.forest.order) {
    const Index far = it.jump[v];
    const bool doubles = depth[v] - depth[far] == depth[far] - depth[it.jump[far]];
    for (const Arc& arc : arcs(v)) {
      budget_.spend();
      if (it.forest.parent[arc.to] != v) continue;
      it.jump[arc.to] = doubles ? it.jump[far] : v;
      it.from_root[arc.to] = it.from_root[v] + arc.weight;
    }
  }
  return ancestry_.emplace(std::move(it));
}

Int128 EdgeGraph::distance_in_forest(Index a, Index b) {
  const Ancestry& it = ancestry();
  const std::vector<Index>& depth = it.forest.depth;
  const std::vector<Index>& parent = it.forest.parent;
  const Int128 through_root = it.from_root[a] + it.from_root[b];
  if (depth[a] < depth[b]) std::swap(a, b);
  while (depth[a] > depth[b]) a = depth[it.jump[a]] >= depth[b] ? it.jump[a] : parent[a];
  while (a != b) {
    budget_.spend();
    if (depth[a] == 0) return no_path;
    const std::vector<Index>& up = it.jump[a] != it.jump[b] ? it.jump : parent;
    a = up[a];
    b = up[b];
  }
  return through_root - (2 * it.from_root[a]);
}

// Dijkstra's algorithm.
const std::vector<Int128>& EdgeGraph::distances_from(Index source, bool is_directed) {
  const std::pair key(source, is_directed);
  if (const auto known = distances_.find(key); known != distances_.end()) return known->second;
  using Entry = std::pair<Int128, Index>;
  constexpr Effort to_queue_an_entry = 16;
  make_room_for_search(vertices_.size() * sizeof(Int128));
  const Claim scratch(budget_, arcs_.size() * sizeof(Entry));
  budget_.spend(vertices_.size());
  std::vector<Int128> found(vertices_.size(), no_path);
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (queue.emplace(found[source] = 0, source); !queue.empty();) {
    const auto [length, v] = queue.top();
    queue.pop();
    budget_.spend(to_queue_an_entry);
    if (length > found[v]) continue;
    for (const Arc& arc : arcs(v)) {
      budget_.spend();
      const bool is_shorter = found[arc.to] == no_path || length + arc.weight < found[arc.to];
      if (is_shorter && (arc.is_forward || !is_directed))
        queue.emplace(found[arc.to] = length + arc.weight, arc.to);
    }
  }
  return distances_[key] = std::move(found);
}

Word EdgeGraph::distance(Index from, Index to, bool is_directed) {
  if (bad_weights_) throw Fault(*bad_weights_);
  Int128 length = 0;
  if (!is_directed && !ancestry().has_cycle) {
    length = distance_in_forest(from, to);
  } else {
    // Where many distances to one vertex are wanted, one search from there gives them all.
    const bool is_target_again = std::exchange(last_target_, to) == to;
    if (!is_directed && !distances_.contains({from, false}) &&
        (is_target_again || distances_.contains({to, false})))
      std::swap(from, to);
    length = distances_from(from, is_directed)[to];
  }
  if (length > INT64_MAX) overflow();
  return static_cast<Word>(length);
}

}  // namespace outplay::rules
