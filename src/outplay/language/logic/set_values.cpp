// Members and sizes of sets, in terms of the sets that they are made from.

#include <algorithm>

#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {
namespace {

/// A Venn diagram has 2^n regions.
constexpr std::size_t most_overlapping_sets = 4;

bool is_set_operator(Op op) { return op == Op::unite || op == Op::minus || op == Op::differ; }

void add_operands(const ValueGraph& graph, Id set, Ids& found) {
  const Node& it = graph[set];
  graph.budget.spend();
  if (is_set_operator(it.op)) {
    for (const Id part : it.args) add_operands(graph, part, found);
  } else if (it.op != Op::no_members && std::count(found.begin(), found.end(), set) == 0) {
    found.push_back(set);
  }
}

/// Does the set have what is in just those operands whose bits are in `region`?
bool covers_region(const ValueGraph& graph, Id set, const Ids& operands, std::size_t region) {
  const Node& it = graph[set];
  if (it.op == Op::no_members) return false;
  if (!is_set_operator(it.op))
    return ((region >> (std::find(operands.begin(), operands.end(), set) - operands.begin())) &
            1U) != 0;
  const bool a = covers_region(graph, it.args[0], operands, region);
  const bool b = covers_region(graph, it.args[1], operands, region);
  return it.op == Op::unite ? a || b : it.op == Op::minus ? a && !b : a != b;
}

}  // namespace

Id ValueGraph::set_of(Id list) {
  const Node& it = nodes_[list];
  if (it.op == Op::members) return it.args[0];
  if (it.op != Op::literal || it.args.size() > rules::most_added_members)
    return node(Op::set_of, {list});
  Id set = node(Op::no_members);
  for (const Id item : it.args) set = node(Op::unite, {set, node(Op::singleton, {item})});
  return set;
}

Id ValueGraph::has(Id set, Id n) {
  if (const auto found = memberships_.find({set, n}); found != memberships_.end())
    return found->second;
  const Ids& args = nodes_[set].args;
  const auto in = [&](std::size_t i) { return has(args[i], n); };
  const auto find = [&]() -> Id {
    switch (nodes_[set].op) {
      case Op::no_members: return truth(false);
      case Op::singleton: return equal(args[0], n);
      case Op::unite: return one_of({in(0), in(1)});
      case Op::minus: return all_of({in(0), negation(in(1))});
      case Op::differ: return all_of({one_of({in(0), in(1)}), negation(all_of({in(0), in(1)}))});
      case Op::choose: return all_of({implies(args[0], in(1)), one_of({args[0], in(2)})});
      case Op::set_of: return list_has(args[0], n);
      default: return at_least(node(Op::has, {set, n}), 1);
    }
  };
  const Id found = find();
  return memberships_[{set, n}] = found;
}

Id ValueGraph::common(const Ids& sets) {
  const Node& it = nodes_[sets[0]];
  if (sets.size() == 1 && it.op == Op::choose)
    return choose(it.args[0], size_of(it.args[1]), size_of(it.args[2]));
  if (sets.size() == 1 && it.op == Op::set_of && nodes_[it.args[0]].op == Op::range)
    return length(it.args[0]);
  return node(Op::common, sets);
}

Id ValueGraph::without_singletons(Id set, Ids& points) {
  const Node& it = nodes_[set];
  if (it.op == Op::singleton) {
    if (std::count(points.begin(), points.end(), it.args[0]) == 0) points.push_back(it.args[0]);
    return node(Op::no_members);
  }
  if (!is_set_operator(it.op)) return set;
  return node(it.op,
              {without_singletons(it.args[0], points), without_singletons(it.args[1], points)});
}

/// By inclusion and exclusion, a sum of the sizes of its operands' intersections.
Id ValueGraph::size_by_regions(Id set) {
  Ids operands;
  add_operands(*this, set, operands);
  if (operands.size() > most_overlapping_sets) return node(Op::common, {set});
  std::sort(operands.begin(), operands.end());
  std::vector<Word> factors(std::size_t{1} << operands.size());
  Id size = number(0);
  for (std::size_t region = 1; region < factors.size(); ++region) {
    factors[region] = covers_region(*this, set, operands, region) ? 1 : 0;
    for (std::size_t part = 1; part < region; ++part) {
      if ((part & region) == part) factors[region] -= factors[part];
    }
    if (factors[region] == 0) continue;
    Ids sets;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (((region >> i) & 1U) != 0) sets.push_back(operands[i]);
    }
    size = add(size, common(sets), factors[region]);
  }
  return size;
}

// Leaving out the singletons changes the set only at their members.
Id ValueGraph::size_of(Id set) {
  Ids points;
  const Id rest = without_singletons(set, points);
  Id size = size_by_regions(rest);
  for (std::size_t i = 0; i < points.size(); ++i) {
    Ids is_new;
    for (std::size_t j = 0; j < i; ++j) is_new.push_back(negation(equal(points[i], points[j])));
    const Id change = subtract(one_if(has(set, points[i])), one_if(has(rest, points[i])));
    size = add(size, choose(all_of(is_new), change, number(0)));
  }
  return size;
}

}  // namespace outplay::proofs::reasoning
