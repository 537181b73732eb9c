#pragma once

#include <vector>

#include "outplay/language/kernels/kernel.hpp"

namespace outplay::rules {

/// Which of a kernel's registers are constant, and which get one of the processor's few.
struct RegisterPlan {
  static constexpr int in_memory = -1;

  struct Use {
    bool is_written = false;
    /// It is in use from the first of these instructions to the last.
    std::uint32_t first = UINT32_MAX;
    std::uint32_t last = 0;
    double weight = 0;
    int place = in_memory;
  };

  RegisterPlan(const Kernel& kernel, int places);

  /// Those that have a place, and are in use at this instruction.
  std::vector<Register> placed_at(std::uint32_t index) const;

  std::vector<Use> uses;  ///< By register.
  std::vector<Register> placed;
};

}  // namespace outplay::rules
