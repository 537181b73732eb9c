// Writes a case in a judge's layout.

#include <algorithm>
#include <cmath>

#include "outplay/core/wording.hpp"
#include "outplay/language/run/judge_input.hpp"
#include "outplay/language/run/layout_sizes.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

using rules::Layout;
using rules::Word;

Word elements_in(const Datum& list) { return std::ssize(list.numbers) + std::ssize(list.rows); }

[[noreturn]] void refuse_case() {
  fail_input(
      "This case does not fit the rule file's 'input'. Say which cases are valid, with assume.");
}

/// Gives the names in sizes the values that the case's lists call for.
class SizeSolver {
 public:
  SizeSolver(const JudgeInput& input, NamedValues& values) : input_(input), values_(values) {}

  void require(const Layout::Size& size, Word length) {
    if (size.is_own) return;
    const auto has_it = [&](const Equation& it) { return it.size == size.term.get(); };
    const auto earlier = std::find_if(equations_.begin(), equations_.end(), has_it);
    if (earlier != equations_.end() && earlier->length != length) refuse_case();
    if (earlier == equations_.end()) equations_.push_back({size.term.get(), length});
  }

  void measure(const Datum& list, std::span<const Layout::Size> sizes) {
    if (sizes.empty()) return;
    require(sizes[0], elements_in(list));
    for (const Datum& row : list.rows) measure(row, sizes.subspan(1));
  }

  /// Takes the equation with the fewest unknowns first.
  void solve() {
    while (!equations_.empty()) {
      const auto next = std::min_element(equations_.begin(), equations_.end(),
                                         [&](const Equation& a, const Equation& b) {
                                           return unknowns(a).size() < unknowns(b).size();
                                         });
      if (!solves(*next)) refuse_case();
      equations_.erase(next);
    }
  }

 private:
  struct Equation {
    const rules::Term* size;
    Word length;
  };

  std::optional<Datum>& named(const std::string& name) { return values_[input_.field_named(name)]; }

  std::vector<std::string> unknowns(const Equation& it) {
    std::vector<std::string> names = names_in(*it.size);
    std::erase_if(names, [&](const std::string& name) { return named(name).has_value(); });
    return names;
  }

  std::optional<Word> value(const Equation& it) {
    return size_value(*it.size, [&](const std::string& name) {
      if (named(name)->numbers.empty()) refuse_case();
      return named(name)->numbers[0];
    });
  }

  std::optional<Word> value_at(const Equation& it, const std::string& name, Word n) {
    named(name) = Datum{{n}};
    return value(it);
  }

  /// As if the size were linear in that name.
  bool solves_by_slope(const Equation& it, const std::string& name) {
    const std::optional<Word> at_zero = value_at(it, name, 0);
    const std::optional<Word> at_one = value_at(it, name, 1);
    if (!at_zero || !at_one || at_zero == at_one) return at_one == it.length;
    const Int128 n = (Int128{it.length} - *at_zero) / (Int128{*at_one} - *at_zero);
    return value_at(it, name, static_cast<Word>(n)) == it.length;
  }

  bool solves(const Equation& it) {
    std::vector<std::string> names = unknowns(it);
    if (names.empty()) return value(it) == it.length;
    const std::string last = names.back();
    names.pop_back();
    // The other names share one value, which makes n * m as near to a square as can be.
    const Word side = names.empty() ? 1 : std::max<Word>(1, std::llround(std::sqrt(it.length)));
    for (Word n = side; n >= 1; --n) {
      for (const std::string& name : names) named(name) = Datum{{n}};
      if (solves_by_slope(it, last)) return true;
    }
    // That leaves powers and quotients, such as 2**n and n // 2.
    constexpr Word largest_divisor = 8;
    for (Word n = 0; n <= largest_divisor * (it.length + 1); ++n) {
      if (value_at(it, last, n) == it.length) return true;
    }
    return false;
  }

  const JudgeInput& input_;
  NamedValues& values_;
  std::vector<Equation> equations_;
};

class CaseWriter {
 public:
  CaseWriter(const JudgeInput& input, const NamedValues& values) : input_(input), values_(values) {}

  void write(std::span<const Layout::Item> items) {
    while (!items.empty()) {
      const std::span<const Layout::Item> columns = with_its_columns(items);
      items = items.subspan(columns.size());
      const Layout::Item& item = columns[0];
      const Type type = item.variable->type;
      if (item.starts_line || type != Type{}) end_line();
      if (item.sizes.size() == 1 && item.sizes[0].is_own)
        text += fmt::format("{}\n", elements_in(*value_of(item)));
      if (columns.size() > 1) {
        write_rows(columns);
      } else {
        write(value_of(item).value_or(Datum{{1}}), type, item.sizes, item);
      }
      if (type != Type{}) end_line();
    }
    end_line();
  }

  std::string text;

 private:
  const std::optional<Datum>& value_of(const Layout::Item& item) const {
    return values_[input_.field_named(item.name)];
  }

  void write_rows(std::span<const Layout::Item> columns) {
    const Word rows = elements_in(*value_of(columns[0]));
    for (const Layout::Item& column : columns) {
      if (elements_in(*value_of(column)) != rows) refuse_case();
    }
    for (std::size_t row = 0; row < static_cast<std::size_t>(rows); ++row) {
      for (const Layout::Item& column : columns) {
        const Datum& list = *value_of(column);
        write(list.rows.empty() ? Datum{{list.numbers[row]}} : list.rows[row],
              column.variable->type.element(), {}, column);
      }
      end_line();
    }
  }

  void add(const std::string& word) {
    text += (text.empty() || text.ends_with('\n') ? "" : " ") + word;
  }
  void end_line() {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
  }

  void write(const Datum& datum, Type type, std::span<const Layout::Size> sizes,
             const Layout::Item& item) {
    const bool is_counted = !sizes.empty() && sizes[0].is_own && item.sizes.size() > 1;
    if (is_counted) add(std::to_string(elements_in(datum)));
    if (type == Type{Type::text}) {
      std::string letters;
      for (const std::int64_t code : datum.numbers)
        append_utf8(letters, static_cast<char32_t>(code));
      if ((letters.empty() && sizes.empty()) || letters.find(' ') != std::string::npos)
        refuse_case();
      add(letters);
    } else {
      for (const std::int64_t number : datum.numbers) add(std::to_string(number - item.shift));
    }
    // A program that reads by lines needs one for an empty list too.
    if (elements_in(datum) == 0 && !is_counted && type.levels() == 1) text += '\n';
    for (const Datum& row : datum.rows) {
      end_line();
      write(row, type.element(), sizes.subspan(1), item);
    }
  }

  const JudgeInput& input_;
  const NamedValues& values_;
};

}  // namespace

std::string JudgeInput::write(NamedValues values) const {
  const Layout& layout = program_.input.value();
  values.resize(fields_.size());
  SizeSolver sizes(*this, values);
  sizes.require(layout.count, 1);
  for (const Layout::Item& item : layout.items()) {
    if (item.sizes.empty()) continue;
    std::optional<Datum>& list = values[field_named(item.name)];
    sizes.measure(list ? *list : list.emplace(), item.sizes);
  }
  sizes.solve();
  CaseWriter out(*this, values);
  out.write(layout.header);
  if (layout.cases == Layout::counted && layout.count.is_own) out.text += "1\n";
  out.write(layout.body);
  if (!layout.end_mark.empty()) out.text += fmt::format("{}\n", fmt::join(layout.end_mark, " "));
  out.text.pop_back();
  return out.text;
}

}  // namespace outplay
