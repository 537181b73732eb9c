#include "outplay/theory/boards/graph_notations.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

/// A name, a number, or any one other character. Spaces, comments, commas and quotes are left out.
struct Piece {
  std::string text;
  std::size_t at = 0;
  std::size_t end = 0;
  Symbol::Kind kind = Symbol::other;
  bool is_word = false;
  bool starts_line = false;

  bool is_just_before(const Piece& next) const { return end == next.at; }
  bool is_number() const { return is_word && std::all_of(text.begin(), text.end(), is_digit); }
  bool is_name() const { return is_word && !is_digit(text[0]); }
  /// A number loses the zeros before it.
  std::string vertex() const {
    return is_number() ? text.substr(std::min(text.find_first_not_of('0'), text.size() - 1)) : text;
  }
};

/// With full-width letters and digits, and dashes, as ASCII.
std::string plain_text(const Scanner& scanner, std::size_t at, std::size_t end) {
  constexpr char32_t last_ascii = 0x7F;
  std::string text;
  for (Symbol it; at < end; at += it.size) {
    it = scanner.symbol_at(at);
    if (is_dash(it.code)) {
      text += '-';
    } else if (it.code <= last_ascii) {
      text += static_cast<char>(it.code);
    } else {
      text += scanner.text().substr(at, it.size);
    }
  }
  return text;
}

std::vector<Piece> pieces_of(const Scanner& scanner) {
  const auto is_of_a_word = [](Symbol it) { return is_letter(it.code) || is_digit(it.code); };
  std::vector<Piece> pieces;
  bool starts_line = true;
  for (std::size_t at = 0; at < scanner.text().size();) {
    const Symbol symbol = scanner.symbol_at(at);
    const bool is_cell =
        symbol.kind == Symbol::comment && scanner.symbol_at(at + 1).kind != Symbol::space;
    const std::size_t end = is_of_a_word(symbol) ? scanner.run_end(at, is_of_a_word)
                            : is_cell            ? at + 1
                                                 : scanner.past(at);
    if (is_cell || symbol.kind >= Symbol::open) {
      pieces.push_back({plain_text(scanner, at, end), at, end, symbol.kind, is_of_a_word(symbol),
                        std::exchange(starts_line, false)});
    }
    starts_line = starts_line || symbol.kind == Symbol::newline;
    at = end;
  }
  return pieces;
}

bool is_any_name(const std::vector<Piece>& pieces) {
  return std::any_of(pieces.begin(), pieces.end(),
                     [](const Piece& it) { return it.is_name() && !could_be_cells(it.text); });
}

/// Do the pieces start with `a:x` or `a.`, standing by itself? Not so in `board: x..`.
bool starts_with_a_marked_name(std::span<const Piece> pieces) {
  const bool has_colon = pieces.size() > 2 && pieces[1].text == ":";
  const std::size_t last = has_colon ? 2 : 1;
  if (last >= pieces.size() || pieces[0].text == "board") return false;
  const Piece& mark = pieces[last];
  const bool stands_alone = last + 1 == pieces.size() || pieces[last + 1].kind == Symbol::close ||
                            (pieces[last + 1].is_word && !mark.is_just_before(pieces[last + 1]));
  const bool is_a_mark = has_colon ? mark.text.size() == 1 && (mark.is_word || mark.text == ".")
                                   : mark.text == "." && !could_be_cells(pieces[0].text);
  return is_a_mark && stands_alone && pieces[0].is_just_before(pieces[1]) &&
         pieces[last - 1].is_just_before(mark);
}

/// Is the first line two names that stand nowhere else?
bool could_have_a_header(std::span<const Piece> pieces) {
  const auto is_in_first_line = [&](const Piece& it) {
    return it.text == pieces[0].text || it.text == pieces[1].text;
  };
  return pieces.size() > 2 && pieces[0].is_name() && pieces[1].is_name() &&
         std::none_of(pieces.begin() + 2, pieces.end(), is_in_first_line);
}

/// Could the first line give the numbers of vertices and edges? Then it is the first of those, and
/// else 0.
std::uint64_t vertices_counted(const std::vector<Piece>& pieces) {
  std::vector<std::uint64_t> numbers(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::string& text = pieces[i].text;
    if (std::from_chars(text.data(), text.data() + text.size(), numbers[i]).ec != std::errc())
      return 0;
  }
  const auto [least, most] = std::minmax_element(numbers.begin() + 2, numbers.end());
  const bool has_room = *least == 0 ? *most < numbers[0] : *most <= numbers[0];
  return numbers[1] + 1 == numbers.size() / 2 && has_room ? numbers[0] : 0;
}

class NamedGraphReader {
 public:
  NamedGraphReader(const Scanner& scanner, std::span<const Piece> pieces, const GraphMarks& marks)
      : scanner_(scanner), rest_(pieces), marks_(marks) {}

