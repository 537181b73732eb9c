// Native code for lists and texts: those in the arena, and those that are packed into a word.

#include "outplay/language/kernels/native/emitter.hpp"

#ifdef OUTPLAY_NATIVE_CODE

namespace outplay::rules {

void NativeCode::Emitter::element(const Instruction& i) {
  const std::vector<Word>& constants = runner_.instance_.constants.words;
  const Reg& index = held(i.b, rcx);
  if (is_constant(i.a)) {
    cmp(index, length_of(r_[i.a]));
    jae(slow());
    point(rax, constants.data() + offset_of(r_[i.a]));
  } else {
    Xbyak::Label fixed;
    load(rdx, i.a);
    mov(eax, edx);
    cmp(index, rax);
    jae(slow());
    shr(rdx, 32);
    point(rax, constants.data());
    cmp(rdx, static_cast<std::uint32_t>(constants.size()));
    jb(fixed);
    point(rax, static_cast<const void*>(arena().scratch_address()));
    mov(rax, ptr[rax]);
    sub(rdx, static_cast<std::uint32_t>(constants.size()));
    L(fixed);
    lea(rax, ptr[rax + rdx * 8]);
  }
  mov(rax, ptr[rax + index * 8]);
  put(i.to, rax);
}

/// A view of one letter, or of a slice.
void NativeCode::Emitter::view(const Instruction& i, bool is_slice) {
  load(rax, i.a);
  load(rcx, i.b);
  mov(edx, eax);
  cmp(rcx, rdx);
  is_slice ? ja(slow()) : jae(slow());
  if (is_slice) {
    load(rax, i.c);
    cmp(rax, rcx);
    jl(slow());
    cmp(rax, rdx);
    cmovl(rdx, rax);
    sub(rdx, rcx);
    load(rax, i.a);
  }
  shr(rax, 32);
  add(rax, rcx);
  shl(rax, 32);
  is_slice ? or_(rax, rdx) : or_(rax, 1);
  put(i.to, rax);
}

void NativeCode::Emitter::extend(const Instruction& i) {
  point(rcx, arena().mark_address());
  mov(rax, ptr[rcx]);
  point(rdx, arena().room_address());
  cmp(rax, ptr[rdx]);
  jae(slow());
  inc(qword[rcx]);
  point(rdx, static_cast<const void*>(arena().scratch_address()));
  mov(rdx, ptr[rdx]);
  mov(ptr[rdx + rax * 8], held(i.a, rcx));
}

void NativeCode::Emitter::list_since(const Instruction& i) {
  point(rax, arena().mark_address());
  mov(rax, ptr[rax]);
  load(rcx, i.a);
  sub(rax, rcx);
  add(rcx, static_cast<std::uint32_t>(arena().constants().words.size()));
  shl(rcx, 32);
  or_(rax, rcx);
  put(i.to, rax);
}

void NativeCode::Emitter::mark(const Instruction& i) {
  point(rax, arena().mark_address());
  mov(rax, ptr[rax]);
  put(i.to, rax);
}

void NativeCode::Emitter::release(const Instruction& i) {
  point(rcx, arena().mark_address());
  mov(ptr[rcx], held(i.a, rax));
}

/// Where the new elements are written in the rules, or it is one number that stands for itself.
bool NativeCode::Emitter::repack(const Instruction& i) {
  // The mask and the new digits must fit in an operand of 32 bits, with its sign.
  constexpr Word most_replaced_bits = 30;
  const Packing& packing = runner_.packings_[i.builtin];
  const unsigned bits = packing.bits();
  const bool is_number = i.levels == Kernel::one_number;
  const Word count = is_number ? 1 : length_of(r_[i.c]);
  Word digits = 0;
  if (!is_number) {
    if (!is_constant(i.c) || (i.levels == Kernel::one_letter && count != 1) ||
        count * bits > most_replaced_bits)
      return false;
    digits = packing.replace(Word{1} << (count * bits), 0, arena().read(r_[i.c]));
    if (digits < 0) return false;
  }
  const auto mask = static_cast<std::uint32_t>((Word{1} << (count * bits)) - 1);
  load(rcx, i.b);
  cmp(rcx, static_cast<std::uint32_t>((Packing::most_bits / bits) - count));
  ja(slow());
  imul(ecx, ecx, static_cast<int>(bits));
  load(rax, i.a);
  sar(rax, cl);
  cmp(rax, mask);
  jle(slow());
  is_number ? load(rdx, i.c) : mov(edx, digits & mask);
  cmp(rdx, mask);
  ja(slow());
  and_(eax, mask);
  xor_(rdx, rax);
  shl(rdx, cl);
  load(rax, i.a);
  xor_(rax, rdx);
  put(i.to, rax);
  return true;
}

}  // namespace outplay::rules

#endif
