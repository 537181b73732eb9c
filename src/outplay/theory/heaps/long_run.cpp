#include "outplay/theory/heaps/long_run.hpp"

#include <algorithm>
#include <vector>

#include "outplay/core/error.hpp"

namespace outplay {

using Clock = std::chrono::steady_clock;

void Pacer::run_slice(std::uint64_t most, unsigned threads,
                      const std::function<void(std::uint64_t, unsigned)>& work) {
  const auto wanted = static_cast<std::uint64_t>(items_);
  const bool trial = threads > 1 && until_trial_ == 0 && most >= wanted / 2;
  const std::uint64_t count = std::clamp<std::uint64_t>(trial ? wanted / 2 : wanted, 1, most);
  const Clock::time_point start = Clock::now();
  work(count, parallel_ != trial && count >= 64 ? threads : 1);
  const double seconds = std::chrono::duration<double>(Clock::now() - start).count() + 1e-6;
  const double rate = static_cast<double>(count) / seconds;
  if (trial) {
    const bool better = rate > rate_ * (parallel_ ? 1.1 : 1.0);
    parallel_ = parallel_ != better;
    // A trial that went badly is paid off before the next.
    until_trial_ = better ? 3 : 16 + static_cast<unsigned>(std::min(seconds, 60.0) * 500);
  } else if (count >= wanted / 2) {
    rate_ = rate;
    items_ = std::clamp(rate * 0.02, 1.0, items_ * 4);
    until_trial_ -= until_trial_ > 0 && seconds > 0.005 ? 1 : 0;
  }
}

void Journal::open(const std::string& subject, ValueList& list, Budget& budget) {
  const std::shared_ptr<Checkpoint>& wanted = budget.limits().checkpoint;
  if (wanted == checkpoint_) return;
  checkpoint_ = nullptr;
  if (!wanted) return;
  saved_ = 0;
  Claim claim(budget);
  wanted->load(subject, [&](Checkpoint::Numbers numbers) {
    claim.resize(list.bytes_at(saved_ + numbers.size()));
    budget.spend(numbers.size());
    list.reserve(saved_ + numbers.size());
    for (const std::uint32_t number : numbers) {
      if (saved_++ == list.size()) list.push_back(number);
    }
  });
  checkpoint_ = wanted;
  saved_at_ = Clock::now();
}

void Journal::guard(const ValueList& list, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    // An input error here is the checkpoint's own failure to save.
    if (error.kind() != Error::Kind::input) save(list);
    throw;
  }
  save(list);
}

void Journal::save_now_and_then(const ValueList& list) {
  if (checkpoint_ && Clock::now() - saved_at_ >= std::chrono::seconds(1)) save(list);
}

void Journal::save(const ValueList& list) {
  if (!checkpoint_ || saved_ >= list.size()) return;
  std::vector<std::uint32_t> piece;
  for (std::uint64_t at = saved_; at < list.size(); at += piece.size()) {
    piece.resize(static_cast<std::size_t>(std::min<std::uint64_t>(list.size() - at, 1 << 16)));
    for (std::size_t i = 0; i < piece.size(); ++i) piece[i] = list[at + i];
    checkpoint_->append(piece);
  }
  checkpoint_->commit();
  saved_ = list.size();
  saved_at_ = Clock::now();
}

}  // namespace outplay
