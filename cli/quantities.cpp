#include "quantities.hpp"

#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <utility>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::cli {
namespace {

/// A positive number times its unit, rounded up; nothing if it is no such thing, or above `most`.
std::optional<std::uint64_t> amount(
    const std::string& text, std::initializer_list<std::pair<std::string_view, double>> units,
    double most) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  const std::string unit = split(lowercase(end), '\0').front();
  for (const auto& [names, scale] : units) {
    for (const std::string& name : split(names, '|')) {
      if (name == unit && number > 0 && number * scale <= most) return std::ceil(number * scale);
    }
  }
  return std::nullopt;
}

}  // namespace

std::chrono::milliseconds parse_seconds(const std::string& text) {
  const auto time = amount(text, {{"|s", 1e3}, {"ms", 1}, {"m|min", 6e4}, {"h", 36e5}}, 1e12);
  if (!time) {
    fail_input(
        fmt::format("--timeout must be above 0 and at most 1e9 seconds, but is '{}'. Write "
                    "it like 2.5, 500ms or 10m.",
                    printable(text)));
  }
  return std::chrono::milliseconds(*time);
}

std::uint64_t parse_size(const std::string& text) {
  const auto size = amount(text,
                           {{"|b", 1},
                            {"k|kb|kib", 0x1p10},
                            {"m|mb|mib", 0x1p20},
                            {"g|gb|gib", 0x1p30},
                            {"t|tb|tib", 0x1p40}},
                           0x1p60);
  if (!size) {
    fail_input(
        fmt::format("--memory must be above 0 and at most 2^60 bytes, but is '{}'. Write it "
                    "like 512M or 2G.",
                    printable(text)));
  }
  return *size;
}

}  // namespace outplay::cli
