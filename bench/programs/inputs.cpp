// Writes a seeded input for the benchmark: inputs KIND COUNT.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string kind = argv[1];
  const std::int64_t count = std::strtoll(argv[2], nullptr, 10);
  constexpr std::int64_t limit = std::int64_t{1} << 30;
  std::mt19937_64 random(1);
  for (std::int64_t i = 0; i < count; ++i) {
    if (kind == "cells" || kind == "boards") {
      for (int j = 0; j < (kind == "cells" ? 1 : 60); ++j) std::putchar(random() % 2 ? '+' : '-');
      if (kind == "boards") std::putchar('\n');
      continue;
    }
    const std::int64_t rising = (2 * limit * i / count) - limit;
    std::int64_t card = limit;
    if (kind == "random") card = static_cast<std::int64_t>(random() % (2 * limit)) - limit;
    if (kind == "sorted") card = rising;
    if (kind == "valley") card = (2 * std::abs(rising)) - limit;
    std::printf("%s ", std::to_string(card).c_str());
  }
}
