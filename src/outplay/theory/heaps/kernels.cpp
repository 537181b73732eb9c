#include "outplay/theory/heaps/kernels.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outplay/theory/heaps/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace outplay::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint16_t, 32>;
using Bytes = hn::CappedTag<std::uint8_t, step>;
using Vector = hn::Vec<Bytes>;

HWY_INLINE auto xors_at(const std::uint16_t* a, const std::uint16_t* b, std::size_t i) {
  return hn::Xor(hn::LoadU(Words(), a + i), hn::LoadU(Words(), b + i));
}

void mark_pairs(const std::uint16_t* a, const std::uint16_t* b, std::size_t count,
                std::uint8_t* seen) {
  std::array<std::uint16_t, 256> xors;
  std::size_t at = 0;
  for (; at + xors.size() <= count; at += xors.size()) {
    for (std::size_t i = 0; i < xors.size(); i += hn::Lanes(Words())) {
      hn::StoreU(xors_at(a, b, at + i), Words(), &xors[i]);
    }
    // Two values a load, since loads and stores share the processor's ports.
#pragma GCC unroll 8
    for (std::size_t i = 0; i < xors.size(); i += 2) {
      std::uint32_t two = 0;
      std::memcpy(&two, &xors[i], 4);
      seen[two & 0xFFFF] = 1;
      seen[two >> 16] = 1;
    }
  }
  for (; at < count; ++at) seen[a[at] ^ b[at]] = 1;
}

std::size_t find_pair(const std::uint16_t* a, const std::uint16_t* b, std::size_t count,
                      std::uint16_t wanted) {
  const Words d;
  const std::size_t lanes = hn::Lanes(d);
  const auto target = hn::Set(d, wanted);
  std::size_t end = count;
  for (; end >= 8 * lanes; end -= 8 * lanes) {
    auto hits = hn::Eq(xors_at(a, b, end - lanes), target);
#pragma GCC unroll 7
    for (std::size_t i = 2; i <= 8; ++i)
      hits = hn::Or(hits, hn::Eq(xors_at(a, b, end - (i * lanes)), target));
    if (!hn::AllFalse(d, hits)) break;
  }
  for (; end >= lanes; end -= lanes) {
    const auto lane = hn::FindFirstTrue(d, hn::Eq(xors_at(a, b, end - lanes), target));
    if (lane >= 0) return end - lanes + lane;
  }
  while (end-- > 0) {
    if ((a[end] ^ b[end]) == wanted) return end;
  }
  return count;
}

/// `table[i]` for each i of `nibbles`. The table has 16 bytes.
template <class Tag>
HWY_INLINE auto look_up([[maybe_unused]] Tag d, const std::uint8_t* table, hn::Vec<Tag> nibbles) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(d, table[hn::GetLane(nibbles)]);
#elif HWY_TARGET == HWY_WASM
  // Highway 1.0 looks bytes up one at a time here.
  return hn::Vec<Tag>{wasm_i8x16_swizzle(wasm_v128_load(table), nibbles.raw)};
#else
  return hn::TableLookupBytes(hn::LoadDup128(d, table), nibbles);
#endif
}

template <int digits>
std::uint8_t find_pairs_of(Halves a, Halves b, std::size_t steps, const Wanted& wanted) {
  const hn::CappedTag<std::uint8_t, pair_step> d;
  auto found = hn::Zero(d);
#pragma GCC unroll 2
  for (std::size_t i = 0; i < steps * pair_step; i += hn::Lanes(d)) {
    const auto low = hn::Xor(hn::LoadU(d, a.low + i), hn::LoadU(d, b.low + i));
    auto bits = hn::And(look_up(d, wanted[0].data(), hn::And(low, hn::Set(d, 15))),
                        look_up(d, wanted[1].data(), hn::ShiftRight<4>(low)));
    if constexpr (digits > 2) {
      auto high = hn::Xor(hn::LoadU(d, a.high + i), hn::LoadU(d, b.high + i));
      if constexpr (digits > 3) {
        bits = hn::And(bits, look_up(d, wanted[3].data(), hn::ShiftRight<4>(high)));
        high = hn::And(high, hn::Set(d, 15));
      }
      bits = hn::And(bits, look_up(d, wanted[2].data(), high));
    }
    found = hn::Or(found, bits);
  }
  std::array<std::uint64_t, pair_step / 8> words{};
  hn::StoreU(found, d, reinterpret_cast<std::uint8_t*>(words.data()));
  std::uint64_t all = 0;
  for (const std::uint64_t word : words) all |= word;
  for (const int shift : {32, 16, 8}) all |= all >> shift;
  return static_cast<std::uint8_t>(all);
}

std::uint8_t find_pairs(Halves a, Halves b, std::size_t steps, const Wanted& wanted,
                        std::uint32_t span) {
  if (span <= 0x100) return find_pairs_of<2>(a, b, steps, wanted);
  return (span <= 0x1000 ? find_pairs_of<3> : find_pairs_of<4>)(a, b, steps, wanted);
}

