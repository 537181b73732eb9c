// The method of any game whose positions fall into independent parts, whose values add.
#pragma once

#include <optional>

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/heaps/nim_sum_steps.hpp"
#include "outplay/search/nim_sum.hpp"

namespace outplay {

/// `Base` is a `Shortcut`. `Parts` derives from this, and has
///
///     for_each_part(position, visit)    it may stop once visit(part) returns false
///     value(part)                       in the algebra
///
/// It may add `move_to(position, part, rest)`: a move in that part that wins beside the value of
/// the others, if there is one. For nim values, that is a move to the value `rest`. Otherwise each
/// move is tried.
template <class Parts, class Base, class Algebra>
class Sum : public Base {
 public:
  using typename Base::Best;
  using typename Base::Move;
  using typename Base::Position;
  using Value = typename Algebra::Value;

  // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): `Parts` inherits it
  Sum(AnyRules& erased, Budget& meter, Algebra its_algebra = {})
      : Base(erased, meter), algebra(its_algebra) {}

  Result result(const Erased& position) override {
    return algebra.result(total(position.as<Position>()), mover(position.as<Position>()));
  }

  Best solve(const Position& position) override {
    const Value whole = total(position);
    Best best{algebra.result(whole, mover(position))};
    if (best.result.winner == Winner::first) best.move = winning_move(position, whole);
    return best;
  }

  Erased move_to_value(const Erased& erased, const Integer& value) override {
    if constexpr (std::is_same_v<Value, Integer> || std::is_integral_v<Value>) {
      if constexpr (finds_moves<Parts>) {
        Value change = total(erased.as<Position>());
        if constexpr (std::is_integral_v<Value>) change ^= static_cast<Value>(value.small());
        if constexpr (!std::is_integral_v<Value>) change ^= value;
        return Erased::of(winning_move(erased.as<Position>(), change));
      }
    }
    return Base::move_to_value(erased, value);
  }

 protected:
  /// Makes the values of the position's parts known, and spends what going through them will cost.
  virtual void prepare(const Position& /*position*/) {}

  Value total(const Position& position) {
    prepare(position);
    Value whole{};
    parts().for_each_part(position, [&](const auto& part) {
      algebra.add(whole, parts().value(part));
      return true;
    });
    return whole;
  }

  /// In the first part that has one, if the position is worth `whole`.
  std::optional<Move> winning_move(const Position& position, [[maybe_unused]] const Value& whole) {
    std::optional<Move> found;
    if constexpr (finds_moves<Parts>) {
      parts().for_each_part(position, [&](const auto& part) {
        found = parts().move_to(position, part, algebra.without(whole, parts().value(part)));
        return !found;
      });
    } else {
      this->game.for_each_move(position, [&](const Move& move) {
        const Position next = this->game.after(position, move);
        if (algebra.result(total(next), mover(next)).winner == Winner::second) found = move;
        return !found;
      });
    }
    return found;
  }

  /// Adds the parts, each shown by its `size`, and the XOR of their nim values.
  void explain_parts(const Position& position, std::string_view heading, Explanation& why) {
    NimSumSteps steps;
    parts().for_each_part(position, [&](const auto& part) {
      steps.add(part.size, parts().value(part));
      return true;
    });
    steps.write(heading, why);
  }

  Algebra algebra;

 private:
  template <class P>
  static constexpr bool finds_moves = requires { &P::move_to; };

  static Side mover([[maybe_unused]] const Position& position) {
    if constexpr (Algebra::has_sides) return position.side;
    return Side::left;
  }

  Parts& parts() { return static_cast<Parts&>(*this); }
};

/// For an impartial game `G`, whose nim values are of the type `Number`.
template <class Parts, class G, class Number = Integer>
using SumOfNimValues = Sum<Parts, Shortcut<G>, NimSum<Number>>;

}  // namespace outplay
