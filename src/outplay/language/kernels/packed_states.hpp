#pragma once

#include "outplay/language/kernels/packing.hpp"
#include "outplay/language/kernels/state_table.hpp"
#include "outplay/language/run/machine.hpp"

namespace outplay::rules {

/// Takes states between the form that kernels have, with their lists packed, and the interned form
/// that the program's plain code has.
class PackedStates {
 public:
  /// What the lists look like is taken from `first`, which is interned. See `Packing` for
  /// `is_roomy`.
  PackedStates(Instance& instance, const Word* first, bool is_roomy = false)
      : instance_(instance),
        packings_(Packing::of_state(instance, first, is_roomy)),
        plain_(instance) {}

  /// By word.
  const std::vector<Packing>& packings() const { return packings_; }

  /// From an interned state, and back.
  State packed(const Word* state);
  States interned(const Word* state) const;

  /// A machine for the plain code, with a packed state in its registers. The lists of the state
  /// before it are gone.
  Machine& load(const Word* state) {
    plain_.arena().release(0);
    plain_.restart();
    for (std::size_t i = 0; i < packings_.size(); ++i)
      plain_[instance_.program->state[i].reg] =
          packings_[i].is_list() ? packings_[i].unpack(plain_.arena(), state[i]) : state[i];
    return plain_;
  }

  /// For a packed state at which a kernel has failed: the plain code throws the `Error` that says
  /// which rule fails, and where. This returns if none does.
  void raise_rules_fault(const Word* state) const;

 private:
  Instance& instance_;
  std::vector<Packing> packings_;
  Machine plain_;
};

}  // namespace outplay::rules
