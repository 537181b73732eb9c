#pragma once

#include "outplay/language/kernels/kernel_runner.hpp"
#include "outplay/language/kernels/native/native_code.hpp"

#if defined(__x86_64__) && !defined(_WIN32) && __has_include(<xbyak/xbyak.h>)
#define OUTPLAY_NATIVE_CODE
#include <xbyak/xbyak.h>

#include <deque>

#include "outplay/language/kernels/native/register_plan.hpp"

namespace outplay::rules {

/// rbx points at the machine's registers, r15 counts turns down, and rax, rcx and rdx are scratch.
class NativeCode::Emitter : public Xbyak::CodeGenerator {
 public:
  using Reg = Xbyak::Reg64;

  Emitter(NativeCode& owner, KernelRunner& runner);

  /// Gives the code's entry.
  const std::uint8_t* emit();

 private:
  // Each of these emits one instruction's usual case, or a part of that. One that returns false has
  // emitted nothing, and leaves the whole instruction to the machine.

  // emitter.cpp
  bool usual_case(const Instruction& i);
  void branch(const Instruction& i);
  void tick(const Instruction& i);
  void finish(const Instruction& i);

  // numbers.cpp
  void arithmetic(const Instruction& i);
  void divide(const Instruction& i);
  bool builtin(const Instruction& i);
  bool count_bits(const Instruction& i);
  void load_with_bit(const Instruction& i);
  void load_set_with_bit(const Instruction& i);
  void load_sets(const Instruction& i);

  // lists.cpp
  void element(const Instruction& i);
  void view(const Instruction& i, bool is_slice);
  void extend(const Instruction& i);
  void list_since(const Instruction& i);
  void mark(const Instruction& i);
  void release(const Instruction& i);
  bool repack(const Instruction& i);

  // table.cpp
  bool look(const Instruction& i);
  void keep(const Instruction& i);
  void locate(const Instruction& i);
  void see(const Instruction& i);
  void mex(const Instruction& i);
  void list_move(const Instruction& i);

  /// Has the machine carry out the instruction in hand.
  void by_machine();

  static bool is_short(Word n) { return n == static_cast<std::int32_t>(n); }
  Arena& arena() const { return runner_.machine_.arena(); }
  bool is_constant(Register reg) const { return !plan_.uses[reg].is_written; }
  bool is_placed(Register reg) const { return plan_.uses[reg].place != RegisterPlan::in_memory; }
  const Reg& place_of(Register reg) const { return places_.at(plan_.uses[reg].place); }
  Xbyak::Address memory_of(Register reg) const { return qword[rbx + (8 * std::size_t{reg})]; }
  void point(const Reg& reg, const void* address) {
    mov(reg, reinterpret_cast<std::uintptr_t>(address));
  }
  /// Where the instruction in hand goes outside its usual case.
  const Xbyak::Label& slow() {
    is_slow_[at_] = true;
    return slow_[at_];
  }

  void load(const Reg& to, Register reg) {
    if (is_constant(reg)) return mov(to, r_[reg]);
    is_placed(reg) ? mov(to, place_of(reg)) : mov(to, memory_of(reg));
  }
  /// The register's own place, or else `scratch` with its value.
  const Reg& held(Register reg, const Reg& scratch) {
    if (is_placed(reg)) return place_of(reg);
    load(scratch, reg);
    return scratch;  // NOLINT(bugprone-return-const-ref-from-parameter): registers are static
  }
  void put(Register reg, const Reg& from) {
    is_placed(reg) ? mov(place_of(reg), from) : mov(memory_of(reg), from);
  }
  /// Calls `use` with the number itself if it is short, and else with rdx.
  void with_number(Word n, const auto& use) {
    if (is_short(n)) return use(static_cast<std::uint32_t>(n));
    mov(rdx, n);
    use(rdx);
  }
  void with(Register reg, const auto& use) {
    is_constant(reg) ? with_number(r_[reg], use) : use(held(reg, rdx));
  }

  void spill(std::uint32_t index) {
    for (const Register reg : plan_.placed_at(index)) mov(memory_of(reg), place_of(reg));
  }
  void reload(std::uint32_t index) {
    for (const Register reg : plan_.placed_at(index)) mov(place_of(reg), memory_of(reg));
  }

  const std::array<Reg, 10> places_{rbp, r12, r13, r14, rsi, rdi, r8, r9, r10, r11};
  NativeCode& owner_;
  KernelRunner& runner_;
  const StateTable& table_;
  const Code& code_;
  const Word* r_;
  RegisterPlan plan_;
  std::deque<Xbyak::Label> labels_;
  std::deque<Xbyak::Label> slow_;
  std::vector<bool> is_slow_;
  Xbyak::Label exit_;
  std::uint32_t at_ = 0;  ///< The instruction in hand.
};

}  // namespace outplay::rules

#endif
