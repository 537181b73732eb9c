#pragma once

#include <chrono>
#include <exception>
#include <functional>

#include "outplay/core/budget.hpp"
#include "outplay/core/coaching.hpp"
#include "outplay/core/request.hpp"

namespace outplay {

/// Solves cases, and passes over those that are not valid or are too large.
class CaseSolver {
 public:
  /// A case gets the counted work of the timeout, or of ten seconds.
  explicit CaseSolver(Options asked);

  /// False if `work` throws an input error.
  bool attempt_valid(const std::function<void()>& work);
  /// The same for a spent budget too.
  bool attempt(const std::function<void()>& work);
  /// Where no case at all was solved, the reason is worth more than an empty success.
  void require_some(std::uint64_t solved) const;
  /// Throws if a pass on so many cases would mean nothing. `are_all` is from `for_each_valid`.
  void require_enough(std::uint64_t solved, bool are_all, const CheckOptions& what) const;
  void show_progress(std::uint64_t done, std::uint64_t total);

  /// The cases to come are larger, and may well be out of reach. None gets long.
  void hurry();

  std::uint64_t skipped() const { return skipped_; }
  bool has_given_up() const { return skipped_ >= most_skipped; }

  Options options;

 private:
  static constexpr std::uint64_t most_skipped = 12;

  void allow(std::chrono::milliseconds time);

  Limits watched_;
  Budget meter_;
  bool has_own_timeout_;
  std::exception_ptr refusal_;
  std::uint64_t skipped_ = 0;
};

}  // namespace outplay
