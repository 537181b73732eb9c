#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/language/front/term_builders.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {

/// Turns expressions into terms, and finds their types. Operators are in operators.cpp, calls of
/// functions in calls.cpp, the rules' own functions in own_functions.cpp, and `for`, `if` and `let`
/// in clauses.cpp.
class Checker {
 public:
  struct Binding {
    std::string name;
    TermPtr value;  ///< Without this or `inlined`, the name is left to `other_name`.
    bool is_state = false;
    bool loops = false;
    /// A function, or a `let` that depends on the state: it is written out at each use.
    const Declaration* inlined = nullptr;
  };
  using Steps = std::vector<Step>;

  explicit Checker(Program& program) : program_(program) {}

  TermPtr value(const Node& node);
  /// `what` names the value in the message if it has another type.
  TermPtr value_as(Type type, const Node& node, std::string_view what);
  TermPtr integer(const Node& node) { return value_as({}, node, "This"); }
  /// An integer that is not 0 where the node is true.
  TermPtr test(const Node& node);
  /// Adds the clauses' steps, and puts their names in scope.
  void enter(std::span<const Clause> clauses, Steps& steps);

  TermPtr fresh(Type type, std::string name = "");
  TermPtr number(Word n) const { return make(Fn::constant, {}, {}, n); }
  TermPtr text(std::string_view characters);
  TermPtr make(Fn fn, Type type, std::vector<TermPtr> parts, Word value = 0,
               Steps steps = {}) const;
  TermPtr builtin(std::string_view name, Type type, std::vector<TermPtr> parts) const {
    return make(Fn::call, type, std::move(parts), builtin_index(name));
  }
  /// The place in the source that the next terms stand for.
  void point_at(std::size_t at) { at_ = at; }

  std::vector<Binding> scope;
  bool used_state = false;
  bool used_player = false;
  bool used_hiding_function = false;  ///< One of the rules' own, with the name of a built-in.
  TermPtr player;
  bool keeps_lets = false;  ///< As in `CompileOptions`.
  /// Tried for a name or a call that is neither in scope nor built in. Null means that it is
  /// unknown.
  std::function<TermPtr(const Expression&)> other_name;
  /// Names that are declared further down, for a better message.
  std::vector<std::string> declared_later;

 private:
  TermPtr dispatch(const Node& node);
  TermPtr name(const Expression& node);
  TermPtr expand(std::size_t binding, const Expression& use);
  TermPtr apply(std::size_t binding, const std::vector<TermPtr>& arguments, const Expression& use);
  struct Applied;
  Applied define(std::size_t binding, const std::vector<Type>& types);
  Function function_of(std::size_t binding, const std::vector<Type>& types,
                       std::optional<Type> result);
  TermPtr unknown(const Expression& node);
  TermPtr list(const Expression& node);
  TermPtr set(const Expression& node);
  void loop(const Clause& clause, Steps& steps);
  bool loop_in_step(const Clause& clause, Steps& steps);
  void bind(const std::string& name, TermPtr value, bool loops, Steps& steps);
  /// The same value, as a term that is cheap to use again.
  TermPtr named(TermPtr term, Steps& steps);
  TermPtr after(Steps steps, TermPtr body) const;
  TermPtr element(const TermPtr& sequence, TermPtr index) const;
  TermPtr sequence(const Node& node);
  std::optional<std::array<TermPtr, 2>> range_ends(const Node& node);
  TermPtr range_list(const Node& node);
  std::optional<std::size_t> find(const std::string& name) const;
  bool calls(const Expression& node, std::string_view function) const;

  TermPtr operation(const Node& node);
  TermPtr arithmetic(const Expression& node);
  TermPtr subscript(const Expression& node);
  TermPtr slice(const Expression& node, const TermPtr& items);
  TermPtr compare(const Expression& node);
  TermPtr membership(const Expression& node);
  TermPtr character(const TermPtr& text) const;

  TermPtr call(const Node& node);
  TermPtr call_by_signature(const Expression& node);
  TermPtr argument(char letter, const Node& node, Type first);
  TermPtr fold_arguments(const Expression& node);
  TermPtr convert(const Expression& node);
  TermPtr call_on_lists(const Expression& node);
  TermPtr call_on_graph(const Expression& node);
  TermPtr first_of(const Expression& node);
  TermPtr quantify(const Expression& node);
  void require_arguments(const Expression& node, std::size_t count) const;

  [[noreturn]] void fail(const Expression& node, const std::string& message) const {
    program_.source.fail(node.at, message);
  }
  [[noreturn]] void fail_unknown(const Expression& node) const;

  /// One of `Program::functions`: a declaration, for some types of arguments.
  struct Applied {
    const Declaration* declaration;
    std::vector<Type> arguments;
    Type result;
    std::size_t index;
    bool uses_state = false;
    bool uses_player = false;
    bool uses_hiding_function = false;
  };

  Program& program_;
  std::vector<Applied> applied_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t visits_ = 0;
};

[[noreturn]] void fail_too_large(const Source& source, std::size_t at);
constexpr std::uint32_t longest_code = 200'000;

}  // namespace outplay::rules
