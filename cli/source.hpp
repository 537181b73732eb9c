#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "outplay/core/budget.hpp"

namespace outplay::cli {

/// The text that a command reads: given as arguments, or in a file, or on standard input.
class Source {
 public:
  /// With neither `text` nor `path`, or with the path "-", it is standard input.
  Source(std::optional<std::string> text, const std::optional<std::string>& path,
         const Limits& limits);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  bool is_terminal() const;

  /// All of it, as UTF-8. A regular file is mapped, not copied.
  std::string_view whole();
  /// The same for one position. The library checks its encoding, so a large file is checked once.
  std::string_view position();

  /// The memory that `whole` has taken. A mapped file's pages are the system's to drop.
  std::uint64_t bytes_held() const { return size_; }
  std::uint64_t bytes_mapped() const { return mapped_.size(); }

  /// Calls `visit(line)` for each line as it arrives, and `before_waiting()` before each read.
  void for_each_line(const std::function<void(std::string_view)>& visit,
                     const std::function<void()>& before_waiting);

 private:
  bool map_file();
  /// Appends to the buffer; false at the end of the input.
  bool read_more();
  [[noreturn]] void fail(int error) const;

  std::optional<std::string> text_;
  std::string name_ = "standard input";
  int file_ = 0;
  Budget budget_;
  std::string_view mapped_;
  // Grown by realloc, which moves pages and not bytes, and touches none before it is used.
  char* buffer_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace outplay::cli
