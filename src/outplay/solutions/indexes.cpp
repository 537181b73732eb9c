// What the prelude builds so that a move need not go through a whole list.

#include <algorithm>

#include "outplay/language/front/lookups.hpp"
#include "outplay/solutions/prelude.hpp"

namespace outplay::solutions {
namespace {

/// If every start of something that these steps take has a fixed length: the longest of those.
std::optional<rules::Word> longest_start(std::span<const Step> steps, const Term* wanted) {
  std::optional<rules::Word> longest;
  bool varies = false;
  const auto look = [&](const Term& it) {
    if (!it.calls("list.slice") || !it[1].is_number(0)) return;
    varies = varies || it[2].fn != Fn::constant;
    longest = std::max(longest.value_or(1), it[2].value);
  };
  rules::for_each_term(std::vector(steps.begin(), steps.end()), look);
  if (wanted != nullptr) rules::for_each_term(*wanted, look);
  return varies ? std::nullopt : longest;
}

}  // namespace

TermPtr Prelude::on_graph(const Term& call) {
  const std::string_view function = call.builtin().function();
  const TermPtr edges = call.parts[0];
  const bool is_fixed = is_constant(*edges);
  if (function == "root" || function == "vertices")
    return kept(std::string(function), rules::made(call), is_fixed);
  if (function == "is_tree" || function == "is_connected") return nullptr;
  const bool is_directed = function == "successors" || function == "directed_distance";
  const TermPtr both_ways = rules::truth(!is_directed);
  if (function.ends_with("distance")) return distance(call, both_ways);
  const TermPtr near = kept(
      "near", script_.term("neighbour_lists(a, b)", {{"a", edges}, {"b", both_ways}}), is_fixed);
  const TermPtr v = call.parts[1];
  if (call.parts.size() == 2)
    return script_.term("near[v] if 0 <= v < len(near) else []", {{"near", near}, {"v", v}});
  const TermPtr root = call.parts[2];
  const std::string table = function == "parent"  ? "parents"
                            : function == "depth" ? "depths"
                                                  : "children";
  const TermPtr all =
      kept(table, script_.term(table + "_from(near, root)", {{"near", near}, {"root", root}}),
           is_fixed && is_constant(*root));
  return script_.term(function == "subtree" ? "set(reached_from(all, v))" : "all[v]",
                      {{"all", all}, {"v", v}});
}

TermPtr& Prelude::distance_function(const TermPtr& edges, const TermPtr& both_ways) {
  for (Distances& it : distances_) {
    if (are_same(it.edges, edges) && are_same(it.both_ways, both_ways)) return it.function;
  }
  distances_.push_back({edges, both_ways});
  return distances_.back().function;
}

TermPtr Prelude::distance(const Term& call, const TermPtr& both_ways) {
  const TermPtr edges = call.parts[0];
  const bool turns = both_ways->value != 0 && is_constant(call[2]);
  const TermPtr from = call.parts[turns ? 2 : 1];
  const TermPtr to = call.parts[turns ? 1 : 2];
  const auto row_from = [&](const TermPtr& source) {
    return script_.term("distances_from(edges, both, u)",
                        {{"edges", edges}, {"both", both_ways}, {"u", source}});
  };
  constexpr std::string_view in_row = "row[v] if 0 <= v < len(row) else -1";
  if (!is_constant(*edges) || is_constant(*from)) {
    const TermPtr whole = kept("distances", row_from(from), is_constant(*edges));
    const TermPtr row = script_.variable("", rules::integers);
    return rules::made({.fn = Fn::let,
                        .parts = {script_.term(in_row, {{"row", row}, {"v", to}})},
                        .steps = {local_step(row, whole)}});
  }
  // Each row is found when it is first wanted.
  TermPtr& function = distance_function(edges, both_ways);
  if (!function) {
    function = script_.function("distance", {});
    const TermPtr rows = script_.variable("distances", rules::integers);
    const TermPtr u = script_.variable("u");
    const TermPtr v = script_.variable("v");
    const Script::Arguments names{{"rows", rows}, {"u", key_of({u})}, {"found", row_from(u)}};
    const TermPtr row = script_.term("get(rows, u)", names);
    statements += codegen::declared(rows, new_map({u}, rules::integers));
    statements.push_back(
        {.kind = Statement::function,
         .target = function,
         .body = script_.block("if not has(rows, u):\n  get(rows, u) = found", names) +
                 codegen::returned(script_.term(in_row, {{"row", row}, {"v", v}})),
         .signature = {.parameters = {u, v}}});
  }
  return codegen::applied_to(function, {from, to});
}

TermPtr Prelude::among_keys(const TermPtr& list, const TermPtr& item) {
  TermPtr& keys = indexes_[fmt::format("keys {}", list->value)];
  if (!keys) {
    keys = script_.variable(list->text + "_set");
    const TermPtr each = script_.variable("item", item->type);
    statements += codegen::declared(keys, new_map({item}, std::nullopt));
    statements +=
        codegen::inside({step_for(Step::each, each, list)},
                        script_.block("add(keys, key)", {{"keys", keys}, {"key", key_of({each})}}));
  }
  return script_.term("has(keys, key)", {{"keys", keys}, {"key", key_of({item})}});
}

std::vector<Step> Prelude::indexed(const std::vector<Step>& steps, const Term* wanted) {
  using rules::Lookup;
  std::vector<Step> all;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = all.emplace_back(steps[i]);
    const std::span<const Step> rest = std::span(steps).subspan(i);
    const auto lookup = lookup_in(model_.program, rest, wanted);
    if (!lookup || lookup->list->fn != Fn::variable || lookup->list->type.depth == 0 ||
        lookup->key->type.base == Type::set)
      continue;
    const bool is_by_place = step.kind == Step::range;
    const bool is_by_first = lookup->kind == Lookup::prefix && lookup->key->fn == Fn::list &&
                             lookup->key->parts.size() == 1 && lookup->key->steps.empty() &&
                             lookup->key->type == rules::integers;
    const TermPtr key = is_by_first ? lookup->key->parts[0] : lookup->key;
    const std::optional<rules::Word> longest = longest_start(rest, wanted);
    const TermPtr list = prepared(lookup->list);
    const Type held = is_by_place ? rules::integers : list->type;
    TermPtr& groups = indexes_[fmt::format(
        "groups {} {} {} {} {}", list->value, static_cast<int>(lookup->kind),
        is_by_place ? lookup->offset : INT64_MIN, is_by_first, longest.value_or(-1))];
    if (!groups) {
      groups = script_.variable(list->text + "_with", held);
      const TermPtr place = script_.variable("place");
      const TermPtr item = script_.variable("item", list->type.element());
      const TermPtr own_key = script_.variable("key", key->type);
      const bool is_text = item->type.depth == 0;
      const char* keys = lookup->kind == Lookup::equal ? "[item]"
                         : lookup->kind == Lookup::member
                             ? (is_text ? "distinct([ord(c) for c in item])" : "distinct(item)")
                         : is_by_first ? (is_text ? "[ord(c) for c in item[:1]]" : "item[:1]")
                         : longest     ? "[item[:size] for size in 0..min(len(item), longest)]"
                                       : "[item[:size] for size in 0..len(item)]";
      const Script::Arguments names{{"list", list},
                                    {"item", item},
                                    {"place", place},
                                    {"longest", rules::numeral(longest.value_or(0))},
                                    {"groups", groups},
                                    {"key", key_of({own_key})},
                                    {"offset", rules::numeral(lookup->offset)}};
      std::vector<Step> filling{step_for(Step::each, item, list)};
      if (is_by_place)
        filling = {
            step_for(Step::range, place, rules::numeral(0), script_.term("len(list) - 1", names)),
            local_step(item, script_.term("list[place]", names))};
      filling.push_back(lookup->kind == Lookup::equal
                            ? local_step(own_key, item)
                            : step_for(Step::each, own_key, script_.term(keys, names)));
      statements += codegen::declared(groups, new_map({key}, held));
      statements += codegen::inside(
          filling, script_.block(is_by_place ? "append(get(groups, key), place + offset)"
                                             : "append(get(groups, key), item)",
                                 names));
    }
    all.back() = {Step::each,
                  script_.term("get(groups, key) if has(groups, key) else []",
                               {{"groups", groups}, {"key", key_of({key})}}),
                  step.variable, nullptr, step.name};
  }
  return all;
}

}  // namespace outplay::solutions
