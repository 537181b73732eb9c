#pragma once

#include "outplay/language/logic/translator.hpp"

namespace outplay::proofs {

/// The typed program's terms in SMT-LIB's integer arithmetic. It throws `Unprovable` for others.
class SmtTerms {
 public:
  /// One way through some steps: the variables of their ranges, and what must hold.
  struct Way {
    std::vector<std::string> choices;
    std::vector<std::string> tests;
  };

  SmtTerms(const rules::Program& program, Workspace& work)
      : work_(work), constants_(program, work, work.truth(true)) {}

  void bind(rules::Register variable, std::string value) { values_[variable] = std::move(value); }
  void bind(const rules::Operand& variable, const Datum& datum);
  void define(rules::Register variable, const rules::Term& term);

  std::string number(const rules::Term& term);
  std::string test(const rules::Term& term);
  void for_each_way(std::span<const rules::Step> steps, const Way& way,
                    const std::function<void(const Way&)>& visit);

  static std::string literal(std::int64_t n);
  /// `symbol` is "and" or "or".
  static std::string all(std::string_view symbol, const std::vector<std::string>& tests);
  static std::string some(const Way& way, const std::string& test);

  /// A list of the state stands for one of its elements.
  std::optional<rules::Register> element_list;

 private:
  /// Nothing for a term that depends on the position.
  std::optional<std::int64_t> constant(const rules::Term& term);
  /// A number that the range in the first step never passes. Solvers do better with few
  /// quantifiers.
  std::optional<std::int64_t> ceiling(std::span<const rules::Step> steps);
  std::vector<std::string> items(const rules::Term& list);
  std::string call(const rules::Term& term);

  Workspace& work_;
  Translator constants_;
  std::map<rules::Register, std::string> values_;
  std::map<rules::Register, const rules::Term*> terms_;
};

}  // namespace outplay::proofs
