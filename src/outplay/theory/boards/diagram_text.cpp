#include "outplay/theory/boards/diagram_text.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/named_values.hpp"
#include "outplay/theory/boards/board_words.hpp"

namespace outplay {
namespace {

using namespace board_words;

WholeDiagram blank_diagram(std::uint64_t rows, std::uint64_t columns, bool is_chequered) {
  require_room(Int128{std::min<std::uint64_t>(rows, longest_text)} * columns, "cells");
  if (rows == 0 || columns == 0) return {};
  WholeDiagram diagram{.rows = static_cast<std::uint32_t>(rows),
                       .columns = static_cast<std::uint32_t>(columns)};
  for (std::size_t cell = 0; cell < diagram.size(); ++cell) {
    const bool is_even = ((cell / columns) + (cell % columns)) % 2 == 0;
    put_cell(diagram, cell, !is_chequered ? '.' : is_even ? 'x' : 'o');
  }
  return diagram;
}

/// As a rule file's grid is read, but a '/' or a '|' is never a cell, and nothing is noted.
std::vector<Datum> grid_in(std::string text, const std::vector<Word>& words,
                           const Reading& reading) {
  const char row_end = text.find('"') == std::string::npos ? '\n' : '/';
  const auto is_slash = [](char c) { return c == '|' || c == '/'; };
  for (const Word& word : words)
    std::replace_if(&text[word.at], &text[word.end], is_slash, row_end);
  std::vector<std::string> notes;
  Input input = reading.input;
  input.data = std::string_view(text);
  return read_named_values({input, reading.budget, notes}, {{"board", {Type::text, 1}}})[0]->rows;
}

}  // namespace

char Letters::cell_for(char letter) const {
  const char lower = lowercase({&letter, 1})[0];
  for (const char cell : cells) {
    if (lowercase({&cell, 1})[0] == lower) return cell;
  }
  for (std::size_t i = 0; i < aliases.size(); i += 2) {
    if (aliases[i] == lower && cells.find(aliases[i + 1]) != std::string_view::npos)
      return aliases[i + 1];
  }
  return 0;
}

std::string Letters::choices() const {
  std::vector<std::string> all;
  for (const char cell : cells) all.push_back({'\'', cell, '\''});
  return listed(all, "or");
}

void require_room(Int128 cells, std::string_view noun) {
  constexpr std::size_t most = WholeDiagram::Set::capacity;
  if (cells > static_cast<Int128>(most))
    fail_input("A position may have {} {}. Use a smaller one.", grouped(most), noun);
}

void put_cell(WholeDiagram& diagram, std::size_t cell, char kind) {
  const auto only = WholeDiagram::Set::only(cell);
  if (kind == '.' || kind == 'L' || kind == 'R') diagram.free |= only;
  if (kind == 'x' || kind == 'e' || kind == 'L') diagram.x |= only;
  if (kind == 'o' || kind == 'e' || kind == 'R') diagram.o |= only;
}

char cell_at(const WholeDiagram& diagram, std::size_t cell) {
  if (diagram.free.has(cell)) return diagram.x.has(cell) ? 'L' : diagram.o.has(cell) ? 'R' : '.';
  if (diagram.x.has(cell)) return diagram.o.has(cell) ? 'e' : 'x';
  return diagram.o.has(cell) ? 'o' : '#';
}

std::vector<std::uint64_t> read_lengths(const Reading& reading) {
  if (!reading.is_text())
    return read_lengths({spelled_out(reading), reading.budget, reading.notes});
  pasted::Tokenizer tokens(reading);
  std::vector<std::uint64_t> lengths;
  for (const Word& word : words_in(tokens, {.has_hash_cells = true})) {
    std::string_view rest = word.text;
    const std::optional<std::uint64_t> length = take_number(rest);
    if (!length || !rest.empty()) return {};
    lengths.push_back(*length);
  }
  return lengths;
}

WholeDiagram read_diagram(const Reading& reading, Letters letters, bool is_chequered,
                          std::string_view legend) {
  if (!reading.is_text())
    return read_diagram({spelled_out(reading), reading.budget, reading.notes}, letters,
                        is_chequered, legend);
  pasted::Tokenizer tokens(reading);
  const std::vector<Word> words = words_in(tokens, {.has_hash_cells = true});
  const std::string_view text = tokens.scanner.text();
  // A list of rows is no size, even if it has just one or two numbers.
  const bool is_nested = std::count(text.begin(), text.end(), '[') > 1;
  if (const auto size = is_nested ? std::nullopt : size_in(words))
    return blank_diagram((*size)[0], (*size)[1], is_chequered);
  if (words.empty()) return {};
  const std::vector<Datum> rows = grid_in(std::string(text), words, reading);
  WholeDiagram diagram{
      .rows = static_cast<std::uint32_t>(rows.size()),
      .columns = static_cast<std::uint32_t>(rows.empty() ? 0 : rows[0].numbers.size())};
  require_room(diagram.size(), "cells");
  const char gap = letters.cells.find('#') == std::string_view::npos ? '.' : '#';
  std::size_t cell = 0;
  std::size_t past = words[0].at;  // the last cell
  for (const Datum& row : rows) {
    for (const std::int64_t code : row.numbers) {
      std::string letter;
      append_utf8(letter, static_cast<char32_t>(code));
      past = std::min(text.find(letter, past), text.size() - 1) + 1;
      if (row.numbers.size() != diagram.columns)
        tokens.scanner.fail(past - 1,
                            fmt::format("This row has {}, but the first has {}. Make them equal, "
                                        "with '{}' where there is no cell.",
                                        counted(row.numbers.size(), "cell"), diagram.columns, gap));
      if (letter.size() > 1 || letters.cell_for(letter[0]) == 0)
        tokens.scanner.fail(
            past - 1, fmt::format("'{}' is no cell of this game. Use {}.{}{}", printable(letter),
                                  letters.choices(), legend.empty() ? "" : " ", legend));
      put_cell(diagram, cell++, letters.cell_for(letter[0]));
    }
    if (row.numbers.empty() && diagram.columns > 0)
      tokens.scanner.fail(past,
                          fmt::format("A row is empty. Remove it, or fill it with '{}'.", gap));
  }
  return diagram.size() == 0 ? WholeDiagram() : diagram;
}

std::vector<std::string> read_stalks(const Reading& reading, Letters letters) {
  if (!reading.is_text())
    return read_stalks({spelled_out(reading), reading.budget, reading.notes}, letters);
  pasted::Tokenizer tokens(reading);
  std::vector<std::string> stalks;
  for (const Word& word : words_in(tokens, pasted::of_cells)) {
    stalks.emplace_back();
    for (std::size_t at = word.at; at < word.end; ++at) {
      const std::string_view rest = tokens.scanner.text().substr(at);
      const char letter = lowercase(rest.substr(0, 1))[0];
      if (letter == '/' || letter == '|' || letter == '.') {
        stalks.emplace_back();
      } else if (letters.cell_for(letter) != 0) {
        stalks.back() += letters.cell_for(letter);
      } else {
        tokens.scanner.fail(at, fmt::format("'{}' is no colour. Use {}.",
                                            printable(rest.substr(0, first_character(rest).size)),
                                            letters.choices()));
      }
    }
  }
  std::erase(stalks, "");
  return stalks;
}

std::vector<std::string> rows_of(const WholeDiagram& diagram) {
  std::vector<std::string> rows(diagram.rows);
  for (std::size_t cell = 0; cell < diagram.size(); ++cell)
    rows[cell / diagram.columns] += cell_at(diagram, cell);
  return rows;
}

}  // namespace outplay
