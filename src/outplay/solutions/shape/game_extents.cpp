#include "outplay/solutions/shape/game_extents.hpp"

#include <algorithm>

#include "outplay/language/front/printer.hpp"

namespace outplay::solutions::costing {
namespace {

using shaping::Facts;
using shaping::Terms;

/// A measure that is within this of an input has that input's range. A larger gap may be owed to
/// the limits alone.
constexpr Word widest_gap = 2;
/// A side with more values than this is too long to hide in the O.
constexpr Amount largest_hidden_side = 1 << 16;

std::optional<Amount> as_amount(std::optional<Word> limit) {
  return limit ? std::optional(static_cast<Amount>(std::max<Word>(*limit, 0))) : std::nullopt;
}

/// What the length of an input's part is called, that many lists down.
std::string length_meaning(const std::string& name, int level) {
  if (level == 0) return "len(" + name + ")";
  return (level == 1 ? "the longest row of " : "the longest item in a row of ") + name;
}

Symbol number_symbol(const std::string& name, int level, std::optional<Word> limit) {
  if (level == 0) return {name, name, as_amount(limit)};
  return {"the largest number in " + name, "", as_amount(limit)};
}

class GameMeter {
 public:
  GameMeter(const rules::Program& program, const std::vector<Start>& starts, const Shape& shape,
            Budget& budget)
      : play_(program, starts, budget),
        shape_(shape),
        meter_(program, shape.has_small_sets, budget),
        stated_(facts_of_inputs(program, starts, {}, budget)),
        inputs_(facts_of_inputs(program, starts, shape, budget)) {
    meter_.name_exponent = [this](const TermPtr& it) {
      const bool is_fixed = !contains(*it, [&](const rules::Term& part) {
        const auto is_it = [&](const rules::Variable& other) {
          return other.kind != rules::Declaration::state && other.name == part.text &&
                 part.is_variable(other.slot.reg);
        };
        const auto& all = play_.program.variables;
        return part.fn == rules::Fn::apply ||
               (part.fn == rules::Fn::variable && std::none_of(all.begin(), all.end(), is_it));
      });
      if (!is_fixed) return Growth::unknown();
      return meter_.symbol({printed(*it), "", as_amount(shaping::limit_of(stated_, it)), true});
    };
  }

  GameExtents all() {
    bind_inputs();
    game_.state = Growth(1);
    for (const TermPtr& variable : play_.state) {
      const Extent extent = state_extent(variable);
      meter_.bind(*variable, extent);
      if (variable->type != shaping::a_set || !shape_.has_small_sets)
        game_.state += extent.bulk(variable->type);
    }
    measure_moves();
    game_.cells = game_.row = shape_.box.empty() ? Growth::unknown() : Growth(1);
    for (const Side& side : shape_.box) {
      Growth span = meter_.span(side.low, side.high);
      if (const Amount values = span.constant().value_or(0); values > largest_hidden_side)
        span = meter_.symbol({"the range of " + play_.state[side.column]->text, "", values});
      game_.cells = game_.cells * span;
      if (!shape_.order || side.column != shape_.order->sweeps[0].column)
        game_.row = game_.row * span;
    }
    game_.depth = shape_.measures.empty() ? Growth::unknown() : Growth(1);
    for (const TermPtr& measure : shape_.measures) game_.depth = game_.depth * range_of(measure);
    if (!shape_.measures.empty()) game_.depth = Growth::smaller(game_.depth, game_.cells);
    const std::optional<Amount> moves = game_.moves.constant();
    game_.lines = !moves        ? Growth::unknown()
                  : *moves <= 1 ? game_.depth
                                : game_.depth.as_exponent(*moves);
    game_.preparation += meter_.preparation;
    game_.symbols = meter_.symbols;
    return game_;
  }

 private:
  Extent input_extent(const std::string& name, const TermPtr& term, Facts stated, Facts presumed,
                      int level) {
    if (term->type == Type{}) {
      const Growth size = meter_.symbol(number_symbol(name, level, stated.ceiling(term)));
      if (level == 0) sizes_.push_back(term);
      return Extent::of_number(size, presumed.proves(shaping::at_least(term, 0)) ? Growth() : size);
    }
    const TermPtr length = shaping::size_of(term);
    const std::optional<Word> longest = stated.ceiling(length);
    const bool is_constant = longest && stated.proves(shaping::at_least(length, *longest));
    const Growth count =
        is_constant ? Growth(*as_amount(longest))
                    : meter_.symbol({length_meaning(name, level), "", as_amount(longest), true});
    if (level == 0) sizes_.push_back(length);
    if (term->type == Type{Type::text}) return Extent::of_list(count, {});
    const shaping::Loop loop(play_.program, term);
    stated.enter(loop.step);
    presumed.enter(loop.step);
    return Extent::of_list(count, input_extent(name, loop.item, stated, presumed, level + 1));
  }

  void bind_inputs() {
    std::size_t column = 0;
    for (const rules::Variable& it : play_.program.variables) {
      if (it.kind == rules::Declaration::state) {
        bind_start(it, play_.starts[column++]);
        continue;
      }
      const TermPtr variable = term_for(it);
      Extent extent = it.kind == rules::Declaration::let
                          ? meter_.measure(it.first->term, game_.preparation)
                          : input_extent(it.name, variable, stated_, inputs_, 0);
      extent.is_fixed = true;
      meter_.bind(*variable, extent);
    }
  }

