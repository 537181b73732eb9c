// The baseline for misère Flip: a plain memo on sorted runs. misere_memo N solves runs of 2 to N.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>

namespace {

bool wins(const std::string& runs, std::unordered_map<std::string, bool>& memo) {
  if (runs.empty()) return true;
  if (const auto known = memo.find(runs); known != memo.end()) return known->second;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    for (int left = 0; 2 * left + 2 <= runs[i]; ++left) {
      std::string next = runs.substr(0, i) + runs.substr(i + 1);
      for (const int run : {left, runs[i] - 2 - left}) {
        if (run >= 2) next += static_cast<char>(run);
      }
      std::sort(next.begin(), next.end());
      if (!wins(next, memo)) return memo[runs] = true;
    }
  }
  return memo[runs] = false;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::unordered_map<std::string, bool> memo;
  for (long run = 2; run <= std::strtol(argv[1], nullptr, 10); ++run) {
    std::puts(wins(std::string(1, static_cast<char>(run)), memo) ? "first" : "second");
  }
}
