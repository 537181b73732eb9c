#pragma once

#include "outplay/core/coaching.hpp"

// Amounts, ranges and lists, as options give them.

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace outplay::cli {

/// "2", "0.5", "500ms", "10m", "1h"
std::chrono::milliseconds parse_seconds(const std::string& text);

/// "1000000", "512M", "1.5GiB". Every unit is a power of 1024.
std::uint64_t parse_size(const std::string& text);

/// "1..500", "n=1..9,xs=-3..3"
void parse_ranges(const std::string& text, CheckOptions& check);

/// "left,right", "[0, 3, 2]"
std::vector<std::string> parse_moves(std::string text);

}  // namespace outplay::cli
