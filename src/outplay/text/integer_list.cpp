#include "outplay/text/integer_list.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/tree.hpp"
#include "outplay/text/wrapping.hpp"

namespace outplay {
namespace {

using pasted::Domain;
using pasted::Node;
using pasted::Nodes;
using pasted::Tree;

/// How a list without brackets falls into lines.
enum class Layout : std::uint8_t {
  one_line,  ///< Or several, of which all but the last end in a comma.
  column,
  below_number,  ///< One line, below a number that stands alone.
  rectangle,
  ragged,
};

Layout layout_of(const Tree& tree, const std::vector<Nodes>& lines) {
  if (lines.size() <= 1) return Layout::one_line;
  // A node that starts a line and has several numbers stands for as many lines.
  const auto is_one_line = [](Nodes line) { return line[0].count == 1; };
  const auto length = [](Nodes line) {
    return line.back().first + line.back().count - line[0].first;
  };
  const auto all_after_first = [&](auto holds) {
    return std::all_of(lines.begin() + 1, lines.end(), holds);
  };
  if (lines[0].size() == 1 && all_after_first([](Nodes line) { return line.size() == 1; }))
    return Layout::column;
  const pasted::Gap& last = tree.next.gap;
  const bool ends_in_comma = last.breaks_line ? last.continues_line : last.separator != 0;
  if (!ends_in_comma && all_after_first([](Nodes line) { return line[0].gap.continues_line; }))
    return Layout::one_line;
  if (lines.size() == 2 && lines[0].size() == 1 && is_one_line(lines[1]))
    return Layout::below_number;
  const auto is_like_first = [&](Nodes line) {
    return is_one_line(line) && length(line) == length(lines[0]);
  };
  return all_after_first(is_like_first) ? Layout::rectangle : Layout::ragged;
}

void require_one_separator(const Tree& tree, Nodes numbers) {
  bool has_semicolon = false;
  bool has_other = false;
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    if (numbers[i].gap.breaks_line) continue;
    (numbers[i].gap.separator == ';' ? has_semicolon : has_other) = true;
    if (has_semicolon && has_other)
      tree.tokens.fail(numbers[i],
                       "With both ';' and another separator this could be a table, or have decimal "
                       "commas. Use whole numbers and one kind of separator.");
  }
}

/// Is the first number the count of the rest? Throws where that is wrong or unclear, and where the
/// numbers are not one list.
bool starts_with_count(const Tree& tree) {
  const pasted::Tokenizer& tokens = tree.tokens;
  const Count count = tokens.reading.input.count;
  const Nodes items = tree.items;
  const bool precedes_list = items.size() > 1 && !items[0].is_list() && items[1].is_list();
  require_one_separator(tree, tree.flat(items.subspan(precedes_list ? 1 : 0)));
  if (tree.numbers.empty()) {
    if (count != Count::present || !items.empty()) return false;
    tokens.fail(tree.next, "The count is missing. An empty list has the count 0.");
  }
  const std::vector<Nodes> lines = items.size() > 1 ? tree.lines() : std::vector<Nodes>();
  const Layout layout = precedes_list ? Layout::below_number : layout_of(tree, lines);
  tree.note_empty_cells(layout == Layout::column && count != Count::present);

  const bool is_big = !tree.big.empty() && tree.big[0].first == 0;
  const Integer first = is_big ? tree.big[0].second : Integer(tree.numbers[0]);
  const std::uint64_t rest = tree.numbers.size() - 1;
  const auto require_count = [&](const std::string& cure) {
    if (first == rest) return;
    tree.fail(fmt::format("The count is {}, but {} {} after it. Correct it, or {}.", first.brief(),
                          counted(rest, "number"), rest == 1 ? "is" : "are", cure));
  };
  if (count == Count::present) {
    require_count(fmt::format("drop {}", Setting::counted));
    return true;
  }
  const bool may_be_count = count == Count::detect && first == rest;
  if (precedes_list && !may_be_count)
    tree.fail("This number is outside the list. Move it inside, or remove it.");
  if (layout == Layout::one_line || (layout == Layout::column && !may_be_count)) return false;
  if (count == Count::absent && layout != Layout::rectangle) return false;
  if (layout == Layout::below_number) {
    require_count(fmt::format("say {} if it is not a count", Setting::no_count));
    tokens.reading.note(
        fmt::format("Read the leading {} as the count. Say {} if it is part of the list.", rest,
                    Setting::no_count));
    return true;
  }
  if (may_be_count && lines[0].size() == 1)
    tree.fail(
        fmt::format("{} could be the count of the numbers below it, or one of them. Say {} or {}.",
                    rest, Setting::counted, Setting::no_count));
  tokens.fail(
      lines[1][0],
      fmt::format("This looks like a table, but the game takes one list. Put the list on one "
                  "line or in [brackets], or use {} for one position a line.",
                  Setting::batch));
}

template <class T>
std::vector<T> written_numbers(const Reading& reading, Domain domain) {
  pasted::Tokenizer tokens(reading);
  pasted::open_wrapping(tokens, looks_numeric);
  Tree tree(tokens, pasted::of_numbers, pasted::Extent::text, domain);
  pasted::close_wrapping(tokens);
  const bool has_count = starts_with_count(tree);
  std::vector<T> list;
  if constexpr (std::is_same_v<T, Integer>) {
    reading.budget.take(tree.numbers.size() * sizeof(Integer));
    list.assign(tree.numbers.begin(), tree.numbers.end());
    for (const auto& [index, value] : tree.big) list[index] = value;
  } else {
    list = tree.release_numbers();
  }
  if (has_count) list.erase(list.begin());
  return list;
}

bool is_too_long(std::int64_t /*number*/) { return false; }
bool is_too_long(const Integer& number) {
  // A digit takes a little more than 3.32 bits.
  return number.bit_length() > most_digits * 332 / 100 &&
         std::max(number, -number) >= Integer(10).pow(most_digits);
}

/// Numbers that were given as numbers, each checked and converted.
template <class T, class Convert>
std::vector<T> given_numbers(const Reading& reading, Domain domain, Convert convert) {
  std::vector<T> list;
  const auto copy = [&](auto numbers) {
    if (numbers.size() > longest_list) {
      fail_input("A list may hold at most {} numbers.", grouped(longest_list));
    }
    reading.budget.take(numbers.size() * sizeof(T));
    list.reserve(numbers.size());
    for (const auto& number : numbers) {
      if (is_too_long(number)) {
        fail_input("At index {}: a number may have {} digits. Use a smaller one.", list.size(),
                   grouped(most_digits));
      }
      if (!domain.holds(number)) {
        fail_input("At index {}: {}", list.size(), domain.refusal(number));
      }
      list.push_back(convert(number));
    }
  };
  if (const auto* numbers = std::get_if<std::span<const Integer>>(&reading.input.data)) {
    copy(*numbers);
  } else {
    copy(std::get<std::span<const std::int64_t>>(reading.input.data));
  }
  return list;
}

template <class T>
std::optional<std::string> write(std::span<const T> numbers, std::uint64_t most) {
  if (numbers.size() > (most / 2) + 1) return std::nullopt;
  std::string text;
  if (numbers.empty()) text = "[]";
  for (const auto& item : numbers) {
    const Integer& number = item;
    // Spelling out a long number is slow, so first see whether it could fit.
    if (text.size() + (number.is_small() ? 0 : number.bit_length() * 3 / 10) > most)
      return std::nullopt;
    if (!text.empty()) text += ' ';
    if (number.is_small()) {
      const fmt::format_int digits(number.small());
      text.append(digits.data(), digits.size());
    } else {
      text += number.to_string();
    }
  }
  if (text.size() > most) return std::nullopt;
  return text;
}

template <class T>
std::string preview(std::span<const T> numbers, std::string_view noun) {
  if (numbers.empty()) return fmt::format("[] (no {}s)", noun);
  if (auto whole = write(numbers, 72)) return *whole;
  std::string text = Integer(numbers[0]).brief();
  std::size_t shown = 1;
  for (; shown + 1 < numbers.size() && text.size() < 44; ++shown) {
    text += " " + Integer(numbers[shown]).brief();
  }
  if (shown == numbers.size()) return text;
  const std::string last = Integer(numbers.back()).brief();
  if (shown + 1 == numbers.size()) return text + " " + last;
  return fmt::format("{} … {} ({})", text, last, counted(numbers.size(), noun));
}

}  // namespace

std::vector<std::int64_t> read_int64_list(const Reading& reading, std::string_view noun) {
  const Domain domain{noun, false};
  if (reading.is_text()) return written_numbers<std::int64_t>(reading, domain);
  return given_numbers<std::int64_t>(reading, domain, [](const Integer& n) { return n.small(); });
}

std::string spelled_out(const Reading& reading) {
  return write_list(read_int64_list(reading, "number"), UINT64_MAX).value();
}

std::vector<Integer> read_natural_list(const Reading& reading, std::string_view noun) {
  const Domain domain{noun, true};
  if (reading.is_text()) return written_numbers<Integer>(reading, domain);
  return given_numbers<Integer>(reading, domain, [](const Integer& n) { return n; });
}

std::optional<std::string> write_list(std::span<const std::int64_t> numbers, std::uint64_t most) {
  return write(numbers, most);
}
std::optional<std::string> write_list(std::span<const Integer> numbers, std::uint64_t most) {
  return write(numbers, most);
}
std::string preview_list(std::span<const std::int64_t> numbers, std::string_view noun) {
  return preview(numbers, noun);
}
std::string preview_list(std::span<const Integer> numbers, std::string_view noun) {
  return preview(numbers, noun);
}

}  // namespace outplay
