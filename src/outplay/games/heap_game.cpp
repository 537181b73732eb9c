#include "outplay/games/heap_game.hpp"

#include "outplay/games/adapter.hpp"

#include "outplay/games/heap_places.hpp"
#include "outplay/games/nim_sum_steps.hpp"
#include "outplay/heaps/move_finder.hpp"
#include "outplay/heaps/sum_play.hpp"

#include "outplay/games/misere_method.hpp"
#include "outplay/games/number_list.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

struct Heaps : NumberList {
  using Move = SumMove;

  std::shared_ptr<NimSequence> sequence;

  void for_each_move(const Position& heaps, auto&& visit) const {
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      const auto on_heap = [&](const HeapMove& move) { return visit(Move{i, move}); };
      if (!sequence->rules().for_each_move(heaps[i], on_heap)) return;
    }
  }
  static Position after(Position heaps, const Move& turn) {
    heaps[turn.heap] = turn.move.left[0];
    if (turn.move.count > 1) {
      heaps.insert(heaps.begin() + static_cast<std::ptrdiff_t>(turn.heap) + 1,
                   turn.move.parts().begin() + 1, turn.move.parts().end());
    }
    return heaps;
  }
  static Position key(Position heaps) {
    std::erase(heaps, 0);
    std::sort(heaps.begin(), heaps.end());
    return heaps;
  }

  /// "3" takes 3. "1:3" takes 3 from heap 1 of several. "3=2+4" takes 3, and leaves 2 and 4.
  static std::string text(const Position& heaps, const Move& turn) {
    return prefix(turn.heap, heaps.size()) + text(turn.move);
  }
  static std::string prefix(std::size_t heap, std::size_t count) {
    return count == 1 ? "" : std::to_string(heap) + ":";
  }
  static std::string text(const HeapMove& move) {
    std::string name = move.take.to_string();
    for (std::size_t i = 0; move.count > 1 && i < move.count; ++i) {
      name += (i == 0 ? "=" : "+") + move.left[i].to_string();
    }
    return name;
  }
  static std::string describe(const Position& heaps, const Move& turn) {
    const std::string heap = heaps.size() == 1 ? "" : fmt::format(" heap {}", turn.heap);
    std::string take = "Take " + turn.move.take.brief() + (heap.empty() ? "" : " from") + heap;
    if (turn.move.count < 2) return take;
    std::vector<std::string> parts;
    for (const Integer& part : turn.move.parts()) parts.push_back(part.brief());
    return (turn.move.take == 0 ? "Split" + heap + " into " : take + ", leaving ") +
           listed(parts, "and");
  }
  Move parse(const Position& heaps, std::string_view text) const {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos && heaps.size() > 1) {
      fail_input(
          fmt::format("There are several heaps, so name one first, as in 0:{}.", printable(text)));
    }
    const std::size_t index =
        colon == std::string_view::npos
            ? 0
            : parse_count(text.substr(0, colon), "The heap's index", 0, heaps.size() - 1);
    const std::vector<std::string> sides = split(text.substr(colon + 1), '=');
    const Integer take = parse_natural(sides[0], "The number to take");
    if (take > heaps[index])
      fail_input(fmt::format("The heap has only {}. Take fewer.", heaps[index].brief()));
    const std::vector<std::string> written = split(sides.back(), '+');
    std::array<Integer, 3> parts{heaps[index] - take};
    for (std::size_t i = 0; sides.size() > 1 && i < written.size() && i < 3; ++i)
      parts.at(i) = parse_natural(written[i], "A part");
    if (sides.size() > 2 || (sides.size() == 2 && written.size() > 3) ||
        parts[0] + parts[1] + parts[2] + take != heaps[index]) {
      fail_input(fmt::format(
          "Taking {} leaves {}. Write at most three parts with that sum, as in TAKE=A+B.",
          take.brief(), (heaps[index] - take).brief()));
    }
    const HeapMove move = HeapMove::leaving(take, parts);
    if (!sequence->rules().allows(move)) {
      fail_input(fmt::format(
          "The rules have no move that takes {} and leaves {}{}. Play another.", take.brief(),
          counted(move.count, move.count == 2 && parts[0] == parts[1] ? "equal heap" : "heap"),
          sequence->rules().splits() && move.count < 2 ? " (a split is written TAKE=A+B)" : ""));
    }
    return {index, move};
  }

  static std::vector<InputSpec> inputs() {
    return {{.name = "heaps", .type = {Type::integer, 1}, .count = 1}};
  }
  static std::string sample(std::uint64_t size, Random& random) {
    return sample_of(1 + (random() % 3), size, random);
  }
};

