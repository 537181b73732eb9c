#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "outplay/core/game_info.hpp"
#include "outplay/core/listing.hpp"
#include "outplay/core/match.hpp"
#include "outplay/core/table.hpp"
#include "outplay/engine/board_family.hpp"
#include "outplay/engine/session.hpp"

namespace outplay {

class NimSequence;
namespace rules {
struct Program;
}

/// Any game: its rules, the methods that it offers, and what those have learnt.
class AnyGame {
 public:
  AnyGame(GameInfo info, std::unique_ptr<AnyRules> rules);
  AnyGame(const AnyGame&) = delete;
  AnyGame& operator=(const AnyGame&) = delete;
  virtual ~AnyGame();

  /// schedule.hpp says what their order means.
  void offer(Offer method);
  /// Puts a method before the others of its name.
  void prefer(Offer method);
  /// The values of the game's single heaps or runs, which give it tables and periods.
  void set_sequence(std::shared_ptr<NimSequence> sequence) { sequence_ = std::move(sequence); }

  /// Makes it one judge's problem, with that one's input and words. `draw_note` is a sentence for
  /// the rules and for each drawn answer, or empty.
  void pose_as(std::string name, InputSpec input, std::vector<std::string> words,
               std::string draw_note);

  const GameInfo& info() const { return info_; }
  const AnyRules& rules() const { return *rules_; }
  /// Null unless a rule file states the game.
  virtual std::shared_ptr<const rules::Program> program() const { return nullptr; }

  std::vector<InputSpec> inputs() const { return posed_ ? std::vector{*posed_} : rules_->inputs(); }
  /// The same rules and methods, with nothing learnt.
  std::unique_ptr<AnyGame> twin() const;
  /// In a game that only takes from heaps, and never more than some amount.
  std::optional<std::uint64_t> largest_take() const;
  /// Throws an input error for misère play of a game with a score.
  void require_misere_suits(const Options& options) const;

  Answer solve(const Input& input, const Options& options);
  using Reader = std::function<Erased(AnyRules&, Budget&, std::vector<std::string>& notes)>;
  Answer solve_read(const Reader& read, const Options& options);
  /// For a request that solves many positions.
  Session session(Budget& budget, bool misere = false) const {
    return {*rules_, offers_, misere, budget};
  }
  /// Writes what the judge wants for its own input.
  virtual void judge(std::string_view text, const Options& options,
                     const std::function<void(std::string_view)>& write);
  /// A judge's input of one case, with a value for each of `inputs`; nothing without a layout.
  virtual std::optional<std::string> judge_input(const NamedValues& /*values*/) const {
    return std::nullopt;
  }
  /// If `foreseen` has moves, the match must play just those.
  std::unique_ptr<Match> start(const Input& input, const Options& options,
                               std::span<const std::string> foreseen = {});
  /// The position that is entry `size` of the game's table.
  virtual std::string single_heap(std::uint64_t size, Budget& budget) const;

  /// Null unless the game, with the inputs that are fixed, is one of single heaps or runs.
  virtual std::shared_ptr<NimSequence> sequence(Budget& /*budget*/) const { return sequence_; }
  // By default these come from that.
  virtual Table table(std::uint64_t to, Budget& budget);
  virtual LosingHeaps losing_heaps(std::uint64_t to, Budget& budget);
  virtual PeriodAnswer period(Budget& budget);

  // See `Game`. By default a game of exactly two heaps has a grid.
  virtual void fix(const Input& givens, Budget& budget);
  /// The inputs that have been fixed, by name, each as JSON.
  virtual std::map<std::string, std::string> fixed() const { return {}; }
  virtual TableKind table_kind(Budget& budget) const;
  virtual bool has_grid(Budget& budget) const;
  virtual Grid grid(std::uint64_t to, Budget& budget);
  using ResultVisit = std::function<void(const NamedValues& inputs, const Result&)>;
  /// A quick way through every valid position whose inputs are integers within the bounds, the
  /// last running fastest. False if the game has none.
  virtual bool solve_all(const ListOptions& /*what*/, const Options& /*options*/,
                         Budget& /*budget*/, const ResultVisit& /*visit*/) {
    return false;
  }

  /// Nothing unless its positions are boards.
  std::optional<BoardFamily> boards;

 protected:
  /// The options with the method's name as it is offered; nothing if they have that already.
  std::optional<Options> corrected(const Options& options) const;
  /// The counted work of the requests that it has answered.
  Effort work_done() const { return work_done_; }
  /// The names of the player to move and the other, if they have any.
  virtual std::vector<std::string> players(const Erased& /*position*/) const { return {}; }

 private:
  struct Knowledge;

  Answer solve_with_knowledge(const Reader& read, const Options& options);
  std::shared_ptr<NimSequence> required_sequence() const;

  GameInfo info_;
  std::unique_ptr<AnyRules> rules_;
  std::shared_ptr<std::vector<Offer>> offers_ = std::make_shared<std::vector<Offer>>();
  std::shared_ptr<NimSequence> sequence_;
  std::optional<InputSpec> posed_;
  std::string draw_note_;
  std::unique_ptr<Knowledge> knowledge_;
  Effort work_done_ = 0;
};

/// The description of a game that ends when there is no move. `move` has no full stop.
GameInfo last_move_game(std::string name, std::string_view move, std::string example,
                        std::string_view ending = "cannot move loses",
                        Shape shape = Shape::integers);

}  // namespace outplay
