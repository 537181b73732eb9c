#include "outplay/solutions/shape/box.hpp"

#include <algorithm>

#include "outplay/language/front/builtins.hpp"

namespace outplay::solutions::shaping {
namespace {

/// A side with so few values is filled by any kind of move.
constexpr Word short_side = 64;

TermPtr is_bit(const TermPtr& n) {
  return both(at_least(n, 0), at_most(n, rules::numeral(last_bit)));
}

TermPtr are_bits(const rules::Program& program, const TermPtr& collection) {
  const Loop members(program, collection);
  return members.for_all(is_bit(members.item));
}

bool mentions_sets(const rules::Program& program, const TermPtr& term) {
  bool found = false;
  for_each_reached(program, term,
                   [&](const Term& it) { found = found || it.type.base == Type::set; });
  return found;
}

bool has_small_sets(const rules::Program& program, const Facts& facts, const TermPtr& whole) {
  const auto demand = [&](const TermPtr& term) -> TermPtr {
    if (term->fn == Fn::apply) return rules::truth(!mentions_sets(program, term));
    if (term->fn != Fn::call || term->type.base != Type::set) return nullptr;
    if (term->calls("set.add")) return is_bit(term->parts[1]);
    if (term->calls("set")) return are_bits(program, term->parts[0]);
    const std::string_view name = term->builtin().name;
    return rules::truth(name.starts_with("set.") || name.starts_with("list.") ||
                        name == "components");
  };
  return !mentions_sets(program, whole) || facts.meets(demand, whole);
}

/// Does the state's variable move to this by a product or a quotient of the state, or by a divisor?
bool is_leap(const Play& play, const Transition& move, const TermPtr& target) {
  const auto leaps = [&](const Term& it) {
    const bool scales = it.fn == Fn::multiply || it.fn == Fn::divide || it.calls("**") ||
                        it.calls("<<") || it.calls(">>") || it.calls("divisors") ||
                        it.calls("factors") || it.fn == Fn::bit_xor;
    return scales && std::any_of(it.parts.begin(), it.parts.end(),
                                 [&](const TermPtr& part) { return play.uses_state(part); });
  };
  Terms sources{target};
  for (std::size_t i = move.steps.size(); i-- > 0;) {
    const Step& step = move.steps[i];
    const auto needs = [&](const TermPtr& source) { return uses(*source, step); };
    if (step.kind != Step::range && std::any_of(sources.begin(), sources.end(), needs))
      sources.push_back(step.value);
  }
  bool found = false;
  for (const TermPtr& source : sources) {
    for_each_reached(play.program, source, [&](const Term& it) {
      found = found || leaps(it) || (target->type.base == Type::set && it.calls("set"));
    });
  }
  return found;
}

}  // namespace

bool has_no_sets(const Play& play) {
  const auto has_sets = [&](const TermPtr& term) { return mentions_sets(play.program, term); };
  const auto& variables = play.program.variables;
  return std::none_of(play.computed.begin(), play.computed.end(), has_sets) &&
         std::none_of(variables.begin(), variables.end(), [&](const rules::Variable& it) {
           return has_sets(term_for(it)) || (it.first && has_sets(it.first->term));
         });
}

bool makes_small_sets(const Play& play, const Facts& state) {
  return std::all_of(play.computed.begin(), play.computed.end(),
                     [&](const TermPtr& it) { return has_small_sets(play.program, state, it); });
}

bool starts_with_small_sets(const Play& play, const Facts& inputs) {
  const Facts start = facts_at_start(play, inputs);
  const auto is_small = [&](const rules::Variable& it) {
    const bool is_input = !first_value(play.program, it) || it.kind == rules::Declaration::given;
    if (is_input && it.slot.type.base == Type::set &&
        (it.slot.type.depth > 0 || !start.proves(are_bits(play.program, term_for(it)))))
      return false;
    // The first values of parts are all computed, even if there turns out to be none.
    return !it.first ||
           has_small_sets(play.program, it.uses_state ? start : inputs, it.first->term);
  };
  return std::all_of(play.program.variables.begin(), play.program.variables.end(), is_small);
}

Box box_of(const Play& play, const Facts& inputs, const std::vector<Bound>& bounds,
           bool has_small_sets) {
  Box box;
  for (std::size_t column = 0; column < play.state.size(); ++column) {
    const bool is_set = play.state[column]->type == a_set;
    const Bound::Subject subject = is_set ? Bound::items : Bound::number;
    const Bound* const low = best_bound(bounds, column, subject, false);
    const Bound* const high = best_bound(bounds, column, subject, true);
    if (low == nullptr || high == nullptr || (is_set && !has_small_sets)) return {};
    box.is_loose = box.is_loose || low->is_loose || high->is_loose;
    box.tests.push_back(high->test());
    if (!is_set) {
      box.tests.push_back(low->test());
      const TermPtr starts_near_0 =
          both(at_least(low->limit(), 0), at_most(low->limit(), rules::numeral(short_side)));
      box.sides.push_back({column, low->limit(), high->limit(), inputs.proves(starts_near_0)});
      continue;
    }
    box.tests.push_back(low->loop->for_all(at_least(low->quantity, 0)));
    TermPtr members = plus(high->limit(), 1);
    if (low->slack > 0 || !inputs.proves(at_most(members, rules::numeral(last_bit)))) return {};
    if (!inputs.proves(at_least(members, 0))) {
      members = combined(Fn::most, {members, rules::numeral(0)});
      box.is_loose = true;
    }
    const TermPtr sets = rules::call_of("**", {}, {rules::numeral(2), members});
    box.sides.push_back({column, rules::numeral(0), plus(sets, -1), true});
  }
  return box;
}

std::optional<Word> limit_of(const Facts& facts, const TermPtr& term) {
  if (const auto found = facts.ceiling(term)) return found;
  const auto part = [&](std::size_t i) { return limit_of(facts, term->parts[i]); };
  const auto capped = [](Int128 n) {
    return static_cast<Word>(std::clamp<Int128>(n, 0, INT64_MAX));
  };
  if (term->calls("**") && (*term)[0].is_number(2)) {
    const auto exponent = part(1);
    if (exponent) return capped(Int128{1} << std::clamp<Word>(*exponent, 0, last_bit + 1));
  }
  if (term->fn != Fn::add && term->fn != Fn::multiply && term->fn != Fn::subtract)
    return std::nullopt;
  const auto a = part(0);
  const auto b =
      term->fn == Fn::subtract ? facts.ceiling(minus(rules::numeral(0), term->parts[1])) : part(1);
  if (!a || !b) return std::nullopt;
  return capped(term->fn == Fn::multiply ? Int128{*a} * *b : Int128{*a} + *b);
}

bool is_dense(const Play& play, const Facts& limits, const Facts& inputs,
              const std::vector<Side>& box) {
  Int128 cells = 1;
  for (const Side& side : box) {
    const TermPtr span = minus(side.high, side.low);
    const std::optional<Word> most = limit_of(limits, span);
    const std::optional<Word> high = most ? most : limit_of(limits, side.high);
    cells *= Int128{std::max<Word>(high.value_or(0), 0)} + 1;
    if (cells > most_cells) return false;
    if (play.is_player(side.column) || inputs.proves(at_most(span, rules::numeral(short_side))))
      continue;
    const auto is_step = [&](const Transition& move) {
      const TermPtr& target = move.targets[side.column];
      return !target->is_variable(play.program.state[side.column].reg) &&
             target->fn != Fn::constant && !is_leap(play, move, target);
    };
    if (std::none_of(play.transitions.begin(), play.transitions.end(), is_step)) return false;
  }
  return !box.empty();
}

}  // namespace outplay::solutions::shaping
