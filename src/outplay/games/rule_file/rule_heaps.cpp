// Rule files that are provably a heap game, by the heap engine.

#include <algorithm>
#include <bit>

#include "outplay/engine/sum.hpp"
#include "outplay/games/rule_file/rule_method.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/theory/heaps/move_finder.hpp"
#include "outplay/theory/heaps/sum_play.hpp"

namespace outplay {
namespace {

using rules::Word;

/// A heap, or a run of cells, in one part of a position.
struct RuleHeap {
  std::size_t part;
  Word start;
  Word size;
};

/// Calls `visit(heap)` while it returns true.
void for_each_heap(const RuleFileGame& game, const rules::States& position, auto&& visit) {
  Budget& budget = game.instance->budget;
  rules::Arena arena(game.instance->constants, budget);
  for (std::size_t part = 0; part < position.size(); ++part) {
    budget.spend(8);
    if (game.heaps->heap) {
      if (!visit(RuleHeap{part, 0, position[part]})) return;
      continue;
    }
    const Word cell = game.heaps->runs->cell;
    arena.release(0);
    const auto text = arena.read(game.instance->interner.restore(arena, position[part], 1));
    for (auto end = text.begin(); end != text.end();) {
      const auto start = std::find(end, text.end(), cell);
      end = std::find_if(start, text.end(), [&](Word other) { return other != cell; });
      budget.spend(8);
      if (start != end && !visit(RuleHeap{part, start - text.begin(), end - start})) return;
    }
  }
}

RuleMove on_heap(const RuleFileGame& game, const rules::States& position, const RuleHeap& heap,
                 const HeapMove& best) {
  const rules::FoundMove found = game.heaps->heap->translate(heap.size, best);
  std::vector<std::string> locals(found.locals.size());
  std::transform(found.locals.begin(), found.locals.end(), locals.begin(),
                 [](Word n) { return std::to_string(n); });
  RuleMove move{heap.part, found.parts};
  game.name(position, found.rule, locals, move);
  return move;
}

RuleMove on_run(const RuleFileGame& game, const rules::States& position, const RuleHeap& run,
                const HeapMove& best) {
  rules::Instance& instance = *game.instance;
  rules::Arena arena(instance.constants, instance.budget);
  const auto& widths = game.heaps->runs->widths;
  const std::size_t rule = std::find(widths.begin(), widths.end(), best.take) - widths.begin();
  const Word cell = run.start + (best.count == 2 ? best.left[0].small() : 0);
  const auto before = arena.read(instance.interner.restore(arena, position[run.part], 1));
  const std::u32string& replacement = game.heaps->runs->replacements[rule];
  std::vector<Word> text(before.begin(), before.begin() + cell);
  text.insert(text.end(), replacement.begin(), replacement.end());
  text.insert(text.end(), before.begin() + cell + best.take.small(), before.end());
  RuleMove move{run.part, {instance.interner.intern(arena, arena.store(text), 1)}};
  move.bytes = text.size();
  game.name(position, rule, {std::to_string(cell)}, move);
  return move;
}

RuleMove as_rule_move(const RuleFileGame& game, const rules::States& position, const RuleHeap& heap,
                      const HeapMove& move) {
  return game.as_listed(position,
                        (game.heaps->heap ? on_heap : on_run)(game, position, heap, move));
}

class RuleHeaps final : public Sum<RuleHeaps, RuleMethod, NimSum<Integer>> {
 public:
  using Sum::Sum;

  void for_each_part(const Position& position, auto&& visit) const {
    for_each_heap(game, position, visit);
  }

  Value value(const RuleHeap& heap) const { return sequence().value(heap.size); }

  std::optional<RuleMove> move_to(const Position& position, const RuleHeap& heap,
                                  const Value& wanted) {
    if (wanted > value(heap)) return std::nullopt;
    return as_rule_move(game, position, heap, find_move(sequence(), heap.size, wanted, budget));
  }

  // A heap whose value has the change's top bit can make it.
  std::uint64_t change_keys(const Position& part) override {
    std::uint64_t keys = 1;
    for_each_heap(game, part, [&](const RuleHeap& heap) {
      keys |= value(heap).at_most(UINT64_MAX) << 1;
      return true;
    });
    return keys;
  }
  std::uint64_t key_of_change(std::uint64_t change) const override {
    return std::bit_floor(change) << 1;
  }
  std::optional<RuleMove> move_by(const Position& part, std::uint64_t change,
                                  std::uint64_t& /*keys*/) override {
    return winning_move(part, change);
  }

  void play_out(const Erased& start, const Solution& first, Answer& answer) override {
    refuse_if_surely_long(sequence().rules(), heaps_of(game, start.as<Position>()));
    RuleMethod::play_out(start, first, answer);
  }

  Explanation explain(const Position& position, const Best& /*best*/) override {
    const bool runs = game.heaps->runs.has_value();
    Explanation why{{runs ? "Each run of cells is a heap of a take-and-break game."
                          : "These rules are a take-and-break game.",
                     source_of_values(sequence())},
                    "one look-up for each heap" + cost_of_values(sequence()),
                    "two or four bytes for each nim value"};
    explain_parts(position, runs ? "Run lengths" : "Heaps", why);
    return why;
  }

 private:
  NimSequence& sequence() const { return *game.heaps->sequence; }

  void prepare(const Position& position) override {
    std::optional<Word> largest;
    for_each_part(position, [&](const RuleHeap& heap) {
      largest = std::max(largest.value_or(heap.size), heap.size);
      return true;
    });
    if (largest) sequence().cover(*largest, budget);
  }
};

}  // namespace

std::unique_ptr<Method> make_rule_heaps(AnyRules& rules, Budget& budget) {
  return std::make_unique<RuleHeaps>(rules, budget);
}

RuleMove move_on_heaps(const RuleFileGame& game, const rules::States& position,
                       const SumMove& turn) {
  RuleHeap moved{};
  std::size_t index = 0;
  for_each_heap(game, position, [&](const RuleHeap& heap) {
    moved = heap;
    return index++ < turn.heap;
  });
  return as_rule_move(game, position, moved, turn.move);
}

std::vector<Integer> heaps_of(const RuleFileGame& game, const rules::States& position) {
  std::vector<Integer> sizes;
  Claim claim(game.instance->budget);
  for_each_heap(game, position, [&](const RuleHeap& heap) {
    claim.make_room(sizes);
    sizes.emplace_back(heap.size);
    return true;
  });
  return sizes;
}

}  // namespace outplay
