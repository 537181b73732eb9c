#include "help.hpp"

#include "commands.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/outplay.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view purpose =
    "solves two-player games exactly: who wins, by how much, with which move, and why";

constexpr std::string_view basics =
    R"(GAME is a name, a code such as 0.77, or a rule file that ends in .game.
The position comes from the arguments, else from --file, else from standard input.
Paste it as you have it: 1 5 2, [1,5,2] and nums = [1,5,2] are the same.
)";

constexpr std::string_view examples = R"(  outplay flip ++++
  outplay flip ++--++ --explain
  outplay nim-game 10^100+1
  outplay take:1,3,4 10^100 10^18
  outplay --rules 'state n; move for k in 1..isqrt(n) -> n - k*k' 100
  outplay review nim-game 8 --played 1,1,2
  outplay check flip --run 'python3 mine.py' --words true,false
  outplay code cards --lang python --line
  outplay period 0.77 --explain
  outplay table officers --to 10^6 --format svg > officers.svg
  outplay cards 1 5 233 7 --line --json
  outplay cards --file row.txt --counted --print totals.0
  outplay flip --batch --words true,false < boards.txt
)";

constexpr std::string_view statuses =
    R"(0 answered, 1 a mistake was found, 2 bad input or failed output,
3 out of budget, 130 interrupted.
)";

std::string spaced(std::string_view a, std::string_view b) {
  return fmt::format("{}{}{}", a, a.empty() || b.empty() ? "" : " ", b);
}

/// Text that roff prints as it is, so that it can be copied into a shell.
std::string roff(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    safe += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : c == '^' ? "\\(ha" : std::string(1, c);
  }
  return safe;
}

}  // namespace

std::string help_text() {
  std::string text = fmt::format("outplay {}.\n\nUsage:\n", purpose);
  for (const Command& command : commands) {
    text += fmt::format("  outplay {:<37}{}\n", spaced(command.name, command.arguments),
                        command.description);
  }
  text += fmt::format("\n{}\nExamples:\n{}", basics, examples);
  std::string_view group;
  for (const SettingInfo& option : all_settings()) {
    if (option.group != group) text += fmt::format("\n{}:\n", option.group);
    group = option.group;
    text += fmt::format("  {:<20}{}\n", spaced(option.name, option.value), option.help);
  }
  return fmt::format("{}\nExit status: {}", text, statuses);
}

std::string man_page() {
  const auto entry = [](std::string_view term, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
  };
  std::string text = fmt::format(
      ".TH OUTPLAY 1 \"\" \"outplay {}\" \"User Commands\"\n.SH NAME\noutplay \\- {}\n.SH "
      "SYNOPSIS\n",
      version(), roff(purpose));
  for (const Command& command : commands)
    text += entry("outplay " + spaced(command.name, command.arguments), command.description);
  text += fmt::format(".SH DESCRIPTION\n{}.SH OPTIONS\n", roff(basics));
  std::string_view group;
  for (const SettingInfo& option : all_settings()) {
    if (option.group != group) text += fmt::format(".SS {}\n", option.group);
    group = option.group;
    text += entry(spaced(option.name, option.value), option.help);
  }
  text += ".SH GAMES\n";
  for (const GameInfo& game : catalogue()) text += entry(game.name, game.rules);
  return fmt::format("{}.SH EXAMPLES\n.nf\n{}.fi\n.SH EXIT STATUS\n{}", text, roff(examples),
                     statuses);
}

}  // namespace outplay::cli
