// The loops of a table: the states that they visit, and the order in which they do.

#include "outplay/solutions/shape/order.hpp"

#include <algorithm>
#include <numeric>

namespace outplay::solutions::shaping {
namespace {

/// A table keeps only some rows if no move goes further back than this.
constexpr Word longest_step_back = 8;

using Moves = std::vector<Facts>;

bool all_prove(const Moves& moves, const TermPtr& test) {
  return std::all_of(moves.begin(), moves.end(), [&](const Facts& it) { return it.proves(test); });
}

/// For a set, that it is a subset: its bits then make no larger a number.
TermPtr is_no_more(const TermPtr& a, const TermPtr& b) {
  return a->type == a_set ? negated(rules::call_of("set.-", a_set, {a, b})) : at_most(a, b);
}

class OrderSearch {
 public:
  OrderSearch(const Play& play, const Facts& inputs, const Box& box, bool has_small_sets)
      : play_(play), inputs_(inputs), box_(box), has_small_sets_(has_small_sets) {}

  /// Over the states of the box that keep to these bounds.
  std::optional<Order> within(const std::vector<Bound>& bounds) const {
    Terms tests = box_.tests;
    for (const Bound& it : bounds) tests.push_back(it.test());
    const Facts state = assuming(inputs_, tests);
    const Moves moves = play_.moves_from(state);
    const auto is_kept = [&](const TermPtr& test) { return all_prove(moves, play_.after(test)); };
    const auto is_safe = [&](const TermPtr& term) { return state.is_safe(term); };
    if (!std::all_of(tests.begin(), tests.end(), is_kept) ||
        !std::all_of(play_.computed.begin(), play_.computed.end(), is_safe) ||
        (has_small_sets_ && !makes_small_sets(play_, state)))
      return std::nullopt;
    std::optional<Order> best;
    for (std::size_t outermost = 0; outermost < play_.starts.size(); ++outermost) {
      std::optional<Order> order = starting_with(outermost, moves);
      if (!order) continue;
      order->kept_rows = kept_rows(order->sweeps, moves);
      if (!best ||
          (order->kept_rows > 0 && (best->kept_rows == 0 || order->kept_rows < best->kept_rows)))
        best = order;
    }
    if (best) narrow(*best, bounds);
    return best;
  }

 private:
  /// Is the next state's value one that the loop has reached?
  TermPtr is_reached(std::size_t column, bool rises) const {
    const TermPtr& now = play_.state[column];
    const TermPtr& next = play_.next[column];
    return rises ? is_no_more(next, now) : is_no_more(now, next);
  }

  /// Those of the moves that may leave the variable as it is.
  Moves keeping(std::size_t column, Moves moves) const {
    for (Facts& it : moves) it.assume(equal(play_.state[column], play_.next[column]));
    std::erase_if(moves, [](const Facts& it) { return it.proves(rules::truth(false)); });
    return moves;
  }

  /// Where either way will do, it takes the one that leaves the last row's values longest.
  std::optional<Sweep> sweep_of(std::size_t column, const Moves& left, const Moves& all) const {
    const bool may_rise = all_prove(left, is_reached(column, true));
    const bool may_fall = all_prove(left, is_reached(column, false));
    if (!may_rise && !may_fall) return std::nullopt;
    const bool rises = may_rise && (!may_fall || !all_prove(all, is_reached(column, true)) ||
                                    all_prove(all, is_reached(column, false)));
    return Sweep{column, box_.sides[column].low, box_.sides[column].high, rises};
  }

  std::optional<Order> starting_with(std::size_t outermost, const Moves& all) const {
    std::vector<std::size_t> columns(play_.state.size());
    std::iota(columns.begin(), columns.end(), 0);
    Order order;
    Moves left = all;
    while (!columns.empty()) {
      std::optional<Sweep> sweep;
      for (const std::size_t column : order.sweeps.empty() ? std::vector{outermost} : columns) {
        if (!sweep && (!play_.is_player(column) || columns.size() == 1))
          sweep = sweep_of(column, left, all);
      }
      if (!sweep) return std::nullopt;
      left = keeping(sweep->column, std::move(left));
      std::erase(columns, sweep->column);
      order.sweeps.push_back(*sweep);
    }
    return left.empty() ? std::optional(order) : std::nullopt;
  }

