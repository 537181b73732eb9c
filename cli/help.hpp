#pragma once

#include <string>
#include <vector>

namespace outplay::cli {

struct OptionHelp {
  std::string group;
  std::string usage;
  std::string description;
};

std::string help_text(const std::vector<OptionHelp>& options);

}  // namespace outplay::cli
