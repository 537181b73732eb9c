#include "outplay/language/front/idioms.hpp"

#include <array>

#include "outplay/language/front/term_builders.hpp"

namespace outplay::rules {
namespace {

TermPtr end_after(const TermPtr& last) {
  const bool is_one_less = last->fn == Fn::subtract && (*last)[1].is_number(1);
  return is_one_less ? last->parts[0] : combined(Fn::add, last, numeral(1));
}

/// Backwards, the checker has put each bound just after the element that it names.
TermPtr backward_bound(const TermPtr& bound) {
  if (bound->fn == Fn::constant) return nullptr;
  return bound->notation == Notation::from_end ? as_written(bound) : bound->parts[0];
}

}  // namespace

std::string symbol_of(Relation relation) {
  constexpr std::array symbols{"==", "!=", "<", ">=", ">", "<=", "in", "not in"};
  return symbols.at(static_cast<std::size_t>(relation));
}

std::optional<Comparison> as_comparison(const Term& term) {
  if (term.fn == Fn::negation) {
    std::optional<Comparison> found = as_comparison(term[0]);
    if (found) found->relation = opposite(found->relation);
    return found;
  }
  if (term.calls("set.has") || term.calls("list.has"))
    return {{term.parts[1], Relation::in, term.parts[0]}};
  if (term.fn == Fn::length && term[0].calls("text.find"))
    return {{term[0].parts[1], Relation::in, term[0].parts[0]}};
  if (term.fn != Fn::equal && term.fn != Fn::less && term.fn != Fn::at_most) return std::nullopt;
  const bool is_turned = term.notation == Notation::turned;
  Comparison found{term.parts[is_turned ? 1 : 0], Relation::equal, term.parts[is_turned ? 0 : 1]};
  if (term.fn == Fn::less) found.relation = is_turned ? Relation::greater : Relation::less;
  if (term.fn == Fn::at_most) found.relation = is_turned ? Relation::at_least : Relation::at_most;
  if (const Term& order = *found.left; order.calls("list.compare"))
    return {{order.parts[0], found.relation, order.parts[1]}};
  return found;
}

std::optional<Slice> as_slice(const Term& term) {
  if (term.calls("list.slice")) {
    return {{term.parts[0], term[1].is_number(0) ? nullptr : as_written(term.parts[1]),
             term[2].is_number(INT64_MAX) ? nullptr : as_written(term.parts[2])}};
  }
  if (!term.calls("list.stride")) return std::nullopt;
  if (term[0].calls("list.reversed")) {
    const Term& piece = term[0][0];
    return {{piece.parts[0], backward_bound(piece.parts[2]), backward_bound(piece.parts[1]),
             numeral(-term[1].value)}};
  }
  Slice found = as_slice(term[0]).value();
  found.step = term.parts[1];
  return found;
}

TermPtr as_written(TermPtr index) {
  if (index->notation != Notation::from_end) return index;
  while (index->fn != Fn::constant) index = index->parts[0];
  return index;
}

std::optional<Range> as_range(const Term& term) {
  if (!term.calls("range") || !term[2].is_number(1)) return std::nullopt;
  const bool is_one_more = term[1].fn == Fn::add && term[1][1].is_number(1);
  return {{term.parts[0], is_one_more ? end_after(term[1].parts[0]) : term.parts[1]}};
}

Range range_of(const Step& loop) { return {loop.value, end_after(loop.last)}; }

bool runs_over_indices(const Step& loop, Register list) {
  if (loop.kind != Step::range) return false;
  const auto [first, end] = range_of(loop);
  return first->is_number(0) && end->fn == Fn::length && (*end)[0].is_variable(list);
}

std::optional<std::vector<TermPtr>> written_items(const Term& term) {
  if (term.fn == Fn::list && term.steps.empty()) return term.parts;
  if (term.fn == Fn::constant && term.type == Type{Type::set}) return std::vector<TermPtr>();
  if (term.calls("set") && term[0].fn == Fn::list) return written_items(term[0]);
  if (!term.calls("set.add")) return std::nullopt;
  std::vector<TermPtr> members = written_items(term[0]).value();
  members.push_back(term.parts[1]);
  return members;
}

std::optional<ForAll> as_for_all(const Term& term) {
  if (term.fn != Fn::negation || term[0].fn != Fn::any || term[0][0].fn != Fn::negation)
    return std::nullopt;
  return {{term[0].steps, term[0][0].parts[0]}};
}

}  // namespace outplay::rules
