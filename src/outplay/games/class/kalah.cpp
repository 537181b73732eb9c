#include <cstring>
#include <numeric>

#include "outplay/engine/minimax_method.hpp"
#include "outplay/games/class/parameters.hpp"
#include "outplay/text/integer_list.hpp"

namespace outplay {
namespace {

constexpr int most_pits = 8;
constexpr int most_seeds = 255;

/// Sow the seeds of one of your pits, one by one, past your own store but not the opponent's. A
/// last seed in the store earns another turn. A last seed in an empty pit of your own captures
/// itself and the pit opposite, if that has seeds. When either side is empty, each player stores
/// what is left on theirs.
struct Kalah {
  static constexpr GameKind kind = GameKind::scoring;
  static constexpr Hooks hooks{.again = true, .points = true, .end_points = true};
  static constexpr SearchCosts costs{};
  using Pits = std::array<std::uint8_t, most_pits>;
  /// The player to move comes first. Each side's pits are in the order in which they are sown.
  struct Position {
    std::array<Pits, 2> sides{};
    std::array<std::uint8_t, 2> stores{};

    bool operator==(const Position&) const = default;
  };
  using Move = int;

  int pits;
  int seeds;

  static std::uint64_t as_word(const Pits& side) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, side.data(), sizeof bytes);
    return bytes;
  }
  /// The product's top byte is the sum of all bytes.
  static int total(const Pits& side) {
    return static_cast<int>((as_word(side) * 0x0101010101010101) >> 56);
  }
  static bool is_over(const Position& it) {
    return total(it.sides[0]) == 0 || total(it.sides[1]) == 0;
  }

  void for_each_move(const Position& it, auto&& visit) const {
    for (int pit = 0; pit < pits && !is_over(it); ++pit) {
      if (it.sides[0][pit] > 0 && !visit(pit)) return;
    }
  }
  bool again(const Position& it, Move pit) const {
    return (pit + it.sides[0][pit]) % ((2 * pits) + 1) == pits;
  }
  Position after(Position it, Move pit) const {
    auto& [mine, theirs] = it.sides;
    int place = pit;
    for (int hand = std::exchange(mine[pit], 0); hand > 0; --hand) {
      place = place == 2 * pits ? 0 : place + 1;
      ++(place < pits ? mine[place] : place == pits ? it.stores[0] : theirs[place - pits - 1]);
    }
    if (place < pits && mine[place] == 1 && theirs[pits - 1 - place] > 0)
      it.stores[0] += std::exchange(mine[place], 0) + std::exchange(theirs[pits - 1 - place], 0);
    return place == pits ? it : Position{{theirs, mine}, {it.stores[1], it.stores[0]}};
  }
  /// The stores are counted at the end, so that a score is the lead of the whole game.
  static std::array<Int128, 2> points(const Position& /*it*/, Move /*pit*/) { return {}; }
  static std::array<Int128, 2> end_points(const Position& it) {
    return {it.stores[0] + total(it.sides[0]), it.stores[1] + total(it.sides[1])};
  }
  static int aim(const Position& /*it*/) { return 0; }

  static std::string text(const Position& /*it*/, Move pit) { return std::to_string(pit + 1); }
  static std::string describe(const Position& it, Move pit) {
    return fmt::format("Sow the {} of pit {}", counted(it.sides[0][pit], "seed"), pit + 1);
  }

