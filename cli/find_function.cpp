#include "find_function.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view solution_class = "Solution";

std::string plain_name(std::string_view name) {
  std::string plain = lowercase(name);
  std::erase(plain, '_');
  return plain;
}

/// Keeps the functions that pass a test, unless none does.
template <class Test>
void prefer(std::vector<Function>& functions, Test passes) {
  if (std::any_of(functions.begin(), functions.end(), passes))
    std::erase_if(functions, [&](const Function& it) { return !passes(it); });
}

/// Which functions call which, by name.
class CallGraph {
 public:
  CallGraph(const Tokens& code, const std::vector<Function>& all) {
    for (const Function& function : all) calls_.try_emplace(function.name);
    for (const Function& function : all) {
      for (std::size_t i = function.first + 1; i < function.end; ++i) {
        // A method may also be passed on, as self.name or this::name.
        const bool is_used = code[i + 1] == "(" || code[i - 1] == "." || code.reads(i - 2, ": :");
        if (is_used && calls_.contains(code[i])) calls_[function.name].emplace(code[i]);
      }
    }
  }

  /// Does `from` call `to`, perhaps through others?
  bool leads(const std::string& from, const std::string& to) const {
    std::set<std::string> seen;
    for (std::vector<std::string> pending{from}; !pending.empty();) {
      const std::set<std::string>& called = calls_.at(pending.back());
      pending.pop_back();
      for (const std::string& name : called) {
        if (seen.insert(name).second) pending.push_back(name);
      }
    }
    return seen.contains(to);
  }

 private:
  std::map<std::string, std::set<std::string>, std::less<>> calls_;
};

std::vector<std::string> names_of(const std::vector<Function>& functions) {
  std::vector<std::string> names;
  for (const Function& function : functions) {
    const std::string name = printable(full_name(function), 80);
    if (std::count(names.begin(), names.end(), name) == 0) names.push_back(name);
  }
  return names;
}

}  // namespace

bool is_named(const Function& function, const std::vector<std::string>& names) {
  return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
    return plain_name(name) == plain_name(function.name);
  });
}

std::optional<std::string> field_named_by(const Function& function, const WantedFunction& wanted) {
  for (const auto& [name, field] : wanted.telling_names) {
    if (is_named(function, {name})) return field;
  }
  return std::nullopt;
}

std::string full_name(const Function& function) {
  const bool is_plain = function.owner.empty() || function.owner == solution_class;
  return is_plain ? function.name : function.owner + "." + function.name;
}

Function find_function(const Tokens& code, Syntax syntax, const WantedFunction& wanted,
                       const std::optional<std::string>& asked, const std::string& path) {
  const std::vector<Function> all = functions_in(code, syntax);
  const std::string file = printable(path, 200);
  const std::string parameters = counted(wanted.parameters, "parameter");
  std::vector<Function> found = all;
  std::erase_if(
      found, [&](const Function& it) { return !it.is_callable || !it.takes(wanted.parameters); });
  if (found.empty())
    fail_input(
        "'{}' has no function of {}, as this game needs. Give a file that has one, or a whole "
        "program with {}.",
        file, parameters, Setting::run);
  if (asked) {
    const std::vector<std::string> names = names_of(found);
    std::erase_if(found, [&](const Function& it) {
      return it.name != *asked && it.owner + "." + it.name != *asked;
    });
    if (found.empty())
      fail_input("'{}' has no function '{}' of {}. Give {} {}.", file, printable(*asked, 80),
                 parameters, Setting::function, listed(names, "or"));
  }
  prefer(found, [&](const Function& it) { return is_named(it, wanted.names); });
  prefer(found, [](const Function& it) { return it.owner == solution_class; });
  const CallGraph graph(code, all);
  const std::vector<Function> rivals = found;
  prefer(found, [&](const Function& it) {
    return std::none_of(rivals.begin(), rivals.end(), [&](const Function& other) {
      return graph.leads(other.name, it.name) && !graph.leads(it.name, other.name);
    });
  });
  prefer(found, [](const Function& it) { return !it.is_private; });
  prefer(found, [&](const Function& it) { return field_named_by(it, wanted).has_value(); });
  if (asked) prefer(found, [&](const Function& it) { return full_name(it) == *asked; });
  if (const std::vector<std::string> names = names_of(found); names.size() > 1)
    fail_input("In '{}', the function to test could be {}. Name one, as in {}.", file,
               listed(names, "or"), marked({Setting::function, names[0]}));
  // Of overloads, the first is the one that a problem's template gives.
  return found.front();
}

}  // namespace outplay::cli
