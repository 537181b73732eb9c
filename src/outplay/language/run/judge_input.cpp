#include "outplay/language/run/judge_input.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

using rules::Layout;
using Sizes = std::span<const Layout::Size>;

/// The type of an item as it is read: an integer of the state may be given as several heaps.
Type type_as_read(const Field& field, const Layout::Item& item) {
  return field.may_be_several && field.type == Type{} && item.sizes.size() == 1 ? field.type.list()
                                                                                : field.type;
}

std::vector<Field> result_fields() {
  std::vector<Field> fields;
  for (const char* name : {"wins", "loses", "draws", "ends", "case", "score", "total",
                           "other_total", "nim_value", "length"})
    fields.push_back({.name = name, .may_be_absent = true});
  fields.push_back({"winning", {Type::integer, 2}});
  fields.push_back({"results", {Type::integer, 1}});
  return fields;
}

Type element_of(Type type) { return type.depth > 0 ? type.element() : Type{}; }

class CaseReader {
 public:
  CaseReader(const JudgeInput& input, std::string_view text, Budget& budget)
      : values(input.fields().size()),
        input_(input),
        text_(text),
        budget_(budget),
        claim_(budget),
        at_(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

  bool is_at_end() {
    // A file from DOS may end in Ctrl-Z.
    for (; at_ < text_.size(); at_ += text_[at_] == '\xC2' ? 2 : 1) {
      if (static_cast<unsigned char>(text_[at_]) > ' ' && text_.substr(at_, 2) != "\xC2\xA0")
        return false;
    }
    return true;
  }

  bool passes(const std::vector<std::int64_t>& mark) {
    const std::size_t start = at_;
    const auto matches = [&](std::int64_t n) {
      return !is_at_end() && word("") == std::to_string(n);
    };
    if (!mark.empty() && std::all_of(mark.begin(), mark.end(), matches)) return true;
    at_ = start;
    return false;
  }

  void read_header(const std::vector<Layout::Item>& items) {
    read(items);
    header_bytes_ = claim_.bytes();
  }

  /// It takes the place of the case before.
  void read_case(const std::vector<Layout::Item>& items) {
    for (const Layout::Item& item : items) {
      // A name of the header may be read again, and be a size until then.
      if (!item.sizes.empty()) values[input_.field_named(item.name)].reset();
    }
    claim_.resize(header_bytes_);
    read(items);
  }

  void read(const std::vector<Layout::Item>& items) {
    for (const Layout::Item& item : items) {
      const std::size_t index = input_.field_named(item.name);
      const Type type = type_as_read(input_.fields()[index], item);
      Datum datum;
      read(item, type, item.sizes, datum);
      datum.is_several = type != input_.fields()[index].type;
      values[index] = std::move(datum);
    }
  }

  std::uint64_t length(const Layout::Size& size, const std::string& of) {
    const std::size_t start = at_;
    const Int128 count = Int128{size.plus} +
                         (size.is_own         ? integer("the number of " + of)
                          : size.name.empty() ? 0
                                              : values[input_.field_named(size.name)]->numbers[0]);
    if (count < 0) fail(start, fmt::format("The number of {} is below 0. Correct it.", of));
    return static_cast<std::uint64_t>(count);
  }

  [[noreturn]] void fail(std::size_t at, const std::string& message) const {
    throw Error(Error::Kind::input, (number > 0 ? fmt::format("Case {}: ", number) : "") + message,
                place_in(text_, at));
  }
  [[noreturn]] void fail_surplus(std::string_view after) {
    const std::size_t start = at_;
    number = 0;
    fail(start, fmt::format("'{}' comes after {}. Remove it, or correct the counts.",
                            printable(word("")), after));
  }

  NamedValues values;
  std::uint64_t number = 0;

 private:
  std::string_view word(const std::string& wanted) {
    const std::size_t before = at_;
    if (is_at_end())
      fail(before,
           fmt::format("The input ends where {} should be. Add the rest, or correct the counts.",
                       wanted));
    const std::size_t start = at_;
    while (at_ < text_.size() && static_cast<unsigned char>(text_[at_]) > ' ' &&
           (text_[at_] != '\xC2' || text_.substr(at_, 2) != "\xC2\xA0"))
      ++at_;
    budget_.spend(4 + at_ - start);
    return text_.substr(start, at_ - start);
  }

  std::int64_t integer(const std::string& wanted, std::int64_t shift = 0) {
    const std::string_view digits = word(wanted);
    std::int64_t n = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] =
        std::from_chars(&digits[digits.size() > 1 && digits[0] == '+' ? 1 : 0], end, n);
    if (error != std::errc() || stop != end || __builtin_add_overflow(n, shift, &n))
      fail(at_ - digits.size(),
           fmt::format("'{}' stands for {}, but is not an integer of 64 bits. Correct it.",
                       printable(digits), wanted));
    return n;
  }