/// Heaps are independent, so the position's nim value is the XOR of theirs.
class HeapValues final : public Method<Heaps> {
 public:
  using Method::Method;

  Solution<Heaps> solve(const Position& heaps) override {
    if (heaps.empty()) return {Result::of_nim_value(0), std::nullopt};
    NimSequence& sequence = *game.sequence;
    sequence.cover(*std::max_element(heaps.begin(), heaps.end()), budget);
    Integer total;
    for (const Integer& heap : heaps) {
      total ^= sequence.value(heap);
      budget.spend(4 + heap.footprint());
    }
    if (total == 0) return {Result::of_nim_value(0), std::nullopt};
    // A heap that has the total's top bit must drop in value, and so has the move.
    std::size_t i = 0;
    while (!sequence.value(heaps[i]).bit(total.bit_length() - 1)) ++i;
    const Integer wanted = sequence.value(heaps[i]) ^ total;
    return {Result::of_nim_value(total), SumMove{i, find_move(sequence, heaps[i], wanted, budget)}};
  }

  Result result_after(const Position& heaps, const Result& before, const Move& turn) override {
    const NimSequence& sequence = *game.sequence;
    return Result::of_nim_value(before.nim_value.value_or(0) ^ sequence.value(heaps[turn.heap]) ^
                                sequence.value(turn.move));
  }

  void play_out(const Position& heaps, const Solution<Heaps>& solution, Answer& answer) override {
    Claim claim(budget, heaps.size() * HeapPlaces::bytes_each);
    HeapPlaces places(heaps.size());
    Line moves;
    play_sum(*game.sequence, heaps, solution.move, budget, [&](const SumMove& turn) {
      const std::string text = Heaps::text(turn.move);
      claim.grow(HeapPlaces::bytes_each + (3 * text.size()));
      places.add_move(turn.heap, turn.move.count);
      moves.push_back(text);
    });
    auto move = moves.begin();
    places.for_each([&](std::size_t heap, std::size_t count) {
      record(answer, Heaps::prefix(heap, count).append(*move));
      ++move;
    });
  }

  Explanation explain(const Position& heaps, const Solution<Heaps>& solution) override {
    const NimSequence& sequence = *game.sequence;
    Explanation explanation{{source_of_values(sequence)},
                            "one look-up for each heap" + cost_of_values(sequence),
                            "the heaps, and two or four bytes for each nim value"};
    NimSumSteps sum;
    for (const Integer& heap : heaps) sum.add(heap, sequence.value(heap));
    sum.write(heaps.size() == 1 ? "Heap" : "Heaps", explanation);
    if (solution.move) {
      const Integer& heap = heaps[solution.move->heap];
      explanation.steps.push_back(
          fmt::format("The move takes a heap of {} from nim value {} to {}{}.", heap.brief(),
                      sequence.value(heap).brief(), sequence.value(solution.move->move).brief(),
                      heaps.size() == 1 ? "" : ", which makes the XOR 0"));
    }
    return explanation;
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_heap_game(GameInfo info, HeapRules rules) {
  auto game = adapt<HeapValues>(
      std::move(info), Heaps{{}, std::make_shared<NimSequence>(std::move(rules))}, "nim-values");
  game->offer_for_misere([](const Heaps& heaps, const Options& /*options*/,
                            Budget& budget) -> std::unique_ptr<Method<Heaps>> {
    return std::make_unique<MisereMethod<Heaps>>(
        heaps, budget, heaps.sequence->rules(), [](const Heaps::Position& sizes) { return sizes; });
  });
  return game;
}

}  // namespace outplay
