#include "outplay/language/run/probe.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/language/front/hoisting.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {

Probe::Probe(const TermPtr& formula, const std::vector<Field>& inputs, Budget& budget,
             const Source* source)
    : instance_(compile_formula(formula, inputs, source), NamedValues(inputs.size()), budget),
      machine_(instance_) {
  for (const Variable& input : program().variables)
    used_.push_back(rules::uses(term(), input.slot.reg));
  for (const Field& input : inputs) may_be_absent_.push_back(input.may_be_absent);
}

std::unique_ptr<Probe> Probe::of_formula(const TermPtr& formula, const std::vector<Field>& inputs,
                                         Budget& budget) {
  return std::make_unique<Probe>(hoisted(formula), inputs, budget);
}

Word Probe::value(const NamedValues& values) {
  machine_.arena().release(0);
  machine_.restart();
  for (std::size_t i = 0; i < used_.size(); ++i) {
    const Operand slot = program().variables[i].slot;
    if (!used_[i]) continue;
    if (may_be_absent_[i]) {
      machine_[slot.reg] = store_datum(machine_.arena(), values[i].value_or(Datum()), slot.type);
      continue;
    }
    if (!values[i] || values[i]->is_several) {
      program().source.fail(
          term().at, fmt::format("'{}' is not one value that was read. Use another name here.",
                                 printable(program().variables[i].name)));
    }
    machine_[slot.reg] = store_datum(machine_.arena(), *values[i], slot.type);
  }
  return machine_.evaluate(program().assumptions[0]);
}

bool Probe::holds(const NamedValues& values) {
  const Word found = value(values);
  return term().type.levels() > 0 ? length_of(found) > 0 : found != 0;
}

std::vector<Word> Probe::numbers(const NamedValues& values) {
  const std::span<const Word> all = machine_.arena().read(value(values));
  return {all.begin(), all.end()};
}

std::string Probe::text(const NamedValues& values) {
  std::string text;
  append(value(values), term().type, text);
  return text;
}

void Probe::append(Word value, Type type, std::string& text) {
  Arena& arena = machine_.arena();
  if (type == Type{Type::set})
    return append(arena.store(arena.members(value)), {Type::integer, 1}, text);
  if (type == Type{}) text += std::to_string(value);
  for (std::size_t i = 0; type != Type{} && i < length_of(value); ++i) {
    if (type.depth == 0) {
      append_utf8(text, static_cast<char32_t>(arena.data(value)[i]));
    } else {
      append(arena.data(value)[i], type.element(), text += i > 0 ? " " : "");
    }
  }
}

}  // namespace outplay::rules
