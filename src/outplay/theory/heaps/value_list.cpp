#include "outplay/theory/heaps/value_list.hpp"

#include <algorithm>
#include <cstring>
#include <new>

namespace outplay {

void ValueList::allocate(std::uint64_t bytes) {
  void* const block = bytes > SIZE_MAX / 2 ? nullptr : std::realloc(data_, bytes);
  if (block == nullptr) throw std::bad_alloc();
  data_ = block;
}

void ValueList::reserve(std::uint64_t size) {
  if (size <= capacity_) return;
  size = std::max(size, capacity_ + (capacity_ / 8));
  allocate(bytes_at(size));
  capacity_ = size;
}

void ValueList::widen() {
  allocate(2 * bytes_at(capacity_));
  for (std::uint64_t i = size_; i-- > 0;) {
    const std::uint32_t value = data<std::uint16_t>()[i];
    std::memcpy(data<char>() + (4 * i), &value, 4);
  }
  wide_ = true;
}

}  // namespace outplay
