#include "command_syntax.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::cli {
namespace {

struct CommandSyntax {
  std::string_view name;
  Command command;
  bool has_game;
  bool has_position;
  std::string_view options;  ///< Those that it takes besides `common_options`.
};

constexpr std::string_view common_options =
    " --rules --json --print --timeout --memory --threads --max-heap --checkpoint ";
constexpr CommandSyntax solving{
    "GAME POSITION", Command::solve, true, true,
    " --misere --tree --length --moves --line --explain --method --file --batch "
    "--cases --counted --no-count --words "};
constexpr std::array commands{
    CommandSyntax{"table", Command::table, true, true, " --to --format --summary --losing "},
    CommandSyntax{"period", Command::period, true, true, " --explain "},
    CommandSyntax{"play", Command::play, true, true,
                  " --misere --as --method --length --file --counted --no-count "},
    CommandSyntax{"review", Command::review, true, true,
                  " --misere --played --method --file --counted --no-count --words "},
    CommandSyntax{
        "check", Command::check, true, true,
        " --misere --run --losing-if --emit --min-size --max-size --heaps --range --tries --seed "
        "--counted --words --method "},
    CommandSyntax{"games", Command::games, false, false, ""},
};

void check_options_of(const CommandSyntax& syntax, const std::vector<std::string>& options) {
  for (const std::string& option : options) {
    const std::string word = fmt::format(" {} ", option);
    if (common_options.find(word) == std::string_view::npos &&
        syntax.options.find(word) == std::string_view::npos) {
      fail_input(fmt::format("'outplay {}' does not take {}. Remove it, or see 'outplay --help'.",
                             syntax.name, option));
    }
  }
}

}  // namespace

void read_command(std::vector<std::string> plain, const std::vector<std::string>& options,
                  Arguments& result) {
  const auto take = [&] {
    std::string word = std::move(plain.front());
    plain.erase(plain.begin());
    return word;
  };
  const bool separated = plain.size() > 1 && plain[0] == "--";
  if (separated) take();
  if (plain.empty() && !result.rules) {
    fail_input("Name a game, as in 'outplay flip ++++'. 'outplay --help' says more.");
  }
  const auto named = std::find_if(commands.begin(), commands.end(), [&](const CommandSyntax& c) {
    return !plain.empty() && c.name == lowercase(plain[0]);
  });
  const CommandSyntax& syntax = named == commands.end() ? solving : *named;
  if (named != commands.end()) take();
  result.command = syntax.command;
  check_options_of(syntax, options);
  const bool names_game = syntax.has_game && !result.rules;
  if (names_game && plain.empty()) {
    fail_input(fmt::format("Name a game, as in 'outplay {} kayles'.", syntax.name));
  }
  if (names_game) result.game = take();
  if (!syntax.has_position && !plain.empty()) {
    fail_input(fmt::format("'outplay {}' does not take '{}'. Remove it.", syntax.name,
                           printable(plain[0])));
  }
  if (!separated && plain.size() > 1 && plain[0] == "--") take();
  if (!plain.empty()) result.position = fmt::format("{}", fmt::join(plain, " "));
}

void settle_combinations(Arguments& result) {
  const auto exclude = [](bool both, std::string_view names) {
    if (both) fail_input(fmt::format("{} cannot be used together. Drop one.", names));
  };
  if (result.command == Command::table && !result.to)
    fail_input("A table needs its last heap. Add --to N.");
  const bool checks = result.command == Command::check;
  if (result.command == Command::review && !result.played)
    fail_input("A review needs its line. Add --played MOVES, such as --played 1,1,2.");
  if (checks && !result.run && !result.losing_if && !result.emit)
    fail_input("Say what to check: --run COMMAND, --losing-if TEST or --emit DIR.");
  exclude(result.losing_if && (result.run || result.emit), "--losing-if and --run or --emit");
  exclude(checks && result.position && !result.losing_if, "A position and --run or --emit");
  exclude(result.command == Command::play && (result.json || result.print),
          "play and --json or --print");
  exclude(result.tree && (result.json || result.print || result.batch || result.cases),
          "--tree and --json, --print, --batch or --cases");
  const std::string& format = result.format;
  exclude(result.summary && result.losing, "--summary and --losing");
  exclude(result.summary && (format == "svg" || format == "bfile"), "--summary and this --format");
  exclude(result.losing && format == "svg", "--losing and --format svg");
  exclude(result.print && format != "text", "--print and --format");
  exclude(result.json && format != "text" && format != "json", "--json and this --format");
  result.json = result.json || format == "json";
  exclude(result.batch && result.cases, "--batch and --cases");
  exclude(result.json && result.print && !checks, "--json and --print");
  exclude(result.json && !result.words.empty() && !checks, "--json and --words");
  exclude(result.position && result.file, "A position and --file");
  if (!result.words.empty() && !result.print) result.print = "winner";
}

}  // namespace outplay::cli
