#include "outplay/text/named_values.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/list_layout.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

std::string usage(const std::vector<Field>& fields) {
  std::vector<std::string> wanted;
  for (const Field& field : fields) {
    if (field.is_required) wanted.push_back(fmt::format("{} ({})", field.name, field.type.name()));
  }
  return wanted.empty() ? "This game needs no input."
                        : fmt::format("Give {}.", listed(wanted, "and"));
}

class NamedReader {
 public:
  NamedReader(const Reading& reading, const std::vector<Field>& fields)
      : reading_(reading), fields_(fields), scanner_(reading.input), values_(fields.size()) {}

  /// Does the text give any field by its name?
  bool uses_names() {
    bool found = false;
    for (std::size_t at = 0; at < scanner_.text().size() && !found;) {
      scanner_.move_to(at);
      const auto name = is_letter(scanner_.peek().code) ? label() : std::nullopt;
      found = name && field_called(*name) < fields_.size() &&
              (required_count() != 1 || !fields_[field_called(*name)].is_required);
      const std::size_t start = at;
      while (is_letter(scanner_.symbol_at(at).code)) at += scanner_.symbol_at(at).size;
      if (at == start) ++at;
    }
    scanner_.move_to(0);
    const std::string_view text = scanner_.text();
    return found || text.find("\":") != std::string_view::npos || text.find('=') != text.rfind('=');
  }

  NamedValues read() {
    skip_gaps();
    const std::size_t start = scanner_.at();
    if (scanner_.peek().code == '{') {
      scanner_.advance();
      scanner_.skip_blanks();
      const bool is_object = label().has_value();
      scanner_.move_to(start);
      if (is_object) scanner_.pass_bracket();
    } else if (scanner_.peek().kind == Symbol::open && required_count() > 1 &&
               std::all_of(fields_.begin(), fields_.end(),
                           [](const Field& f) { return !f.is_required || f.type == Type{}; })) {
      scanner_.pass_bracket();  // (3, 4) for two integers
    }
    for (skip_gaps(); scanner_.peek().kind != Symbol::end; skip_gaps()) {
      if (scanner_.peek().kind == Symbol::close) {
        scanner_.pass_bracket();
      } else {
        entry();
      }
    }
    scanner_.require_closed();
    return std::move(values_);
  }

 private:
  std::size_t required_count() const {
    return std::count_if(fields_.begin(), fields_.end(),
                         [](const Field& f) { return f.is_required; });
  }
  std::size_t field_called(const std::string& name) const {
    return std::find_if(fields_.begin(), fields_.end(),
                        [&](const Field& f) { return f.name == name; }) -
           fields_.begin();
  }
  std::size_t next_required(std::size_t from) const {
    while (from < fields_.size() && (!fields_[from].is_required || values_[from])) ++from;
    return from;
  }

  /// Where the game has texts, a '#' with a character right after it is a cell, and no comment.
  bool sees_hash_cell() const {
    const Symbol next = scanner_.symbol_at(scanner_.at() + 1);
    return scanner_.peek().code == '#' &&
           (next.kind == Symbol::other || next.kind == Symbol::comment) &&
           std::any_of(fields_.begin(), fields_.end(),
                       [](const Field& f) { return f.is_required && f.type.base == Type::text; });
  }
  void skip_blanks() {
    while (scanner_.peek().is_blank() && !sees_hash_cell()) {
      scanner_.peek().kind == Symbol::comment ? scanner_.skip_comment() : scanner_.advance();
    }
    if (scanner_.peek().kind == Symbol::tick) scanner_.skip_blanks();
  }
  void skip_gaps() {
    for (skip_blanks(); scanner_.peek().kind == Symbol::separator; skip_blanks())
      scanner_.advance();
  }

  /// Passes `name =` or `"name":`, if that is here.
  std::optional<std::string> label() {
    const std::size_t start = scanner_.at();
    const bool quoted = scanner_.peek().kind == Symbol::quote;
    if (quoted) scanner_.advance();
    std::string name;
    for (; is_letter(scanner_.peek().code) || (is_digit(scanner_.peek().code) && !name.empty());
         scanner_.advance()) {
      append_utf8(name, scanner_.peek().code);
    }
    if (quoted && scanner_.peek().kind != Symbol::quote) name.clear();
    if (quoted) scanner_.advance();
    while (scanner_.peek().kind == Symbol::space) scanner_.advance();
    if (!name.empty() && (scanner_.peek().code == '=' || scanner_.peek().code == ':')) {
      scanner_.advance();
      return name;
    }
    scanner_.move_to(start);
    return std::nullopt;
  }
  bool sees_label() {
    const std::size_t start = scanner_.at();
    const bool found = label().has_value();
    scanner_.move_to(start);
    return found;
  }

