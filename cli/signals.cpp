#include "signals.hpp"

#include <unistd.h>

#include <csignal>
#include <string_view>

#include "outplay/core/error.hpp"

namespace outplay::cli {
namespace {

volatile std::sig_atomic_t interrupts = 0;

void on_interrupt(int /*signal*/) {
  if (interrupts != 0) _exit(130);
  interrupts = 1;
}

/// A mapped input file was cut short, or its disk failed, while it was being read.
void on_lost_page(int /*signal*/) {
  constexpr std::string_view message =
      "outplay: The input file changed or failed while it was read. Try again.\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  _exit(2);
}

/// Without SA_RESTART, so that a blocked read or write returns.
void handle(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void handle_signals() {
  handle(SIGINT, on_interrupt);
  handle(SIGBUS, on_lost_page);
  handle(SIGPIPE, SIG_IGN);
  handle(SIGXFSZ, SIG_IGN);
}

void interrupt_on_termination() {
  handle(SIGTERM, on_interrupt);
  handle(SIGHUP, on_interrupt);
}

bool interrupted() { return interrupts != 0; }

void stop_if_interrupted() {
  if (interrupted()) throw Error(Error::Kind::interrupted, "Interrupted.");
}

}  // namespace outplay::cli
