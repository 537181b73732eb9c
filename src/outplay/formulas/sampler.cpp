#include "outplay/formulas/sampler.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/engine/adapter.hpp"
#include "outplay/engine/report.hpp"
#include "outplay/formulas/guess/mining.hpp"
#include "outplay/formulas/positions.hpp"
#include "outplay/games/rule_file/judge_output.hpp"
#include "outplay/language/run/quantities.hpp"
#include "outplay/language/run/rule_inputs.hpp"
#include "outplay/text/number.hpp"

namespace outplay::formulas {
namespace {

using Visit = std::function<bool(const NamedValues&)>;

/// How many values each axis gets, so that the box has about so many points.
std::int64_t side_for(const std::vector<Axis>& axes, std::int64_t points) {
  for (std::int64_t side = 2;; ++side) {
    Int128 volume = 1;
    for (const Axis& axis : axes)
      volume *= std::min<Int128>(side, Int128{axis.high} - axis.low + 1);
    if (volume >= points || side >= points) return side;
  }
}

/// The stages of a question about integers: two boxes, random points ever farther out, and at last
/// a few that only a fast method reaches. Any later stage is like `near_points`.
enum PointStage : std::uint8_t { small_box, large_box, near_points, far_points, huge_points };

/// So far above the axis's lowest value, or else its highest.
std::int64_t along(const Axis& axis, Int128 offset) {
  return static_cast<std::int64_t>(std::min<Int128>(axis.low + offset, axis.high));
}

/// The last axis changes fastest, since a change of the givens costs most.
void for_each_in_box(const std::vector<Axis>& axes, std::int64_t side, const Visit& visit) {
  NamedValues point(axes.size(), Datum{{0}});
  for (std::int64_t code = 0;; ++code) {
    std::int64_t rest = code;
    for (std::size_t i = axes.size(); i-- > 0;) {
      const auto count =
          static_cast<std::int64_t>(std::min<Int128>(side, Int128{axes[i].high} - axes[i].low + 1));
      point[i]->numbers[0] = along(axes[i], rest % count);
      rest /= count;
    }
    if (rest > 0 || !visit(point)) return;
  }
}

/// `side` is the large box's, and `constant` the largest in the rules. The first half of the axes
/// seldom change, since the givens are among those.
void for_each_at_random(const std::vector<Axis>& axes, std::size_t stage, std::int64_t side,
                        std::int64_t constant, const Visit& visit) {
  constexpr int usual_count = 1500;
  constexpr int huge_count = 180;
  constexpr int turns_with_one_given = 30;
  constexpr int turns_to_a_diagonal = 5;
  constexpr std::int64_t largest_base = 1'000'000;
  const bool is_huge = stage == huge_points;
  const std::int64_t base = std::max(side, std::min(constant, largest_base));
  const std::int64_t usual_reach = (stage == far_points ? 16 : 4) * base;
  NamedValues point(axes.size(), Datum{{0}});
  const auto set = [&](std::size_t i, Int128 offset) {
    point[i]->numbers[0] = along(axes[i], offset);
  };
  Random random(stage);
  for (int turn = 0; turn < (is_huge ? huge_count : usual_count); ++turn) {
    // Huge points double every fourth turn, from 2^17 to 2^61.
    const std::int64_t reach = is_huge ? std::int64_t{1} << (17 + (turn / 4)) : usual_reach;
    const bool changes_all = is_huge || turn % turns_with_one_given == 0;
    for (std::size_t i = changes_all ? 0 : axes.size() / 2; i < axes.size(); ++i) {
      const bool is_small = axes.size() > 1 && random() % 3 == 0;
      set(i, random() % (is_small ? side : reach));
    }
    // Patterns often turn on the diagonal.
    if (axes.size() > 1 && (turn + 1) % turns_to_a_diagonal == 0)
      set(axes.size() - 1, std::max<Int128>(0, Int128{point.end()[-2]->numbers[0]} -
                                                   axes.back().low + (random() % 5) - 2));
    if (!visit(point)) return;
  }
}

void for_each_point(const std::vector<Axis>& axes, std::size_t stage, std::int64_t constant,
                    const Visit& visit) {
  constexpr std::int64_t points_in_small_box = 512;
  constexpr std::int64_t points_in_large_box = 6000;
  const std::int64_t side =
      side_for(axes, stage == small_box ? points_in_small_box : points_in_large_box);
  if (stage == small_box || stage == large_box) {
    for_each_in_box(axes, side, visit);
  } else {
    for_each_at_random(axes, stage, side, constant, visit);
  }
}

/// Beside a class of letters, one more stands for all others.
std::u32string letters_to_try(const InputSpec& text) {
  if (text.letters != InputSpec::Letters::open || text.alphabet.size() <= most_separate_letters)
    return text.alphabet;
  char32_t other = 'a';
  while (text.alphabet.find(other) != std::u32string::npos) ++other;
  return text.alphabet + other;
}

}  // namespace

Sampler::Sampler(const AnyGame& game, const Options& options, Budget& budget)
    : game_(game),
      budget_(budget),
      options_{.misere = options.misere, .player = options.player},
      claim_(budget) {
  const std::map<std::string, std::string> fixed = game.fixed();
  for (const InputSpec& spec : game.inputs()) {
    if (!fixed.contains(spec.name)) specs_.push_back(spec);
    if (spec.type.base == Type::text) hints_.alphabet = letters_to_try(spec);
    if (spec.form == InputSpec::Form::tree || spec.form == InputSpec::Form::connected)
      hints_.graphs.push_back(spec.name);
  }
  const CheckOptions usual;
  inputs_ = Cases(game, usual, {.leaves_fixed = true}).variables();
  std::vector<std::int64_t> constants;
  if (game.program()) {
    constants = constants_of(*game.program());
    hints_.words = texts_in(*game.program());
    for (const rules::Variable& it : game.program()->variables) {
      if (it.edges == rules::Declaration::Edges::graph) hints_.graphs.push_back(it.name);
    }
    add_mined_terms(*game.program(), inputs_, hints_);
  }
  for (const auto& [name, text] : fixed) {
    if (const auto number = parse_integer(text); number && number->is_small())
      constants.push_back(number->small());
  }
  for (const std::int64_t n : constants) {
    largest_constant_ = std::max(largest_constant_, n);
    if (n > 1 && n < 1 << 20 && hints_.constants.size() < 12 &&
        std::count(hints_.constants.begin(), hints_.constants.end(), n) == 0)
      hints_.constants.push_back(n);
  }
}

std::vector<InputSpec> Sampler::specs() const {
  std::vector<InputSpec> all;
  for (const Field& input : inputs_) {
    InputSpec& spec = all.emplace_back(specs_[std::min(all.size(), specs_.size() - 1)]);
    spec.name = input.name;
    spec.type = input.type;
  }
  return all;
}

void Sampler::limit_to_seen_letters() {
  for (InputSpec& spec : specs_) {
    if (spec.type.base == Type::text && spec.type.depth <= 1 &&
        spec.letters == InputSpec::Letters::open && spec.alphabet.size() <= most_separate_letters)
      spec.letters = InputSpec::Letters::covered;
  }
}

bool Sampler::leave_out_zeros() {
  bool has_changed = false;
  for (InputSpec& spec : specs_) {
    if (spec.type != rules::integers || spec.low != 0 || spec.most || spec.high) continue;
    spec.low = 1;
    has_changed = true;
  }
  return has_changed;
}

std::string Sampler::position(const std::vector<Field>& fields, const NamedValues& values) const {
  std::vector<std::string> texts;
  const bool is_named = game_.info().shape == Shape::named_values;
  for (const auto& [name, text] : game_.fixed()) {
    if (std::none_of(fields.begin(), fields.end(),
                     [&, &own = name](const Field& it) { return it.name == own; }))
      texts.push_back(fmt::format("{} = {}", name, text));
  }
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (values[i])
      texts.push_back((is_named ? fields[i].name + " = " : "") +
                      as_json(*values[i], fields[i].type));
  }
  return fmt::format("{}", fmt::join(texts, ", "));
}

