#pragma once

// A rule file as a typed program, and as bytecode that lists one position's moves.

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "outplay/language/front/code.hpp"
#include "outplay/language/front/syntax.hpp"

namespace outplay::rules {

/// With the player, a state is at most this many words.
constexpr std::size_t widest_state = 8;

/// Where a value is.
struct Operand {
  Register reg = 0;
  Type type;
};

/// A term, with the code that computes it, and where that leaves it.
struct Computed {
  TermPtr term;
  std::uint32_t entry = 0;
  Operand result;
};

/// An expression that a formula's range may have to show.
struct Stated {
  TermPtr term;
  /// As it is written. It is empty if that has one of the rules' own functions under the name of a
  /// built-in, which would mean the built-in in a formula.
  std::string text;
  bool is_loose = false;  ///< Beside `and`, that text needs brackets.
};

struct Variable {
  std::string name;
  Declaration::Kind kind;
  Operand slot;
  std::optional<Computed> first;  ///< Its default or first value.
  bool uses_state = false;        ///< Does that depend on the state's other variables?
  std::vector<std::string> aliases;
  Stated stated_first;
  Declaration::Edges edges = Declaration::Edges::none;
};

/// One of the tests that `assume` joins with `and`.
struct Assumption : Computed {
  bool uses_state = true;
};

struct Function {
  std::vector<Register> parameters;
  TermPtr body;
  std::string name;
  std::vector<TermPtr> parameter_terms;
  bool is_recursive = false;
};

/// The game is over, for the player to move.
struct EndingRule {
  Winner winner;
  TermPtr test;
  /// Of an ending with a value, and else null: what the player to move scores, and the value
  /// itself.
  TermPtr score;
  TermPtr value;
};

// clang-format off
enum class Asked : std::uint8_t {
  wins, loses, draws, ends, score, total, other_total, nim_value, length, winning, results, value,
  best_move, best_line, final, quantity,
};
/// As `output` calls them. It has no name for the last.
constexpr auto asked_names = std::to_array<std::string_view>({
  "wins", "loses", "draws", "ends", "score", "total", "other_total", "nim_value", "length",
  "winning", "results", "value", "best_move", "best_line", "final",
});
// clang-format on

inline bool is_one_of(Asked asked, std::initializer_list<Asked> some) {
  return std::find(some.begin(), some.end(), asked) != some.end();
}
inline bool is_yes_or_no(Asked asked) {
  return is_one_of(asked, {Asked::wins, Asked::loses, Asked::draws, Asked::ends});
}

/// What `output` wants to know of a position. It is asked by a call of the builtin "ask", whose
/// parts are the question's index and a list of values for `inputs`.
struct Question {
  Asked asked;
  std::vector<TermPtr> inputs;  ///< The variables in which the position differs from the case's.
  TermPtr of;                   ///< For `final`: a variable of the state.
  std::size_t quantity = 0;     ///< For `quantity`: which of `Printing::quantities`.

  /// Of the reply.
  Type type() const;
};

/// What a judge wants printed for one case.
struct Printing {
  std::vector<Computed> items;
  /// If not null, the input that takes each of `values` in turn, for one answer each.
  TermPtr each;
  Computed values;
  std::string joint;
  /// The numbers within the items that need a formula of their own: see quantities.hpp.
  std::vector<Computed> quantities;
  std::size_t at = 0;
};

struct Rule {
  struct Local {
    std::string name;
    Operand value;
    bool loops;
  };

  std::vector<Step> steps;
  /// For each part, each state variable. A value one list deeper than its variable is many parts.
  std::vector<Computed> targets;
  Computed gain;  ///< These three are the constant 0 where the rule has none.
  Computed give;
  Computed again;
  std::vector<Local> locals;
  std::string name;         ///< With `{local}` in it; empty if the move has none.
  bool is_plain = true;     ///< No target is a text or a list.
  bool may_repeat = false;  ///< Could two of the moves in a position have the same text?
  /// For a rule that does nothing but replace one text by another.
  std::optional<std::array<std::u32string, 2>> replaces;
  std::size_t at = 0;
  std::optional<Side> side;  ///< The only player who has it.
};

struct Program {
  Source source;

