// A fixed workload that goes through every engine. Two builds agree on it, or one is wrong.

#include "outplay/core/wording.hpp"
#include "outplay/games/catalogue.hpp"
#include "outplay/games/rule_file/rule_game.hpp"
#include "outplay/outplay.hpp"
#include "outplay/render/json.hpp"
#include "outplay/render/misere.hpp"
#include "outplay/render/tables.hpp"

namespace outplay {
namespace {

/// Fixed, so that a new game in the catalogue leaves the signature as it is.
constexpr std::string_view sampled_games =
    "flip nim-game cards nim flip:3 take:1,3,4 take:2..1000000000 take:squares take:primes "
    "take:fibonacci all-but:2,3,7 kayles dawsons-chess officers grundy lasker 0.16 0.B8 moore:2 "
    "staircase wythoff fibonacci fibonacci:3 euclid turtles mock-turtles ruler rows stacks "
    "termites ring";

constexpr std::string_view sampled_boards =
    "domineering cram clobber nogo amazons col snort node-kayles toads-and-frogs toppling-dominoes "
    "hackenbush chomp";

class Workload {
 public:
  explicit Workload(const Limits& limits) : limits_(sharing_one_timeout(limits)) {}

  std::uint64_t run() {
    for (const std::string& name : split(sampled_games, ' ')) solve_samples(name);
    solve_large_positions();
    solve_rule_files();
    solve_boards_and_sums();
    find_quotients_and_formulas();
    for (const char* name : {"kayles", "0.156", "0.16", "0.B8", "take:2,5,7", "all-but:2,3,7"})
      add(Game(name).period(limits_));
    add(Game("0.6").summary(1 << 17, limits_));
    add(Game("0.76").summary(1 << 14, limits_));
    add(Game("0.106").summary(1 << 20, limits_));
    add(Game("take:squares").losing_heaps(1 << 22, limits_));
    sink_.flush();
    return hash_;
  }

 private:
  template <class Record>
  void add(const Record& record) {
    JsonWriter writer(sink_);
    write_record(record, writer);
  }

  /// Native code counts its work otherwise than bytecode, and so may sample other positions.
  void add_claims(const Formula& found) {
    sink_ << found.losing_if.value_or("") << found.nim_value.value_or("") << found.holds_for;
  }

  void solve(AnyGame& game, const Input& position, Options options = {}) {
    options.limits = limits_;
    add(game.solve(position, options));
  }

  void solve_samples(const std::string& name) {
    const std::unique_ptr<AnyGame> game = find_game(name);
    for (std::uint64_t size = 0; size <= 40; ++size)
      solve(*game, game->rules().sample(size, random_), {.moves = true, .line = true});
  }

  void solve_large_positions() {
    const std::unique_ptr<AnyGame> cards = find_game("cards");
    solve(*cards, cards->rules().sample(300'000, random_), {.line = true});
    solve(*cards, cards->rules().sample(5000, random_), {.method = "table"});
    const std::unique_ptr<AnyGame> flip = find_game("flip");
    solve(*flip, flip->rules().sample(1'000'000, random_));
    solve(*flip, std::string(70, '+'), {.misere = true});
    solve(*find_game("nim"), "10^1000 3^2000 2^64 2^32");
    solve(*find_game("kayles"), "10^1000 7^500");
    solve(*find_game("wythoff"), "10^1000 3^2000");
    solve(*find_game("fibonacci"), "10^500");
  }

  void solve_rule_files() {
    solve(*make_rule_game("state n; move for k in 1..isqrt(n) -> n - k*k", "squares"), "20000");
    solve(*make_rule_game("state a, b; move if a < 200 -> a + 1, b; move if b > 0 -> a // 2, b - 1;"
                          "move -> b, a; win if a == b",
                          "cycles"),
          "7 150");
    solve(*make_rule_game("given n; state i = 0, m = 1; move for x in 1..2*m if i + x <= n"
                          " -> i + x, max(m, x) gain (i * i + x) % 11",
                          "piles"),
          "200", {.line = true});
  }

  void solve_boards_and_sums() {
    for (const std::string& name : split(sampled_boards, ' ')) {
      const std::unique_ptr<AnyGame> game = find_game(name);
      for (std::uint64_t size = 1; size <= 8; ++size)
        solve(*game, game->rules().sample(size, random_), {.moves = true, .line = true});
    }
    solve(*find_game("domineering"), "4x4");
    solve(*find_game("domineering"), "5x6", {.method = "pruned"});
    solve(*find_game("cram"), "3x7", {.method = "pruned"});
    solve(*find_game("clobber"), "3x4", {.method = "pruned"});
    add(Game("sum").solve("domineering(3x3) + kayles(10^30) - clobber(xoxo) + {2|-1} + ^*",
                          {.limits = limits_}));
  }

  void find_quotients_and_formulas() {
    for (const char* name : {"kayles", "0.75", "take:1,3,4"})
      add(Game(name).quotient({.limits = limits_}));
    // A timeout would set the effort, and the answers would then depend on it.
    Options options{.limits = limits_};
    options.limits.timeout.reset();
    add_claims(Game("lasker").formula({}, options));
    add_claims(Game::from_rules("state a, b; move for i in 1..a // 2 -> a - 2*i, b + i;"
                                "move for i in 1..b // 2 -> a + i, b - 2*i")
                   .formula({}, options));
  }

  Limits limits_;
  Random random_{1};
  std::uint64_t hash_ = 0xCBF29CE484222325;  // FNV-1a
  Sink sink_{[this](std::string_view text) {
    for (const char c : text) hash_ = (hash_ ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  }};
};

}  // namespace

std::string signature(const Limits& limits) {
  return fmt::format("{:016x}", Workload(limits).run());
}

}  // namespace outplay