  void read(const Layout::Item& item, Type type, Sizes sizes, Datum& datum) {
    const std::string wanted = (item.sizes.empty() ? "" : "an element of ") + item.name;
    if (type == Type{}) return datum.numbers.push_back(integer(wanted, item.shift));
    const std::uint64_t count = sizes.empty() ? 1 : length(sizes[0], "elements of " + item.name);
    if (type == Type{Type::text}) {
      const std::size_t start = at_;
      while (datum.numbers.size() < count) {
        const std::string_view letters = word(wanted);
        claim_.grow(16 * letters.size());
        for (const char32_t code : code_points(letters)) datum.numbers.push_back(code);
      }
      if (sizes.empty() || datum.numbers.size() == count) return;
      fail(std::min(text_.find_first_not_of(" \t\r\n", start), at_),
           fmt::format("This should have {}, but has {}. Correct it.", counted(count, "character"),
                       datum.numbers.size()));
    }
    if (element_of(type) == Type{}) {
      // Each number takes a digit and a space, so a false count reserves no more than the text has.
      const std::uint64_t room = std::min<std::uint64_t>(count, ((text_.size() - at_) / 2) + 1);
      claim_.grow(room * sizeof(std::int64_t));
      datum.numbers.reserve(static_cast<std::size_t>(room));
    }
    for (std::uint64_t i = 0; i < count; ++i) {
      budget_.spend();
      if (element_of(type) == Type{}) {
        datum.numbers.push_back(integer(wanted, item.shift));
      } else {
        claim_.grow(3 * sizeof(Datum));
        read(item, type.element(), sizes.subspan(1), datum.rows.emplace_back());
      }
    }
  }

  const JudgeInput& input_;
  std::string_view text_;
  Budget& budget_;
  Claim claim_;
  std::uint64_t header_bytes_ = 0;
  std::size_t at_;
};

class CaseWriter {
 public:
  CaseWriter(const JudgeInput& input, NamedValues& values) : input_(input), values_(values) {}

  /// Gives the names of lengths their values.
  void measure(const std::vector<Layout::Item>& items) {
    for (const Layout::Item& item : items) {
      std::optional<Datum>& datum = values_[input_.field_named(item.name)];
      if (!datum && !item.sizes.empty()) datum.emplace();
      if (!item.sizes.empty()) measure(*datum, item.sizes);
    }
  }

  void write(const std::vector<Layout::Item>& items) {
    for (const Layout::Item& item : items) {
      const std::size_t index = input_.field_named(item.name);
      const Type type = type_as_read(input_.fields()[index], item);
      if (item.starts_line || type != Type{}) end_line();
      if (item.sizes.size() == 1 && item.sizes[0].is_own)
        text += fmt::format("{}\n", size_of(*values_[index]));
      write(values_[index].value_or(Datum{{1}}), type, item.sizes, item);
      if (type != Type{}) end_line();
    }
    end_line();
  }

  std::string text;

 private:
  static std::int64_t size_of(const Datum& list) {
    return std::ssize(list.numbers) + std::ssize(list.rows);
  }
  [[noreturn]] static void refuse() {
    fail_input(
        "This case does not fit the rule file's 'input'. Say which cases are valid, with assume.");
  }

  void measure(const Datum& list, Sizes sizes) {
    if (sizes.empty()) return;
    const std::int64_t named = size_of(list) - sizes[0].plus;
    if (!sizes[0].name.empty()) {
      std::optional<Datum>& count = values_[input_.field_named(sizes[0].name)];
      if (!count) count = Datum{{named}};
      if (count->numbers[0] != named) refuse();
    } else if (!sizes[0].is_own && named != 0) {
      refuse();
    }
    for (const Datum& row : list.rows) measure(row, sizes.subspan(1));
  }

  void add(const std::string& word) {
    text += (text.empty() || text.ends_with('\n') ? "" : " ") + word;
  }
  void end_line() {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
  }

  void write(const Datum& datum, Type type, Sizes sizes, const Layout::Item& item) {
    const bool is_counted = !sizes.empty() && sizes[0].is_own && item.sizes.size() > 1;
    if (is_counted) add(std::to_string(size_of(datum)));
    if (type == Type{Type::text}) {
      std::string letters;
      for (const std::int64_t code : datum.numbers)
        append_utf8(letters, static_cast<char32_t>(code));
      if ((letters.empty() && sizes.empty()) || letters.find(' ') != std::string::npos) refuse();
      add(letters);
    } else {
      for (const std::int64_t number : datum.numbers) add(std::to_string(number - item.shift));
    }
    // A program that reads by lines needs one for an empty list too.
    if (size_of(datum) == 0 && !is_counted && type.levels() == 1) text += '\n';
    for (const Datum& row : datum.rows) {
      end_line();
      write(row, type.element(), sizes.subspan(1), item);
    }
  }

