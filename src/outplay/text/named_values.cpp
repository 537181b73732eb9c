#include "outplay/text/named_values.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/field_value.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/text/number.hpp"
#include "outplay/text/wrapping.hpp"

namespace outplay {
namespace {

using pasted::Token;

std::string usage(const std::vector<Field>& fields) {
  std::vector<std::string> wanted;
  for (const Field& field : fields) {
    if (field.is_required) wanted.push_back(fmt::format("{} ({})", field.name, field.type.name()));
  }
  return wanted.empty() ? "This game needs no input."
                        : fmt::format("Give {}.", listed(wanted, "and"));
}

template <class Holds>
std::ptrdiff_t count_required(const std::vector<Field>& fields, Holds holds) {
  return std::count_if(fields.begin(), fields.end(),
                       [&](const Field& field) { return field.is_required && holds(field); });
}

/// The one required field, if there is just one.
const Field* sole_field(const std::vector<Field>& fields) {
  if (count_required(fields, [](const Field&) { return true; }) != 1) return nullptr;
  return &*std::find_if(fields.begin(), fields.end(), std::mem_fn(&Field::is_required));
}

std::size_t field_called(std::string_view name, const std::vector<Field>& fields) {
  const auto is_called = [&](const Field& field) {
    return field.name == name || std::count(field.aliases.begin(), field.aliases.end(), name) > 0;
  };
  return std::find_if(fields.begin(), fields.end(), is_called) - fields.begin();
}

bool has_several_equals(std::string_view text) { return text.find('=') != text.rfind('='); }

/// For a game with one required field: may the text give more than that field's value?
bool may_name_others(const Scanner& scanner, const std::vector<Field>& fields, Budget& budget) {
  const std::string_view text = scanner.text().substr(scanner.at());
  if (text.find("\":") != std::string_view::npos || has_several_equals(text)) return true;
  const auto is_in_name = [](unsigned char c) { return is_letter(c) || is_digit(c) || c >= 0x80; };
  for (const char sign : {'=', ':'}) {
    for (std::size_t at = 0; (at = text.find(sign, at + 1)) != std::string_view::npos;) {
      const std::size_t end = text.find_last_not_of(" \t'", at - 1) + 1;
      std::size_t begin = end;
      while (begin > 0 && is_in_name(text[begin - 1])) --begin;
      budget.spend(at - begin + fields.size());
      const std::size_t index = field_called(text.substr(begin, end - begin), fields);
      if (index < fields.size() && !fields[index].is_required) return true;
    }
  }
  return false;
}

/// Finds out which field each value is for.
class NamedReader {
 public:
  NamedReader(const Reading& reading, const std::vector<Field>& fields)
      : fields_(fields), sole_(sole_field(fields)), tokens_(reading), values_(fields.size()) {
    const auto is_heading = [](const Field& field) {
      const std::string name = lowercase(field.name);
      return name == "example" || name == "input" || name == "output" || name == "explanation";
    };
    if (std::none_of(fields.begin(), fields.end(), is_heading))
      pasted::unwrap_example(tokens_.scanner);
  }

  /// Is the text just the value of the one required field, and is that of numbers?
  bool is_sole_numbers() const {
    return sole_ != nullptr && sole_->type.base == Type::integer &&
           !may_name_others(tokens_.scanner, fields_, tokens_.reading.budget);
  }

  bool may_have_parts() const {
    const std::string_view text = tokens_.scanner.text();
    return text.find("[[") != std::string_view::npos ||
           text.find("= none") != std::string_view::npos;
  }

  NamedValues read() {
    // Rows of numbers may have titles above them, as a list may. No text can be told from a title.
    if (sole_ != nullptr && sole_->type.depth > 1 && is_sole_numbers())
      pasted::open_wrapping(tokens_, looks_numeric);
    const bool has_texts =
        count_required(fields_, [](const Field& f) { return f.type.base == Type::text; }) > 0;
    const pasted::Dialect dialect = has_texts ? pasted::of_texts : pasted::of_numbers;
    const bool is_tuple =
        sole_ == nullptr && next_required() < fields_.size() &&
        count_required(fields_, [](const Field& f) { return f.type != Type{}; }) == 0;
    Token token = tokens_.peek(dialect);
    if (tokens_.opens_object(token) || (token.kind == Token::open && is_tuple)) tokens_.take(token);
    while (token = tokens_.peek(dialect), token.kind != Token::end_of_text) {
      if (!token.starts_value()) tokens_.take(token);
      if (token.kind == Token::label) read_named(token);
      if (!token.starts_value()) continue;
      if (next_required() == fields_.size())
        tokens_.fail(token, fmt::format("'{}' is one value too many. {}",
                                        tokens_.scanner.word_at(token.at), usage(fields_)));
      read_value(next_required(), false);
    }
    return std::move(values_);
  }

