// Cards in a row, by merging peaks and by the table of intervals.

#include "outplay/engine/searches.hpp"
#include "outplay/games/cards/cards.hpp"
#include "outplay/theory/rows/hindsight.hpp"
#include "outplay/theory/rows/interval_table.hpp"
#include "outplay/theory/rows/peaks.hpp"

namespace outplay {
namespace {

/// A method that works on the row as a whole.
template <RowPlay (*play)(Row, bool, Budget&)>
class RowMethod : public Shortcut<Cards> {
 public:
  using Shortcut::Shortcut;

  Best solve(const Position& p) override {
    const RowPlay best = play(game.row(p), false, budget);
    return {Result::of_score(Integer::from_wide(best.score)),
            p.begin == p.end ? std::nullopt : std::optional(best.first)};
  }

  void play_out(const Erased& position, const Solution& /*solution*/, Answer& answer) override {
    const auto& start = position.as<Position>();
    const std::vector<End> ends = play(game.row(start), true, budget).picks;
    budget.take(ends.size() * 10);
    Line line;
    std::vector<std::uint32_t> picks;
    line.reserve(6 * ends.size());
    prefer_huge_pages(const_cast<char*>(line.joined().data()), 6 * ends.size());
    picks.reserve(ends.size());
    prefer_huge_pages(picks.data(), 4 * ends.size());
    Position p = start;
    for (const End end : ends) {
      line.push_back(end == End::left ? std::string_view("left") : std::string_view("right"));
      picks.push_back(Cards::pick(p, end));
      p = Cards::after(p, end);
    }
    answer.line = std::move(line);
    answer.picks = std::move(picks);
  }

  std::vector<Solution> solve_along(const Erased& start, const std::vector<Erased>& ends) override {
    const auto& p = start.as<Position>();
    std::vector<Pick> picks(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) picks[i].end = ends[i].as<End>();
    std::vector<Solution> solutions;
    for (const auto [score, best] : outlooks_along(game.cards, {{p.begin, p.end}}, picks, budget))
      solutions.push_back(
          {Result::of_score(Integer::from_wide(score)), best ? Erased::of(best->end) : Erased()});
    return solutions;
  }
};

class Merge final : public RowMethod<play_by_merging> {
 public:
  using RowMethod::RowMethod;

  Explanation explain(const Position& p, const Best& best) override {
    const MergedRow<Int128> merged(game.row(p), true, budget);
    std::vector<std::string> steps{
        "A peak a ≤ b ≥ c acts as one card a − b + c: whoever takes one side of it is answered "
        "with b, and then takes the other side."};
    std::vector<Integer> values;
    for (std::size_t i = 0, at = p.begin; i < merged.size(); at += merged.length(i++)) {
      values.push_back(Integer::from_wide(merged.value(i)));
      if (merged.length(i) == 1 || steps.size() > 8) continue;
      steps.push_back(fmt::format(
          "  Cards {} to {} ({}) act as {}.", at, at + merged.length(i) - 1,
          preview_list(Row(game.cards).subspan(at, merged.length(i)), "card"), values[i].brief()));
    }
    steps.push_back(fmt::format("{}: {}", steps.size() > 1 ? "Merged row" : "This row has no peak",
                                preview_list(values, "card")));
    steps.emplace_back("Such a row falls and then rises, so its larger end is always best.");
    if (!values.empty()) {
      steps.push_back(fmt::format("Taking turns from the largest down: {} = {}.",
                                  alternating_sum(std::move(values)),
                                  best.result.score.value_or(0).brief()));
    }
    return {steps, "O(n) for n cards", "O(n)"};
  }

 private:
  static std::string alternating_sum(std::vector<Integer> values) {
    const std::size_t shown = std::min<std::size_t>(values.size(), 10);
    std::partial_sort(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(shown),
                      values.end(), std::greater<>());
    std::string sum = values[0].brief();
    for (std::size_t i = 1; i < shown; ++i) {
      const std::string term = values[i] < 0 ? "(" + values[i].brief() + ")" : values[i].brief();
      sum += (i % 2 == 1 ? " − " : " + ") + term;
    }
    return shown < values.size() ? sum + " + …" : sum;
  }
};

class IntervalTable final : public RowMethod<play_by_table> {
 public:
  using RowMethod::RowMethod;

