#include "values.hpp"

#include <algorithm>
#include <array>

#include "outplay/text/encoding.hpp"

namespace outplay::python {
namespace {

/// Far more than a position's number may have, so the library refuses such a number.
constexpr std::uint64_t too_many_bits = 1 << 20;

}  // namespace

// Halving a number takes O(n log n) time in all, where peeling words off it would take O(n²).

Integer to_integer(py::handle number) {
  int overflow = 0;
  const std::int64_t small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return small;
  const auto half = number.attr("bit_length")().cast<std::uint64_t>() / 2;
  if (half > too_many_bits / 2) return Integer(1) << too_many_bits;
  if (overflow < 0) return -to_integer(-number);
  const py::object high = number >> py::int_(half);
  return (to_integer(high) << half) + to_integer(number - (high << py::int_(half)));
}

py::object to_python(const Integer& number) {
  if (number.is_small()) return own(PyLong_FromLongLong(number.small()));
  if (number < 0) return -to_python(-number);
  const std::uint64_t half = number.bit_length() / 2;
  const Integer high = number >> half;
  return (to_python(high) << py::int_(half)) + to_python(number - (high << half));
}

py::object to_python(std::string_view text) {
  if (std::any_of(text.begin(), text.end(), [](unsigned char c) { return c > 127; }))
    return own(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
  py::object ascii = own(PyUnicode_New(std::ssize(text), 127));
  std::copy(text.begin(), text.end(), PyUnicode_1BYTE_DATA(ascii.ptr()));
  return ascii;
}

py::object to_python(Winner winner) {
  static const std::array<py::handle, 3> words{PyUnicode_InternFromString("first"),
                                               PyUnicode_InternFromString("second"),
                                               PyUnicode_InternFromString("draw")};
  return py::reinterpret_borrow<py::object>(words.at(static_cast<std::size_t>(winner)));
}

std::string to_text(const py::bytes& bytes) {
  const auto raw = static_cast<std::string_view>(bytes);
  std::optional<std::string> converted = decoded(raw);
  return converted ? *std::move(converted) : std::string(raw);
}

}  // namespace outplay::python
