#include "outplay/text/wrapping.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::pasted {
namespace {

/// An explanation is short, so only this much of the end of a text is searched for one.
constexpr std::size_t longest_tail = 1 << 16;
constexpr std::size_t longest_heading_word = 20;
constexpr std::size_t longest_declaration = 200;
constexpr std::size_t most_title_lines = 20;

/// "Output:", "**Example 1:**", or alone on its line "Sample Input 2" or "### Output".
struct Heading {
  enum Kind : std::uint8_t { example, input, output };

  Kind kind = example;
  bool has_colon = false;
  std::size_t end = 0;
};

std::optional<Heading> heading_at(const Scanner& scanner, std::size_t at) {
  const auto take = [&](std::string_view characters) {
    const std::string_view rest = scanner.text().substr(at, longest_heading_word);
    const std::string_view taken = rest.substr(0, rest.find_first_not_of(characters));
    at = scanner.spaces_end(at + taken.size());
    return lowercase(taken);
  };
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const char32_t first = scanner.symbol_at(at).code;
  if (!is_letter(first) && first != '#' && first != '*') return std::nullopt;
  take("#");
  take("*");
  std::string word = take(letters);
  const bool is_adjective = word == "sample" || word == "example" || word == "expected";
  if (is_adjective && is_letter(scanner.symbol_at(at).code)) word = take(letters);
  Heading heading;
  if (word == "input") {
    heading.kind = Heading::input;
  } else if (word == "output" || word == "explanation") {
    heading.kind = Heading::output;
  } else if (word != "example") {
    return std::nullopt;
  }
  take("0123456789");
  take("*");
  heading.has_colon = scanner.symbol_at(at).code == ':';
  if (heading.has_colon) at += scanner.symbol_at(at).size;
  if (scanner.text().substr(at, 2) == "**") at += 2;
  heading.end = at = scanner.spaces_end(at);
  heading.has_colon = heading.has_colon && first != '#';
  if (heading.has_colon || scanner.symbol_at(at).ends_line()) return heading;
  return std::nullopt;
}

/// Where the first heading of an output is, after `start` and outside quotes and comments. A word
/// with no colon could be a value, so it counts only in a text that `is_headed`.
std::optional<std::size_t> find_output(const Scanner& scanner, std::size_t start, bool is_headed) {
  const std::string_view text = scanner.text();
  const std::size_t from = text.size() - std::min(text.size() - start, longest_tail);
  if (text.find("utput", from) == std::string_view::npos &&
      text.find("xplanation", from) == std::string_view::npos) {
    return std::nullopt;
  }
  std::optional<std::size_t> found;
  bool is_quoted = false;
  bool starts_line = true;
  bool follows_value = is_headed;
  Symbol before{Symbol::space};
  for (std::size_t at = from; at < text.size(); at += before.size) {
    const Symbol s = scanner.symbol_at(at);
    const bool starts_word = before.kind != Symbol::other && before.kind != Symbol::comment;
    const auto heading =
        starts_word && (!is_quoted || found) ? heading_at(scanner, at) : std::nullopt;
    if (heading && (heading->has_colon || (is_headed && starts_line))) {
      if (heading->kind == Heading::output && follows_value && !found) found = at;
      if (heading->kind == Heading::input && found)
        scanner.fail(at, "A second example starts here. Give one example at a time.");
    }
    if (!is_quoted && before.is_blank() && text.substr(at, 2) == "# ")
      at = scanner.line_end(at) - s.size;
    if (s.kind == Symbol::quote && before.code != '\\') is_quoted = !is_quoted;
    if (s.kind == Symbol::newline) is_quoted = false;
    if (s.kind != Symbol::space) starts_line = s.kind == Symbol::newline;
    if (s.kind == Symbol::other || s.kind == Symbol::close) follows_value = true;
    before = s;
  }
  return found;
}

void require_position_after(const Scanner& scanner, std::size_t name_end) {
  const Symbol::Kind next = scanner.symbol_at(scanner.blanks_end(name_end)).kind;
  if (next == Symbol::end || next == Symbol::close)
    scanner.fail(name_end, "The position is missing after its name.");
}

/// Where a label such as `Input:`, `nums =` or `int[] a =` ends, with the blanks after it.
std::size_t label_end(const Scanner& scanner, std::size_t start) {
  if (!is_letter(scanner.symbol_at(start).code)) return start;
  char32_t before = 0;
  for (std::size_t at = start; at - start < longest_declaration;) {
    const Symbol s = scanner.symbol_at(at);
    at += s.size;
    const bool is_scope = s.code == ':' && (before == ':' || scanner.symbol_at(at).code == ':');
    if (s.code == '=' || (s.code == ':' && !is_scope)) return scanner.blanks_end(at);
    const bool is_in_name = is_letter(before) || is_digit(before) || before == '[';
    const bool is_in_type = std::u32string_view(U"<>[].:").find(s.code) != std::string_view::npos;
    if (is_digit(s.code) ? !is_in_name
                         : !is_letter(s.code) && !is_in_type && s.kind != Symbol::space)
      break;
    before = s.code;
  }
  return start;
}

/// A title starts with a word. It is more likely data with a slip in it if it has two words of data
/// in a row; or has one, and lies between an earlier title and the data; or says "NaN".
bool is_title(const Scanner& scanner, std::size_t at, const IsData& is_data, bool is_first) {
  constexpr std::array missing{"nan", "inf", "infinity", "na", "n/a", "null", "none"};
  const auto word_at = [&](std::size_t start) {
    return scanner.text().substr(start, scanner.word_end(start) - start);
  };
  at = scanner.run_end(at, [](Symbol s) {
    return s.kind != Symbol::other && s.kind != Symbol::open && s.kind != Symbol::newline;
  });
  if (!is_letter(scanner.symbol_at(at).code) || is_data(word_at(at))) return false;
  if (std::count(missing.begin(), missing.end(), lowercase(word_at(at).substr(0, 10))) > 0)
    return false;
  bool has_data = false;
  for (bool follows_data = false; !scanner.symbol_at(at).ends_line();) {
    const std::string_view word = word_at(at);
    at += word.empty() ? scanner.symbol_at(at).size : word.size();
    if (word.empty()) continue;
    if (follows_data && is_data(word)) return false;
    follows_data = is_data(word);
    has_data = has_data || follows_data;
  }
  const std::string_view below = word_at(scanner.past(at));
  return is_first || !has_data || below.empty() || !is_data(below);
}

/// Passes blanks, and the rows that a spreadsheet writes as commas or as a pair of quotes.
std::size_t empty_rows_end(const Scanner& scanner, std::size_t at) {
  for (;;) {
    at = scanner.blanks_end(at);
    const std::size_t end = scanner.run_end(at, [](Symbol s) {
      return s.kind == Symbol::separator || s.kind == Symbol::space || s.code == '"';
    });
    if (end == at || !scanner.symbol_at(end).ends_line()) return at;
    at = end;
  }
}

void skip_labels_and_titles(Scanner& scanner, const IsData& is_data, const Reading& reading) {
  for (std::size_t titles = 0; titles < most_title_lines;) {
    const std::size_t start = empty_rows_end(scanner, scanner.at());
    const Symbol first = scanner.symbol_at(start);
    if (first.kind == Symbol::open || (first.kind == Symbol::other && !is_letter(first.code)))
      return;
    const std::string_view line = scanner.text().substr(start, scanner.line_end(start) - start);
    const std::size_t end = start + line.size();
    std::size_t value = start;
    for (std::size_t next = 0; value <= end && (next = label_end(scanner, value)) != value;)
      value = next;
    // "Report: the row of May" has a colon, but labels nothing.
    const bool may_be_title =
        value == start || (value <= end && is_letter(scanner.symbol_at(value).code));
    if (line.starts_with("sep=") && line.size() == 5) {
      scanner.move_to(end);  // a spreadsheet names its separator
    } else if (may_be_title && is_title(scanner, start, is_data, titles == 0) &&
               empty_rows_end(scanner, end) < scanner.text().size()) {
      reading.note(
          fmt::format("Skipped line {} as a title: {}", scanner.line_of(start), printable(line)));
      scanner.move_to(end);
    } else {
      if (value == start) return;
      require_position_after(scanner, value);
      scanner.move_to(value);
      if (value <= end) return;
    }
    ++titles;
  }
}

}  // namespace

