#include "outplay/theory/misere/genus.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>

#include "outplay/core/error.hpp"
#include "outplay/theory/misere/heap_kinds.hpp"

namespace outplay::misere {
namespace {

using Values = boost::container::small_vector<std::uint16_t, 8>;

std::uint16_t least_absent(const Values& values) {
  boost::container::small_vector<bool, 256> seen(values.size() + 1);
  for (const std::uint16_t value : values) {
    if (value < seen.size()) seen[value] = true;
  }
  return static_cast<std::uint16_t>(std::find(seen.begin(), seen.end(), false) - seen.begin());
}

class GenusFinder {
 public:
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
  struct OutOfReach {};

  GenusFinder(const HeapRules& rules, Budget& budget)
      : kinds(rules, budget), budget_(budget), claim_(budget) {}

  const Node& of(const HeapKinds::Sum& sum, int depth = 0) {
    if (const auto known = places_.find(sum); known != places_.end()) return *known->second;
    if (depth > 1000 || (depth > 0 && is_tired())) throw OutOfReach();
    std::vector<const Node*> options;
    kinds.for_each_move(sum, [&](HeapKinds::Move move) {
      ++work_;
      budget_.spend(32);
      options.push_back(&of(kinds.after(sum, move), depth + 1));
      return true;
    });
    claim_.grow(sizeof(Node) + 160 + (4 * options.size()));
    Node node = from_options(options);
    return *(places_[sum] = &nodes_.emplace_back(std::move(node)));
  }

  /// Half of a timeout is left for the winners of the later heaps.
  bool is_tired() const {
    const Limits& limits = budget_.limits();
    if (!limits.timeout) return work_ > 6'000'000 || kinds.visits() > HeapKinds::usual_visits / 2;
    return budget_.spent() > effort_within(limits, *limits.timeout, 0.5);
  }

  HeapKinds kinds;

 private:
  static Node from_options(const std::vector<const Node*>& options) {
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
    node.normal = least_absent(reached);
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
      own.push_back(reached.empty() ? 1 : least_absent(reached));
    }
    while (alternates(own.size() - 1)) own.pop_back();
    node.is_tame = options.empty() || is_tame(node, options);
    return node;
  }

  /// Its values are a Nim position's; its tame options alone would give them; and each other option
  /// can be answered with a tame game of either value (Winning Ways, chapter 13).
  static bool is_tame(const Node& node, const std::vector<const Node*>& options) {
    const std::uint16_t misere = node.misere[0];
    const auto has = [](const Values& values, std::uint16_t value) {
      return std::find(values.begin(), values.end(), value) != values.end();
    };
    return (node.normal == misere || (node.normal | misere) == 1) &&
           least_absent(node.tame_normals) == node.normal &&
           least_absent(node.tame_miseres) == misere &&
           std::all_of(options.begin(), options.end(), [&](const Node* option) {
             return option->is_tame ||
                    (has(option->tame_normals, node.normal) && has(option->tame_miseres, misere));
           });
  }

  Budget& budget_;
  Claim claim_;
  std::uint64_t work_ = 0;
  std::deque<Node> nodes_;
  boost::unordered_flat_map<HeapKinds::Sum, const Node*> places_;
};

}  // namespace

std::vector<Genus> find_genera(const HeapRules& rules, std::uint64_t to, Budget& budget) {
  std::vector<Genus> genera;
  GenusFinder finder(rules, budget);
  try {
    while (genera.size() <= std::min(to, HeapKinds::largest_heap)) {
      budget.progress() = {"heap", genera.size(), to};
      if (!genera.empty() && finder.is_tired()) break;
      const auto& node = finder.of(finder.kinds.sum_of(std::array{Integer(genera.size())}));
      Genus& genus = genera.emplace_back(
          Genus{node.normal, {node.misere.begin(), node.misere.end()}, node.is_tame});
      genus.misere_values.push_back(node.with_twos(node.misere.size()));
    }
  } catch (const GenusFinder::OutOfReach&) {  // NOLINT(bugprone-empty-catch): the rest get no genus
  } catch (const Error&) {
    if (!budget.ran_out_of_memory() || genera.empty()) throw;
  }
  return genera;
}

}  // namespace outplay::misere
