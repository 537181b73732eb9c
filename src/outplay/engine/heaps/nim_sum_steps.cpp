#include "outplay/engine/heaps/nim_sum_steps.hpp"

#include "outplay/core/wording.hpp"

namespace outplay {

void NimSumSteps::add(const Integer& size, const Integer& value) {
  total_ ^= value;
  if (++count_ <= 32) parts_.push_back({size, value});
}

void NimSumSteps::write(std::string_view heading, Explanation& explanation) const {
  if (count_ == 0) return;
  if (count_ == parts_.size()) explanation.parts = parts_;
  std::vector<std::string> sizes;
  std::vector<std::string> values;
  for (std::size_t i = 0; i < parts_.size() && i < 12; ++i) {
    sizes.push_back(parts_[i].size.brief());
    values.push_back(parts_[i].nim_value.brief());
  }
  std::vector<std::string>& steps = explanation.steps;
  const bool cut = count_ > sizes.size();
  steps.push_back(fmt::format("{}: {}{}.", heading, fmt::join(sizes, ", "),
                              cut ? fmt::format(", … ({} in all)", grouped(count_)) : ""));
  const std::string sum =
      count_ == 1
          ? "Its nim value is "
          : fmt::format("Their nim values: {}{} = ", fmt::join(values, " XOR "), cut ? " …" : "");
  steps.push_back(fmt::format("{}{}. {}", sum, total_.brief(),
                              total_ == 0 ? "The player to move loses at 0."
                                          : "The player to move wins, since that is not 0."));
}

std::string source_of_values(const NimSequence& sequence) {
  if (!sequence.proof()) {
    return "Each size has the least nim value that none of its moves leads to; they are computed "
           "in turn.";
  }
  const auto [start, length, saltus] = sequence.proof()->period;
  if (length == 1 && saltus == 1 && start == 0) return "A heap's nim value is its size (proved).";
  const std::string from = start == 0 ? "" : fmt::format(" from size {}", start);
  if (saltus > 0)
    return fmt::format("Nim values rise by {} every {}{} (proved).", saltus, length, from);
  return fmt::format(
      "Nim values repeat with period {0}{1} (proved), so the remainder modulo {0} decides.", length,
      from);
}

std::string cost_of_values(const NimSequence& sequence) {
  if (sequence.proof()) return "";
  return fmt::format(", after the values up to the largest size n, which take {}", sequence.cost());
}

}  // namespace outplay
