// The native code's frame, its jumps, and its calls of the bytecode machine.

#include "outplay/language/kernels/native/emitter.hpp"

#ifdef OUTPLAY_NATIVE_CODE

namespace outplay::rules {
namespace {

/// Xbyak's buffer does not grow. These are ample, in bytes.
constexpr std::size_t room_for_the_frame = 4096;
constexpr std::size_t room_for_an_instruction = 768;

}  // namespace

NativeCode::Emitter::Emitter(NativeCode& owner, KernelRunner& runner)
    : CodeGenerator(
          room_for_the_frame + (room_for_an_instruction * runner.kernel_.code.instructions.size()),
          Xbyak::DontSetProtectRWE),
      owner_(owner),
      runner_(runner),
      table_(runner.table_),
      code_(runner.kernel_.code),
      r_(&runner.machine_[0]),
      plan_(runner.kernel_, static_cast<int>(places_.size())),
      labels_(code_.instructions.size() + 1),
      slow_(code_.instructions.size()),
      is_slow_(code_.instructions.size()) {
  setDefaultJmpNEAR(true);
}

const std::uint8_t* NativeCode::Emitter::emit() {
  nop(16);  // Sanitizers read the bytes before a function.
  const std::uint8_t* const entry = getCurr();
  const std::array saved{rbx, rbp, r12, r13, r14, r15};
  for (const Reg& reg : saved) push(reg);
  sub(rsp, 8);
  point(rbx, r_);
  point(rax, &owner_.fuel_);
  mov(r15, ptr[rax]);
  reload(0);
  for (at_ = 0; at_ < slow_.size(); ++at_) {
    L(labels_[at_]);
    if (!usual_case(code_.instructions[at_])) by_machine();
  }
  L(labels_[at_]);
  for (at_ = 0; at_ < slow_.size(); ++at_) {
    if (!is_slow_[at_]) continue;
    L(slow_[at_]);
    by_machine();
    jmp(labels_[at_ + 1]);
  }
  L(exit_);
  point(rcx, &owner_.fuel_);
  mov(ptr[rcx], r15);
  add(rsp, 8);
  for (std::size_t i = saved.size(); i-- > 0;) pop(saved.at(i));
  ret();
  ready();
  setProtectModeRE();
  return entry;
}

void NativeCode::Emitter::by_machine() {
  const Instruction& i = code_.instructions[at_];
  spill(at_);
  if (i.op == Op::step || i.op == Op::tick) mov(r15, Machine::turns_per_poll);
  point(rdi, &owner_);
  mov(esi, at_);
  point(rax, reinterpret_cast<const void*>(&NativeCode::step));
  call(rax);
  cmp(eax, has_thrown);
  je(exit_);
  reload(at_);
  if (i.op == Op::look) {
    cmp(eax, i.c);
    je(labels_[i.c]);
  }
  if (i.op == Op::look || i.op == Op::keep || i.op == Op::step) {
    cmp(eax, i.target);
    je(labels_[i.target]);
  }
}

bool NativeCode::Emitter::usual_case(const Instruction& i) {
  switch (i.op) {
    case Op::copy: put(i.to, held(i.a, rax)); break;
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::least:
    case Op::most:
    case Op::bit_or:
    case Op::bit_xor:
    case Op::length: arithmetic(i); break;
    case Op::divide:
    case Op::modulo: divide(i); break;
    case Op::call: return builtin(i);

    case Op::jump:
    case Op::jump_less:
    case Op::jump_at_most:
    case Op::jump_equal:
    case Op::jump_unequal:
    case Op::step: branch(i); break;
    case Op::tick: tick(i); break;
    case Op::finish: finish(i); break;

    case Op::index: element(i); break;
    case Op::extend: extend(i); break;
    case Op::list_since: list_since(i); break;
    case Op::mark: mark(i); break;
    case Op::release: release(i); break;
    case Op::repack: return repack(i);

    case Op::look: return look(i);
    case Op::keep: keep(i); break;
    case Op::see: see(i); break;
    case Op::mex: mex(i); break;
    case Op::list: list_move(i); break;

    default: return false;
  }
  return true;
}

void NativeCode::Emitter::branch(const Instruction& i) {
  const Xbyak::Label& target = labels_[i.target];
  if (i.op != Op::jump) {
    const Reg& a = held(i.a, rax);
    with(i.b, [&](const auto& b) { cmp(a, b); });
  }
  switch (i.op) {
    case Op::jump: jmp(target); break;
    case Op::jump_less: jl(target); break;
    case Op::jump_at_most: jle(target); break;
    case Op::jump_equal: je(target); break;
    case Op::jump_unequal: jne(target); break;
    default:  // Op::step
      jge(labels_[at_ + 1]);
      dec(r15);
      jz(slow());
      is_placed(i.a) ? inc(place_of(i.a)) : inc(memory_of(i.a));
      jmp(target);
  }
}

void NativeCode::Emitter::tick(const Instruction& i) {
  sub(r15, 1 + i.target);
  jle(slow());
}

void NativeCode::Emitter::finish(const Instruction& i) {
  spill(at_);
  mov(eax, i.target);
  jmp(exit_);
}

}  // namespace outplay::rules

#endif
