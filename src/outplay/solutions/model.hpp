#pragma once

#include <set>

#include "outplay/core/request.hpp"
#include "outplay/language/emit/script.hpp"
#include "outplay/solutions/shape/shape.hpp"

namespace outplay::solutions {

using codegen::Block;
using codegen::Script;
using codegen::Statement;
using rules::Asked;
using rules::Fn;
using rules::Step;
using rules::Term;
using Terms = std::vector<TermPtr>;

/// The questions that look at a position's moves, or follow the best ones.
constexpr auto of_moves = {Asked::winning, Asked::results, Asked::best_move,  Asked::best_line,
                           Asked::final,   Asked::total,   Asked::other_total};
/// Those that need to know how long play lasts.
constexpr auto of_length = {Asked::length, Asked::best_line, Asked::final};

/// How the written code is called.
enum class Front : std::uint8_t { function, leetcode, judge };

/// A rule file, made ready to be written: sides are a `player`, misère play is in the endings, and
/// the rules' functions take the state that they use as arguments.
class Model {
 public:
  /// An input, or a variable of the state. Outside the game's moves, one of the state has a
  /// variable of its own for where it starts.
  struct Input {
    TermPtr own;      ///< As the rules have it.
    TermPtr outside;  ///< A list, where that is several parts.
    TermPtr first;    ///< Over other inputs; null if there is none.
    bool is_state = false;
    bool is_supplied = false;  ///< By a caller or a judge.

    bool is_in_parts() const { return own->type != outside->type; }
    /// Its value in a question that gives these to some inputs.
    TermPtr value_in(const Terms& changed, const Terms& values) const;
  };

  /// `rules` has kept its lets.
  Model(const rules::Program& rules, Front its_front, const Options& options);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  const Input* input_of(const Term& variable) const;
  /// The same term, about the start.
  TermPtr outside(const TermPtr& term) const;
  /// Does the code have to answer one of these?
  bool asks(std::initializer_list<Asked> any_of) const;
  bool starts_as_parts() const;
  bool has_draw_ending() const;

  /// Makes all the parts one state, of lists, for where they do not add up.
  void gather_parts();
  /// A rule as a move of one of the parts in these lists. `place` is that part's index.
  rules::Rule on_one_part(const rules::Rule& rule, const Terms& lists, const TermPtr& place);
  /// What a move leaves of one part, as a list for each variable.
  Terms parts_after(const rules::Rule& rule);
  /// Holds if there is a move. Unless `in_any_way`, it is null where that takes a loop to tell.
  TermPtr has_move(const proofs::Facts& facts, bool in_any_way) const;

  rules::Program program;
  Script script{program};
  Front front;
  Terms state;  ///< The player comes last.
  std::vector<Input> inputs;
  std::vector<InputSpec> specs;
  std::set<std::string> users_names;
  /// Locals that are only in moves' names now, and what they stand for.
  Terms written_out_locals;
  Terms their_values;
  bool is_misere;
  bool is_gathered = false;
  TermPtr part;  ///< Once gathered: the index of the part that a rule moves in.

 private:
  void find_inputs();
  void write_out_short_locals();
  void pass_state_to_functions();
  void write_out_asking_functions();
  void give_sides_turns(::outplay::Side starter);
  /// Every term of the rules and the output goes through `change`.
  void change_terms(const std::function<TermPtr(const TermPtr&)>& change);
};

/// The term with these variables replaced.
TermPtr substituted(const TermPtr& term, const Terms& variables, const Terms& values);
TermPtr list_with(Terms items, std::vector<Step> steps = {});

}  // namespace outplay::solutions
