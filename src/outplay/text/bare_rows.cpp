#include "outplay/text/bare_rows.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"

namespace outplay::pasted {
namespace {

/// The separator that joins rows in a line, or 0: the loosest, where there are several kinds.
char32_t joint_of(const Tree& tree, Nodes line) {
  if (line.empty()) return 0;
  std::u32string seen;  // each separator once, with a space for none
  bool may_be_decimals = true;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Gap& gap = line[i].gap;
    const char32_t kind = gap.separator == 0 ? ' ' : gap.separator;
    if (seen.find(kind) == std::u32string::npos) seen += kind;
    const bool is_repeated = line[i].count > 1 || (i > 1 && line[i - 1].gap.separator == ',');
    if (kind == ',' && (is_repeated || gap.only != ',')) may_be_decimals = false;
  }
  const auto has = [&](char32_t kind) { return seen.find(kind) != std::u32string::npos; };
  if (has('|') || has('/')) return has('|') ? '|' : '/';
  if (has(';') && has(',') && may_be_decimals)
    tree.tokens.fail(line[0],
                     "With both ',' and ';' these could be rows, or have decimal commas. Write one "
                     "row a line, or like [[1,2],[3,4]].");
  if (has(';')) return seen.size() > 1 ? ';' : 0;
  if (has(',') && has(' '))
    tree.tokens.fail(line[0],
                     "With both spaces and commas these could be one row, or rows joined by ','. "
                     "Write one row a line, with one kind of separator.");
  return 0;
}

/// Rows of one length may all start with it by chance, as the edges `1 2` and `1 3` do.
void drop_lengths(const Tree& tree, std::vector<Datum>& rows, bool has_width) {
  const Reading& reading = tree.tokens.reading;
  const auto starts_with_length = [](const Datum& row) {
    return !row.numbers.empty() && row.numbers[0] == std::ssize(row.numbers) - 1;
  };
  const auto fitting = std::count_if(rows.begin(), rows.end(), starts_with_length);
  const bool all_fit = fitting == std::ssize(rows);
  const bool is_even = is_rectangle(rows);
  if (fitting == 0 || (has_width && is_even)) return;
  if (reading.input.count == Count::detect) {
    if (!all_fit) return;
    if (!is_even)
      tree.fail(
          fmt::format("Each row below starts with what could be its length. Say {} if "
                      "it is; if not, remove this line.",
                      Setting::counted));
    reading.note(
        fmt::format("Kept each row's first number. Say {} if it is its length.", Setting::counted));
  } else if (all_fit) {
    for (Datum& row : rows) row.numbers.erase(row.numbers.begin());
    if (is_even)
      reading.note(fmt::format(
          "Read each row's first number as its length. To keep it, remove the count and {}.",
          Setting::counted));
  } else {
    const std::string doubt = fmt::format(
        "Row {} does not start with its length, though another does.",
        std::find_if_not(rows.begin(), rows.end(), starts_with_length) - rows.begin() + 1);
    if (!is_even && 2 * fitting >= std::ssize(rows))
      tree.fail(fmt::format("{} Correct it, or remove the count and {}.", doubt, Setting::counted));
    reading.note(doubt + " Kept every row whole.");
  }
}

}  // namespace

std::vector<Nodes> contents_of(const Tree& tree, Nodes lists) {
  std::vector<Nodes> rows;
  for (const Node& list : lists) {
    if (!list.is_list()) tree.tokens.fail(list, "This is in no row. Put brackets around it.");
    rows.emplace_back(list.items);
  }
  return rows;
}

std::vector<Nodes> rows_in(const Tree& tree) {
  std::vector<Nodes> rows;
  for (const Nodes line : tree.lines()) {
    if (line[0].gap.starts_with_empty_cell) tree.tokens.fail_empty_cell(line[0]);
    for (const Nodes row : line[0].is_list() ? contents_of(tree, line) : std::vector{line})
      rows.push_back(row);
  }
  if (!tree.dialect.has_slashes) return rows;
  for (const Nodes row : rows) {
    const char32_t joint = joint_of(tree, row);
    if (joint == 0) continue;
    if (rows.size() > 1)
      tree.tokens.fail(row[0],
                       "The rows could be the lines, or be joined by a separator within them. "
                       "Write one row a line, with one kind of separator.");
    tree.tokens.reading.note(
        fmt::format("Read each '{}' as the end of a row.", static_cast<char>(joint)));
    return tree.cut(row, [&](const Gap& gap) { return gap.separator == joint; });
  }
  return rows;
}

std::optional<RowList> counted_rows(const std::vector<std::int64_t>& all, Budget& budget) {
  budget.take(all.size() * (sizeof(std::int64_t) + sizeof(std::uint32_t)));
  RowList rows;
  rows.numbers.reserve(all.size());
  std::size_t at = 1;
  for (; at < all.size() && static_cast<std::uint64_t>(all[at]) < all.size() - at;
       at += all[at] + 1) {
    budget.spend(1 + all[at]);
    rows.numbers.insert(rows.numbers.end(), all.data() + at + 1, all.data() + at + 1 + all[at]);
    rows.ends.push_back(static_cast<std::uint32_t>(rows.numbers.size()));
  }
  if (at != all.size() || all[0] != std::ssize(rows.ends)) return std::nullopt;
  return rows;
}

bool is_rectangle(std::span<const Datum> rows) {
  return std::all_of(rows.begin(), rows.end(), [&](const Datum& row) {
    return row.numbers.size() == rows[0].numbers.size();
  });
}

void note_size_line(const Reading& reading) {
  if (reading.input.count == Count::detect)
    reading.note(
        fmt::format("Read the first line as the size. Say {} if it is a row.", Setting::no_count));
}

void fail_sizes(const Tree& tree) {
  tree.fail(
      fmt::format("This is not the number of rows after it, or a row's "
                  "length is wrong. Correct it, or drop {}.",
                  Setting::counted));
}

void drop_sizes(const Tree& tree, std::vector<Datum>& rows) {
  const Reading& reading = tree.tokens.reading;
  const Count count = reading.input.count;
  const std::size_t sizes = rows[0].numbers.size();
  const bool has_size_line = tree.lines().size() > 1 && (sizes == 1 || sizes == 2) &&
                             rows[0].numbers[0] == std::ssize(rows) - 1;
  if (has_size_line && count != Count::absent) {
    if (count == Count::detect && sizes == rows[1].numbers.size())
      tree.fail(
          fmt::format("This line could be the size of the rows below it, or a row. Say {} or {}.",
                      Setting::counted, Setting::no_count));
    note_size_line(reading);
    rows.erase(rows.begin());
    drop_lengths(tree, rows, sizes == 2);
  } else if (count == Count::present) {
    const std::optional<RowList> list = counted_rows(tree.numbers, reading.budget);
    if (!list) fail_sizes(tree);
    rows.clear();
    auto begin = list->numbers.begin();
    for (const std::uint32_t end : list->ends) {
      rows.push_back({{begin, list->numbers.begin() + end}});
      begin = list->numbers.begin() + end;
    }
  }
}

}  // namespace outplay::pasted
