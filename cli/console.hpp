#pragma once

#include <chrono>
#include <exception>
#include <string>
#include <string_view>

#include "outplay/core/limits.hpp"
#include "outplay/render/sink.hpp"

namespace outplay::cli {

/// Standard output refused what was written to it.
struct OutputFailure : std::exception {
  explicit OutputFailure(int error_number) : number(error_number) {}
  int number;
};

/// Standard output, and standard error with its progress line.
class Console {
 public:
  Console();

  /// Throws `OutputFailure` when it cannot be written.
  Sink& out() { return out_; }
  bool has_colour() const;

  /// Writes to standard error, after the output so far.
  void tell(std::string_view text);
  /// Lets Ctrl-C stop a request, and shows its progress on a terminal.
  void watch(Limits& limits);

 private:
  using Clock = std::chrono::steady_clock;

  void show(const Progress& progress);
  void clear_progress();

  Sink out_;
  bool progress_shown_ = false;
  Progress first_progress_;
  Clock::time_point first_progress_time_;
};

}  // namespace outplay::cli
