#include "outplay/language/logic/automaton.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <string_view>

namespace outplay::proofs {
namespace {

constexpr std::size_t most_tracks = 13;
constexpr std::size_t largest_table = std::size_t{1} << 22;

/// What each place is worth, in a word that is just long enough for any integer of 64 bits.
std::vector<Int128> place_values(Digits digits) {
  constexpr std::size_t fibonacci_places = 94;
  std::vector<Int128> worth{1, digits == Digits::binary ? 2 : -1};
  while (worth.size() < (digits == Digits::binary ? 64 : fibonacci_places))
    worth.push_back(digits == Digits::binary ? 2 * worth.back() : worth.end()[-2] - worth.back());
  if (digits == Digits::binary) worth.back() = -worth.back();
  return worth;
}

/// The places that hold a 1. The lower places spell a whole range, so one is used only for a number
/// outside that.
std::vector<bool> in_fibonacci_digits(Int128 n) {
  static const std::vector<Int128> worth = place_values(Digits::fibonacci);
  Int128 low = 0;
  Int128 high = 0;
  for (const Int128 it : worth) (it < 0 ? low : high) += it;
  std::vector<bool> ones(worth.size());
  for (std::size_t place = worth.size(); place-- > 0;) {
    (worth[place] < 0 ? low : high) -= worth[place];
    ones[place] = n < low || n > high;
    if (ones[place]) n -= worth[place];
  }
  return ones;
}

bool has_64_bits(Int128 n) { return n >= INT64_MIN && n <= INT64_MAX; }

/// Numbers the distinct rows that it is shown.
class Rows {
 public:
  std::pair<std::uint32_t, bool> number(const std::vector<std::uint32_t>& row) {
    if (const auto found = numbers_.find(bytes(row)); found != numbers_.end())
      return {found->second, false};
    const auto next = static_cast<std::uint32_t>(rows_.size());
    numbers_.emplace(bytes(rows_.emplace_back(row)), next);
    return {next, true};
  }
  const std::vector<std::uint32_t>& operator[](std::size_t i) const { return rows_[i]; }
  std::size_t size() const { return rows_.size(); }

 private:
  static std::string_view bytes(const std::vector<std::uint32_t>& row) {
    return {reinterpret_cast<const char*>(row.data()), 4 * row.size()};
  }

