#pragma once

// Holds what is proved of a game against the machine that plays it.

#include <algorithm>
#include <map>
#include <set>

#include "outplay/language/front/printer.hpp"
#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/run/machine.hpp"
#include "outplay/language/run/rule_inputs.hpp"
#include "outplay/solutions/shape/cost.hpp"
#include "random_rules.hpp"
#include "support.hpp"

namespace outplay::solutions::trial {

using rules::Declaration;
using rules::Fn;
using rules::States;
using rules::Word;

/// Runs terms on named values.
class Evaluator {
 public:
  explicit Evaluator(std::vector<Field> fields = {}) : fields_(std::move(fields)) {}

  /// Nothing if it fails; `fault` then says why.
  std::optional<Word> operator()(const TermPtr& term, const std::vector<Datum>& values) {
    auto& instance = instances_[term];
    if (!instance) instance.emplace(rules::compile_formula(term, fields_), NamedValues(), budget_);
    rules::Machine machine(*instance);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      machine[instance->program->variables[i].slot.reg] =
          store_datum(machine.arena(), values[i], fields_[i].type);
    }
    try {
      return machine.evaluate(instance->program->assumptions[0]);
    } catch (const Error& error) {
      fault = error.what();
      return std::nullopt;
    }
  }

  std::string fault;

 private:
  Unlimited budget_;
  std::vector<Field> fields_;
  std::map<TermPtr, std::optional<rules::Instance>> instances_;
};

/// A game and its shape.
struct Shaped : Unlimited {
  struct Reading {
    bool keeps_lets = false;
    bool keeps_layout = true;
  };

  explicit Shaped(const std::string& text) : Shaped(text, Reading{}) {}
  Shaped(const std::string& text, Reading reading)
      : program(rules::compile({"a game", text}, {.keeps_lets = reading.keeps_lets})) {
    rules::Program read = *program;
    if (!reading.keeps_layout) read.input.reset();
    auto reg = static_cast<Word>(program->code.registers.size());
    for (const rules::Variable& it : program->variables) {
      if (it.kind != Declaration::state) continue;
      const auto start = [&](const std::string& name) {
        return rules::made(
            {.fn = Fn::variable, .type = it.slot.type, .value = reg++, .text = name + it.name});
      };
      const bool is_several = it.first ? it.first->term->type != it.slot.type
                                       : it.name == "heaps" && it.slot.type == Type{};
      const TermPtr least = start("least_");
      starts.push_back({least, is_several ? start("most_") : least});
    }
    shape = shape_of(read, starts, *this);
  }

  CodeCost cost(Plan plan) { return cost_of(plan, *program, starts, shape, *this); }

  std::shared_ptr<const rules::Program> program;
  std::vector<Start> starts;
  Shape shape;
};

/// Holds a shape against all play from one position.
class Oracle {
 public:
  explicit Oracle(Shaped& game)
      : game_(game), shape_(game.shape), fields_(fields_of(*game.program)) {
    std::vector<Field> all = fields_;
    for (const Start& start : game.starts) {
      all.push_back({start.least->text, start.least->type});
      all.push_back({start.most->text, start.most->type});
    }
    evaluate_.emplace(all);
    for (const rules::Operand& slot : game.program->state) {
      const auto& variables = game.program->variables;
      const auto it = std::find_if(variables.begin(), variables.end(),
                                   [&](const auto& other) { return other.slot.reg == slot.reg; });
      const std::string name = it == variables.end() ? "player" : it->name;
      columns_.push_back(std::find_if(fields_.begin(), fields_.end(),
                                      [&](const Field& field) { return field.name == name; }) -
                         fields_.begin());
    }
  }

  /// False if the position is not one that the shape speaks of.
  bool check(RandomRules& random) {
    NamedValues inputs;
    for (const Field& field : fields_) {
      inputs.emplace_back();
      if (field.is_required)
        inputs.back() = random.datum(field.type, random.below(4) == 0 ? -2 : 0);
      if (field.is_required && field.name == "heaps" && field.type == Type{})
        inputs.back() = Datum{{random.below(6), random.below(6)}, {}, true};
    }
    if (!begin(inputs)) return false;
    explore();
    if (shape_.order && !::testing::Test::HasFailure()) fill_table();
    return true;
  }

