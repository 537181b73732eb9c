#include "outplay/language/front/program.hpp"

#include "outplay/language/front/term_builders.hpp"

namespace outplay::rules {

TermPtr term_for(const Variable& declared) {
  return made({.fn = Fn::variable,
               .type = declared.slot.type,
               .value = declared.slot.reg,
               .text = declared.name});
}

std::vector<TermPtr> state_of(const Program& program) {
  std::vector<TermPtr> state;
  for (const Variable& it : program.variables) {
    if (it.kind == Declaration::state) state.push_back(term_for(it));
  }
  if (program.has_player)
    state.push_back(term_for({.name = "player", .slot = program.state.back()}));
  return state;
}

}  // namespace outplay::rules
