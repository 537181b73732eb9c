#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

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
  /// Asked every few milliseconds, on the calling thread; true stops the request.
  std::function<bool()> cancelled;
  /// Called about ten times a second, on the calling thread.
  std::function<void(const Progress&)> progress;
};

}  // namespace outplay
