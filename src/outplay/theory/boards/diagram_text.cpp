#include "outplay/theory/boards/diagram_text.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/named_values.hpp"
#include "outplay/text/tokenizer.hpp"

namespace outplay {
namespace {

using Set = WholeDiagram::Set;

using pasted::Token;

constexpr std::size_t longest_text = 1 << 20;

/// A word in lower case, and the token that it came from.
struct Word : Token {
  std::string text;
  Kind before = end_of_text;  ///< The kind of the token before it.
};

std::vector<Word> words_in(pasted::Tokenizer& tokens, pasted::Dialect dialect) {
  if (tokens.scanner.text().size() > longest_text)
    tokens.scanner.fail(0, "This is far more text than a board needs. Give a smaller one.");
  std::vector<Word> words;
  Token::Kind before = Token::end_of_text;
  for (Token token; token = tokens.peek(dialect), token.kind != Token::end_of_text;) {
    tokens.take(token);
    if (token.kind == Token::word || token.kind == Token::label)
      words.push_back({token, lowercase(tokens.spelling(token)), before});
    before = token.kind;
  }
  return words;
}

/// Removes the number that starts the text, if one does.
std::optional<std::uint64_t> take_number(std::string_view& text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::result_out_of_range)
    fail_input("The number {} is too large. Use a smaller one.", printable(text));
  text.remove_prefix(end - text.data());
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

/// Removes the first of `choices` that starts the text, if one does.
bool take_any(std::string_view& text, std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (!text.starts_with(choice)) continue;
    text.remove_prefix(choice.size());
    return true;
  }
  return false;
}

/// `3x4`, `3 4`, or `4` for one row; nothing unless that is all.
std::optional<std::array<std::uint64_t, 2>> size_in(const std::vector<Word>& words) {
  std::string all;
  for (const Word& word : words) all += word.text + ' ';
  if (words.empty() || all.find_first_of(".#/|") != std::string::npos) return std::nullopt;
  std::string_view rest = all;
  const std::optional<std::uint64_t> first = take_number(rest);
  take_any(rest, {" "});
  if (first && rest.empty()) return std::array{std::uint64_t{1}, *first};
  take_any(rest, {"x", "×", "*"});
  take_any(rest, {" "});
  const std::optional<std::uint64_t> second = take_number(rest);
  if (!first || !second || rest != " ") return std::nullopt;
  return std::array{*first, *second};
}

void require_room(Int128 cells, std::string_view noun) {
  if (cells > static_cast<Int128>(Set::capacity))
    fail_input("A position may have {} {}. Use a smaller one.", grouped(Set::capacity), noun);
}

void put(WholeDiagram& diagram, std::size_t cell, char kind) {
  if (kind == '.') diagram.free |= Set::only(cell);
  if (kind == 'x' || kind == 'e') diagram.x |= Set::only(cell);
  if (kind == 'o' || kind == 'e') diagram.o |= Set::only(cell);
}

char kind_at(const WholeDiagram& diagram, std::size_t cell) {
  if (diagram.x.has(cell)) return diagram.o.has(cell) ? 'e' : 'x';
  return diagram.o.has(cell) ? 'o' : diagram.free.has(cell) ? '.' : '#';
}

std::string choices_of(std::string_view marks) {
  std::vector<std::string> all;
  for (const char mark : marks) all.push_back({'\'', mark, '\''});
  return listed(all, "or");
}

WholeDiagram blank_diagram(std::uint64_t rows, std::uint64_t columns, bool is_chequered) {
  require_room(Int128{std::min<std::uint64_t>(rows, longest_text)} * columns, "cells");
  if (rows == 0 || columns == 0) return {};
  WholeDiagram diagram{.rows = static_cast<std::uint32_t>(rows),
                       .columns = static_cast<std::uint32_t>(columns)};
  for (std::size_t cell = 0; cell < diagram.size(); ++cell) {
    const bool is_even = ((cell / columns) + (cell % columns)) % 2 == 0;
    put(diagram, cell, !is_chequered ? '.' : is_even ? 'x' : 'o');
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

/// One item of a graph, whose edges and mark may be in several words: `0- 1`, `[0, 1, "x"]`.
std::string take_item(std::span<const Word>& words) {
  const bool is_bracketed = words[0].before == Token::open;
  std::string item = words[0].text;
  bool may_be_pair = is_bracketed && std::all_of(item.begin(), item.end(), is_digit);
  for (words = words.subspan(1); !words.empty() && words[0].before == Token::word;
       words = words.subspan(1)) {
    const bool is_mark = !is_digit(words[0].text[0]);
    if (may_be_pair && !is_mark && words[0].gap.separator == ',') item += '-';
    may_be_pair = false;
    if (!item.ends_with('-') && !(is_bracketed && is_mark)) break;
    item += words[0].text;
  }
  return item;
}

}  // namespace

WholeDiagram read_diagram(const Reading& reading, std::string_view cells, bool is_chequered,
                          std::string_view legend) {
  if (!reading.is_text())
    return read_diagram({spelled_out(reading), reading.budget, reading.notes}, cells, is_chequered,
                        legend);
  pasted::Tokenizer tokens(reading);
  const std::vector<Word> words = words_in(tokens, {.has_hash_cells = true});
  const std::string_view text = tokens.scanner.text();
  if (const auto size = size_in(words)) return blank_diagram((*size)[0], (*size)[1], is_chequered);
  if (words.empty()) return {};
  const std::vector<Datum> rows = grid_in(std::string(text), words, reading);
  WholeDiagram diagram{
      .rows = static_cast<std::uint32_t>(rows.size()),
      .columns = static_cast<std::uint32_t>(rows.empty() ? 0 : rows[0].numbers.size())};
  require_room(diagram.size(), "cells");
  const char gap = cells.find('#') == std::string_view::npos ? '.' : '#';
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
      if (letter.size() > 1 || cells.find(lowercase(letter)) == std::string_view::npos)
        tokens.scanner.fail(
            past - 1, fmt::format("'{}' is no cell of this game. Use {}.{}{}", printable(letter),
                                  choices_of(cells), legend.empty() ? "" : " ", legend));
      put(diagram, cell++, lowercase(letter)[0]);
    }
    if (row.numbers.empty() && diagram.columns > 0)
      tokens.scanner.fail(past,
                          fmt::format("A row is empty. Remove it, or fill it with '{}'.", gap));
  }
  return diagram.size() == 0 ? WholeDiagram() : diagram;
}

