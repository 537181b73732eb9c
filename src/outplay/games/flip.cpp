// The Flip Game: turn two adjacent +, or some other number of them, into -. Whoever cannot move
// loses.

#include <boost/container/small_vector.hpp>

#include "outplay/games/adapter.hpp"
#include "outplay/games/drawing.hpp"
#include "outplay/games/misere_method.hpp"
#include "outplay/games/nim_sum_steps.hpp"
#include "outplay/heaps/sum_play.hpp"
#include "outplay/text/board.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

constexpr Alphabet signs{'+', '-'};

/// A run of + is a heap: flipping takes `width` from it, and leaves no, one or two runs.
struct Runs {
  explicit Runs(std::uint32_t width) : sequence(std::make_shared<NimSequence>(rules(width))) {}

  static HeapRules rules(std::uint32_t width) {
    std::vector<std::uint8_t> digits(width + 1);
    digits[width] = 7;
    return HeapRules::from_digits(digits);
  }

  std::uint32_t value(std::uint64_t length, Budget& budget) {
    if (length < short_values.size()) [[likely]] {
      return short_values[static_cast<std::size_t>(length)];
    }
    return long_value(length, budget);
  }

  [[gnu::noinline]] std::uint32_t long_value(std::uint64_t length, Budget& budget) {
    sequence->cover(length, budget);
    while (short_values.size() <= std::min<std::uint64_t>(length, 4096)) {
      short_values.push_back(sequence->value(short_values.size()).small());
    }
    return static_cast<std::uint32_t>(sequence->value(length).small());
  }

  std::shared_ptr<NimSequence> sequence;
  std::vector<std::uint32_t> short_values;  ///< A copy that the scan of a board can read faster.
};

struct Flip : LastMoveRule {
  using Position = Board;
  using Move = std::uint64_t;  ///< The first cell that is flipped.

  std::uint32_t width;
  std::shared_ptr<Runs> runs = std::make_shared<Runs>(width);
  std::shared_ptr<NimSequence> sequence = runs->sequence;

  void for_each_move(const Board& board, auto&& visit) const {
    board.for_each_run([&](std::uint64_t start, std::uint64_t length) {
      for (Move cell = start; cell + width <= start + length; ++cell) {
        if (!visit(cell)) return false;
      }
      return true;
    });
  }
  Board after(Board board, Move cell) const {
    for (std::uint32_t i = 0; i < width; ++i) board.turn(cell + i);
    return board;
  }
  /// The lengths of the runs that have a move, sorted; seven bits to a byte.
  std::string key(const Board& board) const {
    boost::container::small_vector<std::uint64_t, 32> lengths;
    board.for_each_run([&](std::uint64_t /*start*/, std::uint64_t length) {
      if (length >= width) lengths.push_back(length);
      return true;
    });
    std::sort(lengths.begin(), lengths.end());
    std::string bytes;
    for (std::uint64_t length : lengths) {
      for (; length >= 0x80; length >>= 7) bytes += static_cast<char>(length | 0x80);
      bytes += static_cast<char>(length);
    }
    return bytes;
  }

  static Board read(const Reading& reading) { return read_board(reading, signs); }
  static auto write(const Board& b, std::uint64_t most) { return write_board(b, signs, most); }
  static std::uint64_t shortest_text(const Board& board) { return board.size(); }
  static std::string preview(const Board& board) { return preview_board(board, signs); }
  static std::string text(const Board& /*board*/, Move cell) { return std::to_string(cell); }
  std::string describe(const Board& /*board*/, Move cell) const {
    if (width == 1) return fmt::format("Flip cell {}", cell);
    return fmt::format("Flip cells {} {} {}", cell, width == 2 ? "and" : "to", cell + width - 1);
  }
  Move parse(const Board& board, std::string_view text) const {
    const Move cell =
        parse_count(text, "A move is the first cell to flip, so it", 0, board.size() - width);
    for (Move i = cell; i < cell + width; ++i) {
      if (!board[i])
        fail_input(fmt::format(
            "Cell {} is '-', and only '+' can be flipped. Pick the first of {} adjacent '+'.", i,
            width));
    }
    return cell;
  }
  static auto draw(const Board& board) {
    return draw_row(0, board.size(), [&](std::uint64_t i) { return board[i] ? "+" : "-"; });
  }
  static std::vector<InputSpec> inputs() {
    return {{.name = "board", .type = {Type::text}, .alphabet = U"-+"}};
  }
  static std::string sample(std::uint64_t size, Random& random) {
    const std::uint64_t one_minus_in = 2 + (random() % (size + 1));
    std::string board(static_cast<std::size_t>(size), '+');
    for (char& cell : board) cell = random() % one_minus_in == 0 ? '-' : '+';
    return board;
  }
  static Cost search_cost(bool with_memo) {
    if (!with_memo) return {"O(n·(n−1)!!) for n cells, at worst", "O(n²)"};
    return {"O(n²) for each set of run lengths; n cells lead to 2^O(√n) of them",
            "O(n) for each such set"};
  }
};

/// Runs are independent, so the board's nim value is the XOR of theirs.
class RunValues final : public Method<Flip> {
 public:
  using Method::Method;

  Solution<Flip> solve(const Board& board) override {
    run_start_ = run_end_ = 0;
    if (!game.sequence->proof() || budget.limits().checkpoint) cover_longest_run(board);
    std::uint32_t total = 0;
    board.for_each_run([&](std::uint64_t /*start*/, std::uint64_t length) {
      total ^= value(length);
      return true;
    });
    budget.spend(board.size() / 8);
    return {Result::of_nim_value(total), total == 0 ? std::nullopt : leftmost_win(board, total)};
  }

