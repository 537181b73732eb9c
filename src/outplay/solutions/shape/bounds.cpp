#include "outplay/solutions/shape/bounds.hpp"

#include <algorithm>

#include "outplay/solutions/shape/guesses.hpp"

namespace outplay::solutions::shaping {
namespace {

/// With more slack than this, a bound owes more to the limits in `assume` than to its anchor.
constexpr Word most_slack = 16;
/// So that a limit and its negation are sure to be words.
constexpr Word largest_limit = Word{1} << 61;
/// A bound by a number up to this is better than one by an input, unless that is proved tighter.
constexpr Word small_limit = 16;

/// By how much the quantity passes the anchor.
TermPtr excess_of(const Bound& it) {
  const TermPtr anchor = plus(it.anchor, 0);
  return it.is_upper ? minus(it.quantity, anchor) : minus(anchor, it.quantity);
}

class BoundSearch {
 public:
  BoundSearch(const Play& play, const Facts& inputs)
      : play_(play),
        known_(inputs),
        start_(facts_at_start(play, inputs)),
        stops_(stopping_points(play)) {
    if (play.program.has_player) {
      found.push_back({play.starts.size(), Bound::number, play.state.back(), false});
      found.push_back({play.starts.size(), Bound::number, play.state.back(), true, nullptr, 1});
    }
    known_ = assuming(known_, tests_of(found));
  }

  void try_all(const std::vector<Bound>& bounds) {
    guesses_.clear();
    for (const Bound& it : bounds) {
      const std::optional<Word> first = slack_in(start_, it, false);
      if (!first) continue;
      guesses_.push_back({it, *first});
      guesses_.back().bound.slack = *first;
    }
    while (loosen()) {
    }
    tighten();
    for (const Guess& it : guesses_) {
      if (it.holds) found.push_back(it.bound);
    }
    known_ = facts();
  }

  std::vector<Bound> found;

 private:
  struct Guess {
    Bound bound;
    Word first_slack;
    int failures = 0;
    bool has_overshot = false;
    bool holds = true;
  };

  Facts facts() const {
    Facts all = known_;
    for (const Guess& it : guesses_) {
      if (it.holds) all.assume(it.bound.test());
    }
    return all;
  }

  /// The least slack that is proved to do, in this state or in the next.
  std::optional<Word> slack_in(Facts facts, const Bound& it, bool is_after) const {
    const auto then = [&](const TermPtr& term) { return is_after ? play_.after(term) : term; };
    if (it.loop) {
      Step step = it.loop->step;
      step.value = then(step.value);
      facts.enter(step);
    }
    const std::optional<Word> slack = facts.ceiling(then(excess_of(it)));
    if (!slack || *slack > (it.anchor ? most_slack : largest_limit)) return std::nullopt;
    const bool is_vacuous = *slack < -largest_limit;
    return it.anchor || is_vacuous ? std::max(*slack, -most_slack) : *slack;
  }

  /// A count that a move raises by 1 would take a round for each step. So after the first failure,
  /// the slack leaps to where counts stop. Past all those, a move may overshoot once.
  void widen(Guess& it, std::optional<Word> needed) const {
    it.holds = needed.has_value();
    if (!needed) return;
    const Word least = it.bound.slack = std::max(*needed, it.bound.slack + 1);
    if (it.failures++ == 0) return;
    std::vector<Word> stops{-1, 0, 1};
    for (const Word stop : stops_) {
      if (!it.bound.anchor) stops.push_back(it.bound.is_upper ? stop : -stop);
    }
    std::erase_if(stops, [&](Word stop) { return stop < least; });
    if (stops.empty()) it.holds = !std::exchange(it.has_overshot, true);
    if (!stops.empty()) it.bound.slack = *std::min_element(stops.begin(), stops.end());
  }

