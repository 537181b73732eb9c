#include "commands.hpp"
#include "open_game.hpp"
#include "outplay/render/source_code.hpp"
#include "printer.hpp"

namespace outplay::cli {

int run_code(const Arguments& arguments, Console& console) {
  Game& game = open_game(arguments);
  Options options = arguments.options;
  console.watch(options.limits);
  const SourceCode source = game.code(
      {.lang = arguments.given.at(Setting::lang), .as_judge = arguments.has(Setting::judge)},
      options);
  for (const std::string& note : source.notes) console.tell("outplay: note: " + note + "\n");
  if (!Printer(arguments, console).print_record(source)) console.out() << source.code;
  return 0;
}

}  // namespace outplay::cli