  void entry() {
    const std::size_t start = scanner_.at();
    std::size_t index = next_required(0);
    bool named = false;
    if (const auto name = label()) {
      if (field_called(*name) < fields_.size()) {
        index = field_called(*name);
      } else if (lowercase(*name) == "input") {
        return;
      } else {
        std::vector<std::string> names(fields_.size());
        std::transform(fields_.begin(), fields_.end(), names.begin(),
                       [](const Field& f) { return f.name; });
        // With one input, any name will do for it.
        if (required_count() != 1 || index == fields_.size() ||
            scanner_.text().find('=') != scanner_.text().rfind('=')) {
          scanner_.fail(start, fmt::format("The game has no '{}'.{} {}", printable(*name),
                                           suggestion(*name, names), usage(fields_)));
        }
      }
      if (values_[index])
        scanner_.fail(start, fmt::format("'{}' is given twice. Remove one.", fields_[index].name));
      skip_blanks();
      named = true;
    } else if (index == fields_.size()) {
      scanner_.fail(start, fmt::format("'{}' is one value too many. {}", scanner_.word_at(start),
                                       usage(fields_)));
    }
    field_ = &fields_[index];
    values_[index].emplace();
    values_[index] = field_value(next_required(0) == fields_.size(), named);
  }

  /// Without brackets, a list runs to the end of its line or, if it is the last, of the values.
  Datum field_value(bool is_last, bool named) {
    const Type type = field_->type;
    const int brackets = type.depth + (type.base == Type::set ? 1 : 0);
    if (scanner_.peek().kind == Symbol::open) return bracketed_value(brackets, named);
    if (field_->may_be_several && brackets > 0 && scanner_.word_at(scanner_.at()) == "none") {
      word();
      return {{}, {}, true};
    }
    if (brackets > 0) {
      const std::size_t start = scanner_.at();
      Datum list = bare_list(type, is_last);
      if (type.levels() > 1 && required_count() == 1) drop_size_line(list, start);
      return list;
    }
    const auto is_heap = [](const Field& f) { return f.is_required && f.may_be_several; };
    if (type == Type{} && is_last && field_->may_be_several && !scanner_.in_brackets() &&
        std::count_if(fields_.begin(), fields_.end(), is_heap) == 1) {
      Datum heaps = bare_list(type.list(), false);
      heaps.is_several = heaps.numbers.size() > 1;
      return heaps;
    }
    return type.base == Type::text && required_count() == 1 && scanner_.peek().kind != Symbol::quote
               ? wrapped_text()
               : value(type);
  }

  Datum bracketed_value(int brackets, bool named) {
    const bool several = field_->may_be_several && opening_brackets() > brackets;
    const bool text = field_->type == Type{Type::text};
    Datum datum = value(several || text ? field_->type.list() : field_->type);
    datum.is_several = several;
    const bool cells = std::all_of(datum.rows.begin(), datum.rows.end(),
                                   [](const Datum& row) { return row.numbers.size() == 1; });
    if (!text || (several && (named || !cells))) return datum;
    if (!cells)
      scanner_.fail(
          scanner_.at(),
          fmt::format("'{}' is one text, but this is a list of them. Give one.", field_->name));
    Datum board;
    for (const Datum& cell : datum.rows) board.numbers.push_back(cell.numbers[0]);
    return board;
  }

  /// A text that is the only input may be wrapped over lines, below a title or its length.
  Datum wrapped_text() {
    const auto rest_of_text = [&] {
      std::vector<std::int64_t> text;
      for (skip_blanks();
           (scanner_.peek().kind == Symbol::other || sees_hash_cell()) && !sees_label();
           skip_blanks()) {
        const Datum more = value({Type::text});
        text.insert(text.end(), more.numbers.begin(), more.numbers.end());
      }
      return text;
    };
    const std::size_t start = scanner_.at();
    Datum text = value({Type::text});
    const std::string first = scanner_.word_at(start);
    const std::vector<std::int64_t> rest = rest_of_text();
    const auto letter = [](std::int64_t code) { return is_letter(static_cast<char32_t>(code)); };
    const bool is_count =
        first == std::to_string(rest.size()) && reading_.input.count != Count::absent;
    const bool is_title = std::all_of(text.numbers.begin(), text.numbers.end(), letter) &&
                          std::none_of(rest.begin(), rest.end(), letter);
    if (reading_.input.count == Count::present && !is_count)
      scanner_.fail(start,
                    "This is not the length of the text after it. Correct it, or drop --counted.");
    if (reading_.input.count == Count::present || (!rest.empty() && (is_count || is_title))) {
      if (reading_.input.count != Count::present)
        reading_.notes.push_back(fmt::format("Skipped '{}' as a {}. Quote the text to keep it.",
                                             first, is_count ? "count" : "title"));
      text.numbers.clear();
    }
    text.numbers.insert(text.numbers.end(), rest.begin(), rest.end());
    return text;
  }

