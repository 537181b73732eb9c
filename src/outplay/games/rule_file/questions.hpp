#pragma once

// From the solver's answers to those that a rule file's `output` asks for.

#include "outplay/core/request.hpp"
#include "outplay/games/rule_file/rule_file.hpp"

namespace outplay {

/// Options that ask for the winner alone.
Options for_questions(Options options);
/// Adds what the question needs.
void ask_also(const rules::Program& program, rules::Asked asked, Options& options);

/// Reads replies off an answer. A `Fault` is thrown where the position has no such result.
class Replies {
 public:
  Replies(const RuleFileGame& game, Budget& budget);

  /// `found` is the answer for the position that `values` give.
  Datum to(const rules::Question& question, const Answer& found, const NamedValues& values);

 private:
  Datum winning_moves(const Answer& found, const NamedValues& values);
  Datum number(rules::Asked asked, const Answer& found) const;
  bool play_ends(const Answer& found) const;
  rules::States end_of_line(const Answer& found, const NamedValues& values);

  RuleFileGame game_;  ///< For going through moves again.
  Budget& budget_;
};

}  // namespace outplay
