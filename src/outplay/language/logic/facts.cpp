#include "outplay/language/logic/facts.hpp"

#include <algorithm>

#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/logic/refutation.hpp"
#include "outplay/language/logic/safety.hpp"
#include "outplay/language/logic/term_values.hpp"

namespace outplay::proofs {

struct Facts::Knowledge {
  /// All copies share it. It only names values, and says nothing that some of them do not know.
  std::shared_ptr<reasoning::TermValues> values;
  reasoning::Scope scope;
  reasoning::Ids tests;  ///< The latest first. None is a conjunction.

  reasoning::TermValues& reader() const {
    values->begin_question();
    return *values;
  }

  bool has(reasoning::Id test) const {
    return std::find(tests.begin(), tests.end(), test) != tests.end();
  }

  void add(reasoning::Id test) {
    const reasoning::Node& it = values->graph[test];
    if (it.op == reasoning::Op::all_of) {
      for (const reasoning::Id part : it.args) add(part);
    } else if (!has(test)) {
      tests.insert(tests.begin(), test);
    }
  }

  bool proves(reasoning::Id test) const {
    reasoning::ValueGraph& graph = values->graph;
    if (const reasoning::Node& it = graph[test]; it.op == reasoning::Op::all_of)
      return std::all_of(it.args.begin(), it.args.end(), [&](auto part) { return proves(part); });
    if (has(test)) return true;
    reasoning::Ids all{graph.negation(test)};
    all.insert(all.end(), tests.begin(), tests.end());
    return refutes(graph, all);
  }
};

Facts::Facts(const rules::Program& program, Budget& budget)
    : knowledge_(std::make_shared<Knowledge>(
          Knowledge{std::make_shared<reasoning::TermValues>(program, budget)})) {}

Facts::Knowledge& Facts::own_knowledge() {
  if (knowledge_.use_count() > 1) knowledge_ = std::make_shared<Knowledge>(*knowledge_);
  return *knowledge_;
}

void Facts::assume(const rules::TermPtr& test) { enter({rules::Step::guard, test}); }

void Facts::enter(const rules::Step& step) {
  Knowledge& known = own_knowledge();
  known.add(known.reader().enter(step, known.values->graph.unknown(), known.scope));
}

bool Facts::proves(const rules::TermPtr& test) const {
  return knowledge_->proves(knowledge_->reader().test(test, knowledge_->scope));
}

std::optional<rules::Word> Facts::ceiling(const rules::TermPtr& term) const {
  const reasoning::Id n = knowledge_->reader().value(term, knowledge_->scope);
  return ceiling_of(knowledge_->values->graph, n, knowledge_->tests);
}

bool Facts::is_safe(const rules::TermPtr& term) const { return meets(precondition_of, term); }

bool Facts::meets(const Demand& demand, const rules::TermPtr& term) const {
  // Functions may double a term at each level.
  constexpr std::size_t most_parts = 5'000;
  std::size_t parts_left = most_parts;
  return meets(demand, term, parts_left);
}

bool Facts::meets(const Demand& demand, const rules::TermPtr& term, std::size_t& parts_left) const {
  using rules::Fn;
  if (parts_left == 0) return false;
  --parts_left;
  Facts inner = *this;
  for (const rules::Step& step : term->steps) {
    if (!inner.meets(demand, step.value, parts_left)) return false;
    if (step.last && !inner.meets(demand, step.last, parts_left)) return false;
    inner.enter(step);
  }
  const bool is_lazy = term->fn == Fn::both || term->fn == Fn::either || term->fn == Fn::choose;
  for (std::size_t i = 0; i < term->parts.size(); ++i) {
    Facts branch = inner;
    if (is_lazy && i > 0) {
      const bool first_holds = term->fn != Fn::either && i == 1;
      branch.assume(first_holds ? term->parts[0] : negated(term->parts[0]));
    }
    if (!branch.meets(demand, term->parts[i], parts_left)) return false;
  }
  if (const auto body = term->fn == Fn::apply ? knowledge_->values->body_of(*term) : nullptr) {
    inner.own_knowledge().scope = knowledge_->reader().with_arguments(*term, knowledge_->scope);
    return inner.meets(demand, body, parts_left);
  }
  const rules::TermPtr test = demand(term);
  return !test || proves(test);
}

}  // namespace outplay::proofs
