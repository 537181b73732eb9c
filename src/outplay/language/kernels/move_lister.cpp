#include "outplay/language/kernels/move_lister.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/kernels/part_solver.hpp"

namespace outplay::rules {

MoveLister::MoveLister(Instance& instance, const Word* first)
    : instance_(instance),
      states_(instance, first, true),
      no_table_(instance.width(), -1, 1, instance.budget) {
  make_runners(false);
  const Program& program = *instance.program;
  Machine& plain = states_.load(packed(first).data());
  for (const Computed& part : program.key) {
    const Type type = part.result.type;
    key_packings_.emplace_back(
        instance, type,
        instance.interner.intern(plain.arena(), plain.evaluate(part), type.levels()), true);
  }
}

void MoveLister::make_runners(bool is_hot) {
  const Undisturbed undisturbed(instance_.budget);
  const std::vector<Packing>& packings = states_.packings();
  for (const Tally tally : {Tally::none, Tally::ending}) {
    (tally == Tally::none ? runner_ : endings_)
        .emplace(instance_, make_kernel(instance_, {tally, false, packings, is_hot}), packings,
                 no_table_, nullptr);
  }
}

// The first word is 1, then a digit for the player, and one for the length of each list of sets.
bool MoveLister::fits_key(const Word* state, std::span<Word> words) {
  const Program& program = *instance_.program;
  constexpr Word base = widest_state;
  Machine& plain = states_.load(state);
  words[0] = base + (program.has_player ? state[states_.packings().size() - 1] : 0);
  std::size_t used = 1;
  for (std::size_t i = 0; i < program.key.size(); ++i) {
    const Type type = program.key[i].result.type;
    Word value = plain.evaluate(program.key[i]);
    std::span<const Word> part(&value, 1);
    if (type == Type{Type::set, 1}) {
      part = plain.arena().read(value);
    } else if (type.levels() > 0) {
      value = key_packings_[i].packs() ? key_packings_[i].pack(plain.arena(), value) : -1;
    }
    const auto is_interned = [&](Word word) { return word < 0 && type != Type{}; };
    if (used + part.size() > words.size() || std::any_of(part.begin(), part.end(), is_interned))
      return false;
    words[0] = (words[0] * base) + std::ssize(part);
    for (const Word word : part) words[used++] = word;
  }
  return true;
}

void MoveLister::key(const Word* state, std::span<Word> words) {
  std::fill(words.begin(), words.end(), 0);
  if (fits_key(state, words)) return;
  std::fill(words.begin(), words.end(), 0);
  std::copy_n(state, states_.packings().size(), &words[1]);
}

bool MoveLister::is_plain(const Word* state) const {
  const std::vector<Packing>& packings = states_.packings();
  for (std::size_t i = 0; i < packings.size(); ++i) {
    if (instance_.program->state[i].type == Type{}) continue;
    if (state[i] < 0 || packings[i].is_view() || packings[i].is_list() != packings[i].packs())
      return false;
  }
  return true;
}

std::optional<Word> MoveLister::ending(const Word* state) {
  if (instance_.program->endings.empty()) return std::nullopt;
  run(*endings_, state);
  return endings_->result() != StateTable::unknown ? std::optional(endings_->result())
                                                   : std::nullopt;
}

std::span<const Word> MoveLister::moves(const Word* state) {
  if (++runs_ == Patience().native_code / 4) make_runners(true);
  run(*runner_, state);
  return runner_->listed();
}

void MoveLister::run(KernelRunner& runner, const Word* state) {
  try {
    runner.run(state);
  } catch (const Fault& fault) {
    states_.raise_rules_fault(state);
    fail_input("{}. {}.", fault.what, fault.cure);
  }
}

}  // namespace outplay::rules
