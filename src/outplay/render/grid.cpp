#include "outplay/render/grid.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/render/svg.hpp"

namespace outplay {
namespace {

std::string cell_text(const Grid& grid, std::size_t cell) {
  if (grid.kind != Grid::Kind::winner) return std::to_string(grid.values[cell]);
  return std::array{".", "L", "D"}[static_cast<std::size_t>(grid.winner(cell))];
}

}  // namespace

void write_prose(const Grid& grid, Sink& out) {
  const bool flat = grid.variables.size() == 1;
  const std::size_t columns =
      flat ? std::min<std::size_t>(20, grid.values.size()) : static_cast<std::size_t>(grid.to + 1);
  const auto [least, most] = std::minmax_element(grid.values.begin(), grid.values.end());
  const std::size_t width = std::max({std::to_string(columns - 1).size(),
                                      cell_text(grid, least - grid.values.begin()).size(),
                                      cell_text(grid, most - grid.values.begin()).size()});
  const std::string corner = fmt::format("{}", fmt::join(grid.variables, "\\"));
  const std::size_t margin = std::max(corner.size(), std::to_string(grid.to).size());
  out << fmt::format("{:>{}} |", corner, margin);
  for (std::size_t i = 0; i < columns; ++i) out << fmt::format(" {:>{}}", i, width);
  out << '\n' << std::string(margin + 1, '-') << '+' << std::string(columns * (width + 1), '-');
  for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
    if (cell % columns == 0) out << fmt::format("\n{:>{}} |", flat ? cell : cell / columns, margin);
    out << fmt::format(" {:>{}}", cell_text(grid, cell), width);
  }
  out << '\n'
      << std::array{"Nim values: 0 loses.", "L loses, D draws, and a dot wins.",
                    "Scores: first minus second."}[static_cast<std::size_t>(grid.kind)]
      << '\n';
}

void write_csv(const Grid& grid, bool losing_only, Sink& out) {
  out << fmt::format("{}", fmt::join(grid.variables, ","));
  if (!losing_only) out << ',' << to_string(grid.kind);
  for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
    if (losing_only && grid.winner(cell) != Winner::second) continue;
    out << '\n';
    if (grid.variables.size() == 2) out << cell / (grid.to + 1) << ',';
    out << cell % (grid.to + 1);
    if (losing_only) continue;
    grid.kind == Grid::Kind::winner ? out << ',' << to_string(grid.winner(cell))
                                    : out << ',' << grid.values[cell];
  }
  out << '\n';
}

void write_record(const Grid& grid, RecordWriter& out) {
  out.begin_object();
  out.key("game").text(grid.game);
  out.key("to").integer(grid.to);
  out.key("variables").texts(grid.variables);
  out.key("kind").text(to_string(grid.kind));
  out.key("values").begin_list();
  const bool nested = grid.variables.size() == 2;
  for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
    if (nested && cell % (grid.to + 1) == 0) out.begin_list();
    grid.kind == Grid::Kind::winner ? out.winner(grid.winner(cell))
                                    : out.integer(grid.values[cell]);
    if (nested && cell % (grid.to + 1) == grid.to) out.end_list();
  }
  out.end_list();
  out.end_object();
}

void write_svg(const Grid& grid, Sink& out) {
  const bool flat = grid.variables.size() == 1;
  const std::uint64_t side = grid.to + 1;
  const std::uint64_t per_spot = ((side - 1) / 400) + 1;
  const std::size_t across = ((side - 1) / per_spot) + 1;
  const std::size_t up = flat ? 1 : across;
  std::vector<Winner> spots(across * up, Winner::first);
  for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
    Winner& spot = spots[flat ? cell / per_spot
                              : (cell % side / per_spot * across) + (cell / side / per_spot)];
    if (spot != Winner::second && grid.winner(cell) != Winner::first) spot = grid.winner(cell);
  }
  Chart chart("Wins and losses in " + grid.game, {grid.variables[0], grid.to},
              {flat ? "" : grid.variables[1], flat ? 0 : grid.to}, out);
  const auto edge = [&](std::size_t spot) {
    return static_cast<double>(std::min(spot * per_spot, side));
  };
  for (const Winner winner : {Winner::draw, Winner::second}) {
    out << "<path fill=\"" << (winner == Winner::draw ? "#a9c7e8" : "#b33f00") << "\" d=\"M0 0";
    for (std::size_t row = 0; row < up; ++row) {
      for (std::size_t column = 0; column < across; ++column) {
        const std::size_t first = column;
        while (column < across && spots[(row * across) + column] == winner) ++column;
        if (column == first) continue;
        out << fmt::format("M{0:.1f} {1:.1f}H{2:.1f}V{3:.1f}H{0:.1f}z", chart.x(edge(first)),
                           chart.y(edge(row)), chart.x(edge(column)),
                           flat ? 0 : chart.y(edge(row + 1)));
      }
    }
    out << "\"/>\n";
  }
  chart.finish(
      fmt::format("For the player to move: dark orange loses, pale blue draws, white wins.{}",
                  per_spot > 1 ? " A spot shows a loss if any of its cells has one." : ""));
}

}  // namespace outplay
