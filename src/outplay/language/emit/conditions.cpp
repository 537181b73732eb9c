// Tests, and the choices that they make.

#include <algorithm>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {

using rules::Relation;

Code Lowering::test(const TermPtr& term, bool holds) {
  const std::vector<TermPtr>& parts = term->parts;
  if (auto found = as_comparison(*term)) {
    if (!holds) found->relation = opposite(found->relation);
    return comparison(*found);
  }
  if (const auto all = as_for_all(*term); all && out_.language.has("all")) {
    const Term every{.parts = {all->test}, .steps = all->steps};
    if (const auto tests = generator(every, [&](const TermPtr& it) { return test(it); }))
      return out_.as_test(tests->worded(out_.fill("all", {*tests})), holds);
  }
  if (!holds && is_primitive(*term, "has") && out_.language.has("lacks")) {
    const Code map = value(parts[0]);
    return out_.truth(true).worded(out_.fill("lacks", {map, value(parts[1])}));
  }
  if (term->fn == Fn::negation) return test(parts[0], !holds);
  if (term->fn == Fn::both || term->fn == Fn::either) return connected(*term, holds);
  if (term->fn == Fn::let) {
    Code found;
    within(*term, [&](Int128) { found = test(parts[0], holds); });
    return found;
  }
  if (term->fn == Fn::choose)
    return choice(*term, [&](const TermPtr& it) { return test(it, holds); });
  const bool is_size = term->fn == Fn::length;
  const Code found = value(is_size ? parts[0] : term);
  if (found.depth == 0) return out_.as_test(is_size ? length(found) : found, holds);
  const std::string key = holds ? "has items" : "is empty";
  if (out_.language.has(key) && !found.is_array && !found.is_literal)
    return out_.truth(true).worded(out_.fill(key, {found}));
  return out_.compared(length(found), holds ? ">" : "==", out_.literal(0));
}

Code Lowering::choice(const Term& term, const std::function<Code(const TermPtr&)>& branch) {
  if (facts_ && facts_->proves(term.parts[0])) return branch(term.parts[1]);
  if (facts_ && facts_->proves(rules::negated(term.parts[0]))) return branch(term.parts[2]);
  const Code holds = test(term.parts[0]);
  if (holds.is_constant) return branch(term.parts[holds.bounds.low != 0 ? 1 : 2]);
  // The name is taken first, so that the branches' own variables keep clear of it.
  const std::string name = out_.fresh_name("chosen");
  std::array<Code, 2> found;
  std::array<Writer::Aside, 2> statements;
  for (const std::size_t side : {0, 1}) {
    statements.at(side) = out_.aside([&] {
      scoped([&] {
        assume(side == 0 ? term.parts[0] : rules::negated(term.parts[0]));
        const Code one = branch(term.parts[side + 1]);
        found.at(side) = one.is_scalar() && one.base != Code::letter ? one : as_usual(one);
      });
    });
  }
  out_.names.back().erase(name);
  auto& [yes, no] = found;
  const bool is_literal = yes.is_literal && no.is_literal;
  const bool is_mixed = yes.base != no.base;
  const bool is_expression =
      statements[0].lines.empty() && statements[1].lines.empty() && out_.language.has("choose");
  const Bounds bounds = yes.bounds.hull(no.bounds);
  for (Code& one : found) {
    if (is_mixed) one = out_.as_number(one);
    if (one.is_number()) one = out_.fitted(one, bounds);
    if (!is_literal || !is_expression) one = out_.owned(one);
  }
  Code made = yes;
  made.is_short = yes.is_short && no.is_short && is_expression;
  made.longest = std::max(yes.longest, no.longest);
  made.bounds = yes.bounds.hull(no.bounds);
  if (is_expression) {
    const bool are_boxes = yes.holding == Code::box && no.holding == Code::box;
    made = made.worded(out_.fill("choose", {holds, yes, no}), are_boxes    ? Code::box
                                                              : is_literal ? Code::place
                                                                           : Code::temporary);
    made.is_literal = is_literal;
    return made;
  }
  made = made.worded({out_.fresh_name(name)});
  if (out_.language.has("declare")) out_.say("declare", {out_.type_of(made), made});
  out_.open("if", {holds});
  for (const std::size_t side : {0, 1}) {
    if (side == 1) out_.open_else("else");
    out_.paste(statements.at(side));
    out_.say("assign", {made, found.at(side)});
  }
  out_.close();
  return made;
}

