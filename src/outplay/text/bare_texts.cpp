#include "outplay/text/bare_texts.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/bare_rows.hpp"

namespace outplay::pasted {
namespace {

using Texts = std::span<const Datum>;

bool spells(const Datum& text, std::size_t number) {
  const std::string digits = std::to_string(number);
  return std::equal(digits.begin(), digits.end(), text.numbers.begin(), text.numbers.end());
}

bool is_numeral(const Datum& text) {
  return std::all_of(text.numbers.begin(), text.numbers.end(), is_digit);
}

Datum joined(Texts texts) {
  Datum all;
  for (const Datum& text : texts)
    all.numbers.insert(all.numbers.end(), text.numbers.begin(), text.numbers.end());
  return all;
}

std::vector<Datum> words_of(std::span<const Datum> lines) {
  std::vector<Datum> words;
  for (const Datum& line : lines) words.insert(words.end(), line.rows.begin(), line.rows.end());
  return words;
}

std::vector<Datum> rows_of_one_line(const Tree& tree, const std::vector<Datum>& words) {
  // Words of one length are rows already, unless they are single cells.
  if (words.size() > 1 && is_rectangle(words) && words[0].numbers.size() > 1) return words;
  std::vector<std::int64_t> all = joined(words).numbers;
  const std::string_view joints = words.size() == 1 ? "\n/|;,\\\t " : "/|";
  const auto* const joint =
      std::find_first_of(joints.begin(), joints.end(), all.begin(), all.end());
  if (joint == joints.end() || all.size() == 1) return words;
  if (*joint != ' ') std::erase_if(all, [](auto code) { return code == ' ' || code == '\r'; });
  std::vector<Datum> rows(1);
  bool has_other_joint = false;
  for (const std::int64_t code : all) {
    if (code == *joint) {
      rows.emplace_back();
    } else {
      rows.back().numbers.push_back(code);
      has_other_joint = has_other_joint || code == '/' || code == '|';
    }
  }
  if (rows.back().numbers.empty()) rows.pop_back();
  if (rows.size() < 2 || !is_rectangle(rows) || rows[0].numbers.empty() || has_other_joint)
    tree.fail(
        "This has a separator that could join rows or be a cell, and the rows would not "
        R"(be of one length. Write one row a line, or like ["ab","cd"].)");
  tree.tokens.reading.note(
      fmt::format(R"(Read each {} as the end of a row. To keep it, write the row in ["…"].)",
                  *joint == '\n' ? "line break" : fmt::format("'{}'", *joint)));
  return rows;
}

std::vector<Datum> rows_of_lines(const Tree& tree, std::span<const Datum> lines) {
  if (lines.size() == 1) return rows_of_one_line(tree, lines[0].rows);
  std::vector<Datum> words = words_of(lines);
  if (words.size() == lines.size()) return words;
  if (words[0].numbers.size() != 1 || !is_rectangle(words)) {
    tree.tokens.reading.note("Read each word as a row, though a line holds several.");
    return words;
  }
  std::vector<Datum> rows;
  for (const Datum& line : lines) rows.push_back(joined(line.rows));
  if (!is_rectangle(rows))
    tree.fail(
        "These lines hold different numbers of cells. Fill each empty cell, or write the "
        "rows without separators.");
  tree.tokens.reading.note("Read each line's cells as one row.");
  return rows;
}

/// The count of the rows, and then each, with or without its length before it.
std::vector<Datum> counted_texts(const Tree& tree, Texts words) {
  std::vector<Datum> rows;
  for (std::size_t i = 1; i + 1 < words.size() && spells(words[i], words[i + 1].numbers.size());
       i += 2)
    rows.push_back(words[i + 1]);
  if (words.size() != 1 + (2 * rows.size()) || !spells(words[0], rows.size()))
    rows.assign(words.begin() + 1, words.end());
  if (!spells(words[0], rows.size())) fail_sizes(tree);
  return rows;
}

}  // namespace

Datum wrapped_text(const Tree& tree, Texts words) {
  const Reading& reading = tree.tokens.reading;
  const Count count = reading.input.count;
  for (const Node& node : tree.items) {
    const bool is_apart = node.gap.separator != 0 && &node != tree.items.data();
    if (is_apart || (node.kind == Token::string && count != Count::present))
      tree.tokens.fail(node,
                       "The game takes one text, but a second starts here. Quote them as one.");
  }
  const std::vector<std::int64_t>& first = words[0].numbers;
  Datum rest = joined(words.subspan(1));
  const bool is_count = spells(words[0], rest.numbers.size()) && count != Count::absent;
  const bool is_title = std::all_of(first.begin(), first.end(), is_letter) &&
                        std::none_of(rest.numbers.begin(), rest.numbers.end(), is_letter);
  if (count == Count::present && !is_count)
    tree.fail(fmt::format("This is not the length of the text after it. Correct it, or drop {}.",
                          Setting::counted));
  if (count == Count::present) return rest;
  if (words.size() == 1 || (!is_count && !is_title)) return joined(words);
  reading.note(fmt::format("Skipped '{}' as a {}. Quote the text to keep it.",
                           tree.tokens.scanner.word_at(tree.items[0].at),
                           is_count ? "count" : "title"));
  return rest;
}

std::vector<Datum> grid_of(const Tree& tree, std::span<const Datum> lines, bool may_have_sizes) {
  const Reading& reading = tree.tokens.reading;
  const auto is_empty = [](const Datum& word) { return word.numbers.empty(); };
  for (const Datum& line : lines) {
    if (tree.items.size() > 1 && std::any_of(line.rows.begin(), line.rows.end(), is_empty))
      tree.fail("This list has an empty cell. Fill it, or write the list in [brackets].");
  }
  const std::vector<Datum>& sizes = lines[0].rows;
  if (may_have_sizes && reading.input.count != Count::absent && lines.size() > 1 &&
      sizes.size() <= 2 && std::all_of(sizes.begin(), sizes.end(), is_numeral)) {
    const std::size_t notes = reading.notes.size();
    std::vector<Datum> rows = rows_of_lines(tree, lines.subspan(1));
    if (spells(sizes[0], rows.size())) {
      note_size_line(reading);
      return rows;
    }
    reading.notes.resize(notes);
  }
  if (reading.input.count == Count::present) return counted_texts(tree, words_of(lines));
  return rows_of_lines(tree, lines);
}

}  // namespace outplay::pasted
