#include "outplay/games/rule_file/partizan_rules.hpp"

#include "outplay/engine/value_method.hpp"
#include "outplay/games/rule_file/rule_parts.hpp"
#include "outplay/games/rule_file/stated_game.hpp"
#include "outplay/language/run/machine.hpp"

namespace outplay {
namespace {

struct PartizanRules {
  static constexpr GameKind kind = GameKind::partizan;
  using Position = rules::States;
  using Move = RuleMove;
  using PartTypes = std::tuple<Position>;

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

  /// Without the moves' names.
  void for_each_option(const Position& part, Side side, auto&& visit) const {
    constexpr Effort to_make_a_machine = 64;
    file.instance->budget.spend(to_make_a_machine);
    rules::Machine machine(*file.instance);
    machine.start(part.data(), side);
    for (Position next; const rules::Rule* rule = machine.next(); next.clear()) {
      machine.read_parts(*rule, next);
      visit(next);
    }
  }

  Position key(const Position& part) const {
    return file.program->key.empty() ? part : rules::Machine(*file.instance).key_of(part.data());
  }

  void fail_cycle(const Position& part) const {
    fail_input(
        "Play can come back to {}, so the game has no value. Guard the moves with player instead "
        "of left and right.",
        file.preview(part));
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

}  // namespace

std::unique_ptr<AnyGame> make_partizan_rule_game(GameInfo info, const RuleFileGame& file) {
  using Sided = TwoSided<PartizanRules>;
  auto game = std::make_unique<StatedGame>(std::move(info),
                                           std::make_unique<ErasedRules<Sided>>(Sided{{file}}),
                                           fields_of(*file.program));
  // Heaps that split have few parts and long games, which suits values and no search.
  const bool is_quicker =
      has_a_grid(*file.program) || splits_a_board(*file.program) || !file.program->has_parts;
  game->offer(name_for_all("regions"));
  game->offer(values_offer<PartizanRules>(is_quicker));
  game->offer(part_search(partizan_parts, {.value = false, .is_quicker = is_quicker}));
  offer_searches(*game);
  return game;
}

std::shared_ptr<const rules::Program> stated_rules(const AnyGame& game) {
  const auto* sided = dynamic_cast<const ErasedRules<TwoSided<PartizanRules>>*>(&game.rules());
  return sided != nullptr ? sided->game.rules.file.program : game.program();
}

}  // namespace outplay
