// Coin-turning games. The rightmost coin that a move turns goes from head to tail, so each head is
// a game of its own, whose nim value depends only on its place.

#include <bit>

#include "outplay/engine/notations.hpp"
#include "outplay/engine/sum.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

struct Coins : CellRow<'H', 'T'> {
  static constexpr GameKind kind = GameKind::impartial;
  static constexpr Hooks hooks{.key = true, .parse = true};
  static constexpr SearchCosts costs{{"O(2^n) positions for n coins", "O(2^n)"},
                                     {"more than exponential", "O(2^n) at worst"}};
  enum Variant : std::uint8_t { turtles, mock_turtles, ruler };
  /// The coins that turn, from the left; for the ruler game, the two ends of the run.
  using Move = std::vector<std::uint64_t>;

  Variant variant;

  void for_each_move(const Board& row, auto&& visit) const {
    for (std::uint64_t head = 0; head < row.size(); ++head) {
      if (!row[head]) continue;
      if (!visit(Move{head})) return;
      for (std::uint64_t b = 0; b < head; ++b) {
        if (!visit(Move{b, head})) return;
        for (std::uint64_t a = 0; variant == mock_turtles && a < b; ++a) {
          if (!visit(Move{a, b, head})) return;
        }
      }
    }
  }
  Board after(Board row, const Move& move) const {
    for (const std::uint64_t coin : move) row.turn(coin);
    for (std::uint64_t coin = move.front() + 1; variant == ruler && coin < move.back(); ++coin)
      row.turn(coin);
    return row;
  }
  static std::string key(const Board& row) { return *write(row, UINT64_MAX); }

  std::string text(const Board& /*row*/, const Move& move) const {
    return fmt::format("{}", fmt::join(move, variant == ruler ? "-" : "+"));
  }
  std::string describe(const Board& /*row*/, const Move& move) const {
    std::vector<std::string> coins(move.size());
    std::transform(move.begin(), move.end(), coins.begin(),
                   [](auto coin) { return std::to_string(coin); });
    return fmt::format("Turn coin{} {}", move.size() == 1 ? "" : "s",
                       listed(coins, variant == ruler ? "to" : "and"));
  }
  Move parse(const Board& row, std::string_view text) const {
    Move move;
    for (const std::string& coin : split(text, variant == ruler ? '-' : '+')) {
      move.push_back(parse_count(coin, variant == ruler ? "Each end in 2-5" : "Each coin in 1+3", 0,
                                 row.size() - 1));
    }
    std::sort(move.begin(), move.end());
    if (move.size() > (variant == mock_turtles ? 3U : 2U) ||
        std::adjacent_find(move.begin(), move.end()) != move.end()) {
      fail_input("That names too many coins, or one twice. Name fewer.");
    }
    if (!row[move.back()])
      fail_input("Coin {} is a tail. The rightmost coin must be a head.", move.back());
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
};

class Heads final : public SumOfNimValues<Heads, Coins, std::uint64_t> {
 public:
  using Sum::Sum;
  struct Head {
    std::uint64_t size;  ///< Its place.
  };

  static void for_each_part(const Board& row, auto&& visit) {
    for (std::uint64_t coin = 0; coin < row.size() && (!row[coin] || visit(Head{coin}));) ++coin;
  }
  Value value(Head head) const {
    const std::uint64_t coin = head.size;
    if (game.variant == Coins::turtles) return coin + 1;
    return game.variant == Coins::ruler ? (coin + 1) & ~coin
                                        : (2 * coin) + 1 - __builtin_parityll(coin);
  }
  std::optional<Move> move_to(const Board& /*row*/, Head head, Value wanted) const {
    return wanted < value(head) ? std::optional(turning(head.size, wanted)) : std::nullopt;
  }

  Explanation explain(const Board& row, const Best& /*best*/) override {
    const std::string_view values =
        std::array{"i + 1", "whichever of 2i and 2i + 1 has an odd number of 1 bits",
                   "the largest power of 2 that divides i + 1"}[game.variant];
    Explanation explanation{
        {fmt::format("Each head is a game of its own, and the one at place i has the nim value {}.",
                     values)},
        "O(n) for n coins",
        "n bits"};
    explain_parts(row, "Heads at", explanation);
    return explanation;
  }

 private:
  void prepare(const Board& row) override { budget.spend(row.size()); }

  /// Turns `head`, and coins before it whose values XOR to `target`.
  Move turning(std::uint64_t head, std::uint64_t target) const {
    if (target == 0) return {head};
    if (game.variant == Coins::turtles) return {target - 1, head};
    if (game.variant == Coins::mock_turtles) {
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

std::unique_ptr<AnyGame> coin_game(std::string name, std::string_view move,
                                   Coins::Variant variant) {
  return adapt<Heads>(
      last_move_game(std::move(name), move, "HTTHTTHTHT", "cannot move loses", Shape::board),
      Coins{{}, variant}, "theorem");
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
