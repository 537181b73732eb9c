#include "outplay/games/rule_file/rule_file.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "outplay/core/wording.hpp"
#include "outplay/games/rule_file/move_texts.hpp"
#include "outplay/language/run/judge_input.hpp"
#include "outplay/language/run/machine.hpp"
#include "outplay/language/run/rule_inputs.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

/// A value as a move's text holds it: with no comma, and no quotes around a text.
std::string local_text(rules::Machine& machine, const rules::Operand& local) {
  std::string text;
  write_value(machine.arena(), machine[local.reg], local.type, 200, text);
  if (local.type == Type{Type::text}) text = text.substr(1, text.size() - 2);
  std::replace(text.begin(), text.end(), ',', ' ');
  return local.type == Type{} ? text : printable(text, 200);
}

std::string layout_note() {
  return fmt::format("This looks like the judge's own input, which {} reads.", Setting::judge);
}

/// Is the text a whole input for the judge, which means something else than these values?
bool fits_layout(const rules::Program& program, const Reading& reading,
                 const std::optional<NamedValues>& values) {
  const auto* text = std::get_if<std::string_view>(&reading.input.data);
  if (!program.input || text == nullptr || text->find_first_of("=[") != std::string_view::npos)
    return false;
  bool differs = false;
  try {
    JudgeInput(program).read(*text, reading.budget, [&](NamedValues& other, std::uint64_t number) {
      const auto same = [](const auto& a, const auto& b) {
        return a.has_value() == b.has_value() &&
               (!a || (a->numbers == b->numbers && a->rows == b->rows));
      };
      differs = differs || number > 1 || !values ||
                !std::equal(values->begin(), values->end(), other.begin(), same);
    });
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return false;
  }
  return differs;
}

std::string sample_of(Type type, std::uint64_t size, const std::u32string& alphabet,
                      Random& random) {
  if (type == Type{}) return std::to_string(random() % 4 == 0 ? random() % (size + 1) : size);
  std::string text;
  for (std::uint64_t i = 0; i < size; ++i) {
    if (type == Type{Type::text}) {
      append_quoted(text, alphabet[random() % alphabet.size()]);
    } else {
      const bool numbers = type.depth == 0 || type.element() == Type{};
      text += (i > 0 ? "," : "") + (numbers ? std::to_string(1 + (random() % 9))
                                            : sample_of(type.element(), size, alphabet, random));
    }
  }
  return type == Type{Type::text} ? '"' + text + '"' : "[" + text + "]";
}

}  // namespace

void RuleFileGame::for_each_move(const Position& position,
                                 const std::function<bool(const Move&)>& visit,
                                 std::optional<Side> side) const {
  rules::Machine machine(*instance);
  const std::size_t width = instance->width();
  std::vector<std::string> locals;
  for (std::size_t part = 0; part * width < position.size(); ++part) {
    // A name stands for one move: the same move again is dropped, and another gets a number.
    std::unordered_map<std::string, std::uint64_t> uses;
    std::set<std::pair<std::string, rules::States>> seen;
    Claim claim(instance->budget);
    machine.start(&position[part * width]);
    while (const rules::Rule* rule = machine.next()) {
      if (rule->side && rule->side != side) continue;
      Move move{part,
                {},
                machine[rule->gain.result.reg],
                machine[rule->give.result.reg],
                machine.again(*rule)};
      machine.read_parts(*rule, move.parts);
      for (std::size_t i = 0; i < move.parts.size(); ++i) {
        if (program->state[i % width].type.levels() > 0)
          move.bytes += instance->interner.size_of(move.parts[i]);
      }
      locals.clear();
      for (const auto& local : rule->locals) locals.push_back(local_text(machine, local.value));
      name(position, rule - program->rules.data(), locals, move);
      instance->budget.spend(64);
      if (rule->may_repeat) {
        rules::States effect = move.parts;
        effect.insert(effect.end(), {move.gain, move.give, move.again ? 1 : 0});
        if (!seen.emplace(move.text, std::move(effect)).second) continue;
        claim.grow(256 + move.footprint());
        if (const std::uint64_t twin = ++uses[move.text]; twin > 1)
          move.text += fmt::format("~{}", twin);
      }
      if (!visit(move)) return;
    }
  }
}

void RuleFileGame::name(const Position& position, std::size_t rule,
                        const std::vector<std::string>& locals, Move& move) const {
  const rules::Rule& compiled = program->rules[rule];
  if (compiled.name.empty()) {
    name_by_choices(*program, rule, locals, move);
  } else {
    move.text = filled_name(compiled, locals);
    move.description = "Play " + move.text;
  }
  if (lists_numbers) move.numbers = numbers_in_name(compiled, locals);
  move.text = as_typed(move.text);
  if (position.size() == instance->width()) return;
  move.text = fmt::format("{}:{}", move.part, move.text);
  move.description += fmt::format(" in part {}", move.part);
}

