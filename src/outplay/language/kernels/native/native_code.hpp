#pragma once

#include <cstdint>
#include <exception>
#include <memory>

namespace outplay::rules {

class KernelRunner;

/// A kernel as x86-64 code, for one layout of its table. Only each instruction's usual case is
/// native: an overflow, a bad index, a state outside the box and most builtins go back to the
/// bytecode machine for that one instruction, so the two cannot disagree on them.
class NativeCode {
 public:
  /// Null on other processors, where the system allows no new code, for recursive functions, and
  /// for a vast kernel.
  static std::unique_ptr<NativeCode> of(KernelRunner& runner);
  NativeCode(const NativeCode&) = delete;
  NativeCode& operator=(const NativeCode&) = delete;
  ~NativeCode();

  /// Gives the code of the `finish` that it reaches.
  std::uint32_t run();

 private:
  class Emitter;

  /// What `step` and the code give, in place of an index or a code, while `thrown_` is set.
  static constexpr std::uint32_t has_thrown = UINT32_MAX;

  explicit NativeCode(KernelRunner& runner) : runner_(runner) {}
  /// No exception may pass through native code, so one is kept, and thrown again outside.
  static std::uint32_t step(NativeCode* self, std::uint32_t index) noexcept;

  KernelRunner& runner_;
  std::shared_ptr<Emitter> emitter_;
  std::uint32_t (*entry_)() = nullptr;
  std::uint64_t fuel_ = 1;  ///< Turns until the next poll.
  std::exception_ptr thrown_;
};

}  // namespace outplay::rules
