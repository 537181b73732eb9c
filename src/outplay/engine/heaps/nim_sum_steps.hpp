#pragma once

// The reasoning on a sum of independent parts, in words.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/answer.hpp"
#include "outplay/theory/heaps/sequence.hpp"

namespace outplay {

/// Collects parts and their nim values, and writes the first few and the XOR of all.
class NimSumSteps {
 public:
  void add(const Integer& size, const Integer& value);
  void write(std::string_view heading, Explanation& explanation) const;

 private:
  std::vector<Explanation::Part> parts_;
  std::uint64_t count_ = 0;
  Integer total_;
};

/// Where the values come from: a proved period, or a table.
std::string source_of_values(const NimSequence& sequence);

/// What the values cost, to follow the cost of using them.
std::string cost_of_values(const NimSequence& sequence);

}  // namespace outplay
