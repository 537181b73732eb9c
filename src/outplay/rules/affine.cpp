#include "outplay/rules/affine.hpp"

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
    // An empty heap has no move anyway, so an ending may say so.
    for (const Ending& ending : instance_.program->file.endings) {
      require(ending.condition->is("==") || ending.condition->is("<="));
      const Affine test =
          value(*ending.condition->parts[0], {}) - value(*ending.condition->parts[1], {});
      require(test.constant == 0 && test.n == 1);
    }
    for (std::size_t i = 0; i < instance_.program->file.moves.size(); ++i) {
      rule_ = &instance_.program->file.moves[i];
      follow(0, {.rule = i});
    }
    return std::move(cases_);
  }

 private:
  static void require(bool condition) {
    if (!condition) throw NotLinear{};
  }

  const Variable* global(const Expression& node, const LinearRule& so_far) const {
    if (node.kind != Expression::name || local(node, so_far)) return nullptr;
    const auto& all = instance_.program->variables;
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const Variable& v) { return v.name == node.text; });
    return found == all.end() ? nullptr : &*found;
  }

  std::optional<Affine> local(const Expression& node, const LinearRule& so_far) const {
    const auto& names = instance_.program->rules[so_far.rule].locals;
    for (std::size_t i = so_far.locals.size(); i-- > 0;) {
      if (names[i].name == node.text) return so_far.locals[i];
    }
    return std::nullopt;
  }

  Affine value(const Expression& node, const LinearRule& so_far) const {
    if (node.kind == Expression::number) return {node.value};
    if (const Variable* variable = global(node, so_far)) {
      require(variable->slot.type == Type{});
      return variable->kind == Declaration::state ? Affine{0, 1}
                                                  : Affine{instance_.registers[variable->slot.reg]};
    }
    if (node.kind == Expression::name && local(node, so_far)) return *local(node, so_far);
    if (node.is("**")) {
      const Affine base = value(*node.parts[0], so_far);
      const Affine exponent = value(*node.parts[1], so_far);
      require(base.is_constant() && exponent.is_constant() && exponent.constant >= 0 &&
              exponent.constant < 64);
      const Integer power =
          Integer::from_wide(base.constant).pow(static_cast<std::uint32_t>(exponent.constant));
      require(power.is_small());
      return {power.small()};
    }
    require(node.is("+") || node.is("-") || node.is("*"));
    const Affine a = value(*node.parts[0], so_far);
    const Affine b = value(*node.parts[1], so_far);
    require(!node.is("*") || a.is_constant() || b.is_constant());
    const Affine result = node.is("+")      ? a + b
                          : node.is("-")    ? a - b
                          : a.is_constant() ? b * a.constant
                                            : a * b.constant;
    require(result.constant == static_cast<Word>(result.constant) &&
            result.n == static_cast<std::int8_t>(result.n) &&
            result.a == static_cast<std::int8_t>(result.a));
    return result;
  }

  bool calls(const Expression& node, std::string_view function) const {
    const auto& all = instance_.program->file.declarations;
    return node.kind == Expression::call && node.text == function &&
           std::none_of(all.begin(), all.end(),
                        [&](const Declaration& d) { return d.name == function; });
  }

  /// Adds `low <= high`, where `high` may be a `min`, or be halved.
  void at_most(const Affine& low, const Expression& high, LinearRule& so_far) const {
    if (calls(high, "min") && high.parts.size() > 1) {
      for (const Node& part : high.parts) at_most(low, *part, so_far);
    } else if (high.is("//") && high.parts[1]->kind == Expression::number &&
               high.parts[1]->value == 2) {
      so_far.not_negative.push_back(value(*high.parts[0], so_far) - (low * 2));
    } else {
      so_far.not_negative.push_back(value(high, so_far) - low);
    }
  }

  void condition(const Expression& node, LinearRule& so_far) const {
    if (node.is("and")) {
      for (const Node& part : node.parts) condition(*part, so_far);
    } else if (node.is("!=")) {
      so_far.not_zero.push_back(value(*node.parts[0], so_far) - value(*node.parts[1], so_far));
    } else {
      const bool less = node.is("<") || node.is("<=");
      require(less || node.is(">") || node.is(">="));
      at_most(value(*node.parts[less ? 0 : 1], so_far) + Affine{node.text.size() == 1 ? 1 : 0},
              *node.parts[less ? 1 : 0], so_far);
    }
  }

  void follow(std::size_t index, LinearRule so_far) {
    if (index == rule_->clauses.size()) {
      for (const auto& part : rule_->parts) so_far.parts.push_back(value(*part[0], so_far));
      require(cases_.size() < 100'000);
      cases_.push_back(std::move(so_far));
      return;
    }
    instance_.budget.spend(64);
    const Clause& clause = rule_->clauses[index];
    const Expression& node = *clause.value;
    require(clause.names.size() < 2);
    if (clause.kind == Clause::guard) {
      condition(node, so_far);
    } else if (clause.kind == Clause::local) {
      so_far.locals.push_back(value(node, so_far));
    } else if (const bool pythonic = calls(node, "range") && node.parts.size() < 3;
               (pythonic || node.is("..")) && is_last_loop(index)) {
      const Affine choice{0, 0, 1};
      so_far.not_negative.push_back(
          choice - (node.parts.size() == 1 ? Affine{} : value(*node.parts[0], so_far)));
      at_most(choice + Affine{pythonic ? 1 : 0}, *node.parts.back(), so_far);
      so_far.locals.push_back(choice);
      so_far.has_choice = true;
    } else {
      so_far.locals.emplace_back();
      for (const Affine& item : items(node, so_far)) {
        so_far.locals.back() = item;
        follow(index + 1, so_far);
      }
      return;
    }
    follow(index + 1, std::move(so_far));
  }

  bool is_last_loop(std::size_t index) const {
    return std::none_of(rule_->clauses.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                        rule_->clauses.end(),
                        [](const Clause& clause) { return clause.kind == Clause::loop; });
  }

  std::vector<Affine> items(const Expression& node, LinearRule so_far) {
    so_far.locals.pop_back();
    std::vector<Affine> found;
    if (const Variable* variable = global(node, so_far)) {
      require(variable->slot.type == Type{Type::integer, 1} ||
              variable->slot.type == Type{Type::set});
      if (variable->slot.type.depth == 0) {
        for (int member = 0; member < 63; ++member) {
          if (((instance_.registers[variable->slot.reg] >> member) & 1) != 0)
            found.push_back({member});
        }
        return found;
      }
      for (const Word item : arena_.read(instance_.registers[variable->slot.reg]))
        found.push_back({item});
    } else if (node.is("..")) {
      const Affine first = value(*node.parts[0], so_far);
      const Affine last = value(*node.parts[1], so_far);
      require(first.is_constant() && last.is_constant() && last.constant - first.constant < 1000);
      for (Int128 item = first.constant; item <= last.constant; ++item) found.push_back({item});
    } else {
      require(node.kind == Expression::list || (node.kind == Expression::set && node.text.empty()));
      for (const Node& part : node.parts) found.push_back(value(*part, so_far));
    }
    return found;
  }

  Instance& instance_;
  Arena arena_;
  const MoveRule* rule_ = nullptr;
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
