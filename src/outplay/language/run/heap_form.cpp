#include "outplay/language/run/heap_form.hpp"

#include <algorithm>
#include <stdexcept>

#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

constexpr Int128 unbounded = Int128{1} << 100;

/// constant + x·X + y·Y. For a move to one part, X is the take and Y what is left; for a split they
/// are the two parts.
struct Plane {
  Int128 constant;
  Int128 x;
  Int128 y;
};

/// The moves that a rule's conditions leave, if each condition is of a kind that heap rules have.
struct Region {
  Int128 x_least = -unbounded;
  Int128 x_most = unbounded;
  Int128 y_least = -unbounded;
  int order = 0;  ///< 1 where X ≤ Y is required, and -1 where Y ≤ X is.
  bool unequal = false;
  std::vector<Plane> must_follow;

  /// Adds `p >= 0`.
  bool restrict(const Plane& p) {
    if (p.x == 0 && p.y == 0) {
      if (p.constant < 0) x_most = -unbounded - 1;
    } else if (p.y == 0 && (p.x == 1 || p.x == -1)) {
      p.x == 1 ? x_least = std::max(x_least, -p.constant) : x_most = std::min(x_most, p.constant);
    } else if (p.x == 0 && p.y == 1) {
      y_least = std::max(y_least, -p.constant);
    } else if (p.x == -p.y && p.y * p.y == 1 && order != -p.y &&
               (p.constant == 0 || p.constant == -1)) {
      order = static_cast<int>(p.y);
      unequal = unequal || p.constant == -1;
    } else if (p.x >= 0 && p.y >= 0) {
      must_follow.push_back(p);
    } else {
      return false;
    }
    return true;
  }

  bool settle() {
    if (order == 1) y_least = std::max(y_least, x_least);
    if (order == -1) x_least = std::max(x_least, y_least);
    return x_least >= 0 && (y_least == 0 || y_least == 1) &&
           std::all_of(must_follow.begin(), must_follow.end(), [&](Plane p) {
             return p.constant + (p.x * x_least) + (p.y * y_least) >= 0;
           });
  }
};

class Collector {
 public:
  bool add(const LinearRule& rule) {
    if (rule.parts.size() > 2) return false;
    const bool splits = rule.parts.size() == 2;
    const Affine& y = rule.parts.back();
    const Affine take = Affine{0, 1} - y - (splits ? rule.parts[0] : Affine{});
    if (rule.has_choice ? y.a * y.a != 1 : splits || y.n != 1) return false;
    if (splits && !take.is_constant()) return false;
    // The heap is X + Y, plus a split's take; and Y then gives the choice.
    const Int128 rest = splits ? take.constant : 0;
    const auto plane = [&](const Affine& e) {
      const Int128 per_y = e.a * y.a;
      const Int128 per_heap = e.n - (per_y * y.n);
      return Plane{e.constant - (per_y * y.constant) + (per_heap * rest), per_heap,
                   per_heap + per_y};
    };
    Region region;
    if (!rule.has_choice) region.x_least = region.x_most = take.constant;
    for (const Affine& condition : rule.not_negative) {
      Plane p = plane(condition);
      if (!rule.has_choice) p = {p.constant + (p.x * take.constant), 0, p.y};
      if (!region.restrict(p)) return false;
    }
    for (const Affine& condition : rule.not_zero) {
      const Plane p = plane(condition);
      if (p.constant != 0 || p.x != -p.y || p.x == 0) return false;
      region.unequal = true;
    }
    if (region.x_most < region.x_least) return true;
    return region.settle() && (splits ? add_split(region, rest) : add_take(region));
  }

  std::optional<HeapRules> rules() {
    HeapRules rules{TakeSet(none_), TakeSet(one_), two_, {}, unequal_};
    std::sort(rules.to_two.begin(), rules.to_two.end());
    rules.to_two.erase(std::unique(rules.to_two.begin(), rules.to_two.end()), rules.to_two.end());
    // Only the mixtures that the engine's proofs cover.
    const bool endless = !rules.to_one.is_finite();
    if ((unequal_ && (equal_ || endless)) || (endless && rules.to_none != rules.to_one)) return {};
    if (rules.splits() && rules.horizon() > 1000) return {};
    return rules;
  }

