#include "outplay/solutions/shape/presumptions.hpp"

#include <algorithm>

#include "outplay/solutions/shape/box.hpp"

namespace outplay::solutions::shaping {
namespace {

struct Input {
  const rules::Variable& variable;
  TermPtr term;  ///< For a variable of the state, its least start.
};

/// Has it limits that the facts leave out, since `output` may pass them?
bool has_unseen_limits(const rules::Program& program, const rules::Variable& input) {
  const auto limits_it = [&](const rules::Assumption& it) {
    return mentions(program, it.term, term_for(input));
  };
  return is_asked_about(program, input) &&
         std::any_of(program.assumptions.begin(), program.assumptions.end(), limits_it);
}

std::vector<Input> inputs_in(const Play& play) {
  std::vector<Input> inputs;
  std::size_t column = 0;
  for (const rules::Variable& it : play.program.variables) {
    if (it.kind == rules::Declaration::given) inputs.push_back({it, term_for(it)});
    if (it.kind != rules::Declaration::state) continue;
    const Start& start = play.starts[column++];
    if (!first_value(play.program, it) && (it.slot.type == Type{} || is_single(start)))
      inputs.push_back({it, start.least});
  }
  std::vector<Input> open;
  std::copy_if(inputs.begin(), inputs.end(), std::back_inserter(open),
               [&](const Input& it) { return !has_unseen_limits(play.program, it.variable); });
  return open;
}

/// Does it play a part in where play starts or goes, and not only in the gains?
bool steers(const Play& play, const rules::Variable& input) {
  const TermPtr variable = term_for(input);
  const auto has_it = [&](const TermPtr& term) { return mentions(play.program, term, variable); };
  const auto& variables = play.program.variables;
  return input.kind == rules::Declaration::state ||
         std::any_of(play.deciding.begin(), play.deciding.end(), has_it) ||
         std::any_of(variables.begin(), variables.end(),
                     [&](const rules::Variable& it) { return it.first && has_it(it.first->term); });
}

/// That each number in the term is at least `low`; null if the file gives them a floor of its own.
TermPtr floor_for(const rules::Program& program, Facts stated, const TermPtr& term, Word low) {
  if (term->type.base != Type::integer) return nullptr;
  if (term->type.depth == 0)
    return stated.ceiling(minus(rules::numeral(0), term)) ? nullptr : at_least(term, low);
  const Loop loop(program, term);
  stated.enter(loop.step);
  const TermPtr each = floor_for(program, stated, loop.item, low);
  return each ? loop.for_all(each) : nullptr;
}

/// Adds a test unless it is known, is refuted, or fails for the input's default.
void offer(const Facts& stated, const Input& input, const TermPtr& test, Presumptions& all) {
  if (!test || stated.proves(test) || stated.proves(negated(test))) return;
  const auto& first = input.variable.first;
  if (!first || stated.proves(where({input.term}, {first->term}, test))) all.push_back(test);
}

}  // namespace

Presumptions floors_of(const Play& play, const Facts& stated) {
  Presumptions all;
  for (const Input& it : inputs_in(play)) {
    if (it.term->type == Type{} || steers(play, it.variable))
      offer(stated, it, floor_for(play.program, stated, it.term, 0), all);
  }
  return all;
}

Presumptions positives_of(const Play& play, const Facts& stated) {
  Presumptions all;
  for (const Input& it : inputs_in(play)) {
    if (it.variable.kind != rules::Declaration::given) continue;
    const Type type = it.term->type;
    if (type == Type{} || steers(play, it.variable))
      offer(stated, it, floor_for(play.program, stated, it.term, 1), all);
    if (type.levels() > 0) offer(stated, it, at_least(size_of(it.term), 1), all);
    if (type != Type{Type::text, 1}) continue;
    const Loop rows(play.program, it.term);
    const TermPtr width =
        size_of(rules::made({Fn::index, type.element(), 0, {it.term, rules::numeral(0)}}));
    offer(stated, it, rows.for_all(equal(size_of(rows.item), width)), all);
    offer(stated, it, rows.for_all(at_least(size_of(rows.item), 1)), all);
  }
  return all;
}

Presumptions universes_of(const Play& play, const Facts& stated, const std::vector<Bound>& bounds) {
  const auto& variables = play.program.variables;
  if (std::any_of(variables.begin(), variables.end(),
                  [&](const rules::Variable& it) { return has_unseen_limits(play.program, it); }))
    return {};
  Presumptions all;
  for (std::size_t column = 0; column < play.starts.size(); ++column) {
    const Bound* const high = best_bound(bounds, column, Bound::items, true);
    if (play.state[column]->type != a_set || high == nullptr || !high->anchor ||
        limit_of(stated, high->anchor))
      continue;
    const TermPtr test = at_most(high->anchor, rules::numeral(last_bit - 1 - high->slack));
    const auto is_same = [&](const TermPtr& it) { return are_same(it, test); };
    if (std::none_of(all.begin(), all.end(), is_same)) all.push_back(test);
  }
  return all;
}

}  // namespace outplay::solutions::shaping
