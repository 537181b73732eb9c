#pragma once

#include "outplay/solutions/model.hpp"

namespace outplay::solutions {

/// A longer list of numbers gets a name, and does not stand within an expression.
constexpr std::size_t most_listed_in_place = 4;

/// What a function works out before it starts: the rules' constants and functions, and whatever
/// else depends on the givens alone, such as running sums, a graph's neighbours, or an index.
class Prelude {
 public:
  Prelude(Model& model, const proofs::Facts& facts);
  /// For a formula, to which its inputs are what the givens are to the rules.
  Prelude(Model& model, const proofs::Facts& facts, Terms inputs);

  /// The same, using what it adds to `statements`.
  TermPtr prepared(const TermPtr& term);
  std::vector<Step> prepared(const std::vector<Step>& steps);
  Block prepared(Block block);

  /// Where the state's variables have these bounds, all primes up to one are found at once.
  Terms bounded;
  Terms bounds;
  Block statements;

 private:
  /// What finds distances in one graph, a row at a time.
  struct Distances {
    TermPtr edges;
    TermPtr both_ways;
    TermPtr function;
  };

  bool is_constant(const Term& term) const;
  /// A variable with that value if it is constant, and otherwise the term.
  TermPtr kept(const std::string& name, const TermPtr& term, bool is_it_constant);
  void declare_constant(const Term& variable);
  void define_function(const Term& call);
  TermPtr hoisted(const TermPtr& term);
  TermPtr sum_of_slice(const Term& slice);
  TermPtr primes_up_to(const TermPtr& call);

  // indexes.cpp
  TermPtr on_graph(const Term& call);
  TermPtr distance(const Term& call, const TermPtr& both_ways);
  /// Null until it is defined.
  TermPtr& distance_function(const TermPtr& edges, const TermPtr& both_ways);
  TermPtr among_keys(const TermPtr& list, const TermPtr& item);
  /// The steps, with each loop that an index can serve made to use one.
  std::vector<Step> indexed(const std::vector<Step>& steps, const Term* wanted);

  Model& model_;
  Script& script_;
  proofs::Facts facts_;
  Terms constants_;
  std::vector<std::pair<TermPtr, TermPtr>> kept_;
  std::set<rules::Word> done_constants_;
  std::set<rules::Word> done_functions_;
  std::map<std::string, TermPtr> indexes_;
  std::vector<Distances> distances_;
  bool is_in_constant_ = false;  ///< The term in hand is worked out only once.
};

TermPtr key_of(Terms parts);
/// Its keys are like those terms. Without a type for its values, it is a set of keys.
TermPtr new_map(const Terms& key, std::optional<Type> value, bool holds_tests = false);

}  // namespace outplay::solutions
