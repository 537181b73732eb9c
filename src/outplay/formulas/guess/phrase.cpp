#include "outplay/formulas/guess/phrase.hpp"

#include "outplay/core/wording.hpp"

namespace outplay::formulas {

Phrase operator&&(const Phrase& a, const Phrase& b) {
  if (a == truth(true) || b == truth(false)) return b;
  if (b == truth(true) || a == truth(false)) return a;
  return {a.within(Phrase::both) + " and " + b.within(Phrase::both), Phrase::both};
}

Phrase operator||(const Phrase& a, const Phrase& b) {
  if (a == truth(false) || b == truth(true)) return b;
  if (b == truth(false) || a == truth(true)) return a;
  return {a.within(Phrase::either) + " or " + b.within(Phrase::either), Phrase::either};
}

Phrase chosen(const Phrase& yes, const Phrase& test, const Phrase& no) {
  if (yes == no || test == truth(false)) return no;
  if (test == truth(true)) return yes;
  return {fmt::format("{} if {} else {}", yes.within(Phrase::either), test.within(Phrase::either),
                      no.text),
          Phrase::choice};
}

Phrase compared(const Phrase& a, std::string_view relation, const Phrase& b) {
  return {fmt::format("{} {} {}", a.within(Phrase::sum), relation, b.within(Phrase::sum)),
          Phrase::comparison};
}

Phrase membership(const Phrase& x, const std::vector<std::int64_t>& members, bool is_in) {
  if (members.empty()) return truth(!is_in);
  if (members.size() == 1) return compared(x, is_in ? "==" : "!=", number(members[0]));
  return compared(x, is_in ? "in" : "not in", {fmt::format("{{{}}}", fmt::join(members, ", "))});
}

Phrase number(std::int64_t n) { return {std::to_string(n), n < 0 ? Phrase::sum : Phrase::whole}; }

}  // namespace outplay::formulas
