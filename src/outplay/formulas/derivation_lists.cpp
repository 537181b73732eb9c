// What can be proved of a game of lists: by a parity for all lengths, or else for each short one.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/prove/short_lists.hpp"
#include "outplay/formulas/range.hpp"
#include "outplay/games/rule_file/rule_game.hpp"
#include "outplay/language/front/printer.hpp"

namespace outplay::formulas {
namespace {

/// The prover seldom follows more integers than this.
constexpr std::size_t longest_short_list = 3;

}  // namespace

Derivation::Verdict Derivation::prove_flips(const TermPtr& losing_if) {
  if (!game_.program() || theorem_ != nullptr || options_.misere) return Verdict::open;
  const std::string obstacle = obstacle_;
  const auto outline = [&] {
    flips_.emplace(game_.program(), all_floors_of(specs()), game_.fixed(), budget_);
  };
  theorem_ = with_prover(outline) ? &*flips_ : nullptr;
  const Verdict verdict = conclude({Subject::losing, losing_if});
  if (verdict != Verdict::proved) theorem_ = nullptr;
  // Most games are not of that kind, so that is no reason to give.
  obstacle_ = obstacle;
  return verdict;
}

std::optional<InputSpec> Derivation::only_list() const {
  std::vector<InputSpec> lists = specs();
  std::erase_if(lists, [](const InputSpec& it) { return it.type == Type{}; });
  const bool suits = game_.program() && game_.fixed().empty() && lists.size() == 1 &&
                     lists[0].type == rules::integers;
  return suits ? std::optional(lists[0]) : std::nullopt;
}

bool Derivation::with_short_list(std::size_t length, Effort effort, const ShortWork& work) {
  try {
    proofs::ShortList form(*game_.program(), length, only_list().value().low, floors_of(specs()),
                           budget_);
    const auto game = make_rule_game(form.rules(), game_.program()->source.name);
    Derivation numbers(*game, {.misere = options_.misere, .limits = limits_}, effort);
    const bool has_ended = work(form, numbers);
    budget_.spend(numbers.budget_.spent());
    return has_ended;
  } catch (const proofs::Unprovable&) {
    return false;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return false;
  }
}

bool Derivation::is_wrong_at(const NamedValues& position) {
  std::optional<std::int64_t> loses;
  Allowance::suffices(budget_, effort_ / 8,
                      [&] { loses = sampler_.about_inputs(Subject::losing).solve(position); });
  return loses &&
         rules::Probe(terms_.losing_if, inputs(), budget_).holds(position) != (*loses == 1);
}

void Derivation::prove_short_lists() {
  const std::optional<InputSpec> list = only_list();
  if (!list) return;
  bool is_refuted = false;
  const auto prove = [&](proofs::ShortList& form, Derivation& numbers) {
    std::optional<std::string> wrong_at;
    const Verdict verdict = numbers.decide(printed(*form.of_numbers(terms_.losing_if)), wrong_at);
    is_refuted =
        wrong_at && is_wrong_at(form.of_list(read_values(*wrong_at, numbers.inputs(), budget_),
                                             numbers.inputs()));
    return verdict == Verdict::proved;
  };
  std::size_t length = std::max<std::size_t>(list->shortest, 1);
  for (; length <= longest_short_list && with_short_list(length, effort_ / 8, prove); ++length)
    proved_length_ = length;
  if (is_refuted) terms_ = {.quantities = terms_.quantities};
}

bool Derivation::find_by_lengths() {
  const std::optional<InputSpec> list = only_list();
  if (!list || list->longest.value_or(UINT64_MAX) > longest_short_list || list->shortest == 0)
    return false;
  const TermPtr size = rules::term_of("len(a)", {{"a", rules::variable(list->name, list->type)}});
  Finding all{.is_proved = true, .longest = *list->longest};
  for (std::size_t length = *list->longest; length >= list->shortest; --length) {
    const auto find_one = [&](proofs::ShortList& form, Derivation& numbers) {
      const Formula found = numbers.find({.only_proof = aim_.only_proof, .is_hurried = true});
      if (!found.losing_if || found.winning_if || found.leaves_wins_open) return false;
      const TermPtr own = form.of_list(numbers.terms().losing_if);
      all.formula = all.formula ? chosen(own, membership(size, {static_cast<rules::Word>(length)}),
                                         all.formula)
                                : own;
      all.is_proved = all.is_proved && found.status == Formula::Status::proved;
      all.checked += found.checked;
      all.largest = std::max(all.largest, found.largest);
      return true;
    };
    if (!with_short_list(length, effort_ / 2, find_one)) return false;
  }
  if (all.is_proved) proved_.push_back({Subject::losing, all.formula});
  // So far it has met only the games of integers.
  if (!try_losing(all.formula, 0.1).formula) {
    proved_.clear();
    return false;
  }
  keep_result(all);
  if (!all.is_proved) return true;
  result_.explanation = {
      "Each length makes a game of a few integers, and automata decided that for integers of any "
      "size."};
  return true;
}

}  // namespace outplay::formulas
