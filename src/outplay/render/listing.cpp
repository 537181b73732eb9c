#include "outplay/render/listing.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/render/shown.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

bool is_number(const std::string& json) { return json[0] != '[' && json[0] != '"'; }

bool shows(const Listing& listing, const std::string& field) {
  return std::count(listing.fields.begin(), listing.fields.end(), field) > 0;
}

std::optional<Integer> value_of(const Result& result) {
  return result.score ? result.score : result.nim_value;
}

bool has_winners(const Listing& listing) {
  return !listing.asked.losing_only && !listing.asked.distinct && listing.asked.show.empty() &&
         !shows(listing, "winner");
}

std::string cell_of(const Listing& listing, const Listing::Row& row, std::size_t field,
                    const Words& words) {
  return listing.fields[field] == "winner" ? words.at(static_cast<std::size_t>(row.result.winner))
                                           : row.fields[field].value_or("");
}

/// The header, and a row of cells for each position.
void for_each_line(const Listing& listing, const Words& words,
                   const std::function<void(const std::vector<std::string>&)>& visit) {
  const Result first = listing.rows.empty() ? Result() : listing.rows[0].result;
  const bool has_numbers = has_winners(listing) && listing.fields.empty() && value_of(first);
  std::vector<std::string> cells = listing.variables;
  if (has_winners(listing)) cells.emplace_back("winner");
  if (has_numbers) cells.emplace_back(first.score ? "score" : "nim_value");
  cells.insert(cells.end(), listing.fields.begin(), listing.fields.end());
  if (listing.asked.distinct) cells.emplace_back("count");
  visit(cells);
  for (const Listing::Row& row : listing.rows) {
    cells = row.values;
    if (listing.is_of_boards) std::erase(cells[0], '"');
    if (has_winners(listing))
      cells.push_back(words.at(static_cast<std::size_t>(row.result.winner)));
    if (has_numbers) cells.push_back(value_of(row.result) ? value_of(row.result)->to_string() : "");
    for (std::size_t i = 0; i < row.fields.size(); ++i)
      cells.push_back(cell_of(listing, row, i, words));
    if (listing.asked.distinct) cells.push_back(std::to_string(row.count));
    visit(cells);
  }
}

using Cells = std::vector<std::vector<std::string>>;

/// One field as a grid with its headings. Nothing unless there are two integers, and no cell is
/// too long for that.
std::optional<Cells> grid_of_field(const Listing& listing, std::size_t field, const Words& words) {
  constexpr std::size_t widest_cell = 32;
  constexpr std::size_t widest_grid = 1000;
  const ListOptions& asked = listing.asked;
  if (listing.variables.size() != 2 || listing.rows.empty() || asked.distinct ||
      asked.losing_only || !asked.where.empty())
    return std::nullopt;
  std::int64_t first = asked.to;
  for (const Listing::Row& row : listing.rows) {
    if (!is_number(row.values[0]) || !is_number(row.values[1]) ||
        row.fields[field].value_or("").size() > widest_cell)
      return std::nullopt;
    first = std::min<std::int64_t>({first, std::stoll(row.values[0]), std::stoll(row.values[1])});
  }
  if (Int128{asked.to} - first >= widest_grid) return std::nullopt;
  const auto side = static_cast<std::size_t>(asked.to - first + 1);
  Cells cells(side + 1, std::vector<std::string>(side + 1));
  cells[0][0] = fmt::format("{}", fmt::join(listing.variables, "\\"));
  for (std::size_t i = 0; i < side; ++i)
    cells[0][i + 1] = cells[i + 1][0] = std::to_string(first + static_cast<std::int64_t>(i));
  for (const Listing::Row& row : listing.rows)
    cells.at(std::stoll(row.values[0]) - first + 1).at(std::stoll(row.values[1]) - first + 1) =
        cell_of(listing, row, field, words);
  return cells;
}

void write_grid(const Cells& cells, Sink& out) {
  std::vector<std::size_t> widths(cells.size());
  for (const auto& row : cells) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const auto& row : cells) {
    std::string line = fmt::format("{:>{}} |", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i) line += fmt::format(" {:>{}}", row[i], widths[i]);
    out << Shown{line.substr(0, line.find_last_not_of(' ') + 1)} << '\n';
    if (&row == cells.data())
      out << std::string(widths[0] + 1, '-') << '+' << std::string(line.size() - widths[0] - 2, '-')
          << '\n';
  }
}

/// False, with nothing written, unless every field makes a grid.
bool write_grids(const Listing& listing, const Words& words, Sink& out) {
  std::vector<Cells> grids;
  for (std::size_t i = 0; i < listing.fields.size(); ++i) {
    std::optional<Cells> grid = grid_of_field(listing, i, words);
    if (!grid) return false;
    grids.push_back(std::move(*grid));
  }
  for (std::size_t i = 0; i < grids.size(); ++i)
    write_grid(grids[i], out << (i > 0 ? "\n" : "") << listing.fields[i] << '\n');
  return !grids.empty();
}

