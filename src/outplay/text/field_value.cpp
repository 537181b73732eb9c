#include "outplay/text/field_value.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/bare_rows.hpp"
#include "outplay/text/bare_texts.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::pasted {
namespace {

constexpr Type one_integer;
constexpr Type one_text{Type::text};

/// How many brackets are around its numbers or texts.
int brackets_of(Type type) { return type.depth + (type.base == Type::set ? 1 : 0); }

/// Gives the nodes of a field's tree their types.
struct Typist {
  const Tree& tree;
  const Field& field;

  [[noreturn]] void fail_type(const Token& token, Type wanted) const {
    const bool is_grid = field.type == one_text.list();
    tree.tokens.fail(
        token,
        fmt::format("'{}' is {}, so {} belongs here.{}", field.name, field.type.name(),
                    wanted.name(), is_grid ? " For rows of numbers, declare it list[list]." : ""));
  }

  Datum value(const Node& node, Type type) const {
    if (node.is_list() != (brackets_of(type) > 0)) fail_type(node, type);
    if (node.is_list()) return list(node.items, type);
    return type == one_text ? text(node) : Datum{{tree.numbers[node.first]}};
  }

  Datum list(Nodes nodes, Type type) const {
    Budget& budget = tree.tokens.reading.budget;
    const Type item = type.depth == 0 ? one_integer : type.element();
    Datum datum;
    for (const Node& node : nodes) {
      budget.spend(16 + node.count);
      if (item == one_integer && !node.is_list()) {
        const std::span<const std::int64_t> numbers = tree.numbers_of(node);
        budget.take(2 * numbers.size_bytes());
        datum.numbers.insert(datum.numbers.end(), numbers.begin(), numbers.end());
      } else {
        budget.take(2 * sizeof(Datum));
        datum.rows.push_back(value(node, item));
      }
    }
    return datum;
  }

  Datum text(const Node& node) const {
    const Reading& reading = tree.tokens.reading;
    const std::string_view raw = tree.tokens.scanner.text().substr(node.at, node.end - node.at);
    if (node.kind == Token::word && std::min(raw.find("–"), raw.find("—")) < raw.size())
      reading.note("Read each long dash as '--'. Quote the text to keep it.");
    reading.budget.take(sizeof(std::int64_t) * raw.size());
    const Claim decoding(reading.budget, (1 + (2 * sizeof(char32_t))) * raw.size());
    const std::u32string codes = code_points(tree.tokens.spelling(node));
    return {{codes.begin(), codes.end()}};
  }

  /// One more pair of brackets makes several parts; or, around single cells, one text.
  Datum bracketed(const Node& node, bool is_named) const {
    int depth = 1;
    for (Nodes inner = node.items; !inner.empty() && inner[0].is_list(); inner = inner[0].items)
      ++depth;
    const bool is_several = field.may_be_several && depth > brackets_of(field.type);
    const bool is_text = field.type == one_text;
    Datum datum = value(node, is_several || is_text ? field.type.list() : field.type);
    datum.is_several = is_several;
    if (!is_text || (is_several && is_named)) return datum;

    Datum cells;
    for (const Datum& row : datum.rows) {
      if (row.numbers.size() > 1 && is_several) return datum;
      if (row.numbers.size() > 1)
        tree.tokens.fail(
            node,
            fmt::format("'{}' is one text, but this is a list of them. Give one.", field.name));
      if (!row.numbers.empty()) cells.numbers.push_back(row.numbers[0]);
    }
    if (cells.numbers.size() == datum.rows.size()) return cells;
    if (cells.numbers.empty() && is_several) return datum;
    tree.tokens.fail(node, "This list has an empty cell. Fill it, or remove it.");
  }

  Datum bare_rows(bool is_alone) const {
    Datum datum;
    for (const Nodes row : rows_in(tree)) {
      tree.tokens.reading.budget.take(2 * sizeof(Datum));
      datum.rows.push_back(list(row, field.type.element()));
    }
    if (is_alone && tree.dialect.has_rows) {
      drop_sizes(tree, datum.rows);
    } else if (tree.tokens.reading.input.count == Count::present) {
      fail_sizes(tree);
    }
    return datum;
  }

  Datum bare_grid(bool is_alone) const {
    std::vector<Datum> lines;
    for (const Nodes line : tree.lines()) {
      if (line[0].gap.starts_with_empty_cell) tree.tokens.fail_empty_cell(line[0]);
      lines.push_back(list(line, field.type));
    }
    return {{}, grid_of(tree, lines, is_alone)};
  }
};

Extent extent_of(const Tokenizer& tokens, const Token& first, const Field& field,
                 Standing standing) {
  if (first.kind == Token::open) return Extent::one_value;
  if (brackets_of(field.type) > 0) return standing.is_last ? Extent::text : Extent::line;
  if (field.type == one_text)
    return standing.is_alone && first.kind == Token::word ? Extent::text : Extent::one_value;
  const bool may_be_heaps = field.may_be_several && standing.is_last && standing.is_only_heap;
  return may_be_heaps && !tokens.in_brackets() ? Extent::line : Extent::one_value;
}

}  // namespace

Datum read_field(Tokenizer& tokens, const Field& field, Standing standing) {
  const Type type = field.type;
  Dialect dialect = type.base == Type::text ? of_texts : of_numbers;
  Token first = tokens.peek(dialect);
  const bool has_empty_cell = standing.is_first || standing.is_named
                                  ? first.gap.starts_with_empty_cell
                                  : first.gap.has_empty_cell;
  if (has_empty_cell) tokens.fail_empty_cell(first);
  if (field.may_be_several && type != one_text && first.kind == Token::word && !first.is_quoted &&
      tokens.scanner.word_at(first.at) == "none") {
    tokens.take(first);
    return {.is_several = true};
  }
  if (type == one_integer.list().list() && first.kind != Token::open)
    dialect = of_rows(tokens.reading);

  const Extent extent = extent_of(tokens, first, field, standing);
  const Tree tree(tokens, dialect, extent);
  const Typist typist{tree, field};
  if (tree.items.empty()) typist.fail_type(first, type);
  if (first.kind == Token::open) return typist.bracketed(tree.items[0], standing.is_named);
  if (extent == Extent::one_value) return typist.value(tree.items[0], type);
  if (type == one_text) return wrapped_text(tree, typist.list(tree.items, type.list()).rows);
  if (type == one_text.list()) return typist.bare_grid(standing.is_alone);
  if (type.levels() > 1) return typist.bare_rows(standing.is_alone);
  Datum list = typist.list(tree.items, type == one_integer ? type.list() : type);
  list.is_several = type == one_integer && list.numbers.size() > 1;
  return list;
}

}  // namespace outplay::pasted
