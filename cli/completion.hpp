#pragma once

// Scripts that teach a shell to complete commands, games, options and their values.

#include <string>
#include <vector>

#include "help.hpp"

namespace outplay::cli {

std::string bash_completion(const std::vector<OptionHelp>& options);
std::string zsh_completion(const std::vector<OptionHelp>& options);
std::string fish_completion(const std::vector<OptionHelp>& options);

}  // namespace outplay::cli
