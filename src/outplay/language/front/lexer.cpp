#include "outplay/language/front/lexer.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

class Lexer {
 public:
  explicit Lexer(const Source& source) : source_(source), scanner_(Input(source.text)) {}

  Token next() {
    for (Symbol s = scanner_.peek(); s.is_blank(); s = scanner_.peek()) {
      scanner_.move_to(s.kind == Symbol::comment ? scanner_.line_end(scanner_.at())
                                                 : scanner_.at() + s.size);
    }
    Token token;
    token.at = scanner_.at();
    const Symbol s = scanner_.peek();
    if (is_digit(s.code)) {
      read_number(token);
    } else if (is_letter(s.code)) {
      token.kind = Token::word;
      token.text = read_word();
    } else if (s.kind == Symbol::quote) {
      read_string(token);
    } else if (s.kind != Symbol::end) {
      read_symbol(token);
    }
    token.stop = scanner_.at();
    return token;
  }

 private:
  std::string read_word() {
    std::string word;
    for (; is_letter(scanner_.peek().code) || is_digit(scanner_.peek().code); scanner_.advance()) {
      append_utf8(word, scanner_.peek().code);
    }
    return word;
  }

  void read_number(Token& token) {
    token.kind = Token::number;
    token.text = read_word();
    const bool fraction =
        scanner_.peek().code == '.' && is_digit(scanner_.symbol_at(scanner_.at() + 1).code);
    if (fraction || token.text.find_first_not_of("0123456789_") != std::string::npos) {
      source_.fail(token.at,
                   "Numbers here are whole, in digits alone. Write 2 * k for a product, and 10**9 "
                   "for a power.");
    }
    for (const char digit : token.text) {
      if (digit != '_' && (__builtin_mul_overflow(token.value, 10, &token.value) ||
                           __builtin_add_overflow(token.value, digit - '0', &token.value))) {
        source_.fail(token.at, "This number does not fit in 64 bits. Use one below 2**63.");
      }
    }
  }

  void read_string(Token& token) {
    token.kind = Token::string;
    token.text = scanner_.read_quoted();
  }

  void read_symbol(Token& token) {
    token.kind = Token::symbol;
    const char32_t first = scanner_.peek().code;
    scanner_.advance();
    append_utf8(token.text, first);
    std::string pair = token.text;
    append_utf8(pair, scanner_.peek().code);
    constexpr std::array pairs{"->", "..", "**", "//", "==", "!=", "<=", ">=", "<<", ">>"};
    if (std::find(pairs.begin(), pairs.end(), pair) != pairs.end()) {
      scanner_.advance();
      token.text = pair;
      return;
    }
    const auto misspelt = [&](bool found, std::string_view cure) {
      if (found)
        source_.fail(token.at,
                     fmt::format("The rules have no '{}'. {}",
                                 printable(pair[1] == pair[0] ? pair : token.text), cure));
    };
    misspelt(pair == "&&" || pair == "||" || first == '!', "Write and, or and not.");
    misspelt(first == '/', "Write // to divide and round down.");
    misspelt(first == '.', "Call a function, as in count(xs, 1), or write a range as 1..n.");
    misspelt(first == U'→' || pair == "=>", "Write ->.");
    misspelt(std::u32string_view(U"+-*%<>=()[]{},:;&|^").find(first) == std::u32string_view::npos,
             "Remove it, or start a comment with '#'.");
  }

  const Source& source_;
  Scanner scanner_;
};

}  // namespace

std::vector<Token> tokenize(const Source& source) {
  Lexer lexer(source);
  std::vector<Token> tokens;
  try {
    do {
      tokens.push_back(lexer.next());
    } while (tokens.back().kind != Token::end);
  } catch (const Error& error) {
    Place place = *error.place();
    place.source = source.name;
    throw Error(error.kind(), error.what(), place);
  }
  return tokens;
}

}  // namespace outplay::rules
