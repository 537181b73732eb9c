#include "outplay/language/logic/refutation.hpp"

#include <algorithm>

#include "outplay/language/logic/inequalities.hpp"
#include "outplay/language/logic/lemmas.hpp"

namespace outplay::proofs::reasoning {
namespace {

constexpr int most_eliminations = 400;
constexpr int most_nested_splits = 64;  ///< One for each bit of `Reasons`.
constexpr int most_raises = 12;

class CaseSearch {
 public:
  CaseSearch(ValueGraph& graph, const Ids& tests) : graph_(graph) {
    for (const Id test : with_lemmas(graph, tests)) assume(test, 0);
  }

  void assume(Id test, Reasons reasons) {
    const Node& it = graph_[test];
    if (it.op == Op::all_of) {
      for (const Id part : it.args) assume(part, reasons);
    } else if (it.op == Op::one_of) {
      choices_.push_back({test, reasons});
    } else {
      const Node& sum = graph_[it.args[0]];
      Inequality row{{}, sum.value, reasons};
      row.multiples.reserve(sum.args.size());
      for (std::size_t i = 0; i < sum.args.size(); ++i)
        row.multiples.push_back({unknown_for(sum.args[i]), sum.factors[i]});
      std::sort(row.multiples.begin(), row.multiples.end(),
                [](Multiple a, Multiple b) { return a.unknown < b.unknown; });
      rows_.push_back(std::move(row));
    }
  }

  void raise(Id atom) { raised_ = unknown_for(atom); }
  /// In the last solution.
  Int128 raised_value() const { return values_[raised_.value()]; }
  bool gave_up() const { return gave_up_; }

  /// The splits that a contradiction rests on; nothing if none is found.
  std::optional<Reasons> refute(int depth = 0) {
    if (++eliminations_ > most_eliminations || depth == most_nested_splits) {
      gave_up_ = true;
      return std::nullopt;
    }
    Elimination found = eliminate(rows_, unknown_count_, raised_, graph_.budget);
    if (found.conflict) return found.conflict;
    values_ = std::move(found.values);
    const std::optional<std::size_t> broken = broken_choice();
    if (!broken) return std::nullopt;
    choices_[*broken].is_split = true;
    const std::optional<Reasons> reasons = split(choices_[*broken], depth);
    choices_[*broken].is_split = false;
    return reasons;
  }

 private:
  struct Choice {
    Id test;
    Reasons reasons;
    bool is_split = false;
  };

  std::uint32_t unknown_for(Id atom) {
    const auto [entry, is_new] = unknowns_.try_emplace(atom, unknown_count_);
    if (is_new) ++unknown_count_;
    return entry->second;
  }

  std::optional<Reasons> split(Choice choice, int depth) {
    const Reasons own = Reasons{1} << depth;
    const std::size_t rows = rows_.size();
    const std::size_t choices = choices_.size();
    Reasons all = choice.reasons;
    for (const Id option : graph_[choice.test].args) {
      assume(option, own);
      const std::optional<Reasons> reasons = refute(depth + 1);
      rows_.resize(rows);
      choices_.resize(choices);
      // A contradiction that does not rest on this case holds in the others too.
      if (!reasons || (*reasons & own) == 0) return reasons;
      all |= *reasons & ~own;
    }
    return all;
  }

  std::optional<std::size_t> broken_choice() {
    verdicts_.clear();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
      if (!choices_[i].is_split && !holds(choices_[i].test)) return i;
    }
    return std::nullopt;
  }

  bool holds(Id test) {
    const Node& it = graph_[test];
    graph_.budget.spend(4);
    if (it.op == Op::is_natural) {
      const Node& sum = graph_[it.args[0]];
      Int128 value = sum.value;
      for (std::size_t i = 0; i < sum.args.size(); ++i) {
        const auto found = unknowns_.find(sum.args[i]);
        if (found != unknowns_.end()) value += values_[found->second] * sum.factors[i];
      }
      return value >= 0;
    }
    const auto is_met = [&](Id part) {
      if (graph_[part].op == Op::is_natural) return holds(part);
      // Tests share their parts, so that a walk through them all could take exponential time.
      if (const auto found = verdicts_.find(part); found != verdicts_.end()) return found->second;
      const bool verdict = holds(part);
      return verdicts_[part] = verdict;
    };
    return it.op == Op::all_of ? std::all_of(it.args.begin(), it.args.end(), is_met)
                               : std::any_of(it.args.begin(), it.args.end(), is_met);
  }

  ValueGraph& graph_;
  std::unordered_map<Id, std::uint32_t> unknowns_;
  std::uint32_t unknown_count_ = 0;
  std::optional<std::uint32_t> raised_;
  std::vector<Inequality> rows_;
  std::vector<Choice> choices_;
  std::vector<Int128> values_;
  std::unordered_map<Id, bool> verdicts_;
  int eliminations_ = 0;
  bool gave_up_ = false;
};

}  // namespace

bool refutes(ValueGraph& graph, const Ids& tests) {
  return CaseSearch(graph, tests).refute().has_value();
}

std::optional<Word> ceiling_of(ValueGraph& graph, Id n, Ids tests) {
  const Id height = graph.node(Op::witness, {n}, -1);
  tests.push_back(graph.equal(height, n));
  CaseSearch search(graph, tests);
  search.raise(height);
  Word reached = INT64_MIN;
  for (int raise = 0; raise < most_raises; ++raise) {
    if (search.refute()) return reached;
    if (search.gave_up() || search.raised_value() >= boundless) break;
    reached = static_cast<Word>(std::max<Int128>({search.raised_value(), reached, -boundless}));
    search.assume(graph.at_least(height, reached + 1), 0);
  }
  return std::nullopt;
}

}  // namespace outplay::proofs::reasoning