  std::deque<std::vector<std::uint32_t>> rows_;
  boost::unordered_flat_map<std::string_view, std::uint32_t, std::hash<std::string_view>> numbers_;
};

}  // namespace

std::int64_t narrowed(Int128 value) {
  if (value <= INT64_MIN || value > INT64_MAX) throw Unprovable{"a number passes 64 bits"};
  return static_cast<std::int64_t>(value);
}

Linear Linear::of(Track track) {
  Linear one;
  one.factors[track] = 1;
  return one;
}

Linear operator+(Linear a, const Linear& b) {
  a.constant = narrowed(Int128{a.constant} + b.constant);
  for (const auto& [track, factor] : b.factors) {
    a.factors[track] = narrowed(Int128{a.factors[track]} + factor);
    if (a.factors[track] == 0) a.factors.erase(track);
  }
  return a;
}

Linear operator*(const Linear& a, std::int64_t factor) {
  Linear scaled(narrowed(Int128{a.constant} * factor));
  for (const auto& [track, own] : a.factors) {
    if (factor != 0) scaled.factors[track] = narrowed(Int128{own} * factor);
  }
  return scaled;
}

Automaton::Automaton(std::vector<Track> tracks, Digits digits, Budget& budget)
    : tracks_(std::move(tracks)), digits_(digits), budget_(&budget) {
  if (tracks_.size() > most_tracks) too_large();
}

Automaton::Automaton(const std::vector<Track>& tracks, std::int64_t start,
                     const std::function<Step(std::int64_t, Letter)>& step, Digits digits,
                     Budget& budget)
    : Automaton(tracks, digits, budget) {
  Claim claim(budget);
  std::vector<std::int64_t> keys{start};
  boost::unordered_flat_map<std::int64_t, std::uint32_t> numbers{{start, 0}};
  for (std::size_t state = 0; state < keys.size(); ++state) {
    add_row(claim);
    for (Letter letter = 0; letter < letters(); ++letter) {
      const auto [next, accepts] = step(keys[state], letter);
      const auto [entry, is_new] = numbers.try_emplace(next, keys.size());
      if (is_new) keys.push_back(next);
      table_.push_back((2 * entry->second) + (accepts ? 1 : 0));
    }
  }
  minimise();
}

void Automaton::add_row(Claim& claim) {
  if (table_.size() >= largest_table) too_large();
  claim.grow(160 + (16 * letters()));
  budget_->spend(8 + (2 * letters()));
}

Automaton Automaton::of_sum(const Linear& sum, std::int64_t start,
                            const std::function<Step(std::int64_t, Int128)>& step, Digits digits,
                            Budget& budget) {
  if (sum.factors.size() > most_tracks) too_large();
  std::vector<Track> tracks;
  std::vector<std::int64_t> sums{0};
  for (const auto& [track, factor] : sum.factors) {
    tracks.push_back(track);
    for (std::size_t i = 0, before = sums.size(); i < before; ++i)
      sums.push_back(narrowed(Int128{sums[i]} + factor));
  }
  const auto read = [&](std::int64_t state, Letter letter) { return step(state, sums[letter]); };
  return {tracks, start, read, digits, budget};
}

bool Automaton::is_sink(std::size_t state, bool accepts) const {
  for (std::size_t letter = 0; letter < letters(); ++letter) {
    if (at(state, letter) != (2 * state) + (accepts ? 1 : 0)) return false;
  }
  return true;
}

bool Automaton::reads(Track track) const {
  return std::find(tracks_.begin(), tracks_.end(), track) != tracks_.end();
}

std::vector<Automaton::Letter> Automaton::parts_of(const std::vector<Track>& wider,
                                                   const std::vector<Track>& tracks) {
  std::vector<Letter> parts{0};
  for (const Track track : wider) {
    Letter bits = 0;
    for (std::size_t i = 0; i < tracks.size(); ++i) bits |= (tracks[i] == track ? 1U : 0U) << i;
    for (std::size_t i = 0, before = parts.size(); i < before; ++i)
      parts.push_back(parts[i] | bits);
  }
  return parts;
}

Automaton Automaton::product(const Automaton& other, unsigned truth) const {
  std::vector<Track> tracks = tracks_;
  for (const Track track : other.tracks_) {
    if (!reads(track)) tracks.push_back(track);
  }
  if (tracks.size() > most_tracks) too_large();
  const std::vector<Letter> mine = parts_of(tracks, tracks_);
  const std::vector<Letter> theirs = parts_of(tracks, other.tracks_);
  // Once one side has settled the result, the other's states do not matter.
  const auto settling = [](const Automaton& side, bool by_false, bool by_true) {
    std::vector<std::uint8_t> settles(side.states());
    for (std::size_t state = 0; state < settles.size(); ++state)
      settles[state] =
          (by_false && side.is_sink(state, false)) || (by_true && side.is_sink(state, true));
    return settles;
  };
  const auto same = [&](unsigned a, unsigned b) {
    return (((truth >> a) ^ (truth >> b)) & 1) == 0;
  };
  const auto left = settling(*this, same(0, 1), same(2, 3));
  const auto right = settling(other, same(0, 2), same(1, 3));
  const auto step = [&](std::int64_t pair, Letter letter) {
    const std::uint32_t a = at(pair >> 32, mine[letter]);
    const std::uint32_t b = other.at(pair & UINT32_MAX, theirs[letter]);
    const std::int64_t next = left[a / 2] != 0    ? std::int64_t{a / 2} << 32
                              : right[b / 2] != 0 ? b / 2
                                                  : (std::int64_t{a / 2} << 32) + (b / 2);
    return Step{next, ((truth >> ((2 * (a % 2)) + (b % 2))) & 1) != 0};
  };
  return {tracks, 0, step, tracks_.empty() ? other.digits_ : digits_, *budget_};
}

Automaton Automaton::operator~() const {
  Automaton other = *this;
  for (std::uint32_t& entry : other.table_) entry ^= 1;
  return other;
}

Automaton Automaton::renamed(const std::map<Track, Track>& names) const {
  Automaton other = *this;
  for (Track& track : other.tracks_) {
    if (names.contains(track)) track = names.at(track);
  }
  return other;
}

Automaton Automaton::for_some(const std::vector<Track>& hidden) const {
  std::vector<Track> kept = tracks_;
  std::erase_if(kept, [&](Track t) { return std::count(hidden.begin(), hidden.end(), t) > 0; });
  if (kept.size() == tracks_.size()) return *this;
  Automaton result(kept, digits_, *budget_);
  const std::size_t width = result.letters();
  const std::vector<Letter> seen = parts_of(tracks_, kept);
  Claim claim(*budget_, (4 * table_.size()) + (48 * width * states()));
  std::vector<std::vector<std::uint32_t>> next(states() * width);
  std::vector<std::uint8_t> accepts(next.size());
  std::vector<std::uint8_t> is_dead(states());
  std::uint32_t full = UINT32_MAX;
  for (std::uint32_t state = 0; state < states(); ++state) {
    is_dead[state] = is_sink(state, false) ? 1 : 0;
    if (is_sink(state, true)) full = state;
  }
  for (std::size_t i = 0; i < table_.size(); ++i) {
    const std::size_t edge = ((i >> tracks_.size()) * width) + seen[i & (letters() - 1)];
    accepts[edge] |= table_[i] % 2;
    if (is_dead[table_[i] / 2] == 0) next[edge].push_back(table_[i] / 2);
    budget_->spend(2);
  }
  // A hidden number may have more digits than those that are seen.
  for (bool grew = true; std::exchange(grew, false);) {
    for (std::size_t edge = next.size(); edge-- > 0;) {
      budget_->spend(1 + next[edge].size());
      const std::size_t padding = digits_ == Digits::binary ? edge % width : 0;
      for (const std::uint32_t state : next[edge]) {
        if (accepts[edge] < accepts[(state * width) + padding]) accepts[edge] = grew = true;
      }
    }
  }
  Rows subsets;
  subsets.number({0});
  std::vector<std::uint32_t> members;
  std::vector<std::size_t> stamps(states(), SIZE_MAX);
  for (std::size_t subset = 0; subset < subsets.size(); ++subset) {
    result.add_row(claim);
    for (std::size_t letter = 0; letter < width; ++letter) {
      std::uint32_t any = 0;
      members.clear();
      for (const std::uint32_t state : subsets[subset]) {
        any |= accepts[(state * width) + letter];
        for (const std::uint32_t to : next[(state * width) + letter]) {
          if (std::exchange(stamps[to], result.table_.size()) != result.table_.size())
            members.push_back(to);
        }
      }
      budget_->spend(subsets[subset].size() + (4 * members.size()));
      if (full != UINT32_MAX && stamps[full] == result.table_.size()) members = {full};
      std::sort(members.begin(), members.end());
      const auto [number, is_new] = subsets.number(members);
      if (is_new) claim.grow(4 * members.size());
      result.table_.push_back((2 * number) + any);
    }
  }
  result.minimise();
  return result;
}

// Moore's refinement. Blocks are numbered as they are met, so the start stays 0.
void Automaton::minimise() {
  std::vector<std::uint32_t> blocks(states());
  std::vector<std::uint32_t> finer(states());
  std::vector<std::uint32_t> row(letters());
  for (std::size_t count = 0;; blocks.swap(finer)) {
    Rows rows;
    for (std::size_t state = 0; state < states(); ++state) {
      const std::uint32_t* const entries = &table_[state * row.size()];
      for (std::size_t i = 0; i < row.size(); ++i)
        row[i] = (2 * blocks[entries[i] / 2]) + (entries[i] % 2);
      finer[state] = rows.number(row).first;
      budget_->spend(8 + row.size());
    }
    if (std::exchange(count, rows.size()) != rows.size()) continue;
    table_.clear();
    for (std::size_t i = 0; i < count; ++i)
      table_.insert(table_.end(), rows[i].begin(), rows[i].end());
    return;
  }
}

bool Automaton::contains(const Assignment& values) const {
  std::vector<Letter> word(digits_ == Digits::binary ? 64 : in_fibonacci_digits(0).size());
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    const auto value = values.find(tracks_[i]);
    if (value == values.end()) continue;
    const bool is_binary = digits_ == Digits::binary;
    const std::vector<bool> ones =
        is_binary ? std::vector<bool>() : in_fibonacci_digits(value->second);
    for (std::size_t place = 0; place < word.size(); ++place) {
      if (is_binary ? ((value->second >> place) & 1) != 0 : ones[place]) word[place] |= 1U << i;
    }
  }
  std::uint32_t entry = 0;
  for (const Letter letter : word) entry = at(entry / 2, letter);
  return entry % 2 == 1;
}

