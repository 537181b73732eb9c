#include "outplay/core/primes.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace outplay {

// Miller and Rabin's test. No composite below 2^64 passes it for the first twelve primes, and none
// below 3,215,031,751 for the first four.
bool is_prime(std::uint64_t n) {
  constexpr std::array<std::uint64_t, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (n < 2) return false;
  for (const std::uint64_t base : bases) {
    if (n % base == 0) return n == base;
  }
  if (n < 41 * 41) return true;
  const auto times = [n](std::uint64_t a, std::uint64_t b) {
    __extension__ using Product = unsigned __int128;
    return n >> 32 == 0 ? a * b % n : static_cast<std::uint64_t>(Product{a} * b % n);
  };
  const int twos = std::countr_zero(n - 1);
  return std::all_of(
      bases.begin(), bases.begin() + (n < 3'215'031'751 ? 4 : 12), [&](std::uint64_t base) {
        std::uint64_t x = 1;
        for (std::uint64_t e = (n - 1) >> twos; e != 0; e /= 2, base = times(base, base)) {
          if (e % 2 == 1) x = times(x, base);
        }
        if (x == 1) return true;
        for (int i = 1; i < twos && x != n - 1; ++i) x = times(x, x);
        return x == n - 1;
      });
}

std::vector<std::uint32_t> primes_to(std::uint32_t most) {
  std::vector<bool> composite(std::size_t{most} + 1);
  std::vector<std::uint32_t> primes;
  for (std::uint64_t n = 2; n <= most; ++n) {
    if (composite[n]) continue;
    primes.push_back(n);
    for (std::uint64_t multiple = n * n; multiple <= most; multiple += n)
      composite[multiple] = true;
  }
  return primes;
}

}  // namespace outplay
