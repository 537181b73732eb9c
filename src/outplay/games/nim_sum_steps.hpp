#pragma once

// The reasoning on a sum of independent parts, in words.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/heaps/sequence.hpp"

namespace outplay {

/// Collects parts and their nim values, and writes the first few and the XOR of all.
class NimSumSteps {
 public:
  void add(const Integer& size, const Integer& value);
  void write(std::string_view heading, std::vector<std::string>& steps) const;

 private:
  std::vector<std::string> sizes_;
  std::vector<std::string> values_;
  std::uint64_t count_ = 0;
  Integer total_;
};

std::string period_step(const Period& period);

}  // namespace outplay
