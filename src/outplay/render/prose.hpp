#pragma once

// Results as a person would say them.

#include <string>
#include <vector>

#include "outplay/core/answer.hpp"
#include "outplay/core/error.hpp"
#include "outplay/core/game_info.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

/// "The first player wins. The score is 222: 234 to 12."
std::string verdict(const Answer& answer);

/// The rules, the position, the verdict and the move, then whatever else the answer holds.
void write_prose(const GameInfo& game, const Answer& answer, bool colour, Sink& out);

/// All that follows the verdict, from the end of its line.
void write_details(const Answer& answer, Sink& out);

/// The same on one line, without the rules and the position. It writes no line break.
void write_prose_line(const Answer& answer, Sink& out);

/// "line 1, column 3: the message", on one line.
std::string error_line(const Error& error);

/// That, with the text at fault and a caret under the place.
void write_prose(const Error& error, Sink& out);

void write_prose(const std::vector<GameInfo>& games, Sink& out);

}  // namespace outplay