RuleMove RuleFileGame::as_listed(const Position& position, RuleMove move) const {
  const std::vector<rules::Rule>& all = program->rules;
  const bool ambiguous = std::any_of(all.begin(), all.end(), [&](const rules::Rule& rule) {
    const auto hidden = [&](const rules::Rule::Local& local) {
      return local.loops && rule.name.find("{" + local.name + "}") == std::string::npos;
    };
    const auto alike = [&](const rules::Rule& other) {
      return other.name.substr(0, other.name.find('{')) == rule.name.substr(0, rule.name.find('{'));
    };
    return !rule.name.empty() && (std::any_of(rule.locals.begin(), rule.locals.end(), hidden) ||
                                  std::count_if(all.begin(), all.end(), alike) > 1);
  });
  if (!ambiguous) return move;
  // Far down a long list of namesakes, the move's own effect tells it apart instead.
  constexpr std::uint64_t most_namesakes = 100'000;
  constexpr std::uint64_t most_looked_at = 2'000'000;
  std::uint64_t namesakes = 0;
  std::uint64_t count = 0;
  for_each_move(position, [&](const RuleMove& listed) {
    if (listed.part == move.part && listed.parts == move.parts) {
      move = listed;
      return false;
    }
    namesakes += listed.text.starts_with(move.text + '~') ? 1 : 0;
    if (namesakes < most_namesakes && ++count < most_looked_at) return true;
    move.text += fmt::format("~to {}", fmt::join(move.parts, " "));
    return false;
  });
  return move;
}

RuleFileGame::Position RuleFileGame::after(const Position& position, const Move& move) const {
  const auto width = static_cast<std::ptrdiff_t>(instance->width());
  const auto moved = position.begin() + (static_cast<std::ptrdiff_t>(move.part) * width);
  Position next(position.begin(), moved);
  next.insert(next.end(), move.parts.begin(), move.parts.end());
  next.insert(next.end(), moved + width, position.end());
  return next;
}

RuleFileGame::Position RuleFileGame::key(const Position& position) const {
  const auto width = static_cast<std::ptrdiff_t>(instance->width());
  std::vector<Position::const_iterator> parts;
  for (auto part = position.begin(); part != position.end(); part += width) parts.push_back(part);
  std::sort(parts.begin(), parts.end(), [&](auto a, auto b) {
    return std::lexicographical_compare(a, a + width, b, b + width);
  });
  Position sorted;
  for (const auto part : parts) sorted.insert(sorted.end(), part, part + width);
  return sorted;
}

Winner RuleFileGame::outcome(const Position& position) const {
  if (program->is_impartial) return Winner::second;
  rules::Machine machine(*instance);
  machine.start(position.data());
  machine.next();
  return machine.outcome();
}

std::array<Int128, 2> RuleFileGame::end_points(const Position& position) const {
  if (!program->wants_high) return {};
  rules::Machine machine(*instance);
  machine.start(position.data());
  const Int128 score = machine.end_score();
  if (position.back() == 0) return {score, 0};
  return {0, -score};
}

int RuleFileGame::aim(const Position& position) const {
  if (!program->wants_high) return 0;
  return *program->wants_high == (position.back() == 0) ? 1 : -1;
}

RuleFileGame::Position RuleFileGame::start_at(const NamedValues& values, Budget& budget) {
  if (!instance || !instance->has_givens(values)) {
    ++instances;
    instance.reset();
    const auto fresh = std::make_shared<rules::Instance>(program, values, budget);
    HeapGame game{rules::HeapForm::of(*fresh), rules::RunForm::of(*program)};
    if (game.heap || game.runs) {
      const HeapRules& rules = game.runs ? game.runs->rules : game.heap->rules();
      const bool same = heaps && heaps->sequence->rules().to_string() == rules.to_string();
      game.sequence = same ? heaps->sequence : std::make_shared<NimSequence>(rules);
    }
    heaps = game.sequence ? std::optional(std::move(game)) : std::nullopt;
    instance = fresh;
  }
  return instance->start(values);
}

void RuleFileGame::require_assumptions(const Position& start) const {
  if (const rules::Computed* broken = instance->broken_assumption(start)) {
    program->source.fail(broken->term->at,
                         fmt::format("The rules assume this, but it does not hold for {}. Give a "
                                     "position for which it does.",
                                     preview(start)));
  }
}

RuleFileGame::Position RuleFileGame::valid_start_at(const NamedValues& values, Budget& budget) {
  Position start = start_at(values, budget);
  require_assumptions(start);
  budget.take(footprint(start));
  return start;
}

RuleFileGame::Position RuleFileGame::read(const Reading& reading) {
  std::optional<NamedValues> values;
  try {
    values = read_named_values(reading, fields_of(*program));
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input || !fits_layout(*program, reading, values)) throw;
    throw error.saying(fmt::format("{} {}", error.unspelled(), layout_note()));
  }
  if (fits_layout(*program, reading, values)) reading.notes.push_back(layout_note());
  return reading.input.is_reached ? start_at(*values, reading.budget)
                                  : valid_start_at(*values, reading.budget);
}

std::optional<std::string> RuleFileGame::write(const Position& position, std::uint64_t most) const {
  std::string text = instance->write(position, false, most);
  if (text.size() > most) return std::nullopt;
  return text;
}

std::string RuleFileGame::preview(const Position& position) const {
  if (const auto whole = write(position, 100)) return printable(*whole, 100);
  const std::string all = printable(instance->write(position, false, 200), 60);
  const std::string state = printable(instance->write(position, true, 200), 60);
  return state == all ? all : all + " " + state;
}

std::string RuleFileGame::sample(std::uint64_t size, Random& random) const {
  std::vector<std::string> values;
  for (const InputSpec& input : inputs())
    values.push_back(sample_of(input.type, size, input.alphabet, random));
  return fmt::format("{}", fmt::join(values, " "));
}

std::vector<InputSpec> RuleFileGame::inputs() const { return inputs_of(*program); }

}  // namespace outplay
