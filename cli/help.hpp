#pragma once

// What the command line says about itself. The help, the man page and the shells' completions are
// all made from this, so they cannot drift apart.

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace outplay::cli {

struct CommandHelp {
  std::string_view name;  ///< Empty for solving, which has none.
  std::string_view arguments;
  std::string_view description;
};

inline constexpr std::array command_help{
    CommandHelp{"", "GAME [POSITION...]", "Who wins, the value, a best move"},
    CommandHelp{"table", "GAME --to N", "The nim value of every heap from 0 to N"},
    CommandHelp{"period", "GAME", "The pattern in that table, proved or observed"},
    CommandHelp{"play", "GAME POSITION", "Play against the solver"},
    CommandHelp{"review", "GAME POSITION --played MOVES", "Where a line went wrong"},
    CommandHelp{"check", "GAME --run COMMAND", "An input on which a program is wrong"},
    CommandHelp{"games", "", "The games, with an example each"},
};

struct OptionHelp {
  std::string group;
  std::string name;
  std::string value;  ///< "PATH"; empty for a flag.
  std::string description;
  std::string choices;  ///< The usual values, with spaces between.
};

std::string help_text(const std::vector<OptionHelp>& options);

/// In roff.
std::string man_page(const std::vector<OptionHelp>& options);

}  // namespace outplay::cli