std::optional<Assignment> Automaton::spelt_by(const std::vector<Letter>& word) const {
  const std::vector<Int128> worth = place_values(digits_);
  const Letter padding = digits_ == Digits::binary ? word.back() : 0;
  Assignment values;
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    Int128 value = 0;
    for (std::size_t place = 0; place < worth.size(); ++place)
      value += worth[place] * (((place < word.size() ? word[place] : padding) >> i) & 1);
    if (!has_64_bits(value)) return std::nullopt;
    values[tracks_[i]] = static_cast<std::int64_t>(value);
  }
  return values;
}

std::optional<Assignment> Automaton::example() const {
  const std::size_t places = place_values(digits_).size();
  std::vector<bool> seen(states());
  std::deque<std::pair<std::size_t, std::vector<Letter>>> queue{{0, {}}};
  for (; !queue.empty() && queue.front().second.size() < places; queue.pop_front()) {
    auto& [state, word] = queue.front();
    budget_->spend(64 + letters());
    for (Letter letter = 0; letter < letters(); ++letter) {
      const std::uint32_t entry = at(state, letter);
      if (entry % 2 == 1) {
        word.push_back(letter);
        return spelt_by(word);
      }
      if (!seen[entry / 2]) queue.emplace_back(entry / 2, word).second.push_back(letter);
      seen[entry / 2] = true;
    }
  }
  return std::nullopt;
}

std::optional<std::int64_t> Automaton::least(Track track) const {
  const std::size_t own = std::find(tracks_.begin(), tracks_.end(), track) - tracks_.begin();
  // For each entry of the table, the least value of the digits that lead to it.
  std::map<std::uint32_t, Int128> lows{{0, 0}};
  for (const Int128 worth : place_values(digits_)) {
    std::map<std::uint32_t, Int128> next;
    for (const auto& [entry, low] : lows) {
      budget_->spend(8 * letters());
      for (Letter letter = 0; letter < letters(); ++letter) {
        const Int128 value = low + (worth * ((letter >> own) & 1));
        Int128& known = next.try_emplace(at(entry / 2, letter), value).first->second;
        known = std::min(known, value);
      }
    }
    lows.swap(next);
  }
  std::optional<Int128> best;
  for (const auto& [entry, low] : lows) {
    if (entry % 2 == 1) best = std::min(best.value_or(low), low);
  }
  return best && has_64_bits(*best) ? std::optional(static_cast<std::int64_t>(*best))
                                    : std::nullopt;
}

}  // namespace outplay::proofs
