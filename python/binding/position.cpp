#include "position.hpp"

#include <algorithm>

namespace outplay::python {

Position::Position(py::handle object) {
  PyObject* const raw = object.ptr();
  if (PyUnicode_Check(raw)) {
    const char* const text = PyUnicode_AsUTF8AndSize(raw, &size_);
    if (text == nullptr) {
      PyErr_Clear();
    } else {
      input_ = std::string_view(text, static_cast<std::size_t>(size_));
    }
  } else if (PyLong_CheckExact(raw)) {
    read_numbers(&raw);
  } else if (PyList_CheckExact(raw) || PyTuple_CheckExact(raw)) {
    size_ = PySequence_Fast_GET_SIZE(raw);
    read_numbers(PySequence_Fast_ITEMS(raw));
  } else if (PyBytes_Check(raw)) {
    input_ = text_ = to_text(py::reinterpret_borrow<py::bytes>(object));
    size_ = std::ssize(text_);
  } else if (std::string_view(Py_TYPE(raw)->tp_name) == "numpy.ndarray") {
    // Not a subclass: a masked array's buffer shows what lies under the mask.
    read_array(object);
  }
}

void Position::read_numbers(PyObject* const* items) {
  const auto size = static_cast<std::size_t>(size_);
  if (size > 1) small_.resize(size);
  const std::span<std::int64_t> numbers(size > 1 ? small_.data() : &lone_, size);
  bool fit = true;
  for (std::size_t i = 0; i < size; ++i) {
    if (!PyLong_CheckExact(items[i])) return;
    int overflow = 0;
    numbers[i] = PyLong_AsLongLongAndOverflow(items[i], &overflow);
    fit = fit && overflow == 0;
  }
  if (fit) {
    input_ = std::span<const std::int64_t>(numbers);
    return;
  }
  big_.resize(size);
  std::transform(items, items + size, big_.begin(), to_integer);
  input_ = big_;
}

void Position::read_array(py::handle object) {
  try {
    array_ = py::reinterpret_borrow<py::buffer>(object).request();
  } catch (const py::error_already_set&) {
    return;  // Dates and the like have no buffer.
  }
  if (array_->ndim != 1 || !array_->item_type_is_equivalent_to<std::int64_t>() ||
      (array_->size > 1 && array_->strides[0] != 8) ||
      reinterpret_cast<std::uintptr_t>(array_->ptr) % alignof(std::int64_t) != 0) {
    return;
  }
  size_ = array_->size;
  input_ =
      std::span(static_cast<const std::int64_t*>(array_->ptr), static_cast<std::size_t>(size_));
}

}  // namespace outplay::python
