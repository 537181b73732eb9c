#pragma once

#include <span>
#include <vector>

#include "outplay/rules/instance.hpp"

namespace outplay::rules {

/// Runs the bytecode on one state at a time, and stops at each move. Several machines may share an
/// instance, so one can list moves while another searches.
class Machine {
 public:
  /// Without a timeout, the loops of one position may take this many turns.
  static constexpr std::uint64_t most_turns = 1'000'000'000;

  explicit Machine(Instance& instance);

  Word& operator[](Register reg) { return registers_[reg]; }
  Arena& arena() { return arena_; }

  /// Runs the code of a first value.
  void evaluate(std::uint32_t code);

  /// `state` must stay in place while its moves are listed.
  void start(const Word* state) {
    state_ = state;
    next_ = program_.code.data() + program_.moves_at;
    turns_ = 0;
    arena_.release(0);
    for (const Operand& variable : program_.state) {
      const int levels = variable.type.levels();
      registers_[variable.reg] =
          levels == 0 ? *state : instance_.interner.restore(arena_, *state, levels);
      ++state;
    }
  }

  /// The rule of the next move, whose values are then in the registers; null after the last.
  const Rule* next();
  /// Once `next` has given null: who wins if there was no move.
  Winner outcome() const { return outcome_; }

  /// The state after the move in hand, where the rules never split.
  void read_target(const Rule& rule, Word* state) {
    for (const Operand& target : rule.targets) {
      const Word value = registers_[target.reg];
      *state++ =
          rule.is_plain ? value : instance_.interner.intern(arena_, value, target.type.levels());
    }
    if (program_.has_player) *state = registers_[program_.state.back().reg] ^ (again(rule) ? 0 : 1);
  }
  /// Appends the parts after the move in hand.
  void read_parts(const Rule& rule, States& states);
  /// Appends one part or, if some values are lists of their variable's type, one for each element.
  void add_parts(std::span<const Operand> values, States& states);

  bool again(const Rule& rule) const { return registers_[rule.again] != 0; }
  /// What the mover gains, less what the opponent is given.
  Word net_gain(const Rule& rule) {
    Word net = 0;
    if (__builtin_sub_overflow(registers_[rule.gain], registers_[rule.give], &net)) [[unlikely]] {
      fail({"The gain does not fit in 64 bits", "Keep the numbers smaller"});
    }
    return net;
  }

 private:
  void take_turns();
  [[noreturn]] void fail(const Fault& fault, Error::Kind kind = Error::Kind::input);

  Instance& instance_;
  const Program& program_;
  const Builtin* builtins_;
  Arena arena_;
  Claim claim_;
  std::vector<Word> registers_;
  std::vector<Word> elements_;  ///< Of the lists that are being built.
  const Instruction* next_ = nullptr;
  const Word* state_ = nullptr;
  std::uint64_t turns_ = 0;
  Winner outcome_ = Winner::second;
};

}  // namespace outplay::rules
