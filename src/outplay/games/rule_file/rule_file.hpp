#pragma once

// A rule file as plain rules. The fast ways to solve it are in rule_solver.hpp.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "outplay/engine/any_rules.hpp"
#include "outplay/language/run/heap_form.hpp"
#include "outplay/theory/heaps/sequence.hpp"

namespace outplay {

struct RuleMove {
  std::size_t part = 0;
  rules::States parts;  ///< What that part becomes.
  std::int64_t gain = 0;
  std::int64_t give = 0;
  bool again = false;
  std::string text;
  std::string description;
  std::uint64_t bytes = 0;            ///< Of the texts and lists in `parts`.
  std::vector<std::int64_t> numbers;  ///< Those in its name, if the game `lists_numbers`.

  std::uint64_t footprint() const { return bytes + (8 * parts.size()) + description.size(); }
};

/// What the heap engine knows of rules that are provably its kind. It has one of the two forms.
struct HeapGame {
  std::optional<rules::HeapForm> heap;
  std::optional<rules::RunForm> runs;
  std::shared_ptr<NimSequence> sequence;
};

/// A position is some independent parts; most games have just one.
struct RuleFileGame {
  static constexpr Hooks hooks{.key = true,
                               .outcome = true,
                               .again = true,
                               .points = true,
                               .edition = true,
                               .end_points = true};
  static constexpr SearchCosts costs{};
  using Position = rules::States;
  using Move = RuleMove;

  GameKind kind;
  std::shared_ptr<const rules::Program> program;
  std::shared_ptr<rules::Instance> instance;
  std::uint64_t instances = 0;
  std::optional<HeapGame> heaps;
  bool lists_numbers = false;

  /// The start that these values give. The instance stays if its givens are the same.
  Position start_at(const NamedValues& values, Budget& budget);
  /// The same, if the rules' assumptions hold for it.
  Position valid_start_at(const NamedValues& values, Budget& budget);
  /// Throws unless they hold.
  void require_assumptions(const Position& start) const;
  std::uint64_t edition() const { return instances; }

  void for_each_move(const Position& position, const std::function<bool(const Move&)>& visit,
                     std::optional<Side> side = {}) const;
  Position after(const Position& position, const Move& move) const;
  Position key(const Position& position) const;
  Winner outcome(const Position& position) const;
  static bool again(const Position& /*position*/, const Move& move) { return move.again; }
  static std::array<Int128, 2> points(const Position& /*position*/, const Move& move) {
    return {move.gain, move.give};
  }
  /// The value that the game ends with counts towards the total of player 0.
  std::array<Int128, 2> end_points(const Position& position) const;
  int aim(const Position& position) const;

  Position read(const Reading& reading);
  std::optional<std::string> write(const Position& position, std::uint64_t most) const;
  static std::uint64_t shortest_text(const Position& /*position*/) { return 0; }
  std::string preview(const Position& position) const;
  static std::string text(const Position& /*position*/, const Move& move) { return move.text; }
  static std::string describe(const Position& /*position*/, const Move& move) {
    return move.description;
  }
  std::string sample(std::uint64_t size, Random& random) const;
  std::vector<InputSpec> inputs() const;
  std::vector<std::string> draw(const Position& position) const { return {preview(position)}; }

  /// Names a move of rule `rule`, given the values of its local names.
  void name(const Position& position, std::size_t rule, const std::vector<std::string>& locals,
            Move& move) const;
  /// Where moves can share a name, only the list of moves says which number this one gets.
  Move as_listed(const Position& position, Move move) const;
};

}  // namespace outplay
