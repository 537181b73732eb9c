#include "outplay/language/run/judge_input.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/language/run/layout_sizes.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

using rules::Layout;
using Sizes = std::span<const Layout::Size>;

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

  void read(std::span<const Layout::Item> items) {
    while (!items.empty()) {
      const std::span<const Layout::Item> columns = with_its_columns(items);
      items = items.subspan(columns.size());
      if (columns.size() > 1) {
        read_columns(columns);
      } else {
        Datum datum;
        read(columns[0], columns[0].variable->type, columns[0].sizes, datum);
        keep(columns[0], std::move(datum));
      }
    }
  }

  std::uint64_t length(const Layout::Size& size, const std::string& of) {
    const std::size_t start = at_;
    const auto number_named = [&](const std::string& name) {
      return values[input_.field_named(name)]->numbers[0];
    };
    const std::optional<std::int64_t> found =
        size.is_own ? integer("the number of " + of) : size_value(*size.term, number_named);
    if (!found)
      fail(start,
           fmt::format(
               "The number of {} has no value in 64 bits. Correct the numbers that it is made of.",
               of));
    const std::int64_t count = *found;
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
  void keep(const Layout::Item& item, Datum datum) {
    const std::size_t index = input_.field_named(item.name);
    datum.is_several = item.variable->type != input_.fields()[index].type;
    values[index] = std::move(datum);
  }

  void read_columns(std::span<const Layout::Item> columns) {
    std::vector<Datum> lists(columns.size());
    for (std::uint64_t left = length(columns[0].sizes[0], "elements of " + columns[0].name);
         left > 0; --left) {
      for (std::size_t i = 0; i < columns.size(); ++i) {
        const Type type = columns[i].variable->type.element();
        claim_.grow(3 * (type == Type{} ? sizeof(std::int64_t) : sizeof(Datum)));
        read(columns[i], type, {}, type == Type{} ? lists[i] : lists[i].rows.emplace_back());
      }
    }
    for (std::size_t i = 0; i < columns.size(); ++i) keep(columns[i], std::move(lists[i]));
  }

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

  std::int64_t integer(const std::string& wanted, std::int64_t shift = 0, bool is_in_row = false) {
    const std::string_view digits = word(wanted);
    std::int64_t n = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] =
        std::from_chars(&digits[digits.size() > 1 && digits[0] == '+' ? 1 : 0], end, n);
    if (error != std::errc() || stop != end || __builtin_add_overflow(n, shift, &n))
      fail(at_ - digits.size(),
           fmt::format("'{}' stands for {}, but is not an integer of 64 bits. Correct it{}.",
                       printable(digits), wanted,
                       is_in_row && error == std::errc::invalid_argument
                           ? "; or read rows that hold words by columns, as in 'input m, (kind, "
                             "team)[m]' with 'given kind: list[text], team: list'"
                           : ""));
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
        datum.numbers.push_back(integer(wanted, item.shift, item.sizes.size() > 1));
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

}  // namespace

JudgeInput::JudgeInput(const rules::Program& program)
    : program_(program), fields_(fields_of(program)) {
  if (!program.input) return;
  for (const Layout::Item& item : program.input->items()) {
    if (field_named(item.name) == fields_.size())
      fields_.push_back({item.name, item.variable->type, false});
  }
}

std::span<const Layout::Item> with_its_columns(std::span<const Layout::Item> items) {
  std::size_t count = 1;
  while (count < items.size() && items[count].is_next_column) ++count;
  return items.first(count);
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

}  // namespace outplay
