#pragma once

// Games on a list of numbers that a theorem solves. Each states its rules as a `NumberRules`, and
// gets its reading, writing and textbook methods from here.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "outplay/engine/any_game.hpp"

namespace outplay {

using Numbers = std::vector<Integer>;

struct Take {
  std::size_t heap = 0;
  Integer amount;

  std::uint64_t footprint() const { return amount.footprint(); }
};

/// A move: from 1 up to all that is there, from each of some heaps in their order.
using Takes = std::vector<Take>;

struct Verdict {
  Result result;
  /// A winning move; or, in a lost position, one that ends the game soon.
  std::optional<Takes> move;
};

class NumberRules {
 public:
  using Visit = std::function<bool(const Takes&)>;

  NumberRules() = default;
  NumberRules(const NumberRules&) = delete;
  NumberRules& operator=(const NumberRules&) = delete;
  virtual ~NumberRules() = default;

  /// Stops as soon as `visit` returns false.
  virtual void for_each_move(const Numbers& heaps, const Visit& visit) const = 0;
  /// The same rules as a test, for heaps too large to list their moves.
  virtual bool allows(const Numbers& heaps, const Takes& move) const = 0;
  /// By default the stones are gone.
  virtual Numbers after(Numbers heaps, const Takes& move) const;

  virtual Verdict solve(const Numbers& heaps, Budget& budget) const = 0;
  /// Where the theorem gives no nim value, a function that may. It keeps what it works out.
  using NimValues = std::function<std::optional<Integer>(const Numbers& heaps)>;
  virtual NimValues nim_values(Budget& /*budget*/) const { return nullptr; }
  /// The theorem, and how it applies.
  virtual Explanation explain(const Numbers& heaps, Budget& budget) const = 0;

  /// How many numbers a position has, where that is fixed; and how many more may follow.
  std::optional<std::size_t> count;
  std::size_t optional_count = 0;
  /// What a move does, as in "Take 3 from heap 1".
  std::string_view verb = "Take";
  std::string_view place = "from heap";
};

std::unique_ptr<AnyGame> make_number_game(GameInfo info, std::shared_ptr<const NumberRules> rules);

}  // namespace outplay
