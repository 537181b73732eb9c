#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace outplay::pasted {

/// The fast path for numbers. Once a gap has passed the checks, plain numbers that have that same
/// gap on both sides need none. Appends some thousands of those that follow `at`, while they are
/// `least` or more and `numbers` has room, and says where the last one ends.
std::size_t read_plain_run(std::string_view text, std::size_t at, std::string_view gap,
                           std::int64_t least, std::vector<std::int64_t>& numbers);

}  // namespace outplay::pasted
