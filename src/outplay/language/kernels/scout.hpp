#pragma once

#include <bitset>
#include <functional>
#include <random>

#include "outplay/language/kernels/kernel.hpp"

namespace outplay::rules {

/// Guesses a game's shape from samples: the box that its states lie in, and an order in which to
/// fill that. A wrong guess costs time, and never an answer.
class Scout {
 public:
  /// Gives the states after a state's first few dozen moves, one after another.
  using Children = std::function<std::span<const Word>(const Word* state)>;

  static constexpr std::uint64_t sample_count = 64;

  Scout(const std::vector<Packing>& packings, Children children)
      : packings_(packings), width_(packings.size()), children_(std::move(children)) {}

  /// Call this for each state that the search enters, with their count.
  void note(const Word* state, std::uint64_t count) {
    include(state);
    // The first states are all samples, and after those one in so many.
    constexpr std::uint64_t interval = 16;
    if (count >= sample_count && count % interval != 0) return;
    const std::uint64_t sample = count < sample_count ? count : count / interval;
    // It only scatters the samples, and is odd so that each slot has its turn.
    constexpr std::uint64_t stride = 37;
    std::copy_n(state, width_, samples_[(sample * stride) % sample_count].begin());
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
  /// Which words a move lowers, and which it raises.
  struct Trend {
    std::bitset<widest_state> lowers;
    std::bitset<widest_state> raises;

    bool operator==(const Trend&) const = default;
  };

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
  std::vector<State> samples_ = std::vector<State>(sample_count);
  std::vector<Trend> trends_;
  std::optional<Sweep> sweep_;
  double moves_each_ = 0;
  std::mt19937_64 random_{1};
};

}  // namespace outplay::rules
