#include "outplay/engine/match.hpp"

#include <set>

#include "outplay/core/wording.hpp"
#include "outplay/engine/report.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

class MatchOfRules final : public Match {
 public:
  MatchOfRules(const AnyRules& rules, Session::Offers offers, const Input& input, Options options)
      : options_(std::move(options)),
        budget_(options_.limits),
        session_(rules, std::move(offers), options_.misere, budget_),
        rules_(session_.rules()),
        start_(rules_.with_side(rules_.read({input, budget_, notes_}), options_.player)),
        position_(start_) {
    for (std::string& note : notes_) note = spelled(note, options_.speller);
  }

  Answer answer(const Options& options) override {
    budget_.restart();
    Options asked = options;
    asked.method = options_.method;
    asked.length = options_.length;
    asked.needs.move = true;
    Answer found = report(session_, position_, asked);
    found.notes.insert(found.notes.begin(), notes_.begin(), notes_.end());
    return found;
  }
  Result result() override { return solution().result; }
  std::optional<Integer> end_value() override {
    const std::optional<Integer> rest = result().score;
    if (!rest) return std::nullopt;
    return rules_.end_value(position_, totals_.at(player_) - totals_.at(1 - player_) + *rest);
  }
  bool is_over() override { return !rules_.first_move(position_); }
  std::size_t player() const override { return player_; }
  std::vector<std::string> drawing() const override { return rules_.draw(position_); }

  void foresee(std::span<const std::string> texts) {
    shows_positions_ = texts.empty();
    if (!rules_.hooks.parse || !rules_.hooks.pick || texts.size() <= 32) return;
    std::vector<Erased> moves;
    try {
      for (Erased p = position_; moves.size() < texts.size() && rules_.first_move(p);
           p = rules_.after(p, moves.back())) {
        budget_.spend(16 + (p.footprint() / 8));
        moves.push_back(rules_.parse(p, as_typed(texts[moves.size()])));
      }
    } catch (const Error& error) {
      // Playing that move will report it.
      if (error.kind() != Error::Kind::input) throw;
    }
    if (moves.empty()) return;
    foreseen_ = session_.ask(position_, options_,
                             [&](Method& method) { return method.solve_along(position_, moves); });
  }

  Turn play(std::string_view typed) override {
    const std::string text = as_typed(typed);
    begin_turn();
    const Erased best = solution().move;
    if (best && rules_.text(position_, best) == text) return make(best);
    return make(rules_.hooks.parse ? rules_.parse(position_, text) : listed_move(text));
  }

  Turn play_best() override {
    begin_turn();
    insist_on_progress();
    const Solution now = solution();
    if (now.move || now.result.length) return make(now.move ? now.move : now.resistance);
    return make(
        session_.ask(position_, options_, [&](Method& method) { return trickiest_move(method); }));
  }

  void undo() override {
    if (history_.empty()) fail_input("No move has been played, so there is none to take back.");
    history_.pop_back();
    visited_.clear();
    position_ = start_;
    player_ = 0;
    totals_ = {};
    for (const Erased& move : history_) advance(move);
    solution_.reset();
  }

 private:
  void begin_turn() {
    budget_.restart();
    if (is_over()) fail_input("The game is over, so there is no move to make.");
  }

  /// A method that stops at the first winning move may go round in a circle.
  void insist_on_progress() {
    if (solution().result.winner != Winner::first || session_.chosen().can.value) return;
    if (visited_.insert(rules_.key(position_)).second) return;
    options_.length = true;
    solution_.reset();
  }

  Solution solve(const Erased& position) {
    return session_.ask(position, options_,
                        [&](Method& method) { return method.checked_solution(position); });
  }
  const Solution& solution() {
    if (!solution_) solution_ = solve(position_);
    return *solution_;
  }

  Move shown(const Erased& move) const {
    Move it{rules_.text(position_, move), std::nullopt, rules_.describe(position_, move)};
    if (shows_positions_ && rules_.shortest_text(position_) <= options_.longest_position)
      it.to = rules_.write(rules_.after(position_, move), options_.longest_position);
    return it;
  }

