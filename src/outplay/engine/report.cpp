#include "outplay/engine/report.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/theory/values/appraisal.hpp"
#include "outplay/theory/values/spelling.hpp"
#include "outplay/theory/values/split_value.hpp"

namespace outplay {
namespace {

class Report {
 public:
  Report(Session& session, Method& method, const Erased& position, const Options& options)
      : rules_(session.rules()),
        method_(method),
        position_(position),
        options_(options),
        budget_(session.budget()),
        offer_(session.chosen()),
        is_named_(options.method == offer_.name && offer_.name != session.offers().front().name) {}

  void fill(Answer& answer) {
    const std::uint64_t move_count = options_.moves ? count_moves() : 0;
    const std::uint64_t visited_before = method_.visited().value_or(0);
    const Solution solution = wants_only_winner(options_) ? Solution{method_.winner(position_)}
                                                          : method_.checked_solution(position_);
    static_cast<Result&>(answer) = solution.result;
    answer.end_value = rules_.end_value(position_, answer.score);
    if (needs_in(rules_, options_.needs).nim_value && !answer.nim_value && !offer_.can.cycles)
      throw GivingUp(Error::Kind::budget, fmt::format("The method {} gives no nim value. Drop {}.",
                                                      offer_.name, Setting::method));
    answer.method = offer_.reported.empty() ? offer_.name : offer_.reported;
    answer.misere = rules_.misere;
    answer.may_repeat = offer_.can.cycles;
    answer.is_observed = method_.is_observed();
    answer.is_move_unknown = solution.is_move_unknown;
    answer.visited = method_.visited();
    if (answer.visited) *answer.visited -= visited_before;
    if (options_.longest_position > 0)
      answer.position = rules_.write(position_, options_.longest_position);
    if (options_.longest_position > 0 && options_.for_people) {
      answer.preview = rules_.preview(position_);
      answer.over = !solution.move && offer_.can.moves && !rules_.first_move(position_);
    }
    if (rules_.kind == GameKind::partizan) describe_sides(answer);
    if (solution.move) answer.move = shown(solution.move);
    if (answer.score && offer_.can.value && !options_.winner_only) answer.totals = totals(solution);
    if (!offer_.can.value) note_what_is_left_out(answer);
    if (options_.moves) answer.moves = rate_moves(solution.result, move_count);
    if (options_.line) {
      answer.line.emplace();
      if (rules_.hooks.pick) answer.picks.emplace();
      method_.play_out(position_, solution, answer);
    }
    if (!options_.explain) return;
    answer.explanation = method_.explanation(position_, solution);
    for (std::string& step : answer.explanation->steps) step = spelled(step, options_.speller);
    if (rules_.kind != GameKind::scoring && answer.winner == Winner::second && offer_.can.moves)
      add_replies(answer.explanation->steps);
  }

 private:
  void describe_sides(Answer& answer) {
    const Side side = rules_.side(position_);
    answer.players = {std::string(to_string(side)), std::string(to_string(opposite(side)))};
    SplitValue value;
    if (options_.winner_only || options_.longest_position == 0 ||
        !method_.find_value(position_, value))
      return;
    Appraisal found = appraise(*rules_.forms, value.form, value.nim, options_.longest_position);
    const auto go_on = [&] { add_details(*rules_.forms, found, options_.longest_position); };
    if (options_.needs.details) {
      go_on();
    } else if (options_.extras == Extras::cheap) {
      constexpr std::chrono::milliseconds time_for_details(20);
      constexpr double share_for_details = 0.1;
      Allowance::suffices(
          budget_, effort_within(options_.limits, time_for_details, share_for_details), go_on);
    }
    answer.appraisal = std::make_shared<Appraisal>(std::move(found));
  }

  void note_what_is_left_out(Answer& answer) const {
    if (!welcomes_value(rules_, options_) || is_named_ || answer.nim_value) return;
    answer.is_value_left_out = true;
    const auto [what, field] = rules_.kind == GameKind::scoring ? std::pair("totals are", "totals")
                               : rules_.kind == GameKind::partizan
                                   ? std::pair("value is", "value")
                                   : std::pair("nim value is", "nim_value");
    answer.notes.push_back(
        spelled(fmt::format("The position is large, so its {} left out. To wait for that, use {}.",
                            what, marked({Setting::need, field})),
                options_.speller));
  }

  Move shown(const Erased& move) const {
    Move result{rules_.text(position_, move), std::nullopt, ""};
    if (options_.longest_position == 0) return result;
    if (options_.for_people) result.description = rules_.describe(position_, move);
    if (rules_.shortest_text(position_) <= options_.longest_position)
      result.to = rules_.write(rules_.after(position_, move), options_.longest_position);
    return result;
  }

