#include "outplay/theory/boards/diagram_text.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/named_values.hpp"

namespace outplay {
namespace {

using Set = WholeDiagram::Set;

/// The text without its comments, and where to say that a mistake in it is.
class Pasted {
 public:
  explicit Pasted(const Reading& reading)
      : text(std::holds_alternative<std::string_view>(reading.input.data)
                 ? std::get<std::string_view>(reading.input.data)
                 : spelled_out(reading)),
        input_(reading.input) {
    if (text.size() > 1 << 20)
      fail(0, "This is far more text than a board needs. Give a smaller one.");
    for (std::size_t from = 0; (from = text.find("# ", from)) != std::string::npos &&
                               (from == 0 || text[from - 1] == '\n' || text[from - 1] == ' ');) {
      const std::size_t end = std::min(text.find_first_of("\r\n", from), text.size());
      if (text.find_first_not_of(" .#xoeXOE", from) >= end) break;
      text.replace(from, end - from, end - from, ' ');
    }
  }

  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    throw Error(Error::Kind::input, message, place_in(text, offset, input_.line, input_.column));
  }
  void skip(std::string_view characters) {
    for (;;) {
      const Character next = first_character(std::string_view(text).substr(at));
      const bool is_blank =
          next.code <= ' ' || next.code == 0xA0 || next.code == 0xFEFF || next.code == 0x200B;
      const bool is_listed = next.code < 0x80 && characters.find(static_cast<char>(next.code)) !=
                                                     std::string_view::npos;
      if (next.size == 0 || (!is_blank && !is_listed)) return;
      at += next.size;
    }
  }
  bool take(std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
      return text.compare(at, word.size(), word) == 0 && (at += word.size()) > 0;
    });
  }
  std::optional<std::uint64_t> number() {
    std::uint64_t n = 0;
    const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), n);
    if (error == std::errc::result_out_of_range)
      fail(at, "This number is too large. Use a smaller one.");
    at = end - text.data();
    return error == std::errc() ? std::optional(n) : std::nullopt;
  }

  /// `3x4`, `3 4`, or `4` for one row; nothing unless that is all.
  std::optional<std::array<std::uint64_t, 2>> size() {
    skip("\"'[");
    const std::optional<std::uint64_t> first = number();
    skip("");
    const bool has_sign = take({"x", "X", "×", "*", ","});
    skip("");
    const std::optional<std::uint64_t> second = number();
    skip("\"']");
    if (std::exchange(at, 0) != text.size() || !first || (has_sign && !second)) return std::nullopt;
    return second ? std::array{*first, *second} : std::array{std::uint64_t{1}, *first};
  }

  std::string text;
  std::size_t at = 0;

 private:
  const Input& input_;
};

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

}  // namespace

WholeDiagram read_diagram(const Reading& reading, std::string_view cells, bool is_chequered,
                          std::string_view legend) {
  Pasted in(reading);
  WholeDiagram diagram;
  if (const auto size = in.size()) {
    const auto [rows, columns] = *size;
    require_room(Int128{std::min<std::uint64_t>(rows, 1 << 20)} * columns, "cells");
    if (rows == 0 || columns == 0) return diagram;
    diagram = {.rows = static_cast<std::uint32_t>(rows),
               .columns = static_cast<std::uint32_t>(columns)};
    for (std::size_t cell = 0; cell < diagram.size(); ++cell)
      put(diagram, cell,
          !is_chequered                                    ? '.'
          : ((cell / columns) + (cell % columns)) % 2 == 0 ? 'x'
                                                           : 'o');
    return diagram;
  }
  in.skip("\"'[]");
  if (in.at == in.text.size()) return diagram;
  std::string text = in.text;
  std::replace_if(
      text.begin(), text.end(), [&](char c) { return c == '|' || c == '/'; },
      text.find('"') == std::string::npos ? '\n' : '/');
  std::vector<std::string> notes;
  Input input = reading.input;
  input.data = std::string_view(text);
  const std::vector<Datum> rows =
      read_named_values({input, reading.budget, notes}, {{"board", {Type::text, 1}}})[0]->rows;
  diagram = {.rows = static_cast<std::uint32_t>(rows.size()),
             .columns = static_cast<std::uint32_t>(rows.empty() ? 0 : rows[0].numbers.size())};
  require_room(diagram.size(), "cells");
  const char gap = cells.find('#') == std::string_view::npos ? '.' : '#';
  std::size_t cell = 0;
  for (const Datum& row : rows) {
    for (const std::int64_t code : row.numbers) {
      std::string letter;
      append_utf8(letter, static_cast<char32_t>(code));
      in.at = std::min(in.text.find(letter, in.at), in.text.size() - 1) + 1;
      if (row.numbers.size() != diagram.columns)
        in.fail(in.at - 1, fmt::format("This row has {}, but the first has {}. Make them equal, "
                                       "with '{}' where there is no cell.",
                                       counted(row.numbers.size(), "cell"), diagram.columns, gap));
      if (letter.size() > 1 || cells.find(lowercase(letter)) == std::string_view::npos)
        in.fail(in.at - 1,
                fmt::format("'{}' is no cell of this game. Use {}.{}{}", printable(letter),
                            choices_of(cells), legend.empty() ? "" : " ", legend));
      put(diagram, cell++, lowercase(letter)[0]);
    }
    if (row.numbers.empty() && diagram.columns > 0)
      in.fail(in.at, fmt::format("A row is empty. Remove it, or fill it with '{}'.", gap));
  }
  return diagram.size() == 0 ? WholeDiagram() : diagram;
}

