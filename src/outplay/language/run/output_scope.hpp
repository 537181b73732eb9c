#pragma once

#include "outplay/language/run/judge_input.hpp"
#include "outplay/language/run/machine.hpp"

namespace outplay::rules {

/// Where some terms of `output` are worked out. Of a case's inputs and of the rules' constants it
/// has those that the terms use, and keeps the constants while their givens stay the same.
class OutputScope {
 public:
  using Ask = decltype(Constants::ask);

  OutputScope(std::shared_ptr<const Program> program, const JudgeInput& input,
              std::span<const Computed> terms, Ask ask, Budget& budget);

  /// A machine that is ready to evaluate the terms. `values` has an entry for each input field.
  Machine& load(const NamedValues& values, std::uint64_t case_number);

 private:
  void note_uses(const Term& term);
  [[noreturn]] void fail_absent(const std::string& name) const;

  std::shared_ptr<const Program> program_;
  Ask ask_;
  Budget& budget_;
  std::size_t at_;
  std::vector<bool> unused_;   ///< By register.
  std::vector<bool> entered_;  ///< By function.
  /// The inputs that are used, each with its field: the program's own, and then the others.
  std::vector<std::pair<const Variable*, std::size_t>> own_;
  std::vector<std::pair<Operand, std::size_t>> others_;
  std::optional<Instance> instance_;
  std::optional<Machine> machine_;
};

}  // namespace outplay::rules
