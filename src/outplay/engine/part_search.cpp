#include "outplay/engine/part_search.hpp"

#include <deque>

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/asides.hpp"
#include "outplay/search/nim_search.hpp"
#include "outplay/search/outcome_search.hpp"

namespace outplay {
namespace {

/// Each part that is met gets a number. Twice that stands for it, and one more for its negative.
class NumberedParts {
 public:
  using Part = std::uint32_t;
  using Board = boost::container::small_vector<Part, 2>;
  static constexpr std::size_t key_words = 3;
  static constexpr std::size_t small = 4;
  static constexpr std::size_t shared_from = SIZE_MAX;
  static constexpr std::size_t looks_further_from = SIZE_MAX;
  static constexpr std::size_t looked_ahead = 64;

  NumberedParts(AnyRules& rules, Budget& budget, Splitter splitter)
      : rules_(rules), splitter_(splitter), forms_(rules.store(budget)), claim_(budget) {}

  Board board(const Erased& position, bool is_negated = false) {
    Board parts;
    for (const Erased& part : splitter_(rules_, position))
      parts.push_back(number(part) + (is_negated ? 1 : 0));
    return parts;
  }
  /// How many more moves that side has than the other; in an impartial game, how few there are.
  int standing(const Board& board, Side side) const {
    int lead = 0;
    for (const Part part : board)
      lead += (is_partizan() ? at(part).moves[seen(part, side)] : 0) -
              at(part).moves[is_partizan() ? 1 - seen(part, side) : 0];
    return lead;
  }

  std::size_t size(Part part) const { return at(part).moves[0] + at(part).moves[1]; }
  static bool cancel(Part a, Part b) { return (a ^ b) == 1; }
  static void pack(Part part, PackedKey<key_words>& key) { key.put((part << 1) | 1, 27); }

  void split(const Board& board, Residue& residue, auto&& visit) {
    for (const Part part : board) {
      int allowed = 50;
      const std::optional<Form> form = size(part) <= 12 ? value(part, allowed) : std::nullopt;
      const std::optional<Residue> simple = form ? residue_of(*forms_, *form) : std::nullopt;
      if (!simple || !residue.absorb(*simple)) visit(part);
    }
  }
  void for_each_option(Part part, Side side, auto&& visit) {
    for (const Board& next : options(part, side))
      visit(next, standing(next, side) - standing({part}, side));
  }

  static void split(const Board& board, auto&& visit) {
    for (const Part part : board) visit(part);
  }
  bool any_option(Part part, auto&& visit) {
    const std::vector<Board> all = options(part, Side::left);
    return std::any_of(all.begin(), all.end(), [&](const Board& next) {
      return visit([&](auto&& take) { split(next, take); });
    });
  }
  int difficulty(Part part) const { return 16 * static_cast<int>(size(part)); }
  static bool is_mirrored(Part /*part*/) { return false; }

 private:
  struct Entry {
    Erased position;
    std::array<int, 2> moves{};
    std::array<std::optional<std::vector<Board>>, 2> options;
    std::optional<Form> value;
    bool is_large = false;
  };

  bool is_partizan() const { return rules_.kind == GameKind::partizan; }
  const Entry& at(Part part) const { return entries_[part / 2]; }
  static std::size_t seen(Part part, Side side) { return (part ^ static_cast<Part>(side)) & 1; }
  Erased facing(const Erased& position, std::size_t side) const {
    return is_partizan() ? rules_.with_side(position, static_cast<Side>(side)) : position;
  }

  Part number(const Erased& position) {
    std::string key = rules_.key(facing(position, 0));
    if (const auto known = numbers_.find(key); known != numbers_.end()) return known->second;
    if (entries_.size() >= 1U << 25)
      fail_budget("The search has met too many different parts. Use a smaller position.");
    claim_.grow(sizeof(Entry) + 128 + key.size() + position.footprint());
    Entry entry{position};
    for (std::size_t side = 0; side < (is_partizan() ? 2 : 1); ++side) {
      rules_.for_each_move(facing(position, side), [&](const Erased& /*move*/) {
        forms_->budget.spend(256);
        return ++entry.moves.at(side) < 1000;
      });
    }
    entries_.push_back(std::move(entry));
    return numbers_[std::move(key)] = static_cast<Part>(2 * (entries_.size() - 1));
  }

  std::vector<Board> options(Part part, Side side) {
    std::optional<std::vector<Board>>& known = entries_[part / 2].options.at(seen(part, side));
    if (!known) {
      const Erased position = facing(at(part).position, seen(part, side));
      std::vector<Erased> nexts;
      rules_.for_each_move(position, [&](const Erased& move) {
        forms_->budget.spend(256);
        claim_.grow(sizeof(Board));
        nexts.push_back(rules_.after(position, move));
        return true;
      });
      std::vector<Board> all(nexts.size());
      for (std::size_t i = 0; i < all.size(); ++i) all[i] = board(nexts[i]);
      known = std::move(all);
    }
    std::vector<Board> all = *known;
    for (Board& next : all) {
      for (Part& own : next) own ^= part & 1;
    }
    return all;
  }

