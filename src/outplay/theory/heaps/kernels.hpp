#pragma once

// The vector loops behind octal games. They know nothing of the games' rules.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace outplay::kernels {

/// Sets `seen[a[i] ^ b[i]]` for each i below `count`.
void mark_pairs(const std::uint16_t* a, const std::uint16_t* b, std::size_t count,
                std::uint8_t* seen);

void add_marks(const std::uint8_t* marks, std::size_t count, std::uint8_t* seen);

/// An i below `count` for which `a[i] ^ b[i]` is `wanted`, or else `count`. It looks from the end.
std::size_t find_pair(const std::uint16_t* a, const std::uint16_t* b, std::size_t count,
                      std::uint16_t wanted);

/// Up to eight values, with a bit each: `[d][x]` has the bits of those whose hex digit d is x.
using Wanted = std::array<std::array<std::uint8_t, 16>, 4>;
/// A row of values, as their low bytes and their high bytes.
struct Halves {
  const std::uint8_t* low;
  const std::uint8_t* high;
};
constexpr std::size_t pair_step = 64;

/// The bits of the wanted values that are `a[i] ^ b[i]` for some i below `steps * pair_step`. All
/// values are below `span`, a power of two.
std::uint8_t find_pairs(Halves a, Halves b, std::size_t steps, const Wanted& wanted,
                        std::uint32_t span);

/// Sets of small codes, one for each heap, are held in planes of bytes: code c is bit c % 8 in
/// plane c / 8. One load then fetches eight codes of many heaps, and XOR with a fixed code is a
/// choice of plane and one shuffle. The kernels work on a strip of heaps, or on one step of a
/// strip.
constexpr std::size_t strip = 128;
constexpr std::size_t step = 32;

/// The planes of recent heaps, in a ring whose first `strip` bytes are repeated after its end.
struct Ring {
  std::uint8_t* bytes = nullptr;
  std::size_t stride = 0;  ///< From one plane to the next.
  std::uint32_t wrap = 0;  ///< The ring's length, a power of two, minus 1.
  std::uint32_t planes = 0;
};

/// Heaps that have one code, as distances back from the heap in hand to their partners.
struct Group {
  std::uint32_t code = 0;
  std::vector<std::uint32_t> offsets;
};

/// For `width` heaps from `heap` on (a strip or a step), adds to `seen` each group's code XOR the
/// codes of its partners. The planes of `seen` are `strip` bytes apart.
void pull(const Ring& ring, std::span<const Group> groups, std::uint64_t heap, std::size_t width,
          std::uint8_t* seen);

/// Gives each heap of one step in turn the least code that it has not seen, and adds what that
/// shows the heaps after it. `echoes` holds, by parity, code and plane, `2 * step` bytes: byte
/// `step + d` is what a heap d later sees. A heap that has seen every code gets the last; the first
/// such heap is returned, or else `step`.
std::size_t guess(std::uint32_t planes, const std::uint8_t* echoes, std::uint64_t heap,
                  std::uint8_t* seen, std::uint16_t* codes);

/// Partners to look for in one plane, which lead to the plane that is being covered.
struct Probe {
  std::uint32_t source = 0;
  std::uint32_t low_code = 0;  ///< The low three bits of the heaps' code.
  std::array<std::uint32_t, 12> offsets{};
};

/// What each heap of a strip must be shown to see: `full` whole planes, then the bits of `rest`.
struct Needs {
  std::array<std::uint8_t, strip> full;
  std::array<std::uint8_t, strip> rest;
};

/// Tries probes on one plane of a strip until few needs are left, and writes those to `missing`.
/// Returns one bit for each heap that has any.
std::array<std::uint64_t, 2> cover(const Ring& ring, std::span<const Probe> probes,
                                   std::uint64_t heap, const Needs& needs, std::uint32_t plane,
                                   std::uint8_t* missing);

}  // namespace outplay::kernels