  Position read(const Reading& reading) const {
    std::vector<Integer> numbers(2 * (pits + std::size_t{1}), seeds);
    numbers[pits] = numbers.back() = 0;
    if (!is_start(reading)) numbers = read_natural_list(reading, "pit");
    if (std::ssize(numbers) != 2 * (pits + std::int64_t{1}))
      fail_input(
          "This has {}. Give 'start', or {}: the mover's {} and store, and then the opponent's.",
          counted(numbers.size(), "number"), 2 * (pits + 1), counted(pits, "pit"));
    if (std::accumulate(numbers.begin(), numbers.end(), Integer()) > most_seeds)
      fail_input("A game may have {} seeds in all. Use fewer.", most_seeds);
    Position it;
    for (int i = 0; i < std::ssize(numbers); ++i) {
      const int pit = i % (pits + 1);
      (pit < pits ? it.sides.at(i / (pits + 1)).at(pit) : it.stores.at(i / (pits + 1))) =
          static_cast<std::uint8_t>(numbers[i].small());
    }
    return it;
  }
  std::string preview(const Position& it) const {
    const auto side = [&](std::size_t i) {
      return fmt::format("{},{}", fmt::join(std::span(it.sides.at(i)).first(pits), ","),
                         it.stores.at(i));
    };
    return fmt::format("[{},{}]", side(0), side(1));
  }
  std::vector<std::string> draw(const Position& it) const {
    std::vector<std::string> lines{fmt::format("[{:>3}]", it.stores[1]), "     ", "  pit"};
    for (int pit = 0; pit < pits; ++pit) {
      lines[0] += fmt::format("{:>4}", it.sides[1].at(pits - 1 - pit));
      lines[1] += fmt::format("{:>4}", it.sides[0].at(pit));
      lines[2] += fmt::format("{:>4}", pit + 1);
    }
    lines[1] += fmt::format("  [{:>3}] to move", it.stores[0]);
    return lines;
  }
  std::vector<InputSpec> inputs() const {
    const std::uint64_t count = 2 * (pits + std::uint64_t{1});
    return {{.name = "pits",
             .type = {Type::integer, 1},
             .high = 1,
             .shortest = count,
             .longest = count}};
  }
  std::string sample(std::uint64_t size, Random& random) const {
    Position it;
    for (std::uint64_t seed = 0; seed < std::min<std::uint64_t>(size / 2, most_seeds); ++seed)
      ++it.sides.at(seed % 2).at(random() % pits);
    return preview(it);
  }
};

/// Its positions have empty stores, since what is in them changes no best move.
class KalahSpace {
 public:
  using Position = std::array<Kalah::Pits, 2>;
  static constexpr std::size_t key_words = 2;
  static constexpr std::size_t kinds = 0;
  static constexpr bool counts_time = false;

  KalahSpace(const Kalah& game, const Kalah::Position& /*first*/, Budget& /*budget*/)
      : game_(game) {}

  std::string subject() const {
    return fmt::format("kalah with {} pits, by minimax, 1", game_.pits);
  }
  static Position enter(const Kalah::Position& it) { return it.sides; }
  static int lead(const Kalah::Position& it) { return it.stores[0] - it.stores[1]; }
  static PackedKey<key_words> key(const Position& it) {
    return {{Kalah::as_word(it[0]), Kalah::as_word(it[1])}};
  }

  static Bounds bounds(const Position& it) {
    const int mine = Kalah::total(it[0]);
    const int theirs = Kalah::total(it[1]);
    return mine == 0 || theirs == 0 ? Bounds::exactly(mine - theirs)
                                    : Bounds{-mine - theirs, mine + theirs};
  }

  Bounds list(const Position& it, int /*goal*/, auto&& add) const {
    for (int pit = game_.pits - 1; pit >= 0; --pit) {
      if (it[0][pit] == 0) continue;
      const bool again = game_.again({it}, pit);
      const Kalah::Position next = game_.after({it}, pit);
      const int gain = next.stores[again ? 0 : 1];
      add(Ply<Position>{next.sides, again ? most_seeds : gain, gain, again});
    }
    return {};
  }

 private:
  const Kalah& game_;
};

}  // namespace

std::unique_ptr<AnyGame> make_kalah(std::string_view parameters) {
  const std::vector<int> n = parameters_of(parameters, "kalah:4,3", most_seeds);
  if (n[0] > most_pits || 2 * n[0] * n[1] > most_seeds)
    fail_input("A side may have {} pits, and the game {} seeds. Use fewer, as in kalah:4,3.",
               most_pits, most_seeds);
  return minimax_game<KalahSpace>(
      {.name = fmt::format("kalah:{},{}", n[0], n[1]),
       .rules = "Sow the seeds of one of your pits; a last seed in your store earns another turn, "
                "and one in an empty pit of yours captures itself and the pit opposite, if that "
                "has seeds; the fuller store wins.",
       .example = "start"},
      Kalah{n[0], n[1]});
}

}  // namespace outplay
