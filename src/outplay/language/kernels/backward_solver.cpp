// Rule files in which play can repeat, by working back from the ends.

#include <queue>

#include "outplay/core/wording.hpp"
#include "outplay/language/kernels/part_solver.hpp"
#include "outplay/language/kernels/runaway.hpp"
#include "outplay/language/kernels/state_table.hpp"
#include "outplay/language/run/machine.hpp"
#include "outplay/search/retrograde.hpp"

namespace outplay::rules {
namespace {

/// Sorts the lists whose order the rules cannot tell. Each is sorted only once.
class ListSorter {
 public:
  explicit ListSorter(Instance& instance)
      : program_(*instance.program),
        machine_(instance),
        width_(instance.width()),
        claim_(instance.budget) {}

  const Word* sorted(const Word* state) {
    std::copy_n(state, width_, state_.begin());
    for (std::size_t i = 0; i < program_.key.size(); ++i) {
      if (program_.key[i].term->fn == Fn::variable) continue;
      std::vector<Word>& known = known_.at(i);
      const auto list = static_cast<std::size_t>(state[i]);
      if (list >= known.size()) {
        claim_.make_room(known, list + 1 - known.size());
        known.resize(list + 1, unsorted);
      }
      if (known[list] == unsorted) known[list] = machine_.key_of(state)[i];
      state_.at(i) = known[list];
    }
    return state_.data();
  }

 private:
  static constexpr Word unsorted = -1;

  const Program& program_;
  Machine machine_;
  std::size_t width_;
  Claim claim_;
  std::array<std::vector<Word>, widest_state> known_;  ///< By column, and by the list's number.
  State state_{};
};

/// The rules on states that are numbered as they are met.
class StateGraph {
 public:
  using Position = std::uint32_t;
  struct Move {
    Position to;
    Word gain;
    bool again;
  };

  StateGraph(Instance& instance, bool misere)
      : instance_(instance),
        width_(instance.width()),
        misere_(misere),
        machine_(instance),
        numbers_(width_, 0, INT32_MAX, instance.budget),
        claim_(instance.budget) {
    if (!instance.program->key.empty() && !instance.program->states_key) sorter_.emplace(instance);
  }

  std::size_t size() const { return states_.size() / width_; }
  Word player(Position p) const { return states_[((p + std::size_t{1}) * width_) - 1]; }

  Position number(const Word* state) const {
    if (sorter_) state = sorter_->sorted(state);
    const Word known = numbers_.find(state);
    return known == StateTable::unknown ? admit(state) : static_cast<Position>(known);
  }

  void for_each_move(Position p, auto&& visit) const {
    std::copy_n(&states_[p * width_], width_, listed_.begin());
    machine_.for_each_move(listed_.data(), [&](std::span<const Word> to, Word gain, bool again) {
      return visit(Move{number(to.data()), gain, again});
    });
  }
  static Position after(Position /*p*/, const Move& move) { return move.to; }
  static bool again(Position /*p*/, const Move& move) { return move.again; }
  /// Of the position whose moves were listed last.
  Winner outcome(Position /*p*/) const {
    return misere_ ? opposite(machine_.outcome()) : machine_.outcome();
  }
  Word end_score() const { return machine_.end_score(); }

 private:
  [[gnu::noinline]] Position admit(const Word* state) const {
    const std::size_t next = size();
    if (next == INT32_MAX) fail_budget("The game has more than 2^31 positions. Use a smaller one.");
    claim_.make_room(states_, width_);
    states_.insert(states_.end(), state, state + width_);
    hull_.add(state, width_);
    numbers_.store(state, static_cast<Word>(next));
    if (numbers_.outside() >= next_review_) {
      numbers_.cover(hull_, StateTable::as_declared, next / 4);
      next_review_ = numbers_.outside_to_review(next);
    }
    if (suspicion_.is_due(next)) look_for_runaway(instance_, {state, width_}, true);
    return static_cast<Position>(next);
  }

  Instance& instance_;
  std::size_t width_;
  bool misere_;
  mutable Machine machine_;
  mutable std::optional<ListSorter> sorter_;
  mutable StateTable numbers_;
  mutable Claim claim_;
  mutable States states_;
  mutable State listed_{};
  mutable Hull hull_;
  mutable std::uint64_t next_review_ = 256;
  mutable Suspicion suspicion_;
};

/// Retrograde analysis admits positions in the order in which the graph numbers them, so this memo
/// need only count.
template <class G, class Value>
struct InOrder {
  InOrder(const G& /*game*/, Budget& /*budget*/) {}
  Value find(std::uint32_t position) const { return position < count ? position : unknown<Value>; }
  void store(std::uint32_t /*position*/, Value /*value*/) { ++count; }

  std::uint32_t count = 0;
};

class WinnerSolver final : public PartSolver {
 public:
  WinnerSolver(Instance& instance, bool misere)
      : graph_(instance, misere), search_(graph_, instance.budget) {}

