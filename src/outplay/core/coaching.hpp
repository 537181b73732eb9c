#pragma once

// What playing, reviewing and checking take and give.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/answer.hpp"

namespace outplay {

/// A move that was played. Its results count the mover as first.
struct Turn : RatedMove {
  std::size_t player = 0;  ///< 0 for whoever moved first in the game, and 1 for the other.
  Result before;           ///< What best play would have given.
  std::optional<Move> better;
  /// In a scoring game: what the move gives away against best play, and both totals after it.
  std::optional<Integer> cost;
  std::array<Integer, 2> totals;
  /// Who wins the whole game, with the points so far, before and after the move.
  Winner standing_before = Winner::draw;
  Winner standing = Winner::draw;
};

struct Review {
  std::string game;
  std::optional<std::string> position;
  std::string preview;
  Result start;
  std::vector<Turn> turns;
  std::optional<std::size_t> first_mistake;
  /// With best play from the end of the line, for the players as they started.
  Result end;
  bool over = false;
  std::vector<std::string> notes;
};

/// How a game against the solver talks to its player.
struct Dialogue {
  bool player_starts = true;
  /// The next line that the player types; nothing at the end of the input.
  std::function<std::optional<std::string>(std::string_view prompt)> ask;
  std::function<void(std::string_view line)> say;
  /// Shows an answer's moves or reasoning.
  std::function<void(const Answer&)> show;
  /// A sentence on what a move that was a mistake cost.
  std::function<std::string(const Turn&)> judge;
};

/// Every position that can arise, the first being the start.
struct GameGraph {
  struct Node {
    std::string label;
    Result result;
  };
  struct Edge {
    std::size_t from;
    std::size_t to;
    std::string text;
    bool best;
  };

  std::vector<Node> nodes;
  std::vector<Edge> edges;
};

/// What another program made of one position.
struct Attempt {
  /// A program that runs out of time has `hung`. A check calls that `slow` if the case is a large
  /// one within a problem's stated limits, and the program is right on the others.
  enum class Kind : std::uint8_t { answered, crashed, hung, flooded, slow };

  Kind kind = Kind::answered;
  std::string output;
  std::string detail;  ///< How it failed, in words.
};

struct CheckOptions {
  struct Range {
    std::int64_t low;
    std::int64_t high;
  };

  /// Bounds on a heap or a length. By default up to 100 stones, 20 cells or 12 numbers.
  std::uint64_t min_size = 0;
  std::optional<std::uint64_t> max_size;
  std::optional<std::uint64_t> heaps;
  /// Bounds on numbers by the input's name; the empty name is for all.
  std::map<std::string, Range> ranges;
  std::uint64_t tries = 1000;
  std::uint64_t seed = 1;
  bool counted = false;  ///< Lists start with their length.
  /// The program gets a JSON list of arguments, as a function would: one for each input, for each
  /// of a fixed number of heaps, or for the only heap.
  bool as_arguments = false;
  /// The field that the program prints. Any best `move`, `line` or `picks` passes.
  std::string field = "winner";
  /// That field of an answer, as the program should print it.
  std::function<std::string(const Answer&)> expected;
  /// The words of `expected` for the winner. With these, the program may use other common ones;
  /// with only two, it may count a draw as either.
  std::vector<std::string> words;
  /// The program may print another usual field instead, so long as it keeps to one.
  bool infers_field = false;
  bool as_judge = false;  ///< The input and the output are the judge's.
  /// The program is a function that returns what the judge wants printed, in place of `field`.
  bool follows_output = false;
  /// The program is a function whose name says that it returns `field`: see `telling_names`. One
  /// that returns what the judge wants printed passes too.
  bool follows_name = false;
  std::string function;  ///< Its name, for the report.
};

/// The function that a game asks of a solution.
struct WantedFunction {
  /// What its problems call it. Letter case and underscores differ from language to language.
  std::vector<std::string> names;
  std::size_t parameters = 0;
  bool has_output = false;  ///< A rule file says what it returns.
  bool has_picks = false;   ///< Its moves have indices, as cards do.
  /// The names that say what a function returns, each with its field. `first_wins` is true just
  /// where the first player wins, and `best_score` is the score.
  std::map<std::string, std::string> telling_names;
};

struct CheckResult {
  std::string game;
  std::uint64_t tried = 0;
  std::optional<std::string> counterexample;

  // For a counterexample.
  std::string input;  ///< The line that the program was given.
  std::string expected;
  Attempt attempt;
  Answer answer;  ///< With its explanation.
  /// False for a case too large to solve. It has no `answer`, and `expected` may be empty.
  bool is_solved = true;

  // For a formula with no counterexample.
  std::optional<std::uint64_t> holds_to;
  bool for_ever = false;
  std::string holds_for;  ///< With `for_ever`: the inputs that the proof is about, as a test.

  std::uint64_t skipped = 0;  ///< Cases that were too large to solve.
  std::string convention;     ///< What the program was taken to print, if not what was stated.
  std::string function;       ///< The one that was tested, if the program is a function.
};

}  // namespace outplay
