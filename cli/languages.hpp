#pragma once

// How to run a function in each language that `check --solution` takes. Each language's harness is
// in its own file, and gives the function what LeetCode would.

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "declarations.hpp"

namespace outplay::cli {

/// Every harness reads a JSON list of arguments from each line, and answers on a line that starts
/// with this, so that the function may print what it likes. A result in a pair with a list is
/// written as `result [item, item]`, since a move may have spaces in its text.
constexpr std::string_view answer_mark = "\n@outplay ";
/// A harness that lacks a package says which on standard error, and exits with this status.
constexpr int lacks_package = 78;

struct Submission {
  std::string code;
  Tokens tokens;
  Function function;
  std::size_t arguments = 0;
};

/// Texts by name: the files to compile, or what fills the marks in a harness.
using Texts = std::map<std::string, std::string, std::less<>>;

struct Language {
  std::string_view name;
  std::string_view extensions;  ///< With spaces between.
  Syntax syntax;
  std::string_view tool;  ///< The program that must be installed.
  /// In these, each line of the code keeps its number.
  Texts (*files)(const Submission& submission);
  /// Both run in the folder of those files, where one named `origin` holds the solution's own path.
  std::string_view compile;
  std::string_view run;
  /// If not null, a sentence on a cause for which the code may fail to compile here, or nothing.
  std::string (*excuse)(const Submission& submission) = nullptr;
};

std::span<const Language> languages();

Language python_language();
Language cpp_language();
Language java_language();
Language go_language();
Language typescript_language();
Language rust_language();

/// The harness with the text for each @MARK@ in its place. That text is not searched for marks.
std::string filled(std::string_view harness, const Texts& marks);

}  // namespace outplay::cli
