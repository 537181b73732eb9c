#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace outplay {

/// Where a long run keeps the list of numbers that it computes, so that another can go on from it.
class Checkpoint {
 public:
  using Numbers = std::span<const std::uint32_t>;

  Checkpoint() = default;
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  virtual ~Checkpoint() = default;

  /// Hands over what is stored, in order and in pieces. `subject` says what the numbers are; the
  /// store throws if it holds something else. Called once, before `append`.
  virtual void load(std::string_view subject, const std::function<void(Numbers)>& receive) = 0;
  virtual void append(Numbers numbers) = 0;
  /// Makes all that was appended last, or throws and keeps what lasted before.
  virtual void commit() = 0;
};

}  // namespace outplay
