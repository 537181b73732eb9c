#include "outplay/text/number.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

/// The bits in a number of `most_digits` digits.
constexpr std::uint64_t most_bits = most_digits * 332193 / 100000;

/// Where spaces from `at` end. A tab parts cells, so it is none of them.
std::size_t padding_end(const Scanner& scanner, std::size_t at) {
  return scanner.run_end(at, [](Symbol s) { return s.kind == Symbol::space && s.code != '\t'; });
}

///     number  = [sign] product [sign power]       (the offset only after a power or an exponent)
///     product = power ["*" power]
///     power   = decimal [("^" | "**") power]
/// An operator may have spaces round it. A sign with a space only before it starts a new number.
class NumberParser {
 public:
  explicit NumberParser(Scanner& scanner) : scanner_(scanner), start_(scanner.at()) {}

  /// Has it the form in which a spreadsheet shows the first digits of a long number?
  bool may_be_rounded() const { return may_be_rounded_; }

  Integer number() {
    const bool negative = accept_minus();
    if (!negative) accept('+');
    Integer value = power(0);
    if (accept_operator(U"*×")) {
      value = value * power(0);
      if (!scaled_) reject();
    }
    if (negative) value = -value;
    if (scaled_ && accept_operator(U"+")) {
      value += power(0);
    } else if (scaled_ && accept_operator(U"-–")) {
      value -= power(0);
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

  /// Passes one of `codes`, written `times` over, with its spaces.
  bool accept_operator(std::u32string_view codes, std::size_t times = 1) {
    const std::size_t begin = padding_end(scanner_, scanner_.at());
    const Symbol s = scanner_.symbol_at(begin);
    if (codes.find(s.code) == std::u32string_view::npos) return false;
    if (times == 2 && scanner_.symbol_at(begin + s.size).code != s.code) return false;
    const std::size_t end = begin + (times * s.size);
    const std::size_t next = padding_end(scanner_, end);
    const bool is_sign = s.code == '+' || s.code == '-' || is_dash(s.code);
    if (!is_digit(scanner_.symbol_at(next).code) ||
        (is_sign && begin > scanner_.at() && next == end)) {
      return false;
    }
    scanner_.move_to(next);
    return true;
  }

  Integer power(int depth) {
    Integer base = decimal();
    if (!accept_operator(U"^") && !accept_operator(U"*", 2)) return base;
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
    if (accept('e') || accept('E')) {
      const bool has_plus = scanner_.peek().code == '+';
      const std::size_t begin = scanner_.at();
      const std::int64_t decimals = -shift;
      shift += exponent();
      const bool as_printed = has_plus && scanner_.at() - begin > 2;
      may_be_rounded_ = may_be_rounded_ || (shift > 0 && (as_printed || decimals > 2));
      if (as_printed && decimals == 0 && text.size() > 1 && start_ > 1 &&
          scanner_.text()[start_ - 1] == ',' && is_digit(scanner_.symbol_at(start_ - 2).code)) {
        fail(
            "could follow a decimal comma, in a number that a spreadsheet rounded. Write all its "
            "digits");
      }
    }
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
    if (word == "-" || word == "+")
      fail(
          "has no number. Write the digits right after their sign; only a power may have an "
          "offset, as in 10^9 + 7");
    fail("is not an integer. Correct it, remove it, or start a comment with '#'");
  }

  Scanner& scanner_;
  std::size_t start_;
  bool scaled_ = false;
  bool may_be_rounded_ = false;
};

/// The usual number, which needs no parser: it is digits alone, and no operator follows.
std::optional<std::int64_t> read_digits(Scanner& scanner) {
  const std::string_view text = scanner.text();
  std::int64_t value = 0;
  const auto [stop, error] =
      std::from_chars(text.data() + scanner.at(), text.data() + text.size(), value);
  const auto end = static_cast<std::size_t>(stop - text.data());
  if (error != std::errc() || scanner.symbol_at(end).kind == Symbol::other) return std::nullopt;
  const char32_t next = scanner.symbol_at(padding_end(scanner, end)).code;
  if (next == '*' || next == '^' || next == U'×') return std::nullopt;
  scanner.move_to(end);
  return value;
}

}  // namespace

bool looks_numeric(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  if (word.starts_with("−")) word.remove_prefix(3);
  return !word.empty() && is_digit(static_cast<unsigned char>(word[0]));
}

Integer read_number(Scanner& scanner) { return NumberParser(scanner).number(); }

Integer read_number(Scanner& scanner, std::vector<std::string>& notes) {
  constexpr std::string_view remark =
      "If a spreadsheet rounded it or others like it, save all the digits.";
  if (const std::optional<std::int64_t> value = read_digits(scanner)) return *value;
  const std::size_t start = scanner.at();
  NumberParser parser(scanner);
  Integer value = parser.number();
  const auto is_said = [&](const std::string& note) { return note.ends_with(remark); };
  if (parser.may_be_rounded() && std::none_of(notes.begin(), notes.end(), is_said)) {
    notes.push_back(
        fmt::format("Read '{}' as exactly {}. {}", scanner.word_at(start), value.brief(), remark));
  }
  return value;
}

void reject_thousands(const Scanner& scanner, std::size_t start, char32_t joined_by) {
  const auto code_at = [&](std::size_t at) { return scanner.symbol_at(at).code; };
  std::size_t at = start;
  const auto pass_digits = [&] {
    std::size_t count = 0;
    for (; is_digit(code_at(at)); ++count) at += scanner.symbol_at(at).size;
    return count;
  };
  if (code_at(at) == '-' || code_at(at) == '+' || is_dash(code_at(at)))
    at += scanner.symbol_at(at).size;
  if (code_at(at) == '0') return;
  const std::size_t lead = pass_digits();
  const Symbol mark = scanner.symbol_at(at);
  constexpr std::u32string_view marks = U",.'’\u00A0\u2009\u202F";
  if (lead == 0 || lead > 3 || mark.code == joined_by) return;
  if (marks.find(mark.code) == std::u32string_view::npos) return;
  const std::size_t lead_end = at;
  while (code_at(at) == mark.code && scanner.symbol_at(at + mark.size).kind == Symbol::other) {
    at += mark.size;
    if (pass_digits() != 3) return;
  }
  if (at == lead_end) return;
  if (code_at(at) == '.' && is_digit(code_at(at + 1))) {
    ++at;
    pass_digits();
  }
  if (scanner.symbol_at(at).kind == Symbol::other) return;
  scanner.fail(start, fmt::format("'{}' could be one number with thousands separators. {}",
                                  printable(scanner.text().substr(start, at - start)),
                                  mark.code == '.' ? "Write it as an integer, with no point."
                                                   : "For one number remove them; for several, use "
                                                     "plain spaces or [brackets]."));
}

std::optional<Integer> parse_integer(std::string_view text) {
  try {
    Scanner scanner{Input(text)};
    Integer value = read_number(scanner);
    return scanner.peek().kind == Symbol::end ? std::optional(std::move(value)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

Integer parse_natural(std::string_view text, std::string_view what) {
  const std::optional<Integer> value = parse_integer(text);
  if (!value || *value < 0)
    fail_input("{} must be a whole number, but is '{}'.", what, printable(text));
  return *value;
}

std::uint64_t parse_count(std::string_view text, std::string_view what, std::uint64_t least,
                          std::uint64_t most) {
  const std::optional<Integer> value = parse_integer(text);
  if (!value || *value < least || *value > most) {
    fail_input("{} must be an integer from {} to {}, but is '{}'.", what, least, grouped(most),
               printable(text));
  }
  return value->at_most(most);
}

}  // namespace outplay
