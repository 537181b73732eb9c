#pragma once

// Formulas are put together from these. They make the terms that the checker would.

#include "outplay/language/front/idioms.hpp"

namespace outplay::rules {

/// A set of up to this many members is built one member at a time, which needs no list.
constexpr std::size_t most_added_members = 16;

inline TermPtr made(Term term) { return std::make_shared<const Term>(std::move(term)); }
TermPtr in_notation(Notation notation, const TermPtr& term);

TermPtr numeral(Word n);
TermPtr truth(bool holds);
bool is_truth(const TermPtr& term, bool holds);
/// An input of a formula.
TermPtr variable(std::string name, Type type = {});
/// Of two integers.
TermPtr combined(Fn fn, TermPtr a, TermPtr b);
/// `a + b + c`, `min(a, b, c)`
TermPtr combined(Fn fn, const std::vector<TermPtr>& all);
TermPtr call_of(std::string_view builtin, Type type, std::vector<TermPtr> arguments);
TermPtr list_of(const std::vector<Word>& numbers);

/// Any relation of two integers but `in` and `not_in`.
TermPtr compared(TermPtr a, Relation relation, TermPtr b);
/// `x == 1`, `x not in {1, 2}`
TermPtr membership(const TermPtr& x, const std::vector<Word>& members, bool is_in = true);
TermPtr negated(TermPtr test);
/// These three leave out what `true` and `false` make needless.
TermPtr both(const TermPtr& a, const TermPtr& b);
TermPtr either(const TermPtr& a, const TermPtr& b);
TermPtr chosen(const TermPtr& yes, const TermPtr& test, const TermPtr& no);

/// `xor(value for x in list)`, where `x` is an input of `value`.
TermPtr xor_over(const TermPtr& value, const std::string& x, const TermPtr& list);

/// The step that gives the variable its values.
Step step_for(Step::Kind kind, const TermPtr& variable, TermPtr value, TermPtr last = nullptr);
Step local_step(const TermPtr& variable, TermPtr value);

/// A term that is given to `term_of`, and its name there.
struct Argument {
  std::string name;
  TermPtr term;
};
/// The term of one of the library's own patterns, such as "max(a) - len(a)".
TermPtr term_of(std::string_view pattern, const std::vector<Argument>& arguments = {});

}  // namespace outplay::rules
