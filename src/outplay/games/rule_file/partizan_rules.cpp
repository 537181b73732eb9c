#include "outplay/games/rule_file/partizan_rules.hpp"

#include <set>

#include "outplay/engine/value_method.hpp"
#include "outplay/games/rule_file/rule_parts.hpp"
#include "outplay/language/run/machine.hpp"

namespace outplay {
namespace {

struct PartizanRules {
  static constexpr GameKind kind = GameKind::partizan;
  using Position = rules::States;
  using Move = RuleMove;
  using PartTypes = std::tuple<Position>;

  struct Notes {
    std::set<Position> open;  ///< The parts whose values are being worked out.
    boost::unordered_flat_map<rules::States, Form> by_key;

    void clear() { open.clear(); }
  };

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
    rules::States key;
    Claim claim(values.forms.budget);
    {
      rules::Machine machine(*file.instance);
      if (!file.program->key.empty()) key = machine.key_of(part.data());
      if (values.notes.by_key.contains(key)) return values.notes.by_key.at(key);
      machine.start(part.data());
      while (const rules::Rule* rule = machine.next()) {
        claim.grow(160);
        machine.read_parts(*rule, moves.emplace_back(rule->side, Position()).second);
      }
    }
    if (!values.notes.open.insert(part).second)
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
    values.notes.open.erase(part);
    const Form value = values.forms.of(options[0], options[1]);
    if (!key.empty()) {
      values.claim.grow(128 + footprint(key));
      values.notes.by_key.emplace(std::move(key), value);
    }
    return value;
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

const rules::States& states_of(const Erased& position) {
  return position.as<TwoSided<PartizanRules>::Position>().board;
}

std::unique_ptr<PartSource> partizan_parts(AnyRules& rules, Budget& /*budget*/) {
  return make_rule_parts(*rules_as<TwoSided<PartizanRules>>(rules).rules.file.instance, states_of);
}

template <int count>
bool seems_past(AnyRules& rules, const Erased& position) {
  const RuleFileGame& file = rules_as<TwoSided<PartizanRules>>(rules).rules.file;
  return guess_part_count(*file.instance, states_of(position)) > count;
}

}  // namespace

std::unique_ptr<AnyGame> make_partizan_rule_game(GameInfo info, const RuleFileGame& file) {
  using Values = ValueMethod<PartizanRules>;
  constexpr Abilities remembers{.remembers = true};
  constexpr Abilities for_winner{.winner_only = true, .remembers = true};
  const Offer::Maker pruned = part_search(partizan_parts, true);
  auto game = game_of(std::move(info), TwoSided<PartizanRules>{{file}});
  // Values have a first try at any position, and a longer one unless it is a large board.
  const bool is_board = has_a_grid(*file.program) || splits_a_board(*file.program);
  if (is_board || !file.program->has_parts) {
    game->offer({"regions", remembers, maker_of<Values>(10'000), "values"});
    game->offer({"regions", for_winner, pruned, "pruned", is_board ? seems_past<30'000> : nullptr});
    if (is_board) game->offer({"regions", remembers, pruned, "pruned", seems_past<600'000>});
    game->offer({"regions", remembers, maker_of<Values>(300'000), "values"});
    game->offer({"regions", remembers, pruned, "pruned"});
  }
  game->offer({"regions", remembers, maker_of<Values>(), "values"});
  game->offer({"values", remembers, maker_of<Values>()});
  game->offer({"pruned", remembers, part_search(partizan_parts)});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
