#include "outplay/text/number.hpp"

#include <cmath>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

/// The bits in a number of `most_digits` digits.
constexpr std::uint64_t most_bits = most_digits * 332193 / 100000;

///     number  = [sign] product [sign decimal]     (the offset only after a power or an exponent)
///     product = power ["*" power]
///     power   = decimal [("^" | "**") power]
class NumberParser {
 public:
  explicit NumberParser(Scanner& scanner) : scanner_(scanner), start_(scanner.at()) {}

  Integer number() {
    const bool negative = accept_minus();
    if (!negative) accept('+');
    Integer value = power(0);
    if (accept('*') || accept(U'×')) {
      value = value * power(0);
      if (!scaled_) reject();
    }
    if (negative) value = -value;
    if (scaled_ && accept('+')) {
      value += decimal();
    } else if (scaled_ && accept_minus()) {
      value -= decimal();
    }
    if (scanner_.peek().kind == Symbol::other) reject();
    if (value.bit_length() >= most_bits) {
      const Integer bound = Integer(10).pow(most_digits);
      if (value >= bound || value <= -bound) too_large();
    }
    return value;
  }

 private:
  bool accept(char32_t code) {
    const bool found = scanner_.peek().code == code;
    if (found) scanner_.advance();
    return found;
  }
  bool accept_minus() { return accept('-') || accept(U'–'); }

  Integer power(int depth) {
    Integer base = decimal();
    if (scanner_.text().substr(scanner_.at(), 2) == "**") {
      scanner_.move_to(scanner_.at() + 2);
    } else if (!accept('^')) {
      return base;
    }
    if (depth == 8) too_large();
    scaled_ = true;
    const Integer exponent = power(depth + 1);
    if (base <= 1) return exponent == 0 ? 1 : base;
    const std::uint64_t times = exponent.at_most(2 * most_bits);
    if (times * (base.bit_length() - 1) > most_bits) too_large();
    return base.pow(static_cast<std::uint32_t>(times));
  }

  std::string digits() {
    std::string text;
    for (Symbol s = scanner_.peek(); is_digit(s.code); s = scanner_.peek()) {
      if (text.size() > 2 * most_digits) too_large();
      text += static_cast<char>(s.code);
      scanner_.advance();
      if (is_digit(scanner_.symbol_at(scanner_.at() + 1).code)) accept('_');
    }
    return text;
  }

  Integer hexadecimal() {
    const std::size_t begin = scanner_.at();
    Integer value;
    for (; scanner_.peek().code < 0x80; scanner_.advance()) {
      const std::string digit = lowercase(std::string(1, static_cast<char>(scanner_.peek().code)));
      const std::size_t worth = std::string_view("0123456789abcdef").find(digit);
      if (worth == std::string_view::npos) break;
      if (scanner_.at() - begin == 1000)
        fail("has more than 1,000 hexadecimal digits. Use decimal");
      value = (value * 16) + worth;
    }
    if (scanner_.at() == begin) reject();
    return value;
  }

  Integer decimal() {
    std::string text = digits();
    if (text.empty()) {
      if (scanner_.peek().code == '.' && is_digit(scanner_.symbol_at(scanner_.at() + 1).code)) {
        fractional();
      }
      reject();
    }
    if (text == "0" && (accept('x') || accept('X'))) return hexadecimal();
    std::int64_t shift = 0;
    if (accept('.')) {
      const std::string fraction = digits();
      // "1." is how a numbered list starts, so a point needs a digit after it.
      if (fraction.empty()) reject();
      text += fraction;
      shift -= static_cast<std::int64_t>(fraction.size());
    }
    if (accept('e') || accept('E')) shift += exponent();
    text.erase(0, text.find_first_not_of('0'));
    if (text.empty()) return 0;
    for (; shift < 0 && text.back() == '0'; ++shift) text.pop_back();
    if (shift < 0) fractional();
    if (text.size() + static_cast<std::uint64_t>(shift) > most_digits) too_large();
    return Integer::from_digits(text) * Integer(10).pow(static_cast<std::uint32_t>(shift));
  }

  std::int64_t exponent() {
    scaled_ = true;
    const bool negative = accept_minus();
    if (!negative) accept('+');
    const std::string text = digits();
    if (text.empty()) reject();
    const auto size = static_cast<std::int64_t>(Integer::from_digits(text).at_most(1 << 30));
    return negative ? -size : size;
  }

  [[noreturn]] void fail(std::string_view what) const {
    scanner_.fail(start_, fmt::format("'{}' {}.", scanner_.word_at(start_), what));
  }
  [[noreturn]] void fractional() const {
    fail("is not a whole number. Scale all the numbers so that they are whole");
  }
  [[noreturn]] void too_large() const {
    fail(fmt::format("has more than {} digits. Use a smaller number", grouped(most_digits)));
  }
  [[noreturn]] void reject() const {
    const char32_t stop = scanner_.peek().code;
    if (scanner_.at() > start_ && is_digit(scanner_.symbol_at(start_).code) &&
        (stop == '-' || stop == '+' || is_dash(stop))) {
      fail("could be several numbers or a sum. Separate numbers with spaces or commas");
    }
    const std::string word = scanner_.word_at(start_);
    if (word == "-" || word == "+") fail("has no number. Write the digits right after their sign");
    fail("is not an integer. Correct it, remove it, or start a comment with '#'");
  }

  Scanner& scanner_;
  std::size_t start_;
  bool scaled_ = false;
};

}  // namespace

bool looks_numeric(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  if (word.starts_with("−")) word.remove_prefix(3);
  return !word.empty() && is_digit(static_cast<unsigned char>(word[0]));
}

Integer read_number(Scanner& scanner) { return NumberParser(scanner).number(); }

std::optional<Integer> parse_integer(std::string_view text) {
  Scanner scanner{Input(text)};
  try {
    Integer value = read_number(scanner);
    return scanner.peek().kind == Symbol::end ? std::optional(std::move(value)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

Integer parse_natural(std::string_view text, std::string_view what) {
  const std::optional<Integer> value = parse_integer(text);
  if (!value || *value < 0)
    fail_input(fmt::format("{} must be a whole number, but is '{}'.", what, printable(text)));
  return *value;
}

std::uint64_t parse_count(std::string_view text, std::string_view what, std::uint64_t least,
                          std::uint64_t most) {
  const std::optional<Integer> value = parse_integer(text);
  if (!value || *value < least || *value > most) {
    fail_input(fmt::format("{} must be an integer from {} to {}, but is '{}'.", what, least,
                           grouped(most), printable(text)));
  }
  return value->at_most(most);
}

}  // namespace outplay
