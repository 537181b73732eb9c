// The bytecode of loops that search a list: they stop at what they find, or go through an index.

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/run/generator.hpp"

namespace outplay::rules {

/// `[...][0]` and `([...] + [x])[0]` stop at the comprehension's first element.
std::optional<Register> Generator::first_element(const Term& term) {
  if (term.fn != Fn::index || !term[1].is_number(0)) return std::nullopt;
  const bool is_joined = term[0].calls("list.join");
  const Term& items = is_joined ? term[0][0] : term[0];
  if (items.fn != Fn::list || items.steps.empty()) return std::nullopt;
  const Register result = compute(Op::copy, 0);
  Label found;
  within(items.steps, true, [&] {
    copy(result, value(items[0]));
    jump(found);
  });
  // Register 0 is also the empty list.
  const Register rest = is_joined ? value(term[0][1]) : 0;
  at_ = term.at;
  copy(result, compute(Op::index, rest, 0));
  place(found);
  return result;
}

bool Generator::is_worth_an_index(const Term& list) const {
  // Native code goes through so many elements in about the time of one look-up.
  constexpr std::size_t longest_scanned = 12;
  if (const auto known = known_list ? known_list(list) : std::nullopt)
    return length_of(*known) > longest_scanned;
  // Any other list would be made afresh each time.
  return list.fn == Fn::variable || (list.fn == Fn::index && list[0].fn == Fn::variable);
}

std::uint8_t Generator::builtin_for(const Term& call) const {
  const bool counts = call.calls("list.count");
  if ((counts || call.calls("list.has")) && is_constant(program_, call[0]) &&
      is_worth_an_index(call[0]))
    return builtin_index(counts ? "lookup.count" : "lookup.has");
  return static_cast<std::uint8_t>(call.value);
}

void Generator::look_up(const Step& step, const Lookup& lookup, bool frees,
                        const std::function<void()>& body) {
  const Register items = value(*lookup.list);
  // The key need have no value where the loop has no turn.
  Label done;
  jump(done, Op::jump_equal, compute(Op::length, items), 0);
  const Register key = value(*lookup.key);
  const Register bucket = fresh();
  at_ = step.value->at;
  emit({Op::call, builtin_index("lookup.bucket"),
        static_cast<std::uint8_t>(lookup.list->type.levels()), bucket, items, key,
        constant(lookup.kind)});
  const Register counter = compute(Op::copy, 0);
  loop(counter, compute(Op::subtract, compute(Op::length, bucket), constant(1)), frees, [&] {
    const Register position = call("lookup.position", bucket, counter);
    if (step.kind == Step::each) {
      emit({.op = Op::index, .to = step.variable, .a = items, .b = position});
    } else {
      emit({.op = Op::add, .to = step.variable, .a = position, .b = constant(lookup.offset)});
    }
    body();
  });
  place(done);
}

}  // namespace outplay::rules
