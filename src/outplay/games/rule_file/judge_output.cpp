#include "outplay/games/rule_file/judge_output.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

/// The last of `JudgeInput::output_fields`.
enum ResultName : std::uint8_t {
  wins,
  loses,
  draws,
  ends,
  case_number,
  score,
  total,
  other_total,
  nim_value,
  length,
  winning,
  results
};

/// The numbers in a move's text, after its part.
Datum numbers_in(std::string_view text) {
  Datum numbers;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data() + (text.find(':') + 1); at < end;) {
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(at, end, number);
    if (error == std::errc()) numbers.numbers.push_back(number);
    at = std::max(stop, at + 1);
  }
  return numbers;
}

bool has_draw_ending(const rules::Program& program) {
  return std::any_of(program.endings.begin(), program.endings.end(),
                     [](const rules::EndingRule& it) { return it.winner == Winner::draw; });
}

}  // namespace

JudgeOutput::JudgeOutput(const rules::Program& program, const JudgeInput& input, Budget& budget)
    : program_(program), budget_(budget), inputs_(input.fields().size()) {
  if (!program.output) return;
  const std::vector<Field> fields = input.output_fields();
  for (const rules::Node& item : program.output->items)
    items_.emplace_back(program.source, item, fields, budget);
  if (program.output->each.empty()) return;
  each_ = input.field_named(program.output->each);
  range_.emplace(program.source, program.output->values, input.fields(), budget);
  if (each_ == inputs_ || fields[each_].type != Type{} ||
      range_->term().type != Type{Type::integer, 1})
    program.source.fail(program.output->at,
                        "'output for' names an integer input, and then a range or a list of its "
                        "values. Correct it.");
}

bool JudgeOutput::uses(std::size_t result) const {
  return std::any_of(items_.begin(), items_.end(),
                     [&](const rules::Probe& item) { return item.uses(inputs_ + result); });
}

std::string JudgeOutput::answer(NamedValues& values, std::uint64_t number, Options options,
                                const Solve& solve) {
  options.moves = uses(winning) || uses(results);
  options.length = uses(length);
  options.winner_only = !options.moves && !uses(total) && !uses(other_total) && !uses(nim_value);
  // Whether a draw ends is known only to a search. Asking for a score keeps out the formulas of who
  // wins.
  options.needs = {
      .nim_value = uses(nim_value),
      .score = uses(score) || (uses(ends) && (program_.has_scores || has_draw_ending(program_))),
      .totals = uses(total) || uses(other_total)};
  options.extras = Extras::none;
  options.longest_position = 0;
  values.resize(inputs_ + results + 1);
  if (!range_) return one_answer(values, number, solve(values, options));
  std::string text;
  const std::optional<Datum> before = values[each_];
  const std::vector<rules::Word> all = range_->numbers(values);
  Claim claim(budget_, footprint(all));
  for (const rules::Word& value : all) {
    values[each_] = Datum{{value}};
    if (&value != all.data()) text += program_.output->joint;
    text += one_answer(values, number, solve(values, options));
    claim.resize(footprint(all) + (2 * footprint(text)));
    budget_.spend(256);
  }
  values[each_] = before;
  return text;
}

bool JudgeOutput::play_ends(const Answer& found) const {
  if (program_.has_scores) return found.score.has_value();
  if (found.winner != Winner::draw) return true;
  if (!has_draw_ending(program_)) return false;
  // Only that method shows that play cannot repeat.
  if (found.method == "search") return true;
  fail_input("'ends' cannot tell a draw by 'draw if' from endless play in this game. Use 'draws'.");
}

std::string JudgeOutput::one_answer(NamedValues& values, std::uint64_t number,
                                    const Answer& found) {
  if (items_.empty()) {
    const bool named = !found.players.empty() && found.winner != Winner::draw;
    return named ? found.players[static_cast<std::size_t>(found.winner)]
                 : std::string(to_string(found.winner));
  }
  const auto set = [&](ResultName name, const std::optional<Integer>& value) {
    if (!uses(name)) return;
    if (value && !value->is_small())
      fail_input("A total does not fit in 64 bits. Use smaller gains.");
    const bool is_of_gains = name == score || name == total || name == other_total;
    if (!value && (name == nim_value || (is_of_gains && !program_.has_scores)))
      fail_input("'output' uses {}, which this position has not. Print something else.",
                 items_[0].program().variables[inputs_ + name].name);
    values[inputs_ + name] = value ? std::optional(Datum{{value->small()}}) : std::nullopt;
  };
  for (const ResultName name : {wins, loses, draws})
    set(name, found.winner == static_cast<Winner>(name) ? 1 : 0);
  if (uses(ends)) set(ends, play_ends(found) ? 1 : 0);
  set(case_number, number);
  set(score, found.score);
  set(total, found.totals ? std::optional((*found.totals)[0]) : std::nullopt);
  set(other_total, found.totals ? std::optional((*found.totals)[1]) : std::nullopt);
  set(nim_value, found.nim_value);
  set(length, found.length);
  if (found.moves) {
    Datum& best = values[inputs_ + winning].emplace();
    Datum& all = values[inputs_ + results].emplace();
    for (const RatedMove& move : *found.moves) {
      if (move.winner == Winner::first) best.rows.push_back(numbers_in(move.text));
      all.numbers.push_back(std::array{1, -1, 0}.at(static_cast<std::size_t>(move.winner)));
    }
  }
  std::string text;
  for (rules::Probe& item : items_) {
    const std::string piece = item.text(values);
    text +=
        (text.empty() || piece.empty() || text.ends_with('\n') || piece.starts_with('\n') ? ""
                                                                                          : " ") +
        piece;
  }
  return text;
}

}  // namespace outplay
