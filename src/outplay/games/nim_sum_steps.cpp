#include "outplay/games/nim_sum_steps.hpp"

#include "outplay/core/wording.hpp"

namespace outplay {

void NimSumSteps::add(const Integer& size, const Integer& value) {
  total_ ^= value;
  if (++count_ > 12) return;
  sizes_.push_back(size.brief());
  values_.push_back(value.brief());
}

void NimSumSteps::write(std::string_view heading, std::vector<std::string>& steps) const {
  if (count_ == 0) return;
  const bool cut = count_ > sizes_.size();
  steps.push_back(fmt::format("{}: {}{}.", heading, fmt::join(sizes_, ", "),
                              cut ? fmt::format(", … ({} in all)", grouped(count_)) : ""));
  const std::string sum =
      count_ == 1
          ? "Its nim value is "
          : fmt::format("Their nim values: {}{} = ", fmt::join(values_, " XOR "), cut ? " …" : "");
  steps.push_back(fmt::format("{}{}. {}", sum, total_.brief(),
                              total_ == 0 ? "The player to move loses at 0."
                                          : "The player to move wins, since that is not 0."));
}

std::string period_step(const Period& period) {
  return fmt::format("The nim values repeat with period {} from size {} (proved).", period.length,
                     period.start);
}

}  // namespace outplay