Session& Sampler::session() {
  if (!session_) {
    session_ = std::make_unique<Session>(game_.session(budget_));
    session_->rules().misere = options_.misere;
    session_->rules().player = options_.player;
  }
  return *session_;
}

Erased Sampler::read(const std::string& position, bool is_reached) {
  constexpr Effort to_write_and_read = 600;
  constexpr Effort each_character = 20;
  budget_.spend(to_write_and_read + (each_character * position.size()));
  Input input(position);
  input.is_reached = is_reached;
  std::vector<std::string> notes;
  return session().rules().read({input, budget_, notes});
}

Result Sampler::result_of(const Erased& position, bool winner_only) {
  options_.winner_only = winner_only;
  options_.needs.nim_value = !winner_only;
  return session().ask(position, options_, [&](Method& method) {
    return winner_only ? method.winner(position) : method.result(position);
  });
}

void Sampler::keep_winner(const std::string& position, Winner winner) {
  constexpr std::size_t most_kept = 20'000;
  constexpr std::size_t bytes_of_an_entry = 96;
  if (winners_.size() < most_kept && winners_.try_emplace(position, winner).second)
    claim_.grow(bytes_of_an_entry + position.size());
}

Question Sampler::question(Subject asked, std::vector<Field> fields, const Writer& write,
                           bool is_reached) {
  Question made{.inputs = std::move(fields),
                .is_test = is_test(asked),
                .hints = hints_,
                .stages = stage_count};
  made.solve = [=, this](const NamedValues& values) -> std::optional<std::int64_t> {
    const std::optional<std::string> text = write(values);
    if (!text) return std::nullopt;
    return attempt([&]() -> std::int64_t {
      const Winner sought = asked == Subject::winning ? Winner::first : Winner::second;
      if (const auto known = winners_.find(*text); known != winners_.end() && is_test(asked))
        return known->second == sought ? 1 : 0;
      const Result result = result_of(read(*text, is_reached), is_test(asked));
      has_met_draws_ = has_met_draws_ || result.winner == Winner::draw;
      if (!is_reached) keep_winner(*text, result.winner);
      if (is_test(asked)) return result.winner == sought ? 1 : 0;
      const std::optional<Integer>& value =
          asked == Subject::score ? result.score : result.nim_value;
      if (!value || !value->is_small()) fail_budget("The position has no value of 64 bits.");
      return value->small();
    });
  };
  return made;
}

