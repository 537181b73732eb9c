// Variables, and the values of numbers and texts.

#include "outplay/language/emit/lowering.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"

namespace outplay::codegen {

bool is_of_numerals(const Term& list) {
  const auto items = written_items(list);
  return items && !items->empty() &&
         std::all_of(items->begin(), items->end(),
                     [](const TermPtr& it) { return it->is_number(it->value); });
}

void Lowering::bind(const std::string& name, const Code& value) {
  auto& variables = scopes_.back().variables;
  variables.insert(variables.begin(), {{.kind = rules::Step::local, .name = name}, value});
}

void Lowering::with_name(const std::string& name, const Code& value,
                         const std::function<void()>& body) {
  scopes_.emplace_back();
  bind(name, value);
  body();
  scopes_.pop_back();
}

void Lowering::block(const std::string& key, const std::vector<Code>& operands,
                     const std::function<void()>& body) {
  out_.open(key, operands);
  scopes_.emplace_back();
  body();
  scopes_.pop_back();
  out_.close();
}

void Lowering::keep(const Code& variable) {
  if (out_.language.has("keep")) out_.say("keep", {variable});
}

const Code* Lowering::known(const TermPtr& term) const {
  for (std::size_t depth = scopes_.size(); depth-- > 0;) {
    const Scope& scope = scopes_[depth];
    for (const auto& [other, result] : scope.results) {
      if (are_same(other, term)) return &result;
    }
    bool is_of_this_scope = false;
    for (const auto& [step, variable] : scope.variables) {
      if (step.binds(*term)) return &variable;
      is_of_this_scope = is_of_this_scope || uses(*term, step);
    }
    // Farther out, the same term meant something else.
    if (is_of_this_scope) break;
  }
  return nullptr;
}

Code Lowering::value(const TermPtr& term) {
  if (const Code* found = known(term)) return *found;
  const std::size_t before = out_.lines.size();
  const bool was_order_free = std::exchange(is_order_free_, false);
  Code made = computed(term);
  is_order_free_ = was_order_free;
  if (out_.lines.size() > before) scopes_.back().results.emplace_back(term, made);
  return made;
}

Code Lowering::computed(const TermPtr& term) {
  if (as_comparison(*term)) return test(term);
  switch (term->fn) {
    case Fn::constant:
      return term->type == Type{Type::set} ? numbers_of(term, "distinct") : constant(*term);
    case Fn::variable: return other_name(term->text);
    case Fn::add: return arithmetic("+", *term);
    case Fn::subtract: return arithmetic("-", *term);
    case Fn::multiply: return arithmetic("*", *term);
    case Fn::divide: return arithmetic("//", *term);
    case Fn::modulo: return arithmetic("%", *term);
    case Fn::least: return arithmetic("min", *term);
    case Fn::most: return arithmetic("max", *term);
    case Fn::bit_or: return arithmetic("|", *term);
    case Fn::bit_xor: return arithmetic("^", *term);
    case Fn::choose: return choice(*term);
    case Fn::length: return length(value(term->parts[0]));
    case Fn::index:
      if (term->notation == rules::Notation::character) cannot_write("ord");
      return element(*term);
    case Fn::call: return call(term);
    case Fn::list: return is_of_numerals(*term) ? table(term->parts) : numbers_of(term, "items");
    case Fn::let: {
      Code found;
      within(*term, [&](Int128) { found = value(term->parts[0]); });
      return found;
    }
    case Fn::any: cannot_write("any or all");
    case Fn::apply: cannot_write(term->text);
    default: return test(term);
  }
}

Code Lowering::constant(const Term& term) {
  if (term.is_text()) return text_literal(term.text);
  if (term.notation == rules::Notation::truth) return out_.truth(term.value != 0);
  return out_.literal(term.value);
}

Code Lowering::arithmetic(const std::string& symbol, const Term& term) {
  const Code a = number(term.parts[0]);
  return out_.arithmetic(symbol, a, number(term.parts[1]));
}

Code Lowering::as_text(const Code& value) {
  if (value.is_text()) return value;
  if (value.depth > 0) cannot_write("a list in 'output'");
  return text_literal("").worded(
      out_.applied(value.base == Code::letter ? "letter as text" : "as text", {value}, {}));
}

Code Lowering::spelt(const Code& text) {
  if (!text.is_text()) return text;
  if (has_text_beyond_ascii_) cannot_write("the characters of a text beyond ASCII");
  return text.is_literal ? text.worded(out_.fill("own", {text})) : text;
}

Code Lowering::text_literal(const std::string& characters) {
  Code made{"\"", Code::whole, Code::letter, 1};
  for (const char c : characters) {
    if (c >= 0 && c < ' ' && c != '\n' && c != '\t') cannot_write("a control character");
    has_text_beyond_ascii_ = has_text_beyond_ascii_ || (c & 0x80) != 0;
    made.text += c == '\n'               ? "\\n"
                 : c == '\t'             ? "\\t"
                 : c == '"' || c == '\\' ? std::string{'\\', c}
                                         : std::string{c};
  }
  made.text += '"';
  made.is_literal = true;
  return made;
}

Code Lowering::concatenated(const Code& a, const Code& b) {
  const bool is_joined = a.binding == Code::sum;
  const bool owns =
      !is_joined && (out_.language.has("joins in place") || (a.is_literal && b.is_literal));
  const Code start = owns ? out_.fill("own", {a}) : a;
  Code made = a.worded(out_.fill("join", {{start.within(Code::sum)}, b}));
  made.binding = Code::sum;
  return made;
}

Code Lowering::table(const std::vector<TermPtr>& numbers) {
  Code list{.text = out_.fresh_name("table"),
            .depth = 1,
            .bounds = {numbers[0]->value, numbers[0]->value},
            .longest = std::ssize(numbers)};
  std::vector<std::string> items;
  for (const TermPtr& term : numbers) {
    const Code item = out_.literal(term->value);
    items.push_back(item.text);
    list.bounds = list.bounds.hull(item.bounds);
  }
  out_.say("table", {list, {fmt::format("{}", fmt::join(items, ", "))}});
  return list;
}

Code Lowering::length(const Code& list) {
  if (list.depth == 0) cannot_write("the length of a character");
  return out_.applied(list.is_text() ? out_.first_of({"text length", "length"}) : "length",
                      {spelt(list)}, {0, list.longest});
}

Code Lowering::item_at(const Code& list, const Code& index) {
  if (list.depth == 0) cannot_write("the characters of a character");
  Code item =
      list.worded(out_.applied(list.is_text() ? "letter at" : "index", {spelt(list), index}, {}));
  item.is_short = false;
  --item.depth;
  item.longest = Code().longest;
  return item;
}

Code Lowering::element(const Term& term) {
  const Code list = value(term.parts[0]);
  const Code index = number(as_written(term.parts[1]));
  if (index.bounds.high >= 0) return item_at(list, index);
  if (!index.is_constant) cannot_write("an index below 0");
  return item_at(list, out_.arithmetic("-", length(list), out_.literal(-index.bounds.high)));
}

}  // namespace outplay::codegen
