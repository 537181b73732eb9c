// Patterns, names, blocks and types.

#include "outplay/language/emit/writer.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::codegen {
namespace {

/// What to call an input so that no language takes it for something else, before any keyword is
/// looked at.
std::string plain_name(std::string name, const Language& language) {
  std::erase_if(name, [](char c) { return (c & 0x80) != 0; });
  std::replace(name.begin(), name.end(), ' ', '_');
  if (name.empty() || name[0] == '_' || is_digit(name[0])) name.insert(0, "v");
  const bool may_be_macro = name.size() > 1 && name[0] >= 'A' && name[0] <= 'Z';
  return may_be_macro && language.has("macros") ? name + '_' : name;
}

/// How tightly an operand must bind. `next` follows it in the pattern.
Code::Binding needed(char sign, char next) {
  if (sign == '@') return next == '.' || next == '[' ? Code::whole : Code::prefix;
  return sign == '^' ? Code::sum : sign == '?' ? Code::either : Code::loose;
}

}  // namespace

Code Code::worded(const Code& words, Holding its_holding) const {
  Code same = *this;
  same.text = words.text;
  same.binding = words.binding;
  same.holding = its_holding;
  same.built = words.built;
  same.is_literal = same.is_constant = false;
  return same;
}

std::string Writer::first_of(std::initializer_list<std::string> keys) const {
  return *std::find_if(keys.begin(), keys.end() - 1,
                       [&](const std::string& key) { return language.has(key); });
}

Code Writer::fill(const std::string& key, const std::vector<Code>& operands) {
  sheet.used.insert(key);
  const std::string& pattern = language[key];
  if (pattern == "$0") return {operands[0].text, operands[0].binding};
  const std::size_t marks = std::min<std::size_t>(pattern.find_first_not_of('~'), pattern.size());
  constexpr std::array bindings{Code::whole, Code::prefix, Code::comparison, Code::loose};
  Code made{"", bindings.at(marks)};
  if (language.has("built " + key)) made.built = fill("built " + key, operands).text;
  for (std::size_t i = marks + (marks > 0 && pattern[marks] == ' ' ? 1 : 0); i < pattern.size();
       ++i) {
    const char sign = pattern[i];
    if (std::string_view("$@^?#`").find(sign) == std::string_view::npos ||
        !is_digit(pattern[i + 1])) {
      made.text += sign;
      continue;
    }
    const Code& operand = operands.at(pattern[++i] - '0');
    made.text += sign == '#'   ? owned(operand).text
                 : sign == '`' ? lent(operand).text
                               : operand.within(needed(sign, pattern[i + 1]));
  }
  return made;
}

Code Writer::type_of(const Code& value) {
  if (!value.type.empty()) return {value.type};
  if (value.base == Code::nothing) return fill("type nothing");
  if (value.is_text()) return fill("type text");
  if (value.depth > 0) {
    Code element = value;
    --element.depth;
    if (!value.is_array) return fill("type list", {element_type_of(element)});
    const bool is_cell = element.base == Code::test && element.depth == 0;
    return fill(first_of({"type array", "type list"}),
                {is_cell ? fill(first_of({"cell test", "type test"})) : type_of(element)});
  }
  if (value.base != Code::number)
    return fill(value.base == Code::test ? "type test" : "type letter");
  if (value.is_foreign) return fill("type foreign");
  if (value.is_wide) return fill("type wide");
  return fill(value.is_short ? first_of({"type short", "type number"}) : "type number");
}

Code Writer::element_type_of(const Code& value) {
  const std::string boxed = value.base == Code::test ? "boxed test" : "boxed number";
  return value.is_scalar() && language.has(boxed) ? fill(boxed) : type_of(value);
}

bool Writer::is_free(const std::string& name) const {
  const auto has_it = [&](const std::set<std::string>& block) { return block.contains(name); };
  return !language.reserves(name) && !has_it(sheet.function_names) &&
         std::none_of(names.begin(), names.end(), has_it);
}

std::string Writer::fresh_name(std::string wanted) {
  wanted = plain_name(wanted, language);
  if (language.reserves(wanted)) wanted += '_';
  std::string name = wanted;
  for (int twin = 2; !is_free(name); ++twin) name = wanted + std::to_string(twin);
  names.back().insert(name);
  return name;
}

void Writer::say(const std::string& key, const std::vector<Code>& operands) {
  const std::string text = fill(key, operands).text;
  for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
    end = std::min(text.find('\n', at), text.size());
    const bool declares =
        key.starts_with("let") || key.starts_with("variable") || key == "alias" || key == "declare";
    lines.push_back(
        {names.size() - 1, text.substr(at, end - at), key == "if", !declares && key != "comment"});
    if (declares || key.starts_with("each"))
      lines.back().declares = operands[key == "alias" || key == "each listed" ? 0 : 1].text;
  }
}

