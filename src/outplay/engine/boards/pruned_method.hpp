#pragma once

// The method for boards that are too large for their values, and the choice between the two.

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
  PrunedMethod(AnyRules& erased, Budget& meter, std::string name)
      : Base(erased, meter),
        name_(std::move(name)),
        forms_(erased.store(meter)),
        values_(this->game.rules, *forms_) {}

  /// Is a region past that reach, and can the search hold them all? Values serve a strip better,
  /// and several regions that are each within their reach.
  template <std::size_t Pruning::* reach>
  static bool is_past(AnyRules& rules, const Erased& position) {
    const G& game = rules_as<TwoSided<G>>(rules).rules;
    std::size_t largest = 0;
    Regions large;
    bool fits = true;
    game.for_each_part(position.as<Position>().board, [&](const auto& part) {
      if (std::min(part.rows, part.columns) >= G::pruning.thinnest ||
          (is_impartial && game.is_graph()))
        largest = std::max(largest, region_size<G>(part));
      fits = fits && part.size() <= 128;
      if (fits && region_size<G>(part) > G::pruning.winner_reach)
        large.push_back(part.template resized<2>());
    });
    return largest > (large.size() > 1 ? G::pruning.value_reach : G::pruning.*reach) && fits &&
           Widest::frame_for(large, 0);
  }

  Result result(const Erased& position) override {
    const std::uint32_t found = ask(position.as<Position>(), is_impartial);
    return is_impartial ? Result::of_nim_value(found) : Result::of_win(found != 0);
  }
  Result winner(const Erased& position) override {
    return Result::of_win(ask(position.as<Position>(), false) != 0);
  }

  std::optional<bool> wins_beside(const std::vector<Summand>& summands, const SplitValue& value,
                                  Side mover) override {
    std::vector<WholeDiagram> boards(summands.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const WholeDiagram& board = summands[i].position.as<Position>().board;
      boards[i] = !summands[i].is_negated                  ? board
                  : G::pruning.turning == Turning::negates ? board.transposed()
                                                           : board.swapped();
    }
    const std::optional<std::uint32_t> found = ask(boards, value, mover, false);
    return found ? std::optional(*found != 0) : std::nullopt;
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
    this->game.rules.for_each_part(position.board, [](const auto& part) {
      if (part.size() > 128) fail_too_large();
    });
    // A nim value needs this question anyway, and a mirror may settle it at once.
    if (is_impartial && ask(position, false) == 0) return {Result::of_nim_value(0)};
    const Erased erased = Erased::of(position);
    for (const Erased& move : moves_by_promise(erased)) {
      if (ask(this->game.after(position, move.as<Stroke>()), false) == 0)
        return {is_impartial ? result(erased) : Result::of_win(true), move.as<Stroke>()};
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
    Team team;
  };
  struct Question {
    Regions regions;
    Asides asides;
    Side mover;
    bool wants_value;
  };

  [[noreturn]] static void fail_too_large() {
    fail_input("The method pruned takes regions within 128 cells. Use a smaller position, or {}.",
               marked({Setting::method, "values"}));
  }

  /// The nim value; or else 1 if the player to move wins.
  std::uint32_t ask(const Position& position, bool wants_value) {
    const auto found = ask({position.board}, {}, position.side, wants_value);
    if (!found) fail_too_large();
    return *found;
  }

  std::optional<std::uint32_t> ask(const std::vector<WholeDiagram>& boards, const SplitValue& value,
                                   Side mover, bool wants_value) {
    std::optional<Asides> asides = asides_of(*forms_, value);
    if (!asides) return std::nullopt;
    Question question{{}, std::move(*asides), mover, wants_value};
    bool fits = true;
    for (const WholeDiagram& board : boards) {
      this->game.rules.for_each_part(board, [&](const auto& part) {
        fits = fits && part.size() <= 128;
        if (fits) question.regions.push_back(part.template resized<2>());
      });
    }
    if (!fits) return std::nullopt;
    if constexpr (!is_impartial) set_small_regions_aside(question, value);
    // One that has learnt something serves the smaller boards that follow.
    std::optional<std::uint32_t> found;
    for (const bool may_start : {false, true}) {
      const auto offer = [&](auto& kept) {
        if (!found && (kept || may_start)) found = ask(kept, question);
      };
      std::apply([&](auto&... kept) { (offer(kept), ...); }, searchers_);
    }
    return found;
  }

  /// All but the largest, as long as their sum stays small.
  void set_small_regions_aside(Question& question, SplitValue value) {
    std::size_t largest = 0;
    for (const auto& region : question.regions) largest = std::max(largest, region_size<G>(region));
    std::erase_if(question.regions, [&](const Diagram<2>& region) {
      if (region_size<G>(region) >= std::min(largest, G::pruning.winner_reach)) return false;
      const SplitValue more = value.plus(*forms_, {values_.of(region)});
      std::optional<Asides> asides = asides_of(*forms_, more);
      if (!asides) return false;
      value = more;
      question.asides = std::move(*asides);
      return true;
    });
  }

  template <class Space>
  std::optional<std::uint32_t> ask(std::optional<Searcher<Space>>& kept, const Question& question) {
    const G& own_rules = this->game.rules;
    const std::optional<int> frame = Space::frame_for(question.regions, kept ? kept->frame : 0);
    if (!frame) return std::nullopt;
    if (!kept || kept->frame != *frame) kept.emplace(own_rules, this->budget, *frame);
    // A checkpoint is loaded once, by the first search of its request.
    if (std::exchange(resumed_in_, this->budget.starts()) != this->budget.starts())
      kept->team.resume(subject(Space::capacity, *frame));
    return kept->team.answer([&](Team::Member& member) -> std::uint32_t {
      std::optional<Space> own;
      Space& space = &member.budget == &this->budget
                         ? kept->space
                         : own.emplace(own_rules, member.budget, *frame);
      const auto boards = space.boards(question.regions);
      if constexpr (is_impartial) {
        NimSearch search(space, member);
        return question.wants_value ? search.value(boards) : search.is_zero(boards) ? 0 : 1;
      } else {
        return OutcomeSearch(space, member, question.asides).wins(boards, question.mover) ? 1 : 0;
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
  std::shared_ptr<Forms> forms_;
  RegionValues<G> values_;
  std::uint64_t resumed_in_ = UINT64_MAX;
  std::tuple<std::optional<Searcher<Spaces>>...> searchers_;
};

/// As `board_game`. The first method, `regions`, is whichever of the others suits the position and
/// the question.
template <class G, class Pruned = PrunedMethod<G, BoardSpace<G, 1>, BoardSpace<G, 2>>>
std::unique_ptr<AnyGame> pruned_board_game(const std::string& name, std::string_view move,
                                           std::string example) {
  auto game =
      game_of(last_move_game(name, move, std::move(example), "cannot move loses", Shape::grid),
              TwoSided<G>{});
  const Offer::Maker search = maker_of<Pruned>(name);
  game->offer({"regions",
               {.checkpoint = true, .remembers = true},
               search,
               "pruned",
               Pruned::template is_past<&Pruning::value_reach>});
  game->offer({"regions",
               {.checkpoint = true, .winner_only = true, .remembers = true},
               search,
               "pruned",
               Pruned::template is_past<&Pruning::winner_reach>});
  game->offer({"values", {.remembers = true}, maker_of<ValueMethod<G>>()});
  game->offer({"pruned", {.checkpoint = true, .remembers = true}, search});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
