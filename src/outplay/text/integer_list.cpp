#include "outplay/text/integer_list.hpp"
#include "outplay/text/cell_scan.hpp"

#include <utility>

#include "outplay/core/machine.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/gaps.hpp"
#include "outplay/text/list_layout.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/plain_number.hpp"
#include "outplay/text/wrapping.hpp"

namespace outplay {
namespace {

/// Which integers a list may hold.
struct Domain {
  std::string_view noun;
  bool natural;  ///< From 0 up and of any size; otherwise signed and of 64 bits.

  bool holds(const Integer& n) const { return natural ? n >= 0 : n.is_small(); }
  std::string refusal(const Integer& n) const {
    return natural ? fmt::format("A {} cannot be negative, but this is {}. Use 0 or more.", noun,
                                 n.brief())
                   : fmt::format("A {} must fit in 64 bits, but this is {}. Use -2^63 to 2^63-1.",
                                 noun, n.brief());
  }
};

class ListReader {
 public:
  ListReader(const Reading& reading, Domain domain)
      : reading_(reading), domain_(domain), scanner_(reading.input) {
    unwrap_value(scanner_);
    scanner_.skip_preamble(looks_numeric, reading.notes);
    while (step()) reading.budget.spend(8);
    scanner_.require_closed();
    end_line();
    const bool first_is_big = !big.empty() && big[0].first == 0;
    const Integer first = first_is_big ? big[0].second : Integer(small.empty() ? 0 : small[0]);
    if (layout_.starts_with_count(scanner_, reading, first, bracketed_)) {
      small.erase(small.begin());
      for (auto& entry : big) --entry.first;
    } else if (layout_.is_column() && !bracketed_ && !blank_line_note_.empty()) {
      reading.notes.push_back(blank_line_note_);
    }
  }

  std::vector<std::int64_t> small;                   ///< Every number, with 0 for a big one.
  std::vector<std::pair<std::size_t, Integer>> big;  ///< The big ones, by index.

 private:
  bool step() {
    const Symbol s = scanner_.peek();
    switch (s.kind) {
      case Symbol::end: return false;
      case Symbol::other: read_numbers(); return true;
      case Symbol::open:
      case Symbol::close: pass_bracket(s); return true;
      case Symbol::comment:
        if (quoted_) scanner_.fail(scanner_.at(), "A '#' inside quotes is no comment. Remove it.");
        scanner_.skip_comment();
        return true;
      case Symbol::newline: end_line(); break;
      case Symbol::separator: ++separators_; break;
      case Symbol::quote: quoted_ = !quoted_; break;
      case Symbol::space:
      case Symbol::tick: break;
    }
    gap_ = s.code;
    scanner_.move_to(scanner_.at() + s.size);
    return true;
  }

  void end_line() {
    layout_.end_line(on_line_, line_start_, separators_ == 1);
    on_line_ = separators_ = 0;
    quoted_ = false;
  }

  void pass_bracket(Symbol s) {
    const bool doubled = !closed_ && bracketed_ == small.size();
    if (s.kind == Symbol::open && !doubled && (bracketed_ || small.size() > 1)) {
      scanner_.fail(scanner_.at(),
                    fmt::format("The game takes one flat list, but a second starts here. Remove "
                                "the brackets, or use {} for one position a line.",
                                Setting::batch));
    }
    scanner_.pass_bracket();
    if (s.kind == Symbol::open) bracketed_ = small.size();
    if (s.kind == Symbol::close && !closed_) bracketed_ = small.size() - bracketed_.value_or(0);
    closed_ = s.kind == Symbol::close;
    separators_ = 0;
  }

  /// Throws if what lies between the last number and the one at `start` leaves room for doubt.
  void check_gap(std::size_t start) {
    if (closed_) {
      scanner_.fail(
          start,
          fmt::format(
              "'{}' comes after the end of the list. Remove it, or use {} for one position a line.",
              scanner_.word_at(start), Setting::batch));
    }
    const bool adjoins = on_line_ > 0 && start - last_end_ == scanner_.symbol_at(last_end_).size;
    if (separators_ > 0 && on_line_ == 0 && bracketed_ == small.size())
      fail_empty_cell(scanner_, start);
    if (small.empty()) {
      if (separators_ > 0 || follows_empty_cell(scanner_, start))
        reading_.notes.emplace_back("Skipped an empty first cell.");
    } else if (!adjoins || gap_ != ' ') {
      const Gap gap(scanner_, last_end_, start);
      gap.require_filled();
      if (gap.has_blank_line && blank_line_note_.empty()) blank_line_note_ = gap.blank_line_note();
      if (on_line_ > 0 && bracketed_ != small.size())
        (gap.separator == ';' ? semicolon_ : other_gap_) = true;
    } else {
      other_gap_ = true;
    }
    if (other_gap_ && semicolon_) {
      scanner_.fail(start,
                    "With both ';' and another separator this could be a table, or have decimal "
                    "commas. Use whole numbers and one kind of separator.");
    }
    if (!scanner_.in_brackets() || quoted_) reject_thousands(scanner_, start, adjoins ? gap_ : 0);
  }

  void read_numbers() {
    const std::size_t start = scanner_.at();
    check_gap(start);
    if (on_line_ == 0) line_start_ = start;
    const Integer value = read_number(scanner_, reading_.notes);
    if (!domain_.holds(value)) scanner_.fail(start, domain_.refusal(value));
    make_room();
    if (!value.is_small()) {
      reading_.budget.take(value.footprint());
      reading_.budget.spend(value.footprint() * 8);
      big.emplace_back(small.size(), value);
    }
    small.push_back(value.is_small() ? value.small() : 0);
    ++on_line_;
    const std::string_view gap = scanner_.text().substr(last_end_, start - last_end_);
    separators_ = 0;
    last_end_ = scanner_.at();
    if (small.size() > 1) read_like_gap(gap);
  }

