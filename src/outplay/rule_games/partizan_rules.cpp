#include "outplay/rule_games/partizan_rules.hpp"

#include <set>

#include "outplay/engine/value_method.hpp"
#include "outplay/rules/machine.hpp"

namespace outplay {
namespace {

struct PartizanRules {
  static constexpr GameKind kind = GameKind::partizan;
  using Position = rules::States;
  using Move = RuleMove;
  using PartTypes = std::tuple<Position>;

  using Notes = std::set<Position>;  ///< The parts whose values are being worked out.

  RuleFileGame file;

  bool for_each_move(const Position& position, Side side, auto&& visit) const {
    bool goes_on = true;
    file.for_each_move(position, [&](const Move& move) { return goes_on = visit(move); }, side);
    return goes_on;
  }
  Position after(const Position& position, Side /*side*/, const Move& move) const {
    return file.after(position, move);
  }
  void for_each_part(const Position& position, auto&& visit) const {
    const std::size_t width = file.instance->width();
    for (std::size_t at = 0; at < position.size(); at += width)
      visit(Position(&position[at], &position[at] + width));
  }

  /// Both players' moves in one pass, and without their names.
  std::optional<Form> shortcut(const Position& part, RegionValues<PartizanRules>& values) const {
    std::vector<std::pair<std::optional<Side>, Position>> moves;
    Claim claim(values.forms.budget);
    {
      rules::Machine machine(*file.instance);
      machine.start(part.data());
      while (const rules::Rule* rule = machine.next()) {
        claim.grow(160);
        machine.read_parts(*rule, moves.emplace_back(rule->side, Position()).second);
      }
    }
    if (!values.notes.insert(part).second)
      fail_input(
          "Play can come back to {}, so the game has no value. Guard the moves with player instead "
          "of left and right.",
          file.preview(part));
    std::array<FormList, 2> options;
    for (const auto& [side, next] : moves) {
      const Form value = values.of(next);
      if (side != Side::right) options[0].push_back(value);
      if (side != Side::left) options[1].push_back(value);
    }
    values.notes.erase(part);
    return values.forms.of(options[0], options[1]);
  }

  std::uint64_t edition() const { return file.edition(); }
  Position read(const Reading& reading) { return file.read(reading); }
  std::string write(const Position& position) const { return *file.write(position, UINT64_MAX); }
  std::string label(const Position& part) const { return file.instance->write(part, true, 200); }
  auto draw(const Position& position) const { return file.draw(position); }
  std::string sample(std::uint64_t size, Random& random) const { return file.sample(size, random); }
  auto inputs() const { return file.inputs(); }
  static std::string text(const Position& /*position*/, Side /*side*/, const Move& move) {
    return move.text;
  }
  static std::string describe(const Position& /*position*/, Side /*side*/, const Move& move) {
    return move.description;
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_partizan_rule_game(GameInfo info, const RuleFileGame& file) {
  using Values = ValueMethod<PartizanRules>;
  constexpr Splitter split = parts_as_positions<PartizanRules>;
  constexpr Abilities remembers{.remembers = true};
  const auto holds_together = [](AnyRules& rules, const Erased& position) {
    return !falls_apart(rules, position, split);
  };
  // Nothing tells a large position from a small one but to try it.
  auto game = game_of(std::move(info), TwoSided<PartizanRules>{{file}});
  game->offer({"regions",
               {.winner_only = true, .remembers = true},
               maker_of<Values>(10'000),
               "values",
               holds_together});
  game->offer({"regions",
               {.winner_only = true, .remembers = true},
               part_search(split),
               "pruned",
               holds_together});
  game->offer({"regions", remembers, maker_of<Values>(300'000), "values", holds_together});
  game->offer({"regions", remembers, part_search(split), "pruned", holds_together});
  game->offer({"values", remembers, maker_of<Values>()});
  game->offer({"pruned", remembers, part_search(split)});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
