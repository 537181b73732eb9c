// The baseline for take:squares: the plain sieve, after David Eppstein, on one bit a heap.
// square_sieve TO prints the losing heaps.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const unsigned long long to = std::strtoull(argv[1], nullptr, 10);
  std::vector<bool> wins(to + 1);
  for (unsigned long long heap = 0; heap <= to; ++heap) {
    if (wins[heap]) continue;
    std::printf("%llu\n", heap);
    for (std::uint64_t k = 1; heap + (k * k) <= to; ++k) wins[heap + (k * k)] = true;
  }
}
