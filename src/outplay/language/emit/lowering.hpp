#pragma once

#include <span>

#include "outplay/language/emit/script.hpp"
#include "outplay/language/emit/writer.hpp"
#include "outplay/language/front/idioms.hpp"
#include "outplay/language/logic/facts.hpp"

namespace outplay::codegen {

/// A function that has been written, or is being.
struct Callee {
  Code result;  ///< With its name as the text.
  std::vector<Code> parameters;
  /// The caller's variables that follow the arguments, each with whether the call may change it.
  std::vector<std::pair<TermPtr, bool>> shared;
  bool changes_first = false;
};

/// One file, while its functions are written.
struct Unit {
  Sheet sheet;
  Script& script;
  bool has_small_sets = false;  ///< A set is the bits of an integer, and else a sorted list.
  /// How a user's inputs are bounded, by name.
  std::map<std::string, Code> inputs;
  std::set<std::string> users_names;  ///< No variable that is added takes one of these.
  std::map<rules::Word, Callee> callees;
  /// The text of each, in an order in which they can be declared.
  std::vector<std::string> helpers;
  std::vector<std::string> functions;
  std::string last_function;  ///< The main one, or LeetCode's method.
};

/// Writes the statements of one function. What the language has no expression for becomes
/// statements, before the one that uses it.
class Lowering {
 public:
  /// Without facts, it writes the library, whose numbers and slices need no care.
  Lowering(Unit& unit, std::optional<proofs::Facts> facts)
      : unit_(unit), out_(unit.sheet), facts_(std::move(facts)) {}

  void define(const Statement& function);

 private:
  struct Variable {
    TermPtr term;
    Code code;
    bool changes = false;
  };
  /// Gets each item, with a bound on how many there are.
  using Visit = std::function<void(const Code& item, Int128 count)>;
  /// Does what comes after some steps use this variable?
  using Uses = std::function<bool(const Term& variable)>;
  /// Loops that all end once this holds.
  struct Exit {
    Code is_done;
    int open_loops = 0;
  };
  enum class Fold : std::uint8_t { sum, bit_xor, least, most, gcd };

  // lowering.cpp
  const Variable* find(const Term& variable) const;
  /// The variables and facts that `body` adds are gone after it.
  void scoped(const std::function<void()>& body);
  void block(const std::string& key, const std::vector<Code>& operands,
             const std::function<void()>& body);
  /// Does it use no variable that changes?
  bool is_steady(const Term& term) const;
  void assume(const TermPtr& test);
  bool is_proved(const TermPtr& test) const;
  /// A value of that type, in the form that lists hold and functions take.
  Code usual(Type type) const;
  Code value(const TermPtr& term);
  Code number(const TermPtr& term) { return out_.as_number(value(term)); }
  Code as_usual(const Code& value);
  Code usual_value(const TermPtr& term) { return as_usual(value(term)); }
  Code computed(const TermPtr& term);
  Code constant(const Term& term);
  Code arithmetic(const std::string& symbol, const Term& term);
  Code length(const Code& list);
  Code item_at(const Code& list, const Code& index);
  Code element(const Term& term);
  Code slice(const TermPtr& term);
  Code concatenated(const Code& a, const Code& b);
  static Code listed_codes(const std::vector<Code>& all);

  // conditions.cpp
  /// Without `holds`, its opposite.
  Code test(const TermPtr& term, bool holds = true);
  Code choice(const Term& term, const std::function<Code(const TermPtr&)>& branch);
  Code connected(const Term& term, bool holds);
  Code comparison(const rules::Comparison& it);
  Code sequence_comparison(const rules::Comparison& it);
  Code membership(const TermPtr& item, const TermPtr& members);
  /// Writes `body` where the test holds.
  void guarded(const TermPtr& whole, const std::function<void()>& body);

