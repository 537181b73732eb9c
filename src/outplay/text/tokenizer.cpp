#include "outplay/text/tokenizer.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::pasted {
namespace {

constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t longest_name = 200;

/// Finds the empty cells in a gap, as a spreadsheet writes them.
struct GapReader {
  bool in_brackets = false;  ///< There, a line break parts nothing.
  Gap gap;
  std::size_t separators = 0;  ///< On this line.
  std::size_t tabs = 0;
  bool is_blank_line = false;
  bool has_just_quoted = false;   ///< Only spaces have come since a quote opened.
  bool has_empty_string = false;  ///< On any line.
  bool line_has_empty_string = false;

  void add(Symbol s, bool is_quoted) {
    if (s.kind == Symbol::newline) return break_line();
    if (s.kind == Symbol::separator) {
      ++separators;
      gap.separator = s.code;
    } else if (s.kind == Symbol::quote) {
      gap.has_quote = true;
      if (has_just_quoted) has_empty_string = line_has_empty_string = true;
    }
    if (is_quoted && (s.kind == Symbol::space || s.kind == Symbol::separator))
      gap.has_quoted_blank = true;
    if (s.code == '\t') ++tabs;
    if (s.kind == Symbol::space) return;
    is_blank_line = false;
    has_just_quoted = s.kind == Symbol::quote && is_quoted;
  }

  void break_line() {
    if (!gap.breaks_line) gap.continues_line = separators == 1;
    if (!in_brackets) {
      if (gap.breaks_line && separators > 0) gap.has_empty_cell = true;
      if (is_blank_line) gap.has_blank_line = true;
      separators = 0;
    }
    gap.breaks_line = is_blank_line = true;
    has_just_quoted = line_has_empty_string = false;
    tabs = 0;
  }
};

}  // namespace

Token Tokenizer::peek(Dialect dialect) {
  scanner.separate_by_slashes(dialect.has_slashes && brackets_.size() <= 1);
  Token token = after_gap(dialect);
  const Symbol s = scanner.symbol_at(token.at);
  token.end = token.at + s.size;
  if (s.kind == Symbol::end) {
    if (!in_brackets()) return token;
    scanner.fail(
        brackets_.back(),
        fmt::format("This bracket is never closed, so the input may be cut short. Add '{}'.",
                    closer()));
  }
  if (const std::optional<std::size_t> end = label_end(token.at)) {
    token.kind = Token::label;
    token.end = *end;
  } else if (s.kind == Symbol::open || s.kind == Symbol::close) {
    token.kind = s.kind == Symbol::open ? Token::open : Token::close;
  } else if (s.kind == Symbol::quote) {
    token.kind = Token::string;
  } else {
    token.kind = Token::word;
    token.end = scanner.word_end(token.end);
    while (dialect.has_hash_cells && scanner.symbol_at(token.end).code == '#')
      token.end = scanner.word_end(token.end + scanner.symbol_at(token.end).size);
  }
  reading.budget.spend(4 + token.end - token.at);
  return token;
}

/// A token that has its place and its gap, and nothing else yet.
Token Tokenizer::after_gap(Dialect dialect) const {
  const std::size_t start = scanner.at();
  const bool follows_word = last_.kind == Token::word;
  Token token{.at = start, .is_quoted = last_.is_quoted};
  GapReader seen{.in_brackets = in_brackets()};
  for (; !ends_gap(token, dialect); token.at = scanner.past(token.at)) {
    reading.budget.spend(4);
    const Symbol s = scanner.symbol_at(token.at);
    // A quote that touches a word opens nothing, though it may have lost its partner.
    const bool touches_word = follows_word && token.at == start;
    if (s.kind == Symbol::quote) token.is_quoted = !token.is_quoted && !touches_word;
    if (s.kind == Symbol::newline) token.is_quoted = false;
    seen.gap.only = touches_word ? s.code : 0;
    seen.add(s, token.is_quoted);
  }

  const auto after_word = [&] { return scanner.word_end(token.at); };
  const bool is_first = last_.kind == Token::end_of_text || last_.kind == Token::label;
  Gap& gap = token.gap = seen.gap;
  gap.has_empty_cell = gap.has_empty_cell || seen.has_empty_string;
  if (last_.kind == Token::open) {
    gap.starts_with_empty_cell = seen.separators > 0 || seen.has_empty_string;
  } else if (is_first || (gap.breaks_line && !in_brackets())) {
    const bool has_tab_cell = seen.tabs > 0 && scanner.symbol_at(after_word()).code == '\t';
    const bool has_cell_above =
        seen.has_empty_string && scanner.symbol_at(scanner.spaces_end(after_word())).ends_line();
    gap.starts_with_empty_cell =
        seen.separators > 0 || seen.line_has_empty_string || has_tab_cell || has_cell_above;
  } else if (seen.separators > 1 || (seen.separators == 0 && seen.tabs > 1 && !gap.breaks_line)) {
    gap.has_empty_cell = true;
  }
  return token;
}