 private:
  static constexpr std::size_t most_states = 150;
  static constexpr Word most_cells = 3000;

  bool begin(const NamedValues& inputs) {
    try {
      instance_.emplace(game_.program, inputs, game_);
      const States all = instance_->start(inputs);
      if (all.empty() || instance_->broken_assumption(all) != nullptr) return false;
      starts_ = parts_of(all);
    } catch (const Error&) {
      return false;
    }
    start_values_.clear();
    for (std::size_t column = 0; column < game_.starts.size(); ++column) {
      const auto [least, most] = std::minmax_element(
          starts_.begin(), starts_.end(),
          [&](const States& a, const States& b) { return a[column] < b[column]; });
      for (const States& it : {*least, *most})
        start_values_.push_back(values_at(it)[columns_[column]]);
    }
    return std::all_of(shape_.presumptions.begin(), shape_.presumptions.end(),
                       [&](const TermPtr& test) { return at(starts_[0], test) != 0; });
  }

  std::vector<States> parts_of(std::span<const Word> all) const {
    std::vector<States> parts;
    for (std::size_t i = 0; i < all.size(); i += columns_.size())
      parts.emplace_back(&all[i], &all[i] + columns_.size());
    return parts;
  }

  std::vector<Datum> values_at(const States& state) {
    NamedValues named = instance_->values(state);
    std::vector<Datum> values;
    for (const auto& it : named) values.push_back(it.value_or(Datum{{0}}));
    return values;
  }

  Word at(const States& state, const TermPtr& term) {
    TermPtr& whole = with_constants_[term];
    if (!whole) {
      whole = term;
      const auto& variables = game_.program->variables;
      for (std::size_t i = variables.size(); i-- > 0;) {
        const rules::Variable* const it = &variables[i];
        if (it->kind == Declaration::state || !it->first || !uses(*whole, it->slot.reg)) continue;
        const rules::Step step{rules::Step::local, it->first->term, it->slot.reg, nullptr,
                               it->name};
        whole = rules::made({.fn = Fn::let, .parts = {whole}, .steps = {step}});
      }
    }
    std::vector<Datum> values = values_at(state);
    values.insert(values.end(), start_values_.begin(), start_values_.end());
    const std::optional<Word> value = (*evaluate_)(whole, values);
    EXPECT_TRUE(value) << printed(*term) << ": " << evaluate_->fault;
    return value.value_or(0);
  }

  std::string shown(const States& state) { return instance_->write(state, false, SIZE_MAX); }

  /// Nothing if the rules fail there.
  std::optional<std::vector<States>> successors(const States& state) {
    std::vector<States> all;
    try {
      rules::Machine(*instance_).for_each_move(state.data(), [&](auto parts, Word, bool) {
        for (const States& part : parts_of(parts)) all.push_back(part);
        return all.size() < most_states;
      });
    } catch (const Error&) {
      return std::nullopt;
    }
    return all;
  }

  std::vector<Word> measures_at(const States& state) {
    std::vector<Word> all;
    all.reserve(shape_.measures.size());
    for (const TermPtr& it : shape_.measures) all.push_back(at(state, it));
    return all;
  }

  void check_state(const States& state) {
    for (const TermPtr& it : shape_.invariants)
      EXPECT_NE(at(state, it), 0) << printed(*it) << " at " << shown(state);
    for (const Side& side : shape_.box) {
      EXPECT_LE(side.starts_near_0 ? 0 : INT64_MIN, at(state, side.low));
      EXPECT_LE(at(state, side.low), state[side.column]) << shown(state);
      EXPECT_LE(state[side.column], at(state, side.high)) << shown(state);
    }
    for (std::size_t i = 0; i < state.size(); ++i) {
      const bool is_bits = shape_.has_small_sets && game_.program->state[i].type == Type{Type::set};
      EXPECT_TRUE(!is_bits || state[i] >= 0) << shown(state);
    }
  }

