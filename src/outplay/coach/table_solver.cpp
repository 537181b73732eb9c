#include "outplay/coach/table_solver.hpp"

#include <atomic>

#include "outplay/core/relay.hpp"

namespace outplay::coach {
namespace {

/// A few large positions share most of their work, and are better solved by one game.
constexpr std::size_t fewest_shared = 256;
constexpr std::size_t batch_size = 1024;

}  // namespace

TableSolver::TableSolver(AnyGame& game, const ListOptions& what, const Options& options,
                         Budget& budget, Report report)
    : game_(game),
      may_skip_failures_(what.has_every_row()),
      options_(options),
      budget_(budget),
      report_(std::move(report)),
      threads_((game.boards || game.info().is_partizan) && !options.limits.checkpoint
                   ? budget.threads()
                   : 1) {}

void TableSolver::add(TablePositions::Entry entry) {
  jobs_.push_back({std::move(entry)});
  if (threads_ == 1 || jobs_.size() == batch_size) flush();
}

void TableSolver::finish() {
  flush();
  if (!has_solved_ && refusal_) std::rethrow_exception(refusal_);
}

void TableSolver::solve(AnyGame& game, const Options& options, Job& job) const {
  bool is_valid = false;
  const auto read = [&](AnyRules& rules, Budget& budget, std::vector<std::string>& notes) {
    Erased position = rules.read({job.entry.text, budget, notes});
    is_valid = true;
    return position;
  };
  try {
    Answer answer = game.solve_read(read, options);
    job.finding = {answer, std::move(answer.appraisal)};
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input || (is_valid && !may_skip_failures_)) throw;
    job.refusal = std::current_exception();
  }
}

// A helper that fails leaves its position to be solved afterwards, with all the memory.
void TableSolver::solve_together() {
  while (twins_.size() + 1 < threads_) twins_.push_back(game_.twin());
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr failure;
  Relay::run(threads_, threads_, [&](Relay& /*relay*/, unsigned /*thread*/, std::uint64_t member) {
    Options own = options_;
    own.limits.threads = 1;
    own.limits.memory = budget_.memory_limit() / threads_;
    if (member > 0) {
      own.limits.progress = nullptr;
      own.limits.cancelled = [&] { return has_failed.load(); };
    }
    try {
      for (std::size_t i = next++; i < jobs_.size() && !has_failed; i = next++)
        solve(member == 0 ? game_ : *twins_[member - 1], own, jobs_[i]);
    } catch (const Error& error) {
      if (member == 0 && error.kind() != Error::Kind::budget) failure = std::current_exception();
      has_failed = true;
    } catch (...) {
      if (member == 0) failure = std::current_exception();
      has_failed = true;
    }
  });
  if (failure) std::rethrow_exception(failure);
  if (!has_failed) return;
  twins_.clear();
  threads_ = 1;
}

void TableSolver::flush() {
  if (threads_ > 1 && jobs_.size() >= fewest_shared) solve_together();
  for (Job& job : jobs_) {
    budget_.spend(64);
    if (!job.finding && !job.refusal) solve(game_, options_, job);
    if (!refusal_) refusal_ = job.refusal;
    has_solved_ = has_solved_ || job.finding;
    if (job.finding) report_(job.entry.inputs, *job.finding);
  }
  jobs_.clear();
}

}  // namespace outplay::coach
