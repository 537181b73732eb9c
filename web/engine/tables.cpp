#include "tables.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/render/grid.hpp"
#include "outplay/render/listing.hpp"
#include "outplay/render/misere.hpp"
#include "outplay/render/tables.hpp"
#include "outplay/text/number.hpp"

namespace outplay::web {
namespace {

constexpr std::uint64_t longest_plot = 10'000'000;
constexpr std::uint64_t widest_map = 2000;
constexpr std::size_t most_listed = 1000;

std::string prose_of(const auto& record) {
  return text_of([&](Sink& sink) { write_prose(record, sink); });
}

std::uint64_t end_of(const Request& request, std::uint64_t usual, std::uint64_t most) {
  return request["to"].empty() ? usual : parse_count(request["to"], "The table's end", 1, most);
}

void write_listing(Game& game, const Request& request, const Options& options, RecordWriter& out) {
  if (game.info().shape == Shape::grid)
    fail_input("{} has no table, since its positions are boards. See Why or Values.",
               game.info().name);
  const std::uint64_t to = end_of(request, 3, widest_map);
  Listing listing = game.list({.to = static_cast<std::int64_t>(to)}, options);
  if (listing.rows.size() > most_listed) listing.rows.resize(most_listed);
  out.key("to").integer(to);
  out.key("caption").text(
      fmt::format("Every position with numbers up to {} and lengths up to 3: {} of {} lose.{}", to,
                  grouped(listing.losing), grouped(listing.positions),
                  listing.positions > most_listed ? " These are the first 1,000." : ""));
  out.key("text").text(text_of([&](Sink& sink) { write_prose(listing, parse_words(""), sink); }));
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
  if (options.misere || kind == TableKind::listing)
    return write_listing(game, request, options, out);
  const bool searched = kind == TableKind::grid;
  const bool square = searched && game.grid(0, limits).variables.size() == 2;
  const std::uint64_t to = end_of(request, square ? 30 : 200, square ? widest_map : longest_plot);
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
  if (!request.flag("far")) limits.max_heap = searched ? to : std::max<std::uint64_t>(to, 4096);
  PeriodAnswer period = game.period(limits);
  period.explanation.clear();
  write_record(period, out.key("period"));
}

}  // namespace outplay::web
