#include <boost/container_hash/hash.hpp>
#include <map>
#include <numeric>

#include "outplay/engine/value_method.hpp"
#include "outplay/theory/boards/graph_text.hpp"
#include "outplay/theory/values/measures.hpp"

namespace outplay {
namespace {

/// Cut an edge of your colour, or a green one. What no longer reaches the ground, vertex 0, falls.
struct Hackenbush {
  static constexpr GameKind kind = GameKind::partizan;
  struct Edge {
    std::array<std::uint64_t, 2> ends;
    char colour;  ///< 'x', 'o' or 'e'.

    bool operator==(const Edge&) const = default;
    friend std::size_t hash_value(const Edge& edge) {
      std::size_t hash = boost::hash_value(edge.ends);
      boost::hash_combine(hash, edge.colour);
      return hash;
    }
  };
  using Position = std::vector<Edge>;
  using Move = std::size_t;
  using PartTypes = std::tuple<Position>;
  static constexpr Letters letters{"xoe", "lxbxroge"};
  static constexpr std::uint64_t most_edges = 1000;

  static bool for_each_move(const Position& edges, Side side, auto&& visit) {
    for (Move i = 0; i < edges.size(); ++i) {
      if (edges[i].colour != (side == Side::left ? 'o' : 'x') && !visit(i)) return false;
    }
    return true;
  }
  static Position after(Position edges, Side /*side*/, Move cut) {
    edges.erase(edges.begin() + static_cast<std::ptrdiff_t>(cut));
    const std::vector<std::size_t> clumps = clumps_of(edges);
    Position standing;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (is_grounded(edges[clumps[i]])) standing.push_back(edges[i]);
    }
    return standing;
  }
  /// A part's vertices are numbered as they come.
  static void for_each_part(const Position& edges, auto&& visit) {
    const std::vector<std::size_t> clumps = clumps_of(edges);
    std::map<std::size_t, Position> parts;
    for (std::size_t i = 0; i < edges.size(); ++i) parts[clumps[i]].push_back(edges[i]);
    for (auto& [leader, part] : parts) {
      boost::unordered_flat_map<std::uint64_t, std::uint64_t> numbers{{0, 0}};
      for (Edge& edge : part) {
        for (std::uint64_t& end : edge.ends)
          end = numbers.try_emplace(end, numbers.size()).first->second;
      }
      visit(part);
    }
  }
  /// What stands on one edge is worth the ordinal sum of that edge and the rest (the colon
  /// principle).
  static std::optional<Form> shortcut(Position part, auto& values) {
    Forms& forms = values.algebra.forms;
    forms.budget.spend(16 * part.size());
    if (std::count_if(part.begin(), part.end(), is_grounded) != 1) return std::nullopt;
    const auto trunk = std::find_if(part.begin(), part.end(), is_grounded);
    // One of its ends is the ground, 0, so their sum is the other.
    const std::uint64_t top = trunk->ends[0] + trunk->ends[1];
    const Form base = forms.of(
        trunk->colour == 'e' ? Simple{{}, 0, 1} : Simple{Dyadic(trunk->colour == 'x' ? 1 : -1)});
    part.erase(trunk);
    for (Edge& edge : part) std::replace(edge.ends.begin(), edge.ends.end(), top, std::uint64_t{0});
    return ordinal_sum(forms, base, values.of(part));
  }