void Writer::gap() {
  if (!lines.empty() && !lines.back().text.empty() && lines.back().depth + 1 >= names.size())
    lines.push_back({names.size() - 1, ""});
}

void Writer::open(const std::string& key, const std::vector<Code>& operands) {
  say(key, operands);
  names.emplace_back();
}

void Writer::open_else(const std::string& key, const std::vector<Code>& operands) {
  close("");
  open(key, operands);
}

/// An `if` of one short statement needs no block, where the language allows that.
bool Writer::joins_short_if() {
  constexpr std::size_t longest_line = 72;
  if (!language.has("short if") || lines.size() < 2) return false;
  Line& head = lines[lines.size() - 2];
  const Line& body = lines.back();
  if (!head.opens_if || body.depth + 1 != names.size() || body.depth != head.depth + 1 ||
      !body.is_simple || head.text.size() + body.text.size() > longest_line)
    return false;
  head = {head.depth, head.text.substr(0, head.text.size() - 1) + body.text};
  lines.pop_back();
  names.pop_back();
  return true;
}

void Writer::close(const std::string& key) {
  if (lines.back().text.empty()) lines.pop_back();
  if (key == "end" && joins_short_if()) return;
  if (lines.back().depth < names.size() - 1 && language.has("pass")) say("pass");
  names.pop_back();
  if (!key.empty() && !language[key].empty()) say(key);
}

void Writer::move_last_line_to(std::size_t place) {
  std::rotate(lines.begin() + static_cast<std::ptrdiff_t>(place), lines.end() - 1, lines.end());
}

void Writer::keep_unused() {
  const auto is_in_name = [](char c) {
    return c == '_' || is_digit(c) || is_letter(static_cast<unsigned char>(c));
  };
  const auto mentions = [&](const std::string& text, const std::string& name) {
    for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos; ++at) {
      if ((at == 0 || !is_in_name(text[at - 1])) && !is_in_name(text[at + name.size()]))
        return true;
    }
    return false;
  };
  for (std::size_t i = lines.size(); language.has("keep") && i-- > 0;) {
    const std::string name = std::exchange(lines[i].declares, "");
    if (name.empty()) continue;
    const bool opens_loop = lines[i].text.ends_with(" {");
    const std::size_t depth = lines[i].depth + (opens_loop ? 1 : 0);
    auto later = lines.begin() + static_cast<std::ptrdiff_t>(i) + 1;
    const auto end =
        std::find_if(later, lines.end(), [&](const Line& it) { return it.depth < depth; });
    const auto reads = [&](const Line& it) {
      const std::string setting = name + " = ";
      return mentions(it.text.starts_with(setting) ? it.text.substr(setting.size()) : it.text,
                      name);
    };
    if (std::none_of(later, end, reads)) lines.insert(later, {depth, fill("keep", {{name}}).text});
  }
}

Writer::Aside Writer::aside(const std::function<void()>& write) {
  Aside written{std::move(lines)};
  lines.clear();
  names.emplace_back();
  write();
  written.names = std::move(names.back());
  names.pop_back();
  std::swap(lines, written.lines);
  for (Line& line : written.lines) line.depth -= names.size();
  return written;
}

void Writer::paste(const Aside& written) {
  for (const Line& line : written.lines) lines.emplace_back(line).depth += names.size() - 1;
  names.back().insert(written.names.begin(), written.names.end());
}

Code Writer::let(const std::string& name, const Code& value, bool changes) {
  Code variable = value.worded({fresh_name(name)});
  if (value.is_scalar())
    variable.is_short = value.is_short && !changes && language.has("type short");
  const std::string key = changes ? first_of({"variable", "let"}) : "let";
  if (value.built) {
    say(first_of({key + " built", "let built"}), {type_of(variable), variable, {*value.built}});
    return variable;
  }
  const bool is_evident = value.is_scalar() ? !value.is_short : !value.is_literal;
  const std::string plain = key + (value.is_scalar() ? " evident scalar" : " evident");
  const bool has_type = !language.has("untyped") && !(is_evident && language.has(plain));
  say(has_type ? key : first_of({plain, key}),
      {has_type ? type_of(variable) : Code(), variable, value});
  return variable;
}

void Writer::change(const Code& variable, const std::string& symbol, const Code& value) {
  const Code operand = fitted(value, variable.bounds);
  if (variable.is_wide && language.has("wide " + symbol))
    return say("assign", {variable, fill("wide " + symbol, {variable, operand})});
  say("change", {variable, {symbol == "/" ? language["/"] : symbol}, operand});
}

