// The statements `input` and `output`, which say how a judge lays out a problem.

#include "outplay/language/front/expression_parser.hpp"

namespace outplay::rules {
namespace {

std::int64_t signed_number(ExpressionParser& in, std::string_view wanted) {
  const bool negative = in.accept("-");
  if (in.peek().kind != Token::number) in.fail_expecting(wanted);
  return negative ? -in.take().value : in.take().value;
}

/// What is added to a name: "+ 1", "- 1" or nothing.
std::int64_t shift(ExpressionParser& in) {
  return in.accept("+") || in.sees("-") ? signed_number(in, "a number") : 0;
}

/// After its opening bracket.
Layout::Size size(ExpressionParser& in) {
  Layout::Size found;
  found.is_own = in.sees("]");
  if (!found.is_own) found.written = in.expression();
  in.expect("]", "after the size, which is a number, arithmetic such as n - 1, or nothing");
  return found;
}

bool sees_cases(const ExpressionParser& in) {
  return in.sees("cases") &&
         (in.sees(":", 1) || in.sees("to", 1) || in.sees("until", 1) || in.sees("[", 1));
}

/// `(kind, team)[m]`, after its opening bracket.
void add_columns(ExpressionParser& in, std::vector<Layout::Item>& found) {
  const std::size_t first = found.size();
  do {
    const std::size_t at = in.peek().at;
    found.push_back({.name = in.name(), .at = at, .is_next_column = found.size() > first});
  } while (in.accept(","));
  in.expect(")", "after the columns' names");
  in.expect("[", "and the number of rows, as in (kind, team)[m]");
  const Layout::Size rows = size(in);
  const std::int64_t added = shift(in);
  for (std::size_t i = first; i < found.size(); ++i) {
    found[i].sizes = {rows};
    found[i].shift = added;
  }
}

std::vector<Layout::Item> items(ExpressionParser& in) {
  std::vector<Layout::Item> found;
  for (bool starts_line = false; !sees_cases(in);) {
    if (in.accept("(")) {
      add_columns(in, found);
    } else {
      Layout::Item& item = found.emplace_back();
      item.starts_line = starts_line;
      item.at = in.peek().at;
      item.name = in.name();
      while (item.sizes.size() < 3 && in.accept("[")) item.sizes.push_back(size(in));
      item.shift = shift(in);
    }
    starts_line = in.accept("|");
    if (!starts_line && !in.accept(",")) break;
  }
  return found;
}

}  // namespace

std::vector<Layout::Item> Layout::items() const {
  std::vector<Item> all = header;
  all.insert(all.end(), body.begin(), body.end());
  return all;
}

Layout parse_layout(ExpressionParser& in) {
  Layout layout{.at = in.peek().at, .body = items(in)};
  if (!sees_cases(in)) return layout;
  in.take();
  layout.header = std::move(layout.body);
  layout.cases = Layout::counted;
  if (in.accept("to")) {
    in.expect("end", "as in 'cases to end:'");
    layout.cases = Layout::to_end;
  } else if (in.accept("until")) {
    layout.cases = Layout::to_end;
    do {
      layout.end_mark.push_back(signed_number(in, "the numbers that end the input, such as 0 0"));
    } while (!in.sees(":"));
  } else if (in.accept("[")) {
    layout.count = size(in);
  }
  in.expect(":", "and what each case holds");
  layout.body = items(in);
  if (layout.body.empty()) in.fail_expecting("what each case holds");
  return layout;
}

Output parse_output(ExpressionParser& in) {
  Output output;
  if (in.accept("for")) {
    output.at = in.peek().at;
    output.each = in.name();
    in.expect("in", "and the values to answer for, such as 1..n");
    output.values = in.expression();
    if (in.accept("joined")) {
      if (in.peek().kind != Token::string)
        in.fail_expecting("what goes between the answers, in quotes");
      output.joint = in.take().text;
    }
    in.expect(":", "and what to print for each");
  }
  do {
    output.items.push_back(in.expression());
  } while (in.accept(","));
  return output;
}

}  // namespace outplay::rules
