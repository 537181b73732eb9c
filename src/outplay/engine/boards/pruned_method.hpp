#pragma once

// The method for boards that are too large for their values.

#include "outplay/core/race.hpp"
#include "outplay/engine/boards/board_space.hpp"
#include "outplay/search/nim_search.hpp"
#include "outplay/search/outcome_search.hpp"

namespace outplay {

/// The spaces go from the fastest to the widest.
template <class G, class... Spaces>
class PrunedMethod final : public Shortcut<TwoSided<G>> {
  using Base = Shortcut<TwoSided<G>>;
  using Position = typename Base::Position;
  using Widest = std::tuple_element_t<sizeof...(Spaces) - 1, std::tuple<Spaces...>>;
  static constexpr bool is_impartial = G::kind == GameKind::impartial;

 public:
  PrunedMethod(AnyRules& erased, Budget& meter, std::string name, bool gives_value)
      : Base(erased, meter),
        name_(std::move(name)),
        gives_value_(gives_value),
        forms_(erased.store(meter)),
        values_(search_for_values(this->game.rules, *forms_)) {}

  Result result(const Erased& position) override {
    return gives_value_ ? Result::of_nim_value(nim_value(position.as<Position>()))
                        : winner(position);
  }

  Result winner(const Erased& position) override {
    return Result::of_win(wins(position.as<Position>()));
  }

  bool wins_beside(const std::vector<Summand>& summands, const SplitValue& value,
                   Side mover) override {
    std::vector<WholeDiagram> boards(summands.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const WholeDiagram& board = summands[i].position.as<Position>().board;
      boards[i] = !summands[i].is_negated                  ? board
                  : G::pruning.turning == Turning::negates ? board.transposed()
                                                           : board.swapped();
    }
    return ask({regions_of(boards), value, mover}) != 0;
  }

  std::vector<Erased> moves_by_promise(const Erased& erased) override {
    const auto& position = erased.as<Position>();
    std::vector<std::tuple<int, std::size_t, std::size_t, std::size_t>> ranked;
    this->game.for_each_move(position, [&](Stroke move) {
      this->budget.poll();
      ranked.emplace_back(-Widest::promise(this->game.rules, position.board, position.side, move),
                          move.from, move.to, move.last);
      return true;
    });
    std::sort(ranked.begin(), ranked.end());
    std::vector<Erased> moves;
    moves.reserve(ranked.size());
    for (const auto& [rank, from, to, last] : ranked)
      moves.push_back(Erased::of(Stroke{from, to, last}));
    return moves;
  }

  // The moves are asked about in a fixed order, so that the threads cannot change which is found.
  typename Base::Best solve(const Position& position) override {
    // Even to rank the moves of a board that is far too large would take long.
    regions_of({position.board});
    // A nim value needs this question anyway, and a mirror may settle it at once.
    if (is_impartial && !wins(position)) return {Result::of_nim_value(0)};
    const Erased erased = Erased::of(position);
    for (const Erased& move : moves_by_promise(erased)) {
      if (!wins(this->game.after(position, move.as<Stroke>())))
        return {gives_value_ ? result(erased) : Result::of_win(true), move.as<Stroke>()};
    }
    return {Result::of_win(false)};
  }

  Explanation explain(const Position& /*position*/, const typename Base::Best& best) override {
    return explain_pruned_search(best.move.has_value());
  }

 private:
  template <class Space>
  struct Searcher {
    Searcher(const G& game, Budget& budget, int its_frame)
        : frame(its_frame), space(game, budget, frame), team(budget, Space::key_words) {}

    int frame;
    Space space;
    Team<Flags> team;
  };
  struct Question {
    Regions regions;
    SplitValue beside;
    Side mover;
    bool wants_value = false;
  };

  [[noreturn]] static void fail_too_large() {
    throw GivingUp(
        Error::Kind::input,
        fmt::format(
            "The method pruned takes regions within {} cells. Use a smaller position, or {}.",
            Widest::capacity, marked({Setting::method, "values"})));
  }

  static WholeDiagram widened(const Diagram<2>& region) { return region.resized<widest_cells>(); }

  Regions regions_of(const std::vector<WholeDiagram>& boards) const {
    Regions regions;
    for (const WholeDiagram& board : boards) {
      for (const WholeDiagram& part : parts_of(this->game.rules, board)) {
        if (part.size() > Widest::capacity) fail_too_large();
        regions.push_back(part.resized<2>());
      }
    }
    return regions;
  }

  bool wins(const Position& position) {
    return ask({.regions = regions_of({position.board}), .mover = position.side}) != 0;
  }

  std::uint32_t nim_value(const Position& position) {
    return ask(
        {.regions = regions_of({position.board}), .mover = position.side, .wants_value = true});
  }

  /// The nim value, if that is wanted; or else 1 if the player to move wins.
  std::uint32_t ask(Question question) {
    std::uint32_t found = 0;
    if constexpr (is_impartial) {
      found = search(question);
    } else {
      set_cheap_regions_aside(question);
      // Either way gives the same answer, so it does not matter that threads decide who is first.
      Race::is_won_by(
          this->budget, [&] { found = search(question); },
          [&](Effort led) { return add_values(question, led / rivals_handicap, found); });
    }
    // Later allowances end at polls, which must not depend on those threads either.
    this->budget.poll();
    return found;
  }

