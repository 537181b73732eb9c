#include "outplay/render/formula.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "commands.hpp"
#include "open_game.hpp"
#include "outplay/text/encoding.hpp"
#include "printer.hpp"

namespace outplay::cli {
namespace {

/// A certificate replaces only an earlier one.
void require_free(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return;
  std::string first;
  if (std::getline(std::ifstream(path), first) && !first.starts_with(certificate_heading))
    fail_input("'{}' exists, and is no certificate. Name another file.", printable(path, 200));
}

/// Says why standard output stays empty, and what to run instead.
std::string advice_for_no_code(const Arguments& arguments) {
  const std::string game =
      arguments.has(Setting::rules) ? "--rules TEXT" : printable(arguments.game, 200);
  std::string command = fmt::format("outplay code {}", game);
  for (const Setting kept : {Setting::lang, Setting::judge, Setting::misere, Setting::player}) {
    if (const auto value = arguments.text(kept)) command += " " + as_option({kept, *value});
  }
  return fmt::format(
      "outplay: No formula was found that can be written as code. '{}' writes a solution that "
      "needs none.\n",
      command);
}

}  // namespace

int run_formula(const Arguments& arguments, Console& console) {
  Game& game = open_game(arguments);
  Options options = arguments.options;
  console.watch(options.limits);
  if (arguments.position) game.fix(*arguments.position, options.limits);
  const std::optional<std::string> path = arguments.text(Setting::certificate);
  if (path) require_free(*path);
  const Formula formula = game.formula({.lang = arguments.text(Setting::lang).value_or(""),
                                        .as_judge = arguments.has(Setting::judge),
                                        .certificate = path.has_value()},
                                       options);
  for (const std::string& note : formula.notes) console.tell("outplay: note: " + note + "\n");
  const bool wants_code = arguments.has(Setting::lang);
  if (wants_code && !formula.code) console.tell(advice_for_no_code(arguments));
  if (!Printer(arguments, console).print_record(formula)) {
    if (formula.code) console.out() << *formula.code;
    if (!wants_code) write_prose(formula, options.explain, console.out());
  }
  if (formula.certificate && !(std::ofstream(*path) << *formula.certificate << std::flush))
    fail_input("Cannot write '{}': {}. Name another file.", printable(*path, 200),
               std::strerror(errno));
  return 0;
}

}  // namespace outplay::cli
