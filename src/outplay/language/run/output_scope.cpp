#include "outplay/language/run/output_scope.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {

OutputScope::OutputScope(std::shared_ptr<const Program> program, const JudgeInput& input,
                         std::span<const Computed> terms, Ask ask, Budget& budget)
    : program_(std::move(program)),
      ask_(std::move(ask)),
      budget_(budget),
      at_(terms[0].term->at),
      unused_(program_->variable_count, true),
      entered_(program_->functions.size()) {
  for (const Computed& it : terms) note_uses(*it.term);
  const std::vector<Variable>& variables = program_->variables;
  for (std::size_t i = variables.size(); i-- > 0;) {
    const Variable& it = variables[i];
    if (!unused_[it.slot.reg] && it.first) note_uses(*it.first->term);
  }
  std::vector<bool> is_placed = unused_;
  for (const Variable& it : variables) {
    if (!unused_[it.slot.reg] && it.kind != Declaration::let)
      own_.emplace_back(&it, input.field_named(it.name));
    is_placed[it.slot.reg] = true;
  }
  const auto add = [&](Operand slot, const std::string& name) {
    if (!is_placed[slot.reg]) others_.emplace_back(slot, input.field_named(name));
    is_placed[slot.reg] = true;
  };
  if (program_->has_player) add(program_->state.back(), "player");
  if (!program_->input) return;
  for (const Layout::Item& item : program_->input->items())
    add({static_cast<Register>(item.variable->value), item.variable->type}, item.name);
}

void OutputScope::note_uses(const Term& term) {
  for_each_term(term, [&](const Term& it) {
    const auto index = static_cast<std::size_t>(it.value);
    if (it.fn == Fn::variable) unused_[index] = false;
    if (it.fn != Fn::apply || entered_[index]) return;
    entered_[index] = true;
    note_uses(*program_->functions[index].body);
  });
}

void OutputScope::fail_absent(const std::string& name) const {
  program_->source.fail(
      at_,
      fmt::format("'{}' is not one value that was read. Use another name here.", printable(name)));
}

Machine& OutputScope::load(const NamedValues& values, std::uint64_t case_number) {
  for (const auto& [variable, field] : own_) {
    const bool has_one_first =
        variable->first && variable->first->result.type == variable->slot.type;
    if (values[field] ? values[field]->is_several : !has_one_first) fail_absent(variable->name);
  }
  if (!machine_ || !instance_->has_givens(values)) {
    machine_.reset();
    instance_.emplace(program_, values, budget_, unused_);
    instance_->constants.ask = ask_;
    machine_.emplace(*instance_);
  }
  Machine& machine = *machine_;
  machine.arena().release(0);
  machine.restart();
  machine[static_cast<Register>(program_->case_number->value)] = static_cast<Word>(case_number);
  for (const auto& [slot, field] : others_)
    machine[slot.reg] = values[field] ? store_datum(machine.arena(), *values[field], slot.type) : 0;
  for (const auto& [variable, field] : own_) {
    if (variable->kind != Declaration::state) continue;
    const Word value = values[field]
                           ? store_datum(machine.arena(), *values[field], variable->slot.type)
                           : machine.evaluate(*variable->first);
    machine[variable->slot.reg] = value;
  }
  return machine;
}

}  // namespace outplay::rules
