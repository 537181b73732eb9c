// Lengths, elements and totals of lists, in terms of the lists that they are made from.

#include <algorithm>

#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {
namespace {

/// Up to this many items, an element of a written list is a choice among them. Of more numbers, or
/// rows of them, than `most_told_apart`, only the least and the most are kept.
constexpr std::size_t most_chosen_items = 32;
constexpr std::size_t most_told_apart = 6;

bool makes_choices(std::string_view builtin) {
  return builtin == "list.combinations" || builtin == "list.subsets" ||
         builtin == "list.permutations";
}

}  // namespace

Id ValueGraph::comprehension(Ids key, Recipe recipe) {
  const Id list = node(Op::comprehension, std::move(key));
  recipes_.emplace(list, std::move(recipe));
  return list;
}

Id ValueGraph::length(Id list) {
  if (const auto found = lengths_.find(list); found != lengths_.end()) return found->second;
  const Ids& args = nodes_[list].args;
  const Id zero = number(0);
  const auto find = [&]() -> Id {
    switch (nodes_[list].op) {
      case Op::literal: return number(std::ssize(args));
      case Op::join: return add(length(args[0]), length(args[1]));
      case Op::put:
      case Op::sorted:
      case Op::reversed: return length(args[0]);
      case Op::repeat: return multiply(length(args[0]), most(args[1], zero));
      case Op::range: return most(subtract(args[1], args[0]), zero);
      case Op::members: return size_of(args[0]);
      case Op::choose: return choose(args[0], length(args[1]), length(args[2]));
      case Op::slice: {
        const Id end = args[2] == no_end() ? length(args[0]) : least(args[2], length(args[0]));
        return most(subtract(end, args[1]), zero);
      }
      case Op::comprehension:
        if (const Recipe& it = recipes_.at(list); it.most_turns && !it.has_guards)
          return *it.most_turns;
        [[fallthrough]];
      default: return node(Op::length, {list});
    }
  };
  const Id found = find();
  return lengths_[list] = found;
}

Id ValueGraph::element(Id list, Id index) {
  if (const auto found = elements_.find({list, index}); found != elements_.end())
    return found->second;
  const Id found = find_element(list, index);
  return elements_[{list, index}] = found;
}

/// An element at an index that is in range if the condition holds.
Id ValueGraph::some_element(Id list, Id owner, Id condition) {
  const Id index = node(Op::witness, {owner});
  const Id is_in_range = implies(condition, is_index(list, index));
  axioms_[index] = is_in_range;
  return element(list, index);
}

Id ValueGraph::literal_element(Id list, Id index) {
  const Ids& items = nodes_[list].args;
  if (const auto at = constant(index); at && *at >= 0 && *at < std::ssize(items))
    return items[static_cast<std::size_t>(*at)];
  const auto is_number = [&](Id item) { return constant(item).has_value(); };
  const bool are_numbers = std::all_of(items.begin(), items.end(), [&](Id item) {
    const Node& it = nodes_[item];
    return it.op == Op::literal ? std::all_of(it.args.begin(), it.args.end(), is_number)
                                : is_number(item);
  });
  if (items.empty() || items.size() > (are_numbers ? most_told_apart : most_chosen_items))
    return node(Op::element, {list, index});
  Id chosen = items.back();
  for (std::size_t i = items.size() - 1; i-- > 0;)
    chosen = choose(at_most(index, number(static_cast<Word>(i))), items[i], chosen);
  return chosen;
}