 private:
  std::size_t next_required() const {
    std::size_t i = 0;
    while (i < fields_.size() && (!fields_[i].is_required || values_[i])) ++i;
    return i;
  }

  void read_named(const Token& label) {
    const std::string name = tokens_.spelling(label);
    std::size_t index = field_called(name, fields_);
    if (index == fields_.size()) {
      if (lowercase(name) == "input") return;
      // With one input, any name will do for it.
      index = next_required();
      if (sole_ == nullptr || index == fields_.size() ||
          has_several_equals(tokens_.scanner.text())) {
        std::vector<std::string> names(fields_.size());
        std::transform(fields_.begin(), fields_.end(), names.begin(), std::mem_fn(&Field::name));
        tokens_.fail(label, fmt::format("The game has no '{}'.{} {}", printable(name),
                                        suggestion(name, names), usage(fields_)));
      }
    }
    const Field& field = fields_[index];
    if (values_[index])
      tokens_.fail(label, fmt::format("'{}' is given twice. Remove one.", field.name));
    const bool is_one_word =
        label.end == label.at + name.size() + 1 && tokens_.scanner.peek().kind == Symbol::other;
    if (is_one_word && name != field.name && field.type.base == Type::text)
      tokens_.reading.note(
          fmt::format("Skipped '{}' as a name. Quote the text to keep it.", printable(name)));
    read_value(index, true);
  }

  void read_value(std::size_t index, bool is_named) {
    const bool is_first = std::none_of(values_.begin(), values_.end(),
                                       [](const auto& value) { return value.has_value(); });
    values_[index].emplace();
    values_[index] = pasted::read_field(
        tokens_, fields_[index],
        {.is_named = is_named,
         .is_first = is_first,
         .is_last = next_required() == fields_.size(),
         .is_alone = sole_ != nullptr,
         .is_only_heap = count_required(fields_, std::mem_fn(&Field::may_be_several)) == 1});
  }

  const std::vector<Field>& fields_;
  const Field* sole_;
  pasted::Tokenizer tokens_;
  NamedValues values_;
};

}  // namespace

std::string Type::name() const {
  const std::string_view one = std::array{"integer", "text", "set"}[base];
  if (depth == 0) return fmt::format("{} {}", base == integer ? "an" : "a", one);
  std::string lists = "a list of ";
  for (int i = 1; i < depth; ++i) lists += "lists of ";
  return fmt::format("{}{}s", lists, one);
}

std::string unused_name(std::string name, const std::vector<Field>& fields) {
  while (
      std::any_of(fields.begin(), fields.end(), [&](const Field& it) { return it.name == name; }))
    name += name[0];
  return name;
}

std::string as_json(const Datum& datum, Type type) {
  if (datum.is_several) return as_json({datum.numbers, datum.rows}, type.list());
  if (type == Type{}) return std::to_string(datum.numbers[0]);
  if (type == Type{Type::text}) {
    std::string text = "\"";
    for (const std::int64_t code : datum.numbers) append_quoted(text, static_cast<char32_t>(code));
    return text + '"';
  }
  std::string text = fmt::format("[{}", fmt::join(datum.numbers, ","));
  for (const Datum& row : datum.rows)
    text += (text.size() > 1 ? "," : "") + as_json(row, type.element());
  return text + ']';
}

NamedValues read_named_values(const Reading& reading, const std::vector<Field>& fields,
                              bool partial) {
  const Field* const sole = sole_field(fields);
  NamedValues values(fields.size());
  const auto is_plain_list = [&] {
    if (!reading.is_text()) return true;
    const NamedReader reader(reading, fields);
    return reader.is_sole_numbers() && !reader.may_have_parts();
  };
  // One list of integers, or one integer, is read as every game reads a list: with titles and
  // counts.
  if (sole != nullptr && sole->type.base == Type::integer && sole->type.depth <= 1 && !partial &&
      is_plain_list()) {
    Datum datum{read_int64_list(reading, "number"), {}, false};
    datum.is_several = sole->type.depth == 0 && datum.numbers.size() != 1;
    if (datum.is_several && !sole->may_be_several) {
      fail_input("The position has {}. {}", counted(datum.numbers.size(), "number"), usage(fields));
    }
    values[sole - fields.data()] = std::move(datum);
    return values;
  }
  if (!reading.is_text())
    return read_named_values({spelled_out(reading), reading.budget, reading.notes}, fields,
                             partial);
  if (reading.input.count == Count::present && sole == nullptr)
    fail_input("{} needs a game with one input. Drop it.", Setting::counted);
  values = NamedReader(reading, fields).read();
  for (std::size_t i = 0; i < fields.size() && !partial; ++i) {
    if (!fields[i].is_required || values[i]) continue;
    if (fields.size() > 1 || fields[i].type.base != Type::text)
      fail_input("The position lacks '{}'. {}", fields[i].name, usage(fields));
    values[i].emplace();  // no text is the empty text
  }
  return values;
}

}  // namespace outplay