void write_rows(const Listing& listing, const Words& words, Sink& out) {
  constexpr std::size_t widest_column = 60;
  const bool is_bare = listing.asked.losing_only && listing.fields.empty();
  std::vector<std::size_t> widths;
  for_each_line(listing, words, [&](const std::vector<std::string>& cells) {
    widths.resize(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i].size() <= widest_column) widths[i] = std::max(widths[i], cells[i].size());
    }
  });
  bool is_header = true;
  for_each_line(listing, words, [&](const std::vector<std::string>& cells) {
    if (std::exchange(is_header, false) && is_bare) return;
    for (std::size_t i = 0; i + 1 < cells.size(); ++i)
      out << Shown{fmt::format("{:<{}}", cells[i], is_bare ? 0 : widths[i])}
          << (is_bare ? " " : "  ");
    out << Shown{cells.back()} << '\n';
  });
}

/// A spreadsheet would run a cell that starts with a sign as a formula, so a user's text gets a
/// mark before it. A value such as -1/2 stays as it is.
std::string csv_cell(const std::string& cell, bool is_a_value) {
  const bool is_risky = !is_a_value && !cell.empty() &&
                        std::string_view("=+-@").find(cell[0]) != std::string_view::npos &&
                        !parse_integer(cell);
  if (!is_risky && cell.find_first_of(",\"") == std::string::npos) return cell;
  std::string quoted = is_risky ? "\"'" : "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

void write_prose(const Listing& listing, const Words& words, Sink& out) {
  if (!listing.asked.where.empty() && (listing.asked.counts_only || listing.positions == 0))
    out << fmt::format("{} of {} pass the test.\n", grouped(listing.positions),
                       counted(listing.examined, "position"));
  if (listing.positions == 0) return;
  if (listing.asked.counts_only) {
    out << fmt::format("{} of {} lose.\n", grouped(listing.losing),
                       counted(listing.positions, "position"));
    if (listing.sum)
      out << "Over those, " << Shown{listing.asked.sum} << " sums to " << listing.sum->to_string()
          << ".\n";
    return;
  }
  if (!write_grids(listing, words, out)) write_rows(listing, words, out);
}

void write_csv(const Listing& listing, const Words& words, Sink& out) {
  if (listing.asked.counts_only) {
    out << "positions,count" << (listing.sum ? ",sum\n" : "\n") << listing.positions << ','
        << listing.losing << (listing.sum ? "," + listing.sum->to_string() : "") << '\n';
    return;
  }
  for_each_line(listing, words, [&](const std::vector<std::string>& cells) {
    for (const std::string& cell : cells)
      out << csv_cell(cell, std::count(words.begin(), words.end(), cell) == 0)
          << (&cell == &cells.back() ? '\n' : ',');
  });
}

void write_record(const Listing& listing, RecordWriter& out) {
  const auto write_value = [&](const std::string& json) {
    is_number(json) ? out.integer(parse_integer(json).value()) : out.json(json);
  };
  out.begin_object();
  out.key("game").text(listing.game);
  if (listing.player) out.key("player").text(lowercase(to_string(*listing.player)));
  out.key("to").integer(listing.asked.to);
  out.key("variables").texts(listing.variables);
  out.key("positions").integer(listing.positions);
  out.key("count").integer(listing.losing);
  if (!listing.asked.where.empty()) out.key("examined").integer(listing.examined);
  if (listing.sum) out.key("sum").integer(*listing.sum);
  if (listing.asked.counts_only) return out.end_object();
  const bool is_bare = listing.asked.losing_only && listing.fields.empty();
  out.key(is_bare ? "losing" : "rows").begin_list();
  for (const Listing::Row& row : listing.rows) {
    if (!is_bare) out.begin_object();
    if (!is_bare) out.key("position");
    if (row.values.size() != 1) out.begin_list();
    std::for_each(row.values.begin(), row.values.end(), write_value);
    if (row.values.size() != 1) out.end_list();
    if (is_bare) continue;
    write_fields(row.result, out);
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      const std::string& name = listing.fields[i];
      const bool is_of_the_result =
          name == "winner" || name == "nim_value" || name == "score" || name == "length";
      if (!row.fields[i] || is_of_the_result) continue;
      name == "birthday" ? out.key(name).integer(parse_integer(*row.fields[i]).value())
                         : out.key(name).text(*row.fields[i]);
    }
    if (listing.asked.distinct) out.key("count").integer(row.count);
    out.end_object();
  }
  out.end_list();
  out.end_object();
}

std::optional<Grid> grid_of(const Listing& listing) {
  const auto side = static_cast<std::uint64_t>(listing.asked.to) + 1;
  const std::size_t count = listing.variables.size();
  if (listing.asked.from != 0 || count == 0 || count > 2 ||
      listing.rows.size() != (count == 1 ? side : side * side) ||
      !std::all_of(listing.rows[0].values.begin(), listing.rows[0].values.end(), is_number)) {
    return std::nullopt;
  }
  Grid grid{listing.game, side - 1, listing.variables, Grid::Kind::winner};
  for (const Listing::Row& row : listing.rows) grid.values.push_back(sign_of(row.result.winner));
  return grid;
}

}  // namespace outplay