  /// From the sum of all points where the game knows it; else by following the best line.
  std::array<Integer, 2> totals(Solution best) {
    if (rules_.hooks.total) {
      const Integer total = rules_.total(position_);
      const Integer first = (total + best.result.score.value_or(0)) / 2;
      return {first, total - first};
    }
    std::array<Integer, 2> sums;
    Erased position = position_;
    std::size_t mover = 0;
    for (; best.move; best = method_.solution(position)) {
      const auto [mine, theirs] = rules_.points(position, best.move);
      sums.at(mover) += Integer::from_wide(mine);
      sums.at(1 - mover) += Integer::from_wide(theirs);
      if (!rules_.again(position, best.move)) mover = 1 - mover;
      position = rules_.after(position, best.move);
    }
    const auto [mine, theirs] = rules_.end_points(position);
    sums.at(mover) += Integer::from_wide(mine);
    sums.at(1 - mover) += Integer::from_wide(theirs);
    return sums;
  }

  /// Counts first, so that a list that is too long is refused before any work goes into it.
  std::uint64_t count_moves() {
    std::uint64_t count = 0;
    std::uint64_t weight = 0;
    rules_.for_each_move(position_, [&](const Erased& move) {
      ++count;
      weight += 1 + (move.footprint() / 256);
      budget_.spend(4 + (move.footprint() / 8));
      if (weight > most_listed_moves) {
        fail_budget(
            "This position has too many moves to list: {} or more. Drop {} to get one best move.",
            grouped(count), Setting::moves);
      }
      return true;
    });
    return count;
  }

  std::vector<RatedMove> rate_moves(const Result& before, std::uint64_t count) {
    std::vector<RatedMove> moves;
    std::optional<Spelling> spelling;
    budget_.take(count * sizeof(RatedMove));
    moves.reserve(static_cast<std::size_t>(count));
    rules_.for_each_move(position_, [&](const Erased& move) {
      RatedMove& rated = moves.emplace_back();
      const Result result =
          rules_.for_mover(position_, move, method_.result_after(position_, before, move));
      rated.best = result.winner == before.winner && result.score == before.score;
      static_cast<Result&>(rated) = result;
      rated.end_value = rules_.end_value(position_, result.score);
      static_cast<Move&>(rated) = shown(move);
      if (SplitValue value; rules_.kind == GameKind::partizan && options_.longest_position > 0 &&
                            method_.find_value(rules_.after(position_, move), value))
        rated.value = (spelling ? *spelling : spelling.emplace(*rules_.forms))
                          .of(value.form, value.nim, 1000);
      const std::uint64_t bytes =
          rated.text.size() + rated.description.size() + (rated.to ? rated.to->capacity() : 0);
      budget_.progress() = {"move", moves.size(), count};
      budget_.take(bytes);
      budget_.spend(16 + bytes);
      return true;
    });
    return moves;
  }

  /// For a lost position, the reply that beats each move.
  void add_replies(std::vector<std::string>& steps) {
    constexpr std::size_t most = 20;
    std::size_t count = 0;
    rules_.for_each_move(position_, [&](const Erased& move) {
      if (count == 0) steps.emplace_back("Every move has a winning reply:");
      if (++count == most + 1) steps.emplace_back("  … and so on.");
      if (count > most) return false;
      const Erased next = rules_.after(position_, move);
      std::string step =
          fmt::format("  {}: {}", rules_.describe(position_, move), rules_.preview(next));
      if (rules_.again(position_, move)) {
        step += "  (and moves again, still losing)";
      } else if (const Erased reply = method_.solution(next).move) {
        step += fmt::format("  →  {}: {}", rules_.describe(next, reply),
                            rules_.preview(rules_.after(next, reply)));
      }
      steps.push_back(std::move(step));
      return true;
    });
    if (count == 0) steps.emplace_back("The game is over, and the player to move has lost.");
  }

  AnyRules& rules_;
  Method& method_;
  const Erased& position_;
  const Options& options_;
  Budget& budget_;
  const Offer& offer_;
  bool is_named_;  ///< The user has asked for this method.
};

}  // namespace

Answer report(Session& session, const Erased& position, const Options& options) {
  Answer answer;
  bool is_blank = true;
  const auto work = [&](Method& method) {
    const Offer& offer = session.chosen();
    if (offer.can.is_slow && options.method != "auto") {
      session.budget().advise(
          fmt::format("This method is for small positions. Drop {}, or raise {} or {}.",
                      Setting::method, Setting::timeout, Setting::memory));
    }
    Report report(session, method, position, options);
    if (std::exchange(is_blank, false)) return report.fill(answer);
    // A later try may be cut short, and must then leave the answer as it was.
    Answer fuller;
    report.fill(fuller);
    answer = std::move(fuller);
  };
  session.run(position, options, std::cref(work));
  return answer;
}

}  // namespace outplay
