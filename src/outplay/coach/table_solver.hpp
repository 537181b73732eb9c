#pragma once

#include "outplay/coach/table_fields.hpp"
#include "outplay/coach/table_positions.hpp"

namespace outplay::coach {

/// Solves a table's positions, and reports those that are valid in their order. Where there are
/// very many with values, each thread takes some, with a game of its own.
class TableSolver {
 public:
  using Report = std::function<void(const NamedValues& inputs, const Finding& finding)>;

  TableSolver(AnyGame& game, const ListOptions& what, const Options& options, Budget& budget,
              Report report);

  void add(TablePositions::Entry entry);
  /// Throws why the first position was refused, if all were.
  void finish();

 private:
  struct Job {
    TablePositions::Entry entry;
    std::optional<Finding> finding;
    std::exception_ptr refusal;
  };

  void solve(AnyGame& game, const Options& options, Job& job) const;
  void solve_together();
  void flush();

  AnyGame& game_;
  bool may_skip_failures_;  ///< Those of the rules, at a position that is valid.
  const Options& options_;
  Budget& budget_;
  Report report_;
  unsigned threads_;
  std::vector<std::unique_ptr<AnyGame>> twins_;
  std::vector<Job> jobs_;
  std::exception_ptr refusal_;
  bool has_solved_ = false;
};

}  // namespace outplay::coach
