// Each run of + is a heap: flipping takes `width` from it, and leaves no, one or two runs.

#include "outplay/engine/heaps/misere_heaps.hpp"
#include "outplay/engine/searches.hpp"
#include "outplay/engine/sum.hpp"
#include "outplay/games/numbers/flip.hpp"
#include "outplay/theory/heaps/sum_play.hpp"

namespace outplay {
namespace {

/// The nim values of runs, with a copy of the first ones that the scan of a board can read faster.
struct RunTable {
  explicit RunTable(HeapRules rules) : sequence(std::move(rules)) {}

  std::uint32_t value(std::uint64_t length, Budget& budget) {
    if (length < short_values.size()) [[likely]] {
      return short_values[static_cast<std::size_t>(length)];
    }
    return long_value(length, budget);
  }

  [[gnu::noinline]] std::uint32_t long_value(std::uint64_t length, Budget& budget) {
    sequence.cover(length, budget);
    while (short_values.size() <= std::min<std::uint64_t>(length, 4096)) {
      short_values.push_back(sequence.value(short_values.size()).small());
    }
    return static_cast<std::uint32_t>(sequence.value(length).small());
  }

  NimSequence sequence;
  std::vector<std::uint32_t> short_values;
};

class Runs final : public SumOfNimValues<Runs, Flip, std::uint32_t> {
 public:
  struct Run {
    std::uint64_t start;
    std::uint64_t size;
  };

  Runs(AnyRules& erased, Budget& meter, std::shared_ptr<RunTable> table)
      : Sum(erased, meter), table_(std::move(table)), sequence_(table_->sequence) {}

  static void for_each_part(const Board& board, auto&& visit) {
    board.for_each_run([&](auto start, auto length) { return visit(Run{start, length}); });
  }
  Value value(Run run) { return value(run.size); }
  Value value(std::uint64_t length) { return table_->value(length, budget); }
  /// The leftmost such move, even if it raises the value.
  std::optional<Move> move_to(const Board& /*board*/, Run run, Value wanted) {
    if (run.size < game.width) return std::nullopt;
    const std::uint64_t rest = run.size - game.width;
    std::uint64_t last = rest / 2;
    // Past the preperiod and one period, the left part gives nothing new.
    if (const auto& proof = sequence_.proof()) last = std::min(last, proof->small_parts);
    for (std::uint64_t left = 0; left <= last; ++left) {
      if ((value(left) ^ value(rest - left)) == wanted) return run.start + left;
    }
    return std::nullopt;
  }

  Result result_after(const Erased& position, const Result& before, const Erased& move) override {
    const auto& board = position.as<Board>();
    const Move cell = move.as<Move>();
    if (cell < run_start_ || cell >= run_end_) {
      for (run_start_ = cell; run_start_ > 0 && board[run_start_ - 1];) --run_start_;
      for (run_end_ = cell; run_end_ < board.size() && board[run_end_];) ++run_end_;
    }
    const std::uint32_t change = value(run_end_ - run_start_) ^ value(cell - run_start_) ^
                                 value(run_end_ - cell - game.width);
    return Result::of_nim_value(before.nim_value.value_or(0) ^ change);
  }

  void play_out(const Erased& position, const Solution& solution, Answer& answer) override {
    const auto& board = position.as<Board>();
    const std::optional<Move> best = move_of(solution);
    Claim claim(budget);
    std::vector<Integer> lengths;
    std::vector<std::uint64_t> starts;
    std::optional<SumMove> first;
    std::uint64_t first_offset = 0;
    board.for_each_run([&](std::uint64_t start, std::uint64_t length) {
      if (length < game.width) return true;
      if (best && *best - start < length) {
        first_offset = *best - start;
        const std::uint64_t rest = length - game.width - first_offset;
        first = SumMove{starts.size(), HeapMove::leaving(game.width, {first_offset, rest})};
      }
      claim.make_room(lengths);
      claim.make_room(starts);
      lengths.emplace_back(length);
      starts.push_back(start);
      return true;
    });
    // The smaller part always lies on the left, as it does in the leftmost winning move.
    play_sum(sequence_, lengths, first, budget, [&](const SumMove& turn) {
      const std::uint64_t start = starts[turn.heap];
      const std::uint64_t cell = start + (turn.move.count == 2 ? turn.move.left[0].small() : 0);
      claim.make_room(starts, 2);
      if (turn.move.count == 2) starts.push_back(start);
      if (turn.move.count >= 1) starts.push_back(cell + game.width);
      record(answer, std::to_string(cell));
    });
  }

