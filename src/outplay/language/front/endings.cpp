#include "outplay/language/front/endings.hpp"

namespace outplay::rules {
namespace {

/// Each ending with a value makes `Program::end_score` one term deeper.
constexpr std::size_t most_valued_endings = deepest_expression;

EndingRule checked_ending(const Ending& ending, Checker& check) {
  EndingRule rule{ending.winner, ending.condition ? check.test(ending.condition) : nullptr};
  if (!ending.value) return rule;
  rule.value = check.value_as({}, ending.value, "The value of an ending");
  check.point_at(ending.value->at);
  const TermPtr negative = check.make(Fn::subtract, {}, {check.number(0), rule.value});
  rule.score = check.make(Fn::choose, {},
                          {check.player, ending.wants_high ? negative : rule.value,
                           ending.wants_high ? rule.value : negative});
  return rule;
}

}  // namespace

void check_endings(const RuleFile& file, Checker& check, Program& program) {
  const Source& source = program.source;
  for (const Ending& ending : file.endings) {
    if (ending.value && program.wants_high == !ending.wants_high)
      source.fail(ending.at,
                  "The first player has one aim, but an earlier ending has the other. Use the same "
                  "word, and negate this value.");
    if (ending.value && program.endings.size() >= most_valued_endings)
      source.fail(ending.at,
                  fmt::format("A game may have {} endings with values. Join some with or.",
                              most_valued_endings));
    if (!ending.condition && program.stuck_value)
      source.fail(ending.at, "The rules have a second 'end' with no 'if'. Keep one.");
    if (ending.value) program.wants_high = ending.wants_high;
    const EndingRule rule = checked_ending(ending, check);
    if (rule.test) {
      program.endings.push_back(rule);
    } else {
      program.stuck_score = rule.score;
      program.stuck_value = rule.value;
    }
  }
  if (!program.wants_high) return;
  TermPtr score = program.stuck_score ? program.stuck_score : check.number(0);
  for (std::size_t i = program.endings.size(); i-- > 0;) {
    const EndingRule& it = program.endings[i];
    if (it.score) score = check.make(Fn::choose, {}, {it.test, it.score, score});
  }
  program.end_score = {score};
}

}  // namespace outplay::rules
