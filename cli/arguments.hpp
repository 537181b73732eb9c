#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "outplay/core/coaching.hpp"
#include "outplay/core/request.hpp"

namespace outplay::cli {

enum class Command : std::uint8_t {
  solve,
  table,
  period,
  play,
  review,
  check,
  games,
  help,
  version,
  signature
};

/// What the command line asks for.
struct Arguments {
  Command command = Command::solve;
  std::string game;
  std::optional<std::string> rules;
  /// The position's words, joined by spaces, if there were any.
  std::optional<std::string> position;
  std::optional<std::string> file;
  Options options;
  Count count = Count::detect;
  bool json = false;
  bool batch = false;
  bool cases = false;
  std::optional<std::string> print;
  std::string words;
  std::optional<std::uint64_t> to;
  std::string format = "text";
  bool summary = false;
  bool losing = false;
  bool tree = false;
  bool player_starts = true;
  std::optional<std::vector<std::string>> played;
  std::optional<std::string> run;
  std::optional<std::string> losing_if;
  std::optional<std::string> emit;
  CheckOptions check;
  std::string help;  ///< The text to show, for `Command::help`.
};

/// Throws an input error for anything that it does not understand.
Arguments parse_arguments(const std::vector<std::string>& words);

}  // namespace outplay::cli
