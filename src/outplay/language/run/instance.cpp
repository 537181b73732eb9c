#include "outplay/language/run/instance.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/run/machine.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

/// Gives a variable its input, or else its first value. That may be a list, for several parts.
Operand assign(Machine& machine, const Variable& variable, const std::optional<Datum>& input) {
  Operand value = variable.slot;
  if (input) {
    if (input->is_several) value.type = value.type.list();
    machine[value.reg] = store_datum(machine.arena(), *input, value.type);
  } else if (variable.uses_state) {
    machine[value.reg] = 0;
  } else {
    machine[value.reg] = machine.evaluate(variable.first.value());
    value.type = variable.first->result.type;
  }
  return value;
}

std::uint64_t bytes_of(const Datum& datum) {
  std::uint64_t bytes = sizeof datum + (datum.numbers.size() * sizeof(Word));
  for (const Datum& row : datum.rows) bytes += bytes_of(row);
  return bytes;
}

/// Can the text stand without quotes, and still read back as itself?
bool is_plain_word(std::string_view quoted) {
  const std::string_view inside = quoted.substr(1, quoted.size() - 2);
  const bool like_option =
      inside.starts_with('-') && inside.find_first_not_of("+-.") != std::string_view::npos;
  return !inside.empty() && !like_option &&
         std::all_of(inside.begin(), inside.end(), [](unsigned char c) {
           return c < 0x80 && (is_letter(c) || is_digit(c) || c == '+' || c == '-' || c == '.');
         });
}

}  // namespace

Word store_datum(Arena& arena, const Datum& datum, Type type) {
  if (type == Type{}) return datum.numbers[0];
  if (type == Type{Type::set}) return arena.set_of(datum.numbers);
  if (datum.rows.empty()) return arena.store(datum.numbers);
  std::vector<Word> rows;
  rows.reserve(datum.rows.size());
  for (const Datum& row : datum.rows) rows.push_back(store_datum(arena, row, type.element()));
  return arena.store(rows);
}

Datum load_datum(Arena& arena, Word value, Type type) {
  if (type == Type{}) return {{value}};
  if (type == Type{Type::set}) return {arena.members(value)};
  const std::span<const Word> items = arena.read(value);
  if (type.depth == 0 || type.element() == Type{}) return {{items.begin(), items.end()}};
  Datum list;
  for (std::size_t i = 0; i < length_of(value); ++i)
    list.rows.push_back(load_datum(arena, arena.data(value)[i], type.element()));
  return list;
}

std::vector<Field> fields_of(const Program& program) {
  std::vector<Field> fields;
  for (const Variable& it : program.variables) {
    if (it.kind == Declaration::let) continue;
    fields.push_back({it.name, it.slot.type, !it.first,
                      it.kind == Declaration::state && program.is_impartial, it.aliases});
  }
  if (program.has_player) fields.push_back({"player", {}, false, false});
  return fields;
}

Instance::Instance(std::shared_ptr<const Program> rules, const NamedValues& inputs, Budget& meter,
                   std::vector<bool> skipped)
    : program(std::move(rules)),
      budget(meter),
      constants(meter),
      interner(meter),
      registers(program->code.registers),
      skipped_(std::move(skipped)) {
  constants.words = program->literals;
  Machine machine(*this);
  for (const Variable& it : program->variables) {
    const bool is_input = it.kind != Declaration::let;
    if (skips(it)) {
      if (is_input) givens.emplace_back();
      continue;
    }
    if (it.kind == Declaration::given && inputs[givens.size()])
      constants.claim.grow(bytes_of(*inputs[givens.size()]));
    if (is_input)
      givens.push_back(it.kind == Declaration::given ? inputs[givens.size()] : std::nullopt);
    if (it.kind == Declaration::state) continue;
    assign(machine, it, is_input ? givens.back() : std::nullopt);
    registers[it.slot.reg] = machine[it.slot.reg];
    machine.arena().freeze();
  }
}

bool Instance::has_givens(const NamedValues& inputs) const {
  std::size_t field = 0;
  return std::all_of(program->variables.begin(), program->variables.end(), [&](const Variable& it) {
    if (it.kind == Declaration::let) return true;
    ++field;
    return it.kind == Declaration::state || skips(it) || givens[field - 1] == inputs[field - 1];
  });
}

States Instance::start(const NamedValues& inputs) {
  // Heaps are their own states, so millions of them need no copy on the way.
  const auto is_heaps = [](const std::optional<Datum>& it) { return it && it->is_several; };
  if (const auto heaps = std::find_if(inputs.begin(), inputs.end(), is_heaps);
      heaps != inputs.end() && width() == 1 && program->state[0].type == Type{}) {
    const Claim claim(budget, bytes_of(**heaps));
    return (*heaps)->numbers;
  }
  Machine machine(*this);
  std::vector<Operand> first;
  auto input = inputs.begin();
  for (const Variable& it : program->variables) {
    if (it.kind == Declaration::state) first.push_back(assign(machine, it, *input));
    if (it.kind != Declaration::let) ++input;
  }
  std::size_t parts = 1;
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (first[i].type != program->state[i].type) parts = length_of(machine[first[i].reg]);
  }
  const Claim claim(budget, parts * width() * sizeof(Word));
  States states;
  states.reserve(parts * width());
  machine.add_parts(first, states);
  if (program->has_player) {
    states.back() = *input ? (*input)->numbers[0] : 0;
    if (states.back() != 0 && states.back() != 1)
      fail_input("The player is 0 or 1. Give one of those.");
  }
  // First values that use the state are worked out for each part.
  input = inputs.begin();
  std::size_t column = 0;
  for (const Variable& it : program->variables) {
    for (std::size_t at = 0; it.uses_state && !*input && at < states.size(); at += width()) {
      machine.start(&states[at]);
      states[at + column] =
          interner.intern(machine.arena(), machine.evaluate(*it.first), it.slot.type.levels());
    }
    if (it.kind != Declaration::let) ++input;
    if (it.kind == Declaration::state) ++column;
  }
  return states;
}

