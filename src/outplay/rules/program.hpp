#pragma once

// A rule file, compiled to bytecode for a machine of 64-bit registers.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "outplay/rules/syntax.hpp"

namespace outplay::rules {

/// An integer, a set's bits, or a handle to a text or list: its offset above its length.
using Word = std::int64_t;
using Register = std::uint32_t;

/// With the player, a state is at most this many words.
constexpr std::size_t widest_state = 8;

// clang-format off
enum class Op : std::uint8_t {
  copy, add, subtract, multiply, divide, modulo, least, most, either, differ,  // to = a op b
  length, index, has, insert,                   // to = len(a), a[b], a in the set b, a | {b}
  call,                                         // to = builtin(a, b, c)
  jump, jump_less, jump_at_most, jump_equal, jump_unequal,  // go to `to` if a op b
  step,                                         // if a < b: add 1 to a, and go to `to`
  open_list, append, close_list,                // collect elements on a stack
  mark, release,                                // free the texts and lists of one turn of a loop
  offer,                                        // stop with a move by rule a
  finish,                                       // stop for good, with winner a
};
// clang-format on

struct Instruction {
  Op op;
  std::uint8_t builtin = 0;
  std::uint8_t levels = 0;  ///< How deep the operands' lists nest, for builtins that compare.
  std::uint32_t to = 0;
  Register a = 0;
  Register b = 0;
  Register c = 0;
};

/// Where an expression's value is.
struct Operand {
  Register reg = 0;
  Type type;
};

struct Variable {
  std::string name;
  Declaration::Kind kind;
  Operand slot;
  /// Code that computes its default or first value, and where it leaves that.
  std::optional<std::uint32_t> code;
  Operand initial;
};

struct Rule {
  struct Local {
    std::string name;
    Operand value;
    bool loops;
  };

  /// For each part, each state variable. A value one list deeper than its variable is many parts.
  std::vector<Operand> targets;
  bool is_plain = true;  ///< No target is a text or a list.
  Register gain = 0;     ///< Register 0 always holds 0.
  Register give = 0;
  Register again = 0;
  bool may_repeat = false;  ///< Could two of the moves in a position have the same text?
  std::vector<Local> locals;
  std::string name;  ///< With `{local}` in it; empty if the move has none.
};

struct Program {
  Source source;
  RuleFile file;

  std::vector<Instruction> code;
  std::vector<std::uint32_t> places;  ///< For each instruction, where it is in the source.
  std::uint32_t moves_at = 0;         ///< The code that finds a position's ending or its moves.
  std::vector<Word> registers;        ///< At the start, with the literals in place.
  std::vector<Word> literals;         ///< The characters of the texts among them.

  std::vector<Variable> variables;  ///< Givens, state and constants, as they were declared.
  std::vector<Operand> state;       ///< The player comes last, if the rules depend on it.
  std::vector<Rule> rules;

  bool has_player = false;
  bool has_scores = false;
  bool has_parts = false;
  /// Do both players have the same moves, in turn, until one cannot move and loses?
  bool is_impartial = true;
};

std::shared_ptr<const Program> compile(Source source);

}  // namespace outplay::rules
