#include "outplay/language/emit/lowering.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/hoisting.hpp"

namespace outplay::codegen {

using rules::Expression;
using rules::Node;

namespace {

/// The same for two expressions just if they are the same.
std::string key_of(const Node& node) {
  if (!node) return "_";
  if (node->kind == Expression::name) return node->text;
  std::string key = fmt::format("({} {} {}", static_cast<int>(node->kind), node->text, node->value);
  for (const Node& part : node->parts) key += ' ' + key_of(part);
  for (const rules::Clause& clause : node->clauses)
    key += fmt::format(" {}:{}", fmt::join(clause.names, ","), key_of(clause.value));
  return key + ')';
}

bool is_of_numbers(const Node& list) {
  return !list->parts.empty() &&
         std::all_of(list->parts.begin(), list->parts.end(), [](const Node& it) {
           return it->kind == Expression::number ||
                  (it->is("-") && it->parts[0]->kind == Expression::number &&
                   it->parts[1]->kind == Expression::number);
         });
}

/// False only for what surely is one expression.
bool may_need_statements(const Node& node) {
  if (!node) return false;
  const bool is_of_integers = node->parts.size() > 1 && node->text != "count" &&
                              node->text != "runs" && node->text != "range";
  const bool is_plain_call =
      is_of_integers || node->text == "abs" || node->text == "len" || node->text == "str";
  return (node->kind == Expression::call && !is_plain_call) || node->kind > Expression::call ||
         node->is("[:]") || node->is("..") || node->is("in") ||
         std::any_of(node->parts.begin(), node->parts.end(), may_need_statements);
}

Node call_of(std::string function, Node argument) {
  return std::make_shared<Expression>(
      Expression{Expression::call, std::move(function), 0, {std::move(argument)}});
}

}  // namespace

const Code* Lowering::known(const Node& node, const std::string& key) const {
  for (std::size_t depth = scopes_.size(); depth-- > 0;) {
    const auto& scope = scopes_[depth];
    const auto& among = node->kind == Expression::name ? scope.names : scope.results;
    if (among.contains(key)) return &among.at(key);
    // Farther out, the same words meant something else.
    const auto is_mentioned = [&](const auto& name) { return rules::mentions(node, {name.first}); };
    if (std::any_of(scope.names.begin(), scope.names.end(), is_mentioned)) break;
  }
  return nullptr;
}

Code Lowering::value(const Node& node) {
  const std::string key = key_of(node);
  if (const Code* found = known(node, key)) return *found;
  const std::size_t before = out_.lines.size();
  const bool was_order_free = std::exchange(is_order_free_, false);
  Code made = computed(node);
  is_order_free_ = was_order_free;
  if (out_.lines.size() > before) scopes_.back().results[key] = made;
  return made;
}

Code Lowering::distinct(const std::string& name) {
  return value(call_of("set", std::make_shared<Expression>(Expression{Expression::name, name})));
}

void Lowering::keep(const Code& variable) {
  if (out_.language.has("keep")) out_.say("keep", {variable});
}

bool Lowering::must_wait(std::span<const Node> nodes) const {
  return out_.follows_the_rules && std::any_of(nodes.begin(), nodes.end(), may_need_statements);
}

// The declaration comes first, but its type is known only once the branches are.
Code Lowering::branched(const Code& test, const std::function<Code()>& yes,
                        const std::function<Code()>& no) {
  const Code holds = out_.let("holds", test);
  const std::size_t place = out_.lines.size();
  const Code variable{out_.fresh_name("chosen")};
  std::optional<Code> result;
  for (const bool is_yes : {true, false}) {
    block("if", {out_.as_test(holds, is_yes)}, [&] {
      Code found = out_.narrowed(is_yes ? yes() : no());
      if (found.depth > (found.is_text() ? 1 : 0)) cannot_write("a choice of lists");
      out_.say("assign", {variable, found.is_text() ? out_.fill("own", {found}) : found});
      if (result) found.bounds = found.bounds.hull(result->bounds);
      result = found.worded(variable);
    });
  }
  result->is_short = false;
  const Code blank = result->is_text()            ? out_.fill("own", {text_literal("")})
                     : result->base == Code::test ? out_.fill("false")
                                                  : out_.literal(0);
  out_.say(out_.first_of({"variable", "let"}), {out_.type_of(*result), variable, blank});
  out_.move_last_line_to(place);
  return *result;
}

Code Lowering::choice(const Node& node) {
  const Code holds = test(node->parts[0]);
  const auto branch = [&](std::size_t part) {
    const Code found = value(node->parts[part]);
    return found.base == Code::letter ? as_text(found) : found;
  };
  if (must_wait(std::span(node->parts).subspan(1)))
    return branched(
        holds, [&] { return out_.as_number(branch(1)); },
        [&] { return out_.as_number(branch(2)); });
  const Code yes = branch(1);
  return out_.chosen(holds, yes, branch(2));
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

Code Lowering::computed(const Node& node) {
  switch (node->kind) {
    case Expression::number: return out_.literal(node->value);
    case Expression::string: return text_literal(node->text);
    case Expression::name:
      if (node->text == "true" || node->text == "True") return truth(true);
      if (node->text == "false" || node->text == "False") return truth(false);
      return other_name(node->text);
    case Expression::operation: return operation(node);
    case Expression::call: return call(node);
    default:
      if (node->kind == Expression::list && is_of_numbers(node)) return table(node->parts);
      return numbers_of(node);
  }
}

Code Lowering::truth(bool holds) const {
  Code made{out_.language[holds ? "true" : "false"], Code::whole, Code::test, 0, {holds, holds}};
  made.is_constant = true;
  return made;
}

Code Lowering::numbers_of(const Node& list) {
  return collected("items", [&](const Visit& visit) {
    for_each(list, [&](const Code& item, Int128 count) {
      if (item.depth > 0 || item.base == Code::letter)
        cannot_write("a new list of lists or of characters");
      visit(item, count);
    });
  });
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

Code Lowering::text(const Node& node) { return as_text(number(node)); }

Code Lowering::concatenated(const Code& a, const Code& b) {
  const bool is_joined = a.binding == Code::sum;
  const bool owns =
      !is_joined && (out_.language.has("joins in place") || (a.is_literal && b.is_literal));
  const Code start = owns ? out_.fill("own", {a}) : a;
  Code made = a.worded(out_.fill("join", {{start.within(Code::sum)}, b}));
  made.binding = Code::sum;
  return made;
}

Code Lowering::beside(const Code& other, const Node& node) {
  if (other.base != Code::letter || other.depth != 0 || node->kind != Expression::string ||
      node->text.size() != 1)
    return number(node);
  const char letter = node->text[0];
  if (letter < ' ') cannot_write("a control character");
  const bool escapes = letter == '\\' || letter == out_.language["letter"].back();
  return other.worded(out_.fill("letter", {{(escapes ? "\\" : "") + node->text}}));
}

Code Lowering::table(const std::vector<Node>& numbers) {
  Code list{out_.fresh_name("table"),  Code::whole,        Code::number, 1,
            number(numbers[0]).bounds, std::ssize(numbers)};
  std::vector<std::string> items;
  for (const Node& node : numbers) {
    items.push_back(number(node).text);
    list.bounds = list.bounds.hull(number(node).bounds);
  }
  out_.say("table", {list, {fmt::format("{}", fmt::join(items, ", "))}});
  return list;
}

Code Lowering::membership(const Node& node, bool holds) {
  const Node& all_members = node->parts[1];
  const Code x = number(node->parts[0]);
  if (!x.is_number()) cannot_write("in, of lists or texts");
  std::vector<Node> members = all_members->parts;
  if (all_members->is("..")) {
    const Code is_above = out_.compared(number(members[0]), holds ? "<=" : ">", x);
    return out_.joined(is_above, holds, out_.compared(x, holds ? "<=" : ">", number(members[1])));
  }
  const bool is_written_out =
      all_members->kind == Expression::set || all_members->kind == Expression::list;
  if (!is_written_out || !is_of_numbers(all_members))
    return out_.as_test(count_of(x, all_members), holds);
  if (members.size() > 3) {
    std::sort(members.begin(), members.end(), [&](const Node& a, const Node& b) {
      return number(a).bounds.low < number(b).bounds.low;
    });
    Code found = out_.applied("contains", {table(members), x}, {});
    found.base = Code::test;
    found.binding = std::max(found.binding, Code::comparison);
    return out_.as_test(found, holds);
  }
  Code all;
  for (const Node& member : members) {
    const Code one = out_.compared(x, holds ? "==" : "!=", number(member));
    all = all.text.empty() ? one : out_.joined(all, !holds, one);
  }
  return all;
}

Code Lowering::test(const Node& node, bool holds) {
  static const std::map<std::string, std::string> opposites{
      {"==", "!="}, {"!=", "=="}, {"<", ">="}, {">=", "<"}, {">", "<="}, {"<=", ">"}};
  const std::vector<Node>& parts = node->parts;
  if (node->is("not")) return test(parts[0], !holds);
  if (node->is("in")) return membership(node, holds);
  if (node->is("and") || node->is("or")) {
    const Code first = test(parts[0], holds);
    const bool needs_both = node->is("and") == holds;
    const auto second = [&] { return test(parts[1], holds); };
    if (!must_wait(std::span(parts).subspan(1))) return out_.joined(first, needs_both, second());
    return branched(out_.as_test(first, needs_both), second, [&] { return truth(!needs_both); });
  }
  if (node->is("if") && !must_wait(std::span(parts).subspan(1))) {
    const std::array tests{test(parts[0]), test(parts[1], holds), test(parts[2], holds)};
    return out_.chosen(tests[0], tests[1], tests[2]);
  }
  if (node->kind == Expression::operation && opposites.contains(node->text)) {
    const Code left = number(parts[0]);
    return out_.compared(left, holds ? node->text : opposites.at(node->text),
                         beside(left, parts[1]));
  }
  const Code found = value(node);
  if (found.is_constant) return truth((found.bounds.low != 0) == holds);
  return out_.as_test(found.depth > 0 ? length(found) : found, holds);
}

Code Lowering::length(const Code& list) {
  if (list.depth == 0) cannot_write("the length of a character");
  return out_.applied(list.is_text() ? "text length" : "length", {spelt(list)}, {0, list.longest});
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

Code Lowering::operation(const Node& node) {
  const std::string& symbol = node->text;
  const std::vector<Node>& parts = node->parts;
  if (std::string_view(" not in and or == != < <= > >= ").find(' ' + symbol + ' ') !=
      std::string_view::npos)
    return test(node);
  if (symbol == "if") return choice(node);
  if (symbol == "[:]" || symbol == ".." ||
      (symbol == "+" && (parts[0]->kind == Expression::list || parts[1]->kind == Expression::list)))
    return numbers_of(node);
  const Code a = number(parts[0]);
  const Code b = number(parts[1]);
  if (symbol == "[]") {
    const bool is_from_end = b.bounds.high < 0;
    if (is_from_end && !b.is_constant) cannot_write("an index below 0");
    return item_at(a,
                   is_from_end ? out_.arithmetic("-", length(a), out_.literal(-b.bounds.high)) : b);
  }
  if (symbol == "+" && a.base == Code::letter && a.depth <= 1)
    return concatenated(as_text(a), as_text(b));
  return out_.arithmetic(symbol, a, b);
}

Code Lowering::count_of(const Code& wanted, const Node& list) {
  return reduced("sum", [&](const Visit& visit) {
    for_each(list, [&](const Code& item, Int128 count) {
      visit(out_.compared(out_.as_number(item), "==", wanted), count);
    });
  });
}

Code Lowering::call(const Node& node) {
  const std::string& function = node->text;
  const std::vector<Node>& parts = node->parts;
  const auto is_among = [&](std::string_view all) {
    return all.find(' ' + function + ' ') != std::string_view::npos;
  };
  if (parts.empty()) cannot_write(function + "()");
  const auto items = [&](const Visit& visit) { for_each(parts[0], visit); };
  if (is_among(" sum xor min max gcd ") && parts.size() == 1) return reduced(function, items);
  if (is_among(" xor min max gcd bitand ")) {
    Code all = number(parts[0]);
    for (std::size_t i = 1; i < parts.size(); ++i)
      all = out_.arithmetic(function == "xor"      ? "^"
                            : function == "bitand" ? "&"
                                                   : function,
                            all, number(parts[i]));
    return all;
  }
  if (function == "count") {
    return count_of(parts[1]->kind == Expression::string
                        ? beside({"", Code::whole, Code::letter}, parts[1])
                        : number(parts[1]),
                    parts[0]);
  }
  if (function == "len") return length(value(parts[0]));
  if (function == "str") return text(parts[0]);
  if (function == "list") return value(parts[0]);
  if (function == "abs") return out_.magnitude(number(parts[0]));
  if (function == "isqrt") return out_.root(number(parts[0]));
  if (function == "is_prime") {
    const Code n = number(parts[0]);
    const Code has_one_factor =
        out_.compared(length(value(call_of("factors", parts[0]))), "==", out_.literal(1));
    return n.bounds.low >= 0
               ? has_one_factor
               : out_.joined(out_.compared(n, ">", out_.literal(0)), true, has_one_factor);
  }
  if (is_among(" popcount bit_length ")) {
    Code n = out_.magnitude(number(parts[0]));
    // A point after a bare number would be a decimal point.
    if (n.is_constant) n.binding = Code::loose;
    Bounds digits;
    while (n.bounds.high >> static_cast<int>(digits.high) > 0) ++digits.high;
    return out_.applied(function, {n}, digits);
  }
  if (is_among(" sorted zeckendorf ")) {
    const Code list =
        function == "sorted" ? value(parts[0]) : collected("parts", [&](const Visit& visit) {
          for_each_fibonacci_part(number(parts[0]), visit);
        });
    if (list.base != Code::number || list.depth != 1) cannot_write(function);
    return out_.let("ordered", list.worded(out_.fill("sorted", {list})));
  }
  return collected(function == "set" ? "distinct" : function, [&](const Visit& visit) {
    if (!for_each_result(node, visit, "x")) cannot_write(function);
  });
}

// The declaration comes first, but its type is known only once the items are.
Code Lowering::reduced(const std::string& function, const std::function<void(const Visit&)>& fill) {
  const std::size_t place = out_.lines.size();
  Code total{out_.fresh_name(function == "min"   ? "least"
                             : function == "max" ? "most"
                             : function == "gcd" ? "common"
                                                 : "total")};
  bool is_first = true;
  is_order_free_ = true;
  fill([&](const Code& item, Int128 count) {
    const Code n =
        out_.follows_the_rules ? out_.narrowed(out_.as_number(item)) : out_.as_number(item);
    const Bounds own = function == "sum"   ? n.bounds * Bounds{0, count}
                       : function == "xor" ? Writer::bits_of(n.bounds)
                       : function == "gcd" ? Bounds{0, n.bounds.magnitude()}
                                           : n.bounds;
    const Bounds all = std::exchange(is_first, false) ? own
                       : function == "sum"            ? total.bounds + own
                                                      : total.bounds.hull(own);
    const bool may_be_wide = function == "sum" && !out_.follows_the_rules;
    total = out_.fitted(out_.literal(0), may_be_wide ? all : out_.narrowed(all)).worded(total);
    total.is_short = false;
    if (function == "sum" && item.base == Code::test)
      return block("if", {item}, [&] { out_.change(total, "+", out_.literal(1)); });
    if (function == "sum" || function == "xor")
      return out_.change(total, function == "sum" ? "+" : "^", n);
    out_.say("assign", {total, out_.fill(function, {total, n})});
  });
  is_order_free_ = false;
  Code start = out_.fitted(out_.literal(0), total.bounds);
  if (function == "min" || function == "max") start = out_.fill("largest");
  if (function == "max") start = total.bounds.low >= 0 ? out_.literal(0) : Code{'-' + start.text};
  out_.say(out_.first_of({"variable", "let"}), {out_.type_of(total), total, start});
  out_.move_last_line_to(place);
  return total;
}

Code Lowering::collected(const std::string& name, const std::function<void(const Visit&)>& fill) {
  const std::size_t place = out_.lines.size();
  const Code variable{out_.fresh_name(name)};
  Code element;
  Int128 longest = 0;
  fill([&](const Code& item, Int128 count) {
    const Bounds before = element.bounds;
    element = out_.narrowed(out_.as_number(item));
    out_.say(out_.first_of({"push " + Writer::kind_of(element), "push"}), {variable, element});
    if (longest > 0) element.bounds = element.bounds.hull(before);
    longest += std::max<Int128>(count, 1);
  });
  Code list = element.worded(variable);
  ++list.depth;
  list.is_short = false;
  list.longest = std::min(longest, Code().longest);
  const std::string kind = Writer::kind_of(element);
  out_.say("new list",
           {out_.type_of(list), list, out_.fill(out_.first_of({"boxed " + kind, "type " + kind}))});
  out_.move_last_line_to(place);
  const std::string finish = "finish " + Writer::kind_of(list);
  return out_.language.has(finish)
             ? out_.let(name + "Array", list.worded(out_.fill(finish, {list})))
             : list;
}

}  // namespace outplay::codegen