  /// The fast path. Once a gap between two numbers has passed the checks, plain numbers that have
  /// that same gap on both sides need none.
  void read_like_gap(std::string_view gap) {
    const bool breaks = gap == "\n" || gap == "\r\n" || gap == ",\n" || gap == ",\r\n";
    if (!breaks && gap != " " && gap != "\t" && gap != "," && gap != ", " && gap != ";") return;
    if (quoted_) return;
    std::uint32_t pattern = 0;
    std::memcpy(&pattern, gap.data(), gap.size());
    const std::uint32_t mask = (1U << (8 * gap.size())) - 1;
    const auto gap_at = [&](const char* at) {
      std::uint32_t bytes = 0;
      std::memcpy(&bytes, at, 4);
      return (bytes & mask) == pattern;
    };
    const std::string_view text = scanner_.text();
    const std::int64_t least = domain_.natural ? 0 : std::numeric_limits<std::int64_t>::min();
    std::size_t at = last_end_;
    if (at + PlainNumber::lookahead + 8 > text.size() || !gap_at(&text[at])) return;
    const std::size_t before = small.size();
    const std::size_t most = std::min<std::size_t>(small.capacity() - before, 1 << 14);
    std::size_t count = 0;
    // With the gaps found first, no number waits for the length of the one before it.
    std::array<std::uint16_t, 2048 + 8> gaps;
    for (std::size_t blocks = 1, found = 1, used = 1; used == found && found > 0;
         blocks = std::min<std::size_t>(2 * blocks, 32)) {
      const std::size_t base = at;
      const std::size_t room =
          text.size() - std::min(text.size(), base + PlainNumber::lookahead + 8);
      found = find_bytes(&text[base], std::min(blocks, room / 64), gap[0], gaps.data());
      for (used = 0; used < found && count < most; ++used, ++count) {
        const std::size_t start = base + gaps[used] + gap.size();
        const PlainNumber number = PlainNumber::at(&text[start]);
        if (number.size == 0 || number.value < least || !gap_at(&text[start + number.size])) break;
        small.push_back(number.value);
        if (breaks) {
          layout_.end_line(on_line_, line_start_, gap[0] == ',');
          on_line_ = 1;
          line_start_ = start;
        }
        at = start + number.size;
      }
    }
    if (gap == " " && count > 0 && !is_digit(text[at + 1]) && text[at + 1] != '-') {
      // The last number may go on, as in "2 * 10^5".
      small.pop_back();
      --count;
      at = text.rfind(' ', at - 1);
    }
    if (!breaks) on_line_ += count;
    reading_.budget.spend(count);
    scanner_.move_to(last_end_ = at);
  }

  /// Grows the list to the size that the text so far suggests, so that it is copied about once.
  void make_room() {
    if (small.size() < small.capacity()) return;
    const std::uint64_t size = small.size();
    if (size >= longest_list) {
      scanner_.fail(scanner_.at(), fmt::format("A list may hold at most {} numbers. Shorten it.",
                                               grouped(longest_list)));
    }
    std::uint64_t wanted = (2 * size) + 16;
    if (size >= 4096) {
      const std::uint64_t likely = size * scanner_.text().size() / scanner_.at();
      wanted = std::min(longest_list, std::max(size + (size / 4), likely + (likely / 16)));
    }
    reading_.budget.take((wanted - size) * sizeof(std::int64_t));
    std::vector<std::int64_t> larger;
    larger.reserve(static_cast<std::size_t>(wanted));
    prefer_huge_pages(larger.data(), larger.capacity() * sizeof(std::int64_t));
    larger.assign(small.begin(), small.end());
    small = std::move(larger);
  }

  const Reading& reading_;
  Domain domain_;
  Scanner scanner_;
  ListLayout layout_;
  std::uint64_t on_line_ = 0;
  std::size_t line_start_ = 0;
  std::size_t last_end_ = 0;      ///< Where the last number ended.
  std::uint64_t separators_ = 0;  ///< Commas and semicolons since then, on this line.
  char32_t gap_ = 0;              ///< The last symbol that was no number.
  /// While a bracket is open, the numbers before it; afterwards, the numbers inside it.
  std::optional<std::uint64_t> bracketed_;
  bool closed_ = false;
  bool quoted_ = false;
  bool semicolon_ = false;
  bool other_gap_ = false;
  std::string blank_line_note_;
};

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

bool is_text(const Input& input) { return std::holds_alternative<std::string_view>(input.data); }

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
  if (is_text(reading.input)) return std::move(ListReader(reading, domain).small);
  return given_numbers<std::int64_t>(reading, domain, [](const Integer& n) { return n.small(); });
}

std::string spelled_out(const Reading& reading) {
  return write_list(read_int64_list(reading, "number"), UINT64_MAX).value();
}

std::vector<Integer> read_natural_list(const Reading& reading, std::string_view noun) {
  const Domain domain{noun, true};
  if (!is_text(reading.input)) {
    return given_numbers<Integer>(reading, domain, [](const Integer& n) { return n; });
  }
  const ListReader reader(reading, domain);
  reading.budget.take(reader.small.size() * sizeof(Integer));
  std::vector<Integer> list(reader.small.begin(), reader.small.end());
  for (const auto& [index, value] : reader.big) list[index] = value;
  return list;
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
