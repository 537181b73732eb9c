// The baseline for `check`. starter COUNT starts itself that often, and waits each time. With no
// argument it is a right solution of the Nim Game.

#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
  if (argc == 1) {
    std::array<char, 64> line{};
    const bool read = std::fgets(line.data(), line.size(), stdin) != nullptr;
    return std::puts(read && std::strtoll(line.data(), nullptr, 10) % 4 != 0 ? "first" : "second") <
                   0
               ? 1
               : 0;
  }
  if (std::freopen("/dev/null", "r", stdin) == nullptr) return 1;
  const std::array<char*, 2> arguments{argv[0], nullptr};
  for (long left = std::strtol(argv[1], nullptr, 10); left > 0; --left) {
    pid_t child = 0;
    if (posix_spawn(&child, argv[0], nullptr, nullptr, arguments.data(), &arguments[1]) != 0)
      return 1;
    waitpid(child, nullptr, 0);
  }
}
