// Builtins that walk along a list of edges.

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/builtins/edge_graph.hpp"

namespace outplay::rules {
namespace {

using Vertex = EdgeGraph::Index;

/// Each slice of a constant list is constant too, so there may be no end to them.
constexpr std::size_t most_kept_graphs = 32;

/// That of the first argument. It is made once if the list is constant.
std::shared_ptr<EdgeGraph> graph_of(const Arguments& x) {
  if (!x.arena.is_constant(x.a)) return std::make_shared<EdgeGraph>(x.arena, x.a);
  auto& graphs = x.arena.constants().graphs;
  if (const auto known = graphs.find(x.a); known != graphs.end()) return known->second;
  if (graphs.size() == most_kept_graphs) graphs.clear();
  return graphs.emplace(x.a, std::make_shared<EdgeGraph>(x.arena, x.a)).first->second;
}

Word adjacent(const Arguments& x, bool is_directed) {
  const auto graph = graph_of(x);
  const Vertex v = graph->index_of(x.b);
  if (v == EdgeGraph::none) return 0;
  const Word list = x.arena.allocate(graph->arcs(v).size());
  std::size_t count = 0;
  for (const EdgeGraph::Arc& arc : graph->arcs(v)) {
    if (arc.is_forward || !is_directed) x.arena.writable(list)[count++] = graph->vertices()[arc.to];
  }
  return handle(offset_of(list), count);
}

Word path_length(const Arguments& x, bool is_directed) {
  const auto graph = graph_of(x);
  const Vertex from = graph->index_of(x.b);
  const Vertex to = graph->index_of(x.c);
  if (from == EdgeGraph::none || to == EdgeGraph::none) return x.b == x.c ? 0 : -1;
  return graph->distance(from, to, is_directed);
}

/// The vertex `x.b`, in the tree from the root `x.c`.
class Rooted {
 public:
  explicit Rooted(const Arguments& x) : x_(x), graph_(graph_of(x)), v_(graph_->index_of(x.b)) {
    const Vertex root = graph_->index_of(x.c);
    if (root != EdgeGraph::none) tree_ = &graph_->tree_from(root);
    const bool is_reached = tree_ == nullptr
                                ? x.b == x.c
                                : v_ != EdgeGraph::none && tree_->depth[v_] != EdgeGraph::none;
    if (!is_reached)
      throw Fault{fmt::format("No path leads from the root {} to the vertex {}", x.c, x.b),
                  "Guard the rule with if, or name another root"};
  }

  Word parent() const { return x_.b == x_.c ? -1 : graph_->vertices()[tree_->parent[v_]]; }
  Word depth() const { return x_.b == x_.c ? 0 : tree_->depth[v_]; }

  Word children() const {
    if (tree_ == nullptr) return 0;
    const std::span<const Vertex> all = tree_->children(v_);
    const Word list = x_.arena.allocate(all.size());
    std::transform(all.begin(), all.end(), x_.arena.writable(list).begin(),
                   [&](Vertex child) { return graph_->vertices()[child]; });
    return list;
  }

  Word subtree() const {
    std::vector<Word> members{x_.b};
    Claim claim(x_.arena.budget());
    for (std::size_t at = 0; tree_ != nullptr && at < members.size(); ++at) {
      for (const Vertex child : tree_->children(graph_->index_of(members[at]))) {
        x_.arena.budget().spend();
        claim.make_room(members);
        members.push_back(graph_->vertices()[child]);
      }
    }
    return x_.arena.set_of(members);
  }

 private:
  const Arguments& x_;
  std::shared_ptr<EdgeGraph> graph_;
  Vertex v_;
  const EdgeGraph::Forest* tree_ = nullptr;  ///< Null if no edge has the root.
};

using Walk = const Arguments&;

constexpr auto walk_table = std::to_array<Builtin>({
    {"graph.neighbours", "Li:l", [](Walk x) { return adjacent(x, false); }},
    {"graph.successors", "Li:l", [](Walk x) { return adjacent(x, true); }},
    {"graph.vertices", "L:l", [](Walk x) { return x.arena.store(graph_of(x)->vertices()); }},
    {"graph.root", "L:i", [](Walk x) { return graph_of(x)->vertices().front(); }},
    {"graph.parent", "Lii:i", [](Walk x) { return Rooted(x).parent(); }},
    {"graph.children", "Lii:l", [](Walk x) { return Rooted(x).children(); }},
    {"graph.depth", "Lii:i", [](Walk x) { return Rooted(x).depth(); }},
    {"graph.subtree", "Lii:s", [](Walk x) { return Rooted(x).subtree(); }},
    {"graph.distance", "Lii:i", [](Walk x) { return path_length(x, false); }},
    {"graph.directed_distance", "Lii:i", [](Walk x) { return path_length(x, true); }},
});

}  // namespace

std::span<const Builtin> walk_builtins() { return walk_table; }

}  // namespace outplay::rules
