#include "outplay/games/rule_file/move_texts.hpp"

#include <algorithm>
#include <charconv>

#include "outplay/core/wording.hpp"
#include "outplay/text/scanner.hpp"

namespace outplay {
namespace {

std::string choices_in(const rules::Rule& rule, const std::vector<std::string>& locals) {
  std::vector<std::string_view> choices;
  for (std::size_t i = 0; i < locals.size(); ++i) {
    if (rule.locals[i].loops) choices.emplace_back(locals[i]);
  }
  return fmt::format("{}", fmt::join(choices, " "));
}

}  // namespace

std::string rule_letters(std::size_t index) {
  return (index < 26 ? "" : rule_letters((index / 26) - 1)) + static_cast<char>('a' + (index % 26));
}

std::string filled_name(const rules::Rule& rule, const std::vector<std::string>& locals) {
  std::string name = rule.name;
  // Of two locals with one name, the later hides the earlier.
  for (std::size_t i = locals.size(); i-- > 0;) {
    const std::string hole = "{" + rule.locals[i].name + "}";
    for (std::size_t at = 0; (at = name.find(hole, at)) != std::string::npos;
         at += locals[i].size())
      name.replace(at, hole.size(), locals[i]);
  }
  return name;
}

void name_by_choices(const rules::Program& program, std::size_t rule,
                     const std::vector<std::string>& locals, RuleMove& move) {
  const rules::Rule& compiled = program.rules[rule];
  std::vector<std::string> equations;
  bool starts_with_a_place = false;
  for (std::size_t i = 0; i < locals.size(); ++i) {
    if (!compiled.locals[i].loops) continue;
    const std::string& local = compiled.locals[i].name;
    if (equations.empty()) starts_with_a_place = local == "at";
    equations.push_back(local + (local == "at" ? " " : " = ") + locals[i]);
  }
  const bool needs_a_letter = program.rules.size() > 1 || equations.empty();
  const std::string letter = needs_a_letter ? rule_letters(rule) : "";
  move.text = letter + choices_in(compiled, locals);
  move.description = "Play ";
  if (needs_a_letter) move.description += "rule " + letter;
  if (needs_a_letter && !equations.empty())
    move.description += starts_with_a_place ? " " : " with ";
  move.description += listed(equations, "and");
}

std::vector<std::int64_t> numbers_in_name(const rules::Rule& rule,
                                          std::vector<std::string> locals) {
  // A value's own sign is one, whatever comes before it.
  for (std::string& value : locals) {
    if (value.starts_with('-')) value.insert(0, " ");
  }
  const std::string name = rule.name.empty() ? choices_in(rule, locals) : filled_name(rule, locals);
  std::vector<std::int64_t> numbers;
  const char* const end = name.data() + name.size();
  for (const char* at = name.data(); at < end;) {
    const bool joins = *at == '-' && at > name.data() && (is_digit(at[-1]) || is_letter(at[-1]));
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(at, joins ? at : end, number);
    if (error == std::errc()) numbers.push_back(number);
    at = std::max(stop, at + 1);
  }
  return numbers;
}

}  // namespace outplay
