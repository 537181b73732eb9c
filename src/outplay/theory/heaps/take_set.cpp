#include "outplay/theory/heaps/take_set.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/error.hpp"
#include "outplay/core/primes.hpp"
#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

/// The Fibonacci numbers on either side: the largest that is at most n, or 0, and the next.
std::array<Integer, 2> fibonacci_around(const Integer& n) {
  if (n < 1) return {0, 1};
  std::array<Integer, 2> pair{1, 2};
  while (pair[1] <= n) pair = {pair[1], pair[0] + pair[1]};
  return pair;
}

Integer nearest_prime(const Integer& from, int step) {
  if (from.bit_length() > 62) fail_budget("Primes are known below 2^62 only. Use a smaller heap.");
  std::int64_t n = from.small();
  while (!is_prime(n)) n += step;
  return n;
}

}  // namespace

TakeSet::TakeSet(std::vector<Range> ranges) {
  std::sort(ranges.begin(), ranges.end(), [](Range a, Range b) { return a.first < b.first; });
  for (const Range range : ranges) {
    if (!ranges_.empty() && range.first - 1 <= ranges_.back().last) {
      ranges_.back().last = std::max(ranges_.back().last, range.last);
    } else {
      ranges_.push_back(range);
    }
  }
}

TakeSet TakeSet::complement() const {
  std::vector<Range> gaps;
  std::uint64_t next = 1;
  for (const Range range : ranges_) {
    if (next < range.first) gaps.push_back({next, range.first - 1});
    next = range.last + 1;
  }
  gaps.push_back({next, endless});
  return TakeSet(gaps);
}

std::uint64_t TakeSet::horizon() const {
  if (ranges_.empty()) return 0;
  return is_finite() ? ranges_.back().last : ranges_.back().first - 1;
}

std::string TakeSet::to_string() const {
  std::string text = std::array{"", "squares", "primes", "fibonacci"}[static_cast<int>(kind_)];
  for (const auto [first, last] : ranges_) {
    text += fmt::format("{}{}", text.empty() ? "" : ",", first);
    if (last == endless) {
      text += "..";
    } else if (last > first) {
      text += fmt::format("{}{}", last == first + 1 ? "," : "..", last);
    }
  }
  return text;
}

std::optional<Integer> TakeSet::next_after(const Integer& take) const {
  switch (kind_) {
    case Kind::squares: return (take.isqrt() + 1).pow(2);
    case Kind::primes: return nearest_prime(take + 1, 1);
    case Kind::fibonacci: return fibonacci_around(take)[1];
    case Kind::ranges: break;
  }
  const auto range = std::partition_point(
      ranges_.begin(), ranges_.end(), [&](Range r) { return r.last != endless && r.last <= take; });
  if (range == ranges_.end()) return std::nullopt;
  return std::max(Integer(range->first), take + 1);
}

std::optional<Integer> TakeSet::largest_to(const Integer& most) const {
  if (most < (kind_ == Kind::primes ? 2 : 1)) return std::nullopt;
  switch (kind_) {
    case Kind::squares: return most.isqrt().pow(2);
    case Kind::primes: return nearest_prime(most, -1);
    case Kind::fibonacci: return fibonacci_around(most)[0];
    case Kind::ranges: break;
  }
  auto range = std::partition_point(ranges_.begin(), ranges_.end(),
                                    [&](Range r) { return r.first <= most; });
  if (range == ranges_.begin()) return std::nullopt;
  --range;
  return range->last == endless ? most : std::min(Integer(range->last), most);
}

std::vector<std::uint32_t> TakeSet::members_to(std::uint32_t most, Budget* budget) const {
  if (kind_ == Kind::primes) return primes_to(most, budget);
  std::vector<std::uint32_t> members;
  for (auto take = next_after(0); take && *take <= most; take = next_after(*take)) {
    members.push_back(take->small());
  }
  return members;
}

}  // namespace outplay
