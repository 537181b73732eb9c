#pragma once

// What long computations of a list share: pacing, and saving as they go.

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

#include "outplay/core/budget.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

/// Cuts work into slices of some tens of milliseconds, between which the budget is polled. It also
/// times one thread against all, since a relay of threads loses on a busy machine or a cheap game.
/// Neither choice changes a result.
class Pacer {
 public:
  /// Runs `work(count, threads)` for the next slice, of at most `most` items.
  void run_slice(std::uint64_t most, unsigned threads,
                 const std::function<void(std::uint64_t count, unsigned threads)>& work);

 private:
  double items_ = 256;
  bool parallel_ = true;
  double rate_ = 0;  ///< Items a second in the last ordinary slice.
  unsigned until_trial_ = 8;
};

/// Keeps a list and the request's checkpoint, if it has one, in step.
class Journal {
 public:
  /// Extends `list` by what the checkpoint holds beyond it, the first time that it meets that one.
  void open(const std::string& subject, ValueList& list, Budget& budget);
  /// Runs `work`, and saves afterwards, however it ends.
  void guard(const ValueList& list, const std::function<void()>& work);
  /// Saves if the last save was a second ago or more.
  void save_now_and_then(const ValueList& list);

 private:
  void save(const ValueList& list);

  std::shared_ptr<Checkpoint> checkpoint_;
  std::uint64_t saved_ = 0;
  std::chrono::steady_clock::time_point saved_at_;
};

}  // namespace outplay