std::vector<std::string> read_stalks(const Reading& reading, std::string_view letters) {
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
      } else if (letters.find(letter) != std::string_view::npos) {
        stalks.back() += letter;
      } else {
        tokens.scanner.fail(at, fmt::format("'{}' is no colour. Use {}.",
                                            printable(rest.substr(0, first_character(rest).size)),
                                            choices_of(letters)));
      }
    }
  }
  std::erase(stalks, "");
  return stalks;
}

std::vector<std::string> rows_of(const WholeDiagram& diagram) {
  std::vector<std::string> rows(diagram.rows);
  for (std::size_t cell = 0; cell < diagram.size(); ++cell)
    rows[cell / diagram.columns] += kind_at(diagram, cell);
  return rows;
}

std::optional<std::vector<GraphItem>> read_graph_items(const Reading& reading,
                                                       std::string_view vertex_marks,
                                                       std::string_view edge_marks) {
  if (!reading.is_text())
    return read_graph_items({spelled_out(reading), reading.budget, reading.notes}, vertex_marks,
                            edge_marks);
  pasted::Tokenizer tokens(reading);
  const std::vector<Word> words = words_in(tokens, {.has_hash_cells = true});
  bool has_links = false;
  bool has_rows = false;
  bool has_ended_row = false;
  for (const Word& word : words) {
    has_links = has_links || word.before == Token::open || word.text.find('-') != std::string::npos;
    has_ended_row =
        has_ended_row || word.gap.breaks_line || word.text.find_first_of("/|") != std::string::npos;
    has_rows = has_rows || (has_ended_row && word.text.find_first_of(".#xo") != std::string::npos);
  }
  if (words.empty() || !is_digit(words[0].text[0])) return std::nullopt;
  if (!has_links && (has_rows || size_in(words))) return std::nullopt;

  std::vector<GraphItem> items;
  for (std::span<const Word> left = words; !left.empty();) {
    const Word& word = left[0];
    const std::string item = take_item(left);
    std::string_view rest = item;
    const auto vertex = [&] {
      if (const std::optional<std::uint64_t> number = take_number(rest)) return *number;
      tokens.fail(word, fmt::format("A vertex is a number. Write edges like 0-1{0} 1-2{0}.",
                                    edge_marks.substr(0, 1)));
    };
    while (!rest.empty()) {
      std::vector<std::uint64_t> path{vertex()};
      while (take_any(rest, {"--", "-"})) path.push_back(vertex());
      take_any(rest, {":"});
      const std::string_view marks = path.size() > 1 ? edge_marks : vertex_marks;
      const char mark =
          !rest.empty() && marks.find(rest[0]) != std::string_view::npos ? rest[0] : '\0';
      if (mark != 0) rest.remove_prefix(1);
      if (mark == 0 && !edge_marks.empty())
        tokens.fail(word,
                    fmt::format("This should be an edge and its colour, {}. Write it like 0-1x.",
                                choices_of(edge_marks)));
      if (mark == 0 && !has_links)
        tokens.fail(
            word,
            "This could be a vertex or an end of an edge. Write edges like 0-1 1-2, and a lone "
            "vertex with a point after it.");
      if (path.size() == 1) items.push_back({path[0], std::nullopt, mark});
      for (std::size_t i = 1; i < path.size(); ++i) items.push_back({path[i - 1], path[i], mark});
    }
  }
  return items;
}

