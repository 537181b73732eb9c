#pragma once

#include <optional>
#include <string>
#include <vector>

#include "values.hpp"

namespace outplay::python {

/// A position in a plain form: `str`, `bytes`, an `int`, a list or tuple of those, or an array of
/// 64-bit integers, which is not copied. `_positions.py` brings all else into one of these.
class Position {
 public:
  explicit Position(py::handle object);

  /// Nothing if the form is not plain. It may be read without the GIL while the object lives.
  const std::optional<Input>& input() const { return input_; }
  /// Could the library take a while before its first poll?
  bool is_large() const { return size_ > 4096 || !big_.empty(); }

 private:
  void read_numbers(PyObject* const* items);
  void read_array(py::handle object);

  std::optional<Input> input_;
  Py_ssize_t size_ = 1;
  std::string text_;
  std::int64_t lone_ = 0;
  std::vector<std::int64_t> small_;
  std::vector<Integer> big_;
  std::optional<py::buffer_info> array_;
};

}  // namespace outplay::python
