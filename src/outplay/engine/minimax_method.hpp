#pragma once

// The method `minimax`, for the rules `G`. Beside what search/minimax.hpp asks of it, a `Space` has
//
//     Space(game, position, budget)   for that position and those that follow it
//     enter(position)                 as the space has it
//     subject()                       what a checkpoint is about
//     counts_time                     its values are those of `worth_of_win`
//
// and perhaps
//
//     lead(position)                  what the player to move is ahead by already
//     count_moves()                   from now on its moves fade, and its wins are `win_in` so many
//
// The threads share one space, unless it has `Space(leaders_space, budget)`.

#include "outplay/engine/adapter.hpp"
#include "outplay/search/minimax.hpp"

namespace outplay {

/// In a game where each move fills a cell: the value of winning with a move that is made when so
/// many are empty. An earlier win is worth more, and a draw is worth 0.
constexpr int worth_of_win(int empty) { return (empty + 1) / 2; }

/// How many moves it takes from so many empty cells to a win or a loss of that value.
constexpr int length_for(int value, int empty) {
  const int winners_empty = value > 0 ? empty : empty - 1;
  return empty - ((2 * std::abs(value)) - (winners_empty & 1)) + 1;
}

/// In a game whose moves fade.
constexpr int win_in(int moves) { return (Bounds::most / 2) - moves; }

template <class Space>
concept CanCountMoves = requires(Space space) { space.count_moves(); };

/// What minimax has to say for itself, after the moves.
void explain_minimax(Explanation& why);

template <class G, class Space>
class MinimaxMethod : public Shortcut<G> {
  using Base = Shortcut<G>;
  using Position = typename Base::Position;
  using Move = typename Base::Move;
  using Inner = typename Space::Position;

 public:
  MinimaxMethod(AnyRules& erased, Budget& meter, bool with_length = false)
      : Base(erased, meter), gives_length_(with_length), team_(meter, Space::key_words) {}

  Result result(const Erased& erased) override {
    const auto& position = erased.as<Position>();
    return result_for(position, value_of(enter(position)));
  }

  typename Base::Best solve(const Position& position) override {
    const Inner inner = enter(position);
    const int value = value_of(inner);
    typename Base::Best best{result_for(position, value)};
    const bool is_lost = !is_scoring() && value < 0;
    if (!is_lost) best.move = move_for(position, inner, value);
    if (is_lost && gives_length_) best.resistance = move_for(position, inner, value);
    return best;
  }

  Explanation explain(const Position& position, const typename Base::Best& best) override {
    Explanation why = this->explain_by_moves(Erased::of(position), best.result, {});
    explain_minimax(why);
    return why;
  }

 protected:
  Inner enter(const Position& position) {
    if (!space) space.emplace(this->game, position, this->budget);
    if constexpr (CanCountMoves<Space>) {
      if (gives_length_) space->count_moves();
    }
    // A checkpoint is loaded once, by the first search of its request.
    if (std::exchange(resumed_in_, this->budget.starts()) != this->budget.starts())
      team_.resume(this->budget.limits().checkpoint ? subject() : "");
    return space->enter(position);
  }

  bool gives_length() const { return gives_length_; }

  std::optional<Space> space;

 private:
  /// Which kinds of move do well. All threads start from the leader's last view of that.
  struct Learnt {
    std::mutex mutex;
    std::vector<int> history;

    std::vector<int> copy() {
      const std::lock_guard lock(mutex);
      return history;
    }
  };
  /// Keeps a thread's history when its search ends or is stopped.
  struct Lesson {
    Learnt* kept;
    std::vector<int>& history;

    ~Lesson() {
      if (kept == nullptr) return;
      const std::lock_guard lock(kept->mutex);
      kept->history.swap(history);
    }
  };

  bool is_scoring() const { return this->rules.kind == GameKind::scoring; }

  bool fades() const { return CanCountMoves<Space> && gives_length_; }

  std::string subject() const { return space->subject() + (fades() ? ", with lengths" : ""); }

  int lead_in([[maybe_unused]] const Position& position) const {
    if constexpr (requires { space->lead(position); }) return space->lead(position);
    return 0;
  }

  Result result_for(const Position& position, int value) const {
    if (is_scoring()) return Result::of_score(lead_in(position) + value);
    Result found{winner_by_sign(value)};
    if constexpr (Space::counts_time) {
      if (gives_length_ && value != 0) found.length = length_for(value, position.empty_count());
    }
    if (fades() && value != 0) found.length = win_in(0) - std::abs(value);
    return found;
  }