  Turn make(const Erased& move) {
    const Solution before = solution();
    Solution after = history_.size() + 1 < foreseen_.size() ? foreseen_[history_.size() + 1]
                                                            : solve(rules_.after(position_, move));
    Turn turn;
    static_cast<Move&>(turn) = shown(move);
    static_cast<Result&>(turn) = rules_.for_mover(position_, move, after.result);
    turn.player = player_;
    turn.before = before.result;
    turn.best = turn.winner == before.result.winner && turn.score == before.result.score;
    turn.standing_before = before.result.winner;
    turn.standing = turn.winner;
    if (turn.score && before.result.score) {
      const Integer lead = totals_.at(player_) - totals_.at(1 - player_);
      turn.cost = *before.result.score - *turn.score;
      turn.standing_before = Result::of_score(lead + *before.result.score).winner;
      turn.standing = Result::of_score(lead + *turn.score).winner;
      turn.end_value = rules_.end_value(position_, lead + *turn.score);
      turn.before.end_value = rules_.end_value(position_, lead + *before.result.score);
    }
    if (!turn.best) turn.better = shown(before.move);
    advance(move);
    history_.push_back(move);
    solution_ = std::move(after);
    turn.totals = totals_;
    return turn;
  }

  void advance(const Erased& move) {
    const auto [mine, theirs] = rules_.points(position_, move);
    totals_.at(player_) += Integer::from_wide(mine);
    totals_.at(1 - player_) += Integer::from_wide(theirs);
    if (!rules_.again(position_, move)) player_ = 1 - player_;
    position_ = rules_.after(position_, move);
  }

  Erased listed_move(std::string_view text) {
    Erased found;
    std::vector<std::string> some;
    std::uint64_t count = 0;
    rules_.for_each_move(position_, [&](const Erased& move) {
      budget_.spend(16);
      if (++count > most_listed_moves) {
        fail_budget(
            "This position has too many moves to look one up. Play the solver's, or use a smaller "
            "position.");
      }
      std::string name = rules_.text(position_, move);
      if (name == text && !found) found = move;
      if (some.size() < 9) some.push_back(std::move(name));
      return !found;
    });
    if (found) return found;
    if (some.size() == 9) some.back() = "others";
    fail_input("'{}' is not a legal move here. Play {}.", printable(text), listed(some, "or"));
  }

  /// Among the first moves, the one after which the fewest of the first replies win.
  Erased trickiest_move(Method& method) {
    constexpr std::int64_t most = 24;
    Erased best = rules_.first_move(position_);
    if (position_.footprint() > 4096) return best;
    std::int64_t best_score = -1;
    std::int64_t tried = 0;
    rules_.for_each_move(position_, [&](const Erased& move) {
      const Erased next = rules_.after(position_, move);
      const Result result = method.solution(next).result;
      std::int64_t replies = 0;
      std::int64_t slips = 0;
      rules_.for_each_move(next, [&](const Erased& reply) {
        const Result after = method.result_after(next, result, reply);
        slips += rules_.for_mover(next, reply, after).winner != result.winner ? 1 : 0;
        return ++replies < most;
      });
      const std::int64_t score = (1000 * slips / std::max<std::int64_t>(replies, 1)) + replies;
      if (score > best_score) best = move;
      best_score = std::max(best_score, score);
      return ++tried < most;
    });
    return best;
  }

  Options options_;
  Budget budget_;
  Session session_;
  AnyRules& rules_;
  std::vector<std::string> notes_;
  Erased start_;
  Erased position_;
  std::optional<Solution> solution_;
  std::vector<Erased> history_;
  std::set<std::string> visited_;
  std::vector<Solution> foreseen_;
  bool shows_positions_ = true;  ///< Not in a review, which may have millions of turns.
  std::size_t player_ = 0;
  std::array<Integer, 2> totals_;
};

}  // namespace

std::unique_ptr<Match> make_match(const AnyRules& rules, Session::Offers offers, const Input& input,
                                  Options options, std::span<const std::string> foreseen) {
  options.winner_only = false;
  options.needs.move = true;
  // A turn shows no value that is not at hand.
  options.extras = Extras::none;
  options.limits.checkpoint = offers->front().can.checkpoint ? options.limits.checkpoint : nullptr;
  auto match = std::make_unique<MatchOfRules>(rules, std::move(offers), input, std::move(options));
  match->foresee(foreseen);
  return match;
}

}  // namespace outplay
