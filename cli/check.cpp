#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "commands.hpp"
#include "find_function.hpp"
#include "open_game.hpp"
#include "outplay/render/coaching.hpp"
#include "outplay/text/encoding.hpp"
#include "printer.hpp"
#include "process.hpp"
#include "signals.hpp"
#include "solution.hpp"

namespace outplay::cli {
namespace {

void create_file(const std::filesystem::path& path, const std::string& line) {
  std::FILE* const file = std::fopen(path.c_str(), "wx");
  const bool written = file != nullptr && std::fprintf(file, "%s\n", line.c_str()) >= 0;
  if (file == nullptr || std::fclose(file) != 0 || !written) {
    fail_input("Cannot write '{}': {}. The cases are incomplete; name another folder.",
               printable(path.string(), 200), std::strerror(errno));
  }
}

/// Looks at every name before it writes any file.
std::size_t emit(Game& game, const std::filesystem::path& folder, const CheckOptions& what,
                 const Options& options) {
  std::vector<std::array<std::string, 2>> cases;
  game.for_each_case(
      what,
      [&](const auto& input, const auto& output) {
        stop_if_interrupted();
        cases.push_back({input, output});
      },
      options);
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(cases.size()).size());
  const auto path_of = [&](std::size_t i) {
    return folder / fmt::format("{:0{}}.{}", (i / 2) + 1, digits, i % 2 == 0 ? "in" : "out");
  };
  std::error_code error;
  for (std::size_t i = 0; i < 2 * cases.size(); ++i) {
    if (std::filesystem::exists(std::filesystem::symlink_status(path_of(i), error))) {
      fail_input("'{}' exists, so nothing was written. Name an empty folder.",
                 printable(path_of(i).string(), 200));
    }
  }
  std::filesystem::create_directories(folder, error);
  for (std::size_t i = 0; i < 2 * cases.size(); ++i)
    create_file(path_of(i), cases[i / 2].at(i % 2));
  return cases.size();
}

}  // namespace

int run_check(const Arguments& arguments, Console& console) {
  Game& game = open_game(arguments);
  Options options = arguments.options;
  console.watch(options.limits);
  if (arguments.position) game.fix(*arguments.position, options.limits);
  CheckOptions what = arguments.check;
  what.counted = arguments.count() == Count::present;
  what.field = arguments.text(Setting::print).value_or("winner");
  what.infers_field = !arguments.has(Setting::print);
  what.as_judge = arguments.has(Setting::judge);
  what.as_arguments = arguments.has(Setting::solution);
  what.words = arguments.has(Setting::words) ? split(arguments.given.at(Setting::words), ',')
                                             : game.info().words;
  if (what.words.empty() && !what.infers_field) what.words = {"first", "second"};
  options.length = options.length || what.field.ends_with("length");
  options.longest_position = UINT64_MAX;
  std::string text;
  Sink sink([&](std::string_view piece) { text += piece; });
  Arguments printing = arguments;
  printing.given[Setting::print] = what.field;
  printing.given.try_emplace(Setting::words, fmt::format("{}", fmt::join(what.words, ",")));
  Printer printer(printing, sink);
  what.expected = [&](const Answer& answer) {
    printer.write_fields(answer);
    sink.flush();
    return std::exchange(text, "");
  };

  CheckResult result{.game = game.info().name};
  if (arguments.has(Setting::emit))
    result.tried = emit(game, arguments.given.at(Setting::emit), what, options);
  if (arguments.has(Setting::losing_if))
    result = game.check_formula(arguments.given.at(Setting::losing_if), what, options);
  if (arguments.has(Setting::key)) result = game.check_key(what, options);
  if (arguments.has(Setting::run) || arguments.has(Setting::solution)) {
    handle_signals_as_parent();
    const auto limit = options.limits.timeout.value_or(std::chrono::seconds(5));
    std::optional<SolutionFile> solution;
    if (const auto path = arguments.text(Setting::solution)) {
      const WantedFunction wanted = game.wanted_function(what);
      solution.emplace(*path, wanted, arguments.text(Setting::function));
      what.function = full_name(solution->function());
      const bool is_problems_own =
          !game.info().words.empty() && is_named(solution->function(), wanted.names);
      const bool is_stated = arguments.has(Setting::print) || arguments.has(Setting::words);
      const std::optional<std::string> field = field_named_by(solution->function(), wanted);
      if (field && !is_stated) {
        what.field = *field;
        what.infers_field = false;
        what.follows_name = true;
      } else {
        what.follows_output = (wanted.has_output || is_problems_own) && !is_stated;
      }
    }
    result = game.check(
        [&](const std::string& input) {
          return solution ? solution->call(input, limit)
                          : run_program(arguments.given.at(Setting::run), input, limit);
        },
        what, options);
  }
  if (arguments.has(Setting::json)) {
    JsonWriter writer(console.out());
    write_record(result, writer);
    console.out() << '\n';
  } else if (arguments.has(Setting::run) || !arguments.has(Setting::emit)) {
    write_prose(result, arguments.has(Setting::losing_if), console.out());
  } else {
    console.out() << "Wrote " << counted(result.tried, "case") << " to "
                  << arguments.given.at(Setting::emit) << ".\n";
  }
  return result.counterexample ? 1 : 0;
}

}  // namespace outplay::cli
