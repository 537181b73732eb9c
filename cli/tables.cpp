#include "outplay/render/tables.hpp"

#include "commands.hpp"
#include "open_game.hpp"
#include "outplay/heaps/survey.hpp"
#include "outplay/outplay.hpp"
#include "outplay/render/grid.hpp"
#include "outplay/render/plot.hpp"
#include "printer.hpp"

namespace outplay::cli {
namespace {

template <class Record>
void print(const Record& record, const Arguments& arguments, Console& console) {
  if (Printer(arguments, console).print_record(record)) return;
  if (arguments.format == "csv") {
    write_csv(record, console.out());
  } else if (arguments.format == "text") {
    write_prose(record, console.out());
  } else if constexpr (requires { write_bfile(record, console.out()); }) {
    write_bfile(record, console.out());
  }
}

void print_table(const Table& table, const Limits& limits, const Arguments& arguments,
                 Console& console) {
  if (arguments.losing) {
    print(losing_heaps_of(table), arguments, console);
  } else if (arguments.format == "svg") {
    Budget budget(limits);
    write_svg(table, budget, console.out());
  } else {
    print(table, arguments, console);
  }
}

void print_grid(const Grid& grid, const Arguments& arguments, Console& console) {
  if (arguments.losing && (arguments.json || arguments.print)) {
    fail_input(
        "This table lists its losing cells as text or CSV. Drop --losing to get all as JSON.");
  }
  if (Printer(arguments, console).print_record(grid)) return;
  if (arguments.losing || arguments.format == "csv") {
    write_csv(grid, arguments.losing, console.out());
  } else if (arguments.format == "svg") {
    write_svg(grid, console.out());
  } else {
    write_prose(grid, console.out());
  }
}

}  // namespace

int run_table(const Arguments& arguments, Console& console) {
  Game game = open_game(arguments);
  if (arguments.position) game.fix(*arguments.position);
  Limits limits = arguments.options.limits;
  console.watch(limits);
  const std::uint64_t to = arguments.to.value();
  if (arguments.summary) {
    print(game.summary(to, limits), arguments, console);
  } else if (game.has_grid() && arguments.format != "bfile") {
    Grid grid = game.grid(to, limits);
    if (grid.variables.size() == 1 && grid.kind == Grid::Kind::nim_value) {
      print_table(table_of(std::move(grid)), limits, arguments, console);
    } else {
      print_grid(grid, arguments, console);
    }
  } else if (arguments.losing) {
    print(game.losing_heaps(to, limits), arguments, console);
  } else {
    print_table(game.table(to, limits), limits, arguments, console);
  }
  return 0;
}

int run_period(const Arguments& arguments, Console& console) {
  Game game = open_game(arguments);
  if (arguments.position) game.fix(*arguments.position);
  Limits limits = arguments.options.limits;
  console.watch(limits);
  PeriodAnswer answer = game.period(limits);
  if (!arguments.options.explain) answer.explanation.clear();
  if (!Printer(arguments, console).print_record(answer)) {
    write_prose(answer, console.out() << "Rules: " << game.info().rules << '\n');
  }
  return 0;
}

}  // namespace outplay::cli
