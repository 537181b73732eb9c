#include "outplay/theory/heaps/losing_sieve.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "outplay/core/relay.hpp"
#include "outplay/theory/heaps/long_run.hpp"

namespace outplay {
namespace {

constexpr std::int64_t segment = 24 * 1024;
constexpr std::int64_t grain = 256;
constexpr std::size_t loads_at_once = 8;

class Sieve {
 public:
  Sieve(const HeapRules& rules, std::uint64_t to, const ValueList& saved, Budget& budget)
      : takes_(rules.to_one.members_to(static_cast<std::uint32_t>(to + segment), &budget)),
        before_(static_cast<std::size_t>(((to + segment) / grain) + 2)) {
    // A saved list may end anywhere, so its last segment is sieved again.
    if (saved.size() > 0)
      done_ = std::min<std::uint64_t>(saved[saved.size() - 1], to) / segment * segment;
    for (; count_ < saved.size() && saved[count_] < done_; ++count_)
      losing_.push_back(saved[count_]);
    for (std::int64_t i = 0; i * grain <= done_; ++i) {
      before_[i] = std::lower_bound(losing_.begin(), losing_.end(), i * grain) - losing_.begin();
    }
  }

  std::uint64_t done() const { return done_; }
  std::span<const std::uint32_t> losing() const { return {losing_.data(), count_}; }
  std::uint64_t footprint(std::uint64_t segments) const {
    return 4 * (takes_.size() + before_.size() + (3 * (count_ + (segments * segment))));
  }

  void advance(std::uint64_t segments, unsigned threads) {
    losing_.resize(std::max<std::size_t>(losing_.size(), count_ + (segments * segment)));
    std::vector<std::vector<std::uint8_t>> marks(threads,
                                                 std::vector<std::uint8_t>(segment + (2 * grain)));
    const auto near = static_cast<std::size_t>(
        std::lower_bound(takes_.begin(), takes_.end(), threads * segment) - takes_.begin());
    const std::span<const std::uint32_t> takes = takes_;
    Relay::run(threads, segments, [&](Relay& relay, unsigned thread, std::uint64_t block) {
      const std::int64_t base = done_ + (static_cast<std::int64_t>(block) * segment);
      std::fill(marks[thread].begin(), marks[thread].end(), 0);
      std::uint8_t* const wins = marks[thread].data() + grain;
      lift(takes.subspan(near), base, wins);
      relay.wait_for_turn(block);
      lift(takes.first(near), base, wins);
      sweep(base, wins);
      relay.pass_turn(block);
    });
    done_ += static_cast<std::int64_t>(segments) * segment;
  }

 private:
  /// Marks what these takes lift into the segment from earlier ones. It rounds outwards to whole
  /// grains, so marks spill by up to a grain on either side.
  void lift(std::span<const std::uint32_t> takes, std::int64_t base, std::uint8_t* wins) const {
    const std::uint32_t* const losing = losing_.data();
    for (const std::int64_t take : takes) {
      const std::int64_t low = base - take;
      const std::int64_t high = std::min(base, low + segment);
      if (low + segment <= 0) break;
      const std::uint32_t end = before_[(high + grain - 1) / grain];
      std::size_t i = before_[std::max<std::int64_t>(low, 0) / grain];
      // Loads go first, in batches: some processors hold a load until earlier stores have
      // addresses.
      for (; i + loads_at_once <= end; i += loads_at_once) {
        std::array<std::int64_t, loads_at_once> heaps{};
        for (std::size_t k = 0; k < loads_at_once; ++k) heaps[k] = losing[i + k];
        for (const std::int64_t heap : heaps) wins[heap - low] = 1;
      }
      for (; i < end; ++i) wins[losing[i] - low] = 1;
    }
  }

  void sweep(std::int64_t base, std::uint8_t* wins) {
    for (std::int64_t start = 0; start < segment; start += grain) {
      std::uint8_t* const end = wins + start + grain;
      for (std::uint8_t* at = wins + start;
           (at = static_cast<std::uint8_t*>(std::memchr(at, 0, end - at))) != nullptr; ++at) {
        losing_[count_++] = static_cast<std::uint32_t>(base + (at - wins));
        for (const std::int64_t take : takes_) {
          if ((at - wins) + take >= segment) break;
          at[take] = 1;
        }
      }
      before_[((base + start) / grain) + 1] = count_;
    }
  }

  std::vector<std::uint32_t> takes_;
  std::vector<std::uint32_t> losing_;
  std::vector<std::uint32_t>
      before_;  ///< How many losing heaps lie below each multiple of a grain.
  std::size_t count_ = 0;
  std::int64_t done_ = 0;
};

}  // namespace

std::shared_ptr<const ValueList> sieve_losing_heaps(const HeapRules& rules, std::uint64_t to,
                                                    Budget& budget) {
  auto list = std::make_shared<ValueList>();
  Journal journal;
  journal.open("losing heaps of " + rules.to_string(), *list, budget);
  Claim claim(budget, to / 32);
  Sieve sieve(rules, to, *list, budget);
  Pacer pacer;
  journal.guard(*list, [&] {
    while (sieve.done() <= to) {
      // The pacer's items are 256ths of a segment, so that it starts with one segment.
      const std::uint64_t left = std::min<std::uint64_t>(((to - sieve.done()) / segment) + 1, 64);
      pacer.run_slice(256 * left, budget.threads(), [&](std::uint64_t count, unsigned threads) {
        const std::uint64_t segments =
            std::min(left, std::max<std::uint64_t>((count + 255) / 256, threads));
        claim.resize(sieve.footprint(segments));
        sieve.advance(segments, threads);
      });
      list->reserve(sieve.losing().size());
      while (list->size() < sieve.losing().size()) list->push_back(sieve.losing()[list->size()]);
      budget.progress() = {"heap", std::min(sieve.done(), to), to};
      journal.save_now_and_then(*list);
      budget.poll();
    }
  });
  return list;
}

}  // namespace outplay
