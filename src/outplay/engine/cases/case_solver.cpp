#include "outplay/engine/cases/case_solver.hpp"

#include <algorithm>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/engine/cases/cases.hpp"

namespace outplay {
namespace {

constexpr std::chrono::seconds usual_patience(10);
/// For a case that is likely to be out of reach.
constexpr std::chrono::seconds short_patience(2);

}  // namespace

CaseSolver::CaseSolver(Options asked)
    : options(std::move(asked)),
      watched_{.cancelled = options.limits.cancelled, .progress = options.limits.progress},
      meter_(watched_),
      has_own_timeout_(options.limits.timeout.has_value()) {
  allow(options.limits.timeout.value_or(usual_patience));
}

// The clock is only for work that cannot be counted, such as a user's function.
void CaseSolver::allow(std::chrono::milliseconds time) {
  constexpr int slowest_machine = 30;
  options.limits.work = time;
  options.limits.timeout =
      slowest_machine * std::max<std::chrono::milliseconds>(time, short_patience);
}

bool CaseSolver::attempt_valid(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    if (!refusal_) refusal_ = std::current_exception();
    return false;
  }
}

bool CaseSolver::attempt(const std::function<void()>& work) {
  const auto deadline = std::chrono::steady_clock::now() + *options.limits.timeout;
  try {
    return attempt_valid(work);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::budget || std::chrono::steady_clock::now() >= deadline) throw;
    refusal_ = std::current_exception();
    // More are likely to follow.
    if (++skipped_ == 1)
      allow(std::min<std::chrono::milliseconds>(*options.limits.work, short_patience));
    return false;
  }
}

void CaseSolver::require_some(std::uint64_t solved) const {
  if (solved == 0 && refusal_) std::rethrow_exception(refusal_);
}

void CaseSolver::require_enough(std::uint64_t solved, bool are_all,
                                const CheckOptions& what) const {
  require_some(solved);
  if (solved == 0)
    fail_input("No valid case was found. Give {} and {} within which the rules' assumptions hold.",
               Setting::range, Setting::max_size);
  if (solved >= std::min(what.tries, Cases::enough) || (are_all && skipped_ == 0)) return;
  const std::string so_few = marked({Setting::tries, std::to_string(solved)});
  if (skipped_ > 0)
    fail_budget(
        "Only {} could be solved in the time, which is too few for a verdict. Lower {} or {}, or "
        "raise {}; {} accepts so few.",
        counted(solved, "case"), Setting::max_size, Setting::range, Setting::timeout, so_few);
  fail_budget(
      "The search for valid inputs found only {}, which is too few for a verdict. Give {} and {} "
      "within which the rules' assumptions hold more often; {} accepts so few.",
      counted(solved, "case"), Setting::range, Setting::max_size, so_few);
}

void CaseSolver::hurry() {
  if (!has_own_timeout_) allow(short_patience);
}

void CaseSolver::show_progress(std::uint64_t done, std::uint64_t total) {
  meter_.progress() = {"case", done, total};
  meter_.poll();
}

}  // namespace outplay
