#pragma once

// Sets of tuples of integers, as automata over their digits. These are closed under "and", "not"
// and "there is", so they decide any statement of linear arithmetic: with bit operations in binary
// digits, and with the golden ratio in Fibonacci digits.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/core/integer.hpp"

namespace outplay::proofs {

/// The rules or the formula are outside what can be decided, or too large for it.
struct Unprovable {
  std::string why;
};
[[noreturn]] inline void too_large() { throw Unprovable{"the automata grow too large"}; }

/// An integer variable, of any size and sign.
using Track = std::uint32_t;
using Assignment = std::map<Track, std::int64_t>;

struct Linear {
  std::int64_t constant = 0;
  std::map<Track, std::int64_t> factors;  ///< None is 0.

  Linear(std::int64_t number = 0) : constant(number) {}
  static Linear of(Track track);
  bool is_constant() const { return factors.empty(); }

  bool operator==(const Linear&) const = default;
  friend Linear operator+(Linear a, const Linear& b);
  friend Linear operator*(const Linear& a, std::int64_t factor);
  friend Linear operator-(const Linear& a, const Linear& b) { return a + (b * -1); }
};

/// Throws `Unprovable` where it passes 64 bits.
std::int64_t narrowed(Int128 value);

enum class Digits : std::uint8_t {
  /// Every integer ends in one digit for ever: 0, or 1 if it is negative. So a transition says
  /// whether the word so far, followed by that letter for ever, is in the set.
  binary,
  /// The places are worth 1, -1, 2, -3, 5, -8, ..., so an integer of either sign ends in zeros. It
  /// has several spellings, and a set has all or none of them. A transition says whether the word
  /// that ends with that letter is in the set.
  fibonacci,
};

/// A letter holds one digit of each track, and the lowest digits come first. The automaton is
/// always minimal.
class Automaton {
 public:
  using Letter = std::uint32_t;
  struct Step {
    std::int64_t next;
    bool accepts;
  };

  /// Everything, or nothing.
  Automaton(bool holds, Budget& budget) : table_{holds ? 1U : 0U}, budget_(&budget) {}
  /// The states that `step` reaches from `start`. Bit i of a letter belongs to `tracks[i]`.
  Automaton(const std::vector<Track>& tracks, std::int64_t start,
            const std::function<Step(std::int64_t, Letter)>& step, Digits digits, Budget& budget);
  /// The same over the tracks of a sum, where `step` gets what a letter's digits add to that.
  static Automaton of_sum(const Linear& sum, std::int64_t start,
                          const std::function<Step(std::int64_t, Int128)>& step, Digits digits,
                          Budget& budget);

  Automaton operator&(const Automaton& other) const { return product(other, 0b1000); }
  Automaton operator|(const Automaton& other) const { return product(other, 0b1110); }
  Automaton operator^(const Automaton& other) const { return product(other, 0b0110); }
  Automaton operator-(const Automaton& other) const { return product(other, 0b0100); }
  Automaton operator~() const;
  /// Where some values of these tracks are in the set.
  Automaton for_some(const std::vector<Track>& hidden) const;
  Automaton renamed(const std::map<Track, Track>& names) const;

  bool is_empty() const { return is_sink(0, false); }
  bool reads(Track track) const;
  /// A track that has no value counts as 0.
  bool contains(const Assignment& values) const;
  /// A member with the fewest digits; nothing if there is none of 64 bits.
  std::optional<Assignment> example() const;
  /// The least value of 64 bits that a track takes.
  std::optional<std::int64_t> least(Track track) const;

 private:
  Automaton(std::vector<Track> tracks, Digits digits, Budget& budget);

  std::size_t letters() const { return std::size_t{1} << tracks_.size(); }
  std::size_t states() const { return table_.size() >> tracks_.size(); }
  std::uint32_t at(std::size_t state, std::size_t letter) const {
    return table_[(state << tracks_.size()) + letter];
  }
  bool is_sink(std::size_t state, bool accepts) const;
  /// For each letter over `wider`, what these tracks read of it.
  static std::vector<Letter> parts_of(const std::vector<Track>& wider,
                                      const std::vector<Track>& tracks);
  /// Bit 2a + b of `truth` is the result where this gives a and the other b.
  Automaton product(const Automaton& other, unsigned truth) const;
  void add_row(Claim& claim);
  void minimise();
  /// What the letters spell, of which the last ends the word.
  std::optional<Assignment> spelt_by(const std::vector<Letter>& word) const;

  std::vector<Track> tracks_;
  std::vector<std::uint32_t>
      table_;                       ///< By state and letter: twice the next state, plus `accepts`.
  Digits digits_ = Digits::binary;  ///< An automaton with no track suits either kind.
  Budget* budget_;
};

}  // namespace outplay::proofs
