// The uses of the rules' own functions, and of a `let` that depends on the state.

#include <algorithm>
#include <utility>

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {
namespace {

bool mentions_call(const Node& node, const std::string& function) {
  if (!node) return false;
  const auto in_part = [&](const Node& part) { return mentions_call(part, function); };
  return (node->kind == Expression::call && node->text == function) ||
         std::any_of(node->parts.begin(), node->parts.end(), in_part) ||
         std::any_of(node->clauses.begin(), node->clauses.end(),
                     [&](const Clause& clause) { return in_part(clause.value); });
}

bool calls_itself(const Declaration& it) {
  return it.parameters && mentions_call(it.value, it.name);
}

bool is_exactly(Type a, Type b) {
  return a == b && a.is_ring == b.is_ring && a.is_directed == b.is_directed;
}

}  // namespace

// The body sees its parameters, and the names that were declared before it.
TermPtr Checker::expand(std::size_t binding, const Expression& use) {
  const Declaration& declaration = *scope[binding].inlined;
  const auto parameters = declaration.parameters.value_or(std::vector<std::string>{});
  const bool hides = is_function_name(use.text);
  used_hiding_function = used_hiding_function || hides;
  if (hides && use.parts.size() != parameters.size()) {
    fail(use,
         fmt::format("Your own '{0}' hides the function of that name, and takes {1}. Give yours "
                     "another name.",
                     use.text, counted(parameters.size(), "argument")));
  }
  require_arguments(use, parameters.size());
  std::vector<TermPtr> arguments;
  arguments.reserve(use.parts.size());
  for (const Node& part : use.parts) arguments.push_back(value(part));
  if (keeps_lets || calls_itself(declaration)) return apply(binding, arguments, use);
  std::vector<Binding> inner(scope.begin(), scope.begin() + static_cast<std::ptrdiff_t>(binding));
  visits_ += binding;
  Steps steps;
  for (std::size_t i = 0; i < parameters.size(); ++i)
    inner.push_back({parameters[i], named(arguments[i], steps)});
  std::swap(scope, inner);
  const TermPtr body = value(declaration.value);
  std::swap(scope, inner);
  return after(std::move(steps), body);
}

TermPtr Checker::apply(std::size_t binding, const std::vector<TermPtr>& arguments,
                       const Expression& use) {
  const Declaration& declaration = *scope[binding].inlined;
  std::vector<Type> types;
  types.reserve(arguments.size());
  for (const TermPtr& argument : arguments) types.push_back(argument->type);
  const auto known = std::find_if(applied_.begin(), applied_.end(), [&](const Applied& it) {
    return it.declaration == &declaration &&
           std::equal(types.begin(), types.end(), it.arguments.begin(), is_exactly);
  });
  const std::array before{used_state, used_player, used_hiding_function};
  const Applied function = known != applied_.end() ? *known : define(binding, types);
  used_state = before[0] || function.uses_state;
  used_player = before[1] || function.uses_player;
  used_hiding_function = before[2] || function.uses_hiding_function;
  at_ = use.at;
  return made({Fn::apply,
               function.result,
               static_cast<Word>(function.index),
               arguments,
               {},
               at_,
               declaration.name});
}

// A recursive function's type is the first one that its body, with that type for its own calls,
// turns out to have.
Checker::Applied Checker::define(std::size_t binding, const std::vector<Type>& types) {
  const Declaration& declaration = *scope[binding].inlined;
  const auto as_checked = [&](Type result, std::size_t index) {
    return Applied{&declaration,        types, result, index, used_state, used_player,
                   used_hiding_function};
  };
  used_state = used_player = used_hiding_function = false;
  if (!calls_itself(declaration)) {
    Function function = function_of(binding, types, std::nullopt);
    applied_.push_back(as_checked(function.body->type, program_.functions.size()));
    program_.functions.push_back(std::move(function));
    return applied_.back();
  }
  const std::vector<Binding> outer = scope;
  const std::size_t depth = depth_;
  const std::size_t index = program_.functions.size();
  const std::size_t entry = applied_.size();
  std::exception_ptr first_fault;
  for (const Type guess : {Type{}, integers, integers.list(), Type{Type::text}, Type{Type::text, 1},
                           Type{Type::set}, Type{Type::set, 1}, integers.list().list()}) {
    applied_.push_back({&declaration, types, guess, index});
    program_.functions.emplace_back();
    try {
      Function function = function_of(binding, types, guess);
      program_.functions[index] = std::move(function);
      return applied_[entry] = as_checked(guess, index);
    } catch (const Error&) {
      if (!first_fault) first_fault = std::current_exception();
      applied_.resize(entry);
      program_.functions.resize(index);
      scope = outer;
      depth_ = depth;
    }
  }
  std::rethrow_exception(first_fault);
}

/// `result` is given for a recursive function, and for no other.
Function Checker::function_of(std::size_t binding, const std::vector<Type>& types,
                              std::optional<Type> result) {
  const Declaration& declaration = *scope[binding].inlined;
  Function function{.name = declaration.name, .is_recursive = result.has_value()};
  std::vector<Binding> outer = scope;
  scope.resize(binding + (function.is_recursive ? 1 : 0));
  for (std::size_t i = 0; i < types.size(); ++i) {
    const TermPtr parameter = fresh(types[i], declaration.parameters->at(i));
    scope.push_back({parameter->text, parameter});
    function.parameters.push_back(static_cast<Register>(parameter->value));
    function.parameter_terms.push_back(parameter);
  }
  function.body = result ? value_as(*result, declaration.value, "Like its own calls, this function")
                         : value(declaration.value);
  scope = std::move(outer);
  return function;
}

}  // namespace outplay::rules