/// For each x below 8: what the low and the high half of a byte become when bit i moves to i XOR x.
alignas(16) constexpr auto nibble_images = [] {
  std::array<std::array<std::uint8_t, 32>, 8> images{};
  for (unsigned x = 0; x < 8; ++x) {
    for (unsigned i = 0; i < 32; ++i) {
      const unsigned byte = i < 16 ? i : (i - 16) << 4;
      for (unsigned bit = 0; bit < 8; ++bit) images[x][i] |= ((byte >> bit) & 1) << (bit ^ x);
    }
  }
  return images;
}();

HWY_INLINE Vector xor_codes(Vector bits, std::uint32_t x) {
  const Bytes d;
  const std::uint8_t* const images = nibble_images[x].data();
  return hn::Or(look_up(d, images, hn::And(bits, hn::Set(d, 15))),
                look_up(d, images + 16, hn::ShiftRight<4>(bits)));
}

HWY_INLINE void add_to(std::uint8_t* seen, Vector bits) {
  const Bytes d;
  hn::StoreU(hn::Or(hn::LoadU(d, seen), bits), d, seen);
}

void add_marks(const std::uint8_t* marks, std::size_t count, std::uint8_t* seen) {
  std::size_t at = 0;
  for (; at + hn::Lanes(Bytes()) <= count; at += hn::Lanes(Bytes()))
    add_to(seen + at, hn::LoadU(Bytes(), marks + at));
  for (; at < count; ++at) seen[at] |= marks[at];
}

/// ORs one plane at all the offsets, for `count` vectors of heaps, and adds that XOR `x` to `seen`.
template <int count, class Offsets>
HWY_INLINE void gather(const std::uint8_t* plane, std::uint32_t wrap, std::uint32_t heap,
                       const Offsets& offsets, std::uint32_t x, std::uint8_t* seen) {
  const Bytes d;
  const std::size_t lanes = hn::Lanes(d);
  Vector a = hn::Zero(d);
  Vector b = a;
  Vector c = a;
  Vector e = a;
  for (const std::uint32_t offset : offsets) {
    const std::uint8_t* const at = plane + ((heap - offset) & wrap);
    a = hn::Or(a, hn::LoadU(d, at));
    if constexpr (count == 4) {
      b = hn::Or(b, hn::LoadU(d, at + lanes));
      c = hn::Or(c, hn::LoadU(d, at + (2 * lanes)));
      e = hn::Or(e, hn::LoadU(d, at + (3 * lanes)));
    }
  }
  add_to(seen, xor_codes(a, x));
  if constexpr (count == 4) {
    add_to(seen + lanes, xor_codes(b, x));
    add_to(seen + (2 * lanes), xor_codes(c, x));
    add_to(seen + (3 * lanes), xor_codes(e, x));
  }
}

// Plane by plane, so that the part of a plane that the offsets reach stays in the nearest cache.
template <int count>
void pull_by(const Ring ring, std::span<const Group> groups, std::uint32_t heap, std::size_t width,
             std::uint8_t* seen) {
  for (std::uint32_t source = 0; source < ring.planes; ++source) {
    const std::uint8_t* const plane = ring.bytes + (source * ring.stride);
    for (const Group& group : groups) {
      const std::uint32_t target = source ^ (group.code / 8);
      if (target >= ring.planes) continue;
      for (std::size_t i = 0; i < width; i += count * hn::Lanes(Bytes())) {
        gather<count>(plane + i, ring.wrap, heap, group.offsets, group.code % 8,
                      seen + (target * strip) + i);
      }
    }
  }
}

void pull(const Ring& ring, std::span<const Group> groups, std::uint64_t heap, std::size_t width,
          std::uint8_t* seen) {
  (width == strip ? pull_by<4> : pull_by<1>)(ring, groups, heap, width, seen);
}

/// `fixed` is the number of planes where that is small, and else 0.
template <std::uint32_t fixed>
std::size_t guess_with(std::uint32_t planes, const std::uint8_t* echoes, std::uint64_t heap,
                       std::uint8_t* seen, std::uint16_t* codes) {
  const Bytes d;
  if (fixed != 0) planes = fixed;
  const std::size_t row = std::size_t{planes} * 2 * step;
  std::size_t overflow = step;
  for (std::size_t i = 0; i < step; ++i) {
    std::uint32_t code = 0;
    for (std::uint32_t base = 0; code == 8 * base && base < planes; base += 8) {
      std::uint64_t bits = 0;
      for (std::uint32_t p = 0; p < std::min(8U, planes - base); ++p) {
        bits |= std::uint64_t{seen[((base + p) * strip) + i]} << (8 * p);
      }
      code += std::countr_one(bits);
    }
    if (code == 8 * planes) [[unlikely]] {
      overflow = std::min(overflow, i);
      code = (8 * planes) - 1;
    }
    codes[i] = code;
    const std::uint8_t* const same_parity = echoes + ((heap + i) % 2 * 8 * planes * row) + step - i;
    const std::uint8_t* const echo = same_parity + (code * row);
    for (std::uint32_t p = 0; p < planes; ++p) {
      for (std::size_t lane = 0; lane < step; lane += hn::Lanes(d)) {
        add_to(seen + (p * strip) + lane, hn::LoadU(d, echo + (p * 2 * step) + lane));
      }
    }
  }
  return overflow;
}

