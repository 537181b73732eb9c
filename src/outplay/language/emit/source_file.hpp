#pragma once

#include "outplay/language/emit/codegen.hpp"
#include "outplay/language/emit/writer.hpp"

namespace outplay::codegen {

/// A file of code: its heading, imports and helpers, and a function for each formula that is
/// wanted.
class SourceFile {
 public:
  /// In the order of the language's `names`.
  enum Function : std::uint8_t { wins, loses, score, nim_value };

  /// The most digits that an input of 64 bits surely can have.
  static constexpr int most_digits = 18;

  /// An input with no limit of its own may be up to 10^`digits`.
  SourceFile(Solution its_solution, const Language& language, int digits)
      : solution(std::move(its_solution)), main(language), language_(language), digits_(digits) {}

  /// The kind and the bounds of an input's value.
  Code like(const InputSpec& input) const;
  /// Writes the function, unless it is there. Gives its name, with the kind and bounds of its
  /// result.
  const Code& define(Function which);
  /// `layout` is the pattern "file", or "program" for one with a main function.
  std::string text(const std::string& layout);

  Solution solution;
  Writer main;  ///< Of the main function's statements.

 private:
  std::string heading() const;

  const Language& language_;
  int digits_;
  std::map<Function, Code> defined_;
  std::vector<std::string> functions_;
};

/// Writes the main function, which reads the judge's input and prints what the rules' `output`
/// does.
void write_judge_program(const rules::Program& rules, SourceFile& file);

}  // namespace outplay::codegen
