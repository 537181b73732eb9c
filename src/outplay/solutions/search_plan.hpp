#pragma once

#include "outplay/solutions/answerer.hpp"
#include "outplay/solutions/recurrence.hpp"

namespace outplay::solutions {

/// Which search a game gets, and what that is to keep of each state.
struct SearchPlan {
  /// Gathers the model's parts if need be. `method` is as for `by_search`.
  SearchPlan(Model& its_model, const std::string& method, bool wants_line, Budget& its_budget);

  Solver solver() const;
  Account account() const;

  Model& model;
  Budget& budget;
  /// Each question is put to a function that solves the game afresh.
  bool has_functions = false;
  bool shares_cases = false;
  bool asks_about_others = false;
  std::vector<bool> varies;  ///< By variable of the state: has it several starts?
  std::vector<Start> starts;
  Shape shape;
  bool may_repeat = false;
  Plan plan = Plan::memo;
  bool has_array = false;  ///< A table, or a memo over the box.
  std::optional<proofs::Facts> input_facts;
  std::optional<Recurrence> recurrence;

 private:
  proofs::Facts known_of_inputs(Parts parts) const;
  void find_starts();
  Worth worth_for(bool wants_line) const;
  void choose(const std::string& method, Worth worth, bool needs_all_rows);
  std::vector<std::string> told() const;
};

}  // namespace outplay::solutions