std::size_t guess(std::uint32_t planes, const std::uint8_t* echoes, std::uint64_t heap,
                  std::uint8_t* seen, std::uint16_t* codes) {
  constexpr std::array ways{guess_with<0>, guess_with<1>, guess_with<2>, guess_with<3>,
                            guess_with<4>};
  return ways[planes < ways.size() ? planes : 0](planes, echoes, heap, seen, codes);
}

std::array<std::uint64_t, 2> cover(const Ring& ring, std::span<const Probe> probes,
                                   std::uint64_t heap, const Needs& needs, std::uint32_t plane,
                                   std::uint8_t* missing) {
  const Bytes d;
  const Vector ones = hn::Set(d, 0xFF);
  const Vector index = hn::Set(d, static_cast<std::uint8_t>(plane));
  std::array<std::uint8_t, strip> seen;
  for (std::size_t i = 0; i < strip; i += hn::Lanes(d)) {
    const Vector full = hn::LoadU(d, &needs.full[i]);
    const Vector part = hn::IfThenElseZero(hn::Eq(full, index), hn::LoadU(d, &needs.rest[i]));
    hn::StoreU(hn::IfThenZeroElse(hn::Gt(full, index), hn::Not(part)), d, &seen[i]);
  }
  for (std::size_t next = 0;;) {
    std::array<std::uint64_t, 2> open{};
    for (std::size_t i = 0; i < strip; i += hn::Lanes(d)) {
      const auto lacking = hn::Ne(hn::LoadU(d, &seen[i]), ones);
#if HWY_TARGET == HWY_WASM
      const std::uint64_t bits = wasm_i8x16_bitmask(lacking.raw);
#else
      std::uint64_t bits = 0;
      hn::StoreMaskBits(d, lacking, reinterpret_cast<std::uint8_t*>(&bits));
#endif
      open[i / 64] |= bits << (i % 64);
    }
    // Looking for a few pairs one by one is cheaper than another round.
    if (next == probes.size() || std::popcount(open[0]) + std::popcount(open[1]) <= 3) {
      for (std::size_t i = 0; i < strip; ++i) missing[i] = ~seen[i];
      return open;
    }
    for (const std::size_t end = std::min(next + 4, probes.size()); next < end; ++next) {
      const Probe& probe = probes[next];
      for (std::size_t i = 0; i < strip; i += 4 * hn::Lanes(d)) {
        gather<4>(ring.bytes + (probe.source * ring.stride) + i, ring.wrap, heap, probe.offsets,
                  probe.low_code, &seen[i]);
      }
    }
  }
}

}  // namespace outplay::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace outplay::kernels {

HWY_EXPORT(mark_pairs);
HWY_EXPORT(add_marks);
HWY_EXPORT(find_pair);
HWY_EXPORT(find_pairs);
HWY_EXPORT(pull);
HWY_EXPORT(guess);
HWY_EXPORT(cover);

void mark_pairs(const std::uint16_t* a, const std::uint16_t* b, std::size_t count,
                std::uint8_t* seen) {
  HWY_DYNAMIC_DISPATCH(mark_pairs)(a, b, count, seen);
}
void add_marks(const std::uint8_t* marks, std::size_t count, std::uint8_t* seen) {
  HWY_DYNAMIC_DISPATCH(add_marks)(marks, count, seen);
}
std::size_t find_pair(const std::uint16_t* a, const std::uint16_t* b, std::size_t count,
                      std::uint16_t wanted) {
  return HWY_DYNAMIC_DISPATCH(find_pair)(a, b, count, wanted);
}
std::uint8_t find_pairs(Halves a, Halves b, std::size_t steps, const Wanted& wanted,
                        std::uint32_t span) {
  return HWY_DYNAMIC_DISPATCH(find_pairs)(a, b, steps, wanted, span);
}
void pull(const Ring& ring, std::span<const Group> groups, std::uint64_t heap, std::size_t width,
          std::uint8_t* seen) {
  HWY_DYNAMIC_DISPATCH(pull)(ring, groups, heap, width, seen);
}
std::size_t guess(std::uint32_t planes, const std::uint8_t* echoes, std::uint64_t heap,
                  std::uint8_t* seen, std::uint16_t* codes) {
  return HWY_DYNAMIC_DISPATCH(guess)(planes, echoes, heap, seen, codes);
}
std::array<std::uint64_t, 2> cover(const Ring& ring, std::span<const Probe> probes,
                                   std::uint64_t heap, const Needs& needs, std::uint32_t plane,
                                   std::uint8_t* missing) {
  return HWY_DYNAMIC_DISPATCH(cover)(ring, probes, heap, needs, plane, missing);
}

}  // namespace outplay::kernels
#endif
