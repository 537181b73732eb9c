// The three classics, one call each.

#include <cstdint>
#include <iostream>
#include <outplay/outplay.hpp>
#include <vector>

int main() {
  const outplay::Answer flip = outplay::solve("flip", "++++");
  std::cout << "flip: " << to_string(flip.winner) << ", to " << *flip.move->to << '\n';

  const outplay::Integer heap = outplay::Integer(10).pow(100) + 3;
  std::cout << "nim-game: take " << outplay::solve("nim-game", {heap}).move->text << '\n';

  const std::vector<std::int64_t> row{1, 5, 233, 7};
  const outplay::Answer cards = outplay::solve("cards", row, {.line = true});
  std::cout << "cards: " << cards.score->to_string() << ", picks";
  for (const std::uint32_t index : *cards.picks) std::cout << ' ' << index;
  std::cout << '\n';

  try {
    outplay::solve("flip", "++x+");
  } catch (const outplay::Error& error) {
    std::cout << "column " << error.place()->column << ": " << error.what() << '\n';
  }
}
