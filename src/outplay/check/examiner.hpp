#pragma once

// Solves a check's cases, and holds a program's answers against them.

#include "outplay/check/conventions.hpp"
#include "outplay/engine/cases/case_solver.hpp"
#include "outplay/engine/cases/cases.hpp"

namespace outplay::checks {

/// One case, with our answer and the program's.
struct Trial {
  Case choices;
  std::string position;
  std::string input;
  Answer answer;
  std::string judged;  ///< What the judge would print.
  Attempt attempt;
};

class Examiner {
 public:
  Examiner(AnyGame& game, const CheckOptions& what, Options options);

  /// Nothing for a case that is not valid, or too large.
  std::optional<Trial> pose(const Case& choices);
  /// The same without our answer, and so for a case of any size.
  std::optional<Trial> pose_unsolved(const Case& choices);

  /// Is the program held against what the judge would print?
  bool goes_by_judge() const { return what_.as_judge || what_.follows_output; }
  std::string expected(const Trial& trial, const Convention& convention);
  /// Nothing if the program is right; else what more there is to say.
  std::optional<std::string> fault(const Trial& trial, const Convention& convention);

  CaseSolver& solver() { return solver_; }
  /// Why the last case that was posed came to nothing.
  Cases::Use miss() const;
  /// Have so many valid cases been too large, or made the rules fail, that more are of no use?
  bool has_given_up() const;

  const Cases cases;
  const std::vector<Convention> conventions;

 private:
  void solve(Trial& trial, const NamedValues& values);
  /// What the judge would print for a case, whose input is `laid_out`.
  std::string judged(const std::string& laid_out);
  /// The same as `fault`, for an output that is taken as a whole.
  std::optional<std::string> fault_in(const std::string& output, const Trial& trial,
                                      const Convention& convention);
  bool comes_round(const std::string& position, const std::vector<std::string>& moves);
  bool is_valid(const std::string& position, const NamedValues& values) const;
  std::optional<std::string> flaw_in(const std::string& position,
                                     const std::vector<std::string>& moves, bool is_whole);

  AnyGame& game_;
  const CheckOptions& what_;
  CaseSolver solver_;
  ReturnedOutput returned_;
  bool has_solved_ = false;
  bool was_too_large_ = false;
  std::uint64_t failures_ = 0;  ///< Valid cases on which the rules failed, before any was solved.
};

}  // namespace outplay::checks
