#include "console.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "outplay/core/wording.hpp"
#include "signals.hpp"

namespace outplay::cli {
namespace {

/// Returns 0, or the error number.
int write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd waiting{file, POLLOUT, 0};
      poll(&waiting, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
    if (!text.empty() && interrupted()) return EINTR;
  }
  return 0;
}

bool is_smart_terminal(int file) {
  const char* const terminal = std::getenv("TERM");
  return isatty(file) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string duration_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Console::Console()
    : out_([this](std::string_view text) {
        clear_progress();
        if (const int error = write_all(STDOUT_FILENO, text)) throw OutputFailure(error);
        if (text.size() > 4096) stop_if_interrupted();
      }) {}

bool Console::has_colour() const {
  const char* const no_colour = std::getenv("NO_COLOR");
  return is_smart_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == 0);
}

void Console::tell(std::string_view text) {
  out_.flush();
  clear_progress();
  write_all(STDERR_FILENO, text);
}

void Console::watch(Limits& limits) {
  limits.cancelled = interrupted;
  if (is_smart_terminal(STDERR_FILENO)) limits.progress = [this](const Progress& p) { show(p); };
}

void Console::show(const Progress& progress) {
  const Clock::time_point now = Clock::now();
  if (progress.unit != first_progress_.unit || progress.done < first_progress_.done) {
    first_progress_ = progress;
    first_progress_time_ = now;
  }
  const double seconds = std::chrono::duration<double>(now - first_progress_time_).count();
  if (seconds < 0.4 || progress.done == first_progress_.done) return;
  const double rate = static_cast<double>(progress.done - first_progress_.done) / seconds;
  std::string line = fmt::format("{}, {}/s", counted(progress.done, progress.unit),
                                 grouped(static_cast<std::uint64_t>(rate)));
  if (progress.total >= progress.done) {
    const auto left = static_cast<double>(progress.total - progress.done);
    line += fmt::format(", {:.0f}%, about {} left",
                        100 - (100 * left / static_cast<double>(progress.total)),
                        duration_text(left / rate));
  }
  write_all(STDERR_FILENO, "\r" + line + "\33[K");
  progress_shown_ = true;
}

void Console::clear_progress() {
  if (std::exchange(progress_shown_, false)) write_all(STDERR_FILENO, "\r\33[K");
}

}  // namespace outplay::cli