  Result result(const Word* state) override { return search_.result(graph_.number(state)); }
  std::uint64_t visited() const override { return search_.visited(); }
  std::vector<std::string> account() const override { return {}; }

 private:
  StateGraph graph_;
  Retrograde<StateGraph, InOrder> search_;
};

/// Gains with cycles, where one player would rather play for ever than end with any score. If no
/// move but a last one costs that player anything, the other's best ways to an end are found in
/// order of their cost, as in Dijkstra's algorithm; what that never reaches is endless. Among equal
/// scores the one hurries and the other stalls, so that a line of best moves ends.
class EndlessSolver final : public PartSolver {
 public:
  explicit EndlessSolver(Instance& instance)
      : budget_(instance.budget),
        favoured_(instance.program->endless_favours.value()),
        graph_(instance, false),
        claim_(budget_) {}

  Result result(const Word* state) override {
    const std::uint32_t number = graph_.number(state);
    if (number >= nodes_.size()) settle_new_nodes();
    const bool is_favoured = graph_.player(number) == favoured_;
    const Node& node = nodes_[number];
    if (!node.is_settled) return Result::of_win(is_favoured);
    Result found =
        Result::of_score(Integer::from_wide(is_favoured ? node.best.first : -node.best.first));
    found.length = node.best.second;
    return found;
  }
  std::uint64_t visited() const override { return nodes_.size(); }
  std::vector<std::string> account() const override {
    return {
        "Play can repeat, so scores were found from the ends, in order of their size. A position "
        "with no score is one in which play never ends."};
  }

 private:
  /// The favoured player's lead, and the game's length.
  using Worth = std::pair<Int128, std::uint64_t>;
  struct Node {
    Worth best;
    std::uint32_t open_moves = 0;
    bool has_best = false;
    bool is_settled = false;
  };
  struct Edge {
    std::uint32_t to;
    std::uint32_t from;
    Int128 lead;
  };

  void settle_new_nodes() {
    const auto first = static_cast<std::uint32_t>(nodes_.size());
    Claim scratch(budget_);
    std::vector<Edge> edges;
    for (std::uint32_t from = first; from < graph_.size(); ++from) {
      Node node;
      graph_.for_each_move(from, [&](const StateGraph::Move& move) {
        budget_.spend(8);
        scratch.make_room(edges);
        edges.push_back(
            {move.to, from,
             graph_.player(from) == favoured_ ? Int128{move.gain} : -Int128{move.gain}});
        return ++node.open_moves > 0;
      });
      node.is_settled = node.open_moves == 0;
      if (node.is_settled)
        node.best.first = Int128{graph_.end_score()} * (graph_.player(from) == favoured_ ? 1 : -1);
      claim_.make_room(nodes_);
      nodes_.push_back(node);
      budget_.progress() = {"position", nodes_.size(), 0};
    }
    scratch.grow(48 * edges.size());
    const auto by_target = [&](const Edge& a, const Edge& b) {
      budget_.spend();
      return a.to < b.to;
    };
    std::sort(edges.begin(), edges.end(), by_target);
    for (const Edge& edge : edges) {
      const Node& next = nodes_[edge.to];
      if (edge.lead < 0 && (!next.is_settled || next.best.second != 0)) {
        fail_input(
            "Play can repeat, and a move that does not end the game costs the player whom endless "
            "play favours. No method here is sound for that: make every move lead onward.");
      }
      if (next.is_settled) pass_back(edge);
    }
    while (!queue_.empty()) {
      const std::uint32_t number = queue_.top().second;
      queue_.pop();
      if (std::exchange(nodes_[number].is_settled, true)) continue;
      const auto [begin, end] =
          std::equal_range(edges.begin(), edges.end(), Edge{number}, by_target);
      std::for_each(begin, end, [&](const Edge& edge) { pass_back(edge); });
    }
  }

  void pass_back(const Edge& edge) {
    budget_.spend(32);
    Node& node = nodes_[edge.from];
    const Worth worth{nodes_[edge.to].best.first + edge.lead, nodes_[edge.to].best.second + 1};
    const bool stalls = graph_.player(edge.from) == favoured_;
    const bool is_better = !node.has_best || (stalls ? worth > node.best : worth < node.best);
    if (node.is_settled) return;
    if (is_better) node.best = worth;
    node.has_best = true;
    if (stalls ? --node.open_moves == 0 : is_better) queue_.emplace(node.best, edge.from);
  }

  using Entry = std::pair<Worth, std::uint32_t>;

  Budget& budget_;
  Word favoured_;
  StateGraph graph_;
  Claim claim_;
  std::vector<Node> nodes_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

std::unique_ptr<PartSolver> make_backward_solver(Instance& instance, bool misere) {
  if (instance.program->has_scores) return std::make_unique<EndlessSolver>(instance);
  return std::make_unique<WinnerSolver>(instance, misere);
}

}  // namespace outplay::rules
