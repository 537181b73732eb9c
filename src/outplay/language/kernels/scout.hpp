#pragma once

#include <random>

#include "outplay/language/kernels/kernel.hpp"

namespace outplay::rules {

/// Guesses a game's shape from samples: the box that its states lie in, and an order in which to
/// fill that. A wrong guess costs time, and never an answer.
class Scout {
 public:
  /// Gives the states after a state's first few dozen moves, one after another.
  using Children = std::function<std::span<const Word>(const Word* state)>;

  Scout(const std::vector<Packing>& packings, Children children)
      : packings_(packings), width_(packings.size()), children_(std::move(children)) {}

  /// Call this for each state that the search enters, with their count.
  void note(const Word* state, std::uint64_t count) {
    include(state);
    if (count % 16 == 0 || count < 64)
      std::copy_n(state, width_,
                  samples_[((count < 64 ? count : count / 16) * 37) % samples_.size()].begin());
  }
  /// Plays some games from the root, and looks at about `effort` moves in all.
  void explore(const Word* root, std::uint64_t effort);

  /// The states so far; with `to_zero`, on down to 0 for the numbers that only fall.
  Hull hull(bool to_zero) const;
  /// Nothing if no order suits all the moves that were seen.
  const std::optional<Sweep>& sweep() const { return sweep_; }
  double moves_each() const { return moves_each_; }
  /// Have most neighbours of the sampled states been reached too?
  bool is_dense(const StateTable& table) const;

 private:
  /// For each word: does a move lower it, and does it raise it?
  using Trend = std::array<std::uint8_t, 2>;

  void include(const Word* state) {
    // A list that could not be packed has no place in a box.
    for (std::size_t i = 0; i < width_; ++i) {
      if (state[i] < 0 && packings_[i].packs()) return;
    }
    hull_.add(state, width_);
  }
  std::span<const Word> look_around(const Word* state);
  void find_sweep();

  const std::vector<Packing>& packings_;
  std::size_t width_;
  Children children_;
  Hull hull_;
  std::vector<State> samples_ = std::vector<State>(64);
  std::vector<Trend> trends_;
  std::optional<Sweep> sweep_;
  double moves_each_ = 0;
  std::mt19937_64 random_{1};
};

}  // namespace outplay::rules
