#pragma once

namespace outplay::cli {

/// Makes Ctrl-C a request to stop, which a second one enforces, and makes a closed pipe or a file
/// size limit an ordinary write error.
void handle_signals();

/// Has Ctrl-C been pressed?
bool interrupted();

/// Throws if it has.
void stop_if_interrupted();

}  // namespace outplay::cli