  static Position read(const Reading& reading) {
    Position edges;
    const std::optional<GraphItems> items = read_graph_items(reading, {.edges = letters});
    if (items) {
      edges = edges_of(*items);
    } else {
      for (const std::string& stalk : read_stalks(reading, letters)) {
        for (std::size_t i = 0; i < stalk.size(); ++i)
          edges.push_back({{i == 0 ? 0 : edges.size(), edges.size() + 1}, stalk[i]});
      }
    }
    if (edges.size() > most_edges)
      fail_input("A position may have {} edges. Use a smaller one.", grouped(most_edges));
    for (const std::size_t leader : clumps_of(edges)) {
      if (items && !is_grounded(edges[leader]))
        fail_input(
            "The edge {}-{} does not reach the ground, which is vertex 0. Join it, or remove it.",
            (*items)[leader].from, (*items)[leader].to.value_or(""));
    }
    return edges;
  }
  static std::string write(const Position& edges) {
    std::string stalks;
    std::string graph;
    bool is_stalks = true;
    std::uint64_t top = 0;
    for (const auto& [ends, colour] : edges) {
      const auto [from, to] = ends;
      is_stalks = is_stalks && (from == 0 || from == top) && to > top;
      stalks += fmt::format("{}{}", from == 0 && top > 0 ? " " : "", colour);
      graph += fmt::format("{}{}-{}{}", graph.empty() ? "" : " ", from, to, colour);
      top = to;
    }
    return edges.empty() ? "." : is_stalks ? stalks : graph;
  }
  static BoardFamily board_family(const Hackenbush& /*game*/) {
    return {.letters = "xoe", .is_strip = true};
  }
  static std::string label(const Position& part) { return write(part); }
  static std::vector<std::string> draw(const Position& edges) {
    std::vector<std::string> lines;
    for (const auto& [ends, colour] : edges)
      lines.push_back(
          fmt::format("{:>4}  {} from {} to {}", lines.size(), colour, ends[0], ends[1]));
    return lines;
  }
  static std::string sample(std::uint64_t size, Random& random) {
    // A larger sample is a tree, whose value comes at once by the colon principle.
    constexpr std::uint64_t largest_with_cycles = 13;
    Position edges;
    for (std::uint64_t top = 0; edges.size() < std::min(size, most_edges);) {
      const std::uint64_t from = random() % (top + 1);
      const bool closes_cycle = size <= largest_with_cycles && random() % 4 == 0;
      const std::uint64_t to = closes_cycle ? random() % (top + 1) : ++top;
      edges.push_back({{from, to}, "xoe"[random() % 3]});
    }
    return write(edges);
  }
  static std::vector<InputSpec> inputs() {
    return {{.name = "stalk", .type = {Type::text}, .alphabet = U"xoe"}};
  }
  static std::string text(const Position& /*edges*/, Side /*side*/, Move cut) {
    return std::to_string(cut);
  }
  static std::string describe(const Position& /*edges*/, Side /*side*/, Move cut) {
    return fmt::format("Cut edge {}", cut);
  }

 private:
  /// Where some vertex has a word for its name, all are numbered as they come.
  static Position edges_of(const GraphItems& items) {
    const bool are_numbers = std::all_of(items.begin(), items.end(), [](const GraphItem& it) {
      return is_digit(it.from[0]) && is_digit(it.to.value()[0]);
    });
    std::map<std::string, std::uint64_t> numbers{{"0", 0}};
    const auto number_of = [&](const std::string& name) -> std::uint64_t {
      if (are_numbers) return std::stoull(name);
      return lowercase(name) == "ground" ? 0
                                         : numbers.try_emplace(name, numbers.size()).first->second;
    };
    Position edges;
    for (const GraphItem& it : items)
      edges.push_back({{number_of(it.from), number_of(it.to.value())}, it.mark});
    return edges;
  }

  static bool is_grounded(const Edge& edge) { return edge.ends[0] == 0 || edge.ends[1] == 0; }

  /// For each edge, one of those that are joined to it above the ground; one on the ground, if any
  /// is.
  static std::vector<std::size_t> clumps_of(const Position& edges) {
    std::vector<std::size_t> leaders(edges.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto find = [&](std::size_t i) {
      while (leaders[i] != i) i = leaders[i] = leaders[leaders[i]];
      return i;
    };
    boost::unordered_flat_map<std::uint64_t, std::size_t> first_at;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      for (const std::uint64_t end : edges[i].ends) {
        const std::size_t other = find(end == 0 ? i : first_at.try_emplace(end, i).first->second);
        const std::size_t own = find(i);
        leaders[own] = leaders[other] = is_grounded(edges[other]) ? other : own;
      }
    }
    for (std::size_t i = 0; i < edges.size(); ++i) leaders[i] = find(i);
    return leaders;
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_hackenbush(std::string_view /*parameters*/) {
  return board_game<Hackenbush>(
      "hackenbush", "Cut your edge, or a green one (e), and drop what leaves the ground",
      "xox oex");
}

}  // namespace outplay
