#include "outplay/text/cases.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/scanner.hpp"

namespace outplay {
namespace {

class CaseSplitter {
 public:
  CaseSplitter(std::string_view text, Count count, bool of_cells)
      : scanner_(Input(text)), count_(count), of_cells_(of_cells) {}

  std::vector<Input> split() {
    scanner_.skip_blanks();
    const std::size_t start = scanner_.at();
    const std::uint64_t promised = read_count("--cases input starts with the number of cases");
    const std::vector<Input> cases = count_ == Count::present ? counted_cases() : lines(promised);
    if (cases.size() != promised) {
      scanner_.fail(start,
                    fmt::format("The input promises {}, but holds {}. Correct the number{}.",
                                counted(promised, "case"), grouped(cases.size()),
                                count_ == Count::present
                                    ? ""
                                    : ", or say --counted if each case starts with a count"));
    }
    return cases;
  }

 private:
  std::uint64_t read_count(std::string_view rule) {
    const std::size_t start = scanner_.at();
    if (!is_digit(scanner_.peek().code)) scanner_.fail(start, fmt::format("{}. Add it.", rule));
    return read_number(scanner_).at_most(std::numeric_limits<std::int64_t>::max());
  }

  void skip_gaps() {
    for (scanner_.skip_blanks();
         scanner_.peek().kind > Symbol::comment && scanner_.peek().kind < Symbol::other;
         scanner_.skip_blanks()) {
      scanner_.advance();
    }
  }

  std::vector<Input> counted_cases() {
    std::vector<Input> cases;
    for (skip_gaps(); scanner_.peek().kind != Symbol::end; skip_gaps()) {
      const std::size_t start = scanner_.at();
      const std::uint64_t items = read_count("With --counted, each case starts with its count");
      for (std::uint64_t seen = 0; seen < items;) {
        skip_gaps();
        if (scanner_.peek().kind == Symbol::end) {
          scanner_.fail(start, fmt::format("The count is {}, but the input ends after {} more. "
                                           "Correct it, or add the rest.",
                                           items, seen));
        }
        if (of_cells_) {
          seen += is_dash(scanner_.peek().code) ? 2 : 1;
          scanner_.advance();
        } else {
          ++seen;
          scanner_.move_to(scanner_.word_end(scanner_.at()));
        }
      }
      // What closes the case belongs to it, and so do cells past the count, which are then an
      // error.
      scanner_.move_to(scanner_.word_end(scanner_.at()));
      while (scanner_.peek().kind == Symbol::close || scanner_.peek().kind == Symbol::quote) {
        scanner_.advance();
      }
      cases.push_back(piece(start, scanner_.at()));
    }
    return cases;
  }

  /// Blank lines are empty positions only where the promised number needs them.
  std::vector<Input> lines(std::uint64_t promised) {
    const std::string_view text = scanner_.text();
    std::size_t end = scanner_.line_end(scanner_.at());
    while (scanner_.peek().kind == Symbol::space) scanner_.advance();
    if (scanner_.at() < end && scanner_.peek().kind != Symbol::comment) {
      scanner_.fail(scanner_.at(), "The number of cases stands alone. Start a new line here.");
    }
    std::vector<Input> all;
    std::vector<Input> filled;
    std::size_t last_filled = 0;
    for (;;) {
      const std::size_t start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
      if (start >= text.size()) break;
      end = scanner_.line_end(start);
      scanner_.move_to(start);
      while (scanner_.peek().kind == Symbol::space) scanner_.advance();
      if (scanner_.peek().kind == Symbol::comment) continue;
      all.push_back(piece(start, end));
      if (scanner_.at() == end) continue;
      filled.push_back(all.back());
      last_filled = all.size();
    }
    if (filled.size() >= promised || last_filled > promised || all.size() < promised) return filled;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(promised), all.end());
    return all;
  }

  /// Requires that pieces come in order, so that their places take one pass in all.
  Input piece(std::size_t begin, std::size_t end) {
    const Place place =
        place_in(scanner_.text().substr(placed_, begin - placed_), begin - placed_, line_, column_);
    placed_ = begin;
    Input input(scanner_.text().substr(begin, end - begin));
    input.count = count_;
    input.line = line_ = place.line;
    input.column = column_ = place.column;
    return input;
  }

  Scanner scanner_;
  Count count_;
  bool of_cells_;
  std::size_t placed_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
};

}  // namespace

std::vector<Input> split_cases(std::string_view text, Count count, bool of_cells) {
  if (Scanner(Input(text)).text().data() != text.data()) {
    fail_input("The cases must be UTF-8 text. Save them as that.");
  }
  return CaseSplitter(text, count, of_cells).split();
}

}  // namespace outplay
