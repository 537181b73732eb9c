#include "outplay/solutions/shape/layout_facts.hpp"

#include <algorithm>

namespace outplay::solutions::shaping {

Terms facts_of_layout(const rules::Program& program) {
  if (!program.input) return {};
  const std::vector<rules::Layout::Item> items = program.input->items();
  // A name that is read twice has two values.
  const auto is_read_again = [&](const Term& term) {
    const auto is_it = [&](const rules::Layout::Item& it) { return it.name == term.text; };
    return term.fn == Fn::variable && std::count_if(items.begin(), items.end(), is_it) > 1;
  };
  const auto is_shifted = [&](const Term& term) {
    return term.fn == Fn::variable && std::any_of(items.begin(), items.end(), [&](const auto& it) {
             return it.name == term.text && it.shift != 0;
           });
  };
  const auto has_size = [&](const TermPtr& list, const rules::Layout::Size& size) {
    if (size.is_own || contains(*size.term, is_read_again) || contains(*size.term, is_shifted))
      return rules::truth(true);
    return equal(size_of(list), size.term);
  };
  Terms tests;
  for (const rules::Layout::Item& item : items) {
    const TermPtr& list = item.variable;
    if (item.sizes.empty() || std::ssize(item.sizes) > list->type.levels() || is_read_again(*list))
      continue;
    tests.push_back(has_size(list, item.sizes[0]));
    if (item.sizes.size() == 1) continue;
    const Loop rows(program, list);
    tests.push_back(rows.for_all(has_size(rows.item, item.sizes[1])));
  }
  return tests;
}

}  // namespace outplay::solutions::shaping
