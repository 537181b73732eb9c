#include "outplay/engine/any_rules.hpp"

#include "outplay/theory/values/forms.hpp"

namespace outplay {

const std::shared_ptr<Forms>& AnyRules::store(Budget& budget) {
  if (!forms) forms = std::make_shared<Forms>(budget);
  return forms;
}

Erased AnyRules::first_move(const Erased& position) const {
  Erased first;
  for_each_move(position, [&](const Erased& move) {
    if (!first) first = move;
    return false;
  });
  return first;
}

Result AnyRules::for_mover(const Erased& position, const Erased& move, Result next) const {
  const bool keeps_turn = again(position, move);
  if (kind == GameKind::scoring && next.score) {
    Result mine = Result::of_score(Integer::from_wide(gain(position, move)) +
                                   (keeps_turn ? *next.score : -*next.score));
    if (next.length) mine.length = *next.length + 1;
    return mine;
  }
  if (!keeps_turn) next.winner = opposite(next.winner);
  if (next.length) ++*next.length;
  return next;
}

std::optional<Integer> AnyRules::end_value(const Erased& position,
                                           const std::optional<Integer>& score) const {
  const int sign = score ? aim(position) : 0;
  if (sign == 0) return std::nullopt;
  return sign > 0 ? *score : -*score;
}

std::string as_typed(std::string_view name) {
  const std::size_t first = name.find_first_not_of(' ');
  if (first == std::string_view::npos) return "_";
  return std::string(name.substr(first, name.find_last_not_of(' ') + 1 - first));
}

}  // namespace outplay
