#include "outplay/language/kernels/native/native_code.hpp"

#include "outplay/language/kernels/native/emitter.hpp"

namespace outplay::rules {

#ifdef OUTPLAY_NATIVE_CODE

std::unique_ptr<NativeCode> NativeCode::of(KernelRunner& runner) {
  constexpr std::size_t most_instructions = 8000;
  const Code& code = runner.kernel_.code;
  if (!code.routines.empty() || code.instructions.size() > most_instructions) return nullptr;
  std::unique_ptr<NativeCode> native(new NativeCode(runner));
  try {
    native->emitter_ = std::make_shared<Emitter>(*native, runner);
    native->entry_ =
        reinterpret_cast<std::uint32_t (*)()>(const_cast<std::uint8_t*>(native->emitter_->emit()));
  } catch (const Xbyak::Error& error) {
    if (error != Xbyak::ERR_CANT_PROTECT && error != Xbyak::ERR_CANT_ALLOC) throw;
    return nullptr;
  }
  return native;
}

#else

std::unique_ptr<NativeCode> NativeCode::of(KernelRunner& /*runner*/) { return nullptr; }

#endif

NativeCode::~NativeCode() = default;

std::uint32_t NativeCode::step(NativeCode* self, std::uint32_t index) noexcept {
  try {
    return self->runner_.machine_.step(index);
  } catch (...) {
    self->thrown_ = std::current_exception();
    return has_thrown;
  }
}

std::uint32_t NativeCode::run() {
  const std::uint32_t code = entry_();
  if (code == has_thrown) std::rethrow_exception(std::exchange(thrown_, nullptr));
  return code;
}

}  // namespace outplay::rules
