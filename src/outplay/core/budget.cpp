#include "outplay/core/budget.hpp"

#include <algorithm>
#include <atomic>

#include "outplay/core/error.hpp"
#include "outplay/core/machine.hpp"
#include "outplay/core/race.hpp"
#include "outplay/core/wording.hpp"

namespace outplay {

struct Budget::Pool {
  std::uint64_t limit = 0;
  std::atomic<std::uint64_t> drawn = 0;
  std::atomic<bool> stopped = false;
};

struct Budget::Lease {
  explicit Lease(std::shared_ptr<Pool> from) : pool(std::move(from)) {}
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { pool->drawn -= bytes; }

  /// False, with nothing changed, if the pool has too little.
  bool resize(std::uint64_t wanted) {
    std::uint64_t drawn = pool->drawn;
    do {
      if (wanted > bytes && wanted - bytes > pool->limit - std::min(drawn, pool->limit))
        return false;
    } while (!pool->drawn.compare_exchange_weak(drawn, drawn + wanted - bytes));
    bytes = wanted;
    return true;
  }

  std::shared_ptr<Pool> pool;
  std::uint64_t bytes = 0;
};

void Budget::restart() {
  if (limits_->timeout || limits_->progress) reported_ = Clock::now();
  started_ = limits_->since.value_or(reported_);
  allowed_ = std::max(used_, limits_->memory ? memory_limit() : std::uint64_t{1} << 20);
  started_at_ = spent();
  progress_ = {};
  lease_.reset();
  ran_out_ = is_out_of_time_ = false;
  ++starts_;
}

bool Budget::renew(const Limits& limits) {
  limits_ = &limits;
  used_ -= std::exchange(taken_, 0);
  cure_.clear();
  hint_.clear();
  restart();
  return !limits.memory || used_ <= memory_limit();
}

Budget Budget::for_helper() {
  if (!lease_) {
    lease_ = std::make_shared<Lease>(std::make_shared<Pool>());
    lease_->pool->limit = std::max(used_, memory_limit());
    lease_->resize(allowed_ = used_);
  }
  Budget helper(*limits_);
  helper.started_ = started_;
  helper.lease_ = std::make_shared<Lease>(lease_->pool);
  helper.allowed_ = 0;
  helper.is_helper_ = true;
  return helper;
}

void Budget::stop_helpers() {
  if (lease_) lease_->pool->stopped = true;
}

void Budget::poll() {
  spent_ += std::exchange(unpolled_, 0);
  if (lease_) lease_->resize(allowed_ = used_);
  try {
    if (is_helper_ ? lease_->pool->stopped.load() : limits_->cancelled && limits_->cancelled())
      throw Error(Error::Kind::interrupted, fmt::format("Interrupted{}.", how_far()));
    check_clock();
    if (limits_->work && spent_ - started_at_ > effort_of(*limits_->work)) {
      is_out_of_time_ = true;
      fail_budget("Out of time ({:g} s of counted work){}. {}",
                  std::chrono::duration<double>(*limits_->work).count(), how_far(),
                  cure(Setting::timeout));
    }
  } catch (...) {
    stop_helpers();
    throw;
  }
  if (is_undisturbed_) return;
  if (spent_ >= allowed_work_) throw Allowance::Spent();
  if (race_ != nullptr) race_->give_turns();
}

void Budget::check_clock() {
  if (!limits_->timeout && !limits_->progress) return;
  const Clock::time_point now = Clock::now();
  if (limits_->timeout && now - started_ >= *limits_->timeout) {
    is_out_of_time_ = true;
    const std::chrono::duration<double> allowed = *limits_->timeout;
    fail_budget("Out of time ({:g} s){}. {}", allowed.count(), how_far(), cure(Setting::timeout));
  }
  if (!is_helper_ && limits_->progress && progress_.done > 0 &&
      now - reported_ > std::chrono::milliseconds(100)) {
    reported_ = now;
    limits_->progress(progress_);
  }
}

unsigned Budget::threads() const {
  if (allowed_work_ != endless_effort || limits_->work) return 1;
  return std::clamp(limits_->threads.value_or(usable_cores()), 1U, usable_cores());
}

std::uint64_t Budget::whole_memory() const {
  return limits_->memory ? *limits_->memory : usable_memory() / 2;
}

std::uint64_t Budget::memory_limit() const {
  return whole_memory() - std::min(whole_memory(), limits_->held);
}

Limits Budget::for_inner_request() const {
  Limits inner = *limits_;
  inner.held += used_;
  if (inner.timeout) inner.since = started_;
  return inner;
}

void Budget::make_room(std::uint64_t bytes) {
  if (!lease_) {
    allowed_ = std::max(used_, memory_limit());
  } else if (bytes <= lease_->pool->limit &&
             (lease_->resize(used_ + bytes + (1 << 16)) || lease_->resize(used_ + bytes))) {
    allowed_ = lease_->bytes;
  }
  if (bytes <= allowed_ - used_) return;
  ran_out_ = true;
  const bool hopeless = bytes > std::uint64_t{1} << 44;
  fail_budget("Out of memory ({} allowed){}. {}", in_bytes(whole_memory()), how_far(),
              hopeless ? fmt::format("It would take {}. Ask for less.", in_bytes(bytes))
                       : cure(Setting::memory));
}

std::string Budget::cure(Setting limit) const {
  return (cure_.empty() ? fmt::format("Raise {} to go further.", limit) : cure_) + hinted();
}

bool Allowance::lasts(Budget& budget, Effort effort, const std::function<void()>& attempt) {
  const Allowance allowance(budget, effort);
  try {
    attempt();
    return true;
  } catch (const Spent&) {
    if (budget.spent_ >= allowance.outer_) throw;
    return false;
  }
}

bool Allowance::suffices(Budget& budget, Effort effort, const std::function<void()>& attempt) {
  try {
    return lasts(budget, effort, attempt);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::budget || budget.ran_out_of_time()) throw;
    return false;
  }
}

Effort share_of_time(const Limits& limits, double share) {
  if (!limits.timeout && !limits.work) return endless_effort;
  const Effort safe = std::min(limits.timeout ? effort_of(*limits.timeout) / 2 : endless_effort,
                               limits.work ? effort_of(*limits.work) : endless_effort);
  return static_cast<Effort>(static_cast<double>(safe) * share);
}

Limits sharing_one_timeout(Limits limits) {
  if (!limits.since) limits.since = std::chrono::steady_clock::now();
  return limits;
}

std::string Budget::how_far() const {
  if (progress_.unit.empty()) return "";
  if (progress_.total == 0) return " after " + counted(progress_.done, progress_.unit);
  return fmt::format(" after {} of {}", grouped(progress_.done),
                     counted(progress_.total, progress_.unit));
}

}  // namespace outplay
