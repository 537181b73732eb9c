#include "outplay/text/row_list.hpp"

#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/bare_rows.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/wrapping.hpp"

namespace outplay {
namespace {

/// The fast path: `[[1,2],[3]]` as a program writes it, and nothing else.
std::optional<RowList> read_plain_rows(std::string_view text, Budget& budget) {
  const auto take = [&](std::string_view piece) {
    const bool is_there = text.starts_with(piece);
    if (is_there) text.remove_prefix(piece.size());
    return is_there;
  };
  if (text.size() > longest_list || !take("[[")) return std::nullopt;
  RowList rows;
  Claim claim(budget);
  do {
    do {
      budget.spend(2);
      claim.make_room(rows.numbers);
      const auto [end, error] =
          std::from_chars(text.data(), text.data() + text.size(), rows.numbers.emplace_back());
      if (error != std::errc()) return std::nullopt;
      text.remove_prefix(end - text.data());
    } while (take(", ") || take(","));
    claim.make_room(rows.ends);
    rows.ends.push_back(static_cast<std::uint32_t>(rows.numbers.size()));
  } while (take("], [") || take("],["));
  if (!take("]]") || text.find_first_not_of("\r\n") != std::string_view::npos) return std::nullopt;
  claim.resize(0);
  budget.take(footprint(rows.numbers) + footprint(rows.ends));
  return rows;
}

RowList read_pasted_rows(const Reading& reading) {
  using namespace pasted;
  Tokenizer tokens(reading);
  open_wrapping(tokens, looks_numeric);
  Tree tree(tokens, of_rows(reading), Extent::text, {"card"});
  close_wrapping(tokens);

  RowList list;
  const Nodes items = tree.items;
  const bool is_nested =
      items.size() == 1 && !items[0].items.empty() && items[0].items[0].is_list();
  const std::vector<Nodes> rows = is_nested ? contents_of(tree, items[0].items) : rows_in(tree);
  reading.budget.take(rows.size() * sizeof(std::uint32_t));
  list.ends.reserve(rows.size());
  std::uint32_t end = 0;
  for (const Nodes row : rows) {
    for (const Node& node : row) {
      reading.budget.spend();
      if (node.is_list())
        tokens.fail(node, "A row holds numbers alone. Write the rows like [[1,2],[3,7,4]].");
      end += node.count;
    }
    if (is_nested || !row.empty()) list.ends.push_back(end);
  }
  list.numbers = tree.release_numbers();

  if (reading.input.count == Count::present) {
    if (std::optional<RowList> counted = counted_rows(list.numbers, reading.budget))
      return std::move(*counted);
    tree.fail(
        fmt::format("With {}, the number of rows comes first, and then each row's length "
                    "and cards. Correct the counts.",
                    Setting::counted));
  }
  if (reading.input.count == Count::detect && list.ends.size() > 1 && !items[0].is_list() &&
      list.ends[0] == 1 && list.numbers[0] == std::ssize(list.ends) - 1) {
    tree.fail(fmt::format("This could be the count of the rows below it, or a row. Say {} or {}.",
                          Setting::counted, Setting::no_count));
  }
  return list;
}

}  // namespace

RowList read_rows(const Reading& reading) {
  if (!reading.is_text()) return read_rows({spelled_out(reading), reading.budget, reading.notes});
  if (reading.input.count != Count::present) {
    if (auto rows = read_plain_rows(std::get<std::string_view>(reading.input.data), reading.budget))
      return std::move(*rows);
  }
  return read_pasted_rows(reading);
}

}  // namespace outplay