std::vector<std::string> read_stalks(const Reading& reading, std::string_view letters) {
  constexpr std::string_view between = "\"'[],;/|.";
  Pasted in(reading);
  std::vector<std::string> stalks;
  for (in.skip(between); in.at < in.text.size(); in.skip(between)) {
    std::string& stalk = stalks.emplace_back();
    while (in.at < in.text.size() &&
           letters.find(lowercase(in.text.substr(in.at, 1))) != std::string_view::npos)
      stalk += lowercase(in.text.substr(in.at++, 1));
    if (!stalk.empty()) continue;
    const std::string_view rest = std::string_view(in.text).substr(in.at);
    in.fail(in.at, fmt::format("'{}' is no colour. Use {}.",
                               printable(rest.substr(0, first_character(rest).size)),
                               choices_of(letters)));
  }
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
  Pasted in(reading);
  in.skip("\"'[(");
  const bool starts_with_number = in.number().has_value();
  const bool has_links =
      in.text.find_first_of("-[(") != std::string::npos || in.text.find("–") != std::string::npos;
  const bool has_rows = in.text.find_first_of("\n/|") < in.text.find_last_of(".#xo") && !has_links;
  in.at = 0;
  if (!starts_with_number || has_rows || (!has_links && in.size())) return std::nullopt;
  std::vector<GraphItem> items;
  const auto vertex = [&] {
    const std::optional<std::uint64_t> found = in.number();
    if (!found)
      in.fail(in.at, fmt::format("A vertex is a number. Write edges like 0-1{0} 1-2{0}.",
                                 edge_marks.substr(0, 1)));
    return *found;
  };
  for (in.skip("\"',;"); in.at < in.text.size(); in.skip("\"',;])")) {
    const std::size_t start = in.at;
    in.skip("[(");
    const bool is_bracketed = in.at > start;
    const std::size_t first = items.size();
    for (std::uint64_t from = vertex();
         in.take({"--", "-", "–"}) || (is_bracketed && items.size() == first && in.take({","}));) {
      in.skip("");
      items.push_back({from, vertex()});
      from = *items.back().to;
    }
    if (items.size() == first) {
      in.at = start;
      in.skip("[(");
      items.push_back({vertex()});
    }
    if (is_bracketed) in.skip(",\"'");
    in.take({":"});
    const std::string_view marks = items.back().to ? edge_marks : vertex_marks;
    const char mark = in.at < in.text.size() ? lowercase(in.text.substr(in.at, 1))[0] : ' ';
    if (marks.find(mark) != std::string_view::npos) {
      for (std::size_t i = first; i < items.size(); ++i) items[i].mark = mark;
      ++in.at;
    } else if (!edge_marks.empty()) {
      in.fail(start, fmt::format("This should be an edge and its colour, {}. Write it like 0-1x.",
                                 choices_of(edge_marks)));
    } else if (!has_links && !items.back().to) {
      in.fail(start,
              "This could be a vertex or an end of an edge. Write edges like 0-1 1-2, and a lone "
              "vertex with a point after it.");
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
