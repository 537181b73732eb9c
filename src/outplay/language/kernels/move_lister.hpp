#pragma once

#include <memory>

#include "outplay/language/kernels/kernel_runner.hpp"
#include "outplay/language/kernels/packed_states.hpp"

namespace outplay::rules {

/// Lists the moves of a game without parts, in normal play, by a kernel, on states whose short
/// lists are packed.
class MoveLister {
 public:
  /// What the lists look like is taken from the state `first`.
  MoveLister(Instance& instance, const Word* first);

  State packed(const Word* state) { return states_.packed(state); }
  /// Would another instance of the same game have the same words for that state?
  bool is_plain(const Word* state) const;

  /// Words that only states with equal keys of the rules share. Where the key does not fit in them,
  /// they are 0 and then the state. They must be more than the state's.
  void key(const Word* state, std::span<Word> words);

  /// As `result`, if an ending holds.
  std::optional<Word> ending(const Word* state);
  /// For each move its state, its net gain and its extra turn.
  std::span<const Word> moves(const Word* state);
  /// Where there was none: the score, or else 1, 0 or -1.
  Word result() { return runner_->result(); }

 private:
  bool fits_key(const Word* state, std::span<Word> words);
  void make_runners(bool is_hot);
  void run(KernelRunner& runner, const Word* state);

  Instance& instance_;
  PackedStates states_;
  StateTable no_table_;
  std::optional<KernelRunner> runner_;
  std::optional<KernelRunner> endings_;
  std::vector<Packing> key_packings_;
  std::uint64_t runs_ = 0;
};

}  // namespace outplay::rules
