#pragma once

// A game whose size follows its name, as in `kalah:4,3`, and whose first position is `start`.

#include "outplay/text/scanner.hpp"

namespace outplay {

/// The numbers after the colon of a game's name, each from 1 to `most`. `example` is such a name.
std::vector<int> parameters_of(std::string_view text, std::string_view example, int most);
/// Is it the word `start`?
bool is_start(const Reading& reading);

}  // namespace outplay
