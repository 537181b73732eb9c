#include "outplay/language/front/builtins.hpp"

#include <algorithm>
#include <stdexcept>

#include "outplay/core/wording.hpp"

namespace outplay::rules {

void overflow() { throw Fault{"The result does not fit in 64 bits", "Keep the numbers smaller"}; }

void bad_index(Word index, Word sequence) {
  throw Fault{fmt::format("Index {} is outside {}", index, counted(length_of(sequence), "element")),
              "Guard the rule with if"};
}

const std::vector<Builtin>& builtins() {
  static const std::vector<Builtin> all = [] {
    std::vector<Builtin> joined;
    for (const auto table : {number_builtins(), sequence_builtins(), set_builtins(),
                             choice_builtins(), region_builtins()})
      joined.insert(joined.end(), table.begin(), table.end());
    return joined;
  }();
  return all;
}

std::uint8_t builtin_index(std::string_view name) {
  for (std::size_t i = 0; i < builtins().size(); ++i) {
    if (builtins()[i].name == name) return i;
  }
  throw std::logic_error("unknown builtin");
}

std::string_view signature_of(std::string_view name) {
  const auto found = std::find_if(builtins().begin(), builtins().end(),
                                  [&](const Builtin& b) { return b.name == name; });
  return found == builtins().end() ? "" : found->signature;
}

std::vector<std::string> function_names() {
  std::vector<std::string> names{"any",       "all", "len",     "list",         "sorted",
                                 "reversed",  "put", "count",   "int",          "str",
                                 "enumerate", "zip", "product", "combinations", "permutations",
                                 "subsets",   "runs"};
  for (const Builtin& builtin : builtins()) {
    if (builtin.signature.size() > 2 && builtin.name.find('.') == std::string_view::npos)
      names.emplace_back(builtin.name);
  }
  return names;
}

}  // namespace outplay::rules
