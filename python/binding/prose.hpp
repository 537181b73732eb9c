// Python's results in the command line's own words. They are plain records, which may have come
// from a pickle, so each is read back into the library's type.
#pragma once

#include "values.hpp"

namespace outplay::python {

/// Adds `verdict`, `details`, `period_prose`, `formula_prose` and `quotient_prose`.
void add_prose(py::module_& module);

}  // namespace outplay::python
