#include "outplay/engine/number_game.hpp"

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/notations.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

struct NumberGame : HeapList {
  static constexpr GameKind kind = GameKind::impartial;
  static constexpr Hooks hooks{.parse = true};
  using Move = Takes;

  std::shared_ptr<const NumberRules> rules;

  void for_each_move(const Position& heaps, const NumberRules::Visit& visit) const {
    rules->for_each_move(heaps, visit);
  }
  Position after(const Position& heaps, const Move& move) const {
    return rules->after(heaps, move);
  }

  Position read(const Reading& reading) const {
    Position heaps = HeapList::read(reading);
    if (rules->count &&
        (heaps.size() < *rules->count || heaps.size() > *rules->count + rules->optional_count)) {
      fail_input("This game takes {}, but the position has {}. Correct it.",
                 counted(*rules->count, "heap"), heaps.size());
    }
    return heaps;
  }

  /// "3" where there is only ever one heap; else "1:3" or "0:2+1:2".
  std::string text(const Position& /*heaps*/, const Move& move) const {
    std::string name;
    for (const auto& [heap, amount] : move) {
      name += fmt::format("{}{}{}", name.empty() ? "" : "+",
                          rules->count == 1U ? "" : fmt::format("{}:", heap), amount.to_string());
    }
    return name;
  }
  std::string describe(const Position& /*heaps*/, const Move& move) const {
    std::vector<std::string> takes;
    for (std::size_t i = 0; i < move.size() && i < 6; ++i) {
      takes.push_back(
          move[i].amount.brief() +
          (rules->count == 1U ? "" : fmt::format(" {} {}", rules->place, move[i].heap)));
    }
    if (move.size() > 6) takes.emplace_back("so on");
    return fmt::format("{} {}", rules->verb, listed(takes, "and"));
  }
  Move parse(const Position& heaps, std::string_view text) const {
    Move move;
    for (const std::string& item : split(text, '+')) {
      const std::size_t colon = item.find(':');
      if (colon == std::string::npos && rules->count != 1U && heaps.size() > 1)
        fail_input("Name the heap first, as in 1:3, or 0:2+1:2 for several.");
      const std::size_t heap =
          colon == std::string::npos
              ? 0
              : parse_count(item.substr(0, colon), "The heap's index", 0, heaps.size() - 1);
      move.push_back({heap, parse_natural(item.substr(colon + 1), "The amount")});
      if (move.back().amount == 0 || move.back().amount > heaps[heap]) {
        fail_input("That heap has {}. Take from 1 up to that.", heaps[heap].brief());
      }
    }
    std::sort(move.begin(), move.end(),
              [](const Take& a, const Take& b) { return a.heap < b.heap; });
    const bool twice =
        std::adjacent_find(move.begin(), move.end(), [](const Take& a, const Take& b) {
          return a.heap == b.heap;
        }) != move.end();
    if (twice || !rules->allows(heaps, move))
      fail_input("The rules do not allow this: {}. Play another.", describe(heaps, move));
    return move;
  }

  std::string sample(std::uint64_t size, Random& random) const {
    return sample_of(rules->count.value_or(2 + (random() % 3)), size, random);
  }
  std::vector<InputSpec> inputs() const {
    return {{.name = "heaps",
             .type = {Type::integer, 1},
             .count = rules->count.value_or(3),
             .is_fixed = rules->count.has_value()}};
  }
};

class NumberTheorem final : public Shortcut<NumberGame> {
 public:
  NumberTheorem(AnyRules& erased, Budget& meter)
      : Shortcut(erased, meter), nim_values_(game.rules->nim_values(meter)) {}

  Result winner(const Erased& position) override {
    return game.rules->solve(position.as<Position>(), budget).result;
  }
  Best solve(const Position& heaps) override {
    Verdict verdict = game.rules->solve(heaps, budget);
    if (nim_values_)
      verdict.result.nim_value = verdict.result.winner == Winner::second ? 0 : nim_values_(heaps);
    if (verdict.result.winner == Winner::first) return {verdict.result, std::move(verdict.move)};
    return {verdict.result, std::nullopt, std::move(verdict.move)};
  }
  Explanation explain(const Position& heaps, const Best& /*best*/) override {
    return game.rules->explain(heaps, budget);
  }

 private:
  NumberRules::NimValues nim_values_;
};

}  // namespace

Numbers NumberRules::after(Numbers heaps, const Takes& move) const {
  for (const auto& [heap, amount] : move) heaps[heap] -= amount;
  return heaps;
}

std::unique_ptr<AnyGame> make_number_game(GameInfo info, std::shared_ptr<const NumberRules> rules) {
  auto game = game_of(std::move(info), NumberGame{{}, std::move(rules)});
  game->offer({"theorem", {.remembers = true}, maker_of<NumberTheorem>()});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