  Result result_after(const Board& board, const Result& before, const Move& cell) override {
    if (cell < run_start_ || cell >= run_end_) {
      for (run_start_ = cell; run_start_ > 0 && board[run_start_ - 1];) --run_start_;
      for (run_end_ = cell; run_end_ < board.size() && board[run_end_];) ++run_end_;
    }
    const std::uint32_t change = value(run_end_ - run_start_) ^ value(cell - run_start_) ^
                                 value(run_end_ - cell - game.width);
    return Result::of_nim_value(before.nim_value.value_or(0) ^ change);
  }

  void play_out(const Board& board, const Solution<Flip>& solution, Answer& answer) override {
    Claim claim(budget);
    std::vector<Integer> lengths;
    std::vector<std::uint64_t> starts;
    std::optional<SumMove> first;
    std::uint64_t first_offset = 0;
    board.for_each_run([&](std::uint64_t start, std::uint64_t length) {
      if (length < game.width) return true;
      if (solution.move && *solution.move - start < length) {
        first_offset = *solution.move - start;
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
    play_sum(*game.sequence, lengths, first, budget, [&](const SumMove& turn) {
      const std::uint64_t start = starts[turn.heap];
      const std::uint64_t cell = start + (turn.move.count == 2 ? turn.move.left[0].small() : 0);
      claim.make_room(starts, 2);
      if (turn.move.count == 2) starts.push_back(start);
      if (turn.move.count >= 1) starts.push_back(cell + game.width);
      record(answer, std::to_string(cell));
    });
  }

  Explanation explain(const Board& board, const Solution<Flip>& solution) override {
    NimSumSteps sum;
    std::uint64_t moved_run = 0;
    board.for_each_run([&](std::uint64_t start, std::uint64_t length) {
      sum.add(length, value(length));
      if (solution.move && *solution.move - start < length) moved_run = length;
      return true;
    });
    Explanation explanation{
        {"Only + cells flip, and a - never turns back, so each run of + is a game of its own.",
         source_of_values(*game.sequence)},
        "O(n) for n cells" + cost_of_values(*game.sequence),
        "n bits, and two bytes for each nim value"};
    sum.write("Run lengths", explanation);
    if (solution.move) {
      const Integer from = value(moved_run);
      explanation.steps.push_back(fmt::format(
          "The move takes a run of {} from nim value {} to {}, which makes "
          "the XOR 0.",
          moved_run, from.brief(), (from ^ solution.result.nim_value.value_or(0)).brief()));
    }
    return explanation;
  }

 private:
  std::uint32_t value(std::uint64_t length) { return game.runs->value(length, budget); }

  /// The longest comes first, so that a run that is out of reach is refused before other work.
  void cover_longest_run(const Board& board) {
    std::uint64_t longest = 0;
    const auto measure = [&](std::uint64_t /*start*/, std::uint64_t length) {
      longest = std::max(longest, length);
      return true;
    };
    game.sequence->cover(0, budget);
    if (!game.sequence->proof()) board.for_each_run(measure);
    game.sequence->cover(longest, budget);
  }

  std::optional<Move> leftmost_win(const Board& board, std::uint32_t total) {
    std::optional<Move> found;
    board.for_each_run([&](std::uint64_t start, std::uint64_t length) {
      if (length < game.width) return true;
      const std::uint32_t wanted = value(length) ^ total;
      const std::uint64_t rest = length - game.width;
      std::uint64_t last = rest / 2;
      // Past the preperiod and one period, the left part gives nothing new.
      if (const auto& proof = game.sequence->proof()) last = std::min(last, proof->small_parts);
      for (std::uint64_t left = 0; left <= last && !found; ++left) {
        if ((value(left) ^ value(rest - left)) == wanted) found = start + left;
      }
      return !found;
    });
    return found;
  }

  // The run that the last rated move was in, on the board that was last solved.
  std::uint64_t run_start_ = 0;
  std::uint64_t run_end_ = 0;
};

}  // namespace

std::unique_ptr<AnyGame> make_flip(std::string_view parameters) {
  const auto width = static_cast<std::uint32_t>(
      parameters.empty() ? 2 : parse_count(parameters, "K in flip:K", 1, 1000));
  const std::string move =
      width == 2 ? "two adjacent ++ into --" : fmt::format("{} adjacent + into -", width);
  auto game = adapt<RunValues>({.name = width == 2 ? "flip" : fmt::format("flip:{}", width),
                                .rules = fmt::format("Turn {}; whoever cannot move loses.", move),
                                .example = std::string(2 * std::size_t{width}, '+'),
                                .shape = Shape::board},
                               Flip{{}, width}, "nim-values");
  game->offer_for_misere([](const Flip& flip, const Options& /*options*/,
                            Budget& budget) -> std::unique_ptr<Method<Flip>> {
    return std::make_unique<MisereMethod<Flip>>(
        flip, budget, flip.sequence->rules(), [](const Board& board) {
          std::vector<Integer> lengths;
          board.for_each_run([&](std::uint64_t /*start*/, std::uint64_t length) {
            lengths.emplace_back(length);
            return true;
          });
          return lengths;
        });
  });
  return game;
}

}  // namespace outplay
