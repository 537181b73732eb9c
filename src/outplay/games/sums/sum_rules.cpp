#include "outplay/games/sums/sum_rules.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/theory/values/spelling.hpp"
#include "outplay/theory/values/sum_reader.hpp"

namespace outplay {

namespace {

using Term = SumRules::Term;

/// Asks `question(method, value)` of a method that finds the term's value. A theorem may say who
/// wins, and no more.
template <class Question>
auto with_value(const Term& term, Question question) {
  const Options options{.needs = {.nim_value = true, .value = true}};
  return term.game->session.ask(term.position, options, [&](Method& method) {
    SplitValue value;
    if (method.find_value(term.position, value)) return question(method, value);
    throw GivingUp(
        Error::Kind::input,
        fmt::format("Play in {} can repeat, so it has no value to add. Solve it by itself.",
                    printable(term.game->name)));
  });
}

}  // namespace

Erased SumRules::facing(const Term& term, Side side) {
  return term.game->session.rules().with_side(term.position,
                                              term.is_negated ? opposite(side) : side);
}

bool SumRules::for_each_move_in(const Position& sum, std::size_t part, Side side,
                                const std::function<bool(const Move&)>& visit) const {
  const Term& term = sum[part];
  bool goes_on = true;
  const auto offer = [&](const Erased& inner) {
    forms->budget.spend(64);
    return goes_on = visit({part, inner});
  };
  if (term.game) {
    term.game->session.rules().for_each_move(facing(term, side), offer);
  } else if (const Simple* it = forms->simple(term.form);
             it != nullptr && it->ups == 0 && it->nim != 0) {
    for (Integer lower = 0; lower < it->nim && goes_on; lower += 1)
      offer(Erased::of(forms->of(Simple{it->number, 0, lower})));
  } else {
    Spelling spelling(*forms);
    for (const Form option : spelling.sorted_options(term.form, side)) {
      if (!offer(Erased::of(option))) break;
    }
  }
  return goes_on;
}

bool SumRules::for_each_move(const Position& sum, Side side,
                             const std::function<bool(const Move&)>& visit) const {
  for (std::size_t part = 0; part < sum.size(); ++part) {
    if (!for_each_move_in(sum, part, side, visit)) return false;
  }
  return true;
}

Term SumRules::after(const Term& term, Side side, const Erased& inner) {
  if (!term.game) return {.form = inner.as<Form>()};
  return {term.game, term.game->session.rules().after(facing(term, side), inner), term.is_negated};
}

SumRules::Position SumRules::after(Position sum, Side side, const Move& move) {
  sum[move.part] = after(sum[move.part], side, move.inner);
  return sum;
}

SplitValue SumRules::value(const Term& term) const {
  if (!term.game) {
    const Simple* it = forms->simple(term.form);
    return it != nullptr ? SplitValue{forms->of(Simple{it->number, it->ups}), it->nim}
                         : SplitValue{term.form};
  }
  const SplitValue found =
      with_value(term, [&](Method& /*method*/, const SplitValue& it) { return it; });
  return term.is_negated ? found.negative(*forms) : found;
}

Erased SumRules::move_to_value(const Term& term, const Integer& nim_value) {
  return with_value(term, [&](Method& method, const SplitValue& /*value*/) {
    return method.move_to_value(term.position, nim_value);
  });
}

SumRules::Position SumRules::read(const Reading& reading) {
  Position games;
  const auto read_game = [&](const std::string& name, const Input& position) {
    std::shared_ptr<Component> component =
        components.contains(name) ? components.at(name) : nullptr;
    if (!component) component = std::make_shared<Component>(name, *find(name), reading.budget);
    AnyRules& rules = component->session.rules();
    if (rules.kind == GameKind::scoring)
      fail_input(
          "{} is played for points, and only games that the last move wins have values to add. "
          "Solve it by itself.",
          printable(name));
    if (rules.kind == GameKind::win_lose)
      fail_input(
          "{} is not simply won by the last move, so it has no value to add. Solve it by itself.",
          printable(name));
    rules.forms = forms;
    if (!rules.hooks.edition) components[name] = component;
    games.push_back({component, rules.read({position, reading.budget, reading.notes})});
    // A game that has no value is refused here, where the message can name its place.
    if (rules.kind != GameKind::partizan) value(games.back());
    return games.size() - 1;
  };
  const auto form_of = [&](std::size_t game) {
    const SplitValue worth = value(games[game]);
    return forms->sum(worth.form, forms->of(Simple{{}, 0, worth.nim}));
  };
  const std::string numbers =
      std::holds_alternative<std::string_view>(reading.input.data) ? "" : spelled_out(reading);
  Position sum;
  for (const Addend& it :
       read_sum(std::holds_alternative<std::string_view>(reading.input.data) ? reading.input
                                                                             : Input(numbers),
                *forms, {read_game, form_of})) {
    sum.push_back(it.game ? games[*it.game]
                          : Term{.form = it.is_negated ? forms->negative(it.form) : it.form});
    sum.back().is_negated = it.game && it.is_negated;
  }
  return sum;
}

std::string SumRules::label(const Term& term) const {
  if (!term.game) return Spelling(*forms).of(term.form, UINT64_MAX);
  const std::string& name = term.game->name;
  const bool is_plain = name.find_first_of(" ()+*{}|") == std::string::npos &&
                        !name.starts_with('-') &&
                        (!name.ends_with(".game") || name.find(':') == std::string::npos);
  return fmt::format("{0}{1}{2}{1}({3})", term.is_negated ? "-" : "", is_plain ? "" : "\"", name,
                     *term.game->session.rules().write(term.position, UINT64_MAX));
}

std::string SumRules::write(const Position& sum) const {
  std::string text;
  for (const Term& term : sum) {
    const std::string own = label(term);
    text += text.empty() ? own : term.is_negated ? " - " + own.substr(1) : " + " + own;
  }
  return text.empty() ? "0" : text;
}

std::vector<std::string> SumRules::draw(const Position& sum) const {
  std::vector<std::string> lines;
  for (std::size_t part = 0; part < sum.size(); ++part) {
    const Term& term = sum[part];
    lines.push_back(fmt::format(
        "Part {}: {}", part,
        !term.game
            ? printable(label(term), 200)
            : printable(term.game->name) + (term.is_negated ? ", with the sides swapped" : "")));
    if (!term.game) continue;
    std::vector<std::string> own = term.game->session.rules().draw(term.position);
    if (term.game->session.rules().kind == GameKind::partizan) own.pop_back();
    for (const std::string& line : own) lines.push_back("  " + line);
  }
  return lines;
}

std::string SumRules::sample(std::uint64_t size, Random& random) {
  constexpr std::array values{"1/2", "^", "{2|-1}", "-1", "v*"};
  return fmt::format("domineering(2x{}) + nim({}) + {}", 1 + std::min<std::uint64_t>(size / 4, 8),
                     random() % (1 + (size / 2)), values.at(random() % values.size()));
}

std::string SumRules::text(const Position& sum, Side side, const Move& move) const {
  const Term& term = sum[move.part];
  std::string own = term.game ? term.game->session.rules().text(facing(term, side), move.inner)
                              : label(after(term, side, move.inner));
  std::replace(own.begin(), own.end(), ',', ';');
  return fmt::format("{}:{}", move.part, own);
}

std::string SumRules::describe(const Position& sum, Side side, const Move& move) const {
  const Term& term = sum[move.part];
  if (!term.game)
    return fmt::format("In part {}, move from {} to {}", move.part, printable(label(term), 60),
                       printable(label(after(term, side, move.inner)), 60));
  std::string own = term.game->session.rules().describe(facing(term, side), move.inner);
  return fmt::format("In part {}, {}, {}{}", move.part, printable(term.game->name),
                     lowercase(own.substr(0, 1)), own.substr(1));
}

}  // namespace outplay