  /// May a state take the cell of the one a row before? Not if a later state still needs that.
  bool works_in_place(const std::vector<Sweep>& sweeps, Moves moves) const {
    const std::size_t row = sweeps[0].column;
    for (Facts& it : moves) it.assume(negated(equal(play_.state[row], play_.next[row])));
    for (std::size_t i = 1; i < sweeps.size(); ++i) {
      if (!all_prove(moves, is_reached(sweeps[i].column, !sweeps[i].rises))) return false;
      moves = keeping(sweeps[i].column, std::move(moves));
    }
    return true;
  }

  int kept_rows(const std::vector<Sweep>& sweeps, const Moves& moves) const {
    const Sweep& rows = sweeps[0];
    const TermPtr& now = play_.state[rows.column];
    const TermPtr& next = play_.next[rows.column];
    if (play_.starts.size() < 2 || now->type != Type{}) return 0;
    const Start& start = play_.starts[rows.column];
    if (is_single(start) && !are_equal(inputs_, rows.rises ? rows.last : rows.first, start.least))
      return 0;
    Word longest = 0;
    for (const Facts& move : moves) {
      const auto step = move.ceiling(rows.rises ? minus(now, next) : minus(next, now));
      if (!step || *step > longest_step_back) return 0;
      longest = std::max(longest, *step);
    }
    // Keeping every row that there is saves nothing.
    if (inputs_.proves(at_most(minus(rows.last, rows.first), rules::numeral(longest)))) return 0;
    return longest <= 1 && works_in_place(sweeps, moves) ? 1 : static_cast<int>(longest) + 1;
  }

  /// A bound on one variable, or on one by another, becomes an end of the inner one's loop.
  void narrow(Order& order, std::vector<Bound> bounds) const {
    Facts outside = inputs_;
    std::vector<std::size_t> outer;
    for (Sweep& sweep : order.sweeps) {
      if (play_.state[sweep.column]->type != Type{}) continue;
      const auto is_outer = [&](std::size_t it) {
        return std::count(outer.begin(), outer.end(), it) > 0;
      };
      const auto cut = [&](bool is_upper, const TermPtr& limit) {
        TermPtr& end = is_upper ? sweep.last : sweep.first;
        const auto is_within = [&](const TermPtr& a, const TermPtr& b) {
          return outside.proves(is_upper ? at_most(a, b) : at_most(b, a));
        };
        if (!is_within(end, limit))
          end = is_within(limit, end) ? limit
                                      : combined(is_upper ? Fn::least : Fn::most, {end, limit});
        return true;
      };
      std::erase_if(bounds, [&](const Bound& it) {
        if (it.column == sweep.column &&
            (it.subject == Bound::number || (it.other && is_outer(*it.other))))
          return cut(it.is_upper, it.limit());
        return it.other == sweep.column && is_outer(it.column) &&
               cut(false, plus(it.quantity, -it.slack));
      });
      const TermPtr& variable = play_.state[sweep.column];
      outside.assume(both(at_most(sweep.first, variable), at_most(variable, sweep.last)));
      outer.push_back(sweep.column);
    }
    for (const Bound& it : bounds)
      order.only_if = order.only_if ? both(order.only_if, it.test()) : it.test();
  }

  const Play& play_;
  const Facts& inputs_;
  const Box& box_;
  bool has_small_sets_;
};

}  // namespace

std::optional<Order> order_of(const Play& play, const Facts& inputs,
                              const std::vector<Bound>& bounds, const Box& box,
                              bool has_small_sets) {
  const OrderSearch search(play, inputs, box, has_small_sets);
  const Facts in_box = assuming(inputs, box.tests);
  std::vector<Bound> further;
  std::copy_if(bounds.begin(), bounds.end(), std::back_inserter(further),
               [&](const Bound& it) { return !in_box.proves(it.test()); });
  // A bound by another variable costs nothing, and saves work. Others stay only if they must.
  const auto is_free = [](const Bound& it) { return it.other.has_value(); };
  std::vector<Bound> fewer;
  std::copy_if(further.begin(), further.end(), std::back_inserter(fewer), is_free);
  std::optional<Order> order = search.within(fewer);
  if (order || fewer.size() == further.size()) return order;
  order = search.within(further);
  for (std::size_t i = further.size(); order && i-- > 0;) {
    if (is_free(further[i])) continue;
    fewer = further;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    if (std::optional<Order> simpler = search.within(fewer)) {
      order = std::move(simpler);
      further = fewer;
    }
  }
  return order;
}

}  // namespace outplay::solutions::shaping
