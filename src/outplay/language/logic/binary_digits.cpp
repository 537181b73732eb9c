#include "outplay/language/logic/digits.hpp"

namespace outplay::proofs::binary {
namespace {

using Step = Automaton::Step;
constexpr std::int64_t dead = INT64_MIN;

/// The state is what the digits still to come must add up to; `step` gets it, and the letter's sum.
Automaton by_rest(const Linear& sum, std::int64_t start, Budget& budget,
                  const std::function<Step(Int128, Int128)>& step) {
  const auto read = [&](std::int64_t state, Int128 digits) {
    return state == dead ? Step{dead, false} : step(state, digits);
  };
  return Automaton::of_sum(sum, start, read, Digits::binary, budget);
}

}  // namespace

Automaton not_positive(const Linear& sum, Budget& budget) {
  return by_rest(sum, narrowed(-Int128{sum.constant}), budget, [](Int128 most, Int128 digits) {
    return Step{narrowed((most - digits) >> 1), -digits <= most};
  });
}

Automaton zero(const Linear& sum, Budget& budget) {
  return by_rest(sum, narrowed(-Int128{sum.constant}), budget, [](Int128 rest, Int128 digits) {
    return Step{((rest - digits) & 1) != 0 ? dead : narrowed((rest - digits) / 2), -digits == rest};
  });
}

// Here the state also holds the modulus, which each digit halves while it is even.
Automaton multiple(const Linear& sum, std::int64_t modulus, Budget& budget) {
  if (modulus >= std::int64_t{1} << 31) too_large();
  const auto residue = [](Int128 n, Int128 m) { return ((n % m) + m) % m; };
  const auto state_of = [](Int128 rest, Int128 m) { return narrowed((m << 31) + rest); };
  return by_rest(sum, state_of(residue(-Int128{sum.constant}, modulus), modulus), budget,
                 [&](Int128 state, Int128 digits) {
                   const Int128 m = state >> 31;
                   const Int128 rest = residue(state - (m << 31) - digits, m);
                   const std::int64_t next = m % 2 == 1 ? state_of((rest + (rest % 2 * m)) / 2, m)
                                             : rest % 2 == 0 ? state_of(rest / 2, m / 2)
                                                             : dead;
                   return Step{next, residue(rest + (2 * digits), m) == 0};
                 });
}

}  // namespace outplay::proofs::binary
