#pragma once

// Statements in a notation like Python's, with the rule language's expressions. Algorithms are
// written once in it, and then worded in every language.
//
//     var x = 1             x = 2            append(xs, x)        return x
//     if …:  elif …:  else:         while …:         for x in xs if …:        break   continue
//     # a comment           {name}, a block that was given
//
// Beside the rule language's functions and those of library.cpp, it has:
//
//     none(x), empty(xs)    an empty list of things like x; of the same type as xs
//     copy(xs), pop(xs)     a list that may be changed; drops the last element
//     has(map, key), get(map, key), add(keys, key), remove(keys, key)

#include <map>

#include "outplay/language/emit/statement.hpp"
#include "outplay/language/front/checker.hpp"

namespace outplay::codegen {

class Script {
 public:
  using Arguments = std::vector<rules::Argument>;
  using Blocks = std::map<std::string, Block>;

  /// New variables get registers of this program, which must outlive the script.
  explicit Script(rules::Program& program);
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;

  TermPtr variable(std::string name, Type type = {}) { return check_.fresh(type, std::move(name)); }
  TermPtr text(std::string_view characters) { return check_.text(characters); }
  /// The target of a new `Statement::function`.
  TermPtr function(std::string name, Type result);

  TermPtr term(std::string_view text, const Arguments& arguments = {});
  Block block(std::string_view text, const Arguments& arguments = {}, const Blocks& blocks = {});

  /// The library's function of that name, for arguments of these types; null if it has none.
  const Statement* helper(const std::string& name, const std::vector<Type>& types);

 private:
  struct Line {
    std::size_t indent;
    std::string text;
  };
  using Lines = std::span<const Line>;

  /// Both take what they read from the front of the lines.
  Block read_block(Lines& lines, const Blocks& blocks);
  Block read_statement(Lines& lines, const Blocks& blocks);
  TermPtr call(const rules::Expression& node);

  rules::Checker check_;
  rules::Word last_function_ = primitive;
  std::map<std::string, Statement> helpers_;
};

/// A function that is written once for all languages.
struct LibraryFunction {
  std::string_view builtin;  ///< The one that it computes; or empty.
  std::string_view header;   ///< "name(a, b)"
  std::string_view body;

  std::string name() const { return std::string(header.substr(0, header.find('('))); }
};

std::span<const LibraryFunction> graph_library();
/// Those, and all the others.
std::span<const LibraryFunction> library();

}  // namespace outplay::codegen
