#include "outplay/games/rule_file/rule_method.hpp"

#include "outplay/core/summed_list.hpp"

namespace outplay {
namespace {

/// What some parts are worth, and which moves they may have.
struct Prospects {
  std::uint64_t nim_value = 0;
  std::uint64_t keys = 0;

  Prospects operator+(const Prospects& other) const {
    return {nim_value ^ other.nim_value, keys | other.keys};
  }
};

/// A key that proves false is cleared, so no part is searched twice in vain.
struct Part {
  rules::States state;
  Prospects prospects;

  Prospects summary() const { return prospects; }
};

constexpr std::uint64_t any_move = 1;

class PartPlay {
 public:
  PartPlay(const RuleFileGame& game, RuleMethod& solver)
      : game_(game), solver_(solver), parts_(game.instance->budget) {}

  void insert(std::size_t index, const rules::States& states) {
    const std::size_t width = game_.instance->width();
    for (std::size_t at = 0; at < states.size(); at += width) {
      Part part{{&states[at], &states[at] + width}, {}};
      part.prospects.nim_value =
          solver_.result_of(part.state).nim_value.value().at_most(UINT64_MAX);
      part.prospects.keys = solver_.change_keys(part.state);
      parts_.insert(index++, std::move(part));
      game_.instance->budget.spend(64);
    }
  }

  /// Plays a best move and gives its text; nothing once the game is over.
  std::optional<std::string> play() {
    const std::uint64_t total = parts_.summary().nim_value;
    const std::uint64_t key = total == 0 ? any_move : solver_.key_of_change(total);
    // Large changes share one key, which therefore comes back after this move.
    std::vector<std::size_t> passed_over;
    for (;;) {
      const std::size_t index = parts_.find([&](Prospects some) { return (some.keys & key) != 0; });
      if (index == parts_.size()) return std::nullopt;
      Part part = parts_.remove(index);
      const std::optional<RuleMove> move = move_in(part, total);
      if (!move) {
        if ((part.prospects.keys & key) != 0) passed_over.push_back(index);
        part.prospects.keys &= ~key;
        parts_.insert(index, std::move(part));
        continue;
      }
      const bool alone = parts_.size() == 0;
      insert(index, move->parts);
      for (const std::size_t earlier : passed_over) {
        part = parts_.remove(earlier);
        part.prospects.keys |= key;
        parts_.insert(earlier, std::move(part));
      }
      return alone ? move->text : fmt::format("{}:{}", index, move->text);
    }
  }

 private:
  /// The first move that changes the part's value by `change`; for 0, its first move.
  std::optional<RuleMove> move_in(Part& part, std::uint64_t change) {
    if (change != 0) return solver_.move_by(part.state, change, part.prospects.keys);
    std::optional<RuleMove> first;
    game_.for_each_move(part.state, [&](const RuleMove& move) {
      first = move;
      return false;
    });
    if (!first) part.prospects.keys = 0;
    return first;
  }

  const RuleFileGame& game_;
  RuleMethod& solver_;
  SummedList<Part, Prospects> parts_;
};

}  // namespace

Result RuleMethod::result_after(const Erased& position, const Result& before, const Erased& move) {
  const auto& states = position.as<Position>();
  const auto& turn = move.as<RuleMove>();
  const auto width = static_cast<std::ptrdiff_t>(game.instance->width());
  if (std::ssize(states) == width) return result_of(turn.parts);
  const auto moved = states.begin() + (static_cast<std::ptrdiff_t>(turn.part) * width);
  return Result::of_nim_value(before.nim_value.value() ^
                              result_of({moved, moved + width}).nim_value.value() ^
                              result_of(turn.parts).nim_value.value());
}

void RuleMethod::play_out(const Erased& start, const Solution& first, Answer& answer) {
  if (!first.result.nim_value) return Method::play_out(start, first, answer);
  const std::uint64_t spent_before = budget.spent();
  PartPlay play(game, *this);
  play.insert(0, start.as<Position>());
  while (const std::optional<std::string> move = play.play()) {
    record(answer, *move);
    budget.progress() = {"move", answer.line->size(), 0};
    limit_line(spent_before);
  }
}

}  // namespace outplay
