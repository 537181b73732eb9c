#include "outplay/theory/heaps/sequence.hpp"

#include <algorithm>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

/// How long to look for a period by default, in a generator's estimated nanoseconds. A heap that
/// three times as much would reach is computed.
constexpr double effort = 3e9;

/// Values come in stages, each a quarter longer than the last. A proof is tried after each.
std::uint64_t next_stage(std::uint64_t size) {
  std::uint64_t end = 256;
  while (end <= size) end += end / 4;
  return end;
}

std::unique_ptr<Generator> generator_for(const HeapRules& rules) {
  if (rules.irregular) return make_irregular_generator(*rules.irregular);
  if (rules.to_one.is_sequence()) return make_sequence_generator(rules);
  if (!rules.splits()) return make_window_generator(rules);
  if (rules.to_three.empty() && rules.to_one.is_finite()) return make_octal_generator(rules);
  return make_general_generator(rules);
}

}  // namespace

NimSequence::NimSequence(HeapRules rules)
    : rules_(std::move(rules)), generator_(generator_for(rules_)) {
  const auto& ranges = rules_.to_one.ranges();
  if (rules_.is_subtraction() && rules_.to_one.is_finite() && ranges.size() == 1 &&
      ranges[0].last > 1000) {
    const auto [a, b] = *(long_range_ = ranges[0]);
    proof_ = Proof{{0, a + b, 0}, {PeriodProof::Argument::long_range, {0, a + b, 0}, a, a, b}};
  }
}

void NimSequence::cover(const Integer& heap, Budget& budget, bool patient) {
  if (covers(heap) && !budget.limits().checkpoint) return;
  grow(heap, budget, patient ? Stamina::patient : Stamina::brief);
  if (covers(heap)) return;
  const bool provable = may_prove_period(rules_);
  const bool vast = heap.bit_length() > 36;
  const std::string cure =
      vast && !provable
          ? fmt::format("Use a smaller heap; {} reaches only heaps up to N.",
                        marked({Setting::max_heap, "N"}))
          : fmt::format("Look further with {}; {} keeps the work.",
                        marked({Setting::max_heap,
                                vast ? std::to_string(4 * values_.size()) : heap.brief()}),
                        marked({Setting::checkpoint, "FILE"}));
  fail_budget("A heap of {} is out of reach: the nim values are computed up to heap {}, and {}. {}",
              heap.brief(), grouped(values_.size() - 1),
              provable
                  ? "no period is proved"
                  : "all the rest would be needed, since no period can be proved for these takes",
              cure);
}

void NimSequence::explore(Budget& budget) { grow(Integer(1) << 62, budget, Stamina::searching); }

void NimSequence::grow(const Integer& heap, Budget& budget, Stamina stamina) {
  const bool patient = stamina == Stamina::patient;
  journal_.open(rules_.to_string(), values_, budget);
  const std::optional<std::uint64_t> bound = budget.limits().max_heap;
  const std::uint64_t most = std::min(bound.value_or(UINT64_MAX), std::uint64_t{1} << 62) + 1;
  const std::uint64_t wanted = std::min(heap.at_most(most) + 1, most);
  // The end of a run that is cut short by effort is not known beforehand.
  const bool aimed = bound || patient || heap.bit_length() < 32;
  journal_.guard(values_, [&] {
    while (!proof_ && values_.size() < wanted) {
      if (values_.size() >= stage_end_) {
        // Near the end of a long table, a proof would save less than the search for it costs.
        if (!patient || values_.size() < std::max<std::uint64_t>(1 << 20, wanted / 2))
          try_to_prove(budget);
        if (proof_) return;
        stage_end_ = next_stage(values_.size());
        heap_cost_ = generator_->prepare(values_, stage_end_);
      }
      if (!bound && !is_within_effort(heap, budget, stamina)) {
        if (!patient) break;
        // No early period will spare the memory, so refuse at once what cannot fit.
        budget.progress() = {"heap", values_.size(), wanted};
        const Claim all(budget, values_.bytes_at(wanted));
      }
      budget.progress() = {"heap", values_.size(), aimed ? wanted : 0};
      compute(std::min({stage_end_, most, std::max(wanted, values_.size() + 256)}), budget);
    }
    if (!covers(heap) || values_.size() == stage_end_) try_to_prove(budget);
  });
}

bool NimSequence::is_within_effort(const Integer& heap, Budget& budget, Stamina stamina) const {
  const std::uint64_t bytes = values_.bytes_at(stage_end_) + generator_->footprint();
  if (bytes > (1 << 20) && bytes > budget.memory_limit() && heap >= stage_end_) return false;
  // The sparsest games are the ones whose periods, however late, can be reached.
  if (stamina == Stamina::searching && rules_.splits() && heap_cost_ < 40)
    return values_.size() < (1 << 29);
  if (heap_cost_ * static_cast<double>(heap.at_most(UINT64_MAX)) < 3 * effort) return true;
  // Work that stops short of the heap is of use only if it may find a period.
  if (stamina == Stamina::brief && !may_prove_period(rules_)) return values_.size() < 1000;
  return heap_cost_ * static_cast<double>(values_.size()) < effort;
}

void NimSequence::compute(std::uint64_t size, Budget& budget) {
  Claim claim(budget, values_.bytes_at(size) + generator_->footprint());
  values_.reserve(size);
  const unsigned threads = size < 2048 ? 1 : budget.threads();
  while (values_.size() < size) {
    pacer_.run_slice(size - values_.size(), threads, [&](std::uint64_t count, unsigned team) {
      generator_->extend(values_, values_.size() + count, team);
    });
    claim.resize(values_.bytes_at(size) + generator_->footprint());
    budget.progress().done = values_.size();
    journal_.save_now_and_then(values_);
    budget.poll();
  }
}

void NimSequence::try_to_prove(Budget& budget) {
  if (proof_ || tried_at_ == values_.size()) return;
  // A search for a saltus copies the steps between the values.
  const bool copies = !rules_.to_one.is_finite() || !rules_.to_three.empty();
  const Claim claim(budget, values_.bytes_at(values_.size()) + (copies ? 5 * values_.size() : 0));
  tried_at_ = values_.size();
  proof_ = prove_period(values_, rules_);
}

Integer NimSequence::value(const Integer& heap) const {
  if (heap < values_.size()) return values_[heap.small()];
  const auto [start, length, saltus] = proof_.value().period;
  const Integer past = heap - start;
  const std::uint64_t place = start + (past % length).small();
  if (long_range_) return place / long_range_->first;
  if (saltus == 0) return values_[place];
  return (length == 1 ? past : past / length) * saltus + values_[place];
}

Integer NimSequence::value(const HeapMove& move) const {
  Integer total;
  for (const Integer& part : move.parts()) total ^= value(part);
  return total;
}

void NimSequence::read(std::uint64_t first, std::span<std::uint64_t> values) const {
  std::size_t i = 0;
  for (; i < values.size() && first + i < values_.size(); ++i) values[i] = values_[first + i];
  if (i == values.size()) return;
  const auto [start, length, saltus] = proof_.value().period;
  std::uint64_t place = (first + i - start) % length;
  for (std::uint64_t rise = (first + i - start) / length * saltus; i < values.size(); ++i) {
    values[i] = long_range_ ? place / long_range_->first : values_[start + place] + rise;
    if (++place == length) {
      place = 0;
      rise += saltus;
    }
  }
}

}  // namespace outplay
