#pragma once

#include <memory>

#include "outplay/language/run/machine.hpp"

namespace outplay::rules {

/// One expression of the rule language, over some named inputs.
class Probe {
 public:
  /// If the formula was read from a `source`, its mistakes point into that.
  Probe(const TermPtr& formula, const std::vector<Field>& inputs, Budget& budget,
        const Source* source = nullptr);
  Probe(const Source& source, const Node& expression, const std::vector<Field>& inputs,
        Budget& budget)
      : Probe(read_formula(source, expression, inputs), inputs, budget, &source) {}
  /// The whole source is the expression.
  Probe(const Source& source, const std::vector<Field>& inputs, Budget& budget)
      : Probe(source, parse_expression(source), inputs, budget) {}

  /// For a formula that was found by search, and is to run on long lists.
  static std::unique_ptr<Probe> of_formula(const TermPtr& formula, const std::vector<Field>& inputs,
                                           Budget& budget);

  const Program& program() const { return *instance_.program; }
  const Term& term() const { return *program().assumptions[0].term; }
  bool uses(std::size_t input) const { return used_[input]; }

  /// `values` has an entry for each input that it uses.
  Word value(const NamedValues& values);
  bool holds(const NamedValues& values);
  Datum datum(const NamedValues& values);
  /// As a program would print it: bare, with spaces between the elements of a list.
  std::string text(const NamedValues& values);

 private:
  Instance instance_;
  Machine machine_;
  std::vector<bool> used_;
};

}  // namespace outplay::rules
