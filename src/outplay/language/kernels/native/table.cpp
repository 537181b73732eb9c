// Native code for what a kernel does with its moves: look them up, tally them, or list them.

#include "outplay/language/kernels/native/emitter.hpp"

#ifdef OUTPLAY_NATIVE_CODE

namespace outplay::rules {

bool NativeCode::Emitter::look(const Instruction& i) {
  if (table_.box().volume == 0 || runner_.key_of_) return false;
  const int size = static_cast<int>(table_.cell_size());
  locate(i);
  point(rdx, table_.cells());
  const Xbyak::RegExp cell = rdx + rax * size;
  size == 8   ? mov(rax, qword[cell])
  : size == 4 ? mov(eax, dword[cell])
              : movzx(eax, size == 2 ? word[cell] : byte[cell]);
  sub(rax, StateTable::first_value_code);
  jb(slow());
  if (table_.least() != 0) with_number(table_.least(), [&](const auto& least) { add(rax, least); });
  put(i.to, rax);
  return true;
}

void NativeCode::Emitter::keep(const Instruction& i) {
  const int size = static_cast<int>(table_.cell_size());
  locate(i);
  load(rcx, i.b);
  with_number(table_.least(), [&](const auto& least) { sub(rcx, least); });
  with_number(static_cast<Word>(static_cast<std::uint64_t>(table_.most()) - table_.least()),
              [&](const auto& span) { cmp(rcx, span); });
  ja(slow());
  add(rcx, StateTable::first_value_code);
  point(rdx, table_.cells());
  mov(ptr[rdx + rax * size], rcx.changeBit(8 * size));
}

/// Leaves the state's cell at rdx + rax × the cells' size.
void NativeCode::Emitter::locate(const Instruction& i) {
  const StateTable::Box& box = table_.box();
  for (std::size_t k = 0; k < runner_.kernel_.state.size(); ++k) {
    const Reg& offset = k == 0 ? rax : rcx;
    load(offset, code_.operands[i.a + k]);
    if (box.low.at(k) != 0) with_number(box.low.at(k), [&](const auto& low) { sub(offset, low); });
    // A sweep's own state is always within.
    if (i.op == Op::look) cmp(offset, static_cast<std::uint32_t>(box.size.at(k)));
    if (i.op == Op::look) jae(slow());
    if (box.stride.at(k) != 1) imul(offset, offset, static_cast<int>(box.stride.at(k)));
    if (k > 0) add(rax, rcx);
  }
}

void NativeCode::Emitter::see(const Instruction& i) {
  point(rdx, runner_.seen_.data());
  const Reg& value = held(i.a, rax);
  mov(ptr[rdx + value * 8], held(i.b, rcx));
}

void NativeCode::Emitter::mex(const Instruction& i) {
  Xbyak::Label again;
  point(rdx, runner_.seen_.data());
  const Reg& stamp = held(i.a, rcx);
  mov(rax, -1);
  L(again);
  inc(rax);
  cmp(ptr[rdx + rax * 8], stamp);
  je(again);
  put(i.to, rax);
}

void NativeCode::Emitter::list_move(const Instruction& i) {
  point(rcx, static_cast<const void*>(&runner_.listed_end_));
  mov(rdx, ptr[rcx]);
  point(rax, static_cast<const void*>(&runner_.listed_limit_));
  cmp(rdx, ptr[rax]);
  jae(slow());
  const std::size_t count = runner_.kernel_.state.size() + Kernel::listed_beside_state;
  for (std::size_t k = 0; k < count; ++k) mov(ptr[rdx + 8 * k], held(code_.operands[i.a + k], rax));
  add(qword[rcx], static_cast<std::uint32_t>(8 * count));
}

}  // namespace outplay::rules

#endif