std::optional<std::int64_t> Sampler::attempt(const std::function<std::int64_t()>& work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::input) return std::nullopt;
    // What it has learnt may be what fills the memory.
    forget();
    throw;
  }
}

Question Sampler::about_quantity(std::size_t quantity) {
  const auto solve = [this](const JudgeOutput::Request& request) {
    const rules::States start =
        rules_as<RuleFileGame>(session().rules()).start_at(request.values, budget_);
    return report(session(), Erased::of(start), request.options);
  };
  const auto input = std::make_shared<JudgeInput>(*game_.program());
  const auto output = std::make_shared<JudgeOutput>(
      RuleFileGame{game_.rules().kind, game_.program()}, *input, options_, solve, budget_);
  Question made =
      about_inputs(is_yes_or_no(*game_.program(), quantity) ? Subject::winning : Subject::score);
  made.solve = [=, this](const NamedValues& values) {
    return attempt([&] {
      const std::string text = position(inputs_, values);
      read(text, false);
      NamedValues all = read_values(text, rules::fields_of(*game_.program()), budget_);
      all.resize(input->fields().size());
      return output->quantity(quantity, all);
    });
  };
  return made;
}

void Sampler::set_axes(Question& made, std::vector<Axis> axes) const {
  made.cases = [axes, this](std::size_t stage, const Visit& visit) {
    for_each_point(axes, stage, largest_constant_, visit);
  };
  made.axes = std::move(axes);
}

Question Sampler::about_numbers(Subject asked, std::vector<Axis> axes, const Writer& write) {
  std::vector<Field> fields;
  fields.reserve(axes.size());
  for (const Axis& axis : axes) fields.push_back({axis.name});
  Question made = question(asked, fields, write, true);
  // What the rules compute from the inputs is about a start.
  made.hints.numbers.clear();
  made.hints.lists.clear();
  set_axes(made, std::move(axes));
  return made;
}

Question Sampler::about_inputs(Subject asked) {
  Question made = question(
      asked, inputs_, [this](const NamedValues& values) { return position(inputs_, values); },
      false);
  if (std::any_of(inputs_.begin(), inputs_.end(),
                  [](const Field& it) { return it.type != Type{}; })) {
    made.cases = [this](std::size_t stage, const Visit& visit) { for_each_case(stage, visit); };
    constexpr std::uint64_t telling = 2;
    for (const InputSpec& spec : specs())
      made.telling_lengths.push_back(
          spec.type.levels() == 0 ? 0 : std::min(telling, spec.longest.value_or(telling)));
    return made;
  }
  std::vector<Axis> axes;
  axes.reserve(inputs_.size());
  for (const InputSpec& spec : specs())
    axes.push_back({spec.name, spec.low, std::max(spec.low, spec.most.value_or(INT64_MAX))});
  set_axes(made, std::move(axes));
  return made;
}

std::optional<std::vector<std::string>> Sampler::successors(const std::string& position) {
  constexpr Effort effort = effort_of(std::chrono::milliseconds(200));
  constexpr std::uint64_t longest = 10'000;
  std::vector<std::string> texts;
  const auto list = [&] {
    const Erased start = read(position, true);
    const AnyRules& rules = session().rules();
    rules.for_each_move(start, [&](const Erased& move) {
      texts.push_back(rules.write(rules.after(start, move), longest).value_or(position));
      budget_.spend(256 + (8 * texts.back().size()));
      return true;
    });
  };
  bool has_all = false;
  is_accepted([&] { has_all = Allowance::suffices(budget_, effort, list); });
  return has_all ? std::optional(texts) : std::nullopt;
}

}  // namespace outplay::formulas
