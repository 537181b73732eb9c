#include "outplay/games/catalogue.hpp"

#include <array>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/games/heap_game.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {

/// Makes a game from what follows the colon in its name. Each is defined in the game's own file.
using Maker = std::unique_ptr<AnyGame>(std::string_view parameters);
Maker make_flip, make_cards;

namespace {

std::unique_ptr<AnyGame> make_nim_game(std::string_view /*parameters*/) {
  return make_heap_game(
      {.name = "nim-game",
       .rules = "Take 1, 2 or 3 stones from one heap; whoever takes the last wins.",
       .example = "7"},
      HeapRules::subtraction(TakeSet({{1, 3}})));
}

struct Entry {
  std::string_view name;
  Maker* make;
};

constexpr std::array entries{
    Entry{"flip", make_flip},
    Entry{"nim-game", make_nim_game},
    Entry{"cards", make_cards},
};

}  // namespace

std::unique_ptr<AnyGame> find_game(std::string_view name) {
  const std::string wanted = lowercase(name);
  for (const Entry& entry : entries) {
    if (entry.name == wanted) return entry.make("");
  }
  fail_input(fmt::format("There is no game '{}'.{} 'outplay games' lists them.", printable(name),
                         suggestion(name, catalogue_names())));
}

std::vector<std::string> catalogue_names() {
  std::vector<std::string> names;
  for (const Entry& entry : entries) names.emplace_back(entry.name);
  return names;
}

}  // namespace outplay