Id ValueGraph::find_element(Id list, Id index) {
  const Ids& args = nodes_[list].args;
  const Id plain = node(Op::element, {list, index});
  switch (nodes_[list].op) {
    case Op::literal: return literal_element(list, index);
    case Op::join:
      return choose(less(index, length(args[0])), element(args[0], index),
                    element(args[1], subtract(index, length(args[0]))));
    case Op::slice: return element(args[0], add(args[1], index));
    case Op::put: return choose(equal(index, args[1]), args[2], element(args[0], index));
    case Op::reversed: return element(args[0], subtract(plus(length(list), -1), index));
    case Op::range: return add(args[0], index);
    case Op::choose: return choose(args[0], element(args[1], index), element(args[2], index));
    case Op::repeat:
    case Op::sorted: return some_element(args[0], plain, is_index(list, index));
    case Op::element:
      if (!makes_choices(builtin_of(args[0]))) return plain;
      return some_element(nodes_[args[0]].args[0], plain,
                          all_of({is_index(args[0], args[1]), is_index(list, index)}));
    case Op::comprehension: {
      const Recipe& recipe = recipes_.at(list);
      if (recipe.most_turns && !recipe.has_guards)
        return recipe.turn([&](Word /*loop*/) { return index; }).item;
      Ids counts;
      const Turn turn = recipe.turn(
          [&](Word loop) { return counts.emplace_back(node(Op::witness, {plain}, loop)); });
      const Id is_made = implies(is_index(list, index), turn.test);
      for (const Id count : counts) axioms_[count] = is_made;
      return turn.item;
    }
    default: return plain;
  }
}

Id ValueGraph::weigh(Id element, Id weight) {
  const Node& it = nodes_[weight];
  if (it.op == Op::by_match) return one_if(equal(element, it.args[0]));
  return it.op == Op::by_length ? length(element) : element;
}

Id ValueGraph::prefix(Id list, Id end, Id weight) {
  if (end == no_end() || end == length(list)) return total(list, weight);
  return constant(end) == 0 ? end : node(Op::prefix, {list, end, weight});
}

/// The sum of `[x + d for x in xs]`.
std::optional<Id> ValueGraph::shifted_sum(Id comprehension) {
  const Recipe& recipe = recipes_.at(comprehension);
  if (!recipe.source || recipe.has_guards) return std::nullopt;
  const Id index = node(Op::placeholder, {comprehension});
  const Id shift = subtract(element(comprehension, index), element(*recipe.source, index));
  // An unknown that is new may stand for something else in each turn.
  const Id other = node(Op::placeholder, {index});
  if (has_placeholder(shift) ||
      shift != subtract(element(comprehension, other), element(*recipe.source, other)))
    return std::nullopt;
  return add(total(*recipe.source, node(Op::by_value)), multiply(shift, length(comprehension)));
}

Id ValueGraph::total(Id list, Id weight) {
  if (const auto found = totals_.find({list, weight}); found != totals_.end()) return found->second;
  const Ids& args = nodes_[list].args;
  const Id zero = number(0);
  const auto find = [&]() -> Id {
    switch (nodes_[list].op) {
      case Op::literal: {
        Id all = zero;
        for (const Id item : args) all = add(all, weigh(item, weight));
        return all;
      }
      case Op::join: return add(total(args[0], weight), total(args[1], weight));
      case Op::sorted:
      case Op::reversed: return total(args[0], weight);
      case Op::repeat: return multiply(total(args[0], weight), most(args[1], zero));
      case Op::choose: return choose(args[0], total(args[1], weight), total(args[2], weight));
      case Op::put: {
        const Id change =
            subtract(weigh(args[2], weight), weigh(element(args[0], args[1]), weight));
        return add(total(args[0], weight), choose(is_index(args[0], args[1]), change, zero));
      }
      case Op::slice:
        return choose(args[2] == no_end() ? truth(true) : at_most(args[1], args[2]),
                      subtract(prefix(args[0], args[2], weight), prefix(args[0], args[1], weight)),
                      zero);
      case Op::comprehension:
        if (const auto sum = nodes_[weight].op == Op::by_value ? shifted_sum(list) : std::nullopt)
          return *sum;
        [[fallthrough]];
      default: return node(Op::prefix, {list, length(list), weight});
    }
  };
  const Id found = find();
  return totals_[{list, weight}] = found;
}

Id ValueGraph::list_has(Id list, Id n) {
  const Ids& args = nodes_[list].args;
  switch (nodes_[list].op) {
    case Op::range: return all_of({at_most(args[0], n), less(n, args[1])});
    case Op::members: return has(args[0], n);
    case Op::sorted:
    case Op::reversed: return list_has(args[0], n);
    default:
      // The terms' own placeholders have no arguments, and this one is in neither of its own.
      return exists(node(Op::placeholder, {list, n}), [this, list, n](Id index) {
        return all_of({is_index(list, index), equal(element(list, index), n)});
      });
  }
}

}  // namespace outplay::proofs::reasoning
