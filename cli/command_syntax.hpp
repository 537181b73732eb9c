#pragma once

// What each command takes, and which options go together.

#include <string>
#include <vector>

#include "arguments.hpp"

namespace outplay::cli {

/// Sets the command, the game and the position from the words that are not options. Throws if the
/// command does not take one of the `options` that were given.
void read_command(std::vector<std::string> plain, const std::vector<std::string>& options,
                  Arguments& result);

/// Throws if options clash or one is missing, and fills in those that others imply.
void settle_combinations(Arguments& result);

}  // namespace outplay::cli
