#pragma once

// Reads terms as nodes of a `ValueGraph`.

#include <memory>

#include "outplay/language/front/program.hpp"
#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {

using rules::TermPtr;

/// The variables that have been bound, from the innermost out. Any other is an unknown.
struct Binding {
  rules::Register reg;
  std::optional<std::string> name;  ///< A function's parameter is known by its register alone.
  Id value;
  std::shared_ptr<const Binding> outer;
};
using Scope = std::shared_ptr<const Binding>;

class TermValues {
 public:
  TermValues(const rules::Program& program, Budget& budget) : graph(budget), program_(program) {}
  TermValues(const TermValues&) = delete;
  TermValues& operator=(const TermValues&) = delete;
  ~TermValues() = default;

  /// Functions may double a term at each level. Past a number of parts since this was last called,
  /// each is an unknown.
  void begin_question();

  Id value(const TermPtr& pointer, const Scope& scope);
  Id test(const TermPtr& pointer, const Scope& scope);
  /// Binds the step's variable, and gives what then holds. For a loop, `n` tells the turns apart.
  Id enter(const rules::Step& step, Id n, Scope& scope);

  /// The body of the function that the term applies; null if that is unknown or recursive.
  TermPtr body_of(const rules::Term& application);
  /// The scope of that body.
  Scope with_arguments(const rules::Term& application, const Scope& scope);

  ValueGraph graph;

 private:
  /// What a function uses, with all those that it reaches.
  struct Reach {
    bool is_recursive = false;
    bool is_known = true;
    std::vector<const rules::Term*> variables;  ///< Of the whole program.
  };

  const Reach& reach_of(Word function);
  Id variable(const rules::Term& term, const Scope& scope);
  Id arithmetic(const rules::Term& term, const Scope& scope);
  Id apply(const rules::Term& term, const Scope& scope);
  Id call(const rules::Term& term, const Scope& scope);
  std::optional<Id> list_call(const rules::Term& term, const Ids& args);
  std::optional<Id> set_call(std::string_view name, const Ids& args);
  Id any(const TermPtr& term, std::size_t first_step, Scope scope);
  Id list(const TermPtr& term, const Scope& scope);
  Id turns_of(const rules::Step& loop, const Scope& scope);
  Id enter_counted(const rules::Step& step, Id count, Scope& scope);

  const rules::Program& program_;
  std::map<std::pair<Word, std::string>, Id> free_;
  std::map<Word, Reach> reaches_;
  Word open_loops_ = 0;  ///< Those that have a placeholder for their variable.
  std::size_t parts_left_ = 0;
};

}  // namespace outplay::proofs::reasoning
