#pragma once

#include <functional>

#include "outplay/games/method.hpp"
#include "outplay/heaps/misere.hpp"

namespace outplay {

/// Misère play of a game whose positions come to heaps.
template <Rules G>
class MisereMethod final : public Method<G> {
 public:
  using Position = typename G::Position;
  using HeapsOf = std::function<std::vector<Integer>(const Position&)>;

  MisereMethod(const G& rules, Budget& meter, HeapRules heap_rules, HeapsOf heaps_of)
      : Method<G>(rules, meter),
        rules_(std::move(heap_rules)),
        heaps_of_(std::move(heaps_of)),
        misere_(rules_, meter) {}

  Solution<G> solve(const Position& position) override {
    const Misere::Verdict verdict = misere_.solve(heaps_of_(position));
    if constexpr (std::is_same_v<typename G::Move, SumMove>) {
      if (!verdict.searched)
        return {Result::of_win(verdict.wins), verdict.move,
                verdict.wins ? std::nullopt : greediest(position)};
    }
    return this->with_best_move(position, Result::of_win(verdict.wins));
  }
  Result result_after(const Position& position, const Result& /*before*/,
                      const typename G::Move& move) override {
    return Result::of_win(misere_.solve(heaps_of_(this->game.after(position, move))).wins);
  }

  void play_out(const Position& start, const Solution<G>& solution, Answer& answer) override {
    refuse_if_surely_long(rules_, heaps_of_(start));
    Method<G>::play_out(start, solution, answer);
  }

  std::optional<std::uint64_t> visited() const override { return misere_.visited(); }
  std::string_view name() const override { return "misere"; }

  Explanation explain(const Position& position, const Solution<G>& /*solution*/) override {
    const Misere::Verdict verdict = misere_.solve(heaps_of_(position));
    if (!verdict.searched)
      return {{verdict.reason},
              "one remainder for each heap, after any period is found",
              "the heaps and that period"};
    return {{verdict.reason},
            "one step for each move of each simplified set of heaps that is tried",
            "one entry for each such set"};
  }

 private:
  std::optional<SumMove> greediest(const std::vector<Integer>& heaps) const {
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      if (const auto move = rules_.greediest_move(heaps[i])) return SumMove{i, *move};
    }
    return std::nullopt;
  }

  HeapRules rules_;
  HeapsOf heaps_of_;
  Misere misere_;
};

}  // namespace outplay
