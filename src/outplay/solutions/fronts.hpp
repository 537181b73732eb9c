#pragma once

// How a solution is called: as a function, as LeetCode's method, or as a judge's whole program.

#include "outplay/solutions/answerer.hpp"

namespace outplay::solutions {

/// The method has no answer to a question.
struct Unanswered {
  Asked asked;
};

/// The term about the start, with the answerer's terms for its questions. Throws `Unanswered`.
TermPtr answered(const TermPtr& term, Model& model, Answerer& answerer);

/// What the model is printed as: the items of its `output`, or else who wins.
Terms output_items(Model& model, Answerer& answerer);
/// Those as one text, or one number.
TermPtr as_one(const Terms& items, Script& script);

/// Each gives all the file's functions, and throws `Unanswered`.
Block as_function(Model& model, Answerer& answerer, bool wants_line, bool can_deepen);
Block as_leetcode_method(Model& model, Answerer& answerer);
Block as_judge_program(Model& model, Answerer& answerer);

}  // namespace outplay::solutions