  /// All but the largest, as long as their sum stays small.
  void set_cheap_regions_aside(Question& question) {
    std::size_t largest = 0;
    for (const auto& region : question.regions) largest = std::max(largest, region_size<G>(region));
    std::erase_if(question.regions, [&](const Diagram<2>& region) {
      if (region_size<G>(region) >= std::min(largest, least_dear_)) return false;
      SplitValue more;
      const auto add = [&] { more = question.beside.plus(*forms_, {values_.of(widened(region))}); };
      if (!Allowance::suffices(this->budget, glance, add)) {
        least_dear_ = region_size<G>(region);
        return false;
      }
      if (!asides_of(*forms_, more)) return false;
      question.beside = more;
      return true;
    });
  }

  /// The search's rival, which is far quicker on several regions of middling size.
  bool add_values(const Question& question, Effort effort, std::uint32_t& found) {
    constexpr std::uint64_t most_parts = 1 << 20;
    OwnValues<G>& own = rival_ ? *rival_ : rival_.emplace(this->game.rules, this->budget);
    const std::uint64_t room = this->budget.memory_limit() / own.room_for_a_part;
    return own.values.stored() < std::min(most_parts, room) &&
           Allowance::suffices(
               this->budget, effort,
               [&] {
                 SplitValue total{own.forms.of(forms_->value(question.beside.form)),
                                  question.beside.nim};
                 for (const auto& region : question.regions)
                   total = total.plus(own.forms, {own.values.of(widened(region))});
                 found = total.favours(own.forms, opposite(question.mover)) ? 0 : 1;
               });
  }

  std::uint32_t search(const Question& question) {
    const Asides asides = required_asides(*forms_, question.beside);
    // One that has learnt something serves the smaller boards that follow.
    std::optional<std::uint32_t> found;
    for (const bool may_start : {false, true}) {
      const auto offer = [&](auto& kept) {
        if (!found && (kept || may_start)) found = search(kept, question, asides);
      };
      std::apply([&](auto&... kept) { (offer(kept), ...); }, searchers_);
    }
    if (!found) fail_too_large();
    return *found;
  }

  template <class Space>
  std::optional<std::uint32_t> search(std::optional<Searcher<Space>>& kept,
                                      const Question& question, const Asides& asides) {
    const G& own_rules = this->game.rules;
    const std::optional<int> frame = Space::frame_for(question.regions, kept ? kept->frame : 0);
    if (!frame) return std::nullopt;
    if (!kept || kept->frame != *frame) kept.emplace(own_rules, this->budget, *frame);
    // A checkpoint is loaded once, by the first search of its request.
    if (std::exchange(resumed_in_, this->budget.starts()) != this->budget.starts())
      kept->team.resume(subject(Space::capacity, *frame));
    return kept->team.answer([&](Team<Flags>::Member& member) -> std::uint32_t {
      std::optional<Space> own;
      Space& space = &member.budget == &this->budget
                         ? kept->space
                         : own.emplace(own_rules, member.budget, *frame);
      const auto boards = space.boards(question.regions);
      if constexpr (is_impartial) {
        NimSearch search(space, member);
        return question.wants_value ? search.value(boards) : search.is_zero(boards) ? 0 : 1;
      } else {
        return OutcomeSearch(space, member, asides).wins(boards, question.mover) ? 1 : 0;
      }
    });
  }

  std::string subject(std::size_t capacity, int frame) const {
    if constexpr (requires { this->game.rules.whole_graph(); }) {
      if (this->game.rules.is_graph())
        return fmt::format("{} {}, searched, 1", name_, this->game.rules.whole_graph());
    }
    return fmt::format("{} boards within {} cells{}, searched, 1", name_, capacity,
                       frame == 0 ? "" : fmt::format(" and {} across", frame));
  }

  std::string name_;
  bool gives_value_;
  std::shared_ptr<Forms> forms_;
  RegionValues<G> values_;
  std::size_t least_dear_ = SIZE_MAX;  ///< The least size at which a value has not come soon.
  std::optional<OwnValues<G>> rival_;
  std::uint64_t resumed_in_ = UINT64_MAX;
  std::tuple<std::optional<Searcher<Spaces>>...> searchers_;
};

/// As `board_game`, with a search that reaches farther than values do.
template <class G, class Pruned = PrunedMethod<G, BoardSpace<G, 1>, BoardSpace<G, 2>>>
std::unique_ptr<AnyGame> pruned_board_game(const std::string& name, std::string_view move,
                                           std::string example) {
  auto game =
      game_of(last_move_game(name, move, std::move(example), "cannot move loses", Shape::grid),
              TwoSided<G>{});
  game->offer(name_for_all("regions"));
  game->offer(values_offer<G>());
  for (const bool gives_value : {true, false}) {
    if (gives_value && G::kind == GameKind::partizan) continue;
    game->offer({"pruned",
                 {.value = gives_value,
                  .checkpoint = true,
                  .remembers = true,
                  .resumes = true,
                  .is_quicker = true,
                  .has_threads = true},
                 maker_of<Pruned>(name, gives_value)});
  }
  finish_offers(*game, G());
  return game;
}

}  // namespace outplay