  const JudgeInput& input_;
  NamedValues& values_;
};

}  // namespace

JudgeInput::JudgeInput(const rules::Program& program)
    : program_(program), fields_(fields_of(program)) {
  if (!program.input) return;
  const Layout& layout = *program.input;
  std::vector<bool> is_read(fields_.size());
  for (const Layout::Item& item : layout.header) admit(item, is_read);
  if (!layout.count.name.empty()) admit({"", {layout.count}, 0, layout.at}, is_read);
  for (const Layout::Item& item : layout.body) admit(item, is_read);
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    if (is_read[i] || !fields_[i].is_required ||
        (program.output && program.output->each == fields_[i].name))
      continue;
    program.source.fail(layout.at,
                        fmt::format("This input lacks '{}'. Add it, or give it a first value.",
                                    printable(fields_[i].name)));
  }
}

void JudgeInput::admit(const Layout::Item& item, std::vector<bool>& is_read) {
  for (const Layout::Size& size : item.sizes) {
    const std::size_t index = field_named(size.name);
    if (size.name.empty() ||
        (index < fields_.size() && is_read[index] && fields_[index].type == Type{}))
      continue;
    program_.source.fail(
        item.at, fmt::format("The size '{}' is no integer that has been read. List it earlier.",
                             printable(size.name)));
  }
  if (item.name.empty()) return;
  const std::size_t index = field_named(item.name);
  if (index == fields_.size())
    fields_.push_back(
        {item.name, {Type::integer, static_cast<std::uint8_t>(item.sizes.size())}, false});
  is_read.resize(fields_.size());
  is_read[index] = true;
  const Type type = type_as_read(fields_[index], item);
  const std::size_t needed = type.depth + (type.base == Type::set ? 1 : 0);
  if (item.sizes.size() == needed || (type.base == Type::text && item.sizes.size() == needed + 1))
    return;
  program_.source.fail(
      item.at,
      fmt::format("'{}' is {}, so it takes {} in brackets, as in xs[n] or rows[n][]. Correct it.",
                  printable(item.name), type.name(), counted(needed, "size")));
}

std::vector<Field> JudgeInput::output_fields() const {
  std::vector<Field> all = fields_;
  for (Field& result : result_fields()) {
    if (field_named(result.name) < fields_.size()) result.name = " ";
    all.push_back(result);
  }
  return all;
}

std::size_t JudgeInput::field_named(const std::string& name) const {
  return std::find_if(fields_.begin(), fields_.end(),
                      [&](const Field& f) { return f.name == name; }) -
         fields_.begin();
}

void JudgeInput::read(std::string_view text, Budget& budget,
                      const std::function<void(NamedValues&, std::uint64_t)>& visit) const {
  const Layout& layout = program_.input.value();
  CaseReader in(*this, text, budget);
  in.read_header(layout.header);
  const std::uint64_t count = layout.cases == Layout::counted ? in.length(layout.count, "cases")
                              : layout.cases == Layout::one   ? 1
                                                              : UINT64_MAX;
  std::uint64_t done = 0;
  while (done < count &&
         (layout.cases != Layout::to_end || (!in.passes(layout.end_mark) && !in.is_at_end()))) {
    in.number = layout.cases == Layout::one ? 0 : done + 1;
    in.read_case(layout.body);
    visit(in.values, ++done);
  }
  if (!in.is_at_end())
    in.fail_surplus(layout.cases == Layout::to_end ? "the mark that ends the input"
                                                   : "the last of " + counted(done, "case"));
}

std::string JudgeInput::write(NamedValues values) const {
  const Layout& layout = program_.input.value();
  values.resize(fields_.size());
  if (!layout.count.name.empty())
    values[field_named(layout.count.name)] = Datum{{1 - layout.count.plus}};
  CaseWriter out(*this, values);
  out.measure(layout.header);
  out.measure(layout.body);
  out.write(layout.header);
  if (layout.cases == Layout::counted && layout.count.is_own) out.text += "1\n";
  out.write(layout.body);
  if (!layout.end_mark.empty()) out.text += fmt::format("{}\n", fmt::join(layout.end_mark, " "));
  out.text.pop_back();
  return out.text;
}

}  // namespace outplay
