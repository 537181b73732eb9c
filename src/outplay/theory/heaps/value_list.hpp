#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>

namespace outplay {

/// A long list of numbers: two bytes each, until one needs four. It grows by `realloc`, which moves
/// pages and not bytes, so it never holds two copies.
class ValueList {
 public:
  /// Kernels may write this far past the size that they were asked for.
  static constexpr std::uint64_t slack = 8192;

  ValueList() = default;
  ValueList(const ValueList&) = delete;
  ValueList& operator=(const ValueList&) = delete;
  ~ValueList() { std::free(data_); }

  std::uint64_t size() const { return size_; }
  bool is_wide() const { return wide_; }
  /// The bytes that the list takes at the given size.
  std::uint64_t bytes_at(std::uint64_t size) const { return (size + slack) * (wide_ ? 4 : 2); }

  std::uint32_t operator[](std::uint64_t i) const {
    return wide_ ? data<std::uint32_t>()[i] : data<std::uint16_t>()[i];
  }
  /// Calls `use` with the numbers as a span of their present type.
  template <class Use>
  decltype(auto) visit(Use use) const {
    const auto size = static_cast<std::size_t>(size_);
    return wide_ ? use(std::span<const std::uint32_t>(data<std::uint32_t>(), size))
                 : use(std::span<const std::uint16_t>(data<std::uint16_t>(), size));
  }

  void reserve(std::uint64_t size);
  /// Requires room for it.
  void push_back(std::uint32_t value) {
    if (value > 0xFFFF && !wide_) [[unlikely]] {
      widen();
    }
    if (wide_) {
      data<std::uint32_t>()[size_++] = value;
    } else {
      data<std::uint16_t>()[size_++] = static_cast<std::uint16_t>(value);
    }
  }

  /// For kernels, which write past the end and then move it. Requires that the list is not wide.
  std::uint16_t* narrow() { return data<std::uint16_t>(); }
  void set_size(std::uint64_t size) { size_ = size; }

 private:
  template <class T>
  T* data() const {
    return static_cast<T*>(data_);
  }
  void allocate(std::uint64_t bytes);
  void widen();

  void* data_ = nullptr;
  std::uint64_t size_ = 0;
  std::uint64_t capacity_ = 0;
  bool wide_ = false;
};

}  // namespace outplay
