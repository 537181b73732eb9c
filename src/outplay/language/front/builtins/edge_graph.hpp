#pragma once

#include <map>
#include <optional>

#include "outplay/language/front/builtins/arena.hpp"

namespace outplay::rules {

/// A list of edges as a graph, with the searches of it that have been asked for.
class EdgeGraph {
 public:
  /// A vertex's place in `vertices()`.
  using Index = std::uint32_t;
  static constexpr Index none = UINT32_MAX;

  /// An edge, seen from one of its ends.
  struct Arc {
    Index to;
    bool is_forward;
    Word weight;
  };

  /// Breadth-first trees, which follow edges in their order, and both ways.
  struct Forest {
    std::vector<Index> parent;
    std::vector<Index> depth;  ///< `none` for a vertex that is not reached.
    std::vector<Index> order;  ///< As they are reached, so a vertex's children stand together.
    std::vector<Index> first_child;  ///< In `order`.
    std::vector<Index> child_count;

    std::span<const Index> children(Index v) const {
      return std::span(order).subspan(first_child[v], child_count[v]);
    }
  };

  /// Throws a `Fault` if they are no edges.
  EdgeGraph(Arena& arena, Word edges);

  /// In order.
  const std::vector<Word>& vertices() const { return vertices_; }
  /// `none` for a number that no edge has.
  Index index_of(Word vertex) const;
  /// In the order of the edges.
  std::span<const Arc> arcs(Index v) const {
    return std::span(arcs_).subspan(starts_[v], starts_[v + 1] - starts_[v]);
  }

  /// Valid until the next search. O(n) for a new root.
  const Forest& tree_from(Index root);
  /// -1 where there is no path. O(log n) in a forest; otherwise one search for each new source.
  Word distance(Index from, Index to, bool is_directed);

 private:
  /// A forest's paths. `jump` is an ancestor, chosen so that any other is O(log n) steps away.
  struct Ancestry {
    Forest forest;
    std::vector<Index> jump;
    std::vector<Int128> from_root;
    bool has_cycle = false;
  };

  Forest blank_forest() const;
  void grow(Forest& forest, Index root);
  const Ancestry& ancestry();
  Int128 distance_in_forest(Index a, Index b);
  const std::vector<Int128>& distances_from(Index source, bool is_directed);
  void make_room_for_search(std::uint64_t bytes);

  Budget& budget_;
  Claim claim_;
  Claim searches_;  ///< For `trees_` and `distances_`.
  std::vector<Word> vertices_;
  std::vector<std::size_t> starts_;
  std::vector<Arc> arcs_;
  std::optional<Fault> bad_weights_;
  std::optional<Ancestry> ancestry_;
  std::map<Index, Forest> trees_;
  std::map<std::pair<Index, bool>, std::vector<Int128>> distances_;
  Index last_target_ = none;
};

}  // namespace outplay::rules