  Explanation explain(const Board& board, const Best& best) override {
    Explanation why{
        {"Only + cells flip, and a - never turns back, so each run of + is a game of its own.",
         source_of_values(sequence_)},
        "O(n) for n cells" + cost_of_values(sequence_),
        "n bits, and two bytes for each nim value"};
    explain_parts(board, "Run lengths", why);
    for_each_part(board, [&](Run run) {
      if (!best.move || *best.move - run.start >= run.size) return true;
      why.steps.push_back(fmt::format(
          "The move takes a run of {} from nim value {} to {}, which makes the XOR 0.", run.size,
          value(run), (best.result.nim_value.value_or(0) ^ value(run)).brief()));
      return false;
    });
    return why;
  }

 private:
  /// The longest comes first, so that a run that is out of reach is refused before other work.
  void prepare(const Board& board) override {
    run_start_ = run_end_ = 0;
    budget.spend(board.size() / 8);
    if (sequence_.proof() && !budget.limits().checkpoint) return;
    sequence_.cover(0, budget);
    std::uint64_t longest = 0;
    for_each_part(board, [&](Run run) {
      longest = std::max(longest, run.size);
      return !sequence_.proof();
    });
    sequence_.cover(longest, budget);
  }

  std::shared_ptr<RunTable> table_;
  NimSequence& sequence_;
  // The run that the last rated move was in, on the board that was last solved.
  std::uint64_t run_start_ = 0;
  std::uint64_t run_end_ = 0;
};

std::vector<Integer> run_lengths(const Erased& position) {
  std::vector<Integer> lengths;
  Runs::for_each_part(position.as<Board>(), [&](Runs::Run run) {
    lengths.emplace_back(run.size);
    return true;
  });
  return lengths;
}

Erased flip_in_run(const Erased& position, const SumMove& turn) {
  Flip::Move cell = 0;
  std::size_t index = 0;
  Runs::for_each_part(position.as<Board>(), [&](Runs::Run run) {
    cell = run.start + (turn.move.count == 2 ? turn.move.left[0].small() : 0);
    return index++ < turn.heap;
  });
  return Erased::of(cell);
}

}  // namespace

std::unique_ptr<AnyGame> make_flip(std::string_view parameters) {
  const auto width = static_cast<std::uint32_t>(
      parameters.empty() ? 2 : parse_count(parameters, "K in flip:K", 1, 1000));
  std::vector<std::uint8_t> digits(width + 1);
  digits[width] = 7;
  const auto table = std::make_shared<RunTable>(HeapRules::from_digits(digits));
  auto game = game_of(
      last_move_game(width == 2 ? "flip" : fmt::format("flip:{}", width),
                     width == 2 ? "Turn two adjacent ++ into --"
                                : fmt::format("Turn {} adjacent + into -", width),
                     std::string(2 * std::size_t{width}, '+'), "cannot move loses", Shape::board),
      Flip{{}, width});
  game->set_sequence({table, &table->sequence});
  game->offer({"nim-values", {.checkpoint = true, .remembers = true}, maker_of<Runs>(table)});
  game->offer(misere_heaps("nim-values", [table](AnyRules& /*rules*/) {
    return AsHeaps{table->sequence.rules(), run_lengths, flip_in_run};
  }));
  offer_inlined_searches<Flip>(*game);
  offer_searches(*game);
  return game;
}

}  // namespace outplay
