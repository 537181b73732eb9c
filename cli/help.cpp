#include "help.hpp"

#include "outplay/core/wording.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view opening =
    R"(outplay solves two-player games exactly: who wins, by how much, with which move, and why.

Usage:
  outplay GAME [POSITION...]    Who wins, the value, a best move
  outplay table GAME --to N     The nim value of every heap from 0 to N
  outplay period GAME           The pattern in that table, proved or observed
  outplay play GAME POSITION    Play against the solver
  outplay review GAME POSITION --played MOVES    Where a line went wrong
  outplay check GAME --run COMMAND               An input on which a program is wrong
  outplay games                 The games, with their rules and an example each

GAME is a name, a code such as 0.77, or a rule file that ends in .game.
The position comes from the arguments, else from --file, else from standard input.
Paste it as you have it: 1 5 2, [1,5,2] and nums = [1,5,2] are the same.

Examples:
  outplay flip ++++
  outplay flip ++--++ --explain
  outplay nim-game 10^100+1
  outplay take:1,3,4 10^100 10^18
  outplay --rules 'state n; move for k in 1..isqrt(n) -> n - k*k' 100
  outplay review nim-game 8 --played 1,1,2
  outplay check flip --run 'python3 mine.py' --words true,false
  outplay period 0.77 --explain
  outplay table officers --to 10^6 --format svg > officers.svg
  outplay cards 1 5 233 7 --line --json
  outplay cards --file row.txt --counted --print totals.0
  outplay flip --batch --words true,false < boards.txt
)";

constexpr std::string_view closing = R"(
Exit status: 0 answered, 1 a mistake was found, 2 bad input or failed output,
3 out of budget, 130 interrupted.
)";

}  // namespace

std::string help_text(const std::vector<OptionHelp>& options) {
  std::string text(opening);
  std::string_view group;
  for (const OptionHelp& option : options) {
    if (option.group != group) text += fmt::format("\n{}:\n", option.group);
    group = option.group;
    text += fmt::format("  {:<20}{}\n", option.usage, option.description);
  }
  return text.append(closing);
}

}  // namespace outplay::cli