Code Lowering::connected(const Term& term, bool holds) {
  const Code first = test(term.parts[0], holds);
  const bool needs_both = (term.fn == Fn::both) == holds;
  const std::string name = out_.fresh_name("holds");
  Code second;
  const Writer::Aside statements = out_.aside([&] {
    scoped([&] {
      assume(term.fn == Fn::both ? term.parts[0] : rules::negated(term.parts[0]));
      second = test(term.parts[1], holds);
    });
  });
  out_.names.back().erase(name);
  if (statements.lines.empty()) return out_.joined(first, needs_both, second);
  const Code flag = out_.let(name, first, true);
  block("if", {out_.as_test(flag, needs_both)}, [&] {
    out_.paste(statements);
    out_.say("assign", {flag, second});
  });
  return flag;
}

void Lowering::guarded(const TermPtr& whole, const std::function<void()>& body) {
  std::vector<TermPtr> tests;
  add_conjuncts(whole, tests);
  scoped([&] {
    Code all = out_.truth(true);
    int open_blocks = 0;
    const auto open = [&] {
      if (all.is_constant && all.bounds.low != 0) return;
      out_.open("if", {std::exchange(all, out_.truth(true))});
      ++open_blocks;
    };
    for (const TermPtr& one : tests) {
      if (facts_ && facts_->proves(one)) continue;
      Code found;
      const Writer::Aside statements = out_.aside([&] { scoped([&] { found = test(one); }); });
      if (!statements.lines.empty()) open();
      out_.paste(statements);
      all = out_.joined(all, true, found);
      assume(one);
    }
    open();
    body();
    for (; open_blocks > 0; --open_blocks) {
      has_left_ = false;
      out_.close();
    }
  });
}

Code Lowering::comparison(const rules::Comparison& it) {
  if (it.relation == Relation::in || it.relation == Relation::not_in) {
    if (it.right->type == Type{Type::set} && unit_.has_small_sets)
      return out_.as_test(on_bits(*rules::call_of("set.has", {}, {it.right, it.left})),
                          it.relation == Relation::in);
    if (it.relation == Relation::in || !out_.language.has("lacks"))
      return out_.as_test(membership(it.left, it.right), it.relation == Relation::in);
    const Code item = usual_value(it.left);
    return out_.truth(true).worded(out_.fill("lacks", {value(it.right), item}));
  }
  if (usual(it.left->type).depth > 0) return sequence_comparison(it);
  const Code left = value(it.left);
  return out_.compared(left, symbol_of(it.relation), value(it.right));
}

Code Lowering::sequence_comparison(const rules::Comparison& it) {
  const std::string relation = symbol_of(it.relation);
  const auto as_letter = [&](const TermPtr& term) {
    const bool is_one = term->is_text() && term->text.size() == 1;
    return is_one ? constant({.value = term->text[0], .notation = rules::Notation::character})
                  : value(term);
  };
  Code a = as_letter(it.left);
  Code b = as_letter(it.right);
  if (a.is_scalar() && b.is_scalar()) return out_.compared(a, relation, b);
  a = it.left->is_text() ? value(it.left) : as_usual(a);
  b = it.right->is_text() ? value(it.right) : as_usual(b);
  const std::string kind = a.is_text() ? "text " : "list ";
  const bool is_equality = it.relation == Relation::equal || it.relation == Relation::unequal;
  if (is_equality && out_.language.has(kind + "equal"))
    return out_.as_test(out_.truth(true).worded(out_.fill(kind + "equal", {a, b})),
                        it.relation == Relation::equal);
  if (!out_.language.has(kind + "operators")) {
    const Term order{.parts = {it.left, it.right}};
    return out_.compared(by_name("list.compare", {a, b}, order), relation, out_.literal(0));
  }
  const auto operand = [&](const Code& side) -> Code {
    const bool is_bare = side.holding == Code::view || !out_.language.has("whole view");
    const Code words = is_bare ? side : out_.fill("whole view", {side});
    return {words.text, words.binding};
  };
  return out_.compared(operand(a.is_literal && b.is_literal ? out_.owned(a) : a), relation,
                       operand(b));
}

Code Lowering::membership(const TermPtr& item, const TermPtr& members) {
  constexpr std::size_t most_compared = 3;
  const auto listed = written_items(*members);
  if (listed && listed->size() <= most_compared && is_cheap(*item) && !out_.language.has("lacks") &&
      item->type == Type{}) {
    TermPtr any_one = rules::truth(false);
    for (const TermPtr& member : *listed)
      any_one = rules::either(any_one, rules::combined(Fn::equal, item, member));
    return test(any_one);
  }
  const Code wanted = usual_value(item);
  Code all = usual_value(members);
  if (all.is_literal) all = out_.owned(all);
  const bool is_set = members->type == Type{Type::set};
  const Code found =
      by_name(is_set ? "set.has" : "list.has", {all, wanted}, {.parts = {members, item}});
  return out_.truth(true).worded(found);
}

}  // namespace outplay::codegen
