// The take-and-break games: each is a name for some `HeapRules`.

#include <algorithm>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/games/numbers/heaps.hpp"
#include "outplay/games/numbers/partizan_take.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

constexpr std::uint64_t largest_take = 1'000'000'000'000'000'000;

std::unique_ptr<AnyGame> named(std::string name, std::string_view move, const HeapRules& rules,
                               std::string example) {
  const bool last_stone = rules.to_none.contains(1) && rules.is_subtraction();
  return make_heap_game(last_move_game(std::move(name), move, std::move(example),
                                       last_stone ? "takes the last wins" : "cannot move loses"),
                        rules);
}

/// "1,3,5..9", in braces or brackets or none.
TakeSet parse_takes(std::string_view text, std::string_view family) {
  if (text.starts_with('{') ? text.ends_with('}') : text.starts_with('[') && text.ends_with(']')) {
    text = text.substr(1, text.size() - 2);
  }
  const std::string what = fmt::format("Each amount in {0}:1,3,4 or {0}:2..9", family);
  std::vector<TakeSet::Range> ranges;
  for (const std::string& item : split(text, ',')) {
    const std::size_t dots = item.find("..");
    const std::uint64_t first = parse_count(item.substr(0, dots), what, 1, largest_take);
    const std::uint64_t last = dots == std::string::npos
                                   ? first
                                   : parse_count(item.substr(dots + 2), what, 1, largest_take);
    if (last < first) {
      fail_input("The range {} is empty. Write {}..{}.", printable(item), last, first);
    }
    ranges.push_back({first, last});
  }
  return TakeSet(ranges);
}

/// "1, 3 or 5 to 9"
std::string in_words(const TakeSet& takes) {
  std::vector<std::string> items;
  for (const auto [first, last] : takes.ranges()) {
    if (items.size() > 20)
      return fmt::format("{}, … or {}", fmt::join(items, ", "), takes.horizon());
    if (last - first > 2) items.push_back(fmt::format("{} to {}", first, last));
    for (std::uint64_t take = first; last - first <= 2 && take <= last; ++take) {
      items.push_back(std::to_string(take));
    }
  }
  return listed(items, "or");
}

std::string code_in_words(const Code& code) {
  std::vector<std::string> moves;
  for (std::size_t take = 0; take < code.digits.size(); ++take) {
    const Digit digit = code.digits[take];
    std::vector<std::string> counts;
    for (std::size_t heaps = 0; heaps < 4; ++heaps) {
      if (digit.leaves(heaps)) counts.push_back(std::to_string(heaps));
    }
    if (counts.empty()) continue;
    if (moves.size() == 6)
      return fmt::format("From one heap, take {}; and so on, by the code",
                         fmt::join(moves, "; or "));
    const std::string more =
        take + code.repeated < code.digits.size()
            ? ""
            : fmt::format(", {}, {} and so on", take + code.repeated, take + (2 * code.repeated));
    moves.push_back(fmt::format("{}{}, leaving {} {}heap{}", take, more, listed(counts, "or"),
                                digit.unequal ? "unequal " : "", digit.heaps == 2 ? "" : "s"));
  }
  if (moves.empty()) return "There are no moves";
  return fmt::format("From one heap, take {}", fmt::join(moves, "; or "));
}

}  // namespace

std::unique_ptr<AnyGame> make_code_game(std::string_view text) {
  const Code code = Code::parse(text);
  return named(code.to_string(), code_in_words(code), HeapRules::from_code(code), "12 7");
}

std::unique_ptr<AnyGame> make_take(std::string_view parameters) {
  if (const std::size_t slash = parameters.find('/'); slash != std::string_view::npos) {
    const TakeSet left = parse_takes(parameters.substr(0, slash), "take");
    const TakeSet right = parse_takes(parameters.substr(slash + 1), "take");
    return make_partizan_take(
        left, right,
        fmt::format("From one heap, Left takes {}, and Right {}", in_words(left), in_words(right)));
  }
  const std::vector<std::string> names{"squares", "primes", "fibonacci"};
  const std::array kinds{"a square", "a prime", "a Fibonacci"};
  const std::string word = lowercase(parameters);
  if (const std::size_t i = std::find(names.begin(), names.end(), word) - names.begin(); i < 3) {
    return named("take:" + word, fmt::format("Take {} number of stones from one heap", kinds[i]),
                 HeapRules::subtraction(TakeSet(static_cast<TakeSet::Kind>(i + 1))), "100");
  }
  if (!word.empty() && is_letter(static_cast<unsigned char>(word[0]))) {
    fail_input("There is no set '{}'.{} Use {}, or amounts such as take:1,3,4.",
               printable(parameters), suggestion(word, names), listed(names, "or"));
  }
  const TakeSet takes = parse_takes(parameters, "take");
  return named("take:" + takes.to_string(),
               fmt::format("Take {} stones from one heap", in_words(takes)),
               HeapRules::subtraction(takes), "10^100 7");
}

std::unique_ptr<AnyGame> make_all_but(std::string_view parameters) {
  const TakeSet barred = parse_takes(parameters, "all-but");
  return named("all-but:" + barred.to_string(),
               fmt::format("Take any number of stones but {} from one heap", in_words(barred)),
               HeapRules::subtraction(barred.complement()), "10^18 25");
}

std::unique_ptr<AnyGame> make_nim_game(std::string_view /*parameters*/) {
  return named("nim-game", "Take 1, 2 or 3 stones from one heap",
               HeapRules::subtraction(TakeSet({{1, 3}})), "7");
}

std::unique_ptr<AnyGame> make_nim(std::string_view /*parameters*/) {
  return named("nim", "Take any number of stones from one heap",
               HeapRules::subtraction(TakeSet().complement()), "3 4 5");
}

std::unique_ptr<AnyGame> make_kayles(std::string_view /*parameters*/) {
  return named("kayles", "Knock down one pin, or two that touch, in one row (0.77)",
               HeapRules::from_digits({0, 7, 7}), "10^100 12");
}

std::unique_ptr<AnyGame> make_dawsons_chess(std::string_view /*parameters*/) {
  return named("dawsons-chess", "Remove one cell of a row, together with its neighbours (0.137)",
               HeapRules::from_digits({0, 1, 3, 7}), "20");
}

std::unique_ptr<AnyGame> make_officers(std::string_view /*parameters*/) {
  return named("officers",
               "Take one stone from a heap, and leave the rest as one or two heaps (0.6)",
               HeapRules::from_digits({0, 6}), "1000");
}

std::unique_ptr<AnyGame> make_grundy(std::string_view /*parameters*/) {
  return named("grundy", "Split one heap into two unequal heaps", {.to_two = {0}, .unequal = true},
               "100");
}

std::unique_ptr<AnyGame> make_lasker(std::string_view /*parameters*/) {
  HeapRules rules = HeapRules::subtraction(TakeSet().complement());
  rules.to_two = {0};
  return named("lasker", "Take any number of stones from one heap, or split it in two", rules,
               "3 4 5");
}

}  // namespace outplay
