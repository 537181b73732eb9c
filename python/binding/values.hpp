#pragma once

// Plain values between the two languages.

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "call.hpp"

namespace outplay::python {

/// Takes over a new reference, or throws the error that its absence stands for.
inline py::object own(PyObject* object) {
  if (object == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

/// Requires an `int`. Neither direction goes through decimal text, which Python limits.
Integer to_integer(py::handle number);
py::object to_python(const Integer& number);

py::object to_python(std::string_view text);
inline py::object to_python(const std::string& text) { return to_python(std::string_view(text)); }
inline py::object to_python(py::object object) { return object; }
template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
py::object to_python(T number) {
  return py::cast(number);
}
py::object to_python(Winner winner);

/// `convert` of the value, or None.
template <class T, class Convert>
py::object maybe(const std::optional<T>& value, Convert convert) {
  if (!value) return py::none();
  return convert(*value);
}
template <class T>
py::object to_python(const std::optional<T>& value) {
  return maybe(value, [](const T& present) { return to_python(present); });
}

template <class Items, class Convert>
py::object list_of(const Items& items, Convert convert) {
  py::object list = own(PyList_New(static_cast<Py_ssize_t>(items.size())));
  Py_ssize_t at = 0;
  for (const auto& item : items) PyList_SET_ITEM(list.ptr(), at++, convert(item).release().ptr());
  return list;
}
template <class Items>
py::object list_of(const Items& items) {
  return list_of(items, [](const auto& item) { return to_python(item); });
}

/// The text of a `str` that is all ASCII, while it lives. Anything else gives an empty one.
inline std::string_view ascii_of(py::handle text) {
  PyObject* const raw = text.ptr();
  if (!PyUnicode_Check(raw) || !PyUnicode_IS_ASCII(raw)) return {};
  return {static_cast<const char*>(PyUnicode_DATA(raw)),
          static_cast<std::size_t>(PyUnicode_GET_LENGTH(raw))};
}

/// Bytes as UTF-8 text, whatever an editor saved them as.
std::string to_text(const py::bytes& bytes);

}  // namespace outplay::python