  /// Numbers or lists that double at each move are not followed far.
  bool is_small(const States& state) {
    constexpr Word largest = 1'000'000;
    const std::vector<Datum> values = values_at(state);
    return std::all_of(values.begin(), values.end(), [&](const Datum& it) {
      return it.numbers.size() < most_states &&
             std::all_of(
                 it.numbers.begin(), it.numbers.end(),
                 [&](Word n) { return -largest < n && n < largest; });
    });
  }

  void explore() {
    reached_ = starts_;
    std::map<States, std::vector<Word>> heights;
    for (const States& it : starts_) heights[it] = measures_at(it);
    for (std::size_t i = 0;
         i < std::min(reached_.size(), most_states) && !::testing::Test::HasFailure(); ++i) {
      const States state = reached_[i];
      check_state(state);
      for (const States& next : successors(state).value_or(std::vector<States>())) {
        if (!heights.contains(next)) {
          if (!is_small(next)) continue;
          heights[next] = measures_at(next);
          reached_.push_back(next);
        }
        EXPECT_TRUE(shape_.measures.empty() || heights[next] < heights[state]) << shown(state);
      }
    }
  }

  void fill_table() {
    Word cells = 1;
    for (const Side& side : shape_.box) {
      cells *= std::min(most_cells, at(starts_[0], side.high) - at(starts_[0], side.low)) + 1;
      if (cells > most_cells) return;
    }
    stored_.clear();
    visited_.clear();
    States state = starts_[0];
    sweep(0, state);
    for (const States& it : reached_) EXPECT_TRUE(visited_.contains(it)) << shown(it);
    const auto is_single = [](const Start& it) { return it.least == it.most; };
    if (!std::all_of(game_.starts.begin(), game_.starts.end(), is_single)) return;
    EXPECT_EQ(stored_[cell_of(starts_[0])], starts_[0]);
  }

  States cell_of(States state) const {
    const Word rows = shape_.order->kept_rows;
    Word& row = state[shape_.order->sweeps[0].column];
    if (rows > 0) row = ((row % rows) + rows) % rows;
    return state;
  }

  void sweep(std::size_t depth, States& state) {
    const Order& order = *shape_.order;
    if (depth < order.sweeps.size()) {
      const Sweep& it = order.sweeps[depth];
      const Word first = at(state, it.first);
      const Word last = at(state, it.last);
      for (Word i = 0; i <= last - first && !::testing::Test::HasFailure(); ++i) {
        state[it.column] = it.rises ? first + i : last - i;
        sweep(depth + 1, state);
      }
      return;
    }
    if (order.only_if && at(state, order.only_if) == 0) return;
    for (const Side& side : shape_.box) {
      EXPECT_LE(at(state, side.low), state[side.column]);
      EXPECT_LE(state[side.column], at(state, side.high));
    }
    const auto moves = successors(state);
    ASSERT_TRUE(moves) << "The rules fail at " << shown(state);
    for (const States& next : *moves)
      ASSERT_EQ(stored_[cell_of(next)], next) << "from " << shown(state);
    stored_[cell_of(state)] = state;
    visited_.insert(state);
  }

  Shaped& game_;
  const Shape& shape_;
  std::vector<Field> fields_;
  std::vector<std::size_t> columns_;  ///< The field of each variable of the state.
  std::optional<Evaluator> evaluate_;
  std::map<TermPtr, TermPtr> with_constants_;
  std::optional<rules::Instance> instance_;
  std::vector<States> starts_;
  std::vector<Datum> start_values_;
  std::vector<States> reached_;
  std::map<States, States> stored_;  ///< Whose value each cell of the table holds.
  std::set<States> visited_;
};

}  // namespace outplay::solutions::trial
