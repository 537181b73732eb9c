#pragma once

// Pasted text as tokens, each with the gap before it.

#include "outplay/text/scanner.hpp"

namespace outplay::pasted {

/// What the characters mean whose meaning depends on the value that is wanted.
struct Dialect {
  bool has_numbers = false;     ///< Each word is a number.
  bool has_strings = false;     ///< Quotes make a string. Otherwise they are part of a gap.
  bool has_hash_cells = false;  ///< A '#' is a comment only where it looks like one.
  bool has_rows = false;        ///< Its reader parts the numbers into rows.
  bool has_slashes = false;     ///< Outside nested brackets, '/' and '|' are separators.
};

constexpr Dialect of_cells;
constexpr Dialect of_numbers{.has_numbers = true};
constexpr Dialect of_texts{.has_strings = true, .has_hash_cells = true};

/// The blanks, comments, separators and quotes before a token.
struct Gap {
  char32_t separator = 0;  ///< The last one, if any.
  char32_t only = 0;       ///< Its symbol, if it is just one after a word.
  bool breaks_line = false;
  bool continues_line = false;  ///< The line that it breaks ends in one separator.
  bool has_blank_line = false;
  bool has_quote = false;
  bool has_quoted_blank = false;        ///< A space or a separator inside quotes.
  bool has_empty_cell = false;          ///< `,,`, two tabs, `""`, or a line of separators alone.
  bool starts_with_empty_cell = false;  ///< The token's line or bracket does.

  bool operator==(const Gap&) const = default;
};

struct Token {
  /// A label is `name =` or `"name":`.
  enum Kind : std::uint8_t { end_of_text, close, label, open, word, string };

  std::size_t at = 0;
  std::size_t end = 0;  ///< For a string, this is known once it is taken.
  Gap gap;
  Kind kind = end_of_text;
  bool is_quoted = false;

  bool starts_value() const { return kind == open || kind == word || kind == string; }
};

class Tokenizer {
 public:
  explicit Tokenizer(const Reading& of) : reading(of), scanner(of.input) {}

  /// The token after the scanner's cursor. Throws if the text ends inside brackets.
  Token peek(Dialect dialect);
  /// Moves the cursor past the token that `peek` gave. Throws on a bracket that has no partner.
  void take(Token& token);
  /// Moves the cursor to `end`, past a word or more, with no check.
  void take_until(const Token& token, std::size_t end);

  bool in_brackets() const { return !brackets_.empty(); }
  /// Is it a '{' before a label?
  bool opens_object(const Token& token) const;
  /// A string's contents, a label's name, or a word in plain characters, with "--" for a long dash.
  std::string spelling(const Token& token);

  [[noreturn]] void fail(const Token& token, const std::string& message) const {
    scanner.fail(token.at, message);
  }
  [[noreturn]] void fail_empty_cell(const Token& token) const {
    fail(token, "An empty cell comes before this. Fill it, or remove it.");
  }

  const Reading& reading;
  Scanner scanner;

 private:
  Token after_gap(Dialect dialect) const;
  bool ends_gap(const Token& token, Dialect dialect) const;
  bool is_hash_cell(std::size_t at) const;
  std::optional<std::size_t> label_end(std::size_t at) const;
  char closer() const;

  std::vector<std::size_t> brackets_;  ///< Where each open one is.
  Token last_;                         ///< The last that was taken; at first, `end_of_text`.
};

}  // namespace outplay::pasted
