#pragma once

#include <span>
#include <vector>

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {

/// Runs the bytecode on one state at a time, and stops at each move. Several machines may share an
/// instance, so one can list moves while another searches.
class Machine {
 public:
  /// Without a timeout, the loops of one position may take this many turns.
  static constexpr std::uint64_t most_turns = 1'000'000'000;

  static constexpr std::uint64_t turns_per_poll = 1 << 12;

  /// For the program's own code. A mistake in the rules is an `Error` that names its place.
  explicit Machine(Instance& instance) : Machine(instance, instance.program->code) {}
  /// For other code, which must outlive it. A mistake in the rules is thrown as its bare `Fault`.
  Machine(Instance& instance, const Code& code);

  Word& operator[](Register reg) { return registers_[reg]; }
  Arena& arena() { return arena_; }

  Word evaluate(const Computed& value) {
    run_from(value.entry);
    return registers_[value.result.reg];
  }
  /// Gives the code of the `finish` that it reaches.
  std::uint32_t run_from(std::uint32_t entry);
  /// Carries out one instruction, for native code, and gives the next one's index. A turn of a loop
  /// counts as all those since the last poll.
  std::uint32_t step(std::uint32_t index);

  /// Says who carries out the instructions of kernels.
  using Extension = std::uint32_t (*)(void* owner, const Instruction&, std::uint32_t next,
                                      Word* registers);
  void extend(void* owner, Extension extension) {
    owner_ = owner;
    extension_ = extension;
  }

  /// Counts the turns of loops afresh, for another state.
  void restart() {
    state_ = nullptr;
    turns_ = offered_ = 0;
  }
  std::uint64_t turns() const { return turns_; }

  /// `state` must stay in place while its moves are listed.
  void start(const Word* state) {
    restart();
    state_ = state;
    next_ = code_.instructions.data() + program_.moves_at;
    arena_.release(0);
    registers_[program_.left_out] = registers_[program_.only_counts] = 0;
    for (const Operand& variable : program_.state) {
      const int levels = variable.type.levels();
      registers_[variable.reg] =
          levels == 0 ? *state : instance_.interner.restore(arena_, *state, levels);
      ++state;
    }
  }
  /// The same, without the moves that only the other side has.
  void start(const Word* state, Side side) {
    start(state);
    if (program_.left_out != 0)
      registers_[program_.left_out] = 1 + static_cast<Word>(opposite(side));
  }
  /// The same, but the moves' values may be missing.
  void start_counting(const Word* state) {
    start(state);
    if (program_.only_counts != 0) registers_[program_.only_counts] = 1;
  }

  /// The rule of the next move, whose values are then in the registers; null after the last.
  const Rule* next() { return run<Mode::move>(); }
  /// Once the moves have run out: who wins if there was none.
  Winner outcome() const { return static_cast<Winner>(finished_); }
  /// The same in a game with scores: what its player to move gets.
  Word end_score() { return program_.wants_high ? evaluate(program_.end_score) : 0; }
  /// Appends the parts after the move in hand.
  void read_parts(const Rule& rule, States& states);
  /// The values of the program's key, in place of starting on the state's moves.
  States key_of(const Word* state);

  /// The fast way through the moves: calls `visit(parts, net gain, again)` while it returns true.
  /// The machine runs some dozens of moves ahead.
  template <class Visit>
  void for_each_move(const Word* state, Visit visit) {
    start(state);
    for (bool more = true; more;) {
      more = run<Mode::batch>() != nullptr;
      if (more) count_batch();
      const Word* const end = batch_.data() + batched_;
      for (const Word* move = batch_.data(); move != end; move += header + move[0]) {
        if (!visit(std::span(move + header, static_cast<std::size_t>(move[0])), move[1],
                   move[2] != 0))
          return;
      }
    }
  }

  /// Appends one part or, if some values are lists of their variable's type, one for each element.
  void add_parts(std::span<const Operand> values, States& states);

  bool again(const Rule& rule) const { return registers_[rule.again.result.reg] != 0; }

  /// Is there a limit to the turns of one run?
  bool limits_turns = true;

 private:
  /// A move in a batch is the size of its parts, its net gain and its extra turn, then the parts.
  static constexpr std::size_t header = 3;
  static constexpr std::size_t batch_size = 256;

  /// Where a run stops, if not at a `finish`: after one move, a batch of them, or one instruction.
  enum class Mode : std::uint8_t { move, batch, instruction };

  template <Mode mode>
  const Rule* run();
  Word* offer(const Rule& rule, Word* out);
  std::uint32_t invoke(const Instruction& call, std::uint32_t next);
  std::uint32_t leave(Word result);
  Word* batch_parts(const Rule& rule, Word* out);
  void drop_open_work();
  void take_turns(Int128 turns_left);
  void count_batch() { offered_ += batched_ / (header + 1); }
  [[noreturn]] void fail(const Fault& fault, Error::Kind kind = Error::Kind::input);

  Instance& instance_;
  const Program& program_;
  const Code& code_;
  const Builtin* builtins_;
  Arena arena_;
  Claim claim_;
  std::vector<Word> registers_;
  std::vector<Word> elements_;  ///< Of the lists that are being built.
  std::vector<Word> frames_;  ///< For each open call, the registers that it saved, and its return.
  std::uint64_t calls_ = 0;
  std::vector<Word> batch_;
  std::size_t batched_ = 0;
  States parts_;
  const Instruction* next_ = nullptr;
  const Word* state_ = nullptr;
  std::uint64_t turns_ = 0;
  std::uint64_t offered_ = 0;  ///< About how many moves the state in hand has had.
  std::uint32_t finished_ = 0;
  void* owner_ = nullptr;
  Extension extension_ = nullptr;
};

}  // namespace outplay::rules
