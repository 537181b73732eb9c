#include "outplay/solutions/shape/measures.hpp"

#include <algorithm>

#include "outplay/language/front/builtins.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::solutions::shaping {
namespace {

constexpr std::size_t most_counted_characters = 8;
constexpr std::size_t most_phases = 6;

TermPtr opposite_of(const TermPtr& n) { return minus(rules::numeral(0), n); }

TermPtr size_or_self(const TermPtr& variable) {
  return variable->type == Type{} ? variable : size_of(variable);
}

/// Those that decide where play goes, each as a text. An alphabet says little, so short texts count
/// first.
Terms characters_named(const Play& play) {
  std::vector<std::u32string> words;
  for (const TermPtr& term : play.deciding) {
    for_each_reached(play.program, term, [&](const Term& it) {
      if (it.is_text()) words.push_back(code_points(it.text));
      if (it.fn == Fn::constant && it.notation == rules::Notation::character)
        words.emplace_back(1, static_cast<char32_t>(it.value));
    });
  }
  std::sort(words.begin(), words.end(), [](const auto& a, const auto& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  const std::vector<Word>& literals = play.program.literals;
  std::u32string seen;
  Terms texts;
  for (const std::u32string& word : words) {
    for (const char32_t code : word) {
      if (texts.size() == most_counted_characters || seen.find(code) != std::u32string::npos)
        continue;
      seen += code;
      const auto place = std::find(literals.begin(), literals.end(), Word{code}) - literals.begin();
      Term text{.type = {Type::text}, .value = rules::handle(place, 1)};
      append_utf8(text.text, code);
      texts.push_back(rules::made(std::move(text)));
    }
  }
  return texts;
}

/// Numbers that describe a state, in groups of those that are alike.
std::vector<Terms> features_of(const Play& play) {
  Terms numbers;
  Terms lengths;
  Terms sums;
  Terms sizes;
  const Terms characters = characters_named(play);
  std::vector<Terms> groups(characters.size());
  for (std::size_t column = 0; column < play.starts.size(); ++column) {
    const TermPtr& it = play.state[column];
    (it->type == Type{}  ? numbers
     : it->type == a_set ? sizes
                         : lengths)
        .push_back(size_or_self(it));
    if (it->type == rules::integers) sums.push_back(rules::call_of("sum", {}, {it}));
    if (it->type.levels() > 1) {
      const Loop rows(play.program, it);
      const Term each{.fn = Fn::list,
                      .type = rules::integers,
                      .parts = {size_of(rows.item)},
                      .steps = {rows.step},
                      .notation = rules::Notation::call};
      sums.push_back(rules::call_of("sum", {}, {rules::made(each)}));
    }
    for (std::size_t i = 0; i < characters.size() && it->type == Type{Type::text}; ++i)
      groups[i].push_back(rules::call_of("text.count", {}, {it, characters[i]}));
  }
  groups.insert(groups.begin(), {numbers, lengths, sizes, sums});
  if (play.program.has_player) groups.push_back({play.state.back()});
  return groups;
}

/// The guards that look at the state alone, such as one for a first move, as 0 or 1.
Terms phases_of(const Play& play) {
  Terms tests;
  for (const rules::Rule& rule : play.program.rules) {
    if (rule.steps.empty() || rule.steps[0].kind != Step::guard) continue;
    add_conjuncts(rule.steps[0].value, tests);
  }
  Terms phases;
  for (TermPtr test : tests) {
    if (test->fn == Fn::length || test->fn == Fn::variable) test = equal(test, rules::numeral(0));
    if (test->fn == Fn::negation && !as_comparison(*test) && (*test)[0].type == Type{})
      test = equal(test->parts[0], rules::numeral(0));
    const bool is_simple =
        !contains(*test, [](const Term& it) { return it.fn == Fn::apply || !it.steps.empty(); });
    const bool is_test = test->fn == Fn::negation || as_comparison(*test);
    const auto is_same = [&](const TermPtr& it) { return are_same(it, test); };
    if (is_test && is_simple && phases.size() < most_phases &&
        std::none_of(phases.begin(), phases.end(), is_same))
      phases.push_back(test);
  }
  return phases;
}

/// The simplest first.
Terms candidates_of(const Play& play) {
  const std::vector<Terms> groups = features_of(play);
  Terms all;
  const auto add = [&](const TermPtr& it) { all.insert(all.end(), {it, opposite_of(it)}); };
  for (const Terms& group : groups) std::for_each(group.begin(), group.end(), add);
  for (const Terms& group : groups) {
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (std::size_t j = i + 1; j < group.size(); ++j) {
        add(combined(Fn::add, group[i], group[j]));
        all.insert(all.end(), {minus(group[j], group[i]), minus(group[i], group[j])});
      }
    }
    if (group.size() > 2) add(combined(Fn::add, group));
  }
  return all;
}

/// The moves that may leave the measure as it is; nothing if one may raise it, or all leave it.
std::optional<std::vector<Facts>> left_by(const Play& play, const TermPtr& measure,
                                          const std::vector<Facts>& moves) {
  const TermPtr next = play.after(measure);
  const auto all_prove = [&](const TermPtr& test) {
    return std::all_of(moves.begin(), moves.end(),
                       [&](const Facts& it) { return it.proves(test); });
  };
  if (!all_prove(at_most(next, measure)) || all_prove(at_most(measure, next))) return std::nullopt;
  std::vector<Facts> left;
  for (const Facts& move : moves) {
    if (!move.proves(combined(Fn::less, next, measure)))
      left.push_back(assuming(move, {equal(next, measure)}));
  }
  return left;
}

Terms ranking(const Play& play, Terms candidates, std::vector<Facts> moves) {
  Terms measures;
  while (!moves.empty()) {
    TermPtr best;
    std::vector<Facts> fewest;
    for (const TermPtr& it : candidates) {
      std::optional<std::vector<Facts>> left = left_by(play, it, moves);
      if (!left || (best && left->size() >= fewest.size())) continue;
      best = it;
      fewest = std::move(*left);
      if (fewest.empty()) break;
    }
    if (!best) return {};
    measures.push_back(best);
    std::erase(candidates, best);
    moves = std::move(fewest);
  }
  return measures;
}

}  // namespace

Terms measures_of(const Play& play, const Facts& state) {
  std::vector<Facts> moves = play.moves_from(state);
  std::erase_if(moves, [](const Facts& it) { return it.proves(rules::truth(false)); });
  Terms candidates = candidates_of(play);
  if (moves.empty()) return {candidates.at(0)};
  if (Terms found = ranking(play, candidates, moves); !found.empty()) return found;
  const std::size_t usual = candidates.size();
  for (const TermPtr& phase : phases_of(play)) {
    if (state.is_safe(phase)) candidates.insert(candidates.end(), {phase, negated(phase)});
  }
  return candidates.size() > usual ? ranking(play, candidates, moves) : Terms();
}

Terms measures_of(const Play& play, const Order& order) {
  Terms measures;
  for (const Sweep& sweep : order.sweeps) {
    const TermPtr size = size_or_self(play.state[sweep.column]);
    measures.push_back(sweep.rises ? size : opposite_of(size));
  }
  return measures;
}

}  // namespace outplay::solutions::shaping
