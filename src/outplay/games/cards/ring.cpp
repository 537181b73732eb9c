// Cards in a circle. The first pick is free, and later ones touch the gap. A ring that has been
// opened is written "gap 1 5 2".

#include "outplay/theory/rows/ring.hpp"

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/notations.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/number.hpp"
#include "outplay/theory/rows/hindsight.hpp"
#include "outplay/theory/rows/peaks.hpp"

namespace outplay {
namespace {

struct Ring {
  static constexpr GameKind kind = GameKind::scoring;
  static constexpr Hooks hooks{.key = true, .parse = true, .total = true, .pick = true};
  static constexpr SearchCosts costs{{"O(n²) for n cards", "O(n²)"},
                                     {"O(n·2^n) for n cards", "O(n)"}};
  struct Position {
    std::uint32_t begin;
    std::uint32_t size;
    bool open;
  };
  using Move = std::uint32_t;  ///< The card's index in the position as it is written.
  using Score = Int128;

  std::vector<Card> twice;  ///< The cards, two times round.

  static void for_each_move(Position p, auto&& visit) {
    for (Move i = 0; i < p.size && visit(i);) i = p.open ? std::max(i + 1, p.size - 1) : i + 1;
  }
  static Position after(Position p, Move i) {
    return {p.open && i > 0 ? p.begin : p.begin + i + 1, p.size - 1, true};
  }
  std::uint32_t pick(Position p, Move i) const { return (p.begin + i) % (twice.size() / 2); }
  Score gain(Position p, Move i) const { return twice[p.begin + i]; }
  static std::uint64_t key(Position p) { return (std::uint64_t{p.begin} << 32) | p.size; }
  Row row(Position p) const { return Row(twice).subspan(p.begin, p.size); }
  Integer total(Position p) const { return sum_of(row(p)); }

  Position read(const Reading& reading) {
    Input rest = reading.input;
    auto* const text = std::get_if<std::string_view>(&rest.data);
    const bool open = text != nullptr && text->starts_with("gap ");
    if (open) {
      text->remove_prefix(4);
      rest.column += 4;
    }
    const std::vector<Card> cards = read_int64_list({rest, reading.budget, reading.notes}, "card");
    reading.budget.take(8 * cards.size());
    for (int round = 0; round < 2; ++round) twice.insert(twice.end(), cards.begin(), cards.end());
    return {0, static_cast<std::uint32_t>(cards.size()), open};
  }
  static std::string prefix(Position p) { return p.open && p.size > 0 ? "gap " : ""; }
  std::optional<std::string> write(Position p, std::uint64_t most) const {
    const auto cards = write_list(row(p), most);
    return cards && cards->size() + prefix(p).size() <= most ? std::optional(prefix(p) + *cards)
                                                             : std::nullopt;
  }
  static std::uint64_t shortest_text(Position p) { return p.size; }
  std::string preview(Position p) const { return prefix(p) + preview_list(row(p), "card"); }
  std::vector<std::string> draw(Position p) const {
    return p.open ? std::vector{"  " + preview(p) + " gap"}
                  : draw_row(0, p.size, [&](std::uint64_t i) { return std::to_string(twice[i]); });
  }
  static std::string text(Position p, Move i) {
    return !p.open ? std::to_string(i) : i == 0 ? "left" : "right";
  }
  std::string describe(Position p, Move i) const {
    return fmt::format(fmt::runtime(p.open ? "Take the {} card ({})" : "Take card {} ({})"),
                       text(p, i), twice[p.begin + i]);
  }
  /// An end, or a card's index in the original ring.
  Move parse(Position p, std::string_view typed) const {
    if (!p.open)
      return parse_count(typed, "The first pick is a card's index, so it", 0, p.size - 1);
    if (typed == "left" || typed == std::to_string(pick(p, 0))) return 0;
    if (typed == "right" || typed == std::to_string(pick(p, p.size - 1))) return p.size - 1;
    fail_input("'{}' does not touch the gap. Play left or right, or their indices {} or {}.",
               printable(typed), pick(p, 0), pick(p, p.size - 1));
  }
  static std::vector<InputSpec> inputs() { return CardRow::inputs(); }
  static std::string sample(std::uint64_t size, Random& random) {
    std::vector<Card> cards(static_cast<std::size_t>(size));
    for (Card& card : cards) card = static_cast<Card>(random() % 9) - 3;
    return write_list(cards, UINT64_MAX).value_or("");
  }
};

class MergeRing final : public Shortcut<Ring> {
 public:
  using Shortcut::Shortcut;

  Best solve(const Position& p) override {
    if (p.size == 0) return {Result::of_score(0), std::nullopt};
    if (!p.open) {
      const auto [score, opening] = best_opening(game.row(p), budget);
      return {Result::of_score(Integer::from_wide(score)), opening};
    }
    const RowPlay play = play_by_merging(game.row(p), false, budget);
    return {Result::of_score(Integer::from_wide(play.score)),
            play.first == End::left ? 0 : p.size - 1};
  }

  void play_out(const Erased& position, const Solution& first, Answer& answer) override {
    const auto& start = position.as<Position>();
    Position p = start;
    const auto take = [&](Move move) {
      record(answer, Ring::text(p, move));
      answer.picks->push_back(game.pick(p, move));
      p = Ring::after(p, move);
    };
    if (!p.open && first.move) take(first.move.as<Move>());
    for (const End end : play_by_merging(game.row(p), true, budget).picks)
      take(end == End::left ? 0 : p.size - 1);
  }

  std::vector<Solution> solve_along(const Erased& start,
                                    const std::vector<Erased>& moves) override {
    const Position p = Ring::after(start.as<Position>(), moves.front().as<Move>());
    std::vector<Pick> picks;
    for (std::size_t i = 1; i < moves.size(); ++i)
      picks.push_back({0, moves[i].as<Move>() == 0 ? End::left : End::right});
    std::vector<Solution> solutions{solution(start)};
    std::uint32_t last = p.size - 1;
    for (const auto [score, best] :
         outlooks_along(game.twice, {{p.begin, p.begin + p.size}}, picks, budget)) {
      solutions.push_back({Result::of_score(Integer::from_wide(score))});
      if (best) solutions.back().move = Erased::of<Move>(best->end == End::left ? 0 : last);
      --last;
    }
    return solutions;
  }

  Explanation explain(const Position& p, const Best& best) override {
    Explanation explanation =
        explain_by_moves(Erased::of(p), best.result, {"O(n²) for n cards, at worst", "O(n)"});
    explanation.steps.insert(
        explanation.steps.begin(),
        "Any first pick leaves cards in a row, which Idziaszek's merging of peaks solves.");
    return explanation;
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_ring(std::string_view /*parameters*/) {
  return adapt<MergeRing>(
      {.name = "ring",
       .rules =
           "Take any card of a circle, and then only cards beside the gap; the higher total wins.",
       .example = "3 1 5 2"},
      Ring{}, "merge");
}

}  // namespace outplay