  std::vector<Variable> variables;  ///< Givens, state and constants, as they were declared.
  std::vector<Operand> state;       ///< The player comes last, if the rules depend on it.
  std::vector<Function> functions;
  std::vector<TermPtr> state_lets;  ///< What the lets that depend on the state stand for.
  std::vector<EndingRule> endings;
  /// As in an `EndingRule`, for where there is no move. They may be null.
  TermPtr stuck_score;
  TermPtr stuck_value;
  /// In a game that ends with a value: does player 0 want it high?
  std::optional<bool> wants_high;
  /// In such a game, the mover's score in a position that is over, by whichever ending.
  Computed end_score;
  std::vector<Rule> rules;
  std::vector<Assumption> assumptions;
  std::vector<Stated> stated_assumptions;
  /// States with the same values of these are the same game. Empty if nothing is known.
  std::vector<Computed> key;
  bool states_key = false;  ///< The file says so; otherwise it was proved.
  /// The player for whom endless play is better than any score.
  std::optional<Word> endless_favours;
  std::vector<std::string> players;
  std::optional<Layout> input;
  std::optional<Printing> output;
  std::vector<Question> questions;
  TermPtr case_number;
  std::string solution_name;   ///< What the problem calls the function that solves it; or empty.
  std::vector<Word> literals;  ///< The characters of the texts in the rules.
  std::size_t variable_count = 0;  ///< The registers below this are the terms' variables.
  /// The functions and the literals after these many are those of `output` alone.
  std::size_t functions_of_rules = 0;
  std::size_t literals_of_rules = 0;

  bool has_player = false;
  bool has_scores = false;
  bool has_parts = false;
  /// Do both players have the same moves, in turn, until one cannot move and loses?
  bool is_impartial = true;
  /// It would be impartial, but that some moves are Left's or Right's alone.
  bool is_partizan = false;

  Code code;
  std::uint32_t moves_at = 0;  ///< The code that finds a position's ending or its moves.
  /// That code leaves out a side's own rules if the first of these holds 1 more than that side, and
  /// the values of each move if the second is not 0. They are 0 in a game that has no use for them.
  Register left_out = 0;
  Register only_counts = 0;

  bool is_state(std::string_view name) const { return declares(name, Declaration::state); }
  bool is_given(std::string_view name) const { return declares(name, Declaration::given); }
  bool declares(std::string_view name, Declaration::Kind kind) const {
    return std::any_of(variables.begin(), variables.end(),
                       [&](const Variable& it) { return it.name == name && it.kind == kind; });
  }
};

TermPtr term_for(const Variable& declared);
/// Each variable of the state, with the player.
std::vector<TermPtr> state_of(const Program& program);

struct CompileOptions {
  /// These inputs lose their first values, so that every position gives them.
  std::vector<std::string> required;
  /// Each `let` that would be written out at its uses is one of `Program::functions` instead. Such
  /// a program is for reading, and is not run.
  bool keeps_lets = false;
  /// The output asks for its quantities, where it would work them out.
  bool asks_for_quantities = false;
};

std::shared_ptr<const Program> compile(Source source, const CompileOptions& options = {});
/// The file's places are in that source.
std::shared_ptr<const Program> compile(Source source, const RuleFile& file,
                                       const CompileOptions& options);

/// The formula that an expression is, over these inputs. It may be of any type.
TermPtr read_formula(const Source& source, const Node& expression,
                     const std::vector<Field>& inputs);
/// The whole source is the expression.
TermPtr read_formula(const Source& source, const std::vector<Field>& inputs);

/// A program with these inputs as its state, and one assumption: the formula. If that was read from
/// a `source`, its mistakes point into that. Throws an input error if it needs another input.
std::shared_ptr<const Program> compile_formula(const TermPtr& formula,
                                               const std::vector<Field>& inputs,
                                               const Source* source = nullptr);

}  // namespace outplay::rules