NamedValues Instance::values(std::span<const Word> states) {
  Arena arena(constants, budget);
  NamedValues all = givens;
  auto field = all.begin();
  std::size_t column = 0;
  for (const Variable& it : program->variables) {
    if (it.kind == Declaration::let) continue;
    std::optional<Datum>& value = *field++;
    if (it.kind != Declaration::state) continue;
    const Type type = it.slot.type;
    Datum parts{.is_several = true};
    for (std::size_t at = column++; at < states.size(); at += width()) {
      if (type == Type{}) {
        parts.numbers.push_back(states[at]);
      } else {
        parts.rows.push_back(
            load_datum(arena, interner.restore(arena, states[at], type.levels()), type));
      }
    }
    budget.spend(states.size());
    parts.is_several = states.size() != width();
    value = parts.is_several || type == Type{} ? std::move(parts) : std::move(parts.rows[0]);
  }
  if (program->has_player) all.emplace_back(Datum{{states.back()}});
  return all;
}

const Computed* Instance::broken_assumption(std::span<const Word> states) {
  if (program->assumptions.empty()) return nullptr;
  Machine machine(*this);
  for (const Assumption& assumption : program->assumptions) {
    if (states.empty() && !assumption.uses_state && machine.evaluate(assumption) == 0)
      return &assumption;
  }
  for (std::size_t at = 0; at < states.size(); at += width()) {
    budget.spend(program->assumptions.size());
    machine.start(&states[at]);
    for (const Assumption& assumption : program->assumptions) {
      if ((assumption.uses_state || !has_valid_givens_) && machine.evaluate(assumption) == 0)
        return &assumption;
    }
    has_valid_givens_ = true;
  }
  return nullptr;
}

std::string Instance::write(std::span<const Word> states, bool brief, std::uint64_t most) {
  Arena arena(constants, budget);
  const std::size_t parts = states.size() / width();
  const std::vector<Field> fields = fields_of(*program);
  const bool bare =
      fields.size() == 1 && fields[0].is_required && (parts == 1 || fields[0].type == Type{});
  const bool heaps = bare && fields[0].type == Type{} && parts > 0;
  std::string text;
  std::size_t column = 0;
  for (const Variable& it : program->variables) {
    if (it.kind == Declaration::let || (brief && it.kind == Declaration::given)) continue;
    if (!bare) text += fmt::format("{}{} = ", text.empty() ? "" : ", ", it.name);
    if (it.kind == Declaration::given) {
      write_value(arena, registers[it.slot.reg], it.slot.type, most, text);
      continue;
    }
    if (parts == 0 && (it.slot.type.depth > 0 || it.slot.type.base == Type::set)) {
      text += "none";
      continue;
    }
    if (parts != 1 && !heaps) text += '[';
    for (std::size_t part = 0; part < parts && text.size() <= most; ++part) {
      if (part > 0) text += heaps ? ' ' : ',';
      const Word value =
          interner.restore(arena, states[(part * width()) + column], it.slot.type.levels());
      write_value(arena, value, it.slot.type, most, text);
    }
    if (parts != 1 && !heaps) text += ']';
    ++column;
  }
  if (program->has_player) text += fmt::format(", player = {}", states.back());
  if (bare && text.starts_with('"') && is_plain_word(text)) return text.substr(1, text.size() - 2);
  return text;
}

void write_value(Arena& arena, Word value, Type type, std::uint64_t most, std::string& text) {
  if (type == Type{}) {
    text += std::to_string(value);
  } else if (type == Type{Type::set}) {
    text += fmt::format("{{{}}}", fmt::join(arena.members(value), ","));
  } else {
    const bool is_text = type.depth == 0;
    text += is_text ? '"' : '[';
    // A bare word loses its two quotes, so a text may run a little past `most` before it is cut.
    for (std::size_t i = 0; i < length_of(value) && (text.size() <= most || text.size() - most < 4);
         ++i) {
      const Word item = arena.data(value)[i];
      if (is_text) {
        append_quoted(text, static_cast<char32_t>(item));
      } else {
        if (i > 0) text += ',';
        write_value(arena, item, type.element(), most, text);
      }
    }
    text += is_text ? '"' : ']';
  }
}

void write_bare(Arena& arena, Word value, Type type, std::string& text) {
  if (type == Type{Type::set})
    return write_bare(arena, arena.store(arena.members(value)), {Type::integer, 1}, text);
  if (type == Type{}) text += std::to_string(value);
  for (std::size_t i = 0; type != Type{} && i < length_of(value); ++i) {
    if (type.depth == 0) {
      append_utf8(text, static_cast<char32_t>(arena.data(value)[i]));
    } else {
      write_bare(arena, arena.data(value)[i], type.element(), text += i > 0 ? " " : "");
    }
  }
}

}  // namespace outplay::rules
