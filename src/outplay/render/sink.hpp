#pragma once

#include <bit>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace outplay {

/// Collects output, and hands it on in large pieces. Call `flush` at the end.
class Sink {
 public:
  explicit Sink(std::function<void(std::string_view)> drain)
      : drain_(std::move(drain)), buffer_(capacity) {}

  Sink& operator<<(std::string_view text) {
    if (text.size() > capacity - size_) [[unlikely]] {
      flush();
      if (text.size() > capacity) {
        drain_(text);
        return *this;
      }
    }
    if (!text.empty()) std::memcpy(buffer_.data() + size_, text.data(), text.size());
    size_ += text.size();
    return *this;
  }
  Sink& operator<<(char c) {
    if (size_ == capacity) [[unlikely]] {
      flush();
    }
    buffer_[size_++] = c;
    return *this;
  }
  template <std::integral T>
    requires(sizeof(T) >= 4)
  Sink& operator<<(T number) {
    constexpr std::size_t longest = 20;
    if (longest > capacity - size_) [[unlikely]] {
      flush();
    }
    char* const at = buffer_.data() + size_;
    if (static_cast<std::uint64_t>(number) < 100'000'000) {
      size_ += write_short(static_cast<std::uint32_t>(number), at);
    } else {
      size_ += std::to_chars(at, at + longest, number).ptr - at;
    }
    return *this;
  }

  void flush() {
    if (size_ > 0) drain_({buffer_.data(), std::exchange(size_, 0)});
  }

 private:
  static constexpr std::size_t capacity = 1 << 16;

  /// Splits a number below 10^8 into fours, pairs and digits inside one word, with no branch. It
  /// stores eight bytes, and says how many of them count.
  static std::size_t write_short(std::uint32_t number, char* at) {
    const std::uint64_t fours = (number / 10000) | (std::uint64_t{number % 10000} << 32);
    const std::uint64_t hundreds = ((fours * 10486) >> 20) & 0x0000007F0000007F;
    const std::uint64_t pairs = hundreds | ((fours - (100 * hundreds)) << 16);
    const std::uint64_t tens = ((pairs * 103) >> 10) & 0x000F000F000F000F;
    const std::uint64_t digits = tens | ((pairs - (10 * tens)) << 8);
    const int zeros = std::countr_zero(digits | (std::uint64_t{1} << 56)) / 8;
    const std::uint64_t text = (digits | 0x3030303030303030) >> (8 * zeros);
    std::memcpy(at, &text, 8);
    return 8 - zeros;
  }

  std::function<void(std::string_view)> drain_;
  std::vector<char> buffer_;
  std::size_t size_ = 0;
};

/// What `write(sink)` writes.
std::string text_of(const auto& write) {
  std::string text;
  Sink sink([&](std::string_view piece) { text += piece; });
  write(sink);
  sink.flush();
  return text;
}

}  // namespace outplay
