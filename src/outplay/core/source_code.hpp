#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace outplay {

/// What to write. `Options` adds `method`, `line`, `trust_pattern`, `misere` and `player`.
struct CodeOptions {
  /// "python", "cpp", "java", "go", "typescript" or "rust".
  std::string lang;
  bool as_judge = false;  ///< A whole program, for the rule file's judge.
};

/// A game's solution, as a file of code.
struct SourceCode {
  /// A formula is proved or observed. Every other method is exhaustive.
  enum class Status : std::uint8_t { proved, observed, exhaustive };

  std::string game;
  std::string code;
  std::string method;  ///< "formula", "table", "memo" or "brute".
  Status status = Status::exhaustive;
  /// "O(n²), for n = len(row)"; or, with no bound, what it is proportional to.
  std::string time;
  std::string space;
  std::vector<std::string> notes;
};

constexpr std::string_view to_string(SourceCode::Status status) {
  return std::array{"proved", "observed", "exhaustive"}[static_cast<std::size_t>(status)];
}

}  // namespace outplay
