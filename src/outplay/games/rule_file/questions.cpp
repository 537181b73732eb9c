#include "outplay/games/rule_file/questions.hpp"

#include <algorithm>
#include <set>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

using rules::Asked;

bool has_draw_ending(const rules::Program& program) {
  return std::any_of(program.endings.begin(), program.endings.end(),
                     [](const rules::EndingRule& it) { return it.winner == Winner::draw; });
}

Datum text_datum(std::string_view text) {
  const std::u32string codes = code_points(text);
  return {{codes.begin(), codes.end()}};
}

[[noreturn]] void fail_no_value(std::string_view guarded) {
  throw rules::Fault{"This has no value in this position",
                     fmt::format("Print it only where it has one, as in '{}'", guarded)};
}

Datum best_move_in(const Answer& found) {
  const std::vector<RatedMove>& moves = found.moves.value();
  const auto best =
      std::find_if(moves.begin(), moves.end(), [](const RatedMove& it) { return it.best; });
  if (best == moves.end() || (!found.score && found.winner == Winner::second))
    fail_no_value(found.score ? "best_move if results else \"-\"" : "best_move if wins else \"-\"");
  return text_datum(best->text);
}

Datum results_in(const Answer& found) {
  Datum results;
  for (const RatedMove& move : found.moves.value()) results.numbers.push_back(sign_of(move.winner));
  return results;
}

}  // namespace

Options for_questions(Options options) {
  options.moves = options.length = options.line = false;
  options.winner_only = true;
  options.needs = {};
  options.extras = Extras::none;
  options.longest_position = 0;
  return options;
}

void ask_also(const rules::Program& program, Asked asked, Options& options) {
  switch (asked) {
    // Whether a draw ends is known only to a search. Asking for a score keeps out the formulas of
    // who wins.
    case Asked::ends: options.needs.score |= program.has_scores || has_draw_ending(program); return;
    case Asked::score:
    case Asked::value: options.needs.score = true; return;
    case Asked::length: options.length = true; return;
    case Asked::total:
    case Asked::other_total: options.needs.totals = true; break;
    case Asked::nim_value: options.needs.nim_value = true; break;
    case Asked::winning:
    case Asked::results:
    case Asked::best_move: options.moves = true; break;
    // The methods that give totals or lengths take the first move that keeps the result.
    case Asked::best_line:
    case Asked::final:
      options.line = true;
      (program.has_scores ? options.needs.totals : options.length) = true;
      break;
    default: return;
  }
  options.winner_only = false;
}

Replies::Replies(const RuleFileGame& game, Budget& budget)
    : game_{.kind = game.kind, .program = game.program, .lists_numbers = true}, budget_(budget) {}

Datum Replies::to(const rules::Question& question, const Answer& found, const NamedValues& values) {
  const Asked asked = question.asked;
  if (asked == Asked::winning) return winning_moves(found, values);
  if (asked == Asked::results) return results_in(found);
  if (asked == Asked::best_move) return best_move_in(found);
  if (asked == Asked::best_line) {
    if (!found.score && !found.length) end_of_line(found, values);
    Datum texts;
    for (const std::string_view move : found.line.value()) texts.rows.push_back(text_datum(move));
    return texts;
  }
  if (asked != Asked::final) return number(asked, found);
  const rules::States end = end_of_line(found, values);
  const std::vector<rules::Operand>& state = game_.program->state;
  if (end.size() != state.size())
    throw rules::Fault{"A position of several parts has no one final state", "Give it one part"};
  std::size_t column = 0;
  while (!question.of->is_variable(state[column].reg)) ++column;
  rules::Arena arena(game_.instance->constants, budget_);
  const Type type = question.of->type;
  return load_datum(arena, game_.instance->interner.restore(arena, end[column], type.levels()),
                    type);
}

Datum Replies::winning_moves(const Answer& found, const NamedValues& values) {
  std::set<std::string_view> texts;
  for (const RatedMove& move : found.moves.value()) {
    if (move.winner == Winner::first) texts.insert(move.text);
  }
  Datum winning;
  if (texts.empty()) return winning;
  game_.for_each_move(game_.start_at(values, budget_), [&](const RuleMove& move) {
    if (texts.erase(move.text) > 0) winning.rows.push_back({move.numbers});
    return !texts.empty();
  });
  return winning;
}

Datum Replies::number(Asked asked, const Answer& found) const {
  const rules::Program& program = *game_.program;
  std::optional<Integer> value;
  bool may_have_one = program.has_scores;
  switch (asked) {
    case Asked::wins: return {{found.winner == Winner::first ? 1 : 0}};
    case Asked::loses: return {{found.winner == Winner::second ? 1 : 0}};
    case Asked::draws: return {{found.winner == Winner::draw ? 1 : 0}};
    case Asked::ends: return {{play_ends(found) ? 1 : 0}};
    case Asked::score: value = found.score; break;
    case Asked::value:
      value = found.end_value;
      may_have_one = program.wants_high.has_value();
      break;
    case Asked::nim_value:
      value = found.nim_value;
      may_have_one = false;
      break;
    case Asked::length:
      value = found.length;
      may_have_one = true;
      break;
    default:
      if (found.totals) value = found.totals->at(asked == Asked::total ? 0 : 1);
  }
  if (!value && !may_have_one)
    fail_input("'output' uses {}, which this position has not. Print something else.",
               rules::asked_names.at(static_cast<std::size_t>(asked)));
  if (!value) fail_no_value("score if ends else -1");
  if (!value->is_small()) fail_input("A total does not fit in 64 bits. Use smaller gains.");
  return {{value->small()}};
}

bool Replies::play_ends(const Answer& found) const {
  if (game_.program->has_scores) return found.score.has_value();
  if (found.winner != Winner::draw) return true;
  if (!has_draw_ending(*game_.program)) return false;
  if (!found.may_repeat) return true;
  fail_input("'ends' cannot tell a draw by 'draw if' from endless play in this game. Use 'draws'.");
}

rules::States Replies::end_of_line(const Answer& found, const NamedValues& values) {
  rules::States position = game_.start_at(values, budget_);
  for (const std::string_view text : found.line.value()) {
    std::optional<RuleMove> played;
    game_.for_each_move(position, [&](const RuleMove& move) {
      if (move.text == text) played = move;
      return !played;
    });
    position = game_.after(position, played.value());
  }
  game_.for_each_move(position, [](const RuleMove& /*move*/) -> bool {
    throw rules::Fault{"Best play goes on for ever in this position, so its line has no end",
                       "Print this only where play ends"};
  });
  return position;
}

}  // namespace outplay
