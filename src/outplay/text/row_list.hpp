#pragma once

// The shape "several rows of integers".

#include <cstdint>
#include <vector>

#include "outplay/text/scanner.hpp"

namespace outplay {

struct RowList {
  std::vector<std::int64_t> numbers;
  std::vector<std::uint32_t> ends;  ///< Where each row ends among them.
};

/// `[[1,2],[3]]`, `[1,2] [3]`, `1 2; 3`, or one row a line. With `Count::present`, the number of
/// rows comes first, and each row starts with its length.
RowList read_rows(const Reading& reading);

}  // namespace outplay