  GraphItems read() {
    while (!rest_.empty()) {
      const bool is_bracketed = rest_[0].kind == Symbol::open;
      if (is_bracketed || rest_[0].kind == Symbol::close) rest_ = rest_.subspan(1);
      if (!rest_.empty() && rest_[0].kind != Symbol::open && rest_[0].kind != Symbol::close)
        read_path(is_bracketed);
    }
    return items_;
  }

 private:
  bool take(std::string_view sign) {
    const bool is_there = !rest_.empty() && rest_[0].text == sign;
    if (is_there) rest_ = rest_.subspan(1);
    return is_there;
  }
  [[noreturn]] void fail(const std::string& message) const {
    scanner_.fail(rest_.empty() ? scanner_.text().size() : rest_[0].at, message);
  }
  std::string vertex() {
    if (rest_.empty() || (!rest_[0].is_name() && !rest_[0].is_number()))
      fail(
          "A vertex is a number, or a name that starts with a letter. Write edges like a-b b-c, "
          "and a mark like a:x.");
    return std::exchange(rest_, rest_.subspan(1))[0].vertex();
  }

  void read_path(bool is_bracketed) {
    std::vector<std::string> path{vertex()};
    if (is_bracketed && rest_.size() > 1 && rest_[0].is_word && rest_[1].kind == Symbol::close)
      path.push_back(vertex());
    while (take("-")) {
      take("-");
      path.push_back(vertex());
    }
    const Letters& letters = path.size() > 1 ? marks_.edges : marks_.vertices;
    char mark = 0;
    if (take(":") || (!rest_.empty() && rest_[0].text == ".")) {
      mark = rest_.empty() || rest_[0].text.size() != 1 ? '\0' : letters.cell_for(rest_[0].text[0]);
      if (mark == 0)
        fail(letters.cells.empty() ? "This takes no mark. Remove it, or mark a vertex by itself."
                                   : fmt::format("This is no mark. Use {}.", letters.choices()));
      rest_ = rest_.subspan(1);
    }
    if (mark == 0 && !marks_.edges.cells.empty())
      fail(fmt::format("The edge before this needs its colour, {}. Write it like ground-a:x.",
                       marks_.edges.choices()));
    if (mark == 0 && path.size() == 1)
      fail(
          fmt::format("'{}' could be a vertex or an end of an edge. Write edges like a-b b-c, and "
                      "a lone vertex with a point after it.",
                      printable(path[0])));
    if (path.size() == 1) items_.push_back({path[0], std::nullopt, mark});
    for (std::size_t i = 1; i < path.size(); ++i) items_.push_back({path[i - 1], path[i], mark});
  }

  const Scanner& scanner_;
  std::span<const Piece> rest_;
  const GraphMarks& marks_;
  GraphItems items_;
};

}  // namespace

bool could_be_cells(std::string_view word) {
  return lowercase(word).find_first_not_of(".#xolr/|") == std::string::npos;
}

// A character is six bits, above '?'. The number of vertices comes first, and then whether each is
// joined to each before it.
std::optional<GraphItems> read_graph6(const Reading& reading, const GraphMarks& marks) {
  constexpr std::string_view header = ">>graph6<<";
  constexpr unsigned bits = 6;
  const Scanner scanner(reading.input);
  std::string_view text = scanner.text();
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const bool has_header = text.starts_with(header);
  if (has_header) text.remove_prefix(header.size());
  const auto is_sextet = [](char c) { return c >= '?' && c <= '~'; };
  const std::size_t first_of_count = text.starts_with('~') ? 1 : 0;
  const std::size_t start = text.starts_with('~') ? 4 : 1;
  std::size_t count = 0;
  for (const char c : text.substr(std::min(first_of_count, text.size()), start - first_of_count))
    count = (count << bits) + (c - '?');
  const bool fits =
      marks.edges.cells.empty() && std::all_of(text.begin(), text.end(), is_sextet) &&
      text.size() == start + (((std::uint64_t{count} * (count - 1) / 2) + bits - 1) / bits);
  if (has_header && !fits)
    scanner.fail(0, "This is no whole graph in graph6. Give one line of the file.");
  if (!fits || (!has_header && could_be_cells(text))) return std::nullopt;
  require_room(count, "vertices");
  GraphItems items;
  for (std::size_t to = 0, bit = 0; to < count; ++to) {
    items.push_back({std::to_string(to)});
    for (std::size_t from = 0; from < to; ++from, ++bit) {
      if ((((text[start + (bit / bits)] - '?') >> (bits - 1 - (bit % bits))) & 1) != 0)
        items.push_back({std::to_string(from), std::to_string(to)});
    }
  }
  return items;
}

