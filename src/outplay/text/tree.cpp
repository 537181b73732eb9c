#include "outplay/text/tree.hpp"

#include <algorithm>

#include "outplay/core/machine.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/plain_run.hpp"

namespace outplay::pasted {

std::string Domain::refusal(const Integer& n) const {
  if (is_natural)
    return fmt::format("A {} cannot be negative, but this is {}. Use 0 or more.", noun, n.brief());
  return fmt::format("A {} must fit in 64 bits, but this is {}. Use -2^63 to 2^63-1.", noun,
                     n.brief());
}

Tree::Tree(Tokenizer& source, Dialect of, Extent extent, Domain domain)
    : tokens(source), dialect(of), domain_(domain), claim_(source.reading.budget) {
  items = read_items(extent);
  if (!dialect.has_slashes) return;
  // The last row may end in a slash too, which is a word to whoever reads on.
  const auto ends_row = [](Symbol s) { return s.code == ' ' || s.code == '/' || s.code == '|'; };
  tokens.scanner.move_to(tokens.scanner.run_end(tokens.scanner.at(), ends_row));
}

std::vector<Node> Tree::read_items(Extent extent) {
  std::vector<Node> nodes;
  while (extent != Extent::one_value || nodes.empty()) {
    next = tokens.peek(dialect);
    if (!next.starts_value()) break;
    if (!nodes.empty() && extent == Extent::line && next.gap.breaks_line) break;
    if (!nodes.empty() && next.gap.has_empty_cell) tokens.fail_empty_cell(next);
    if (next.is_quoted && tokens.scanner.symbol_at(next.at).code == '#')
      tokens.fail(next, "Inside quotes, '#' starts no comment. Remove it.");
    if (next.kind == Token::word && dialect.has_numbers) {
      read_numbers(next, nodes);
      continue;
    }
    tokens.take(next);
    Node& node = add_node(next, nodes);
    if (node.is_list()) read_list(node);
  }
  return nodes;
}

void Tree::read_list(Node& list) {
  list.items = read_items(Extent::text);
  if (next.kind == Token::label) tokens.fail(next, "A list holds no names. Remove this one.");
  tokens.take(next);
  if (!list.items.empty() && list.items[0].gap.starts_with_empty_cell)
    tokens.fail_empty_cell(list.items[0]);
}

void Tree::read_numbers(const Token& token, std::vector<Node>& nodes) {
  Scanner& scanner = tokens.scanner;
  const Gap& gap = token.gap;
  const std::string_view gap_text = scanner.text().substr(scanner.at(), token.at - scanner.at());
  const bool may_end_row = gap.breaks_line || (gap.separator != 0 && gap.separator != ',');
  const bool goes_on = nodes.size() > 1 && !nodes.back().is_list() && nodes.back().gap == gap &&
                       !(dialect.has_rows && may_end_row);
  Node& node = goes_on ? nodes.back() : add_node(token, nodes);

  if (!tokens.in_brackets() || token.is_quoted) reject_thousands(scanner, token.at, gap.only);
  scanner.move_to(token.at);
  add_number(token, read_number(scanner, tokens.reading.notes));
  node.end = scanner.at();
  if (goes_on && !token.is_quoted) {
    const std::size_t before = numbers.size();
    const std::int64_t least = domain_.is_natural ? 0 : INT64_MIN;
    node.end = read_plain_run(scanner.text(), node.end, gap_text, least, numbers);
    tokens.reading.budget.spend(numbers.size() - before);
  }
  node.count = static_cast<std::uint32_t>(numbers.size() - node.first);
  tokens.take_until(token, node.end);
}

Node& Tree::add_node(const Token& token, std::vector<Node>& nodes) {
  if (nodes.size() == nodes.capacity()) {
    const std::size_t more = std::max<std::size_t>(nodes.size(), 2);
    claim_.grow(more * sizeof(Node));
    nodes.reserve(nodes.size() + more);
  }
  return nodes.emplace_back(Node{token, static_cast<std::uint32_t>(numbers.size())});
}

/// A long list grows to the size that the text so far suggests, so that it is copied about once.
void Tree::add_number(const Token& token, const Integer& value) {
  constexpr std::uint64_t fair_sample = 4096;
  if (!domain_.holds(value)) tokens.fail(token, domain_.refusal(value));
  if (const std::uint64_t size = numbers.size(); size == numbers.capacity()) {
    if (size >= longest_list)
      tokens.fail(token, fmt::format("A list may hold at most {} numbers. Shorten it.",
                                     grouped(longest_list)));
    std::uint64_t wanted = (2 * size) + 16;
    if (size >= fair_sample) {
      const std::uint64_t likely = size * tokens.scanner.text().size() / token.at;
      wanted = std::min(longest_list, std::max(size + (size / 4), likely + (likely / 16)));
    }
    claim_.grow((wanted - size) * sizeof(std::int64_t));
    std::vector<std::int64_t> larger;
    larger.reserve(static_cast<std::size_t>(wanted));
    prefer_huge_pages(larger.data(), larger.capacity() * sizeof(std::int64_t));
    larger.assign(numbers.begin(), numbers.end());
    numbers = std::move(larger);
  }
  if (!value.is_small()) {
    tokens.reading.budget.take(value.footprint());
    tokens.reading.budget.spend(8 * value.footprint());
    big.emplace_back(numbers.size(), value);
  }
  numbers.push_back(value.is_small() ? value.small() : 0);
}

std::vector<std::int64_t> Tree::release_numbers() {
  const std::uint64_t bytes = numbers.capacity() * sizeof(std::int64_t);
  claim_.shrink(bytes);
  tokens.reading.budget.take(bytes);
  return std::move(numbers);
}

std::vector<Nodes> Tree::cut(Nodes nodes, const std::function<bool(const Gap&)>& parts) const {
  std::vector<Nodes> found;
  for (std::size_t begin = 0, end = 1; end <= nodes.size(); ++end) {
    tokens.reading.budget.spend();
    if (end < nodes.size() && !parts(nodes[end].gap)) continue;
    claim_.make_room(found);
    found.push_back(nodes.subspan(begin, end - begin));
    begin = end;
  }
  return found;
}

Nodes Tree::flat(Nodes nodes) const {
  const auto list = std::find_if(nodes.begin(), nodes.end(), std::mem_fn(&Node::is_list));
  if (list != nodes.end() && nodes.size() == 1) return flat(list->items);
  if (list == nodes.begin() && nodes.size() > 1 && !nodes[1].is_list()) {
    tokens.fail(nodes[1], fmt::format("'{}' comes after the end of the list. Remove it, or use {} "
                                      "for one position a line.",
                                      tokens.scanner.word_at(nodes[1].at), Setting::batch));
  }
  if (list != nodes.end()) {
    tokens.fail(list == nodes.begin() ? nodes[1] : *list,
                fmt::format("The game takes one flat list, but a second starts here. Remove the "
                            "brackets, or use {} for one position a line.",
                            Setting::batch));
  }
  return nodes;
}

void Tree::note_empty_cells(bool is_column) const {
  if (items.empty()) return;
  if (items[0].gap.starts_with_empty_cell) tokens.reading.note("Skipped an empty first cell.");
  const auto blank = std::find_if(items.begin() + 1, items.end(),
                                  [](const Node& node) { return node.gap.has_blank_line; });
  if (!is_column || blank == items.end()) return;
  tokens.reading.note(
      fmt::format("Skipped a blank line above line {}. If it is an empty cell, fill it.",
                  tokens.scanner.line_of(blank->at)));
}

}  // namespace outplay::pasted
