#pragma once

// Amounts of time and memory, as options give them.

#include <chrono>
#include <cstdint>
#include <string>

namespace outplay::cli {

/// "2", "0.5", "500ms", "10m", "1h"
std::chrono::milliseconds parse_seconds(const std::string& text);

/// "1000000", "512M", "1.5GiB". Every unit is a power of 1024.
std::uint64_t parse_size(const std::string& text);

}  // namespace outplay::cli
