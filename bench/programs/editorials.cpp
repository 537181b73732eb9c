// The tables that a strong contestant would write for the games in bench/games/editorials:
// editorials GAME < ARGUMENTS.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <string_view>

#include "arguments.hpp"

namespace {

using Score = std::int64_t;
using List = std::vector<Score>;

bool digits(int n) {
  std::vector<char> wins(n + 1);
  for (int heap = 1; heap <= n; ++heap) {
    bool win = heap % 2 == 0 && wins[heap / 2] == 0;
    for (int rest = heap; rest > 0 && !win; rest /= 10)
      win = rest % 10 > 0 && wins[heap - (rest % 10)] == 0;
    wins[heap] = static_cast<char>(win);
  }
  return wins[n] != 0;
}

bool transfers(const List& amounts, int first, int second) {
  std::vector<std::vector<char>> wins(first + 1, std::vector<char>(second + (first / 2) + 1));
  for (int a = 0; a <= first; ++a) {
    for (int b = 0; b <= second + ((first - a) / 2); ++b) {
      for (const Score x : amounts) {
        if ((x <= a && wins[a - x][b] == 0) || (x <= b && wins[a][b - x] == 0) ||
            (2 * x <= a && wins[a - (2 * x)][b + x] == 0)) {
          wins[a][b] = 1;
          break;
        }
      }
    }
  }
  return wins[first][second] != 0;
}

Score remainders(const List& stones) {
  const int n = static_cast<int>(stones.size());
  List before(n + 1);
  std::partial_sum(stones.begin(), stones.end(), before.begin() + 1);
  List best(n + 1);
  for (int low = n - 1; low >= 0; --low) {
    for (int high = low + 1; high <= n; ++high)
      best[high] = std::max(before[high] - before[low + 1] - best[high],
                            before[high - 1] - before[low] - best[high - 1]);
  }
  return best[n];
}

Score walk(const std::vector<List>& cells) {
  const int height = static_cast<int>(cells.size());
  const int width = static_cast<int>(cells[0].size());
  std::vector<List> best(height, List(width));
  for (int r = height - 1; r >= 0; --r) {
    for (int c = width - 1; c >= 0; --c) {
      const bool down = r + 1 < height;
      const bool right = c + 1 < width;
      Score lead = down || right ? INT64_MIN : 0;
      if (down) lead = std::max(lead, cells[r + 1][c] - best[r + 1][c]);
      if (right) lead = std::max(lead, cells[r][c + 1] - best[r][c + 1]);
      if (down && right) lead = std::max(lead, cells[r + 1][c + 1] - best[r + 1][c + 1]);
      best[r][c] = lead;
    }
  }
  return best[0][0];
}

Score draft(const List& strengths) {
  constexpr int modulus = 101;
  const int n = static_cast<int>(strengths.size());
  std::vector<int> best(1U << n);
  for (unsigned taken = (1U << n) - 1; taken-- > 0;) {
    const int free = n - std::popcount(taken);
    int lead = INT32_MIN;
    for (int i = 0; i < n; ++i) {
      if (((taken >> i) & 1) == 0)
        lead = std::max<int>(lead, (strengths[i] * free % modulus) - best[taken | (1U << i)]);
    }
    best[taken] = lead;
  }
  return best[0];
}

bool strips(const List& lengths, int n) {
  std::vector<int> value(n + 1);
  std::vector<int> seen_at(2 * (n + 1), -1);
  for (int size = 0; size <= n; ++size) {
    for (const Score x : lengths) {
      for (Score before = 1; 2 * before <= size - x; ++before)
        seen_at[value[before] ^ value[size - x - before]] = size;
    }
    while (seen_at[value[size]] == size) ++value[size];
  }
  return value[n] != 0;
}

Score tolls(const List& coins, const List& short_jumps, const List& far_jumps) {
  const int n = static_cast<int>(coins.size());
  std::vector<std::array<Score, 2>> best(n);
  for (int at = n - 1; at >= 0; --at) {
    for (const int player : {0, 1}) {
      Score lead = INT64_MIN;
      for (const Score x : player == 0 ? short_jumps : far_jumps) {
        if (at + x < n) lead = std::max(lead, coins[at + x] - best[at + x][1 - player]);
      }
      best[at][player] = lead == INT64_MIN ? 0 : lead;
    }
  }
  return best[0][0];
}

bool chase(const std::vector<List>& edges) {
  enum Result : std::uint8_t { open, won, lost };
  const int n = static_cast<int>(edges.size());
  if (n < 2) return false;
  std::vector<std::vector<int>> sources(n);
  for (int from = 0; from < n; ++from) {
    for (const Score to : edges[from]) sources[to].push_back(from);
  }
  std::vector<Result> result(n * n);
  std::vector<int> moves_left(n * n);
  std::vector<int> queue;
  for (int state = 0; state < n * n; ++state) {
    moves_left[state] = static_cast<int>(edges[state / n].size());
    if (state / n != state % n && moves_left[state] > 0) continue;
    result[state] = lost;
    queue.push_back(state);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int state = queue[next];
    for (const int from : sources[state % n]) {
      const int earlier = (from * n) + (state / n);
      if (result[earlier] != open || (result[state] == won && --moves_left[earlier] > 0)) continue;
      result[earlier] = result[state] == lost ? won : lost;
      queue.push_back(earlier);
    }
  }
  return result[1] == won;
}

}  // namespace

int main(int /*count*/, char** words) {
  const std::string_view game = words[1];
  if (game == "digits") arguments::serve(digits);
  if (game == "transfers") arguments::serve(transfers);
  if (game == "remainders") arguments::serve(remainders);
  if (game == "walk") arguments::serve(walk);
  if (game == "draft") arguments::serve(draft);
  if (game == "strips") arguments::serve(strips);
  if (game == "tolls") arguments::serve(tolls);
  if (game == "chase") arguments::serve(chase);
}
