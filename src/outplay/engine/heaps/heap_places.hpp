#pragma once

#include <cstdint>
#include <vector>

namespace outplay {

/// Follows a line of moves on heaps that are numbered as they arise (see `play_sum`), and
/// afterwards says where in the written position each move's heap stood. A split pushes later heaps
/// along, and an emptied heap keeps its place. O(log n) a move.
class HeapPlaces {
 public:
  /// Memory for each heap and each move, at most.
  static constexpr std::uint64_t bytes_each = 96;

  explicit HeapPlaces(std::size_t heaps) : first_slots_(heaps), slot_of_(heaps), next_(heaps) {
    for (std::size_t i = 0; i < heaps; ++i) {
      slot_of_[i] = i;
      next_[i] = i + 1 < heaps ? i + 1 : none;
    }
  }

  void add_move(std::size_t heap, std::size_t parts) {
    std::size_t slot = slot_of_[heap];
    moves_.push_back({slot, parts});
    for (std::size_t part = 0; part < parts; ++part) {
      if (part > 0) {
        next_.push_back(next_[slot]);
        slot = next_[slot] = next_.size() - 1;
      }
      slot_of_.push_back(slot);
    }
  }

  /// Calls `visit(index, heap count)` for each move in turn.
  template <class Visit>
  void for_each(Visit visit) const {
    std::vector<std::size_t> rank(next_.size());
    for (std::size_t slot = 0, i = 1; i <= rank.size(); slot = next_[slot]) rank[slot] = i++;
    // A Fenwick tree, over the slots' final order, counts those that exist so far.
    std::vector<std::size_t> tree(rank.size() + 1);
    std::size_t slots = 0;
    const auto open_slot = [&] {
      for (std::size_t i = rank[slots++]; i < tree.size(); i += i & -i) ++tree[i];
    };
    while (slots < first_slots_) open_slot();
    for (const auto [slot, parts] : moves_) {
      std::size_t index = 0;
      for (std::size_t i = rank[slot] - 1; i > 0; i -= i & -i) index += tree[i];
      visit(index, slots);
      for (std::size_t part = 1; part < parts; ++part) open_slot();
    }
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;
  struct Move {
    std::size_t slot;
    std::size_t parts;
  };

  std::size_t first_slots_;
  std::vector<std::size_t> slot_of_;
  std::vector<std::size_t> next_;  ///< The slot to the right.
  std::vector<Move> moves_;
};

}  // namespace outplay
