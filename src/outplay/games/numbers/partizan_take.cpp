#include "outplay/games/numbers/partizan_take.hpp"

#include "outplay/engine/notations.hpp"
#include "outplay/engine/value_method.hpp"

namespace outplay {
namespace {

/// Each player takes from one heap, by amounts of their own.
struct PartizanTake {
  static constexpr GameKind kind = GameKind::partizan;
  using Position = HeapList::Position;
  using PartTypes = std::tuple<Position>;
  using Notes = std::vector<Form>;  ///< The values of the heaps from 0.
  struct Move {
    std::size_t heap;
    Integer take;
  };

  std::array<TakeSet, 2> takes;

  bool for_each_move(const Position& heaps, Side side, auto&& visit) const {
    const TakeSet& own = takes[static_cast<std::size_t>(side)];
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      for (auto take = own.next_after(0); take && *take <= heaps[i]; take = own.next_after(*take)) {
        if (!visit(Move{i, *take})) return false;
      }
    }
    return true;
  }
  static Position after(Position heaps, Side /*side*/, const Move& move) {
    heaps[move.heap] -= move.take;
    return heaps;
  }
  static void for_each_part(const Position& heaps, auto&& visit) {
    for (const Integer& heap : heaps) visit(Position{heap});
  }

  /// Smaller heaps come first, so that nothing recurs deeply. Once as many values in a row as the
  /// largest take have come again, all do.
  std::optional<Form> shortcut(const Position& part, auto& values) const {
    constexpr std::uint64_t most = 100'000;
    const std::uint64_t window = takes[0].is_finite() && takes[1].is_finite()
                                     ? std::max(takes[0].horizon(), takes[1].horizon())
                                     : most;
    Forms& forms = values.algebra.forms;
    std::vector<Form>& table = values.notes;
    for (std::uint64_t heap = 0, mark = 0; heap <= part[0]; ++heap) {
      if (heap > most)
        fail_budget("The values of heaps up to {} do not repeat. Use a smaller heap.",
                    grouped(most));
      forms.budget.spend(8);
      if (mark >= window && std::equal(&table[mark - window], &table[mark], &table[heap - window]))
        return table[mark + ((part[0] - mark) % (heap - mark)).small()];
      if (heap >= 2 * mark) mark = heap;
      if (heap < table.size()) continue;
      std::array<FormList, 2> options;
      for (const Side side : {Side::left, Side::right}) {
        for_each_move({heap}, side, [&](const Move& move) {
          options[static_cast<std::size_t>(side)].push_back(table[heap - move.take.small()]);
          return true;
        });
      }
      table.push_back(forms.of(options[0], options[1]));
    }
    return table[part[0].small()];
  }

  static Position read(const Reading& reading) { return HeapList::read(reading); }
  static std::string write(const Position& heaps) { return *HeapList::write(heaps, UINT64_MAX); }
  static std::string label(const Position& part) { return "The heap of " + part[0].brief(); }
  static auto draw(const Position& heaps) { return HeapList::draw(heaps); }
  static std::string sample(std::uint64_t size, Random& random) {
    return HeapList::sample(size, random);
  }
  static auto inputs() { return HeapList::inputs(); }
  static std::string text(const Position& heaps, Side /*side*/, const Move& move) {
    return (heaps.size() == 1 ? "" : fmt::format("{}:", move.heap)) + move.take.to_string();
  }
  static std::string describe(const Position& heaps, Side /*side*/, const Move& move) {
    return "Take " + move.take.brief() +
           (heaps.size() == 1 ? "" : fmt::format(" from heap {}", move.heap));
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_partizan_take(const TakeSet& left, const TakeSet& right,
                                            std::string_view move) {
  return game_by_values(
      last_move_game(fmt::format("take:{}/{}", left.to_string(), right.to_string()), move, "7"),
      PartizanTake{{left, right}});
}

}  // namespace outplay
