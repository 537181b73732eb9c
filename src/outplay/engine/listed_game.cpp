#include "outplay/engine/listed_game.hpp"

#include <set>

#include "outplay/engine/grid.hpp"
#include "outplay/engine/searches.hpp"
#include "outplay/engine/sum.hpp"
#include "outplay/search/value_search.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/theory/heaps/survey.hpp"

namespace outplay {
namespace {

struct Listed {
  static constexpr Hooks hooks{.again = true, .points = true};
  static constexpr SearchCosts costs{};
  using Position = std::int64_t;
  using PartTypes = std::tuple<Position>;
  struct Move : ListedRules::Step {
    std::size_t index = 0;
  };

  /// Without scores it counts as impartial, until a cycle or an extra turn shows otherwise.
  GameKind kind;
  std::shared_ptr<const ListedRules> rules;
  Budget* budget = nullptr;
  std::shared_ptr<Claim> script_memory;
  /// The texts of one position's moves. A search needs none.
  mutable std::optional<Position> named;
  mutable std::vector<std::string> names;

  void for_each_move(Position p, const std::function<bool(const Move&)>& visit) const {
    // The function's own time and memory cannot be seen, so these are those of a script.
    budget->spend(512);
    script_memory->grow(128);
    budget->poll();
    std::size_t index = 0;
    for (ListedRules::Step& step : rules->moves(p)) {
      if (step.gain != 0 && !rules->scoring) {
        fail_input("A move from {} has a gain. Say that the game is a scoring one.", preview(p));
      }
      if (!visit(Move{std::move(step), index++})) return;
    }
  }
  static Position after(Position /*p*/, const Move& move) { return move.to; }
  void for_each_option(Position p, Side /*side*/, auto&& visit) const {
    for_each_move(p, [&](const Move& move) {
      if (move.again) throw CycleFound();
      visit(move.to);
      return true;
    });
  }

  void for_each_part(Position p, auto&& visit) const {
    for (const Position part : rules->parts(p)) visit(part);
  }

  static bool again(Position /*p*/, const Move& move) { return move.again; }
  static std::array<Int128, 2> points(Position /*p*/, const Move& move) { return {move.gain, 0}; }

  void charge(Budget& meter) {
    budget = &meter;
    if (!script_memory) script_memory = std::make_shared<Claim>(meter);
  }
  Position read(const Reading& reading) {
    charge(reading.budget);
    const std::vector<std::int64_t> numbers = read_int64_list(reading, "position");
    if (numbers.size() != 1) fail_input("This game's position is one number. Give just that.");
    return numbers[0];
  }
  static std::optional<std::string> write(Position p, std::uint64_t /*most*/) {
    return std::to_string(p);
  }
  static std::uint64_t shortest_text(Position /*p*/) { return 0; }
  std::string shown(Position p) const { return rules->show ? rules->show(p) : std::to_string(p); }
  std::string preview(Position p) const { return printable(shown(p), 72); }
  std::string text(Position p, const Move& move) const {
    if (named != p) {
      named.reset();
      names.clear();
      std::set<std::string> taken;
      for (const ListedRules::Step& step : rules->moves(p)) {
        const std::string plain = fmt::format(
            "{}", fmt::join(split(step.text.empty() ? shown(step.to) : step.text, ','), " "));
        std::string name = as_typed(printable(plain, SIZE_MAX));
        const std::string first = name;
        for (std::size_t twin = 2; !taken.insert(name).second;
             twin = std::max(twin + 1, names.size() + 1))
          name = fmt::format("{}~{}", first, twin);
        names.push_back(std::move(name));
      }
      named = p;
    }
    if (move.index >= names.size())
      fail_input("The moves from {} have changed. Give the same each time.", preview(p));
    return names[move.index];
  }
  std::string describe(Position /*p*/, const Move& move) const {
    return move.text.empty() ? "Move to " + preview(move.to) : "Play " + printable(move.text, 72);
  }
  static std::vector<InputSpec> inputs() { return {{.name = "n"}}; }
  static std::string sample(std::uint64_t size, Random& /*random*/) { return std::to_string(size); }
  std::vector<std::string> draw(Position p) const { return {preview(p)}; }
};

class ListedParts final : public SumOfNimValues<ListedParts, Listed, std::uint32_t> {
 public:
  ListedParts(AnyRules& erased, Budget& meter) : Sum(erased, meter), search_(game, {}, meter) {}

  void for_each_part(Position p, auto&& visit) const { game.for_each_part(p, visit); }
  Value value(Position part) { return search_.of_part(part); }

  Explanation explain(const Position& p, const Best& best) override {
    return explain_by_moves(Erased::of(p), best.result, rules.costs.memo);
  }
  std::optional<std::uint64_t> visited() const override { return search_.visited(); }

 private:
  ValueSearch<Listed, NimSum<Value>> search_;
};

class ListedGame final : public AnyGame {
 public:
  using AnyGame::AnyGame;

  Table table(std::uint64_t to, Budget& budget) override {
    Grid values = cells(to, budget);
    if (values.kind != Grid::Kind::nim_value)
      fail_input("This game has cycles or extra turns, and so no nim values. Ask for its grid.");
    return table_of(std::move(values));
  }
  LosingHeaps losing_heaps(std::uint64_t to, Budget& budget) override {
    return losing_heaps_of(table(to, budget));
  }
  PeriodAnswer period(Budget& budget) override {
    return period_of(cells(searched_period_reach(budget), budget));
  }
  bool has_grid(Budget& /*budget*/) const override { return true; }
  Grid grid(std::uint64_t to, Budget& budget) override { return cells(to, budget); }

 private:
  Grid cells(std::uint64_t to, Budget& budget) const {
    Session search = session(budget);
    rules_as<Listed>(search.rules()).charge(budget);
    const Options options;
    return fill_grid({"n"}, to, Grid::Kind::nim_value, budget,
                     [&](std::span<const std::int64_t> at) {
                       const Erased position = Erased::of(at[0]);
                       return search.ask(position, options,
                                         [&](Method& method) { return method.result(position); });
                     });
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_listed_game(ListedRules rules) {
  if (!rules.moves) fail_input("These rules have no function that lists moves. Give one.");
  GameInfo info{.name = printable(rules.name, 200),
                .rules = rules.scoring ? "A function lists the moves; the higher total wins."
                                       : "A function lists the moves; whoever cannot move loses."};
  const bool scoring = rules.scoring;
  const bool has_parts = rules.parts && !scoring;
  if (!scoring)
    info.misere_rules = "A function lists the moves; whoever makes the last move loses (misère).";
  auto erased = std::make_unique<ErasedRules<Listed>>(
      Listed{scoring ? GameKind::scoring : GameKind::impartial,
             std::make_shared<const ListedRules>(std::move(rules))});
  std::unique_ptr<AnyGame> game =
      scoring ? std::make_unique<AnyGame>(std::move(info), std::move(erased))
              : std::make_unique<ListedGame>(std::move(info), std::move(erased));
  if (has_parts) game->offer({"search", {}, maker_of<ListedParts>()});
  game->offer({"search", {.checkpoint = true, .remembers = true}, make_memo_search});
  if (!scoring) {
    game->offer(
        {"retrograde",
         {.misere = true, .cycles = true, .length = true, .checkpoint = true, .remembers = true},
         make_retrograde_search});
  }
  return game;
}

}  // namespace outplay
