#include "outplay/text/board.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/text/cell_scan.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/tree.hpp"
#include "outplay/text/wrapping.hpp"

namespace outplay {
namespace {

/// Appends the cells that start the text, and says how many there are.
std::size_t append_plain(std::string_view text, Alphabet alphabet, Board& board, Budget& budget) {
  constexpr std::size_t slice = 1 << 20;
  for (std::size_t at = 0;; at += slice) {
    const std::size_t found = scan_cells(text.substr(at, slice), alphabet, board);
    budget.spend(4 + (found / 32));
    if (found < slice) return at + found;
  }
}

/// The fast path: lines of cells, and nothing else.
std::optional<Board> read_plain_board(std::string_view text, Alphabet alphabet, Budget& budget) {
  Board board;
  board.reserve(text.size());
  while (!text.empty()) {
    const std::size_t cells = append_plain(text, alphabet, board, budget);
    if (cells == 0) break;
    text.remove_prefix(cells);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  if (text.find_first_not_of("\r\n") != std::string_view::npos) return std::nullopt;
  return board;
}

void append_word(const pasted::Tokenizer& tokens, const pasted::Token& word, Alphabet alphabet,
                 Board& board) {
  const std::string_view text = tokens.scanner.text().substr(0, word.end);
  const auto fail = [&](std::size_t at, const std::string& cause) {
    tokens.scanner.fail(
        at, fmt::format("{}. Use only '{}' and '{}'.", cause, alphabet.set, alphabet.clear));
  };
  if (word.is_quoted && word.gap.has_quoted_blank)
    fail(word.at - 1, "Inside quotes, a space or a separator counts as a cell");
  for (std::size_t at = word.at;;) {
    at += append_plain(text.substr(at), alphabet, board, tokens.reading.budget);
    if (at == word.end) return;
    const Symbol s = tokens.scanner.symbol_at(at);
    const auto is = [&](char32_t cell) {
      return s.code == cell || (is_letter(cell) && s.code == (cell | 0x20));
    };
    if (is(alphabet.set) || is(alphabet.clear)) {
      board.append(is(alphabet.set) ? 1 : 0, 1);
    } else if (is_dash(s.code) && alphabet.clear == '-') {
      board.append(0, 2);
      tokens.reading.note("Read each long dash as '--', which editors turn into one.");
    } else {
      fail(at, fmt::format("'{}' is not a cell", printable(text.substr(at, s.size))));
    }
    at += s.size;
  }
}

/// Separators may stand between single cells. Between longer groups they suggest several boards.
void append_words(const pasted::Tokenizer& tokens, pasted::Nodes words, Alphabet alphabet,
                  Board& board) {
  const pasted::Node* second_group = nullptr;
  std::uint64_t group_start = 0;
  bool has_long_group = false;
  for (const pasted::Node& word : words) {
    if (board.size() > 0 && (word.gap.separator != 0 || word.gap.has_quote)) {
      group_start = board.size();
      if (second_group == nullptr) second_group = &word;
    }
    append_word(tokens, word, alphabet, board);
    has_long_group = has_long_group || board.size() > group_start + 1;
    if (has_long_group && second_group != nullptr)
      tokens.fail(*second_group,
                  fmt::format("This looks like several boards, but the game takes one. Join "
                              "them, or use {} for one board a line.",
                              Setting::batch));
  }
}

/// The count of the cells, if that is what the first word is.
std::optional<Integer> leading_count(const pasted::Tree& tree) {
  Scanner& scanner = tree.tokens.scanner;
  const Count count = tree.tokens.reading.input.count;
  scanner.move_to(tree.first().at);
  const bool is_number = is_digit(scanner.peek().code);
  if (count == Count::present && !is_number)
    scanner.fail(scanner.at(), fmt::format("The count of cells is missing. Add it, or drop {}.",
                                           Setting::counted));
  const bool is_alone = tree.items.size() > 1 && tree.items[1].gap.breaks_line;
  if (count == Count::present || (count == Count::detect && is_number && is_alone))
    return read_number(scanner);
  return std::nullopt;
}

Board read_pasted_board(const Reading& reading, Alphabet alphabet) {
  const std::string letters{alphabet.set, alphabet.clear};
  const auto is_data = [&](std::string_view word) {
    return word.substr(0, 2).find_first_not_of(letters) == std::string_view::npos ||
           lowercase(word).find_first_not_of(lowercase(letters)) == std::string::npos ||
           word.find(std::string(2, alphabet.set)) != std::string_view::npos;
  };
  pasted::Tokenizer tokens(reading);
  pasted::open_wrapping(tokens, is_data);
  const pasted::Tree tree(tokens, pasted::of_cells, pasted::Extent::text);
  pasted::close_wrapping(tokens);

  const std::optional<Integer> count = leading_count(tree);
  const pasted::Nodes words = tree.flat(pasted::Nodes(tree.items).subspan(count ? 1 : 0));
  Board board;
  board.reserve(tokens.scanner.text().size());
  append_words(tokens, words, alphabet, board);
  tree.note_empty_cells(!count && tree.lines().size() == board.size());
  if (count && *count != board.size())
    tree.fail(fmt::format("The count is {}, but the board has {}. Correct one.", count->brief(),
                          counted(board.size(), "cell")));
  if (count && reading.input.count == Count::detect)
    reading.note(fmt::format("Read the leading {} as the count.", board.size()));
  return board;
}

std::string cells(const Board& board, Alphabet alphabet, std::uint64_t begin, std::uint64_t end) {
  std::string text(static_cast<std::size_t>(end - begin), ' ');
  const std::array letters{alphabet.clear, alphabet.set};
  for (std::size_t i = 0; i < text.size(); ++i) text[i] = letters[board[begin + i] ? 1 : 0];
  return text;
}

}  // namespace

Board read_board(const Reading& reading, Alphabet alphabet) {
  if (!reading.is_text()) {
    fail_input("This game takes a text of '{}' and '{}', not numbers.", alphabet.set,
               alphabet.clear);
  }
  const std::string_view text = std::get<std::string_view>(reading.input.data);
  reading.budget.take(text.size() / 8);
  if (reading.input.count != Count::present) {
    if (std::optional<Board> board = read_plain_board(text, alphabet, reading.budget))
      return std::move(*board);
  }
  return read_pasted_board(reading, alphabet);
}

std::optional<std::string> write_board(const Board& board, Alphabet alphabet, std::uint64_t most) {
  if (board.size() > most) return std::nullopt;
  return cells(board, alphabet, 0, board.size());
}

std::string preview_board(const Board& board, Alphabet alphabet) {
  const std::uint64_t size = board.size();
  if (size == 0) return "(no cells)";
  if (size <= 72) return cells(board, alphabet, 0, size);
  return fmt::format("{}…{} ({})", cells(board, alphabet, 0, 36),
                     cells(board, alphabet, size - 12, size), counted(size, "cell"));
}

}  // namespace outplay
