#include "outplay/formulas/guess/pool.hpp"

#include <algorithm>
#include <random>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/explorer.hpp"

namespace outplay::formulas {
namespace {

/// Beyond this, a position only tests guesses, whose terms have 32 bits.
constexpr std::int64_t largest_in_sample = 30'000;

void measure(const Datum& datum, Type type, std::int64_t& largest, std::uint64_t& longest) {
  if (type != Type{})
    longest = std::max<std::uint64_t>(longest, datum.numbers.size() + datum.rows.size());
  for (const std::int64_t n : datum.numbers) {
    if (type.base != Type::text) largest = std::max(largest, std::abs(std::max(n, -INT64_MAX)));
  }
  for (const Datum& row : datum.rows) measure(row, type.element(), largest, longest);
}

std::size_t depth_of(const rules::Term& term) {
  std::size_t deepest = 0;
  for (const TermPtr& part : term.parts) deepest = std::max(deepest, depth_of(*part));
  return deepest + 1;
}

/// Nothing where the expression fails.
std::optional<std::int64_t> value_at(rules::Probe& probe, const NamedValues& position) {
  std::optional<std::int64_t> value;
  is_accepted([&] { value = probe.value(position); });
  return value;
}

}  // namespace

Pool::Pool(const Question& question, Effort effort, Budget& budget)
    : question_(question),
      stage_effort_(effort / (2 * question.stages)),
      budget_(budget),
      claim_(budget),
      features_(features_of(question.inputs, question.hints)),
      evaluated_(features_.size()) {}

Pool::Size Pool::size_of(const NamedValues& position) const {
  Size size;
  for (std::size_t i = 0; i < position.size(); ++i)
    measure(*position[i], question_.inputs[i].type, size.largest, size.longest);
  return size;
}

bool Pool::is_evidence(const Solved& position) const {
  return std::none_of(given_up_.begin(), given_up_.end(), [&](const Size& other) {
    return other.largest <= position.largest && other.longest <= position.longest;
  });
}

std::optional<std::size_t> Pool::solve(const NamedValues& position) {
  std::string key;
  for (std::size_t i = 0; i < position.size(); ++i)
    key += as_json(*position[i], question_.inputs[i].type) + ' ';
  budget_.spend(200);
  if (const auto known = places_.find(key); known != places_.end()) return known->second;
  const std::optional<std::int64_t> value = question_.solve(position);
  claim_.grow(200 + (100 * position.size()) + (6 * key.size()));
  if (!value) return places_[key];
  solved_.push_back({size_of(position), position, *value});
  return places_[key] = solved_.size() - 1;
}

bool Pool::grow() {
  if (stage_ == question_.stages) return false;
  solve_stage(stage_++);
  return true;
}

void Pool::solve_stage(std::size_t stage) {
  const int share = stage + 1 >= question_.stages ? 16 : 4;
  const std::size_t most_failures = stage < question_.stages ? 3 : 8;
  const std::vector<Size> failures =
      solve_all([&](const Visit& visit) { question_.cases(stage, visit); }, share, most_failures);
  given_up_.insert(given_up_.end(), failures.begin(), failures.end());
}

std::vector<Pool::Size> Pool::solve_all(const std::function<void(const Visit&)>& positions,
                                        int share, std::size_t most_failures) {
  const Effort end = budget_.spent() + stage_effort_;
  std::vector<Size> failures;
  positions([&](const NamedValues& position) {
    const auto add_it = [&] {
      const std::size_t before = size();
      if (solve(position) == before) staged_.push_back(before);
    };
    if (!Allowance::suffices(budget_, stage_effort_ / share, add_it))
      failures.push_back(size_of(position));
    return failures.size() < most_failures && budget_.spent() < end;
  });
  return failures;
}

void Pool::grow_along(const TermPtr& formula, std::size_t tries) {
  constexpr int share_of_a_position = 64;
  constexpr std::size_t most_failures = 16;
  const auto clauses = rules::Probe::of_formula(clauses_of(formula), question_.inputs, budget_);
  Explorer explorer(question_.inputs, question_.hints.alphabet, ++explorations_);
  std::size_t met = 0;
  const auto meet_the_new = [&] {
    for (; met < size(); ++met) {
      const Solved& it = solved_[met];
      budget_.spend(32);
      if (it.largest > largest_in_sample || !is_evidence(it)) continue;
      const std::int64_t result = question_.is_test ? it.value : 0;
      explorer.meet(it.position, (2 * value_at(*clauses, it.position).value_or(-1)) + result);
    }
  };
  const auto explore = [&](const Visit& visit) {
    for (std::size_t turn = 0; turn < tries; ++turn) {
      meet_the_new();
      if (explorer.is_empty() || !visit(explorer.next())) return;
    }
  };
  solve_all(explore, share_of_a_position, most_failures);
}

void Pool::add(const NamedValues& position) {
  Allowance::suffices(budget_, stage_effort_, [&] { solve(position); });
}

std::int64_t Pool::look_up(const std::vector<std::int64_t>& point) {
  NamedValues position;
  for (const std::int64_t n : point) position.emplace_back(Datum{{n}});
  const std::optional<std::size_t> place = solve(position);
  return place ? solved_[*place].value : 0;
}

// The rarer result is the evidence. Where a test hardly ever holds, so short a formula must do.
bool Pool::bears(int cost) const {
  int all = 0;
  int zeros = 0;
  for (const Solved& it : solved_) {
    all += is_evidence(it) ? 1 : 0;
    zeros += is_evidence(it) && it.value == 0 ? 1 : 0;
  }
  for (std::size_t i = 0; i < question_.telling_lengths.size(); ++i) {
    const auto tells = [&](const Solved& it) {
      return it.position[i]->numbers.size() + it.position[i]->rows.size() >=
             question_.telling_lengths[i];
    };
    if (std::none_of(solved_.begin(), solved_.end(), tells)) return false;
  }
  const int rarer = question_.is_test ? std::min(zeros, all - zeros) : all;
  constexpr int for_a_constant = 40;
  return all >= (cost == 0 ? for_a_constant : 12 + (3 * cost)) && (cost <= 10 || rarer >= 2 * cost);
}

void Pool::describe(Finding& finding) const {
  finding.checked = size();
  for (const Solved& it : solved_) {
    finding.largest = std::max(finding.largest, it.largest);
    finding.longest = std::max(finding.longest, it.longest);
    if (is_evidence(it))
      finding.reach = std::max({finding.reach, static_cast<std::uint64_t>(it.largest), it.longest});
  }
}

Pool::Trial::Trial(Pool& pool, const TermPtr& formula)
    : pool_(pool),
      formula_(rules::Probe::of_formula(formula, pool.question_.inputs, pool.budget_)),
      // It would not read back.
      has_failed_(depth_of(*formula) > rules::deepest_expression) {}

bool Pool::Trial::passes() {
  constexpr int most_faults = 100;
  constexpr std::int64_t near_overflow = 1 << 30;
  std::vector<std::size_t> wrong;
  for (int faults = 0; !has_failed_ && seen_ < pool_.size() && faults < most_faults; ++seen_) {
    const Solved& it = pool_.solved_[seen_];
    const std::optional<std::int64_t> value = value_at(*formula_, it.position);
    pool_.budget_.spend(32);
    // Near 64 bits, the rule language refuses what is right.
    if (value ? (pool_.question_.is_test && *value != 0 ? 1 : *value) == it.value
              : it.largest > near_overflow)
      continue;
    faults += value ? 0 : 1;
    wrong.push_back(seen_);
  }
  has_failed_ = has_failed_ || !wrong.empty();
  std::vector<std::size_t>& lessons = pool_.lessons_;
  for (std::size_t i = 0; i < wrong.size(); i += i < 8 ? 1 : 1 + (wrong.size() / 16)) {
    has_lesson_ = has_lesson_ || pool_.solved_[wrong[i]].largest <= largest_in_sample;
    if (pool_.solved_[wrong[i]].largest <= largest_in_sample &&
        std::count(lessons.begin(), lessons.end(), wrong[i]) == 0)
      lessons.push_back(wrong[i]);
  }
  return !has_failed_;
}

// The latest lessons; then in turn from each result, the smallest positions and random ones.
std::vector<std::size_t> Pool::sample() const {
  constexpr std::size_t smallest_taken = 48;
  std::vector<std::size_t> chosen(
      lessons_.end() - std::min<std::ptrdiff_t>(std::ssize(lessons_), sample_size / 2),
      lessons_.end());
  std::array<std::vector<std::size_t>, 2> kinds;
  for (const std::size_t i : staged_) {
    if (solved_[i].largest <= largest_in_sample && std::count(chosen.begin(), chosen.end(), i) == 0)
      kinds.at(question_.is_test && solved_[i].value != 0 ? 1 : 0).push_back(i);
  }
  std::mt19937_64 random(1);
  for (std::size_t rank = 0; chosen.size() < sample_size && rank < staged_.size(); ++rank) {
    for (std::vector<std::size_t>& kind : kinds) {
      if (rank >= kind.size() || chosen.size() == sample_size) continue;
      if (rank >= smallest_taken)
        std::swap(kind[rank], kind[rank + (random() % (kind.size() - rank))]);
      chosen.push_back(kind[rank]);
    }
  }
  for (std::size_t i = 0; !chosen.empty() && chosen.size() < sample_size; ++i)
    chosen.push_back(chosen[i]);
  // Any 64 of them should speak for all.
  for (std::size_t i = 1; i < chosen.size(); ++i) std::swap(chosen[i], chosen[random() % (i + 1)]);
  return chosen;
}

Sample Pool::sample_in_focus() const {
  constexpr std::ptrdiff_t most_lessons = focus_size / 3;
  const std::vector<std::size_t> chosen = sample();
  Sample made;
  for (const std::size_t place : chosen) {
    made.positions.push_back(&solved_[place].position);
    made.largest = std::max(made.largest, solved_[place].largest);
  }
  std::size_t filled = 0;
  for (const std::size_t lesson :
       std::span(lessons_).last(std::min(most_lessons, std::ssize(lessons_))))
    made.focus.at(filled++) = std::find(chosen.begin(), chosen.end(), lesson) - chosen.begin();
  // Short lists of small numbers tell few terms apart. Each result has its turn.
  const auto richness = [&](std::size_t i) {
    return std::pair(solved_[chosen[i]].longest, solved_[chosen[i]].largest);
  };
  std::array<std::vector<std::size_t>, 2> kinds;
  for (std::size_t i = 0; i < chosen.size(); ++i)
    kinds.at(question_.is_test && solved_[chosen[i]].value != 0 ? 1 : 0).push_back(i);
  for (std::size_t rank = 0; filled < focus_size; rank += 2) {
    for (const std::vector<std::size_t>& kind : kinds) {
      if (rank + 1 >= kind.size() || filled == focus_size) continue;
      made.focus.at(filled++) =
          richness(kind[rank]) < richness(kind[rank + 1]) ? kind[rank + 1] : kind[rank];
    }
  }
  return made;
}

bool Pool::evaluate(std::size_t feature, const std::vector<std::size_t>& chosen, Column& values) {
  Evaluated& it = evaluated_[feature];
  if (!it.probe) {
    claim_.grow(20'000);
    it.probe = rules::Probe::of_formula(features_[feature].term, question_.inputs, budget_);
  }
  for (std::size_t i = 0; i < sample_size && !it.is_lost; ++i) {
    if (const auto known = it.values.find(chosen[i]); known != it.values.end()) {
      values[i] = known->second;
      continue;
    }
    budget_.spend(32);
    const std::optional<std::int64_t> value = value_at(*it.probe, solved_[chosen[i]].position);
    it.is_lost = !value || !fits_a_column(*value);
    values[i] = it.values[chosen[i]] = static_cast<std::int32_t>(value.value_or(0));
  }
  return !it.is_lost;
}

std::optional<std::vector<Enumerator::Leaf>> Pool::leaves(Enumerator::Goal& goal) {
  const std::vector<std::size_t> chosen = sample();
  if (chosen.empty()) return std::nullopt;
  std::vector<Enumerator::Leaf> all;
  for (std::size_t i = 0; i < sample_size; ++i)
    goal.target[i] = static_cast<std::int32_t>(
        std::clamp<std::int64_t>(solved_[chosen[i]].value, INT32_MIN, INT32_MAX));
  Column values;
  for (std::int32_t n = -1; n <= 8 && !goal.is_test; ++n) {
    values.fill(n);
    all.push_back({[n] { return numeral(n); }, 1, values});
  }
  for (std::size_t i = 0; i < features_.size() && features_[i].cost <= goal.level; ++i) {
    if ((features_[i].is_linear || !goal.linear_only) && evaluate(i, chosen, values))
      all.push_back({[term = features_[i].term] { return term; }, features_[i].cost, values});
  }
  return all;
}

}  // namespace outplay::formulas
