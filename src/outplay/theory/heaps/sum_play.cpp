#include "outplay/theory/heaps/sum_play.hpp"

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/theory/heaps/move_finder.hpp"

namespace outplay {
namespace {

[[noreturn]] void refuse_long_line() {
  fail_budget(
      "A whole game from here is longer than {} moves, the most that {} lists. Drop {}, or use "
      "smaller heaps.",
      grouped(longest_heap_line), Setting::line, Setting::line);
}

class SumPlay {
 public:
  SumPlay(const NimSequence& sequence, Budget& budget)
      : sequence_(sequence), budget_(budget), claim_(budget) {}

  void add(const Integer& size) {
    claim_.make_room(heaps_);
    heaps_.push_back({size, sequence_.value(size)});
    claim_.grow(size.footprint() + heaps_.back().value.footprint());
    budget_.spend(16 + size.footprint());
    total_ ^= heaps_.back().value;
  }

  void play(const SumMove& turn) {
    Heap& heap = heaps_[turn.heap];
    total_ ^= heap.value;
    claim_.shrink(heap.size.footprint() + heap.value.footprint());
    heap = {};
    for (const Integer& part : turn.move.parts()) add(part);
  }

  std::optional<SumMove> best_move() {
    if (total_ == 0) {
      for (; movable_ < heaps_.size(); ++movable_) {
        if (auto move = sequence_.rules().greediest_move(heaps_[movable_].size)) {
          return SumMove{movable_, *move};
        }
      }
      return std::nullopt;
    }
    // A heap that has the total's top bit must drop in value, and so has the move.
    const auto bit = static_cast<std::size_t>(total_.bit_length() - 1);
    if (with_bit_.size() <= bit) with_bit_.resize(bit + 1);
    std::size_t& i = with_bit_[bit];
    while (!heaps_[i].value.bit(bit)) ++i;
    return SumMove{i, find_move(sequence_, heaps_[i].size, heaps_[i].value ^ total_, budget_)};
  }

 private:
  struct Heap {
    Integer size;
    Integer value;
  };

  const NimSequence& sequence_;
  Budget& budget_;
  Claim claim_;
  std::vector<Heap> heaps_;
  Integer total_;
  // Heaps are only retired and appended, so these cursors never go back.
  std::size_t movable_ = 0;            ///< No heap before this one has a move.
  std::vector<std::size_t> with_bit_;  ///< No heap before this one has that bit in its value.
};

}  // namespace

// Each move takes at most t stones, and a heap with more than t + 3 has a move or never had one.
void refuse_if_surely_long(const HeapRules& rules, std::span<const Integer> heaps) {
  if (!rules.has_largest_take()) return;
  const Integer most = rules.horizon();
  const Integer each_move = rules.splits() ? (most + 6) * 3 : most;
  Integer moves;
  for (const Integer& heap : heaps) {
    if (heap > most + 3 && rules.greediest_move(heap)) moves += (heap - most - 3) / each_move;
    if (moves > longest_heap_line) refuse_long_line();
  }
}

void play_sum(const NimSequence& sequence, std::span<const Integer> heaps,
              const std::optional<SumMove>& first, Budget& budget,
              const std::function<void(const SumMove&)>& record) {
  refuse_if_surely_long(sequence.rules(), heaps);
  SumPlay game(sequence, budget);
  for (const Integer& heap : heaps) game.add(heap);
  std::uint64_t played = 0;
  for (auto turn = first ? first : game.best_move(); turn; turn = game.best_move()) {
    if (++played > longest_heap_line) refuse_long_line();
    budget.progress() = {"move", played, 0};
    record(*turn);
    game.play(*turn);
  }
}

}  // namespace outplay
