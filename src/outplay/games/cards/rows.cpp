// Cards in several rows, of which only some ends are open: `rows`, `stacks` and `termites`.

#include <numeric>

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/notations.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/row_list.hpp"
#include "outplay/theory/rows/hindsight.hpp"
#include "outplay/theory/rows/peaks.hpp"
#include "outplay/theory/rows/several_rows.hpp"

namespace outplay {
namespace {

struct Rows {
  static constexpr GameKind kind = GameKind::scoring;
  static constexpr Hooks hooks{.key = true, .parse = true, .total = true, .pick = true};
  static constexpr SearchCosts costs{{"the product of the rows' numbers of intervals", "the same"},
                                     {"exponential in the number of cards", "O(n) positions"}};
  enum Layout : std::uint8_t { rows, stacks, termites };
  using Position = std::vector<Stretch>;
  using Move = Pick;
  using Score = Int128;

  Layout layout;
  std::vector<Card> cards;

  static void for_each_move(const Position& p, auto&& visit) {
    for (std::uint32_t s = 0; s < p.size(); ++s) {
      const std::uint32_t size = p[s].end - p[s].begin;
      if (p[s].left_open && size > 0 && !visit(Pick{s, End::left})) return;
      if (p[s].right_open && size > (p[s].left_open ? 1U : 0U) && !visit(Pick{s, End::right}))
        return;
    }
  }
  static void take(Position& p, Pick move) {
    move.end == End::left ? ++p[move.stretch].begin : --p[move.stretch].end;
  }
  static Position after(Position p, Pick move) {
    take(p, move);
    return p;
  }
  static std::uint32_t pick(const Position& p, Pick move) {
    return move.end == End::left ? p[move.stretch].begin : p[move.stretch].end - 1;
  }
  Score gain(const Position& p, Pick move) const { return cards[pick(p, move)]; }
  static std::vector<std::uint64_t> key(const Position& p) {
    std::vector<std::uint64_t> bounds(p.size());
    std::transform(p.begin(), p.end(), bounds.begin(), [](Stretch s) {
      return s.begin == s.end ? 0 : (std::uint64_t{s.begin} << 32) | s.end;
    });
    return bounds;
  }
  Row row(Stretch s) const { return Row(cards).subspan(s.begin, s.end - s.begin); }
  Integer total(const Position& p) const {
    Int128 sum = 0;
    for (const Stretch s : p) sum = std::accumulate(row(s).begin(), row(s).end(), sum);
    return Integer::from_wide(sum);
  }

