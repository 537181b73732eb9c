#include "outplay/games/class/parameters.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/number.hpp"

namespace outplay {

std::vector<int> parameters_of(std::string_view text, std::string_view example, int most) {
  std::vector<int> numbers;
  const std::vector<std::string> words = split(text, ',');
  for (const std::string& word : words) {
    const std::optional<Integer> n = parse_integer(word);
    if (n && *n >= 1 && *n <= most) numbers.push_back(static_cast<int>(n->small()));
  }
  const std::size_t count = split(example, ',').size();
  if (numbers.size() != count || words.size() != count)
    fail_input("'{}' is not {} from 1 to {}. Write it like {}.", printable(text),
               counted(count, "number"), most, example);
  return numbers;
}

bool is_start(const Reading& reading) {
  if (!reading.is_text()) return false;
  const Scanner scanner(reading.input);
  std::size_t first = scanner.blanks_end(0);
  const bool is_quoted = scanner.symbol_at(first).kind == Symbol::quote;
  if (is_quoted) first += scanner.symbol_at(first).size;
  const std::size_t end = scanner.word_end(first);
  return lowercase(scanner.text().substr(first, end - first)) == "start" &&
         scanner.blanks_end(end + (is_quoted ? scanner.symbol_at(end).size : 0)) ==
             scanner.text().size();
}

}  // namespace outplay
