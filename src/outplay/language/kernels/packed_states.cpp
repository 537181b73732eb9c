#include "outplay/language/kernels/packed_states.hpp"

namespace outplay::rules {

State PackedStates::packed(const Word* state) {
  plain_.arena().release(0);
  State words{};
  for (std::size_t i = 0; i < packings_.size(); ++i)
    words.at(i) = packings_[i].from_interned(plain_.arena(), state[i]);
  return words;
}

States PackedStates::interned(const Word* state) const {
  States words(packings_.size());
  Arena arena(instance_.constants, instance_.budget);
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = packings_[i].interned(arena, state[i]);
  return words;
}

void PackedStates::raise_rules_fault(const Word* state) const {
  const States words = interned(state);
  Machine machine(instance_);
  bool has_move = false;
  machine.for_each_move(
      words.data(), [&](auto /*parts*/, Word /*gain*/, bool /*again*/) { return has_move = true; });
  if (!has_move) machine.end_score();
}

}  // namespace outplay::rules
