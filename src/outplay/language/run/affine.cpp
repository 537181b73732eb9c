#include "outplay/language/run/affine.hpp"

#include <algorithm>

namespace outplay::rules {
namespace {

struct NotLinear {};

/// Runs a rule on a symbolic heap.
class Lineariser {
 public:
  explicit Lineariser(Instance& instance)
      : instance_(instance), arena_(instance.constants, instance.budget) {}

  std::vector<LinearRule> all() {
    const Program& program = *instance_.program;
    for (const Variable& it : program.variables) {
      if (it.slot.type != Type{}) continue;
      values_[it.slot.reg] =
          it.kind == Declaration::state ? Affine{0, 1} : Affine{instance_.registers[it.slot.reg]};
    }
    // An empty heap has no move anyway, so an ending may say so.
    for (const EndingRule& ending : program.endings) {
      require(ending.test->fn == Fn::equal || ending.test->fn == Fn::at_most);
      const Affine test = value((*ending.test)[0]) - value((*ending.test)[1]);
      require(test.constant == 0 && test.n == 1);
    }
    for (std::size_t i = 0; i < program.rules.size(); ++i) {
      rule_ = &program.rules[i];
      follow(0, {.rule = i});
    }
    return std::move(cases_);
  }

 private:
  static void require(bool condition) {
    if (!condition) throw NotLinear{};
  }

  Affine variable(Register reg) const {
    require(values_.contains(reg));
    return values_.at(reg);
  }

  Affine value(const Term& term) const {
    require(term.type == Type{});
    if (term.fn == Fn::constant) return {term.value};
    if (term.fn == Fn::variable) return variable(static_cast<Register>(term.value));
    require(term.fn == Fn::add || term.fn == Fn::subtract || term.fn == Fn::multiply ||
            term.calls("**"));
    const Affine a = value(term[0]);
    const Affine b = value(term[1]);
    if (term.fn == Fn::call) {
      require(a.is_constant() && b.is_constant() && b.constant >= 0 && b.constant < 64);
      const Integer power =
          Integer::from_wide(a.constant).pow(static_cast<std::uint32_t>(b.constant));
      require(power.is_small());
      return {power.small()};
    }
    require(term.fn != Fn::multiply || a.is_constant() || b.is_constant());
    const Affine result = term.fn == Fn::add        ? a + b
                          : term.fn == Fn::subtract ? a - b
                          : a.is_constant()         ? b * a.constant
                                                    : a * b.constant;
    require(result.constant == static_cast<Word>(result.constant) &&
            result.n == static_cast<std::int8_t>(result.n) &&
            result.a == static_cast<std::int8_t>(result.a));
    return result;
  }

  /// Adds `low <= high`, where `high` may be a `min`, or be halved.
  void at_most(const Affine& low, const Term& high, LinearRule& so_far) const {
    const bool by_number = high.parts.size() == 2 && high[1].fn == Fn::constant;
    if (high.fn == Fn::least) {
      for (const TermPtr& part : high.parts) at_most(low, *part, so_far);
    } else if (high.fn == Fn::subtract && by_number) {
      at_most(low + Affine{high[1].value}, high[0], so_far);
    } else if (high.fn == Fn::divide && by_number && high[1].value == 2) {
      so_far.not_negative.push_back(value(high[0]) - (low * 2));
    } else {
      so_far.not_negative.push_back(value(high) - low);
    }
  }

  void condition(const Term& test, LinearRule& so_far) const {
    if (test.fn == Fn::both) {
      for (const TermPtr& part : test.parts) condition(*part, so_far);
    } else if (test.fn == Fn::negation && test[0].fn == Fn::equal) {
      so_far.not_zero.push_back(value(test[0][0]) - value(test[0][1]));
    } else {
      require(test.fn == Fn::less || test.fn == Fn::at_most);
      at_most(value(test[0]) + Affine{test.fn == Fn::less ? 1 : 0}, test[1], so_far);
    }
  }

  void follow(std::size_t index, LinearRule so_far) {
    if (index == rule_->steps.size()) {
      for (const Computed& part : rule_->targets) so_far.parts.push_back(value(*part.term));
      for (const Rule::Local& local : rule_->locals)
        so_far.locals.push_back(variable(local.value.reg));
      require(cases_.size() < 100'000);
      cases_.push_back(std::move(so_far));
      return;
    }
    instance_.budget.spend(64);
    const Step& step = rule_->steps[index];
    if (step.kind == Step::guard) {
      condition(*step.value, so_far);
    } else if (step.kind == Step::local) {
      values_[step.variable] = value(*step.value);
    } else if (step.kind == Step::range && is_last_loop(index)) {
      const Affine choice{0, 0, 1};
      so_far.not_negative.push_back(choice - value(*step.value));
      at_most(choice, *step.last, so_far);
      values_[step.variable] = choice;
      so_far.has_choice = true;
    } else {
      for (const Affine& item : items(step)) {
        values_[step.variable] = item;
        follow(index + 1, so_far);
      }
      return;
    }
    follow(index + 1, std::move(so_far));
  }

  bool is_last_loop(std::size_t index) const {
    return std::none_of(rule_->steps.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                        rule_->steps.end(), [](const Step& step) { return step.is_loop(); });
  }

  std::vector<Affine> items(const Step& loop) {
    std::vector<Affine> found;
    const Term* all = loop.value->calls("set.list") ? &(*loop.value)[0] : loop.value.get();
    if (loop.kind == Step::range) {
      const Affine first = value(*loop.value);
      const Affine last = value(*loop.last);
      require(first.is_constant() && last.is_constant() && last.constant - first.constant < 1000);
      for (Int128 item = first.constant; item <= last.constant; ++item) found.push_back({item});
    } else if (all->fn == Fn::variable) {
      // The state and the locals are integers, so this is a given.
      const Word given = instance_.registers[static_cast<std::size_t>(all->value)];
      require(loop.value->type == Type{Type::integer, 1});
      for (const Word item :
           arena_.read(all->type.depth > 0 ? given : arena_.store(arena_.members(given))))
        found.push_back({item});
    } else if (all->fn == Fn::list && all->steps.empty()) {
      for (const TermPtr& part : all->parts) found.push_back(value(*part));
    } else {
      for (; all->calls("set.add"); all = &(*all)[0]) found.insert(found.begin(), value((*all)[1]));
      require(all->fn == Fn::constant && all->type == Type{Type::set});
    }
    return found;
  }

  Instance& instance_;
  Arena arena_;
  const Rule* rule_ = nullptr;
  std::map<Register, Affine> values_;
  std::vector<LinearRule> cases_;
};

}  // namespace

std::optional<std::vector<LinearRule>> linear_rules(Instance& instance) {
  const Program& program = *instance.program;
  if (!program.is_impartial || program.state.size() != 1 || program.state[0].type != Type{}) {
    return std::nullopt;
  }
  try {
    return Lineariser(instance).all();
  } catch (const NotLinear&) {
    return std::nullopt;
  }
}

}  // namespace outplay::rules
