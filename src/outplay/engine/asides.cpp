#include "outplay/engine/asides.hpp"

#include "outplay/search/rules.hpp"

#include <map>

namespace outplay {
namespace {

class AsideLister {
 public:
  explicit AsideLister(Forms& forms) : forms_(forms) {}

  std::optional<std::uint32_t> place(Form form) {
    constexpr std::size_t most = 1000;
    const auto [known, is_new] = places_.try_emplace(form);
    if (!is_new) return known->second;
    const auto name = static_cast<std::uint32_t>(form);
    const Simple* simple = forms_.simple(form);
    if (places_.size() > most || name >= 1U << 24 || (simple != nullptr && simple->nim >= 64))
      return std::nullopt;
    Aside aside{name, residue_of(forms_, form)};
    for (const Side side : {Side::left, Side::right}) {
      // A game is greater than any number below its right stop.
      const Dyadic stop = forms_.simple(forms_.stop(form, opposite(side)))->number;
      const Integer lead = -(side == Side::left ? -stop : stop).floor() - 1;
      if (lead > 1000 || lead < -1000) return std::nullopt;
      aside.leads.at(static_cast<std::size_t>(side)) = static_cast<int>(lead.small());
      for (const Form option : forms_.options(form, side)) {
        const std::optional<std::uint32_t> own = place(option);
        if (!own) return std::nullopt;
        aside.options.at(static_cast<std::size_t>(side)).push_back(*own);
      }
    }
    list.push_back(std::move(aside));
    return known->second = static_cast<std::uint32_t>(list.size() - 1);
  }

  Asides list{Aside()};

 private:
  Forms& forms_;
  std::map<Form, std::uint32_t> places_{{Form::zero, 0}};
};

}  // namespace

std::optional<Residue> residue_of(const Forms& forms, Form form) {
  const Simple* it = forms.simple(form);
  if (it == nullptr || it->number.exponent() > 6 || it->nim >= 32 || it->ups >= 64 ||
      it->ups <= -64 || it->number.floor() >= 127 || it->number.floor() <= -127)
    return std::nullopt;
  return Residue{
      static_cast<int>(it->number.numerator().small()) * (Residue::one >> it->number.exponent()),
      static_cast<int>(it->ups.small()), static_cast<int>(it->nim.small())};
}

std::optional<Asides> asides_of(Forms& forms, const SplitValue& value) {
  const Undisturbed undisturbed(forms.budget);
  AsideLister lister(forms);
  if (value.nim >= 64 || !lister.place(forms.sum(value.form, forms.of(Simple{{}, 0, value.nim}))))
    return std::nullopt;
  return std::move(lister.list);
}

Asides required_asides(Forms& forms, const SplitValue& value) {
  std::optional<Asides> asides = asides_of(forms, value);
  if (!asides) throw GivingUp(Error::Kind::budget, "The other parts have too large a value.");
  return std::move(*asides);
}

Explanation explain_pruned_search(bool has_winning_move) {
  return {
      {"A search shows it: one winning move for the winner, and an answer to each of the loser's.",
       "Small parts were replaced by their values, and parts that cancel were dropped.",
       has_winning_move ? "After the move, the other player has no winning reply."
                        : "No move wins."},
      "exponential in the size, though far less than for every position",
      "a table within the memory limit, which forgets when it is full"};
}

}  // namespace outplay