bool Tokenizer::ends_gap(const Token& token, Dialect dialect) const {
  switch (scanner.symbol_at(token.at).kind) {
    case Symbol::space:
    case Symbol::newline:
    case Symbol::separator:
    case Symbol::tick: return false;
    case Symbol::quote: return !token.is_quoted && (dialect.has_strings || label_end(token.at));
    case Symbol::comment:
      return token.is_quoted ||
             (dialect.has_hash_cells && !in_brackets() && is_hash_cell(token.at));
    default: return true;
  }
}

/// It is a comment if words follow after a space, or if it is alone between lines of comment.
bool Tokenizer::is_hash_cell(std::size_t at) const {
  constexpr std::size_t enough = 64;
  const std::string_view text = scanner.text();
  const Symbol next = scanner.symbol_at(at + scanner.symbol_at(at).size);
  if (next.kind == Symbol::space && next.code != '\t') {
    // In a grid that is spaced out, only single cells follow.
    std::string_view rest = text.substr(at + 1, enough);
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    for (std::size_t i = 0; i < rest.size(); ++i) {
      if (rest[i] != ' ' && (is_digit(rest[i]) || i == 0 || rest[i - 1] != ' ')) return false;
    }
    return true;
  }
  if (next.kind != Symbol::space && !next.ends_line()) return true;
  if (at > 0 && text[at - 1] != '\n') return true;
  const std::size_t above = at < 2 ? 0 : text.rfind('\n', at - 2) + 1;
  const std::size_t below = std::min(text.find_first_not_of("\r\n", at + 1), text.size());
  return !text.substr(above).starts_with("# ") && !text.substr(below).starts_with("# ");
}

std::optional<std::size_t> Tokenizer::label_end(std::size_t at) const {
  const Symbol first = scanner.symbol_at(at);
  const bool is_quoted = first.kind == Symbol::quote;
  if (is_quoted) at += first.size;
  if (!is_letter(scanner.symbol_at(at).code)) return std::nullopt;
  std::size_t length = 0;
  at = scanner.run_end(at, [&](Symbol s) {
    const bool joins_words = is_quoted && (s.code == ' ' || s.code == '-');
    return ++length < longest_name && (is_letter(s.code) || is_digit(s.code) || joins_words);
  });
  if (is_quoted && scanner.symbol_at(at).kind != Symbol::quote) return std::nullopt;
  at = scanner.spaces_end(is_quoted ? at + scanner.symbol_at(at).size : at);
  const Symbol sign = scanner.symbol_at(at);
  return sign.code == '=' || sign.code == ':' ? std::optional(at + sign.size) : std::nullopt;
}

bool Tokenizer::opens_object(const Token& token) const {
  return scanner.symbol_at(token.at).code == '{' && label_end(scanner.blanks_end(token.end));
}

char Tokenizer::closer() const {
  const char32_t opener = scanner.symbol_at(brackets_.back()).code;
  return opener == '(' ? ')' : opener == '[' ? ']' : '}';
}

void Tokenizer::take(Token& token) {
  if (token.kind == Token::open) {
    if (brackets_.size() == deepest_nesting)
      fail(token, fmt::format("Brackets may nest at most {} deep. Remove some.", deepest_nesting));
    brackets_.push_back(token.at);
  } else if (token.kind == Token::close) {
    if (!in_brackets()) fail(token, "This bracket closes nothing. Remove it, or open one.");
    if (scanner.symbol_at(token.at).code != static_cast<char32_t>(closer()))
      fail(token, fmt::format("This bracket does not match the open one. Write '{}'.", closer()));
    brackets_.pop_back();
  } else if (token.kind == Token::string) {
    scanner.move_to(token.at);
    reading.budget.spend(4 * scanner.read_quoted().size());
    token.end = scanner.at();
  }
  take_until(token, token.end);
}

void Tokenizer::take_until(const Token& token, std::size_t end) {
  last_ = token;
  scanner.move_to(end);
}

std::string Tokenizer::spelling(const Token& token) {
  std::string text;
  if (token.kind == Token::string) {
    const std::size_t cursor = scanner.at();
    scanner.move_to(token.at);
    text = scanner.read_quoted();
    scanner.move_to(cursor);
    return text;
  }
  for (std::size_t at = token.at; at < token.end; at += scanner.symbol_at(at).size) {
    reading.budget.spend(4);
    const Symbol s = scanner.symbol_at(at);
    if (is_dash(s.code)) {
      text += "--";
    } else if (s.kind != Symbol::quote) {
      append_utf8(text, s.kind == Symbol::space ? ' ' : s.code);
    }
  }
  if (token.kind == Token::label) text.erase(text.find_last_not_of(" =:") + 1);
  return text;
}

}  // namespace outplay::pasted
