#pragma once

#include <deque>

#include "outplay/language/run/judge_input.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay {

/// What a judge wants printed, as a rule file's `output` words it.
class JudgeOutput {
 public:
  /// Solves the position that these values give.
  using Solve = std::function<Answer(const NamedValues&, const Options&)>;

  /// Throws if the statement has a mistake.
  JudgeOutput(const rules::Program& program, const JudgeInput& input, Budget& budget);

  /// One case's answer, without its last line break. `values` has an entry for each input field.
  std::string answer(NamedValues& values, std::uint64_t number, Options options,
                     const Solve& solve);

 private:
  bool uses(std::size_t result) const;
  bool play_ends(const Answer& found) const;
  std::string one_answer(NamedValues& values, std::uint64_t number, const Answer& found);

  const rules::Program& program_;
  Budget& budget_;
  std::size_t inputs_;
  std::size_t each_ = 0;
  std::optional<rules::Probe> range_;
  std::deque<rules::Probe> items_;
};

}  // namespace outplay
