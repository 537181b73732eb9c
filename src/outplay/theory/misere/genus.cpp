#include "outplay/theory/misere/genus.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <deque>

#include "outplay/search/value_search.hpp"
#include "outplay/theory/misere/heap_kinds.hpp"

namespace outplay::misere {
namespace {

constexpr std::chrono::milliseconds usual_time(2500);

using Values = boost::container::small_vector<std::uint16_t, 8>;

/// What a sum of heaps is worth beside any number of heaps of 2.
struct Node {
  std::uint16_t normal = 0;
  Values misere;  ///< From the last on, each is the one before XOR 2.
  bool is_tame = false;
  /// The values of its tame options.
  Values tame_normals;
  Values tame_miseres;

  std::uint16_t with_twos(std::size_t count) const {
    return count < misere.size() ? misere[count]
                                 : misere.back() ^ ((count - misere.size()) % 2 == 0 ? 2 : 0);
  }
};

/// Genera do not add, so a whole sum is one part.
struct WholeSums {
  using PartTypes = std::tuple<HeapKinds::Sum>;

  const HeapKinds& kinds;

  static void for_each_part(const HeapKinds::Sum& sum, auto&& visit) { visit(sum); }
  void for_each_option(const HeapKinds::Sum& sum, Side /*side*/, auto&& visit) const {
    kinds.for_each_move(sum, [&](HeapKinds::Move move) {
      visit(kinds.after(sum, move));
      return true;
    });
  }
};

/// The algebra of genera.
struct Genera {
  using Value = const Node*;
  using Options = boost::container::small_vector<Value, 12>;
  static constexpr bool has_sides = false;

  std::deque<Node>& nodes;
  Claim& claim;

  static void add(Value& total, Value only_part) { total = only_part; }
  static void check_depth(std::uint64_t /*moves*/, const Budget& /*budget*/) {}

  Value of_options(const Options& options) const {
    claim.grow(sizeof(Node) + (4 * options.size()));
    return &nodes.emplace_back(from_options(options));
  }

  static Node from_options(const Options& options) {
    Node node;
    Values reached;
    std::size_t longest = 0;
    for (const Node* option : options) {
      reached.push_back(option->normal);
      longest = std::max(longest, option->misere.size());
      if (!option->is_tame) continue;
      node.tame_normals.push_back(option->normal);
      node.tame_miseres.push_back(option->misere[0]);
    }
    node.normal = mex(reached);
    // Once the options' values alternate, and its own have done so twice, they always will.
    Values& own = node.misere;
    const auto alternates = [&](std::size_t at) { return at > 0 && own[at] == (own[at - 1] ^ 2); };
    for (std::size_t twos = 0; twos < longest + 3 || !alternates(twos - 1) || !alternates(twos - 2);
         ++twos) {
      reached.clear();
      for (const Node* option : options) reached.push_back(option->with_twos(twos));
      // A heap of 2 goes to 0 or to 1, and a heap of 1 flips the last bit.
      if (twos > 0)
        reached.insert(reached.end(), {own.back(), static_cast<std::uint16_t>(own.back() ^ 1)});
      own.push_back(reached.empty() ? 1 : mex(reached));
    }
    while (alternates(own.size() - 1)) own.pop_back();
    node.is_tame = options.empty() || is_tame(node, options);
    return node;
  }

  /// Its values are a Nim position's; its tame options alone would give them; and each other option
  /// can be answered with a tame game of either value (Winning Ways, chapter 13).
  static bool is_tame(const Node& node, const Options& options) {
    const std::uint16_t misere = node.misere[0];
    const auto has = [](const Values& values, std::uint16_t value) {
      return std::find(values.begin(), values.end(), value) != values.end();
    };
    return (node.normal == misere || (node.normal | misere) == 1) &&
           mex(node.tame_normals) == node.normal && mex(node.tame_miseres) == misere &&
           std::all_of(options.begin(), options.end(), [&](const Node* option) {
             return option->is_tame ||
                    (has(option->tame_normals, node.normal) && has(option->tame_miseres, misere));
           });
  }
};

}  // namespace

std::vector<Genus> find_genera(const HeapRules& rules, std::uint64_t to, Budget& budget) {
  HeapKinds kinds(rules, budget);
  const WholeSums sums{kinds};
  std::deque<Node> nodes;
  Claim claim(budget);
  ValueSearch search(sums, Genera{nodes, claim}, budget);
  std::vector<Genus> genera;
  const auto add_next = [&] {
    const Node& node = *search.of(kinds.sum_of(std::array{Integer(genera.size())}));
    Genus& genus = genera.emplace_back(
        Genus{node.normal, {node.misere.begin(), node.misere.end()}, node.is_tame});
    genus.misere_values.push_back(node.with_twos(node.misere.size()));
    budget.progress() = {"heap", genera.size(), to};
  };
  add_next();
  // Half of a timeout is left for the winners of the later heaps.
  const Limits& limits = budget.limits();
  const Effort effort = effort_within(limits, limits.timeout.value_or(usual_time), 0.5);
  Allowance::suffices(budget, effort, [&] {
    while (genera.size() <= std::min(to, HeapKinds::largest_heap)) add_next();
  });
  return genera;
}

}  // namespace outplay::misere