std::pair<Graph, WholeDiagram> graph_of(const std::vector<GraphItem>& items) {
  Graph graph;
  for (const GraphItem& item : items)
    graph.names.insert(graph.names.end(), {item.from, item.to.value_or(item.from)});
  std::sort(graph.names.begin(), graph.names.end());
  graph.names.erase(std::unique(graph.names.begin(), graph.names.end()), graph.names.end());
  require_room(graph.names.size(), "vertices");
  graph.neighbours.resize(graph.names.size());
  WholeDiagram diagram{.rows = 1, .columns = static_cast<std::uint32_t>(graph.names.size())};
  const auto cell_of = [&](std::uint64_t name) {
    return static_cast<std::size_t>(std::lower_bound(graph.names.begin(), graph.names.end(), name) -
                                    graph.names.begin());
  };
  for (const auto& [from, to, mark] : items) {
    if (to == from) fail_input("Vertex {} is joined to itself. Remove that edge.", from);
    if (mark != '.') put(diagram, cell_of(from), mark);
    if (diagram.x & diagram.o) fail_input("Vertex {} has both colours. Keep one.", from);
    if (!to) continue;
    graph.neighbours[cell_of(from)] |= Set::only(cell_of(*to));
    graph.neighbours[cell_of(*to)] |= Set::only(cell_of(from));
  }
  diagram.free = Set::first(diagram.size()) - diagram.x - diagram.o;
  return {graph, diagram};
}

std::string write_graph(const Graph& graph, const WholeDiagram& diagram) {
  std::vector<std::string> items;
  const Set open = diagram.open();
  open.all([&](std::size_t from) {
    const Set joined = graph.neighbours[from] & open;
    if (!joined || kind_at(diagram, from) != '.')
      items.push_back(fmt::format("{}{}", graph.names[from], kind_at(diagram, from)));
    return (joined - Set::first(from)).all([&](std::size_t to) {
      items.push_back(fmt::format("{}-{}", graph.names[from], graph.names[to]));
      return true;
    });
  });
  return items.empty() ? "#" : fmt::format("{}", fmt::join(items, " "));
}

}  // namespace outplay
