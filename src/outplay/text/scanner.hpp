#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/core/error.hpp"
#include "outplay/core/request.hpp"

namespace outplay {

/// One position on its way in: the input, and where its reader's costs and remarks go.
struct Reading {
  const Input& input;
  Budget& budget;
  std::vector<std::string>& notes;

  bool is_text() const { return std::holds_alternative<std::string_view>(input.data); }
  /// Adds a note, unless it is there already.
  void note(std::string remark) const;
};

/// A character by what it does in pasted text. Typographic forms fold into their plain ones.
struct Symbol {
  enum Kind : std::uint8_t {
    end,
    space,
    newline,
    comment,    ///< #
    separator,  ///< , or ;
    quote,      ///< Any straight or curly quote.
    tick,       ///< ` marks text as code, and means nothing.
    open,
    close,
    other,
  };

  Kind kind = end;
  char32_t code = 0;
  std::uint32_t size = 0;

  bool is_blank() const { return kind == space || kind == newline || kind == comment; }
  bool ends_line() const { return kind == newline || kind == end; }
};

constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
/// Letters of any script, and `_`.
constexpr bool is_letter(char32_t code) {
  return ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || code == '_' ||
         (code >= 0xC0 && code != U'×' && code != 0x061C && code < 0x2000) ||
         (code >= 0x3040 && code < 0xD800);
}
constexpr bool is_dash(char32_t code) { return code == U'–' || code == U'—'; }

/// The place of byte `offset` in a text that starts at `line` and `column` of its file.
Place place_in(std::string_view text, std::size_t offset, std::uint64_t line = 1,
               std::uint64_t column = 1);

/// A cursor in text. The tokenizers of positions, sums and rule files all stand on it.
class Scanner {
 public:
  /// Requires that the input is text, in any encoding that `decoded` takes.
  explicit Scanner(const Input& input);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;

  std::string_view text() const { return text_; }
  std::size_t at() const { return at_; }
  void move_to(std::size_t offset) { at_ = offset; }
  /// Ends the text at `offset`.
  void cut_at(std::size_t offset) { text_ = text_.substr(0, offset); }
  /// Makes '/' and '|' separators, as ',' is; or not.
  void separate_by_slashes(bool separates);

  Symbol symbol_at(std::size_t offset) const {
    if (offset >= text_.size()) return {};
    const auto byte = static_cast<unsigned char>(text_[offset]);
    return byte < 0x80 ? Symbol{(*ascii_kinds_)[byte], byte, 1} : symbol_past_ascii(offset);
  }
  Symbol peek() const { return symbol_at(at_); }
  void advance() { at_ += peek().size; }

  /// Where the run of symbols from `offset` ends for which `belongs` holds.
  template <class Belongs>
  std::size_t run_end(std::size_t offset, Belongs belongs) const {
    for (Symbol s = symbol_at(offset); s.size > 0 && belongs(s); s = symbol_at(offset))
      offset += s.size;
    return offset;
  }
  /// Where the run of `other` symbols from `offset` ends.
  std::size_t word_end(std::size_t offset) const;
  std::size_t spaces_end(std::size_t offset) const;
  /// Where the line that holds `offset` ends, before its line break.
  std::size_t line_end(std::size_t offset) const;
  /// Where the symbol at `offset` ends, with the rest of its comment, code fence or line break.
  /// Throws on a spreadsheet's "#N/A" or "#DIV/0!", which is no comment but lost data.
  std::size_t past(std::size_t offset) const;
  /// Where spaces, line breaks, comments, back-ticks and code fences end.
  std::size_t blanks_end(std::size_t offset) const;

  /// The word at `offset`, or else the one symbol there, fit to be shown in a message.
  std::string word_at(std::size_t offset) const;

  /// Reads the string whose quote is under the cursor. JSON's escapes hold, and before any other
  /// character a backslash makes it literal.
  std::string read_quoted();

  std::uint64_t line_of(std::size_t offset) const { return place_in(text_, offset, line_).line; }
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const;

 private:
  Symbol symbol_past_ascii(std::size_t offset) const;

  std::optional<std::string> decoded_;
  std::string_view text_;
  std::size_t at_ = 0;
  const std::array<Symbol::Kind, 0x80>* ascii_kinds_;
  std::uint64_t line_;
  std::uint64_t column_;
};

}  // namespace outplay
