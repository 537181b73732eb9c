// Native code for arithmetic, for sets, and for the other built-in functions that have any.

#include "outplay/language/kernels/native/emitter.hpp"

#ifdef OUTPLAY_NATIVE_CODE
#include <xbyak/xbyak_util.h>

#include <bit>

namespace outplay::rules {

void NativeCode::Emitter::arithmetic(const Instruction& i) {
  load(rax, i.a);
  switch (i.op) {
    case Op::add: with(i.b, [&](const auto& b) { add(rax, b); }); break;
    case Op::subtract: with(i.b, [&](const auto& b) { sub(rax, b); }); break;
    case Op::multiply: imul(rax, held(i.b, rdx)); break;
    case Op::bit_or: with(i.b, [&](const auto& b) { or_(rax, b); }); break;
    case Op::bit_xor: with(i.b, [&](const auto& b) { xor_(rax, b); }); break;
    case Op::length: mov(eax, eax); break;
    default: {  // Op::least or Op::most
      const Reg& b = held(i.b, rdx);
      cmp(rax, b);
      i.op == Op::least ? cmovg(rax, b) : cmovl(rax, b);
    }
  }
  if (i.op == Op::add || i.op == Op::subtract || i.op == Op::multiply) jo(slow());
  put(i.to, rax);
}

void NativeCode::Emitter::divide(const Instruction& i) {
  const bool rest = i.op == Op::modulo;
  const auto divisor = static_cast<std::uint64_t>(is_constant(i.b) ? r_[i.b] : 0);
  load(rax, i.a);
  if (divisor <= INT32_MAX && std::has_single_bit(divisor)) {
    rest ? and_(rax, static_cast<std::uint32_t>(divisor - 1)) : sar(rax, std::countr_zero(divisor));
    put(i.to, rax);
    return;
  }
  const bool by_product = divisor > 0 && divisor <= INT32_MAX;
  load(rcx, by_product ? i.a : i.b);
  mov(rdx, rax);
  if (!by_product) or_(rdx, rcx);
  shr(rdx, 32);
  jnz(slow());
  if (by_product) {
    // Below 2^32, the quotient is the top word of this product (Lemire, Kaser and Kurz).
    mov(rdx, (UINT64_MAX / divisor) + 1);
    mul(rdx);
    if (rest) imul(rdx, rdx, static_cast<int>(divisor));
    if (rest) sub(rcx, rdx);
    put(i.to, rest ? rcx : rdx);
    return;
  }
  test(ecx, ecx);
  jz(slow());
  div(ecx);
  put(i.to, rest ? rdx : rax);
}

bool NativeCode::Emitter::builtin(const Instruction& i) {
  const std::string_view name = builtins()[i.builtin].name;
  if (name == "popcount" || name == "set.len") return count_bits(i);
  if (name == "list.slice" || name == "text.at") {
    view(i, name == "list.slice");
    return true;
  }
  if (name == "abs") {
    load(rax, i.a);
    mov(rcx, rax);
    neg(rax);
    jo(slow());
    cmovs(rax, rcx);
  } else if (name == "bitand") {
    load(rax, i.a);
    load(rcx, i.b);
    and_(rax, rcx);
  } else if (name == ">>") {
    load_with_bit(i);
    sar(rax, cl);
  } else if (name == "<<") {
    load_with_bit(i);
    mov(edx, 1);
    shl(rdx, cl);
    imul(rax, rdx);
    jo(slow());
  } else if (name == "set.has") {
    load_set_with_bit(i);
    sar(rax, cl);
    and_(eax, 1);
  } else if (name == "set.add") {
    load_set_with_bit(i);
    bts(rax, rcx);
  } else if (name == "set.|") {
    load_sets(i);
    or_(rax, rcx);
  } else if (name == "set.^") {
    load_sets(i);
    xor_(rax, rcx);
  } else if (name == "set.-") {
    load_sets(i);
    not_(rcx);
    and_(rax, rcx);
  } else {
    return false;
  }
  put(i.to, rax);
  return true;
}

bool NativeCode::Emitter::count_bits(const Instruction& i) {
  static const bool can_count = Xbyak::util::Cpu().has(Xbyak::util::Cpu::tPOPCNT);
  if (!can_count) return false;
  load(rax, i.a);
  test(rax, rax);
  js(slow());
  popcnt(rax, rax);
  put(i.to, rax);
  return true;
}

/// Leaves `a` in rax, and in rcx `b`, which is the place of a bit below the sign.
void NativeCode::Emitter::load_with_bit(const Instruction& i) {
  constexpr std::uint32_t highest_bit = 62;
  load(rax, i.a);
  load(rcx, i.b);
  if (is_constant(i.b) && static_cast<std::uint64_t>(r_[i.b]) <= highest_bit) return;
  cmp(rcx, highest_bit);
  ja(slow());
}

/// The same, where `a` is a set. One whose word is below 0 is left to the machine.
void NativeCode::Emitter::load_set_with_bit(const Instruction& i) {
  load_with_bit(i);
  test(rax, rax);
  js(slow());
}

/// Leaves the sets `a` and `b` in rax and rcx, unless the word of either is below 0.
void NativeCode::Emitter::load_sets(const Instruction& i) {
  load(rax, i.a);
  load(rcx, i.b);
  mov(rdx, rax);
  or_(rdx, rcx);
  js(slow());
}

}  // namespace outplay::rules

#endif