  /// Narrows what is known by one search. Threads may find different bounds, and all are true.
  Bounds narrowed(const Inner& position, const Bounds& known, int goal) {
    const auto search = [&](Team<Bounds>::Member& member) {
      const bool leads = &member.budget == &this->budget;
      std::optional<Space> own;
      if constexpr (std::is_constructible_v<Space, const Space&, Budget&>) {
        if (!leads) own.emplace(*space, member.budget);
      }
      std::vector<int> history = learnt_.copy();
      const Lesson lesson{leads ? &learnt_ : nullptr, history};
      const int bound = Minimax(own ? *own : *space, member, history).bound(position, goal);
      return static_cast<std::uint32_t>(bound + Bounds::most);
    };
    const int bound = static_cast<int>(team_.answer(search)) - Bounds::most;
    return known & (bound >= goal ? Bounds{.low = bound} : Bounds{.high = bound});
  }

  /// Where only the winner is wanted, it is 1, 0 or -1.
  int value_of(const Inner& position) {
    const Bounds at_first = space->bounds(position);
    Bounds known = at_first;
    const bool wants_sign = !is_scoring() && !gives_length_;
    for (int step = 0; known.low < known.high; ++step) {
      if (wants_sign && (known.low > 0 || known.high < 0)) break;
      known = narrowed(position, known,
                       std::clamp(next_goal(at_first, known, step), known.low + 1, known.high));
    }
    // Later allowances end at polls, which must not depend on the threads.
    this->budget.poll();
    return !wants_sign ? known.low : known.low > 0 ? 1 : known.high < 0 ? -1 : 0;
  }

  int next_goal(const Bounds& at_first, const Bounds& known, int step) const {
    if (fades()) return known.low > 0 ? known.high : known.high < 0 ? known.low + 1 : 1;
    if (!Space::counts_time) {
      // Outward from 0, by ever longer strides, until the value is shut in.
      const int stride = 1 << std::max(step - 3, 0);
      const int middle = (known.low + known.high + 1) / 2;
      return known.low > 0    ? std::min(known.low + stride, middle)
             : known.high < 0 ? std::max(known.high + 1 - stride, middle)
                              : 1;
    }
    // An early end is far cheaper to prove than a late one.
    const bool may_end_early =
        gives_length_ || 2 * (known.high - known.low) > at_first.high - at_first.low + 2;
    if (!may_end_early) return 1;
    const int middle = known.low + ((known.high - known.low) / 2);
    return 1 + (middle <= 0 ? std::min(middle, known.low / 2) : std::max(middle, known.high / 2));
  }

  /// The moves are tried in a fixed order, so that the threads cannot change which is found.
  std::optional<Move> move_for(const Position& position, const Inner& inner, int value) {
    struct Candidate {
      Move move;
      Ply<Inner> ply;
    };
    std::vector<Candidate> all;
    const Erased erased = Erased::of(position);
    this->game.for_each_move(position, [&](const Move& move) {
      const Position next = this->game.after(position, move);
      const bool again = moves_again(this->game, position, move);
      const Int128 gain = this->rules.gain(erased, Erased::of(move)) +
                          ((again ? 1 : -1) * lead_in(next)) - lead_in(position);
      if (gain > Bounds::most || gain < -Bounds::most) fail_wide_value();
      all.push_back({move,
                     {.to = space->enter(next),
                      .merit = INT32_MIN,
                      .gain = static_cast<int>(gain),
                      .again = again,
                      .fades = fades()}});
      return true;
    });
    space->list(inner, value, [&](const Ply<Inner>& listed) {
      for (Candidate& it : all) {
        if (it.ply.to == listed.to) it.ply.merit = listed.merit;
      }
    });
    for (const bool may_search : {false, true}) {
      for (auto it = all.begin(); it != all.end(); ++it) {
        const auto is_likelier = [](const Candidate& a, const Candidate& b) {
          return a.ply.merit > b.ply.merit;
        };
        const auto best = std::min_element(it, all.end(), is_likelier);
        std::rotate(it, best, best + 1);
        const int goal = it->ply.goal_after(value);
        Bounds known = space->bounds(it->ply.to);
        if (may_search && known.low < goal && known.high >= goal)
          known = narrowed(it->ply.to, known, goal);
        if (it->ply.again ? known.low >= goal : known.high < goal) return it->move;
      }
    }
    return std::nullopt;
  }

  bool gives_length_;
  Team<Bounds> team_;
  Learnt learnt_;
  std::uint64_t resumed_in_ = UINT64_MAX;
};

/// A game of the catalogue whose fast method is minimax.
template <class Space, class G>
std::unique_ptr<AnyGame> minimax_game(GameInfo info, G rules) {
  auto game = game_of(std::move(info), std::move(rules));
  for (const bool gives_length : {false, true}) {
    if (gives_length && !Space::counts_time && !CanCountMoves<Space>) continue;
    game->offer({"minimax",
                 {.length = gives_length,
                  .checkpoint = true,
                  .remembers = true,
                  .resumes = true,
                  .has_threads = true},
                 maker_of<MinimaxMethod<G, Space>>(gives_length)});
  }
  offer_searches(*game);
  return game;
}

}  // namespace outplay