  void bind_start(const rules::Variable& it, const Start& start) {
    Extent extent;
    if (shaping::first_value(play_.program, it)) {
      extent = meter_.measure(it.first->term, game_.preparation);
      if (it.first->term->type != it.slot.type) extent = extent.element();
    }
    const bool is_number = it.slot.type == Type{};
    const bool is_measured = is_number ? extent.size().is_known() : extent.length.is_known();
    if (!is_measured && (is_number || shaping::is_single(start))) {
      extent = input_extent(it.name, start.most, stated_, inputs_, 0);
      if (is_number && !inputs_.proves(shaping::at_least(start.least, 0)))
        extent.below = extent.above;
      if (!shaping::is_single(start))
        meter_.symbols.back() = {"the largest " + it.name + " at the start", it.name,
                                 meter_.symbols.back().limit, true};
    }
    extent.is_fixed = false;
    for (const TermPtr& variable : {start.least, start.most, term_for(it)}) {
      if (variable) meter_.bind(*variable, extent);
    }
  }

  /// From the first invariants that bound it, which are the best.
  Extent bounded(const TermPtr& quantity, const Terms& tests) {
    Extent found;
    for (const TermPtr& test : tests) {
      const auto it = as_comparison(*test);
      if (!it || !are_same(it->left, quantity) || play_.uses_state(it->right)) continue;
      const Extent limit = meter_.measure(it->right);
      if (it->relation == rules::Relation::at_most && !found.above.is_known())
        found.above = limit.above;
      if (it->relation == rules::Relation::at_least && !found.below.is_known())
        found.below = limit.below;
    }
    return found;
  }

  Extent state_extent(const TermPtr& variable) {
    if (variable->type == Type{}) return bounded(variable, shape_.invariants);
    Extent item;
    if (variable->type != Type{Type::text}) {
      const shaping::Loop loop(play_.program, variable);
      Terms tests;
      for (const TermPtr& test : shape_.invariants) {
        const auto each = as_for_all(*test);
        if (each && are_same(each->steps[0].value, loop.step.value)) tests.push_back(each->test);
      }
      item = bounded(loop.item, tests);
    }
    return Extent::of_list(variable->type == shaping::a_set
                               ? item.above + item.below + Growth(1)
                               : bounded(shaping::size_of(variable), shape_.invariants).above,
                           item);
  }

  void measure_moves() {
    game_.work = Growth(1);
    for (const rules::EndingRule& ending : play_.program.endings)
      meter_.measure(ending.test, game_.work);
    for (const rules::Rule& rule : play_.program.rules) {
      const Turns turns = meter_.enter(rule.steps);
      Growth each;
      Growth parts;
      for (const auto* it : {&rule.gain, &rule.give, &rule.again}) meter_.measure(it->term, each);
      for (std::size_t first = 0; first < rule.targets.size(); first += play_.starts.size()) {
        Growth count(1);
        for (std::size_t column = 0; column < play_.starts.size(); ++column) {
          const TermPtr& target = rule.targets[first + column].term;
          const Extent extent = meter_.measure(target, each);
          if (target->type != play_.state[column]->type) count = extent.length;
        }
        parts += count;
      }
      game_.moves += turns.count * parts;
      game_.work += turns.work + (turns.count * (each + parts));
    }
    // All that is computed includes the endings' scores.
    Growth everything;
    for (const TermPtr& it : play_.computed) meter_.measure(it, everything);
    if (!everything.is_within(game_.work)) game_.work += everything;
  }

  /// How many values the measure can take.
  Growth range_of(const TermPtr& measure) {
    const Facts state = shaping::assuming(inputs_, shape_.invariants);
    const Extent extent = meter_.measure(measure);
    Growth widest = extent.above + extent.below + Growth(1);
    if (widest.constant()) return widest;
    for (const TermPtr& size : sizes_) {
      for (const TermPtr& it : {measure, shaping::minus(rules::numeral(0), measure)}) {
        const auto over = as_amount(state.ceiling(shaping::minus(it, size)));
        const auto under = as_amount(state.ceiling(shaping::minus(rules::numeral(0), it)));
        if (!over || !under || *over + *under > widest_gap) continue;
        Growth range = meter_.measure(size).above + Growth(*over + *under + 1);
        if (range.is_within(widest)) return range;
      }
    }
    return widest;
  }

  shaping::Play play_;
  const Shape& shape_;
  Meter meter_;
  Facts stated_;
  Facts inputs_;
  Terms sizes_;  ///< The inputs that are numbers, and the lengths of the others.
  GameExtents game_;
};

Extent formula_extent(Meter& meter, const InputSpec& input, Type type, int level) {
  if (type == Type{}) {
    const Growth size = meter.symbol(number_symbol(input.name, level, input.most));
    return Extent::of_number(size, size);
  }
  const std::optional<Amount> longest = level == 0 ? input.longest : std::nullopt;
  const Growth length = meter.symbol({length_meaning(input.name, level), "", longest, true});
  if (type == Type{Type::text}) return Extent::of_list(length, {});
  return Extent::of_list(
      length, formula_extent(meter, input, type.depth > 0 ? type.element() : Type{}, level + 1));
}

}  // namespace

GameExtents extents_of(const rules::Program& program, const std::vector<Start>& starts,
                       const Shape& shape, Budget& budget) {
  return GameMeter(program, starts, shape, budget).all();
}

Extent extent_of(Meter& meter, const InputSpec& input, Type type) {
  return formula_extent(meter, input, type, 0);
}

}  // namespace outplay::solutions::costing
