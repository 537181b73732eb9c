#pragma once

// The typed program's terms as automata.

#include <memory>

#include "outplay/language/front/builtins/arena.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/language/logic/automaton.hpp"

namespace outplay::proofs {

/// What the translators of one proof share.
struct Workspace {
  /// A track that stands for `number % modulus`, where the modulus is not a constant.
  struct Remainder {
    Track number;
    Linear modulus;
    Track track;
  };

  Budget& budget;
  Digits digits = Digits::binary;
  Track tracks = 0;
  std::vector<Remainder> remainders;

  Track fresh() { return tracks++; }
  Automaton truth(bool holds) const { return {holds, budget}; }
};

/// A term's value: a sum of tracks, some of which are its own, each a function of the others'
/// tracks. A constant text, list or set is its word.
struct Value {
  Linear sum;
  std::map<Track, std::shared_ptr<const Automaton>> own;
  bool is_power_of_two = false;

  Value(Linear linear = {}) : sum(std::move(linear)) {}
  /// Is it one track, and nothing more?
  bool is_track() const { return !sum.is_constant() && sum == Linear::of(track()); }
  /// Requires that.
  Track track() const { return sum.factors.begin()->first; }

  friend Value operator+(Value a, const Value& b);
  friend Value operator*(Value a, std::int64_t factor);
  friend Value operator-(const Value& a, const Value& b) { return a + (b * -1); }
};

/// An operator on bits. Its result for the bits x and y is bit x + 2y of this.
enum class BitOperator : std::uint8_t { both = 0b1000, either = 0b1110, just_one = 0b0110 };

/// Does it have one of the forms of the golden ratio that Fibonacci digits can follow? They are
/// `isqrt(5 * n * n)` and `x * (x - y) < y * y`.
bool uses_golden_ratio(const rules::Term& term);

/// Every function throws `Unprovable` for a term that it cannot translate, or that could fail.
/// Those that take only values are in arithmetic.cpp.
class Translator {
 public:
  /// Where some steps all pass, and the tracks of their ranges' variables.
  struct Way {
    Automaton holds;
    std::vector<Track> choices;
  };

  /// `where` holds wherever the terms are evaluated.
  Translator(const rules::Program& program, Workspace& work, Automaton where);

  void bind(rules::Register variable, Value value) { values_[variable] = std::move(value); }
  /// The term is translated only if the variable is used.
  void define(rules::Register variable, const rules::Term& term) { terms_[variable] = &term; }
  void bind(const rules::Operand& variable, const Datum& datum);

  Value value(const rules::Term& term);
  Automaton test(const rules::Term& term);
  std::vector<Value> items(const rules::Term& list);
  /// During each visit, the steps' variables are bound. A loop over a list has a way for each item.
  void for_each_way(const std::vector<rules::Step>& steps,
                    const std::function<void(const Way&)>& visit);

  Automaton at_most(const Value& a, const Value& b) const;
  Automaton equal(const Value& a, const Value& b) const;
  /// 1 where the test holds, and else 0.
  Value indicator(const Automaton& test);
  Value bitwise(const Value& a, const Value& b, BitOperator op);

  /// A list of the state stands for one of its elements.
  std::optional<rules::Register> element_list;
  /// May the workspace's remainders be added to?
  bool takes_remainders = false;

 private:
  /// How a walk takes a range whose length is a constant.
  enum class Ranges : std::uint8_t { as_variables, written_out };

  static Automaton closed(Automaton automaton, const Value& value);
  /// A new track, which `relation` ties to the values.
  Value defined(const std::function<Automaton(Track)>& relation);
  Value either(const Automaton& test, const Value& yes, const Value& no);
  /// A track with this value; where that is new, its definition is among the result's own.
  Value on_track(const Value& value);
  Value arithmetic(const rules::Term& term);
  /// By a number above 0, rounding down.
  Value divided(const Value& a, rules::Word d);
  Value remainder(const rules::Term& term);
  /// Times the golden ratio, rounding down.
  Value golden(const Value& n);
  /// Is `x * (x - y) < y * y`?
  Automaton is_below_golden(const Value& x, const Value& y);
  void require_binary_digits() const;
  Value counted_digits(const Value& number, bool ones_only, std::int64_t modulus);
  Value call(const rules::Term& term);
  Value folded_call(const rules::Term& term, const std::vector<Value>& arguments);
  Value element(const rules::Term& term);
  Value list(const rules::Term& term);
  rules::Word constant(const rules::Term& term);
  Value magnitude(const Value& value);
  /// Runs `work` where the guard holds too.
  template <class Work>
  auto under(const Automaton& guard, Work work);
  void walk(std::span<const rules::Step> steps, const Way& way, Ranges ranges,
            const std::function<void(const Way&)>& visit);

  Workspace& work_;
  rules::Constants constants_;
  rules::Arena arena_;
  std::map<rules::Register, Value> values_;
  std::map<rules::Register, const rules::Term*> terms_;
  std::vector<Automaton> guards_;
};

}  // namespace outplay::proofs