Code Writer::literal(Int128 n) {
  const bool is_large = n != static_cast<std::int32_t>(n);
  Code made = n == INT64_MIN
                  ? Code{'-' + fill("largest").text + " - " + fill("number", {{"1"}}).text}
                  : fill(is_large ? "large number" : "number",
                         {{std::to_string(static_cast<std::int64_t>(n))}});
  made.binding = n == INT64_MIN ? Code::loose : n < 0 ? Code::prefix : Code::whole;
  made.bounds = {n, n};
  made.is_constant = true;
  made.is_short = !is_large;
  return made;
}

Code Writer::truth(bool holds) const {
  Code made{language[holds ? "true" : "false"], Code::whole, Code::test, 0, {holds, holds}};
  made.is_constant = true;
  return made;
}

Code Writer::text_literal(const std::string& characters) {
  Code made{"\"", Code::whole, Code::letter, 1};
  for (const char32_t code : code_points(characters)) {
    constexpr std::u32string_view special = U"\n\t\r\"\\";
    if (const std::size_t i = special.find(code); i != std::u32string_view::npos) {
      made.text += {'\\', "ntr\"\\"[i]};
    } else if (is_control(code) || (code > '~' && language.has("only ASCII"))) {
      constexpr char32_t first_of_two_units = 0x10000;
      const auto escape = [&](std::uint32_t unit) {
        made.text += fill("escape", {{fmt::format("{:04x}", unit)}}).text;
      };
      if (code >= first_of_two_units) escape(0xD800 + ((code - first_of_two_units) >> 10));
      escape(code >= first_of_two_units ? 0xDC00 + (code & 0x3FF) : code);
    } else {
      append_utf8(made.text, code);
    }
  }
  made.text += '"';
  made.is_literal = true;
  return made;
}

Code Writer::as_number(const Code& value) {
  if (!value.is_scalar() || value.base == Code::number) return value;
  if (value.is_constant) return literal(value.bounds.low);
  constexpr Int128 last_character = 0x10FFFF;
  Code made = value.base == Code::test ? applied("as number", {value}, {0, 1})
                                       : applied("code of letter", {value}, {0, last_character});
  made.is_short = language.has("type short");
  return made;
}

Code Writer::as_test(const Code& value, bool holds) {
  if (value.is_constant) return truth((value.bounds.low != 0) == holds);
  if (value.base != Code::test) return compared(as_number(value), holds ? "!=" : "==", literal(0));
  return holds ? value : value.worded(fill("not", {value}));
}

Code Writer::as_text(const Code& value) {
  if (!value.is_scalar()) return value;
  if (value.base == Code::letter && value.is_constant)
    return text_literal({static_cast<char>(value.bounds.low)});
  const Code words = value.base == Code::letter ? fill("letter as text", {value})
                                                : fill("as text", {narrowed(as_number(value))});
  return text_literal("").worded(words, Code::temporary);
}

Code Writer::owned(const Code& value) {
  const std::string key = value.is_literal      ? "own literal"
                          : !value.type.empty() ? "own key"
                          : value.is_text()     ? "own text"
                                                : "own list";
  if (value.is_scalar() || value.holding == Code::temporary || !language.has(key)) return value;
  return value.worded(fill(key, {value}), Code::temporary);
}

Code Writer::lent(const Code& value) {
  if (value.is_scalar() || value.is_literal || !language.has("lend")) return value;
  return value.worded(fill("lend", {value}));
}

Code Writer::compared(const Code& a, const std::string& relation, const Code& b) {
  if (a.base != b.base || (a.base == Code::test && relation != "==" && relation != "!="))
    return compared(as_number(a), relation, as_number(b));
  const bool are_boxes = a.holding == Code::box && b.holding == Code::box;
  if (are_boxes && language.has("unbox"))
    return compared(a.worded(fill("unbox", {a})), relation, b);
  if (a.is_short && b.is_short && language.has("literal types"))
    return compared(lengthened(a), relation, b);
  if (a.is_wide != b.is_wide) return compared(widened(a), relation, widened(b));
  if (a.is_wide && language.has("wide compare"))
    return compared(fill("wide compare", {a, b}), relation, literal(0));
  return {fmt::format("{} {} {}", a.within(Code::sum),
                      language.has(relation) ? language[relation] : relation, b.within(Code::sum)),
          Code::comparison,
          Code::test,
          0,
          {0, 1}};
}

Code Writer::joined(const Code& a, bool needs_both, const Code& b) const {
  const Code::Binding binding = needs_both ? Code::both : Code::either;
  if (a.is_constant) return (a.bounds.low != 0) == needs_both ? b : a;
  const auto operand = [&](const Code& it) {
    return it.within(it.binding == binding ? binding : Code::comparison);
  };
  return {fmt::format("{} {} {}", operand(a), language[needs_both ? "and" : "or"], operand(b)),
          binding,
          Code::test,
          0,
          {0, 1}};
}

}  // namespace outplay::codegen
