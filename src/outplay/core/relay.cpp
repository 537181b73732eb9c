#include "outplay/core/relay.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace outplay {

void Relay::run(unsigned threads, std::uint64_t blocks, const Job& job) {
  Relay relay(blocks);
  std::atomic<unsigned> team = 0;
  const auto work = [&](unsigned thread) {
    while (team == 0) std::this_thread::yield();
    for (std::uint64_t block = thread; block < relay.end_; block += team) job(relay, thread, block);
  };
  std::vector<std::thread> helpers;
  helpers.reserve(threads);
  try {
    while (helpers.size() + 1 < threads && helpers.size() + 1 < blocks) {
      helpers.emplace_back(work, static_cast<unsigned>(helpers.size() + 1));
    }
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): a smaller team will do
  }
  team = static_cast<unsigned>(helpers.size() + 1);
  work(0);
  for (std::thread& helper : helpers) helper.join();
}

bool Relay::wait_for_turn(std::uint64_t block) const {
  for (unsigned spins = 0; block < end_; ++spins) {
    if (turn_.load(std::memory_order_acquire) == block) return true;
    if (spins > 4000) std::this_thread::yield();
  }
  return false;
}

void Relay::stop_after(std::uint64_t block) {
  std::uint64_t end = end_;
  while (block + 1 < end && !end_.compare_exchange_weak(end, block + 1)) continue;
}

}  // namespace outplay
