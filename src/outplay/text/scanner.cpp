#include "outplay/text/scanner.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

char32_t plain_form(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';  // full-width ASCII
  if (code == U'−' || code == U'‐' || code == U'‑') return '-';
  return code;
}

constexpr Symbol::Kind kind_of(char32_t code) {
  // clang-format off
  switch (code) {
    case '\n': case '\r': return Symbol::newline;
    case ' ': case '\t': case '\f': case '\v': case 0x1A: case 0xA0: case 0x202F: case 0x2060:
    case 0x061C: case 0x3000: case 0xFEFF: return Symbol::space;
    case '#': return Symbol::comment;
    case ',': case ';': return Symbol::separator;
    case '"': case '\'': case U'“': case U'”': case U'„': case U'‘': case U'’': case U'«':
    case U'»': return Symbol::quote;
    case '`': return Symbol::tick;
    case '[': case '(': case '{': return Symbol::open;
    case ']': case ')': case '}': return Symbol::close;
    default: return code >= 0x2000 && code <= 0x200F ? Symbol::space : Symbol::other;
  }
  // clang-format on
}

constexpr std::array<Symbol::Kind, 0x80> ascii_kinds(Symbol::Kind slash) {
  std::array<Symbol::Kind, 0x80> kinds{};
  for (char32_t code = 0; code < kinds.size(); ++code) kinds[code] = kind_of(code);
  kinds['/'] = kinds['|'] = slash;
  return kinds;
}
constexpr auto usual_kinds = ascii_kinds(Symbol::other);
constexpr auto kinds_in_rows = ascii_kinds(Symbol::separator);

}  // namespace

void Reading::note(std::string remark) const {
  if (std::find(notes.begin(), notes.end(), remark) == notes.end())
    notes.push_back(std::move(remark));
}

Place place_in(std::string_view text, std::size_t offset, std::uint64_t line,
               std::uint64_t column) {
  std::size_t begin = text.starts_with("\xEF\xBB\xBF") && offset >= 3 ? 3 : 0;
  for (std::size_t i = 0; i < offset; ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) {
      ++line;
      column = 1;
      begin = i + 1;
    }
  }
  const auto size_at = [&](std::size_t at) { return first_character(text.substr(at)).size; };
  std::uint64_t before = 0;
  for (std::size_t i = begin; i < offset; i += size_at(i)) ++before;

  constexpr std::uint64_t context = 36;
  Place place;
  place.line = line;
  place.column = column + before;
  place.caret = static_cast<std::uint32_t>(std::min(before, context));
  if (before > context) {
    for (std::uint64_t i = context; i < before; ++i) begin += size_at(begin);
    place.excerpt = "…";
    ++place.caret;
  }
  const std::string_view rest = text.substr(begin, 16 * context);
  place.excerpt += printable(rest.substr(0, rest.find_first_of("\r\n")), 2 * context);
  return place;
}

Scanner::Scanner(const Input& input)
    : decoded_(decoded(std::get<std::string_view>(input.data))),
      text_(decoded_ ? *decoded_ : std::get<std::string_view>(input.data)),
      ascii_kinds_(&usual_kinds),
      line_(input.line),
      column_(input.column) {}

void Scanner::separate_by_slashes(bool separates) {
  ascii_kinds_ = separates ? &kinds_in_rows : &usual_kinds;
}

Symbol Scanner::symbol_past_ascii(std::size_t offset) const {
  const auto [code, size] = first_character(text_.substr(offset));
  return {kind_of(plain_form(code)), plain_form(code), size};
}

std::size_t Scanner::word_end(std::size_t offset) const {
  return run_end(offset, [](Symbol s) { return s.kind == Symbol::other; });
}

std::size_t Scanner::spaces_end(std::size_t offset) const {
  return run_end(offset, [](Symbol s) { return s.kind == Symbol::space; });
}

std::size_t Scanner::line_end(std::size_t offset) const {
  while (offset < text_.size() && text_[offset] != '\n' && text_[offset] != '\r') ++offset;
  return offset;
}

std::size_t Scanner::past(std::size_t offset) const {
  const Symbol s = symbol_at(offset);
  const std::string_view rest = text_.substr(offset);
  if (s.kind == Symbol::comment) {
    for (const char* code : {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}) {
      if (rest.starts_with(code))
        fail(offset, fmt::format("'{}' is a spreadsheet's error. Correct that cell.", code));
    }
    return line_end(offset);
  }
  if (rest.starts_with("```") && is_letter(symbol_at(offset + 3).code)) {
    const std::size_t language_end = word_end(offset + 3);
    if (symbol_at(language_end).kind == Symbol::newline) return language_end;
  }
  return offset + (rest.starts_with("\r\n") ? 2 : s.size);
}

std::size_t Scanner::blanks_end(std::size_t offset) const {
  for (Symbol s; s = symbol_at(offset), s.is_blank() || s.kind == Symbol::tick;)
    offset = past(offset);
  return offset;
}

std::string Scanner::word_at(std::size_t offset) const {
  const std::size_t size = std::max<std::size_t>(word_end(offset) - offset, symbol_at(offset).size);
  return printable(text_.substr(offset, size));
}

std::string Scanner::read_quoted() {
  const auto is_single = [](char32_t code) { return code == '\'' || code == U'‘' || code == U'’'; };
  const std::size_t start = at_;
  const bool single = is_single(peek().code);
  std::string contents;
  for (advance();; advance()) {
    const char32_t next = first_character(text_.substr(at_)).code;
    if (single ? is_single(next) : next == '"' || next == U'“' || next == U'”') break;
    if (const Character escaped = first_escape(text_.substr(at_)); escaped.size > 0) {
      append_utf8(contents, escaped.code);
      at_ += escaped.size - 1;
      continue;
    }
    if (next == '\\') advance();
    if (peek().ends_line()) {
      // The string may end in the other kind of quote.
      const std::size_t last = contents.find_last_not_of(" \t,;");
      if (last != std::string::npos && contents[last] == (single ? '"' : '\''))
        return contents.erase(last);
      fail(start, "This quote is never closed. Close it on the same line.");
    }
    append_utf8(contents, first_character(text_.substr(at_)).code);
  }
  advance();
  return contents;
}

void Scanner::fail(std::size_t offset, const std::string& message) const {
  throw Error(Error::Kind::input, message, place_in(text_, offset, line_, column_));
}

}  // namespace outplay
