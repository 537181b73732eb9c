#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "outplay/core/limits.hpp"
#include "outplay/core/settings.hpp"

namespace outplay {

/// Counted work, in small steps of a few nanoseconds each. Whatever chooses a method or ends a
/// guess goes by this and not by the clock, so that one input gives one output.
using Effort = std::uint64_t;
constexpr Effort endless_effort = UINT64_MAX;

/// The work that stands for so much time, at a fixed rate that is about that of one core.
constexpr Effort effort_of(std::chrono::milliseconds time) {
  constexpr Effort each_millisecond = 150'000;
  constexpr std::chrono::milliseconds longest = std::chrono::hours(10'000);
  return static_cast<Effort>(std::min(time, longest).count()) * each_millisecond;
}

/// That share of the work that the limits have time for. A timeout counts for half of its time, so
/// that a slow or busy machine still does the work before the clock ends it.
Effort share_of_time(const Limits& limits, double share);

/// The effort of `usual`, or of that share if that is less.
inline Effort effort_within(const Limits& limits, std::chrono::milliseconds usual, double share) {
  return std::min(effort_of(usual), share_of_time(limits, share));
}

class Race;

/// The meter that holds one request to its `Limits`. It belongs to one thread; others that help
/// with the request each have a meter of their own, and all draw on one pool of memory.
class Budget {
 public:
  explicit Budget(const Limits& limits) : limits_(&limits) { restart(); }
  explicit Budget(Limits&&) = delete;

  /// Starts the clock again, for a session that makes many requests.
  void restart();
  /// Starts a new request, which is charged for the `Claim`s that still live. False if those alone
  /// pass its limit.
  bool renew(const Limits& limits);
  /// How often the clock has been started.
  std::uint64_t starts() const { return starts_; }

  /// A meter for a helping thread. Call this on the meter's own thread, and let the new one end
  /// before the request does. It calls none of the limits' callbacks.
  Budget for_helper();
  /// Makes the helpers' next polls throw. A poll that throws does that by itself.
  void stop_helpers();

  /// Records `work` small steps (a few nanoseconds each), and now and then calls `poll`.
  void spend(std::uint64_t work = 1) {
    unpolled_ += work;
    if (unpolled_ >= poll_interval) [[unlikely]] {
      poll();
    }
  }
  /// Reports progress, and throws if time is up or the request is cancelled.
  void poll();

  /// All the work that has been recorded.
  Effort spent() const { return spent_ + unpolled_; }

  /// What progress reports and out-of-budget messages will say.
  Progress& progress() { return progress_; }

  /// For work that no limit is likely to be enough for: what to advise in place of raising one.
  void advise(std::string_view cure) { cure_ = cure; }

  /// A guess at why the work does not end, to be added if the budget runs out.
  void hint(std::string_view guess) { hint_ = guess; }
  /// That guess after a space, or nothing.
  std::string hinted() const { return hint_.empty() ? "" : ' ' + hint_; }

  const Limits& limits() const { return *limits_; }
  /// One within an `Allowance`, since several would count their work differently in each run.
  unsigned threads() const;
  /// Without what the caller holds.
  std::uint64_t memory_limit() const;
  std::uint64_t memory_left() const { return memory_limit() - std::min(memory_limit(), used_); }
  /// These limits, for a request that runs while this one keeps its memory.
  Limits for_inner_request() const;

  /// Takes memory for the rest of the request. `Claim` takes it for a while.
  void take(std::uint64_t bytes) {
    reserve(bytes);
    taken_ += bytes;
  }
  void give_back(std::uint64_t bytes) {
    used_ -= bytes;
    taken_ -= bytes;
  }
  /// Has this request been refused memory?
  bool ran_out_of_memory() const { return ran_out_; }
  bool ran_out_of_time() const { return is_out_of_time_; }

 private:
  friend class Allowance;
  friend class Claim;
  friend class Race;
  friend class Undisturbed;
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t poll_interval = 1 << 15;
  struct Pool;
  /// What one meter has drawn from the pool. It goes back when the meter ends.
  struct Lease;

  void reserve(std::uint64_t bytes) {
    if (bytes > allowed_ - used_) [[unlikely]] {
      make_room(bytes);
    }
    used_ += bytes;
  }
  void check_clock();
  void make_room(std::uint64_t bytes);
  std::string how_far() const;
  std::uint64_t whole_memory() const;
  std::string cure(Setting limit) const;

  const Limits* limits_;
  Clock::time_point started_;
  Clock::time_point reported_;
  Race* race_ = nullptr;  ///< The innermost whose leader is at work.
  bool is_undisturbed_ = false;
  Effort started_at_ = 0;
  Progress progress_;
  std::string cure_;
  std::string hint_;
  std::shared_ptr<Lease> lease_;  ///< Null until there is a helper.
  bool is_helper_ = false;
  bool ran_out_ = false;
  bool is_out_of_time_ = false;
  std::uint64_t starts_ = 0;
  std::uint64_t taken_ = 0;  ///< The part of `used_` that no `Claim` holds.
  std::uint64_t unpolled_ = 0;
  std::uint64_t spent_ = 0;
  Effort allowed_work_ = endless_effort;  ///< What `spent_` may come to.
  std::uint64_t used_ = 0;
  std::uint64_t allowed_ = 0;  ///< Small at first, so that a small request asks the system nothing.
};

/// A limit on the counted work of one attempt. No clock plays a part, so the attempt ends at the
/// same step on every machine.
class Allowance {
 public:
  /// What a poll throws once the work is used up.
  struct Spent {};

  /// Runs `attempt` for about so much work. False if that was too little.
  static bool lasts(Budget& budget, Effort effort, const std::function<void()>& attempt);

  /// The same, but also false if it met another limit that is not the time, such as that of memory.
  static bool suffices(Budget& budget, Effort effort, const std::function<void()>& attempt);

  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { budget_.allowed_work_ = outer_; }

 private:
  Allowance(Budget& budget, Effort effort) : budget_(budget), outer_(budget.allowed_work_) {
    budget.allowed_work_ = std::min(outer_, budget.spent() + std::min(effort, endless_effort / 2));
  }

  Budget& budget_;
  Effort outer_;
};

/// While one lives, no allowance ends and no rival takes a turn: something is half changed.
class Undisturbed {
 public:
  explicit Undisturbed(Budget& budget)
      : budget_(budget), was_(std::exchange(budget.is_undisturbed_, true)) {}
  Undisturbed(const Undisturbed&) = delete;
  Undisturbed& operator=(const Undisturbed&) = delete;
  ~Undisturbed() { budget_.is_undisturbed_ = was_; }

 private:
  Budget& budget_;
  bool was_;
};

/// The same limits, with a timeout that counts from now for all the requests that use them.
Limits sharing_one_timeout(Limits limits);

/// Calls `work(first, end)` on consecutive pieces of 0 to `size`, and spends a step for each index.
template <class Work>
void in_pieces(std::size_t size, Budget& budget, Work work) {
  constexpr std::size_t piece = 1 << 16;
  for (std::size_t first = 0; first < size; first += piece) {
    budget.spend(std::min(piece, size - first));
    work(first, first + std::min(piece, size - first));
  }
}

/// Memory that counts against a budget while this object lives. Claim first, then allocate.
class Claim {
 public:
  explicit Claim(Budget& budget, std::uint64_t bytes = 0) : budget_(&budget) { resize(bytes); }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() { budget_->used_ -= bytes_; }

  std::uint64_t bytes() const { return bytes_; }
  void grow(std::uint64_t bytes) {
    budget_->reserve(bytes);
    bytes_ += bytes;
  }
  void shrink(std::uint64_t bytes) {
    budget_->used_ -= bytes;
    bytes_ -= bytes;
  }
  void resize(std::uint64_t bytes) {
    if (bytes > bytes_) {
      grow(bytes - bytes_);
    } else {
      shrink(bytes_ - bytes);
    }
  }

  /// Lets `items` take `count` more elements, and claims what that allocates.
  template <class T>
  void make_room(std::vector<T>& items, std::size_t count = 1) {
    if (items.capacity() - items.size() < count) [[unlikely]] {
      enlarge(items, count);
    }
  }

 private:
  template <class T>
  [[gnu::noinline]] void enlarge(std::vector<T>& items, std::size_t count) {
    const std::uint64_t before = items.capacity();
    const std::uint64_t after = (2 * before) + count + 15;
    // The old block lives until its elements have moved.
    grow((after - before) * sizeof(T));
    const Claim moving(*budget_, before * sizeof(T));
    if constexpr (std::is_trivially_copyable_v<T>) {
      std::vector<T> larger;
      larger.reserve(static_cast<std::size_t>(after));
      in_pieces(items.size(), *budget_, [&](std::size_t first, std::size_t end) {
        larger.insert(larger.end(), items.data() + first, items.data() + end);
      });
      items.swap(larger);
    } else {
      items.reserve(static_cast<std::size_t>(after));
    }
  }

  Budget* budget_;
  std::uint64_t bytes_ = 0;
};

/// The bytes that a value holds outside itself. A type says so with a `footprint()` member.
template <class T>
std::uint64_t footprint(const T& value) {
  if constexpr (requires { value.footprint(); }) {
    return value.footprint();
  } else if constexpr (requires { value.capacity(); }) {
    std::uint64_t bytes = 16 + (value.capacity() * sizeof(typename T::value_type));
    if constexpr (!std::is_arithmetic_v<typename T::value_type>) {
      for (const auto& item : value) bytes += footprint(item);
    }
    return bytes;
  } else {
    return 0;
  }
}

}  // namespace outplay
