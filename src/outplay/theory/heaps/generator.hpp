#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "outplay/core/budget.hpp"
#include "outplay/theory/heaps/heap_rules.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

/// One way to compute a game's nim values, heap after heap. The values are its whole state: it can
/// go on from any list of them.
class Generator {
 public:
  Generator() = default;
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;
  virtual ~Generator() = default;

  /// Gets ready to go on from `values` to at most `size` of them, and estimates the nanoseconds
  /// that a heap will take. The estimate depends on the arguments alone, so that how far a run
  /// looks by default is the same on every machine.
  virtual double prepare(const ValueList& values, std::uint64_t size) = 0;
  /// The memory that it needs for that, besides the values.
  virtual std::uint64_t footprint() const = 0;
  /// Appends values until there are `size`. The list has room for them.
  virtual void extend(ValueList& values, std::uint64_t size, unsigned threads) = 0;
  /// The time that it takes for n heaps, in words.
  virtual std::string_view cost() const = 0;
};

// The rules must outlive the generator.

/// For ranges of takes with no splits.
std::unique_ptr<Generator> make_window_generator(const HeapRules& rules);
/// For a subtraction game on squares, primes or Fibonacci numbers.
std::unique_ptr<Generator> make_sequence_generator(const HeapRules& rules);
/// For finitely many takes, and splits in two.
std::unique_ptr<Generator> make_octal_generator(const HeapRules& rules);
/// For `HeapRules::irregular`.
std::unique_ptr<Generator> make_irregular_generator(const Code& code);
/// For any other rules.
std::unique_ptr<Generator> make_general_generator(const HeapRules& rules);

}  // namespace outplay