  Best solve(const Position& p) override {
    const std::uint64_t n = p.end - p.begin;
    intervals_ += n * (n + 1) / 2;
    return RowMethod::solve(p);
  }
  void play_out(const Erased& start, const Solution& first, Answer& answer) override {
    walks_ = true;
    RowMethod::play_out(start, first, answer);
  }
  std::optional<std::uint64_t> visited() const override { return intervals_; }

  Explanation explain(const Position& p, const Best& /*best*/) override {
    Explanation explanation{{"best(i, j) is the mover's lead on cards i to j. It is the larger of "
                             "card[i] − best(i+1, j) and card[j] − best(i, j−1)."},
                            "O(n²) for n cards",
                            "O(n) for the score; n²/2 bits for the picks"};
    const Row row = game.row(p);
    for (std::size_t i = 0; i < row.size() && row.size() <= 24; ++i) {
      std::vector<Integer>& leads = explanation.table.emplace_back();
      for (std::size_t length = 1; i + length <= row.size(); ++length)
        leads.push_back(
            Integer::from_wide(play_by_table(row.subspan(i, length), false, budget).score));
    }
    std::vector<std::string>& steps = explanation.steps;
    if (row.size() > 12) {
      steps.emplace_back("The table itself is shown for up to 12 cards.");
    } else if (!row.empty()) {
      draw(explanation.table, steps);
      steps.push_back(fmt::format("The answer is best(0, {}), at the top right.", row.size() - 1));
      if (walks_) walk(row, explanation.table, steps);
    }
    return explanation;
  }

 private:
  static void draw(const std::vector<std::vector<Integer>>& table,
                   std::vector<std::string>& steps) {
    const std::size_t n = table.size();
    std::size_t width = 2;
    for (const std::vector<Integer>& leads : table) {
      for (const Integer& lead : leads) width = std::max(width, lead.to_string().size());
    }
    steps.emplace_back("  i\\j");
    for (std::size_t j = 0; j < n; ++j) steps.back() += fmt::format("  {:>{}}", j, width);
    for (std::size_t i = 0; i < n; ++i) {
      steps.push_back(fmt::format("  {:<3}", i));
      for (std::size_t j = 0; j < n; ++j) {
        steps.back() += fmt::format("  {:>{}}", j < i ? "" : table[i][j - i].to_string(), width);
      }
    }
  }

  static void walk(Row row, const std::vector<std::vector<Integer>>& table,
                   std::vector<std::string>& steps) {
    steps.emplace_back("The picks follow the choices that made each entry:");
    for (std::size_t i = 0, end = row.size(); i < end;) {
      const Integer& best = table[i][end - 1 - i];
      const bool left = i + 1 == end || best == Integer(row[i]) - table[i + 1][end - 2 - i];
      const std::size_t pick = left ? i : end - 1;
      steps.push_back(fmt::format("  best({}, {}) = {} comes from taking card {} ({}).", i, end - 1,
                                  best.brief(), pick, row[pick]));
      left ? ++i : --end;
    }
  }

  bool walks_ = false;  ///< Has a line been asked for?
  std::uint64_t intervals_ = 0;
};

}  // namespace

std::unique_ptr<AnyGame> make_cards(std::string_view /*parameters*/) {
  auto game = game_of({.name = "cards",
                       .rules = "Take a card from either end of a row; the higher total wins.",
                       .example = "1 5 233 7"},
                      Cards{});
  game->offer({"merge", {}, maker_of<Merge>()});
  offer_inlined_searches<Cards>(*game);
  game->offer({"table", {.is_slow = true}, maker_of<IntervalTable>()});
  return game;
}

}  // namespace outplay