  /// A judge puts the number of rows, and perhaps their length, on a line above them.
  void drop_size_line(Datum& list, std::size_t start) {
    const std::string line(scanner_.text().substr(start, scanner_.line_end(start) - start));
    std::vector<std::string> sizes = split(line, ' ');
    std::erase(sizes, "");
    const std::size_t used = field_->type.base == Type::text ? sizes.size() : 1;
    const bool found =
        reading_.input.count != Count::absent && sizes.size() <= 2 && list.rows.size() > used &&
        sizes[0] == std::to_string(list.rows.size() - used) && looks_numeric(sizes.back());
    if (reading_.input.count == Count::present && !found)
      scanner_.fail(start,
                    "This is not the number of rows below it. Correct it, or drop --counted.");
    if (!found) return;
    if (reading_.input.count == Count::detect && field_->type.base != Type::text &&
        list.rows[0].numbers.size() == list.rows[1].numbers.size()) {
      scanner_.fail(start,
                    "This line could be the size of the rows below it, or a row. Say --counted or "
                    "--no-count.");
    }
    if (reading_.input.count == Count::detect)
      reading_.notes.emplace_back(
          "Read the first line as the size. Say --no-count if it is a row.");
    list.rows.erase(list.rows.begin(), list.rows.begin() + static_cast<std::ptrdiff_t>(used));
  }

  int opening_brackets() {
    const std::size_t start = scanner_.at();
    int count = 0;
    for (; scanner_.peek().kind == Symbol::open && count < 16; ++count) {
      scanner_.advance();
      scanner_.skip_blanks();
    }
    scanner_.move_to(start);
    return count;
  }

  Datum bare_list(Type type, bool many_lines) {
    const std::size_t start = scanner_.at();
    const std::size_t end = many_lines ? scanner_.text().size() : scanner_.line_end(start);
    const Type item = type.depth == 0 ? Type{} : type.element();
    Datum list;
    do {
      add(list, item,
          item.depth > 0 && scanner_.peek().kind != Symbol::open ? bare_list(item, false)
                                                                 : value(item));
      skip_gaps();
    } while (scanner_.at() < end && scanner_.peek().kind != Symbol::close && !sees_label());
    check_members(list, type, start);
    return list;
  }

  void add(Datum& list, Type type, Datum item) {
    reading_.budget.take(type == Type{} ? 16 : (2 * sizeof(Datum)) + (8 * item.numbers.capacity()));
    reading_.budget.spend(16);
    if (type == Type{}) {
      list.numbers.push_back(item.numbers[0]);
    } else {
      list.rows.push_back(std::move(item));
    }
  }

  void check_members(const Datum& list, Type type, std::size_t start) const {
    if (type == Type{Type::set} && std::any_of(list.numbers.begin(), list.numbers.end(),
                                               [](auto n) { return n < 0 || n > 62; })) {
      scanner_.fail(start, "A set holds the numbers 0 to 62. Remove the others.");
    }
  }

  Datum value(Type type) {
    const std::size_t start = scanner_.at();
    const Symbol::Kind kind = scanner_.peek().kind;
    const bool is_list = type.depth > 0 || type.base == Type::set;
    if (is_list ? kind != Symbol::open
                : kind != Symbol::other && kind != Symbol::quote && !sees_hash_cell()) {
      scanner_.fail(start, fmt::format("'{}' is {}, so {} belongs here.{}", field_->name,
                                       field_->type.name(), type.name(),
                                       field_->type == Type{Type::text, 1}
                                           ? " For rows of numbers, declare it list[list]."
                                           : ""));
    }
    Datum datum;
    if (is_list) {
      const Type item = type.depth == 0 ? Type{} : type.element();
      scanner_.pass_bracket();
      for (scanner_.skip_blanks(); scanner_.peek().kind != Symbol::close; scanner_.skip_blanks()) {
        if (scanner_.peek().kind == Symbol::end) scanner_.require_closed();
        add(datum, item, value(item));
        scanner_.skip_blanks();
        if (scanner_.peek().kind == Symbol::separator) scanner_.advance();
      }
      scanner_.pass_bracket();
      check_members(datum, type, start);
    } else if (type.base == Type::text) {
      const std::u32string text =
          code_points(kind == Symbol::quote ? scanner_.read_quoted() : word());
      reading_.budget.take(8 * text.size());
      datum.numbers.assign(text.begin(), text.end());
    } else {
      datum.numbers = {integer()};
    }
    return datum;
  }

