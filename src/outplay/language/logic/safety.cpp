#include "outplay/language/logic/safety.hpp"

#include <algorithm>
#include <array>

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/term_builders.hpp"

namespace outplay::proofs {
namespace {

constexpr auto builtins_that_never_fail = std::to_array<std::string_view>({
    "abs",          "bit_length",     "bitand",
    "digits",       "divisors",       "factors",
    "gcd",          "is_permutation", "is_prime",
    "item.runs",    "join",           "list.combinations",
    "list.compare", "list.count",     "list.gcd",
    "list.has",     "list.join",      "list.permutations",
    "list.product", "list.repeat",    "list.reversed",
    "list.runs",    "list.sorted",    "list.subsets",
    "list.zip",     "popcount",       "primes",
    "set",          "set.-",          "set.^",
    "set.add",      "set.has",        "set.len",
    "set.list",     "set.sum",        "set.|",
    "sum",          "text.count",     "text.find",
    "text.replace", "text.str",       "xor",
});

}  // namespace

rules::TermPtr precondition_of(const rules::TermPtr& term) {
  using rules::Fn;
  using rules::Relation;
  const std::vector<rules::TermPtr>& parts = term->parts;
  const auto is = [&](std::size_t i, Relation relation, rules::Word n) {
    return compared(parts[i], relation, rules::numeral(n));
  };
  const auto length = [&](std::size_t i) {
    return rules::made({.fn = Fn::length, .parts = {parts[i]}});
  };
  const auto is_index = [&] {
    return both(is(1, Relation::at_least, 0), compared(parts[1], Relation::less, length(0)));
  };
  if (term->fn == Fn::divide || term->fn == Fn::modulo) return is(1, Relation::unequal, 0);
  if (term->fn == Fn::index) return is_index();
  if (term->fn == Fn::apply) return rules::truth(false);
  if (term->fn != Fn::call) return nullptr;
  const std::string_view name = term->builtin().name;
  if (name == "text.at" || name == "list.put" || name == "text.put") return is_index();
  if (name == "**" || name == "<<" || name == ">>") return is(1, Relation::at_least, 0);
  if (name == "isqrt" || name == "zeckendorf") return is(0, Relation::at_least, 0);
  if (name == "min" || name == "max" || name == "ord") return length(0);
  if (name == "text.runs") return length(1);
  if (name == "range") return is(2, Relation::unequal, 0);
  if (name == "list.stride") return is(1, Relation::at_least, 1);
  if (name == "list.slice") return both(is(1, Relation::at_least, 0), is(2, Relation::at_least, 0));
  if (name == "unpack") return compared(length(0), Relation::equal, parts[1]);
  if (name == "parts.match") return compared(length(0), Relation::equal, length(1));
  const auto& safe = builtins_that_never_fail;
  return std::find(safe.begin(), safe.end(), name) == safe.end() ? rules::truth(false) : nullptr;
}

}  // namespace outplay::proofs
