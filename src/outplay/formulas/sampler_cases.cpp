// The positions that are sampled where some input is a list, a text or a set.

#include <algorithm>

#include "outplay/formulas/sampler.hpp"
#include "outplay/language/front/program.hpp"

namespace outplay::formulas {
namespace {

void replace_letters(Datum& text, const std::u32string& letters) {
  for (std::int64_t& code : text.numbers) code = letters[code % letters.size()];
  for (Datum& row : text.rows) replace_letters(row, letters);
}

/// A text from a large alphabet seldom repeats a letter, or has one that the rules name.
NamedValues with_few_letters(NamedValues values, const std::vector<Field>& fields,
                             const Hints& hints, Random& random) {
  const auto one_of = [&](const std::u32string& letters) {
    return letters[random() % letters.size()];
  };
  std::u32string letters{one_of(hints.alphabet), one_of(hints.alphabet)};
  if (!hints.words.empty()) {
    const std::u32string& word = hints.words[random() % hints.words.size()];
    if (!word.empty()) letters.insert(random() % letters.size(), 1 + (random() % 2), one_of(word));
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (fields[i].type.base == Type::text) replace_letters(*values[i], letters);
  }
  return values;
}

/// Cases have texts of one length, as a grid does, but a list of words need not.
NamedValues with_uneven_rows(NamedValues values, const std::vector<Field>& fields, Random& random) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (fields[i].type != Type{Type::text, 1}) continue;
    for (Datum& row : values[i]->rows) {
      if (!row.numbers.empty()) row.numbers.resize(1 + (random() % row.numbers.size()));
    }
  }
  return values;
}

}  // namespace

// Short lists of large numbers and long lists of small ones take turns.
void Sampler::for_each_case(std::size_t stage,
                            const std::function<bool(const NamedValues&)>& visit) {
  struct Size {
    std::uint64_t list, text, rows;
    std::int64_t reach;
    std::uint64_t tries;
  };
  constexpr std::array<Size, 7> sizes{{{4, 8, 2, 7, 700},
                                       {6, 11, 3, 7, 2000},
                                       {3, 14, 2, 40, 1500},
                                       {11, 18, 4, 3, 1000},
                                       {5, 28, 5, 300, 600},
                                       {7, 16, 3, 12, 2500},
                                       {10, 22, 7, 60, 600}}};
  // The stages past the usual ones take the last two in turn.
  const Size& size =
      sizes.at(stage < stage_count ? stage : stage_count + ((stage - stage_count) % 2));
  CheckOptions what{.tries = size.tries, .seed = stage + 1};
  std::uint64_t longest = size.text;
  for (const InputSpec& spec : specs_) {
    const std::int64_t low = std::max(spec.low, -size.reach);
    const std::int64_t reach =
        size.reach + (stage == 2 ? 2 * std::min<std::int64_t>(largest_constant_, 100) : 0);
    what.ranges[spec.name] = {low,
                              std::max(low, std::min<std::int64_t>(std::max<Int128>(low, 0) + reach,
                                                                   spec.most.value_or(INT64_MAX)))};
    const bool has_few_values = spec.most && *spec.most <= low + 1;
    if (spec.type.levels() > 1)
      longest = std::min(longest, spec.row_length ? size.list : size.rows);
    if (spec.type != Type{} && spec.type.base != Type::text && !has_few_values)
      longest = std::min(longest, size.list);
  }
  what.max_size = longest;
  const Cases cases(game_, what, {.leaves_fixed = true, .any_heaps = true});
  const bool assumes = game_.program() && !game_.program()->assumptions.empty();
  const auto is_valid = [&](const NamedValues& values) {
    return is_accepted([&] {
      const std::string text = position(inputs_, values);
      if (!winners_.contains(text)) read(text, false);
    });
  };
  constexpr std::uint64_t misses_a_try = 8;
  const bool has_words =
      game_.program() && std::any_of(inputs_.begin(), inputs_.end(), [](const Field& it) {
        return it.type == Type{Type::text, 1};
      });
  Random random(stage);
  std::uint64_t misses = 0;
  const auto use = [&](const Case& choices) {
    NamedValues values = *cases.values(choices);
    if (assumes && !is_valid(values))
      return ++misses > misses_a_try * size.tries ? Cases::Use::last : Cases::Use::passed_over;
    const auto vary = [&](NamedValues other) {
      if (is_valid(other)) values = std::move(other);
    };
    if (hints_.alphabet.size() > most_separate_letters && random() % 2 == 0)
      vary(with_few_letters(values, inputs_, hints_, random));
    if (has_words && random() % 2 == 0) vary(with_uneven_rows(values, inputs_, random));
    return visit(values) ? Cases::Use::taken : Cases::Use::last;
  };
  if (assumes) {
    cases.for_each_valid(use);
  } else {
    cases.for_each([&](const Case& choices) { return use(choices) != Cases::Use::last; });
  }
}

}  // namespace outplay::formulas
