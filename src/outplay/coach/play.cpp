#include <algorithm>

#include "outplay/coach/coach.hpp"
#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::coach {
namespace {

class Conversation {
 public:
  Conversation(AnyGame& game, const Input& position, const Dialogue& dialogue,
               const Options& options)
      : match_(game.start(position, options)),
        talk_(dialogue),
        human_(dialogue.player_starts ? 0 : 1) {
    const Answer opening = match_->answer({});
    scoring_ = opening.score && !opening.end_value;
    for (const std::string& note : opening.notes) say("Note: " + note);
    say("Rules: " + rules_text(game.info(), options.misere));
    say(fmt::format("You move {}. Type a move, or hint, moves, undo, why or quit.",
                    human_ == 0 ? "first" : "second"));
  }

  void run() {
    for (std::size_t unanswered = 0; !match_->is_over();) {
      if (match_->player() == human_) {
        unanswered = 0;
        if (!human_turn()) break;
      } else if (++unanswered > 100'000) {
        say("The solver can keep the turn for ever.");
        break;
      } else {
        turns_.push_back(match_->play_best());
        say(fmt::format("The solver plays {}: {}.", turns_.back().text, turns_.back().description));
      }
    }
    conclude();
  }

 private:
  void say(std::string_view line) const { talk_.say(without_controls(line)); }

  void draw() const {
    say("");
    for (const std::string& line : match_->drawing()) say(line);
    if (scoring_)
      say(fmt::format("You have {}, and the solver {}.", totals()[human_].brief(),
                      totals()[1 - human_].brief()));
  }

  std::array<Integer, 2> totals() const {
    return turns_.empty() ? std::array<Integer, 2>{} : turns_.back().totals;
  }

  /// The result of the whole game for the human, with best play from here: "win by 3".
  std::string outlook() const {
    if (const auto value = match_->end_value()) return "end with the value " + value->brief();
    Result result = match_->result();
    const bool mine = match_->player() == human_;
    if (result.score) {
      result = Result::of_score(totals()[human_] - totals()[1 - human_] +
                                (mine ? *result.score : -*result.score));
    } else if (!mine) {
      result.winner = opposite(result.winner);
    }
    const std::string verb =
        std::array{"win", "lose", "draw"}[static_cast<std::size_t>(result.winner)];
    return result.score && *result.score != 0
               ? verb + " by " + std::max(*result.score, -*result.score).brief()
               : verb;
  }

  /// False if the player leaves.
  bool human_turn() {
    draw();
    for (;;) {
      const std::optional<std::string> line = talk_.ask("Your move: ");
      if (!line) return false;
      const std::size_t first = line->find_first_not_of(" \t\r");
      if (first == std::string::npos) continue;
      const std::string text = line->substr(first, line->find_last_not_of(" \t\r") + 1 - first);
      const std::string word = lowercase(text);
      if (word == "quit" || word == "exit") return false;
      try {
        if (word == "undo") {
          if (undo()) return true;
        } else if (!advise(word)) {
          turns_.push_back(match_->play(text));
          return true;
        }
      } catch (const Error& error) {
        if (error.kind() == Error::Kind::interrupted) throw;
        say(error.what());
      }
    }
  }

  bool advise(const std::string& word) {
    if (word == "moves" || word == "why") {
      talk_.show(match_->answer({.moves = word == "moves", .explain = word == "why"}));
    } else if (word == "hint") {
      const std::optional<Move> move = match_->answer({.extras = Extras::none}).move;
      say(move ? fmt::format("Play {}: {}. With best play you {}.", move->text, move->description,
                             outlook())
               : "Every move loses against best play.");
    } else if (word == "help" || word == "?") {
      say("hint gives a best move, moves lists all, why explains, undo takes yours back, and quit "
          "ends the game.");
    } else {
      return false;
    }
    return true;
  }

  bool undo() {
    if (std::none_of(turns_.begin(), turns_.end(),
                     [&](const Turn& turn) { return turn.player == human_; })) {
      say("You have no move to take back.");
      return false;
    }
    for (bool own = false; !own; turns_.pop_back()) {
      own = turns_.back().player == human_;
      match_->undo();
    }
    return true;
  }

  void conclude() const {
    if (match_->is_over()) {
      draw();
      say(fmt::format("The game is over: you {}.", outlook()));
    } else {
      say(fmt::format("The game stops here. With best play you would {}.", outlook()));
    }
    bool perfect = true;
    for (std::size_t i = 0; i < turns_.size(); ++i) {
      if (turns_[i].best) continue;
      perfect = false;
      say(fmt::format("Your move {} ({}): {}", i, turns_[i].description, talk_.judge(turns_[i])));
    }
    if (perfect && !turns_.empty()) say("The result never changed hands: every move was best.");
  }

  std::unique_ptr<Match> match_;
  const Dialogue& talk_;
  std::size_t human_;
  bool scoring_ = false;
  std::vector<Turn> turns_;
};

}  // namespace

void play(AnyGame& game, const Input& position, const Dialogue& dialogue, const Options& options) {
  Conversation(game, position, dialogue, options).run();
}

}  // namespace outplay::coach
