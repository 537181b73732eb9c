#pragma once

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/heaps/nim_sum_steps.hpp"
#include "outplay/search/nim_sum.hpp"

namespace outplay {

/// The shortcut of an impartial game whose positions fall into independent parts. `Parts` derives
/// from this, and has what search/nim_sum.hpp asks for.
template <class Parts, class G>
class SumMethod : public Shortcut<G> {  // NOLINT(bugprone-crtp-constructor-accessibility)
 public:
  using Shortcut<G>::Shortcut;
  using Position = typename G::Position;

  typename Shortcut<G>::Best solve(const Position& position) override {
    prepare(position);
    const auto total = nim_sum(parts(), position);
    return {Result::of_nim_value(total), winning_move(parts(), position, total)};
  }
  Result result(const Erased& position) override {
    prepare(position.as<Position>());
    return Result::of_nim_value(nim_sum(parts(), position.as<Position>()));
  }
  Erased move_to_value(const Erased& erased, const Integer& value) override {
    const auto& position = erased.as<Position>();
    prepare(position);
    auto change = nim_sum(parts(), position);
    if constexpr (std::is_integral_v<decltype(change)>)
      change ^= static_cast<decltype(change)>(value.small());
    else
      change ^= value;
    return Erased::of(winning_move(parts(), position, change));
  }

 protected:
  /// Makes the values of the position's parts known, and spends what going through them will cost.
  virtual void prepare(const Position& position) = 0;

  /// Adds the parts, each shown by its `size`, and their XOR.
  void explain_parts(const Position& position, std::string_view heading, Explanation& why) {
    NimSumSteps steps;
    parts().for_each_part(position, [&](const auto& part) {
      steps.add(part.size, parts().value(part));
      return true;
    });
    steps.write(heading, why);
  }

 private:
  Parts& parts() { return static_cast<Parts&>(*this); }
};

}  // namespace outplay
