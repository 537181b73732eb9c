#pragma once

// What a rule file's moves are called. `locals` has the value of each of a rule's names, as text.

#include "outplay/games/rule_file/rule_file.hpp"

namespace outplay {

/// What a rule with no name is called: a, b, …, z, aa, ab, …
std::string rule_letters(std::size_t index);

/// The name that the rule states, with its holes filled.
std::string filled_name(const rules::Rule& rule, const std::vector<std::string>& locals);

/// Gives a move of a rule with no name its text and description, from the values of its loops.
void name_by_choices(const rules::Program& program, std::size_t rule,
                     const std::vector<std::string>& locals, RuleMove& move);

/// The numbers in either kind of name. A hyphen that joins two words or numbers is no sign.
std::vector<std::int64_t> numbers_in_name(const rules::Rule& rule, std::vector<std::string> locals);

}  // namespace outplay
