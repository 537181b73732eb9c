// Times the library on the cards in a file of raw 64-bit integers, for the Python package to be
// held against. It prints the best of seven runs, in seconds.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <vector>

#include "outplay/outplay.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::vector<std::int64_t> row(std::filesystem::file_size(argv[1]) / 8);
  std::ifstream(argv[1], std::ios::binary)
      .read(reinterpret_cast<char*>(row.data()), static_cast<std::streamsize>(8 * row.size()));
  double best = 1e9;
  for (int round = 0; round < 7; ++round) {
    const auto start = std::chrono::steady_clock::now();
    outplay::solve("cards", row);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count());
  }
  std::printf("%g\n", best);
}
