// Variables, and the values of numbers, elements and slices.

#include "outplay/language/emit/lowering.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"

namespace outplay::codegen {

using rules::Notation;

TermPtr variable_of(const Step& step) {
  const Type type = step.value->type;
  return rules::made({.fn = Fn::variable,
                      .type = step.kind == Step::each && type.depth > 0 ? type.element() : type,
                      .value = step.variable,
                      .text = step.name});
}

Step unknown_value(const TermPtr& variable) {
  return local_step(variable, primitive_call("unknown", variable->type));
}

bool is_cheap(const Term& term) {
  constexpr int most_terms = 8;
  int terms = 0;
  return !contains(term, [&](const Term& it) {
    const bool is_plain_call = it.calls("text.at") || it.calls("abs") || it.calls("**");
    return ++terms > most_terms || it.fn == Fn::list || it.fn == Fn::any || it.fn == Fn::apply ||
           (it.fn == Fn::call && !is_plain_call);
  });
}

const Lowering::Variable* Lowering::find(const Term& variable) const {
  const auto found = std::find_if(variables_.rbegin(), variables_.rend(), [&](const Variable& it) {
    return is_same_variable(*it.term, variable);
  });
  return found == variables_.rend() ? nullptr : &*found;
}

void Lowering::scoped(const std::function<void()>& body) {
  const std::size_t variables = variables_.size();
  const auto facts = facts_;
  // Inside, the same term may mean something else.
  auto results = std::exchange(results_, {});
  body();
  results_ = std::move(results);
  facts_ = facts;
  variables_.resize(variables);
}

void Lowering::block(const std::string& key, const std::vector<Code>& operands,
                     const std::function<void()>& body) {
  out_.open(key, operands);
  scoped(body);
  has_left_ = false;
  out_.close();
}

bool Lowering::is_steady(const Term& term) const {
  return !contains(term, [&](const Term& it) {
    const Variable* known = it.fn == Fn::variable ? find(it) : nullptr;
    return known != nullptr && known->changes;
  });
}

void Lowering::assume(const TermPtr& test) {
  if (facts_ && is_steady(*test)) facts_->assume(test);
}

bool Lowering::is_proved(const TermPtr& test) const { return !facts_ || facts_->proves(test); }

Code Lowering::usual(Type type) const {
  const bool is_set = type.base == Type::set;
  return {.base = type.base == Type::text ? Code::letter : Code::number,
          .depth = type.levels() + (is_set && !unit_.has_small_sets ? 1 : 0),
          .bounds = is_set && unit_.has_small_sets ? Bounds{0, INT64_MAX} : any_word};
}

Code Lowering::as_usual(const Code& value) {
  if (value.is_array) return converted(value, "items");
  if (!value.is_scalar()) return value;
  if (value.base == Code::letter) return out_.as_text(value);
  if (value.is_foreign) {
    Code own = value.worded(out_.fill("from foreign", {value}));
    own.is_foreign = false;
    return own;
  }
  const Code n = out_.narrowed(out_.as_number(value));
  return out_.language.has("boxed number") ? out_.lengthened(n) : n;
}

Code Lowering::value(const TermPtr& term) {
  for (const auto& [other, result] : results_) {
    if (are_same(other, term)) return result;
  }
  const std::size_t before = out_.lines.size();
  Code made = computed(term);
  if (out_.lines.size() > before && made.is_scalar()) results_.emplace_back(term, made);
  return made;
}

Code Lowering::computed(const TermPtr& term) {
  if (as_comparison(*term) && term->fn != Fn::length) return test(term);
  switch (term->fn) {
    case Fn::constant: return constant(*term);
    case Fn::variable:
      if (const Variable* known = find(*term)) return known->code;
      throw std::logic_error("written code lacks the variable " + term->text);
    case Fn::add: return arithmetic("+", *term);
    case Fn::subtract: return arithmetic("-", *term);
    case Fn::multiply: return arithmetic("*", *term);
    case Fn::divide: return arithmetic("//", *term);
    case Fn::modulo: return arithmetic("%", *term);
    case Fn::least: return arithmetic("min", *term);
    case Fn::most: return arithmetic("max", *term);
    case Fn::bit_or: return arithmetic("|", *term);
    case Fn::bit_xor: return arithmetic("^", *term);
    case Fn::choose:
      return choice(*term, [&](const TermPtr& branch) {
        return term->type == Type{} && !gives_truth(*term) ? number(branch) : value(branch);
      });
    case Fn::length: return length(value(term->parts[0]));
    case Fn::index: return element(*term);
    case Fn::call: return call(term);
    case Fn::list: return list(*term);
    case Fn::let: {
      Code found;
      within(*term, [&](Int128) { found = value(term->parts[0]); });
      return found;
    }
    case Fn::any: return any(*term);
    case Fn::apply: {
      if (term->value == primitive) return primitive_value(*term);
      std::vector<Code> arguments;
      for (const TermPtr& part : term->parts) arguments.push_back(value(part));
      return invoke(unit_.callees.at(term->value), arguments);
    }
    default: return test(term);
  }
}

Code Lowering::constant(const Term& term) {
  if (term.is_text()) return out_.text_literal(term.text);
  if (term.notation == Notation::truth) return out_.truth(term.value != 0);
  if (term.type.base == Type::set && !unit_.has_small_sets) return on_sets(term);
  Code made = out_.literal(term.value);
  if (term.notation != Notation::character || term.value < ' ' || term.value > '~') return made;
  const char letter = static_cast<char>(term.value);
  const bool escapes = letter == '\\' || letter == out_.language["letter"].back();
  made.text = out_.fill("letter", {{std::string(escapes ? "\\" : "") + letter}}).text;
  made.base = Code::letter;
  return made;
}

Code Lowering::arithmetic(const std::string& symbol, const Term& term) {
  // `(x + 1) - 1`, as ranges and tables make them.
  const bool is_shift = (symbol == "+" || symbol == "-") && term[1].fn == Fn::constant;
  if (is_shift && (term[0].fn == Fn::add || term[0].fn == Fn::subtract) &&
      term[0][1].fn == Fn::constant) {
    const Int128 shift =
        (symbol == "+" ? Int128{term[1].value} : -Int128{term[1].value}) +
        (term[0].fn == Fn::add ? Int128{term[0][1].value} : -Int128{term[0][1].value});
    if (Bounds{shift, shift}.fit_32_bits()) {
      return arithmetic("+", *rules::combined(Fn::add, term[0].parts[0],
                                              rules::numeral(static_cast<rules::Word>(shift))));
    }
  }
  Code a = number(term.parts[0]);
  Code b = number(term.parts[1]);
  const auto raise_floor = [&](Code& operand, const TermPtr& part) {
    if (operand.bounds.low < 0 && operand.bounds.high >= 0 &&
        is_proved(rules::combined(Fn::at_most, rules::numeral(0), part)))
      operand.bounds.low = 0;
  };
  if ((symbol == "//" || symbol == "%") && !out_.language.has("floors")) {
    raise_floor(a, term.parts[0]);
    raise_floor(b, term.parts[1]);
  }
  constexpr rules::Word longest_shift = 62;
  if ((symbol == ">>" || symbol == "<<") && b.bounds.high > longest_shift &&
      b.bounds.low <= longest_shift &&
      is_proved(rules::combined(Fn::at_most, term.parts[1], rules::numeral(longest_shift))))
    b.bounds.high = longest_shift;
  return out_.arithmetic(symbol, a, b);
}

Code Lowering::length(const Code& list) {
  if (list.base == Code::letter && list.depth == 0) return out_.literal(1);
  const std::string key = list.is_text()  ? out_.first_of({"text length", "length"})
                          : list.is_array ? out_.first_of({"array length", "length"})
                                          : "length";
  Code made = out_.applied(key, {list.is_literal ? out_.owned(list) : list}, {0, list.longest});
  made.is_short = out_.language.has("type short");
  return made;
}

Code Lowering::item_at(const Code& list, const Code& index) {
  if (list.depth == 0) return list;
  if (list.is_text() && out_.language.has("bytes") &&
      std::any_of(list.text.begin(), list.text.end(), [](char c) { return (c & 0x80) != 0; }))
    fail_input("The code would take {} as bytes, but it has characters beyond ASCII. Use {}.",
               printable(list.text), marked({Setting::lang, "python"}));
  const std::string key = list.is_text() ? "letter at" : list.is_array ? "index" : "list index";
  const Code place = out_.as_index(index);
  const std::string pattern = out_.first_of({key, "index"});
  Code item = list.worded(out_.fill(pattern, {list, place}));
  if (--item.depth == 0 || item.is_text()) item.is_array = false;
  if (item.is_scalar() && !list.is_array && !list.is_text()) item.holding = Code::box;
  item.longest = longest_list;
  return item;
}

Code Lowering::element(const Term& term) {
  if (const std::optional<Code> first = first_item(term)) return *first;
  Code list = value(term.parts[0]);
  // A row must not outlive its list.
  if (list.depth > 1 && list.holding == Code::temporary && out_.language.has("alias"))
    list = out_.let("rows", list);
  const bool counts_back = out_.language.has("python slices");
  return item_at(list, number(counts_back ? as_written(term.parts[1]) : term.parts[1]));
}

Code Lowering::slice(const TermPtr& term) {
  const auto whole = [&](const TermPtr& items) { return usual_value(items); };
  if (out_.language.has("python slices")) {
    const rules::Slice it = as_slice(*term).value();
    const auto bound = [&](const TermPtr& given) { return given ? number(given).text : ""; };
    const Code list = whole(it.list);
    const std::string first = bound(it.first);
    const std::string end = bound(it.end);
    return list.worded({fmt::format("{}[{}:{}{}{}]", list.within(Code::whole), first, end,
                                    it.step ? ":" : "", bound(it.step))});
  }
  Code list = whole(term->parts[0]);
  if (list.is_literal) list = out_.owned(list);
  const TermPtr size = rules::made({.fn = Fn::length, .parts = {term->parts[0]}});
  const auto held = [&](const TermPtr& place, const TermPtr& limit) {
    const bool is_within = out_.language.has("clamps slices") || place->is_number(0) ||
                           is_proved(rules::combined(Fn::at_most, place, limit));
    return is_within ? place : rules::combined(Fn::least, place, limit);
  };
  const bool is_to_end = (*term)[2].is_number(INT64_MAX);
  if (is_to_end && (*term)[1].is_number(0)) return list;
  const TermPtr end = is_to_end ? size : held(term->parts[2], size);
  const TermPtr first = held(term->parts[1], end);

  const std::string kind = list.is_text() ? "text " : "";
  const std::string key =
      out_.first_of({kind + (is_to_end ? "rest" : "slice"), kind + "slice", "slice"});
  const Code from = number(first);
  const Code to = number(end);
  const bool has_count = end->fn == Fn::add && are_same(end->parts[0], first);
  const Code count = has_count ? number(end->parts[1]) : out_.arithmetic("-", to, from);
  return list.worded(out_.fill(key, {list, out_.as_index(from), out_.as_index(to), count}),
                     out_.language.has("views") ? Code::view : Code::temporary);
}

Code Lowering::concatenated(const Code& a, const Code& b) {
  const bool owns = a.binding != Code::sum &&
                    (out_.language.has("joins in place") || (a.is_literal && b.is_literal));
  Code words = out_.fill("join", {{(owns ? out_.owned(a) : a).within(Code::sum)}, b});
  words.binding = Code::sum;
  return a.worded(words, Code::temporary);
}

Code Lowering::listed_codes(const std::vector<Code>& all) {
  Code made;
  for (const Code& it : all) made.text += (made.text.empty() ? "" : ", ") + it.text;
  return made;
}

}  // namespace outplay::codegen
