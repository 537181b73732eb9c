// Coin-turning games. The rightmost coin that a move turns goes from head to tail, so each head is
// a game of its own, whose nim value depends only on its place.

#include <bit>

#include "outplay/games/adapter.hpp"
#include "outplay/games/drawing.hpp"
#include "outplay/games/nim_sum_steps.hpp"
#include "outplay/text/board.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

constexpr Alphabet faces{'H', 'T'};

struct Coins : LastMoveRule {
  enum Kind : std::uint8_t { turtles, mock_turtles, ruler };
  using Position = Board;
  /// The coins that turn, from the left; for the ruler game, the two ends of the run.
  using Move = std::vector<std::uint64_t>;

  Kind kind;

  void for_each_move(const Board& row, auto&& visit) const {
    for (std::uint64_t head = 0; head < row.size(); ++head) {
      if (!row[head]) continue;
      if (!visit(Move{head})) return;
      for (std::uint64_t b = 0; b < head; ++b) {
        if (!visit(Move{b, head})) return;
        for (std::uint64_t a = 0; kind == mock_turtles && a < b; ++a) {
          if (!visit(Move{a, b, head})) return;
        }
      }
    }
  }
  Board after(Board row, const Move& move) const {
    for (const std::uint64_t coin : move) row.turn(coin);
    for (std::uint64_t coin = move.front() + 1; kind == ruler && coin < move.back(); ++coin)
      row.turn(coin);
    return row;
  }
  static std::string key(const Board& row) { return *write(row, UINT64_MAX); }

  static Board read(const Reading& reading) { return read_board(reading, faces); }
  static std::optional<std::string> write(const Board& row, std::uint64_t most) {
    return write_board(row, faces, most);
  }
  static std::uint64_t shortest_text(const Board& row) { return row.size(); }
  static std::string preview(const Board& row) { return preview_board(row, faces); }
  static auto draw(const Board& row) {
    return draw_row(0, row.size(), [&](std::uint64_t i) { return row[i] ? "H" : "T"; });
  }
  std::string text(const Board& /*row*/, const Move& move) const {
    return fmt::format("{}", fmt::join(move, kind == ruler ? "-" : "+"));
  }
  std::string describe(const Board& /*row*/, const Move& move) const {
    std::vector<std::string> coins(move.size());
    std::transform(move.begin(), move.end(), coins.begin(),
                   [](auto coin) { return std::to_string(coin); });
    return fmt::format("Turn coin{} {}", move.size() == 1 ? "" : "s",
                       listed(coins, kind == ruler ? "to" : "and"));
  }
  Move parse(const Board& row, std::string_view text) const {
    Move move;
    for (const std::string& coin : split(text, kind == ruler ? '-' : '+')) {
      move.push_back(parse_count(coin, kind == ruler ? "Each end in 2-5" : "Each coin in 1+3", 0,
                                 row.size() - 1));
    }
    std::sort(move.begin(), move.end());
    if (move.size() > (kind == mock_turtles ? 3U : 2U) ||
        std::adjacent_find(move.begin(), move.end()) != move.end()) {
      fail_input("That names too many coins, or one twice. Name fewer.");
    }
    if (!row[move.back()])
      fail_input(fmt::format("Coin {} is a tail. The rightmost coin must be a head.", move.back()));
    return move;
  }
  static std::vector<InputSpec> inputs() {
    return {{.name = "coins", .type = {Type::text}, .alphabet = U"TH"}};
  }
  static std::string sample(std::uint64_t size, Random& random) {
    std::string row(static_cast<std::size_t>((size + 1) / 2), 'T');
    for (char& coin : row) coin = random() % 2 == 0 ? 'H' : 'T';
    return row;
  }
  static Cost search_cost(bool with_memo) {
    return with_memo ? Cost{"O(2^n) positions for n coins", "O(2^n)"}
                     : Cost{"more than exponential", "O(2^n) at worst"};
  }
};

class HeadValues final : public Method<Coins> {
 public:
  using Method::Method;

  Solution<Coins> solve(const Board& row) override {
    std::uint64_t total = 0;
    for (std::uint64_t coin = 0; coin < row.size(); ++coin) total ^= row[coin] ? value(coin) : 0;
    budget.spend(row.size());
    if (total == 0) return {Result::of_nim_value(0), std::nullopt};
    std::uint64_t head = 0;
    while (!row[head] || (value(head) & std::bit_floor(total)) == 0) ++head;
    return {Result::of_nim_value(total), move_to(head, value(head) ^ total)};
  }

  Explanation explain(const Board& row, const Solution<Coins>& /*solution*/) override {
    const std::string_view values =
        std::array{"i + 1", "whichever of 2i and 2i + 1 has an odd number of 1 bits",
                   "the largest power of 2 that divides i + 1"}[game.kind];
    Explanation explanation{
        {fmt::format("Each head is a game of its own, and the one at place i has the nim value {}.",
                     values)},
        "O(n) for n coins",
        "n bits"};
    NimSumSteps sum;
    for (std::uint64_t coin = 0; coin < row.size(); ++coin) {
      if (row[coin]) sum.add(coin, value(coin));
    }
    sum.write("Heads at", explanation);
    return explanation;
  }

 private:
  std::uint64_t value(std::uint64_t coin) const {
    if (game.kind == Coins::turtles) return coin + 1;
    return game.kind == Coins::ruler ? (coin + 1) & ~coin
                                     : (2 * coin) + 1 - __builtin_parityll(coin);
  }

  /// Turns `head`, and coins before it whose values XOR to `target`.
  Move move_to(std::uint64_t head, std::uint64_t target) const {
    if (target == 0) return {head};
    if (game.kind == Coins::turtles) return {target - 1, head};
    if (game.kind == Coins::mock_turtles) {
      const std::uint64_t top = std::bit_floor(target);
      return __builtin_parityll(target) != 0 ? Move{target / 2, head}
                                             : Move{(target - top) / 2, top / 2, head};
    }
    // The values of the first n coins XOR to the Gray code of n.
    std::uint64_t first = head ^ (head >> 1) ^ target;
    for (int shift = 1; shift < 64; shift *= 2) first ^= first >> shift;
    return {first, head};
  }
};

std::unique_ptr<AnyGame> coin_game(std::string name, std::string_view move, Coins::Kind kind) {
  return adapt<HeadValues>({.name = std::move(name),
                            .rules = fmt::format("{}; whoever cannot move loses.", move),
                            .example = "HTTHTTHTHT",
                            .shape = Shape::board},
                           Coins{{}, kind}, "theorem");
}

}  // namespace

std::unique_ptr<AnyGame> make_turtles(std::string_view /*parameters*/) {
  return coin_game("turtles", "Turn a head to a tail, and if you like one coin to its left",
                   Coins::turtles);
}

std::unique_ptr<AnyGame> make_mock_turtles(std::string_view /*parameters*/) {
  return coin_game("mock-turtles", "Turn a head to a tail, and up to two coins to its left",
                   Coins::mock_turtles);
}

std::unique_ptr<AnyGame> make_ruler(std::string_view /*parameters*/) {
  return coin_game("ruler", "Turn any run of coins whose rightmost is a head", Coins::ruler);
}

}  // namespace outplay
