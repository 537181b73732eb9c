#include "outplay/text/cases.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/tokenizer.hpp"

namespace outplay {
namespace {

using pasted::Token;

/// What a case's count counts.
enum class Items : std::uint8_t { numbers, cells, characters, rows_with_lengths, lines };

/// A game's example shows how deeply its positions nest, and whether they are texts.
Items items_of(const GameInfo& game) {
  if (game.shape == Shape::board) return Items::cells;
  if (game.inputs.size() > 1) return Items::numbers;
  if (game.example.starts_with('"')) return Items::characters;
  if (game.example.starts_with("[\"")) return Items::lines;
  return game.example.starts_with("[[") ? Items::rows_with_lengths : Items::numbers;
}

/// It checks no more than it must, so that a mistake in a case is that case's alone.
class CaseSplitter {
 public:
  explicit CaseSplitter(const Reading& reading)
      : tokens_(reading), scanner_(tokens_.scanner), count_(reading.input.count) {}

  std::vector<Input> split(Items items) {
    const Token first = next_item(pasted::of_cells);
    const std::uint64_t promised =
        read_count(first, fmt::format("{} input starts with the number of cases", Setting::cases));
    std::vector<Input> cases = count_ == Count::present ? counted_cases(items) : lines(promised);
    if (cases.size() == promised) return cases;
    const std::string other_cure =
        fmt::format(", or say {} if each case starts with a count", Setting::counted);
    tokens_.fail(first, fmt::format("The input promises {}, but holds {}. Correct the number{}.",
                                    counted(promised, "case"), grouped(cases.size()),
                                    count_ == Count::present ? "" : other_cure));
  }

 private:
  /// Takes the next token that is no bracket.
  Token next_item(pasted::Dialect dialect) {
    for (;;) {
      Token token = tokens_.peek(dialect);
      if (token.kind != Token::open && token.kind != Token::close) {
        tokens_.take(token);
        return token;
      }
      tokens_.take_until(token, token.end);
    }
  }

  std::uint64_t read_count(const Token& token, std::string_view rule) {
    scanner_.move_to(token.at);
    if (!is_digit(scanner_.peek().code)) tokens_.fail(token, fmt::format("{}. Add it.", rule));
    return read_number(scanner_).at_most(INT64_MAX);
  }

  /// Passes the items that the token counts.
  void pass_counted(const Token& count, Items items) {
    const std::uint64_t wanted = read_count(
        count, fmt::format("With {}, each case starts with its count", Setting::counted));
    if (items == Items::lines) scanner_.move_to(scanner_.line_end(scanner_.at()));
    const bool is_text = items == Items::characters || items == Items::lines;
    for (std::uint64_t seen = 0; seen < wanted;) {
      const Token item = next_item(is_text ? pasted::of_texts : pasted::of_cells);
      if (item.kind == Token::end_of_text)
        tokens_.fail(count, fmt::format("The count is {}, but the input ends after {} more. "
                                        "Correct it, or add the rest.",
                                        wanted, seen));
      if (items == Items::numbers) pass_number(item);
      if (items == Items::rows_with_lengths) pass_counted(item, Items::numbers);
      if (items == Items::lines) scanner_.move_to(scanner_.line_end(item.at));
      const bool counts_characters = items == Items::cells || items == Items::characters;
      seen += counts_characters ? code_points(tokens_.spelling(item)).size() : 1;
    }
  }

  /// A number may be several words, as `10^9 + 7` is.
  void pass_number(const Token& word) {
    try {
      scanner_.move_to(word.at);
      read_number(scanner_, tokens_.reading.notes);
    } catch (const Error&) {
      scanner_.move_to(word.end);
    }
  }

  std::vector<Input> counted_cases(Items items) {
    std::vector<Input> cases;
    for (Token count; count = next_item(pasted::of_cells), count.kind != Token::end_of_text;) {
      pass_counted(count, items);
      const auto closes = [](Symbol s) {
        return s.kind == Symbol::close || s.kind == Symbol::quote;
      };
      cases.push_back(piece(count.at, scanner_.run_end(scanner_.at(), closes)));
    }
    return cases;
  }

  /// Blank lines are empty positions only where the promised number needs them.
  std::vector<Input> lines(std::uint64_t promised) {
    const auto first_symbol = [&](std::size_t at) {
      return scanner_.symbol_at(scanner_.spaces_end(at));
    };
    if (const Symbol s = first_symbol(scanner_.at()); !s.ends_line() && s.kind != Symbol::comment)
      scanner_.fail(scanner_.spaces_end(scanner_.at()),
                    "The number of cases stands alone. Start a new line here.");
    std::vector<Input> all;
    std::vector<Input> filled;
    std::size_t last_filled = 0;
    for (std::size_t at = scanner_.at();
         (at = scanner_.past(scanner_.line_end(at))) < scanner_.text().size();) {
      if (first_symbol(at).kind == Symbol::comment) continue;
      all.push_back(piece(at, scanner_.line_end(at)));
      if (first_symbol(at).ends_line()) continue;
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

  pasted::Tokenizer tokens_;
  Scanner& scanner_;
  Count count_;
  std::size_t placed_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
};

}  // namespace

std::vector<Input> split_cases(std::string_view text, Count count, const GameInfo& game,
                               const Limits& limits) {
  if (decoded(text)) fail_input("The cases must be UTF-8 text. Save them as that.");
  Input input(text);
  input.count = count;
  Budget budget(limits);
  std::vector<std::string> notes;
  const Reading reading{input, budget, notes};
  const Items items = items_of(game);
  try {
    return CaseSplitter(reading).split(items);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    // A rule file's rows may also come one a line, without their lengths.
    if (items != Items::rows_with_lengths || game.shape != Shape::named_values) throw;
    return CaseSplitter(reading).split(Items::lines);
  }
}

}  // namespace outplay
