#pragma once

namespace outplay::cli {

/// Makes Ctrl-C a request to stop, which a second one enforces, and makes a closed pipe or a file
/// size limit an ordinary write error.
void handle_signals();

/// Makes a request to terminate act as Ctrl-C does, so that child processes can be ended first.
void interrupt_on_termination();

/// Has Ctrl-C been pressed?
bool interrupted();

/// Throws if it has.
void stop_if_interrupted();

}  // namespace outplay::cli
