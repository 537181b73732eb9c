#pragma once

// The array that holds every state.

#include "outplay/solutions/shape/bounds.hpp"

namespace outplay::solutions::shaping {

/// An array of more cells than this is out of reach.
constexpr std::uint64_t most_cells = std::uint64_t{1} << 28;

bool has_no_sets(const Play& play);
/// Is it proved that all that the rules compute, at a state like this, makes only sets of bits?
bool makes_small_sets(const Play& play, const Facts& state);
/// The same of the inputs, the constants and the first values.
bool starts_with_small_sets(const Play& play, const Facts& inputs);

struct Box {
  std::vector<Side> sides;
  Terms tests;  ///< They say that a state is in it.
  bool is_loose = false;
};

/// It has no sides if some variable has no bounds.
Box box_of(const Play& play, const Facts& inputs, const std::vector<Bound>& bounds,
           bool has_small_sets);

/// `limits` is what the file itself says of the inputs, and `inputs` has the presumptions too.
bool is_dense(const Play& play, const Facts& limits, const Facts& inputs,
              const std::vector<Side>& box);

/// The most that a term over the inputs can be, if the facts limit it.
std::optional<Word> limit_of(const Facts& facts, const TermPtr& term);

}  // namespace outplay::solutions::shaping
