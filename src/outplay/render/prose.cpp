#include "outplay/render/prose.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/render/shown.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

std::string with_destination(const Move& move) {
  constexpr std::size_t longest = 120;
  if (!move.to || move.to->size() > longest) return move.description + ".";
  return fmt::format("{}: {}", move.description, *move.to);
}

std::string advice(const Answer& answer) {
  if (answer.move) return with_destination(*answer.move);
  if (answer.is_move_unknown) return "No best move was found.";
  return answer.over ? "There is no move." : "Every move loses.";
}

std::string rating(const RatedMove& move) {
  if (move.end_value) return "value " + move.end_value->brief();
  std::string text = std::array{"wins", "loses", "draws"}[static_cast<std::size_t>(move.winner)];
  if (move.score && *move.score != 0) text += " by " + std::max(*move.score, -*move.score).brief();
  if (move.length) text += " in " + counted(*move.length, "move");
  if (move.value) return text + ", leaving " + printable(*move.value, 60);
  if (move.nim_value) text += ", leaving nim value " + move.nim_value->brief();
  return text;
}

/// Writes the parts of an answer with `gap` before each.
class AnswerWriter {
 public:
  AnswerWriter(const Answer& answer, bool one_line, Sink& out)
      : answer_(answer), one_line_(one_line), out_(out) {}

  void write_details() {
    if (answer_.appraisal) write_value(*answer_.appraisal);
    next() << Shown{advice(answer_)};
    if (answer_.visited) {
      next() << "Method " << answer_.method << " visited " << counted(*answer_.visited, "position")
             << '.';
    }
    if (answer_.moves && !answer_.moves->empty()) write_moves(*answer_.moves);
    if (answer_.line && answer_.line->size() > 0) {
      write_line(*answer_.line);
      if (answer_.picks) write_picks(*answer_.picks);
    }
    if (answer_.explanation) {
      next() << "Why:";
      for (const std::string& step : answer_.explanation->steps) indented() << Shown{step};
      next() << "Method " << answer_.method << ':';
      indented() << "Time: " << answer_.explanation->time << '.';
      indented() << "Space: " << answer_.explanation->space << '.';
    }
  }

 private:
  Sink& next() { return out_ << (one_line_ ? " | " : "\n"); }
  Sink& indented() { return out_ << (one_line_ ? " | " : "\n  "); }

  void write_value(const Appraisal& it) {
    constexpr std::size_t longest = 1000;
    constexpr std::array classes{"Left wins, whoever starts", "Right wins, whoever starts",
                                 "whoever starts loses", "whoever starts wins"};
    next() << "Value: " << printable(it.text, longest);
    if (it.is_shortened || it.text.size() > longest)
      out_ << " (shortened; " << as_option({Setting::print, "value"}) << " gives up to 64 MiB)";
    next() << fmt::format("Outcome class {}: {}.", outcome_class(it.to_zero),
                          classes.at(static_cast<std::size_t>(it.to_zero)));
    if (it.thermograph.temperature > Dyadic())
      out_ << " Temperature " << it.thermograph.temperature.to_string() << ", mean "
           << it.thermograph.mean.to_string() << '.';
    if (it.atomic_weight.value_or("0") != "0")
      out_ << " Atomic weight " << printable(*it.atomic_weight, 100) << '.';
  }

  void write_line(const Line& line) {
    next() << "Line:";
    std::string_view comma;
    for (const auto& move : line) out_ << std::exchange(comma, ",") << ' ' << Shown{move};
  }

  void write_picks(const std::vector<std::uint32_t>& picks) {
    next() << "Picks:";
    for (const std::uint32_t pick : picks) out_ << ' ' << pick;
  }

  void write_moves(const std::vector<RatedMove>& moves) {
    std::size_t name_width = 0;
    std::size_t width = 0;
    for (std::size_t i = 0; i < moves.size() && i < 1000 && !one_line_; ++i) {
      name_width = std::max(name_width, std::min<std::size_t>(moves[i].text.size(), 24));
      width = std::max(width, with_destination(moves[i]).size());
    }
    const bool choice = answer_.move.has_value();
    next() << (choice ? "Moves (* is best):" : "Moves:");
    for (const RatedMove& move : moves) {
      indented() << Shown{fmt::format("{} {:<{}}  {:<{}}  ({})", choice && move.best ? '*' : ' ',
                                      move.text, name_width, with_destination(move), width,
                                      rating(move))};
    }
  }

  const Answer& answer_;
  bool one_line_;
  Sink& out_;
};

}  // namespace

std::string verdict(const Answer& answer) {
  const char* const close =
      answer.is_observed ? ", by a pattern that is observed and not proved." : ".";
  if (answer.end_value) return "With best play the value is " + answer.end_value->brief() + close;
  std::string text =
      answer.winner == Winner::draw
          ? "It is a draw"
          : fmt::format("The {} player{} wins", to_string(answer.winner),
                        answer.players.empty()
                            ? ""
                            : ", " + answer.players[static_cast<std::size_t>(answer.winner)] + ",");
  if (answer.length && *answer.length > 0) text += " in " + counted(*answer.length, "move");
  if (answer.score) text += ". The score is " + answer.score->brief();
  if (answer.totals) {
    text += fmt::format(": {} to {}", (*answer.totals)[0].brief(), (*answer.totals)[1].brief());
  }
  if (answer.nim_value && !answer.appraisal)
    text += fmt::format(" (nim value {})", answer.nim_value->brief());
  return text + close;
}

void write_prose(const GameInfo& game, const Answer& answer, bool colour, Sink& out) {
  out << "Rules: " << Shown{rules_text(game, answer.misere)}
      << "\nPosition: " << Shown{answer.preview} << '\n';
  if (colour)
    out << std::array{"\33[1;32m", "\33[1;31m", "\33[1m"}[static_cast<int>(answer.winner)];
  out << verdict(answer) << (colour ? "\33[0m" : "");
  write_details(answer, out);
}

void write_details(const Answer& answer, Sink& out) {
  AnswerWriter(answer, false, out).write_details();
  out << '\n';
}

void write_prose_line(const Answer& answer, Sink& out) {
  out << verdict(answer);
  AnswerWriter(answer, true, out).write_details();
}

std::string error_line(const Error& error) {
  const Place* place = error.place();
  if (place == nullptr) return without_controls(error.what());
  return without_controls(fmt::format("{}{}line {}, column {}: {}", place->source,
                                      place->source.empty() ? "" : ", ", place->line, place->column,
                                      error.what()));
}

void write_prose(const Error& error, Sink& out) {
  out << error_line(error) << '\n';
  const Place* place = error.place();
  if (place == nullptr || place->excerpt.empty()) return;
  out << "  " << place->excerpt << "\n  " << std::string(place->caret, ' ') << "^\n";
}

void write_prose(const std::vector<GameInfo>& games, Sink& out) {
  std::size_t width = 0;
  for (const GameInfo& game : games) width = std::max(width, game.name.size());
  for (const GameInfo& game : games) {
    const bool quote = game.example.find('[') != std::string::npos;
    out << fmt::format("{0:<{1}}  {2}\n{3:<{1}}    outplay {0} {5}{4}{5}\n", game.name, width,
                       game.rules, "", game.example, quote ? "'" : "");
  }
}

}  // namespace outplay
