#include "outplay/language/kernels/runaway.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/logic/endless.hpp"
#include "outplay/language/run/machine.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

/// How many moves are followed to see a trend. Short cycles divide it.
constexpr int stretch = 60;
/// A position's later moves are left out, since there may be no end to them.
constexpr int most_moves = 32;
/// Below any floor that a search could come down to.
constexpr Word far_down = -(Word{1} << 40);

/// Follows the moves that lower one integer of the state the most.
class Descent {
 public:
  Descent(Instance& instance, std::span<const Word> state, std::size_t column)
      : machine_(instance), state_(state.begin(), state.end()), column_(column) {}

  /// Does it fall here, on its way past 0, and far below, while the other variables go round?
  bool seems_endless() {
    const Word fall = fall_over_a_stretch();
    if (fall == 0) return false;
    if (value() > 0) value() %= fall;
    if (fall_over_a_stretch() == 0 || fall_over_a_stretch() == 0) return false;
    value() = (value() % fall) + (far_down / fall * fall);
    return fall_over_a_stretch() > 0 && comes_round();
  }

  /// Where the rule of the latest move is.
  std::size_t place() const { return place_; }

 private:
  Word& value() { return state_[column_]; }

  bool step() {
    const std::size_t width = state_.size();
    States best;
    machine_.start(state_.data());
    for (int count = 0; count < most_moves; ++count) {
      const Rule* rule = machine_.next();
      if (rule == nullptr) break;
      States parts;
      machine_.read_parts(*rule, parts);
      for (std::size_t at = 0; at < parts.size(); at += width) {
        if (!best.empty() && best[column_] <= parts[at + column_]) continue;
        best.assign(&parts[at], &parts[at] + width);
        place_ = rule->at;
      }
    }
    if (best.empty()) return false;
    state_ = std::move(best);
    return true;
  }

  /// 0 if play ends sooner.
  Word fall_over_a_stretch() {
    const Word before = value();
    for (int moves = 0; moves < stretch; ++moves) {
      if (!step()) return 0;
    }
    return static_cast<Word>(std::clamp<Int128>(Int128{before} - value(), 0, INT32_MAX));
  }

  bool comes_round() {
    States before = state_;
    for (int moves = 0; moves < stretch && step(); ++moves) {
      before[column_] = value();
      if (before == state_) return true;
    }
    return false;
  }

  Machine machine_;
  States state_;
  std::size_t column_;
  std::size_t place_ = 0;
};

/// The place of the rule that seems to let the integer fall for ever.
std::optional<std::size_t> suspect(Instance& instance, std::span<const Word> state,
                                   std::size_t column) {
  std::optional<std::size_t> place;
  // The search will report a fault in the rules if it really comes to it.
  is_accepted([&] {
    Descent descent(instance, state, column);
    if (descent.seems_endless()) place = descent.place();
  });
  return place;
}

}  // namespace

void look_for_runaway(Instance& instance, std::span<const Word> state, bool follows_every_move) {
  const Source& source = instance.program->source;
  std::size_t columns = 0;
  for (const Variable& it : instance.program->variables) {
    if (it.kind != Declaration::state) continue;
    const std::size_t column = columns++;
    const auto place = it.slot.type == Type{} ? suspect(instance, state, column) : std::nullopt;
    if (!place) continue;
    const std::string name = printable(it.name);
    const std::string cure = fmt::format("with if, or end the game with 'lose if {} <= 0'", name);
    instance.budget.hint(fmt::format(
        "The move on line {} lets {} fall below 0, perhaps for ever; if so, guard it {}.",
        place_in(source.text, *place).line, name, cure));
    if (follows_every_move && proofs::falls_for_ever(instance, state, column)) {
      source.fail(*place,
                  fmt::format("This move lets {} fall below 0 and on for ever, so the game is "
                              "endless. Guard it {}.",
                              name, cure),
                  Error::Kind::budget);
    }
    return;
  }
}

}  // namespace outplay::rules
