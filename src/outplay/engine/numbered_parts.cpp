#include "outplay/engine/numbered_parts.hpp"

namespace outplay {
namespace {

/// A part with up to this many moves gets its value, if that takes no more than so many new parts.
constexpr std::size_t most_valued_moves = 12;
constexpr int most_valued_parts = 50;

[[noreturn]] void fail_too_many() {
  fail_budget("The search has met too many different parts. Use a smaller position.");
}

}  // namespace

NumberedParts::Board NumberedParts::board(const Erased& position, bool is_negated) {
  Board parts;
  for (const std::uint32_t number : source_->parts_of(position))
    parts.push_back(admit(number) + (is_negated ? 1 : 0));
  return parts;
}

NumberedParts::Part NumberedParts::admit(std::uint32_t number) {
  if (number >= 1U << 25) fail_too_many();
  while (entries_.size() <= number) {
    claim_.make_room(entries_);
    entries_.emplace_back();
  }
  return 2 * number;
}

void NumberedParts::count_moves(std::uint32_t number) {
  const auto [left, right] = source_->count_moves(number);
  entries_[number].moves = {static_cast<std::int16_t>(left), static_cast<std::int16_t>(right)};
}

std::size_t NumberedParts::options_at(Part part, Side side) {
  const std::size_t mover = seen(part, side);
  if (const std::uint32_t known = entries_[part / 2].options.at(mover)) return known;
  if (options_.size() > UINT32_MAX) fail_too_many();
  const auto first = static_cast<std::uint32_t>(options_.size());
  source_->for_each_option(part / 2, static_cast<Side>(mover), [&](const auto& numbers) {
    claim_.make_room(options_, numbers.size() + 1);
    options_.push_back(static_cast<Part>(numbers.size()));
    for (const std::uint32_t number : numbers) options_.push_back(admit(number));
  });
  claim_.make_room(options_);
  options_.push_back(list_end);
  return entries_[part / 2].options.at(mover) = first;
}

std::optional<Residue> NumberedParts::as_residue(Part part) {
  // A rival may share the store of forms.
  const Undisturbed undisturbed(forms_.budget);
  int allowed = most_valued_parts;
  const Form form = size(part) <= most_valued_moves ? value(part & ~1U, allowed) : Form::none;
  const std::optional<Residue> simple =
      form == Form::none ? std::nullopt : residue_of(forms_, form);
  return simple && part % 2 == 1 ? simple->negative() : simple;
}

Form NumberedParts::value(Part part, int& allowed) {
  if (entries_[part / 2].value != Form::none) return entries_[part / 2].value;
  if (entries_[part / 2].is_large || --allowed < 0) return Form::none;
  entries_[part / 2].is_large = true;
  std::array<FormList, 2> lists;
  for (const Side side : {Side::left, Side::right}) {
    const auto fails = [&](const Board& next) {
      Form total = Form::zero;
      for (const Part own : next) {
        const Form worth = value(own, allowed);
        if (worth == Form::none) return true;
        total = forms_.sum(total, worth);
      }
      lists.at(static_cast<std::size_t>(side)).push_back(total);
      return false;
    };
    if (any_board(part, side, fails)) return Form::none;
  }
  return entries_[part / 2].value = forms_.of(lists[0], lists[1]);
}

}  // namespace outplay