 private:
  bool add_take(const Region& r) {
    if (r.x_least < 1 || r.x_least > INT64_MAX || r.order != 0 || r.unequal) return false;
    const TakeSet::Range takes{
        static_cast<std::uint64_t>(r.x_least),
        r.x_most >= INT64_MAX ? TakeSet::endless : static_cast<std::uint64_t>(r.x_most)};
    one_.push_back(takes);
    if (r.y_least == 0) none_.push_back(takes);
    return true;
  }

  bool add_split(const Region& r, Int128 take) {
    const Int128 empty_parts = 2 - r.x_least - r.y_least;
    if (r.x_least > 1 || r.x_most != unbounded || take < (empty_parts > 0 ? 1 : 0) || take > 1000)
      return false;
    const auto amount = static_cast<std::uint32_t>(take);
    two_.push_back(amount);
    (r.unequal ? unequal_ : equal_) = true;
    if (empty_parts > 0) one_.push_back({amount, amount});
    if (empty_parts == 2 && !r.unequal) none_.push_back({amount, amount});
    return true;
  }

  std::vector<TakeSet::Range> none_;
  std::vector<TakeSet::Range> one_;
  std::vector<std::uint32_t> two_;
  bool unequal_ = false;
  bool equal_ = false;
};

}  // namespace

std::optional<HeapForm> HeapForm::of(Instance& instance) {
  auto cases = linear_rules(instance);
  Collector collector;
  if (!cases || !std::all_of(cases->begin(), cases->end(),
                             [&](const LinearRule& rule) { return collector.add(rule); })) {
    return {};
  }
  auto rules = collector.rules();
  if (!rules) return {};
  HeapForm form;
  form.cases_ = std::move(*cases);
  form.rules_ = std::move(*rules);
  return form;
}

FoundMove HeapForm::translate(Word heap, const HeapMove& move) const {
  const std::array<Word, 2> left{move.left[0].small(), move.left[1].small()};
  for (const LinearRule& rule : cases_) {
    for (std::size_t last = 0; last < 2; ++last) {
      const Affine& y = rule.parts.back();
      const Int128 choice = (left.at(last) - y.at(heap, 0)) * y.a;
      const auto at = [&](const Affine& e) { return e.at(heap, choice); };
      if (at(y) != left.at(last) ||
          (rule.parts.size() == 2 ? at(rule.parts[0]) : 0) != left.at(1 - last) ||
          std::any_of(rule.not_negative.begin(), rule.not_negative.end(),
                      [&](auto e) { return at(e) < 0; }) ||
          std::any_of(rule.not_zero.begin(), rule.not_zero.end(),
                      [&](auto e) { return at(e) == 0; })) {
        continue;
      }
      FoundMove found{rule.rule, {}, {}};
      for (const Affine& local : rule.locals) found.locals.push_back(static_cast<Word>(at(local)));
      for (const Affine& part : rule.parts) found.parts.push_back(static_cast<Word>(at(part)));
      return found;
    }
  }
  throw std::logic_error("a heap move matches no rule");
}

std::optional<RunForm> RunForm::of(const Program& program) {
  if (!program.is_impartial || !program.endings.empty()) return {};
  RunForm form;
  std::vector<std::uint8_t> digits;
  for (const Rule& rule : program.rules) {
    if (!rule.replaces) return {};
    const auto& [from, to] = *rule.replaces;
    if (form.widths.empty()) form.cell = from[0];
    if (from.find_first_not_of(form.cell) != std::u32string::npos || from.size() > 1000 ||
        to.empty() || to.find(form.cell) != std::u32string::npos) {
      return {};
    }
    form.widths.push_back(from.size());
    form.replacements.push_back(to);
    digits.resize(std::max(digits.size(), from.size() + 1));
    digits[from.size()] = 7;
  }
  form.rules = HeapRules::from_digits(digits);
  return form;
}

}  // namespace outplay::rules