  Position read(const Reading& reading) {
    Position p;
    if (layout != termites) {
      RowList list = read_rows(reading);
      cards = std::move(list.numbers);
      for (const std::uint32_t end : list.ends)
        p.push_back({p.empty() ? 0 : p.back().end, end, true, layout == rows});
      return p;
    }
    cards = read_int64_list(reading, "card");
    for (std::uint32_t i = 0; i < cards.size(); ++i) {
      if (cards[i] == 0) continue;
      if (i == 0 || cards[i - 1] == 0) p.push_back({i, i, i > 0, true});
      p.back().end = i + 1;
      p.back().right_open = i + 1 < cards.size();
    }
    if (!p.empty() && !p[0].left_open && !p[0].right_open)
      fail_input("The list has no gap, so no card is open. Write 0 for a gap.");
    return p;
  }
  std::vector<Card> with_gaps(const Position& p) const {
    std::vector<Card> all(cards.size());
    for (const Stretch s : p) std::copy(row(s).begin(), row(s).end(), all.begin() + s.begin);
    return all;
  }
  std::optional<std::string> write(const Position& p, std::uint64_t most) const {
    if (shortest_text(p) > most) return std::nullopt;
    if (layout == termites) return write_list(with_gaps(p), most);
    std::string text = "[";
    for (const Stretch s : p)
      text += fmt::format("{}[{}]", text.size() > 1 ? "," : "", fmt::join(row(s), ","));
    return text.size() < most ? std::optional(text + "]") : std::nullopt;
  }
  static std::uint64_t shortest_text(const Position& p) {
    return std::accumulate(p.begin(), p.end(), std::uint64_t{p.size()},
                           [](std::uint64_t sum, Stretch s) { return sum + s.end - s.begin; });
  }
  std::string preview(const Position& p) const {
    if (layout == termites) return preview_list(with_gaps(p), "card");
    return write(p, 100).value_or(fmt::format("{} in {}",
                                              counted(shortest_text(p) - p.size(), "card"),
                                              counted(p.size(), layout == rows ? "row" : "stack")));
  }
  std::vector<std::string> draw(const Position& p) const {
    if (layout == termites)
      return draw_row(0, cards.size(),
                      [all = with_gaps(p)](std::uint64_t i) { return std::to_string(all[i]); });
    std::vector<std::string> lines;
    for (std::size_t s = 0; s < p.size() && s < 40; ++s)
      lines.push_back(fmt::format("  {} {}: {}", layout == rows ? "row" : "stack", s,
                                  preview_list(row(p[s]), "card")));
    return lines;
  }
  std::string text(const Position& p, Pick move) const {
    if (layout == termites) return std::to_string(pick(p, move));
    return std::to_string(move.stretch) + (layout == stacks        ? ":top"
                                           : move.end == End::left ? ":left"
                                                                   : ":right");
  }
  std::string describe(const Position& p, Pick move) const {
    const Card card = cards[pick(p, move)];
    if (layout == termites) return fmt::format("Take card {} ({})", pick(p, move), card);
    if (layout == stacks)
      return fmt::format("Take the top card ({}) of stack {}", card, move.stretch);
    return fmt::format("Take the {} card ({}) of row {}", move.end == End::left ? "left" : "right",
                       card, move.stretch);
  }
  /// A move's text, or its card's index among all the original cards.
  Pick parse(const Position& p, std::string_view typed) const {
    std::optional<Pick> found;
    std::optional<Pick> first;
    for_each_move(p, [&](Pick move) {
      first = first.value_or(move);
      const bool last = layout == rows && p[move.stretch].end - p[move.stretch].begin == 1;
      if (typed == text(p, move) || typed == std::to_string(pick(p, move)) ||
          (last && typed == text(p, {move.stretch, End::right})))
        found = move;
      return !found;
    });
    if (!found)
      fail_input("'{}' is not an open card. Play one such as {}.", printable(typed),
                 text(p, first.value()));
    return *found;
  }
  std::vector<InputSpec> inputs() const {
    return {{"cards",
             {Type::integer, static_cast<std::uint8_t>(layout == termites ? 1 : 2)},
             -1'000'000'000,
             1'000'000'000}};
  }
  std::string sample(std::uint64_t size, Random& random) const {
    std::string text = layout == termites ? "" : "[[";
    const std::uint64_t gap = random() % (size + 1);
    const std::uint64_t spread = random() % 2 == 0 ? 4 : 30;
    for (std::uint64_t i = 0; i <= size; ++i) {
      const std::string card =
          std::to_string(static_cast<Card>(random() % spread) - static_cast<Card>(spread / 3));
      if (layout == termites) {
        text += (i == 0 ? "" : " ") + (i == gap ? "0" : card);
      } else {
        text += (i == 0 ? "" : random() % 5 == 0 ? "],[" : ",") + card;
      }
    }
    return layout == termites ? text : text + "]]";
  }
};

class MergeRows final : public Shortcut<Rows> {
 public:
  using Shortcut::Shortcut;

  Best solve(const Position& p) override {
    const RowsPlay play = play_several_rows(game.cards, p, false, budget);
    return {Result::of_score(Integer::from_wide(play.score)),
            play.picks.empty() ? std::nullopt : std::optional(listed_form(p, play.picks[0]))};
  }

  void play_out(const Erased& position, const Solution& /*solution*/, Answer& answer) override {
    const auto& start = position.as<Position>();
    Position p = start;
    for (const Pick best : play_several_rows(game.cards, p, true, budget).picks) {
      const Pick move = listed_form(p, best);
      record(answer, game.text(p, move));
      answer.picks->push_back(Rows::pick(p, move));
      Rows::take(p, move);
    }
  }

  std::vector<Solution> solve_along(const Erased& start,
                                    const std::vector<Erased>& moves) override {
    const auto& p = start.as<Position>();
    std::vector<Pick> picks(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) picks[i] = moves[i].as<Pick>();
    std::vector<Solution> solutions;
    for (const auto [score, best] : outlooks_along(game.cards, p, picks, budget))
      solutions.push_back({Result::of_score(Integer::from_wide(score)), Erased::of(best)});
    return solutions;
  }

  Explanation explain(const Position& p, const Best& /*best*/) override {
    std::vector<std::string> steps{
        "Idziaszek's theorem: every peak a ≤ b ≥ c acts as one card a − b + c. Two cards that rise "
        "towards a closed end are "
        "left until last. Of the rest, the largest is always open, and best."};
    for (std::size_t s = 0; s < p.size() && s < 8; ++s) {
      const MergedRow<Int128> merged(game.row(p[s]), false, budget);
      std::vector<Integer> values(merged.size());
      for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = Integer::from_wide(merged.value(i));
      steps.push_back(fmt::format("  {} acts as {}{}.", preview_list(game.row(p[s]), "card"),
                                  preview_list(values, "card"),
                                  !p[s].left_open    ? ", closed on the left"
                                  : !p[s].right_open ? ", closed on the right"
                                                     : ""));
    }
    return {steps, "O(n log n) for n cards", "O(n)"};
  }

 private:
  /// The rules list a row's last card as its left one.
  static Pick listed_form(const Position& p, Pick move) {
    const Stretch s = p[move.stretch];
    return s.left_open && s.end - s.begin == 1 ? Pick{move.stretch, End::left} : move;
  }
};

std::unique_ptr<AnyGame> rows_game(std::string name, std::string_view move, std::string example,
                                   Rows::Layout layout) {
  return adapt<MergeRows>({.name = std::move(name),
                           .rules = fmt::format("{}; the higher total wins.", move),
                           .example = std::move(example)},
                          Rows{layout, {}}, "merge");
}

}  // namespace

std::unique_ptr<AnyGame> make_rows(std::string_view /*parameters*/) {
  return rows_game("rows", "Take a card from either end of any row", "[[1,2],[3,7,4]]", Rows::rows);
}

std::unique_ptr<AnyGame> make_stacks(std::string_view /*parameters*/) {
  return rows_game("stacks", "Take the first card of any stack", "[[1,2],[3,7,4]]", Rows::stacks);
}

std::unique_ptr<AnyGame> make_termites(std::string_view /*parameters*/) {
  return rows_game("termites", "Take a card next to a 0, which leaves a 0", "1 2 0 3 7 4 0 9",
                   Rows::termites);
}

}  // namespace outplay
