// Each heap is a game of its own, whose nim value comes from the rules' sequence.

#include "outplay/engine/heaps/heap_places.hpp"
#include "outplay/engine/heaps/misere_heaps.hpp"
#include "outplay/engine/searches.hpp"
#include "outplay/engine/sum.hpp"
#include "outplay/games/numbers/heaps.hpp"
#include "outplay/theory/heaps/move_finder.hpp"

namespace outplay {
namespace {

class SingleHeaps final : public SumOfNimValues<SingleHeaps, Heaps> {
 public:
  struct Heap {
    std::size_t index;
    const Integer& size;
  };

  SingleHeaps(AnyRules& erased, Budget& meter, std::shared_ptr<NimSequence> sequence)
      : Sum(erased, meter), sequence_(std::move(sequence)) {}

  void for_each_part(const Position& heaps, auto&& visit) {
    for (std::size_t i = 0; i < heaps.size() && visit(Heap{i, heaps[i]}); ++i)
      budget.spend(4 + heaps[i].footprint());
  }
  Value value(const Heap& heap) const { return sequence_->value(heap.size); }
  std::optional<Move> move_to(const Position& /*heaps*/, const Heap& heap, const Value& wanted) {
    if (wanted > value(heap)) return std::nullopt;
    return Move{heap.index, find_move(*sequence_, heap.size, wanted, budget)};
  }

  Result result_after(const Erased& position, const Result& before, const Erased& move) override {
    const Move& turn = move.as<Move>();
    return Result::of_nim_value(before.nim_value.value_or(0) ^
                                sequence_->value(position.as<Position>()[turn.heap]) ^
                                sequence_->value(turn.move));
  }

  void play_out(const Erased& start, const Solution& first, Answer& answer) override {
    const auto& heaps = start.as<Position>();
    Claim claim(budget, heaps.size() * HeapPlaces::bytes_each);
    HeapPlaces places(heaps.size());
    Line moves;
    play_sum(*sequence_, heaps, move_of(first), budget, [&](const SumMove& turn) {
      const std::string text = heap_move_text(turn.move);
      claim.grow(HeapPlaces::bytes_each + (3 * text.size()));
      places.add_move(turn.heap, turn.move.count);
      moves.push_back(text);
    });
    auto move = moves.begin();
    places.for_each([&](std::size_t heap, std::size_t count) {
      record(answer, heap_prefix(heap, count).append(*move));
      ++move;
    });
  }

  Explanation explain(const Position& heaps, const Best& best) override {
    Explanation why{{source_of_values(*sequence_)},
                    "one look-up for each heap" + cost_of_values(*sequence_),
                    "the heaps, and two or four bytes for each nim value"};
    explain_parts(heaps, heaps.size() == 1 ? "Heap" : "Heaps", why);
    if (best.move) {
      const Integer& heap = heaps[best.move->heap];
      why.steps.push_back(fmt::format("The move takes a heap of {} from nim value {} to {}{}.",
                                      heap.brief(), sequence_->value(heap).brief(),
                                      sequence_->value(best.move->move).brief(),
                                      heaps.size() == 1 ? "" : ", which makes the XOR 0"));
    }
    return why;
  }

 private:
  void prepare(const Position& heaps) override {
    if (!heaps.empty()) sequence_->cover(*std::max_element(heaps.begin(), heaps.end()), budget);
  }

  std::shared_ptr<NimSequence> sequence_;
};

}  // namespace

std::unique_ptr<AnyGame> make_heap_game(GameInfo info, const HeapRules& rules) {
  const auto sequence = std::make_shared<NimSequence>(rules);
  auto game = game_of(std::move(info), Heaps{{}, {sequence, &sequence->rules()}});
  game->set_sequence(sequence);
  game->offer(
      {"nim-values", {.checkpoint = true, .remembers = true}, maker_of<SingleHeaps>(sequence)});
  game->offer(misere_heaps("nim-values", [sequence](AnyRules& /*rules*/) {
    return AsHeaps{sequence->rules(), [](const Erased& p) { return p.as<Heaps::Position>(); },
                   [](const Erased& /*p*/, const SumMove& move) { return Erased::of(move); }, true};
  }));
  offer_inlined_searches<Heaps>(*game);
  offer_searches(*game);
  return game;
}

}  // namespace outplay
