#include "outplay/language/kernels/native/register_plan.hpp"

#include <algorithm>
#include <numeric>

namespace outplay::rules {

RegisterPlan::RegisterPlan(const Kernel& kernel, int places) : uses(kernel.code.registers.size()) {
  const std::vector<Instruction>& code = kernel.code.instructions;
  const auto size = static_cast<std::uint32_t>(code.size());
  // An instruction within a loop is taken to run eight times as often.
  std::vector<double> heat(size, 1);
  const auto is_loop = [&](std::uint32_t at) {
    return (code[at].op == Op::step || code[at].op == Op::jump) && code[at].target <= at;
  };
  for (std::uint32_t at = 0; at < size; ++at) {
    for (std::uint32_t i = code[at].target; code[at].op == Op::step && i <= at; ++i) heat[i] *= 8;
  }
  for (std::uint32_t at = 0; at < size; ++at) {
    const Instruction& i = code[at];
    std::vector<Register> used{i.to, i.b};
    if (i.op == Op::look || i.op == Op::keep || i.op == Op::list) {
      const std::size_t count =
          kernel.state.size() + (i.op == Op::list ? Kernel::listed_beside_state : 0);
      used.insert(used.end(), &kernel.code.operands[i.a], &kernel.code.operands[i.a] + count);
    } else {
      used.insert(used.end(), {i.a, i.c});
    }
    for (const Register reg : used) {
      Use& use = uses[reg];
      use = {use.is_written, std::min(use.first, at), at, use.weight + heat[at]};
    }
    uses[i.to].is_written = uses[i.op == Op::look ? i.b : 0].is_written = true;
    for (Use& use : is_loop(at) ? std::span(uses) : std::span<Use>()) {
      if (use.first < i.target && use.last >= i.target) use.last = at;
    }
  }
  uses[0].is_written = false;
  for (const Register reg : kernel.lasting) uses[reg] = {true, 0, size, uses[reg].weight};

  std::vector<Register> order(uses.size());
  std::iota(order.begin(), order.end(), 0);
  const auto merit = [&](Register reg) {
    return uses[reg].weight / (24 + uses[reg].last - uses[reg].first);
  };
  std::erase_if(order,
                [&](Register reg) { return !uses[reg].is_written || uses[reg].weight == 0; });
  std::sort(order.begin(), order.end(),
            [&](Register a, Register b) { return merit(a) > merit(b); });
  for (const Register reg : order) {
    std::vector<bool> taken(static_cast<std::size_t>(places));
    for (const Register other : placed) {
      if (uses[other].first <= uses[reg].last && uses[reg].first <= uses[other].last)
        taken[uses[other].place] = true;
    }
    const auto free = std::find(taken.begin(), taken.end(), false);
    if (free == taken.end()) continue;
    uses[reg].place = static_cast<int>(free - taken.begin());
    placed.push_back(reg);
  }
}

std::vector<Register> RegisterPlan::placed_at(std::uint32_t index) const {
  std::vector<Register> live = placed;
  std::erase_if(live,
                [&](Register reg) { return index < uses[reg].first || index > uses[reg].last; });
  return live;
}

}  // namespace outplay::rules
