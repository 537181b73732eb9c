// Cases up to a problem's stated limits.

#include <algorithm>

#include "outplay/engine/cases/case_shapes.hpp"
#include "outplay/engine/cases/cases.hpp"

namespace outplay {
namespace {

/// Even a search with no memory answers at once on a heap or a length of this size.
constexpr std::uint64_t trivial_size = 12;

constexpr int cases_a_size = 4;
/// The search for valid cases of one size ends after so many tries, or so many numbers in all.
constexpr std::int64_t most_tries_a_size = 100;
constexpr std::uint64_t most_numbers_a_size = 500'000;
/// After so many cases in a row that are not valid, the next arrangement is tried.
constexpr std::int64_t tries_an_arrangement = 4;
/// After so many sizes with no valid case, the larger ones are not tried.
constexpr int most_barren_sizes = 2;
/// In the first case of a size, the rarer of two kinds of cell comes at even steps, which leaves
/// the longest runs. The rules may bound a run, so each try has a shorter step than the last.
constexpr std::int64_t longest_step = 64;
constexpr std::int64_t shortest_step = 5;
/// Rows of no fixed length make a square, which holds `longest_case` numbers.
constexpr std::uint64_t longest_side = 1000;

/// What the limits are divided by, in turn: by steps of eight up to an eighth of them, and then of
/// two. So a slow program, or a game that is out of reach, shows on a case that is not huge.
std::vector<std::int64_t> shares_of_limits() {
  std::vector<std::int64_t> shares{1, 2, 4, 8};
  while (shares.back() <= INT64_MAX / 8) shares.push_back(8 * shares.back());
  std::reverse(shares.begin(), shares.end());
  return shares;
}

std::uint64_t numbers_within(const std::vector<Domain>& domains) {
  std::uint64_t count = 0;
  for (const Domain& domain : domains) {
    const std::uint64_t width = domain.spec.row_length.value_or(domain.longest);
    count += domain.levels() == 0 ? 1 : domain.longest * (domain.levels() > 1 ? width : 1);
  }
  return count;
}

}  // namespace

std::optional<std::vector<Domain>> Cases::share_of_limits(std::int64_t share) const {
  std::vector<Domain> large = domains_;
  bool is_larger = false;
  for (Domain& domain : large) {
    const InputSpec& spec = domain.spec;
    const Domain small = domain;
    if (spec.most && !has_range(spec) && (!spec.follows || domain.levels() > 0) &&
        spec.type.base != Type::text)
      domain.high = std::max(small.high, *spec.most / share);
    const std::uint64_t room =
        domain.levels() > 1 && !spec.row_length ? longest_side : longest_case;
    if (spec.longest && !spec.count)
      domain.longest = std::max(small.longest, std::min(*spec.longest, room) / share);
    is_larger = is_larger || domain.high > small.high || domain.longest > small.longest;
  }
  return is_larger ? std::optional(std::move(large)) : std::nullopt;
}

void Cases::for_each_at_limits(const Visit& visit) const {
  if (what_.max_size) return;
  Random random(what_.seed);
  std::uint64_t arrangement = 0;
  int barren_sizes = 0;
  for (const std::int64_t share : shares_of_limits()) {
    const std::optional<std::vector<Domain>> large = share_of_limits(share);
    if (!large) continue;
    const bool has_text = std::any_of(large->begin(), large->end(), [](const Domain& domain) {
      return domain.spec.type.base == Type::text;
    });
    const auto most_tries = std::clamp<std::int64_t>(most_numbers_a_size / numbers_within(*large),
                                                     cases_a_size, most_tries_a_size);
    std::int64_t found = 0;
    for (std::int64_t tries = 0; tries < most_tries && found < cases_a_size; ++tries) {
      // Lengths of both parities, since a problem may admit only one.
      const std::int64_t shortfall = random() % 2 == 0 && tries > 0 ? 1 : 0;
      const auto length = [&](std::int64_t low, std::int64_t high) {
        return std::max(low, high - shortfall);
      };
      const std::int64_t step = longest_step - tries;
      const bool has_even_steps = found == 0 && step >= shortest_step;
      std::int64_t cell = 0;
      const bool is_near_top = found % 2 == 1 && random() % 4 != 0;
      Case choices = build(*large, length, [&](std::int64_t low, std::int64_t high) {
        if (Int128{high} - low == 1)
          return (has_even_steps ? ++cell % step == 0 : random() % 8 == 0) ? low : high;
        return between(random, is_near_top ? std::max<Int128>(low, Int128{high} - 3) : low, high);
      });
      const auto how = static_cast<Arrangement>(arrangement % arrangement_count);
      const Use use = arrange(choices, *large, how) ? visit(choices) : Use::passed_over;
      if (use == Use::last) return;
      found += use == Use::taken ? 1 : 0;
      if (named_ && !has_text && found == 0 && (tries + 1) % tries_an_arrangement == 0)
        ++arrangement;
    }
    barren_sizes = found == 0 ? barren_sizes + 1 : 0;
    if (barren_sizes == most_barren_sizes) return;
  }
}

std::uint64_t Cases::strain(const Case& choices) const {
  std::uint64_t most = 0;
  const auto weigh = [&](std::uint64_t size, std::uint64_t limit) {
    if (size > std::min(trivial_size, limit / 2)) most = std::max(most, size);
  };
  for (std::size_t i = 0; i < domains_.size(); ++i) {
    const InputSpec& spec = domains_[i].spec;
    const bool is_size = domains_[i].is_size();
    if (!is_size && spec.longest) weigh(choices[i].items.size(), *spec.longest);
    if (!is_size || spec.most.value_or(0) <= 0) continue;
    for (const Choice& heap : spec.count ? choices[i].items : std::vector{choices[i]})
      weigh(std::max<std::int64_t>(heap.number, 0), *spec.most);
  }
  return most;
}

}  // namespace outplay