  // loops.cpp
  /// Writes `body` inside the steps. It gets a bound on how often it runs.
  void within(std::span<const Step> steps, const Uses& later_uses,
              const std::function<void(Int128)>& body, Int128 runs = 1);
  void within(const Term& term, const std::function<void(Int128)>& body);
  /// The same, but the loops end after the first run of `body`, which makes `is_done` hold.
  void once_within(std::span<const Step> steps, const Uses& later_uses, const Code& is_done,
                   const std::function<void()>& body);
  Code local(const Step& step);
  void loop(const std::string& key, const std::vector<Code>& operands,
            const std::function<void()>& body);
  Code counter(const Code& start);
  std::string loop_name(const std::string& wanted);
  void count(const std::string& name, const TermPtr& first, const TermPtr& last,
             const Visit& visit);
  void sweep(const Statement& side);
  void for_each(const TermPtr& list, const std::string& name, const Visit& visit);
  void each_digit(const TermPtr& whole, const std::string& name, const Visit& visit);
  void go_through(const Code& list, const std::string& name, const Visit& visit);

  // comprehensions.cpp
  Code range_by(const std::string& key, const rules::Range& range);
  /// `item for x in xs if test`, where the language has that, with the kind of the item.
  std::optional<Code> generator(const Term& term, const std::function<Code(const TermPtr&)>& item);
  Code list(const Term& term, const std::string& name = "items");
  Code collected(const std::string& name, Type type,
                 const std::function<void(const Visit&)>& items);
  Code any(const Term& term);
  std::optional<Code> first_item(const Term& index);
  Code reduced(Fold fold, const TermPtr& list);

  // builtin_calls.cpp
  Code call(const TermPtr& term);
  /// By the language's own pattern, or else by the library.
  Code by_name(const std::string& name, const std::vector<Code>& arguments, const Term& term);
  Code by_form(const Term& call);
  Code on_bits(const Term& call);
  Code on_sets(const Term& call);

  // containers.cpp
  Code primitive_value(const Term& call);
  TermPtr clamped(const Term& term);
  Code table(const Term& call);
  Code key(const Term& call);
  Code key_type(std::span<const TermPtr> parts);
  Code new_map(const Term& call);
  void store(const Statement& it);
  void append(const Code& list, const Code& item);

  // statements.cpp
  void write(const Block& statements);
  void write(const Statement& it, const Block& around);
  void declare(const Statement& it, bool may_change);
  void write_repeat(const Statement& it);
  void write_branch(const Statement& it, bool continues);
  void write_return(const TermPtr& result);

  // functions.cpp
  Code invoke(const Callee& callee, std::vector<Code> arguments);
  const Callee& helper(const Statement& function);
  std::vector<std::pair<TermPtr, bool>> captured_by(const Statement& function) const;
  Code parameter(const Statement& function, const TermPtr& variable);
  std::string declaration(const Code& parameter, bool changes, Signature::Role role);
  Code converted(const Code& given, const std::string& name);
  /// Writes a function's body, and gives its whole text.
  std::vector<Writer::Line> written(const Statement& function,
                                    const std::vector<std::pair<TermPtr, bool>>& captured,
                                    bool is_closure);

  Unit& unit_;
  Writer out_;
  std::optional<proofs::Facts> facts_;
  std::vector<Variable> variables_;
  /// The terms of the statement in hand that needed statements of their own.
  std::vector<std::pair<TermPtr, Code>> results_;
  Exit* exit_ = nullptr;
  bool has_left_ = false;  ///< The rest of the block cannot be reached.
  const Statement* function_ = nullptr;
  std::set<std::string> closure_names_;  ///< Of those in this function, which may call each other.
};

/// The variable that a step binds.
TermPtr variable_of(const Step& step);
/// For `Facts`: all that was known of the variable no longer holds.
Step unknown_value(const TermPtr& variable);
/// Does it take no loop, and no room?
bool is_cheap(const Term& term);

}  // namespace outplay::codegen
