#include "outplay/theory/heaps/losing_words.hpp"

#include <vector>

#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

/// The first few of a list of numbers, and how many there are.
class Numbers {
 public:
  void add(std::uint64_t number) {
    if (++count_ <= 24) first_.push_back(std::to_string(number));
  }
  bool empty() const { return count_ == 0; }
  std::string text(std::string_view conjunction) const {
    if (count_ == first_.size()) return listed(first_, conjunction);
    return fmt::format("{}, … ({} in all)", fmt::join(first_, ", "), grouped(count_));
  }

 private:
  std::vector<std::string> first_;
  std::uint64_t count_ = 0;
};

std::uint64_t shortest_losing_period(const ValueList& values, const Period& period) {
  const auto repeats = [&](std::uint64_t shift) {
    for (std::uint64_t i = period.start; i + shift < period.start + period.length; ++i) {
      if ((values[i] == 0) != (values[i + shift] == 0)) return false;
    }
    return true;
  };
  std::uint64_t length = period.length;
  for (std::uint64_t factor = 2, rest = length; rest > 1; ++factor) {
    if (factor * factor > rest) factor = rest;
    for (; rest % factor == 0; rest /= factor) {
      if (repeats(length / factor)) length /= factor;
    }
  }
  return length;
}

}  // namespace

std::string losing_in_words(const ValueList& values, const std::optional<Period>& period,
                            bool proved) {
  const std::string scope = proved ? "A" : fmt::format("Up to {}, a", grouped(values.size() - 1));
  const bool repeats = period && period->saltus == 0;
  const std::uint64_t length = repeats ? shortest_losing_period(values, *period) : 1;
  const std::uint64_t start = repeats ? period->start : values.size();
  const auto rule_loses = [&](std::uint64_t heap) {
    return repeats && values[start + ((heap + length - (start % length)) % length)] == 0;
  };
  Numbers remainders;
  Numbers also;
  Numbers except;
  for (std::uint64_t remainder = 0; remainder < length; ++remainder) {
    if (rule_loses(remainder)) remainders.add(remainder);
  }
  for (std::uint64_t heap = 0; heap < start; ++heap) {
    const bool loses = values[heap] == 0;
    if (remainders.empty() ? loses : loses != rule_loses(heap)) (loses ? also : except).add(heap);
  }
  const std::string opening = scope + " heap of n loses exactly when ";
  if (remainders.empty()) return opening + fmt::format("n is {}.", also.text("or"));
  if (length == 1 && except.empty()) return scope + " heap of any size loses.";
  if (length == 1) return opening + fmt::format("n is not {}.", except.text("or"));
  return opening + fmt::format("n mod {} is {}{}{}.", length, remainders.text("or"),
                               except.empty() ? "" : ", except for " + except.text("and"),
                               also.empty() ? "" : "; or when n is " + also.text("or"));
}

}  // namespace outplay