  /// Did any guess fail?
  bool loosen() {
    const std::vector<Facts> moves = play_.moves_from(facts());
    bool any_failed = false;
    for (Guess& it : guesses_) {
      const TermPtr test = it.holds ? play_.after(it.bound.test()) : nullptr;
      const auto keeps = [&](const Facts& move) { return move.proves(test); };
      const auto breaking =
          test ? std::find_if_not(moves.begin(), moves.end(), keeps) : moves.end();
      if (breaking == moves.end()) continue;
      widen(it, slack_in(*breaking, it.bound, true));
      any_failed = true;
    }
    return any_failed;
  }

  /// Whatever holds at the start, and after each move from the bounds that hold, holds too.
  void tighten() {
    const std::vector<Facts> moves = play_.moves_from(facts());
    for (Guess& it : guesses_) {
      if (it.holds ? it.failures < 2 : it.bound.subject == Bound::pair) continue;
      std::optional<Word> slack = it.first_slack;
      for (std::size_t i = 0; i < moves.size() && slack; ++i) {
        const std::optional<Word> needed = slack_in(moves[i], it.bound, true);
        slack = needed ? std::max(slack, needed) : needed;
      }
      if (!slack || (it.holds && *slack >= it.bound.slack)) continue;
      it.bound.slack = *slack;
      it.holds = true;
    }
  }

  const Play& play_;
  Facts known_;
  Facts start_;
  std::vector<Word> stops_;
  std::vector<Guess> guesses_;
};

/// Of two on one side of one subject, where `old` was guessed first.
bool is_better(const Facts& inputs, const Bound& it, const Bound& old) {
  const auto is_within = [&](const Bound& a, const Bound& b) {
    return inputs.proves(a.is_upper ? at_most(a.limit(), b.limit())
                                    : at_most(b.limit(), a.limit()));
  };
  if (is_within(old, it)) return false;
  if (is_within(it, old)) return true;
  if (!old.anchor) return old.slack > small_limit;
  return std::abs(it.slack) < std::abs(old.slack);
}

void mark_best(const Facts& inputs, std::vector<Bound>& bounds) {
  for (Bound& it : bounds) {
    if (it.subject == Bound::pair) continue;
    const auto rival = std::find_if(bounds.begin(), bounds.end(), [&](const Bound& other) {
      return other.is_best && other.column == it.column && other.subject == it.subject &&
             other.is_upper == it.is_upper;
    });
    it.is_best = rival == bounds.end() || is_better(inputs, it, *rival);
    if (it.is_best && rival != bounds.end()) rival->is_best = false;
  }
}

}  // namespace

TermPtr Bound::test() const {
  const TermPtr holds =
      compared(quantity, is_upper ? Relation::at_most : Relation::at_least, limit());
  return loop ? loop->for_all(holds) : holds;
}

std::vector<Bound> bounds_of(const Play& play, const Facts& inputs) {
  BoundSearch search(play, inputs);
  search.try_all(guessed_bounds(play, inputs));
  search.try_all(loose_bounds(play, inputs, search.found));
  mark_best(inputs, search.found);
  std::vector<Bound> kept;
  std::copy_if(search.found.begin(), search.found.end(), std::back_inserter(kept),
               [](const Bound& it) { return it.is_best; });
  const std::size_t best = kept.size();
  Facts known = assuming(inputs, tests_of(kept));
  for (const Bound& it : search.found) {
    if (it.is_best || known.proves(it.test())) continue;
    known.assume(it.test());
    kept.push_back(it);
  }
  for (std::size_t i = kept.size(); i-- > best;) {
    Terms others = tests_of(kept);
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    if (assuming(inputs, others).proves(kept[i].test()))
      kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return kept;
}

Terms tests_of(const std::vector<Bound>& bounds) {
  Terms tests;
  for (const Bound& it : bounds) tests.push_back(it.test());
  return tests;
}

const Bound* best_bound(const std::vector<Bound>& bounds, std::size_t column,
                        Bound::Subject subject, bool is_upper) {
  const auto found = std::find_if(bounds.begin(), bounds.end(), [&](const Bound& it) {
    return it.is_best && it.column == column && it.subject == subject && it.is_upper == is_upper;
  });
  return found == bounds.end() ? nullptr : &*found;
}

}  // namespace outplay::solutions::shaping
