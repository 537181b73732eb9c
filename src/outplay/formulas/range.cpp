#include "outplay/formulas/range.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/program.hpp"

namespace outplay::formulas {
namespace {

using rules::Fn;
using rules::Term;

std::string floor_of(const InputSpec& input, const std::vector<InputSpec>& all) {
  if (input.type == Type{}) return fmt::format("{} >= {}", input.name, input.low);
  if (input.type.base == Type::text || input.type.levels() != 1 || (input.high && input.low < 0))
    return "";
  std::vector<Field> names;
  names.reserve(all.size());
  for (const InputSpec& other : all) names.push_back({other.name});
  return fmt::format("all({0} >= {1} for {0} in {2})", unused_name("x", names), input.low,
                     input.name);
}

/// Does the test say outright that the variable, or each number in it, is at least `low`?
bool states_floor(const Term& test, rules::Register variable, std::int64_t low) {
  if (test.fn == Fn::both)
    return states_floor(test[0], variable, low) || states_floor(test[1], variable, low);
  if (test.fn == Fn::at_most || test.fn == Fn::less) {
    return test[0].fn == Fn::constant && test[1].is_variable(variable) &&
           Int128{test[0].value} + (test.fn == Fn::less ? 1 : 0) >= low;
  }
  // all(TEST for x in VARIABLE)
  if (test.fn != Fn::negation || test[0].fn != Fn::any || test[0][0].fn != Fn::negation)
    return false;
  const std::vector<rules::Step>& steps = test[0].steps;
  return steps.size() == 1 && steps[0].kind == rules::Step::each &&
         steps[0].value->is_variable(variable) &&
         states_floor(test[0][0][0], steps[0].variable, low);
}

bool assumes_floor(const rules::Program& program, const InputSpec& input) {
  const auto variable = std::find_if(program.variables.begin(), program.variables.end(),
                                     [&](const auto& it) { return it.name == input.name; });
  return std::any_of(program.assumptions.begin(), program.assumptions.end(), [&](const auto& it) {
    return states_floor(*it.term, variable->slot.reg, input.low);
  });
}

/// As an operand of `and`.
std::string as_conjunct(const rules::Written& test) {
  return test.node->is("or") || test.node->is("if") ? '(' + test.text + ')' : test.text;
}

std::string as_equation(const rules::Variable& given) {
  const bool is_plain = given.first->term->parts.empty() || given.first->term->fn == Fn::list;
  return fmt::format("{} == {}", given.name,
                     is_plain ? given.first_text : '(' + given.first_text + ')');
}

}  // namespace

std::vector<std::string> floors_of(const std::vector<InputSpec>& inputs) {
  std::vector<std::string> tests;
  for (const InputSpec& input : inputs) {
    if (input.type == Type{}) tests.push_back(floor_of(input, inputs));
  }
  return tests;
}

std::string range_of(const AnyGame& game, const std::vector<InputSpec>& inputs) {
  const rules::Program none;
  const rules::Program& program = game.program() ? *game.program() : none;
  std::vector<std::string> tests;
  for (const InputSpec& input : inputs) {
    if (!game.program() || !assumes_floor(program, input)) tests.push_back(floor_of(input, inputs));
  }
  std::erase(tests, "");
  for (const rules::Written& test : program.written_assumptions) tests.push_back(as_conjunct(test));
  const std::map<std::string, std::string> fixed = game.fixed();
  for (const auto& [name, value] : fixed) tests.push_back(fmt::format("{} == {}", name, value));
  for (const rules::Variable& it : program.variables) {
    if (it.kind == rules::Declaration::given && it.first && !fixed.contains(it.name))
      tests.push_back(as_equation(it));
  }
  return fmt::format("{}", fmt::join(tests, " and "));
}

}  // namespace outplay::formulas
