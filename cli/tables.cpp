#include "outplay/render/tables.hpp"

#include "commands.hpp"
#include "outplay/outplay.hpp"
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

}  // namespace

int run_table(const Arguments& arguments, Console& console) {
  Game game(arguments.game);
  Limits limits = arguments.options.limits;
  console.watch(limits);
  const std::uint64_t to = arguments.to.value();
  if (arguments.summary) {
    print(game.summary(to, limits), arguments, console);
  } else if (arguments.losing) {
    print(game.losing_heaps(to, limits), arguments, console);
  } else if (arguments.format == "svg") {
    Budget budget(limits);
    write_svg(game.table(to, limits), budget, console.out());
  } else {
    print(game.table(to, limits), arguments, console);
  }
  return 0;
}

int run_period(const Arguments& arguments, Console& console) {
  Game game(arguments.game);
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
