#pragma once

// What people paste around a position.

#include <functional>

#include "outplay/text/tokenizer.hpp"

namespace outplay::pasted {

/// Does a word look like a part of the position, and not of a title?
using IsData = std::function<bool(std::string_view word)>;

/// Passes a problem's `Example 1:` and `Input:`, and cuts off all from `Output:` or `Explanation:`.
void unwrap_example(Scanner& scanner);

/// For a game of one value: unwraps an example, and passes `{"nums":`, labels such as `int[] a =`
/// and, with a note, titles.
void open_wrapping(Tokenizer& tokens, const IsData& is_data);
/// Passes the braces after that value. Throws if more is left.
void close_wrapping(Tokenizer& tokens);

}  // namespace outplay::pasted
