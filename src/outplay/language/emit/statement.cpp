#include "outplay/language/emit/statement.hpp"

#include <algorithm>

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/term_builders.hpp"

namespace outplay::codegen {
namespace {

/// The variable that holds what a statement changes.
const Term& holder_of(const Term& target) {
  return target.fn == Fn::variable || target.parts.empty() ? target : holder_of(target[0]);
}

/// Drops what neither the rest of the block nor `needed` uses, and adds what is used to `needed`.
void prune(Block& block, std::vector<const Term*>& needed) {
  const auto is_needed = [&](const Term& thing) {
    return std::any_of(needed.begin(), needed.end(), [&](const Term* it) {
      return it->fn == thing.fn && it->value == thing.value && it->text == thing.text;
    });
  };
  const auto need = [&](const Term& it) {
    if (it.fn == Fn::variable || it.fn == Fn::apply) needed.push_back(&it);
  };
  for (std::size_t i = block.size(); i-- > 0;) {
    Statement& it = block[i];
    const bool may_go = it.kind == Statement::declare ? !contains(*it.value, is_reading)
                                                      : it.kind == Statement::function &&
                                                            it.signature.role == Signature::inner;
    if (may_go && !is_needed(*it.target)) {
      block.erase(block.begin() + static_cast<std::ptrdiff_t>(i));
      continue;
    }
    if (it.kind == Statement::know) continue;

    prune(it.otherwise, needed);
    prune(it.body, needed);
    rules::for_each_term(it.steps, need);
    if (it.value) rules::for_each_term(*it.value, need);
    if (it.kind == Statement::assign || it.kind == Statement::append)
      rules::for_each_term(*it.target, need);
  }
}

}  // namespace

Block knowing(const std::vector<TermPtr>& tests) {
  Block all;
  for (const TermPtr& test : tests) all.push_back({Statement::know, nullptr, test});
  return all;
}

TermPtr primitive_call(std::string name, Type type, std::vector<TermPtr> arguments) {
  return rules::made({Fn::apply, type, primitive, std::move(arguments), {}, 0, std::move(name)});
}

TermPtr applied_to(const TermPtr& function, std::vector<TermPtr> arguments) {
  Term call = *function;
  call.parts = std::move(arguments);
  return rules::made(std::move(call));
}

bool is_same_variable(const Term& a, const Term& b) {
  return a.fn == Fn::variable && b.fn == Fn::variable && a.value == b.value && a.text == b.text;
}

void for_each_statement(const Block& block, const std::function<void(const Statement&)>& visit) {
  for (const Statement& it : block) {
    visit(it);
    for_each_statement(it.body, visit);
    for_each_statement(it.otherwise, visit);
  }
}

void for_each_term(const Block& block, const std::function<void(const Term&)>& visit) {
  for_each_statement(block, [&](const Statement& it) {
    if (it.kind == Statement::know) return;
    rules::for_each_term(it.steps, visit);
    if (it.value) rules::for_each_term(*it.value, visit);
    if (it.kind == Statement::assign || it.kind == Statement::append)
      rules::for_each_term(*it.target, visit);
  });
}

bool uses(const Block& block, const Term& variable) {
  bool found = false;
  for_each_term(block, [&](const Term& it) { found = found || is_same_variable(it, variable); });
  return found;
}

bool changes(const Block& block, const Term& variable) {
  bool found = false;
  for_each_statement(block, [&](const Statement& it) {
    const bool has_target = it.kind == Statement::assign || it.kind == Statement::append;
    const bool has_subject =
        it.kind == Statement::perform && it.value->text.starts_with(change_mark);
    if (has_target || has_subject)
      found = found || is_same_variable(holder_of(has_target ? *it.target : *it.value), variable);
  });
  return found;
}

Block changed(Block block, const std::function<TermPtr(const TermPtr&)>& change) {
  for (Statement& it : block) {
    it.steps = rules::changed({.steps = it.steps}, change).steps;
    if (it.value) it.value = change(it.value);
    it.body = changed(std::move(it.body), change);
    it.otherwise = changed(std::move(it.otherwise), change);
  }
  return block;
}

Block pruned(Block block) {
  std::vector<const Term*> needed;
  prune(block, needed);
  return block;
}

}  // namespace outplay::codegen
