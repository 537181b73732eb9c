#include "outplay/core/budget.hpp"

#include <algorithm>

#include "outplay/core/error.hpp"
#include "outplay/core/machine.hpp"
#include "outplay/core/wording.hpp"

namespace outplay {

void Budget::restart() {
  if (limits_->timeout || limits_->progress) started_ = reported_ = Clock::now();
  allowed_ = std::max(used_, limits_->memory.value_or(std::uint64_t{1} << 20));
  progress_ = {};
}

void Budget::poll() {
  spent_ += std::exchange(unpolled_, 0);
  if (limits_->cancelled && limits_->cancelled()) {
    throw Error(Error::Kind::interrupted, fmt::format("Interrupted{}.", how_far()));
  }
  if (!limits_->timeout && !limits_->progress) return;
  const Clock::time_point now = Clock::now();
  if (limits_->timeout && now - started_ >= *limits_->timeout) {
    fail_budget(fmt::format("Out of time ({:g} s){}. Raise --timeout to go further.",
                            static_cast<double>(limits_->timeout->count()) / 1000, how_far()));
  }
  if (limits_->progress && progress_.done > 0 && now - reported_ > std::chrono::milliseconds(100)) {
    reported_ = now;
    limits_->progress(progress_);
  }
}

unsigned Budget::threads() const {
  return std::clamp(limits_->threads.value_or(usable_cores()), 1U, usable_cores());
}

std::uint64_t Budget::memory_limit() const {
  return limits_->memory ? *limits_->memory : usable_memory() / 2;
}

void Budget::make_room(std::uint64_t bytes) {
  allowed_ = std::max(used_, memory_limit());
  if (bytes <= allowed_ - used_) return;
  fail_budget(fmt::format("Out of memory ({} allowed){}. Raise --memory to go further.",
                          in_bytes(memory_limit()), how_far()));
}

std::string Budget::how_far() const {
  if (progress_.unit.empty()) return "";
  if (progress_.total == 0) return " after " + counted(progress_.done, progress_.unit);
  return fmt::format(" after {} of {}", grouped(progress_.done),
                     counted(progress_.total, progress_.unit));
}

}  // namespace outplay