  /// If it takes no more than `allowed` new parts. A part that fails is not tried again.
  std::optional<Form> value(Part part, int& allowed) {
    Entry& entry = entries_[part / 2];
    if (!entry.value) {
      if (entry.is_large || --allowed < 0) return std::nullopt;
      entry.is_large = true;
      std::array<FormList, 2> lists;
      for (const Side side : {Side::left, Side::right}) {
        for (const Board& next : options(part & ~1U, side)) {
          Form& total = lists.at(static_cast<std::size_t>(side)).emplace_back(Form::zero);
          for (const Part own : next) {
            const std::optional<Form> worth = value(own, allowed);
            if (!worth) return std::nullopt;
            total = forms_->sum(total, *worth);
          }
        }
      }
      entry.value = forms_->of(lists[0], lists[1]);
    }
    return part % 2 == 0 ? *entry.value : forms_->negative(*entry.value);
  }

  AnyRules& rules_;
  Splitter splitter_;
  std::shared_ptr<Forms> forms_;
  Claim claim_;
  std::deque<Entry> entries_;
  boost::unordered_flat_map<std::string, Part> numbers_;
};

// The numbers depend on the order of the search, so it has one thread and no checkpoint.
class PartSearch final : public Method {
 public:
  PartSearch(AnyRules& erased, Budget& meter, Splitter splitter)
      : Method(erased, meter),
        forms_(erased.store(meter)),
        parts_(erased, meter, splitter),
        team_(meter, NumberedParts::key_words, false) {}

  Result result(const Erased& position) override {
    if (rules.kind == GameKind::partizan) return winner(position);
    const std::array boards{parts_.board(position)};
    return Result::of_nim_value(team_.answer(
        [&](Team::Member& member) { return NimSearch(parts_, member).value(boards); }));
  }
  Result winner(const Erased& position) override {
    if (rules.kind == GameKind::partizan)
      return Result::of_win(*wins_beside({{position}}, {}, rules.side(position)));
    const std::array boards{parts_.board(position)};
    return Result::of_win(team_.answer([&](Team::Member& member) {
      return NimSearch(parts_, member).is_zero(boards);
    }) == 0);
  }
  std::optional<bool> wins_beside(const std::vector<Summand>& summands, const SplitValue& value,
                                  Side mover) override {
    const std::optional<Asides> asides = asides_of(*forms_, value);
    if (!asides) return std::nullopt;
    std::vector<NumberedParts::Board> boards(summands.size());
    for (std::size_t i = 0; i < boards.size(); ++i)
      boards[i] = parts_.board(summands[i].position, summands[i].is_negated);
    return team_.answer([&](Team::Member& member) {
      return OutcomeSearch(parts_, member, *asides).wins(boards, mover);
    }) != 0;
  }

  std::vector<Erased> moves_by_promise(const Erased& position) override {
    const std::vector<Erased> moves = Method::moves_by_promise(position);
    const Side side = rules.kind == GameKind::partizan ? rules.side(position) : Side::left;
    std::vector<std::pair<int, std::size_t>> ranks(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i)
      ranks[i] = {-parts_.standing(parts_.board(rules.after(position, moves[i])), side), i};
    std::sort(ranks.begin(), ranks.end());
    std::vector<Erased> ranked(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) ranked[i] = moves[ranks[i].second];
    return ranked;
  }

  Solution solution(const Erased& position) override {
    for (const Erased& move : moves_by_promise(position)) {
      if (winner(rules.after(position, move)).winner == Winner::second)
        return {result(position), move};
    }
    return {result(position)};
  }
  Explanation explanation(const Erased& /*position*/, const Solution& found) override {
    return explain_pruned_search(static_cast<bool>(found.move));
  }

 private:
  std::shared_ptr<Forms> forms_;
  NumberedParts parts_;
  Team team_;
};

}  // namespace

Offer::Maker part_search(Splitter split) { return maker_of<PartSearch>(split); }

bool falls_apart(AnyRules& rules, const Erased& position, Splitter split) {
  const std::size_t before = split(rules, position).size();
  std::vector<Erased> nexts;
  for (const Side side : {Side::left, Side::right}) {
    const Erased facing = rules.with_side(position, side);
    rules.for_each_move(facing, [&](const Erased& move) {
      nexts.push_back(rules.after(facing, move));
      return nexts.size() < 1000;
    });
  }
  const auto splits = [&](const Erased& next) { return split(rules, next).size() > before; };
  return 4 * std::count_if(nexts.begin(), nexts.end(), splits) >= std::ssize(nexts);
}

}  // namespace outplay
