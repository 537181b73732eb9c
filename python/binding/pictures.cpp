#include "pictures.hpp"

#include "outplay/render/grid.hpp"
#include "outplay/render/plot.hpp"
#include "outplay/render/tables.hpp"

namespace outplay::python {

py::object draw(const std::string& game,
                const py::array_t<std::int64_t, py::array::c_style>& values,
                const std::string& kind, const std::vector<std::string>& variables,
                const std::optional<std::array<std::uint64_t, 3>>& period, bool as_svg) {
  const std::int64_t* const cells = values.data();
  Grid grid{game, static_cast<std::uint64_t>(values.shape(0) - 1), variables};
  for (const Grid::Kind known : {Grid::Kind::winner, Grid::Kind::score}) {
    if (kind == to_string(known)) grid.kind = known;
  }
  std::string text;
  Sink sink([&](std::string_view piece) { text += piece; });
  Call call;
  if (variables.size() == 1 && grid.kind == Grid::Kind::nim_value) {
    Table table{game, grid.to, std::nullopt,
                [&](std::uint64_t first, std::span<std::uint64_t> out) {
                  std::copy_n(cells + first, out.size(), out.begin());
                }};
    if (period) table.period = {(*period)[0], (*period)[1], (*period)[2]};
    const Limits limits{.cancelled = [&] { return call.poll(); }};
    Budget budget(limits);
    as_svg ? write_svg(table, budget, sink) : write_prose(table, sink);
  } else {
    grid.values.assign(cells, cells + values.size());
    call.release();
    as_svg ? write_svg(grid, sink) : write_prose(grid, sink);
  }
  sink.flush();
  call.hold();
  return to_python(text);
}

}  // namespace outplay::python