std::optional<GraphItems> read_edge_lines(const Reading& reading, const GraphMarks& marks) {
  const Scanner scanner(reading.input);
  std::vector<Piece> pieces = pieces_of(scanner);
  const auto is_number = [](const Piece& it) { return it.is_number(); };
  const bool are_numbers = std::all_of(pieces.begin(), pieces.end(), is_number);
  if (!marks.edges.cells.empty() || pieces.size() % 2 != 0 ||
      (are_numbers ? pieces.size() <= 2 : !is_any_name(pieces)))
    return std::nullopt;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].starts_line != (i % 2 == 0) || (!pieces[i].is_name() && !pieces[i].is_number()))
      return std::nullopt;
  }
  if (could_have_a_header(pieces)) {
    if (!std::all_of(pieces.begin() + 2, pieces.end(), is_number))
      scanner.fail(pieces[0].at,
                   "This line could be an edge or a header. Remove a header, or write every edge "
                   "like a-b.");
    pieces.erase(pieces.begin(), pieces.begin() + 2);
  }
  const std::uint64_t count =
      reading.input.count == Count::absent || !are_numbers ? 0 : vertices_counted(pieces);
  if ((count > 0) != (reading.input.count == Count::present)) {
    scanner.fail(pieces[0].at,
                 count > 0 ? fmt::format("This line could be an edge, or the numbers of vertices "
                                         "and edges. Add {} for an edge, or {} for the numbers.",
                                         Setting::no_count, Setting::counted)
                           : fmt::format("This line does not give the numbers of vertices and "
                                         "edges. Correct it, or drop {}.",
                                         Setting::counted));
  }
  GraphItems items;
  for (std::size_t i = count > 0 ? 2 : 0; i < pieces.size(); i += 2)
    items.push_back({pieces[i].vertex(), pieces[i + 1].vertex()});
  require_room(count, "vertices");
  const bool is_from_zero =
      std::any_of(pieces.begin(), pieces.end(), [](const Piece& it) { return it.vertex() == "0"; });
  for (std::uint64_t i = 0; i < count; ++i)
    items.push_back({std::to_string(is_from_zero ? i : i + 1)});
  return items;
}

std::optional<GraphItems> read_neighbours(const Reading& reading, const GraphMarks& marks) {
  const std::vector<Piece> pieces = pieces_of(Scanner(reading.input));
  if (!marks.edges.cells.empty() || pieces.size() < 2 || pieces[0].text != "{") return std::nullopt;
  const auto is_vertex = [](const Piece& it) { return it.is_name() || it.is_number(); };
  GraphItems items;
  std::size_t lists = 0;
  std::size_t at = 1;
  for (; at + 3 < pieces.size(); ++at, ++lists) {
    const Piece& from = pieces[at];
    if (!is_vertex(from) || pieces[at + 1].text != ":" || pieces[at + 2].kind != Symbol::open)
      return std::nullopt;
    items.push_back({from.vertex()});
    for (at += 3; at + 1 < pieces.size() && is_vertex(pieces[at]); ++at)
      items.push_back({from.vertex(), pieces[at].vertex()});
    if (pieces[at].kind != Symbol::close) return std::nullopt;
  }
  // One list under a name is an input, as in {"board": ["xo", "ox"]}.
  const bool is_an_input = lists == 1 && pieces[1].is_name();
  if (lists == 0 || is_an_input || at + 1 != pieces.size()) return std::nullopt;
  return items;
}

std::optional<GraphItems> read_named(const Reading& reading, const GraphMarks& marks) {
  const Scanner scanner(reading.input);
  const std::vector<Piece> pieces = pieces_of(scanner);
  bool has_a_joined_name = false;
  bool has_a_marked_name = false;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (!pieces[i].is_name()) continue;
    const std::string before = i > 0 ? pieces[i - 1].text : "";
    const std::string after = i + 1 < pieces.size() ? pieces[i + 1].text : "";
    has_a_joined_name = has_a_joined_name || before == "-" || after == "-";
    has_a_marked_name =
        has_a_marked_name || starts_with_a_marked_name(std::span(pieces).subspan(i));
  }
  const bool has_a_pair = marks.edges.cells.empty() && pieces.size() > 2 &&
                          pieces[0].kind == Symbol::open && pieces[1].kind == Symbol::open &&
                          is_any_name(pieces);
  if (!has_a_joined_name && !has_a_marked_name && !has_a_pair) return std::nullopt;
  if (!has_a_marked_name && !is_any_name(pieces))
    scanner.fail(pieces[0].at,
                 "These letters could be colours or the names of vertices. Write colours like 0x "
                 "1o 0-1, or give other names.");
  return NamedGraphReader(scanner, pieces, marks).read();
}

}  // namespace outplay
