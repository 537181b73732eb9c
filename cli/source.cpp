#include "source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "signals.hpp"

namespace outplay::cli {
namespace {

constexpr std::size_t chunk = 1 << 16;

/// Visits the lines that end in `text`, and says how many bytes they took. A line ends in LF, CRLF
/// or CR; a CR at the very end waits for what follows. `clear` bytes at the start have no break.
std::size_t visit_lines(std::string_view text, std::size_t clear,
                        const std::function<void(std::string_view)>& visit) {
  std::size_t begin = 0;
  std::size_t feed = text.find('\n', clear);
  std::size_t back = text.find('\r', clear);
  for (std::size_t end = 0; (end = std::min(feed, back)) != std::string_view::npos;) {
    if (end == back && end + 1 == text.size()) break;
    visit(text.substr(begin, end - begin));
    begin = end + (end == back && feed == end + 1 ? 2 : 1);
    if (feed < begin) feed = text.find('\n', begin);
    if (back < begin) back = text.find('\r', begin);
  }
  return begin;
}

}  // namespace

Source::Source(std::optional<std::string> text, const std::optional<std::string>& path,
               const Limits& limits)
    : text_(std::move(text)), budget_(limits) {
  if (!path || *path == "-") return;
  name_ = fmt::format("'{}'", printable(*path, 200));
  file_ = open(path->c_str(), O_RDONLY | O_CLOEXEC);
  if (file_ < 0) fail(errno);
}

Source::~Source() {
  if (!mapped_.empty()) munmap(const_cast<char*>(mapped_.data()), mapped_.size());
  if (file_ > 0) close(file_);
  std::free(buffer_);
}

bool Source::is_terminal() const { return !text_ && isatty(file_) != 0; }

std::string_view Source::whole() {
  const std::string_view all = position();
  if (auto text = decoded(all)) text_ = std::move(text);
  return text_ ? *text_ : all;
}

std::string_view Source::position() {
  if (text_) return *text_;
  if (!map_file()) {
    while (read_more()) continue;
  }
  const std::string_view bytes = mapped_.empty() ? std::string_view(buffer_, size_) : mapped_;
  if (is_wide(bytes)) text_ = decoded(bytes);
  return text_ ? *text_ : bytes;
}

void Source::for_each_line(const std::function<void(std::string_view)>& visit,
                           const std::function<void()>& before_waiting) {
  bool may_be_wide = true;
  std::size_t clear = 0;
  for (; !text_ && read_more(); before_waiting()) {
    const std::string_view text(buffer_, size_);
    if (may_be_wide && (is_wide(text) || (size_ < 4 && !text.ends_with('\n')))) continue;
    may_be_wide = false;
    const std::size_t used = visit_lines(text, clear, visit);
    if (used > 0) std::memmove(buffer_, buffer_ + used, size_ - used);
    size_ -= used;
    budget_.give_back(used);
    clear = size_ == 0 ? 0 : size_ - 1;
  }
  if (!text_ && may_be_wide) text_ = decoded({buffer_, size_});
  std::string_view rest = text_ ? *text_ : std::string_view(buffer_, size_);
  rest.remove_prefix(visit_lines(rest, 0, visit));
  if (!rest.empty()) visit(rest.substr(0, rest.find('\r')));
}

bool Source::map_file() {
  struct stat status{};
  if (fstat(file_, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size < static_cast<off_t>(chunk) || lseek(file_, 0, SEEK_CUR) != 0) {
    return false;
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  void* const pages = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file_, 0);
  if (pages == MAP_FAILED) return false;
  mapped_ = {static_cast<const char*>(pages), size};
  return true;
}

bool Source::read_more() {
  if (capacity_ - size_ < chunk) {
    capacity_ += capacity_ + chunk;
    void* const larger = std::realloc(buffer_, capacity_);
    if (larger == nullptr) fail_budget("The input does not fit in memory. Give it with --file.");
    buffer_ = static_cast<char*>(larger);
  }
  for (;;) {
    stop_if_interrupted();
    const ssize_t count = read(file_, buffer_ + size_, chunk);
    if (count >= 0) {
      size_ += count;
      budget_.progress() = {"input byte", size_, 0};
      budget_.take(count);
      return count > 0;
    }
    if (errno == EAGAIN) {
      pollfd waiting{file_, POLLIN, 0};
      poll(&waiting, 1, -1);
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

void Source::fail(int error) const {
  stop_if_interrupted();
  fail_input("Cannot read {}: {}. Name a file that exists and can be read.", name_,
             std::strerror(error));
}

}  // namespace outplay::cli
