#pragma once

// The ways to work out a position's value from its moves' values. Each has:
//
//   Tally open()                                     before the first move
//   bool add(tally, game, position, move, value)     true if this is the best move so far
//   bool settled(tally)                              true if no other move can matter
//   Value close(tally, game, position)               after the last move
//   Result result(value)
//
// Tallies are opened and closed in stack order.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "outplay/core/answer.hpp"
#include "outplay/search/rules.hpp"

namespace outplay {

/// Who wins, as 1, 0 or -1 for the mover. With `stops_early`, one winning move settles it.
template <bool stops_early>
struct WinOrLose {
  using Value = std::int8_t;
  struct Tally {
    Value best = -1;
    bool moved = false;
  };

  static Tally open() { return {}; }
  static bool add(Tally& tally, const auto& game, const auto& position, const auto& move,
                  Value next) {
    const auto value = static_cast<Value>(moves_again(game, position, move) ? next : -next);
    tally.moved = true;
    return std::exchange(tally.best, std::max(tally.best, value)) < value;
  }
  static bool settled(const Tally& tally) { return stops_early && tally.best == 1; }
  static Value close(const Tally& tally, const auto& game, const auto& position) {
    if (tally.moved) return tally.best;
    const Winner winner = outcome_of(game, position);
    return winner == Winner::draw ? 0 : winner == Winner::first ? 1 : -1;
  }
  static Result result(Value value) {
    Result result = Result::of_win(value > 0);
    if (value == 0) result.winner = Winner::draw;
    return result;
  }
};

/// The least value that no move leads to (Sprague and Grundy).
class NimValues {
 public:
  using Value = std::uint32_t;
  struct Tally {
    std::uint64_t low = 0;  ///< One bit for each value below 64.
    std::size_t high = 0;   ///< Where this tally's larger values start in `high_`.
  };

  Tally open() const { return {0, high_.size()}; }
  bool add(Tally& tally, const auto& /*game*/, const auto& /*position*/, const auto& /*move*/,
           Value next) {
    const bool first_win = next == 0 && (tally.low & 1) == 0;
    if (next < 64) {
      tally.low |= std::uint64_t{1} << next;
    } else {
      high_.push_back(next);
    }
    return first_win;
  }
  static bool settled(const Tally& /*tally*/) { return false; }
  Value close(const Tally& tally, const auto& /*game*/, const auto& /*position*/) {
    auto value = static_cast<Value>(std::countr_one(tally.low));
    if (value == 64) {
      seen_.assign(high_.size() - tally.high + 1, 0);
      for (std::size_t i = tally.high; i < high_.size(); ++i) {
        if (high_[i] - 64 < seen_.size()) seen_[high_[i] - 64] = 1;
      }
      value += static_cast<Value>(std::find(seen_.begin(), seen_.end(), 0) - seen_.begin());
    }
    high_.resize(tally.high);
    return value;
  }
  static Result result(Value value) { return Result::of_nim_value(value); }

 private:
  std::vector<Value> high_;
  std::vector<std::uint8_t> seen_;
};

/// The mover's total minus the opponent's.
template <class Score>
struct ScoreDifference {
  using Value = Score;
  struct Tally {
    Score best = 0;
    bool moved = false;
  };

  static Tally open() { return {}; }
  static bool add(Tally& tally, const auto& game, const auto& position, const auto& move,
                  Value next) {
    const Score gain = game.gain(position, move);
    Score score = 0;
    if (__builtin_add_overflow(gain, moves_again(game, position, move) ? next : -next, &score) ||
        score >= in_progress<Score> || score <= -in_progress<Score>) [[unlikely]] {
      fail_input("A score does not fit in 64 bits. Use smaller gains.");
    }
    if (tally.moved && score <= tally.best) return false;
    tally = {score, true};
    return true;
  }
  static bool settled(const Tally& /*tally*/) { return false; }
  static Value close(const Tally& tally, [[maybe_unused]] const auto& game,
                     [[maybe_unused]] const auto& position) {
    if constexpr (requires { game.end_score(position); }) {
      if (!tally.moved) return game.end_score(position);
    }
    return tally.best;
  }
  static Result result(Value value) { return Result::of_score(Integer::from_wide(value)); }
};

}  // namespace outplay
