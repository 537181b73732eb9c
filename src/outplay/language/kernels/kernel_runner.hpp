#pragma once

#include <functional>

#include "outplay/language/kernels/kernel.hpp"
#include "outplay/language/run/machine.hpp"

namespace outplay::rules {

class NativeCode;

/// Runs a kernel on a table: as native code if it is hot and there is such a back end, and else by
/// the bytecode machine.
class KernelRunner {
 public:
  /// Returns false to give the state up.
  using OnMiss = std::function<bool(const Word* state, Word found)>;
  /// Gives the words that a state is kept under.
  using KeyOf = std::function<State(const Word* state)>;

  KernelRunner(Instance& instance, Kernel kernel, const std::vector<Packing>& packings,
               StateTable& table, OnMiss on_miss, KeyOf key_of = {});
  KernelRunner(const KernelRunner&) = delete;
  KernelRunner& operator=(const KernelRunner&) = delete;
  ~KernelRunner();

  /// Throws a `Fault` where the rules fail.
  Kernel::End run(const Word* state, bool skips = false);
  Word result() { return machine_[kernel_.result]; }
  /// Where a sweep has got to.
  State state();
  bool is_native() const { return native_ != nullptr; }
  Machine& machine() { return machine_; }

  /// What a kernel with no tally has listed: for each move its state, its gain and its extra turn.
  /// Past `most_listed` words, the run throws `GivingUp`.
  std::span<const Word> listed() const {
    return {listed_.data(), static_cast<std::size_t>(listed_end_ - listed_.data())};
  }
  static constexpr std::size_t most_listed = 1 << 15;

  /// The states after a state's first few dozen moves, one after another, whatever the table holds.
  /// They end where the rules fail.
  std::span<const Word> children(const Word* state);

 private:
  friend class NativeCode;

  /// The machine's way with the instructions that only kernels have. Gives the next one's index.
  std::uint32_t execute(const Instruction& instruction, std::uint32_t next, Word* registers);
  /// Returns false once there are enough.
  bool note_child(const Word* state);
  void refresh();
  void enlarge_list();

  Instance& instance_;
  Kernel kernel_;
  const std::vector<Packing>& packings_;
  StateTable& table_;
  OnMiss on_miss_;
  KeyOf key_of_;
  Machine machine_;
  Claim claim_;
  std::vector<Word> listed_;
  Word* listed_end_ = nullptr;
  Word* listed_limit_ = nullptr;  ///< Up to here, there is room for one more move.
  std::vector<Word> seen_;        ///< By nim value: the stamp of the last state with a move to it.
  std::vector<Word> children_;
  bool is_blind_ = false;  ///< While set, no state counts as known, and each goes to `children_`.
  std::unique_ptr<NativeCode> native_;
  /// What `seen_` and `native_` were made for.
  std::array<std::uint64_t, 2> made_for_{UINT64_MAX};
};

}  // namespace outplay::rules
