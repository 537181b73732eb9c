#include "outplay/theory/heaps/code.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {

Code Code::parse(std::string_view written) {
  constexpr std::string_view symbols = "0123456789abcdef";
  constexpr std::size_t longest = 1000;
  const auto refuse = [&](std::string_view why) {
    fail_input("'{}' is not a game's code: {}.", printable(written), why);
  };
  std::string text = (written.starts_with('.') ? "0" : "") + lowercase(written);
  const std::size_t point = text.size() > 1 && text[1] == '!' ? 2 : 1;
  if (text.find('.') != point) refuse("one digit comes before the point, as in 0.77");
  if (text.find(".!") == point) refuse("! follows a digit, as in 4!.0");
  text.erase(point, 1);
  const std::size_t opened = text.find_first_of("[(", point);
  if (opened != std::string::npos) {
    if (text.back() != (text[opened] == '[' ? ']' : ')') || text.size() < opened + 3)
      refuse("the digits that repeat come last, in one pair of brackets, as in 0.1[37]");
    text.pop_back();
  }
  Code code;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == opened) continue;
    if (symbols.find(text[at]) == std::string_view::npos)
      refuse("use the digits 0 to 9 and A to F, each with ! after it if its parts must differ");
    Digit& digit =
        code.digits.emplace_back(Digit{static_cast<std::uint8_t>(symbols.find(text[at]))});
    code.repeated += at > opened ? 1 : 0;
    if (at + 1 == text.size() || text[at + 1] != '!') continue;
    digit.unequal = digit.heaps >= 4;
    ++at;
  }
  if (code.digits.size() > longest + 1) refuse("it may have at most 1,000 digits after the point");
  if (code.digits[0].heaps % 4 != 0)
    refuse("a move that takes nothing must split, so start with 0, 4, 8 or C");
  if (std::all_of(code.digits.end() - static_cast<std::ptrdiff_t>(code.repeated), code.digits.end(),
                  [](Digit digit) { return digit.heaps == 0; }))
    code.digits.resize(code.digits.size() - std::exchange(code.repeated, 0));
  if (code.digits.size() == 1) code.digits.emplace_back();
  return code;
}

std::string Code::to_string() const {
  std::string text;
  for (std::size_t take = 0; take < digits.size(); ++take) {
    text += fmt::format("{}{:X}{}{}", take + repeated == digits.size() ? "[" : "",
                        digits[take].heaps, digits[take].unequal ? "!" : "", take == 0 ? "." : "");
  }
  return text + (repeated > 0 ? "]" : "");
}

}  // namespace outplay