  std::string word() {
    std::string text;
    for (; scanner_.peek().kind == Symbol::other || scanner_.peek().kind == Symbol::comment;
         scanner_.advance()) {
      const char32_t code = scanner_.peek().code;
      if (is_dash(code) && !std::exchange(noted_dash_, true))
        reading_.notes.emplace_back("Read each long dash as '--'. Quote the text to keep it.");
      is_dash(code) ? void(text += "--") : append_utf8(text, code);
    }
    return text;
  }

  std::int64_t integer() {
    const bool quoted = scanner_.peek().kind == Symbol::quote;
    if (quoted) scanner_.advance();
    const std::size_t start = scanner_.at();
    const bool after_digit = start > 1 && is_digit(scanner_.symbol_at(start - 2).code);
    if (!scanner_.in_brackets() || quoted)
      reject_thousands(scanner_, start, after_digit ? scanner_.symbol_at(start - 1).code : 0);
    const Integer number = read_number(scanner_);
    if (!number.is_small())
      scanner_.fail(start, "A number in a rule game must fit in 64 bits. Use -2^63 to 2^63-1.");
    if (quoted && scanner_.peek().kind == Symbol::quote) scanner_.advance();
    return number.small();
  }

  const Reading& reading_;
  const std::vector<Field>& fields_;
  Scanner scanner_;
  NamedValues values_;
  const Field* field_ = nullptr;
  bool noted_dash_ = false;
};

}  // namespace

std::string Type::name() const {
  const std::string_view one = std::array{"integer", "text", "set"}[base];
  if (depth == 0) return fmt::format("{} {}", base == integer ? "an" : "a", one);
  std::string lists = "a list of ";
  for (int i = 1; i < depth; ++i) lists += "lists of ";
  return fmt::format("{}{}s", lists, one);
}

NamedValues read_named_values(const Reading& reading, const std::vector<Field>& fields,
                              bool partial) {
  const auto required = [](const Field& field) { return field.is_required; };
  const auto first = std::find_if(fields.begin(), fields.end(), required);
  const bool is_text = std::holds_alternative<std::string_view>(reading.input.data);
  // One list of integers, or one integer, is read as every game reads a list: with titles and
  // counts.
  const bool one_list = std::count_if(fields.begin(), fields.end(), required) == 1 &&
                        first->type.base == Type::integer && first->type.depth <= 1 && !partial;
  NamedValues values(fields.size());
  if (!is_text && !one_list) {
    const std::string text = spelled_out(reading);
    return read_named_values({text, reading.budget, reading.notes}, fields, partial);
  }
  const auto holds = [&](std::string_view piece) {
    return std::get<std::string_view>(reading.input.data).find(piece) != std::string_view::npos;
  };
  const bool nested = is_text && (holds("[[") || holds("= none"));
  if (one_list && !nested && !(is_text && NamedReader(reading, fields).uses_names())) {
    Datum datum{read_int64_list(reading, "number"), {}, false};
    datum.is_several = first->type.depth == 0 && datum.numbers.size() != 1;
    if (datum.is_several && !first->may_be_several) {
      fail_input(fmt::format("The position has {}. {}", counted(datum.numbers.size(), "number"),
                             usage(fields)));
    }
    values[first - fields.begin()] = std::move(datum);
    return values;
  }
  if (reading.input.count == Count::present &&
      std::count_if(fields.begin(), fields.end(), required) != 1)
    fail_input("--counted needs a game with one input. Drop it.");
  values = NamedReader(reading, fields).read();
  for (std::size_t i = 0; i < fields.size() && !partial; ++i) {
    if (!fields[i].is_required || values[i]) continue;
    if (fields.size() > 1 || fields[i].type.base != Type::text)
      fail_input(fmt::format("The position lacks '{}'. {}", fields[i].name, usage(fields)));
    values[i].emplace();  // no text is the empty text
  }
  return values;
}

}  // namespace outplay