void unwrap_example(Scanner& scanner) {
  std::size_t past_all = scanner.at();
  std::size_t past_colons = scanner.at();
  bool is_headed = false;
  const auto is_blank = [](Symbol s) {
    return s.kind == Symbol::space || s.kind == Symbol::newline || s.kind == Symbol::tick;
  };
  while (const auto heading = heading_at(scanner, scanner.run_end(past_all, is_blank))) {
    if (heading->kind == Heading::output) break;
    if (heading->kind == Heading::input) is_headed = true;
    if (heading->has_colon && past_colons == past_all) past_colons = heading->end;
    past_all = heading->end;
  }
  const std::optional<std::size_t> output = find_output(scanner, past_all, is_headed);
  if (output) scanner.cut_at(*output);
  scanner.move_to(output ? past_all : past_colons);
  if (is_headed && scanner.at() == past_all) require_position_after(scanner, past_all);
}

void open_wrapping(Tokenizer& tokens, const IsData& is_data) {
  Scanner& scanner = tokens.scanner;
  unwrap_example(scanner);
  for (;;) {
    const Symbol first = scanner.symbol_at(scanner.blanks_end(scanner.at()));
    if (first.code != '{' && first.kind != Symbol::quote) break;
    Token token = tokens.peek(of_cells);
    if (tokens.opens_object(token)) {
      tokens.take(token);
      token = tokens.peek(of_cells);
    } else if (scanner.symbol_at(token.at).kind != Symbol::quote) {
      break;
    }
    tokens.take(token);
    require_position_after(scanner, token.end);
  }
  skip_labels_and_titles(scanner, is_data, tokens.reading);
}

void close_wrapping(Tokenizer& tokens) {
  bool has_closed = false;
  for (Token token; token = tokens.peek(of_cells), token.kind != Token::end_of_text;) {
    if (token.kind == Token::close) {
      tokens.take(token);
      has_closed = true;
    } else if (has_closed) {
      tokens.fail(token, fmt::format("This comes after the end of the object. Remove it, or use {} "
                                     "for one position a line.",
                                     Setting::batch));
    } else {
      tokens.fail(token, "The game takes one value, but the text has a second. Keep one.");
    }
  }
}

}  // namespace outplay::pasted
