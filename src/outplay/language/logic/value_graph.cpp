// Numbers and tests.

#include "outplay/language/logic/value_graph.hpp"

#include <algorithm>
#include <numeric>

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/logic/inequalities.hpp"

namespace outplay::proofs::reasoning {
namespace {

constexpr Effort effort_of_node = 16;

bool fits_word(Int128 n) { return n == static_cast<Word>(n); }

}  // namespace

std::size_t ValueGraph::Hash::operator()(const Node& node) const {
  std::uint64_t hash = mixed(static_cast<std::uint64_t>(node.op), node.value);
  for (const Id arg : node.args) hash = mixed(hash, arg);
  for (const Word factor : node.factors) hash = mixed(hash, factor);
  return static_cast<std::size_t>(hash);
}

Id ValueGraph::intern(Node node) {
  budget.spend(effort_of_node + node.args.size());
  if (const auto found = ids_.find(node); found != ids_.end()) return found->second;
  const auto id = static_cast<Id>(nodes_.size());
  has_placeholder_.push_back(node.op == Op::placeholder ||
                             std::any_of(node.args.begin(), node.args.end(),
                                         [&](Id arg) { return has_placeholder(arg); }));
  nodes_.push_back(node);
  ids_.emplace(std::move(node), id);
  return id;
}

std::string_view ValueGraph::builtin_of(Id id) const {
  if (nodes_[id].op != Op::call) return {};
  return rules::builtins()[static_cast<std::size_t>(nodes_[id].value)].name;
}

std::optional<Word> ValueGraph::constant(Id id) const {
  const Node& it = nodes_[id];
  return it.op == Op::sum && it.args.empty() ? std::optional(it.value) : std::nullopt;
}

Node ValueGraph::as_sum(Id id) const {
  return nodes_[id].op == Op::sum ? nodes_[id] : Node{Op::sum, {id}, 0, {1}};
}

Id ValueGraph::sum(Node node) {
  const bool is_atom = node.args.size() == 1 && node.factors[0] == 1 && node.value == 0;
  return is_atom ? node.args[0] : intern(std::move(node));
}

Id ValueGraph::add(Id a, Id b, Word factor) {
  const Node left = as_sum(a);
  const Node right = as_sum(b);
  const Int128 value = left.value + (Int128{right.value} * factor);
  if (!fits_word(value)) return unknown();
  Node both{Op::sum, {}, static_cast<Word>(value)};
  for (std::size_t i = 0, j = 0; i < left.args.size() || j < right.args.size();) {
    const Id atom = std::min(i < left.args.size() ? left.args[i] : UINT32_MAX,
                             j < right.args.size() ? right.args[j] : UINT32_MAX);
    Int128 amount = 0;
    if (i < left.args.size() && left.args[i] == atom) amount += left.factors[i++];
    if (j < right.args.size() && right.args[j] == atom)
      amount += Int128{right.factors[j++]} * factor;
    if (amount > largest_factor || amount < -largest_factor) return unknown();
    if (amount == 0) continue;
    both.args.push_back(atom);
    both.factors.push_back(static_cast<Word>(amount));
  }
  return sum(std::move(both));
}

Id ValueGraph::multiply(Id a, Id b) {
  if (const auto n = constant(a)) return times(b, *n);
  if (const auto n = constant(b)) return times(a, *n);
  return node(Op::product, {std::min(a, b), std::max(a, b)});
}

Id ValueGraph::divide(Id a, Id b) {
  const auto divisor = constant(b);
  if (divisor == 1) return a;
  if (const auto n = constant(a); n && divisor && *divisor > 0)
    return number(static_cast<Word>(floor_of(*n, *divisor)));
  return node(Op::quotient, {a, b});
}

Id ValueGraph::modulo(Id a, Id b) {
  const auto divisor = constant(b);
  if (divisor && *divisor > 0 && *divisor <= largest_factor) return add(a, divide(a, b), -*divisor);
  return node(Op::remainder, {a, b});
}

Id ValueGraph::power(Id base, Id exponent) {
  constexpr Word word_bits = 64;
  const auto n = constant(exponent);
  if (n == 1) return base;
  if (n == 2) return multiply(base, base);
  if (const auto factor = constant(base); factor && n && *n >= 0 && *n < word_bits) {
    Int128 result = 1;
    for (Word i = 0; i < *n && fits_word(result); ++i) result *= *factor;
    if (fits_word(result)) return number(static_cast<Word>(result));
  }
  return node(Op::power, {base, exponent});
}

Id ValueGraph::choose(Id test, Id yes, Id no) {
  if (yes == no || test == truth(true)) return yes;
  return test == truth(false) ? no : node(Op::choose, {test, yes, no});
}

Id ValueGraph::is_natural(Id n) {
  Node it = as_sum(n);
  if (it.args.empty()) return truth(it.value >= 0);
  Word divisor = 0;
  for (const Word factor : it.factors) divisor = std::gcd(divisor, factor);
  for (Word& factor : it.factors) factor /= divisor;
  it.value = static_cast<Word>(floor_of(it.value, divisor));
  return node(Op::is_natural, {intern(std::move(it))});
}

Id ValueGraph::is_not_zero(Id n) {
  const Node& it = nodes_[n];
  if (it.op == Op::choose && constant(it.args[1]) == 1 && constant(it.args[2]) == 0)
    return it.args[0];
  return negation(equal(n, number(0)));
}

Id ValueGraph::connect(Op op, const Ids& tests) {
  Ids flat;
  for (const Id test : tests) {
    const Node& it = nodes_[test];
    if (it.op != op && it.args.empty()) return test;
    for (const Id part : it.op == op ? it.args : Ids{test}) {
      if (std::find(flat.begin(), flat.end(), part) == flat.end()) flat.push_back(part);
    }
  }
  return flat.size() == 1 ? flat[0] : node(op, std::move(flat));
}

Id ValueGraph::negation(Id test) {
  if (const auto found = negations_.find(test); found != negations_.end()) return found->second;
  const Node& it = nodes_[test];
  if (it.op == Op::is_natural)
    return negations_[test] = is_natural(subtract(number(-1), it.args[0]));
  Ids opposites;
  for (const Id part : it.args) opposites.push_back(negation(part));
  return negations_[test] = connect(it.op == Op::all_of ? Op::one_of : Op::all_of, opposites);
}

Id ValueGraph::exists(Id placeholder, const std::function<Id(Id)>& test) {
  const Id body = test(placeholder);
  if (body == truth(false)) return body;
  const Id atom = node(Op::exists, {placeholder, body});
  tests_.emplace(atom, test);
  return at_least(atom, 1);
}

Id ValueGraph::instance(Id exists, Id n) {
  if (const auto found = instances_.find({exists, n}); found != instances_.end())
    return found->second;
  const Id test = tests_.at(exists)(n);
  return instances_[{exists, n}] = test;
}

}  // namespace outplay::proofs::reasoning
