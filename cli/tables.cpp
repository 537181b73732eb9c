#include "outplay/render/tables.hpp"

#include <unistd.h>

#include "commands.hpp"
#include "open_game.hpp"
#include "outplay/outplay.hpp"
#include "outplay/render/grid.hpp"
#include "outplay/render/listing.hpp"
#include "outplay/render/misere.hpp"
#include "outplay/render/plot.hpp"
#include "outplay/text/number.hpp"
#include "outplay/theory/heaps/survey.hpp"
#include "printer.hpp"

namespace outplay::cli {
namespace {

template <class Record>
void print(const Record& record, const Arguments& arguments, Console& console) {
  if (Printer(arguments, console).print_record(record)) return;
  if (arguments.format() == "csv") {
    write_csv(record, console.out());
  } else if (arguments.format() == "text") {
    write_prose(record, console.out());
  } else if constexpr (requires { write_bfile(record, console.out()); }) {
    write_bfile(record, console.out());
  }
}

/// A period makes a table of any length at once, so writing it out is what answers to the budget.
void print_losing(const LosingHeaps& heaps, Budget& budget, const Arguments& arguments,
                  Console& console) {
  const auto metered = [&](const std::function<void(std::uint64_t)>& visit) {
    heaps.for_each([&](std::uint64_t heap) {
      budget.progress() = {"heap", heap, heaps.to};
      budget.spend(4);
      visit(heap);
    });
  };
  print(LosingHeaps{heaps.game, heaps.to, metered}, arguments, console);
}

void print_table(const Table& table, Budget& budget, const Arguments& arguments, Console& console) {
  Table metered = table;
  metered.read = [&](std::uint64_t first, std::span<std::uint64_t> values) {
    budget.progress() = {"heap", first, table.to};
    budget.spend(4 * values.size());
    table.read(first, values);
  };
  if (arguments.has(Setting::losing)) {
    print_losing(losing_heaps_of(metered), budget, arguments, console);
  } else if (arguments.format() == "svg") {
    write_svg(table, budget, console.out());
  } else {
    print(metered, arguments, console);
  }
}

void print_grid(const Grid& grid, Budget& budget, const Arguments& arguments, Console& console) {
  if (arguments.has(Setting::losing) &&
      (arguments.has(Setting::json) || arguments.has(Setting::print))) {
    fail_input(
        "This table lists its losing cells as text or CSV. Drop --losing to get all as JSON.");
  }
  Sink out([&](std::string_view text) {
    budget.spend(text.size());
    console.out() << text;
  });
  if (arguments.has(Setting::json) || arguments.has(Setting::print)) {
    Printer(arguments, out).print_record(grid);
  } else if (arguments.has(Setting::losing) || arguments.format() == "csv") {
    write_csv(grid, arguments.has(Setting::losing), out);
  } else if (arguments.format() == "svg") {
    write_svg(grid, out);
  } else {
    write_prose(grid, out);
  }
  out.flush();
}

void print_listing(Game& game, const std::string& board, const Limits& limits,
                   const Arguments& arguments, Console& console) {
  ListOptions what{.max_size = arguments.check.max_size,
                   .heaps = arguments.check.heaps,
                   .losing_only = arguments.has(Setting::losing),
                   .counts_only = arguments.has(Setting::count) || arguments.has(Setting::sum),
                   .sum = arguments.text(Setting::sum).value_or(""),
                   .strips = arguments.has(Setting::strips),
                   .board = board,
                   .show = split(arguments.text(Setting::show).value_or(""), ','),
                   .where = arguments.text(Setting::where).value_or(""),
                   .distinct = arguments.has(Setting::distinct)};
  const std::optional<Integer> from = parse_integer(arguments.text(Setting::from).value_or("0"));
  if (!from || !from->is_small())
    fail_input("--from is an integer of 64 bits. Give one, such as 1.");
  what.from = from->small();
  const bool has_numbers =
      game.info().shape != Shape::board && game.info().example.find('"') == std::string::npos;
  if (has_numbers && board.empty() && !arguments.has(Setting::to))
    fail_input("A table needs its largest number. Add --to N.");
  if (!board.empty() && arguments.has(Setting::to))
    console.tell(
        "outplay: note: The table is of all the ways to fill this board, so --to has no effect.\n");
  what.to =
      static_cast<std::int64_t>(count_of(Setting::to, arguments.text(Setting::to).value_or("0")));
  // Where there are only cells, the one bound is on their number.
  if (!what.max_size && game.info().shape == Shape::board) what.max_size = what.to;
  Options options = arguments.options;
  options.limits = limits;
  const Listing listing = game.list(what, options);
  if (Printer(arguments, console).print_record(listing)) return;
  const bool shows_winners = (!arguments.has(Setting::show) && !what.distinct) ||
                             std::count(what.show.begin(), what.show.end(), "winner") > 0;
  if (listing.player && shows_winners)
    console.tell(fmt::format("outplay: note: {} moves first; {} changes that.\n",
                             to_string(*listing.player), as_option({Setting::player})));
  const Words words = parse_words(arguments.text(Setting::words).value_or(""));
  const std::optional<Grid> grid = grid_of(listing);
  const std::string format = arguments.format();
  if (format == "csv") return write_csv(listing, words, console.out());
  if (format == "svg" && grid) return write_svg(*grid, console.out());
  if (format != "text")
    fail_input("This table cannot be written as {}. Use text, csv or json.", format);
  if (grid && listing.fields.empty() && options.misere && !arguments.has(Setting::words))
    return write_prose(*grid, console.out());
  write_prose(listing, words, console.out());
}

void print_misere_table(Game& game, const Limits& limits, const Arguments& arguments,
                        Console& console) {
  const std::uint64_t to = count_of(Setting::to, arguments.given.at(Setting::to));
  const MisereTable table = game.misere_table(to, limits);
  if (!arguments.has(Setting::losing)) return print(table, arguments, console);
  const auto for_each = [&](const std::function<void(std::uint64_t)>& visit) {
    for (std::size_t heap = 0; heap <= to; ++heap) {
      if (table.winners[heap] == Winner::second) visit(heap);
    }
  };
  print(LosingHeaps{table.game, to, for_each}, arguments, console);
}

/// What the arguments or a file give. Standard input is read only for rules that have no table of
/// their own without it.
std::optional<std::string> given_text(const Game& game, const Limits& limits,
                                      const Arguments& arguments) {
  const bool may_be_piped = !arguments.position && game.info().inputs.size() > 1 &&
                            !arguments.has(Setting::max_size) && isatty(STDIN_FILENO) == 0 &&
                            game.info().example.find_first_of("[\"") != std::string::npos;
  if (!arguments.position && !arguments.has(Setting::file) && !may_be_piped) return std::nullopt;
  Source source(arguments.position, arguments.text(Setting::file), limits);
  const std::string_view text = source.whole();
  return !text.empty() || arguments.position ? std::optional<std::string>(text) : std::nullopt;
}

void fix_givens(Game& game, const Limits& limits, const Arguments& arguments) {
  if (const auto text = given_text(game, limits, arguments)) game.fix(*text, limits);
}

/// The text is a position, unless it leaves a rule file a game of single heaps.
Quotient find_quotient(Game& game, const Options& options, const Arguments& arguments) {
  const std::optional<std::string> text = given_text(game, options.limits, arguments);
  if (!text) return game.quotient(options);
  bool is_of_heaps = false;
  try {
    game.fix(*text, options.limits);
    is_of_heaps = game.info().shape == Shape::named_values && !game.has_grid(options.limits);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
  }
  return is_of_heaps ? game.quotient(options) : game.quotient(*text, options);
}

}  // namespace

int run_table(const Arguments& arguments, Console& console) {
  Game& game = open_game(arguments);
  Limits limits = sharing_one_timeout(arguments.options.limits);
  console.watch(limits);
  const bool is_of_boards = game.info().shape == Shape::grid;
  if (!is_of_boards) fix_givens(game, limits, arguments);
  const std::string board = is_of_boards ? given_text(game, limits, arguments).value_or("") : "";
  if (board.empty() && !arguments.has(Setting::to) && !arguments.has(Setting::max_size))
    fail_input("A table needs its last heap. Add --to N.");
  const auto general = {Setting::from,     Setting::count, Setting::sum,  Setting::max_size,
                        Setting::heaps,    Setting::words, Setting::show, Setting::where,
                        Setting::distinct, Setting::strips};
  const bool is_general =
      std::any_of(general.begin(), general.end(), [&](Setting one) { return arguments.has(one); });
  if (arguments.options.misere && !is_general && arguments.format() != "svg" &&
      game.table_kind(limits) == TableKind::heaps &&
      (!arguments.has(Setting::losing) || game.info().shape == Shape::board)) {
    print_misere_table(game, limits, arguments, console);
    return 0;
  }
  if ((!arguments.has(Setting::summary) || !board.empty()) &&
      (is_general || arguments.options.misere || game.table_kind(limits) == TableKind::listing)) {
    print_listing(game, board, limits, arguments, console);
    return 0;
  }
  Budget budget(limits);
  const std::uint64_t to = count_of(Setting::to, arguments.given.at(Setting::to));
  // At a heap a nanosecond, this many take more than a day.
  constexpr std::uint64_t hopeless_length = 100'000'000'000'000;
  if (to > hopeless_length)
    budget.advise("No time is enough to write so long a table. Lower --to.");
  if (arguments.has(Setting::summary)) {
    print(game.summary(to, limits), arguments, console);
  } else if (game.has_grid(limits) && arguments.format() != "bfile") {
    Grid grid = game.grid(to, limits);
    if (grid.variables.size() == 1 && grid.kind == Grid::Kind::nim_value) {
      print_table(table_of(std::move(grid)), budget, arguments, console);
    } else {
      print_grid(grid, budget, arguments, console);
    }
  } else if (arguments.has(Setting::losing)) {
    print_losing(game.losing_heaps(to, limits), budget, arguments, console);
  } else {
    print_table(game.table(to, limits), budget, arguments, console);
  }
  return 0;
}

int run_period(const Arguments& arguments, Console& console) {
  Game& game = open_game(arguments);
  Limits limits = sharing_one_timeout(arguments.options.limits);
  console.watch(limits);
  fix_givens(game, limits, arguments);
  Options options = arguments.options;
  options.limits = limits;
  PeriodAnswer answer = game.pattern(options);
  if (!arguments.options.explain) answer.explanation.clear();
  if (!Printer(arguments, console).print_record(answer)) {
    write_prose(answer, console.out() << "Rules: "
                                      << rules_text(game.info(), arguments.options.misere) << '\n');
  }
  return 0;
}

int run_quotient(const Arguments& arguments, Console& console) {
  Game& game = open_game(arguments);
  Options options{.limits = sharing_one_timeout(arguments.options.limits)};
  if (const auto to = arguments.text(Setting::to))
    options.limits.max_heap = count_of(Setting::to, *to);
  console.watch(options.limits);
  const Quotient quotient = find_quotient(game, options, arguments);
  if (!Printer(arguments, console).print_record(quotient))
    write_prose(quotient, arguments.options.explain,
                console.out() << "Rules: " << rules_text(game.info(), true) << '\n');
  return 0;
}

}  // namespace outplay::cli
