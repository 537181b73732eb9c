#pragma once

// The ways in which a program may word its answer.

#include <array>
#include <string>
#include <vector>

#include "outplay/core/coaching.hpp"
#include "outplay/engine/any_game.hpp"

namespace outplay::checks {

struct Convention {
  /// One of the JSON's, or several with commas between.
  std::string field;
  std::array<std::string, 3> words;  ///< For the winner.
  bool is_stated = false;            ///< `CheckOptions::expected` gives its text.
  bool is_output = false;            ///< In place of a field, it is what the judge would print.

  /// Does it end in moves, of which any best ones will do?
  bool ends_in_line() const { return field.ends_with("line") || field.ends_with("picks"); }
  /// Nothing if the answer has no such field.
  std::optional<std::string> text(const Answer& answer, const CheckOptions& what) const;
  /// "the winner, as true or false, with a draw as true"
  std::string in_words() const;
};

/// The stated one, and then those that the options leave open. None says the opposite of another
/// with the same words, so a program that has the players mixed up fits none.
std::vector<Convention> conventions_for(const AnyGame& game, const CheckOptions& what);

/// Holds what a function returns against what a judge would print. A truth value may stand for an
/// output of two words, such as YES and NO, or Alice and Bob. As on LeetCode, any number but 0 is
/// true, and None is false.
class ReturnedOutput {
 public:
  /// `winner` is asked only where the judge's words do not say which of them is true.
  bool agrees(const std::string& returned, const std::string& judged,
              const std::function<Winner()>& winner);

 private:
  /// What the judge printed for the first win that was seen, and for the first loss.
  std::array<std::optional<std::string>, 2> verdicts_;
};

/// A result that a function has returned together with a line.
struct ResultAndLine {
  std::string result;
  std::vector<std::string> moves;
};

/// Reads one word and then a list in brackets, such as `5 [0, 3]` or `(true, ["take 1"])`. Nothing
/// for any other output.
std::optional<ResultAndLine> as_result_and_line(std::string_view output);

/// The words of an output, whatever separates or encloses them.
std::vector<std::string> words_of(std::string_view text);

}  // namespace outplay::checks
