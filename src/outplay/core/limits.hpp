#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "outplay/core/checkpoint.hpp"

namespace outplay {

/// How far a long computation has come.
struct Progress {
  std::string_view unit;  ///< What is counted, in the singular: "heap", "position".
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< 0 where it is not known.
};

/// What one request may use. Past a limit it throws an `Error` that says how far it got.
struct Limits {
  std::optional<std::chrono::milliseconds> timeout;
  /// In bytes. By default, half of what the process may use.
  std::optional<std::uint64_t> memory;
  /// By default, one for each core. The answer does not depend on it.
  std::optional<unsigned> threads;
  /// How far to compute nim values. By default, as far as a few seconds' work goes.
  std::optional<std::uint64_t> max_heap;
  /// Where computed nim values are kept, and resumed from.
  std::shared_ptr<Checkpoint> checkpoint;
  /// Asked every few milliseconds, on the calling thread; true stops the request.
  std::function<bool()> cancelled;
  /// Called about ten times a second, on the calling thread.
  std::function<void(const Progress&)> progress;
  /// When the timeout began to count, for requests that share one. By default, with each request.
  std::optional<std::chrono::steady_clock::time_point> since;
  /// The bytes of `memory` that the caller already uses for this request, as for its input.
  std::uint64_t held = 0;
  /// The counted work that a search for a formula may do, as the time that it takes a usual core.
  std::optional<std::chrono::milliseconds> effort;
  /// As `timeout`, but in counted work, so that it ends the same requests on every machine. Such a
  /// request has one thread.
  std::optional<std::chrono::milliseconds> work;
};

}  // namespace outplay
