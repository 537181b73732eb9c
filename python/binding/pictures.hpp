#pragma once

// A table's values as the command line draws them.

#include <pybind11/numpy.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "values.hpp"

namespace outplay::python {

/// As SVG, or as a text grid. `period` is a preperiod, a period and a saltus.
py::object draw(const std::string& game,
                const py::array_t<std::int64_t, py::array::c_style>& values,
                const std::string& kind, const std::vector<std::string>& variables,
                const std::optional<std::array<std::uint64_t, 3>>& period, bool as_svg);

}  // namespace outplay::python
