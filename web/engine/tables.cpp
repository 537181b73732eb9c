#include "tables.hpp"

#include "listings.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/render/grid.hpp"
#include "outplay/render/misere.hpp"
#include "outplay/render/tables.hpp"
#include "outplay/text/number.hpp"

namespace outplay::web {
namespace {

constexpr std::uint64_t longest_plot = 10'000'000;
constexpr std::uint64_t widest_map = 2000;
constexpr std::uint64_t usual_plot = 200;
constexpr std::uint64_t usual_map = 30;
/// The work that a plot or a map may take if the user has not given its end.
constexpr std::chrono::milliseconds cheap_plot{200};

std::string prose_of(const auto& record) {
  return text_of([&](Sink& sink) { write_prose(record, sink); });
}

std::uint64_t end_of(const Request& request, std::uint64_t usual, std::uint64_t most) {
  return request["to"].empty() ? usual : parse_count(request["to"], "The table's end", 1, most);
}

/// `usual` if a table that long is cheap, and else the longest power of two that is. The rules may
/// fail past some end, as past a graph's last vertex, and the table stops before that too.
std::uint64_t cheap_end(Game& game, TableKind kind, std::uint64_t usual, Limits limits) {
  limits.work = cheap_plot;
  const auto is_cheap = [&](std::uint64_t to) {
    try {
      if (kind == TableKind::grid) {
        game.grid(to, limits);
      } else {
        game.table(to, limits);
      }
      return true;
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::interrupted) throw;
      return false;
    }
  };
  if (is_cheap(usual)) return usual;
  std::uint64_t end = 1;
  while (2 * end < usual && is_cheap(2 * end)) end *= 2;
  return end;
}

void write_misere(Game& game, const Request& request, Options options, RecordWriter& out) {
  const std::uint64_t to = end_of(request, 24, most_listed);
  out.key("to").integer(to);
  out.key("caption").text("Single heaps where the last move loses.");
  std::string text = prose_of(game.misere_table(to, options.limits));
  options.limits.timeout = std::chrono::seconds(request.flag("far") ? 60 : 1);
  const Quotient quotient = game.quotient(options);
  out.key("text").text(text.substr(0, text.find(" --timeout")));
  out.key("quotient").text(text_of([&](Sink& sink) { write_prose(quotient, false, sink); }));
}

}  // namespace

void write_table(Game& game, const Request& request, const Options& options,
                 std::vector<double>& values, RecordWriter& out) {
  values = {};
  Limits limits = options.limits;
  const TableKind kind = game.table_kind(limits);
  if (options.misere && kind == TableKind::heaps) return write_misere(game, request, options, out);
  if (options.misere || kind == TableKind::listing) {
    std::optional<std::int64_t> to;
    if (!request["to"].empty()) to = static_cast<std::int64_t>(end_of(request, 0, widest_map));
    return write_listing(game, to, options, out);
  }
  const bool searched = kind == TableKind::grid;
  const bool square = searched && game.grid(0, limits).variables.size() == 2;
  const std::uint64_t usual = square ? usual_map : usual_plot;
  const bool is_asked = !request["to"].empty();
  const std::uint64_t to = is_asked ? end_of(request, usual, square ? widest_map : longest_plot)
                                    : cheap_end(game, kind, usual, limits);
  Grid grid{.to = to, .variables = {"heap"}};
  if (searched) {
    grid = game.grid(to, limits);
    values.assign(grid.values.begin(), grid.values.end());
    if (to <= (square ? 40 : most_listed)) out.key("text").text(prose_of(grid));
  } else {
    Table table = game.table(to, limits);
    values.reserve(static_cast<std::size_t>(to + 1));
    table.for_each(0, to, [&](auto /*heap*/, auto value) { values.push_back(value); });
    table.to = std::min<std::uint64_t>(to, most_listed);
    out.key("text").text(prose_of(table));
  }
  out.key("to").integer(to);
  out.key("kind").text(to_string(grid.kind));
  out.key("variables").texts(grid.variables);
  if (square || grid.kind == Grid::Kind::score) return;
  // A proof may need many more heaps than the table has, and a few thousand cost little.
  const bool is_dear = searched || (!is_asked && to < usual);
  if (!request.flag("far")) limits.max_heap = is_dear ? to : std::max<std::uint64_t>(to, 4096);
  PeriodAnswer period = game.period(limits);
  period.explanation.clear();
  write_record(period, out.key("period"));
}

}  // namespace outplay::web
