// Games of your own, stated as C++ types.

#include <array>
#include <iostream>
#include <outplay/search/search.hpp>

/// Take one stone, or half of an even heap.
struct Halving {
  using Position = int;
  using Move = int;

  static void for_each_move(int heap, auto&& visit) {
    if (heap > 0) visit(1);
    if (heap > 2 && heap % 2 == 0) visit(heap / 2);
  }
  static int after(int heap, int take) { return heap - take; }
};

/// Step along a ring of seven by 1 or 2. Whoever lands on 0 wins.
struct Ring {
  using Position = int;
  using Move = int;
  static constexpr bool may_cycle = true;

  static void for_each_move(int cell, auto&& visit) {
    for (int step = 1; cell != 0 && step <= 2; ++step) visit(step);
  }
  static int after(int cell, int step) { return (cell + step) % 7; }
};

/// Split a heap into two unequal heaps.
struct Grundy {
  using Position = int;

  static void for_each_split(int heap, auto&& visit) {
    for (int a = 1; 2 * a < heap; ++a) visit(std::array{a, heap - a});
  }
};

int main() {
  try {
    std::cout << "halving: " << outplay::search(Halving{}, 6).nim_value->to_string() << '\n';
    const outplay::Result ring = outplay::search(Ring{}, 1);
    std::cout << "ring: " << to_string(ring.winner) << " in " << *ring.length << '\n';
    std::cout << "grundy: " << outplay::search_parts(Grundy{}, 18).nim_value->to_string() << '\n';
  } catch (const outplay::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
