#pragma once

#include "outplay/coach/table_fields.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay::coach {

/// Comparisons of a field with a value, such as `temperature >= 2`, and tests of the inputs in the
/// rule language, joined by `and` and `or`.
class RowTest {
 public:
  RowTest(std::string_view text, const std::vector<Field>& inputs, Budget& budget);

  const std::vector<std::string>& fields() const { return fields_; }
  bool passes(const Finding& finding, const NamedValues& inputs);

 private:
  struct Clause {
    bool starts_a_choice = false;  ///< An `or` comes before it.
    std::string field;
    /// The ways in which the field may stand to the value.
    std::vector<Relation> accepted;
    std::string word;
    std::optional<Value> value;
    std::unique_ptr<rules::Probe> on_inputs;
  };

  Clause clause_of(const std::string& text, const std::vector<Field>& inputs);
  bool holds(const Clause& clause, const Finding& finding) const;

  Budget& budget_;
  std::vector<Clause> clauses_;
  std::vector<std::string> fields_;
};

}  // namespace outplay::coach
