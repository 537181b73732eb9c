#include "outplay/theory/rows/hindsight.hpp"

#include <algorithm>
#include <list>

#include "outplay/core/summed_list.hpp"

namespace outplay {
namespace {

/// Some merged cards in falling order, as the players take them in turn.
struct Turns {
  std::size_t count = 0;
  Int128 lead = 0;
  Int128 least = 0;

  Turns operator+(const Turns& later) const {
    return {count + later.count, count % 2 == 0 ? lead + later.lead : lead - later.lead,
            later.count == 0 ? least : later.least};
  }
};

struct Merged {
  Int128 value = 0;

  Turns summary() const { return {1, value, value}; }
};

/// The rows of several_rows.hpp, kept merged while cards are added at their open ends.
class GrowingRows {
 public:
  GrowingRows(std::span<const Stretch> stretches, Budget& budget)
      : stretches_(stretches), rows_(stretches.size()), budget_(budget), wanted_(budget) {}

  void add(Pick at, Int128 card) {
    budget_.spend(256);
    std::list<Int128>& row = rows_[at.stretch];
    const bool left = at.end == End::left;
    const auto from_end = [&](std::ptrdiff_t depth) {
      return left ? std::next(row.begin(), depth) : std::prev(row.end(), depth + 1);
    };
    const auto lift = [&] {
      const Int128 value = *from_end(0);
      row.erase(from_end(0));
      wanted_.remove(place_of(value));
      return value;
    };
    while (row.size() >= 2 && std::max(*from_end(1), card) <= *from_end(0)) {
      card -= lift();
      card += lift();
    }
    const Stretch& stretch = stretches_[at.stretch];
    if (stretch.left_open != stretch.right_open && row.size() == 1 && card <= row.front()) {
      parting_gift_ += card - lift();
      return;
    }
    row.insert(left ? row.begin() : row.end(), card);
    wanted_.insert(place_of(card), {card});
  }

  Int128 score() const {
    return wanted_.summary().lead + (wanted_.size() % 2 == 0 ? parting_gift_ : -parting_gift_);
  }

  /// The value of the merged card at an open end; nothing if only unwanted cards are left there.
  std::optional<Int128> value_at(Pick at) const {
    const std::list<Int128>& row = rows_[at.stretch];
    if (row.empty()) return std::nullopt;
    return at.end == End::left ? row.front() : row.back();
  }

 private:
  std::size_t place_of(Int128 value) const {
    return wanted_.find([&](const Turns& some) { return some.least <= value; });
  }

  std::span<const Stretch> stretches_;
  std::vector<std::list<Int128>> rows_;
  Budget& budget_;
  SummedList<Merged, Turns> wanted_;
  Int128 parting_gift_ = 0;
};

/// The open end with the largest merged card, which is a best pick.
struct OpenEnd {
  std::optional<Pick> pick;
  std::optional<Int128> value;

  OpenEnd operator+(const OpenEnd& other) const {
    return !pick || other.value > value ? other : *this;
  }
  OpenEnd summary() const { return *this; }
};

}  // namespace

std::vector<Outlook> outlooks_along(Row cards, std::vector<Stretch> stretches,
                                    std::span<const Pick> picks, Budget& budget) {
  const Claim claim(budget, 48 * (cards.size() + stretches.size() + picks.size()));
  for (const auto [s, end] : picks) end == End::left ? ++stretches[s].begin : --stretches[s].end;

  GrowingRows rows(stretches, budget);
  SummedList<OpenEnd, OpenEnd> ends(budget);
  const auto better_end = [&](std::uint32_t s) {
    const auto at = [&](End end, bool open) {
      const bool has_cards = stretches[s].begin < stretches[s].end;
      return open && has_cards ? OpenEnd{Pick{s, end}, rows.value_at({s, end})} : OpenEnd{};
    };
    return at(End::left, stretches[s].left_open) + at(End::right, stretches[s].right_open);
  };
  for (std::uint32_t s = 0; s < stretches.size(); ++s) {
    const auto [begin, end, left_open, right_open] = stretches[s];
    for (std::uint32_t i = 0; i < end - begin; ++i)
      rows.add({s, right_open ? End::right : End::left},
               cards[right_open ? begin + i : end - 1 - i]);
    ends.insert(s, better_end(s));
  }

  std::vector<Outlook> outlooks(picks.size() + 1);
  for (std::size_t turn = picks.size();; --turn) {
    outlooks[turn] = {rows.score(), ends.summary().pick};
    if (turn == 0) return outlooks;
    const auto [s, end] = picks[turn - 1];
    rows.add({s, end}, cards[end == End::left ? --stretches[s].begin : stretches[s].end++]);
    ends.remove(s);
    ends.insert(s, better_end(s));
  }
}

}  // namespace outplay
