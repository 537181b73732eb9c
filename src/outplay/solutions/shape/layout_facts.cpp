#include "outplay/solutions/shape/layout_facts.hpp"

#include <algorithm>

namespace outplay::solutions::shaping {

Terms facts_of_layout(const rules::Program& program, const Terms& inputs) {
  if (!program.input) return {};
  std::vector<rules::Layout::Item> items = program.input->header;
  items.insert(items.end(), program.input->body.begin(), program.input->body.end());
  // A name that is no variable's is a number that is only read.
  const auto named = [&](const std::string& name) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const rules::Variable& it = program.variables[i];
      if (it.name == name || std::count(it.aliases.begin(), it.aliases.end(), name) > 0)
        return it.kind == rules::Declaration::let ? nullptr : inputs[i];
    }
    return rules::variable("size " + name);
  };
  const auto has_size = [&](const TermPtr& list, const rules::Layout::Size& size) {
    const TermPtr count = size.name.empty() ? rules::numeral(0) : named(size.name);
    const auto is_plain = [&](const auto& it) { return it.name == size.name && it.shift == 0; };
    const auto is_it = [&](const auto& it) { return it.name == size.name; };
    const bool is_read_once = std::count_if(items.begin(), items.end(), is_it) == 1 &&
                              std::any_of(items.begin(), items.end(), is_plain);
    if (size.is_own || !count || count->type != Type{} || (!size.name.empty() && !is_read_once))
      return rules::truth(true);
    return equal(size_of(list), plus(count, size.plus));
  };
  Terms tests;
  for (const rules::Layout::Item& item : items) {
    const TermPtr list = named(item.name);
    if (!list || item.sizes.empty() || std::ssize(item.sizes) > list->type.levels()) continue;
    tests.push_back(has_size(list, item.sizes[0]));
    if (item.sizes.size() == 1) continue;
    const Loop rows(program, list);
    tests.push_back(rows.for_all(has_size(rows.item, item.sizes[1])));
  }
  return tests;
}

}  // namespace outplay::solutions::shaping
