#include "outplay/engine/heaps/heap_moves.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/number.hpp"

namespace outplay {

std::string heap_prefix(std::size_t heap, std::size_t count) {
  return count == 1 ? "" : std::to_string(heap) + ":";
}

std::string heap_move_text(const HeapMove& move) {
  std::string name = move.take.to_string();
  for (std::size_t i = 0; move.count > 1 && i < move.count; ++i) {
    name += (i == 0 ? "=" : "+") + move.left[i].to_string();
  }
  return name;
}

std::string describe_heap_move(const SumMove& turn, std::size_t count) {
  const std::string heap = count == 1 ? "" : fmt::format(" heap {}", turn.heap);
  std::string take = "Take " + turn.move.take.brief() + (heap.empty() ? "" : " from") + heap;
  if (turn.move.count < 2) return take;
  std::vector<std::string> parts;
  for (const Integer& part : turn.move.parts()) parts.push_back(part.brief());
  return (turn.move.take == 0 ? "Split" + heap + " into " : take + ", leaving ") +
         listed(parts, "and");
}

SumMove parse_heap_move(const HeapRules& rules, std::span<const Integer> heaps,
                        std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos && heaps.size() > 1) {
    fail_input("There are several heaps, so name one first, as in 0:{}.", printable(text));
  }
  const std::size_t index =
      colon == std::string_view::npos
          ? 0
          : parse_count(text.substr(0, colon), "The heap's index", 0, heaps.size() - 1);
  const std::vector<std::string> sides = split(text.substr(colon + 1), '=');
  const Integer take = parse_natural(sides[0], "The number to take");
  if (take > heaps[index]) fail_input("The heap has only {}. Take fewer.", heaps[index].brief());
  const std::vector<std::string> written = split(sides.back(), '+');
  std::array<Integer, 3> parts{heaps[index] - take};
  for (std::size_t i = 0; sides.size() > 1 && i < written.size() && i < 3; ++i)
    parts.at(i) = parse_natural(written[i], "A part");
  if (sides.size() > 2 || (sides.size() == 2 && written.size() > 3) ||
      parts[0] + parts[1] + parts[2] + take != heaps[index]) {
    fail_input("Taking {} leaves {}. Write at most three parts with that sum, as in TAKE=A+B.",
               take.brief(), (heaps[index] - take).brief());
  }
  const HeapMove move = HeapMove::leaving(take, parts);
  if (!rules.allows(move)) {
    fail_input("The rules have no move that takes {} and leaves {}{}. Play another.", take.brief(),
               counted(move.count, move.count == 2 && parts[0] == parts[1] ? "equal heap" : "heap"),
               rules.splits() && move.count < 2 ? " (a split is written TAKE=A+B)" : "");
  }
  return {index, move};
}

}  // namespace outplay
