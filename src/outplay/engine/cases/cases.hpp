#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "outplay/core/coaching.hpp"
#include "outplay/engine/any_game.hpp"

namespace outplay {

/// A number, or a character's index in its alphabet; or else a list, text or set of such values.
struct Choice {
  std::int64_t number = 0;
  std::vector<Choice> items;
};

/// A free choice for each of a game's inputs. Any such choices give a tree, say, where one is
/// needed, so making them smaller keeps a case valid.
using Case = std::vector<Choice>;

/// The bounds on one input's choices.
struct Domain {
  InputSpec spec;
  std::int64_t low;
  std::int64_t high;
  std::uint64_t shortest;
  std::uint64_t longest;

  /// The number nearest to 0.
  std::int64_t plainest() const;
  /// How deep the lists of choices nest.
  int levels() const;
  /// Is the size of a case one of its numbers, and not its length?
  bool is_size() const { return levels() == 0 || spec.count; }
};

/// Makes a game's test cases, writes them, and makes them smaller.
class Cases {
 public:
  struct Scope {
    bool leaves_fixed = false;   ///< Inputs that have been fixed keep their values.
    bool any_heaps = false;      ///< A list of heaps has any length.
    bool is_exhaustive = false;  ///< The bounds are just those that are given.
  };

  /// What became of a case that was offered.
  enum class Use : std::uint8_t { taken, passed_over, too_large, last };
  using Visit = std::function<Use(const Case&)>;

  /// A program that is right on fewer cases has shown nothing. One that guesses between two
  /// answers passes so many once in a million times.
  static constexpr std::uint64_t enough = 20;

  Cases(const AnyGame& game, const CheckOptions& what, Scope scope);
  Cases(const AnyGame& game, const CheckOptions& what) : Cases(game, what, Scope{}) {}

  /// Distinct cases, while `visit` returns true: all the smallest, then edge cases, then seeded
  /// random ones of growing size.
  void for_each(const std::function<bool(const Case&)>& visit) const;
  /// The same, but only cases that are taken count as tries. Where too many are passed over, it
  /// searches for valid ones, and then widens the bounds that nobody gave. A case that is too large
  /// narrows those bounds. Returns whether the game has no other valid case within the bounds that
  /// were given.
  bool for_each_valid(const Visit& visit) const;
  /// Offers cases that are one step smaller, the boldest step first, until `accept` takes one.
  bool shrink(Case& found, const std::function<bool(const Case&)>& accept) const;

  /// A few cases of each size up to the problem's own limits, where those are beyond the small
  /// cases.
  void for_each_at_limits(const Visit& visit) const;
  /// The size of the largest input that has a stated limit; 0 where all are so small that no
  /// method is slow on them.
  std::uint64_t strain(const Case& choices) const;
  /// Every case within the bounds, with how many there are.
  void for_all(const std::function<void(const Case&, std::uint64_t total)>& visit) const;

  /// By input; nothing if the choices make no valid case.
  std::optional<NamedValues> values(Case choices) const;
  /// As outplay reads it.
  std::string position(const NamedValues& values) const;
  /// As the other program gets it.
  std::string input(const NamedValues& values) const;
  /// The inputs as a function or a formula has them, in which each of one or two heaps is its own.
  std::vector<Field> variables() const;
  NamedValues by_variable(NamedValues values) const;

 private:
  class Supply;
  /// Chooses a number from `low` to `high`.
  using Chooser = std::function<std::int64_t(std::int64_t low, std::int64_t high)>;

  Domain domain_of(InputSpec spec, Scope scope) const;
  static Case build(const std::vector<Domain>& domains, const Chooser& length,
                    const Chooser& number);
  /// How many cases there are within some bounds, up to INT64_MAX.
  static std::uint64_t count_within(const std::vector<Domain>& domains);
  /// Each of those, while `visit` returns true.
  static void for_all_within(const std::vector<Domain>& domains,
                             const std::function<bool(const Case&)>& visit);
  bool shrink(const Domain& domain, Choice& value, int levels,
              const std::function<bool()>& accept) const;
  /// The bounds at a share of the problem's limits; nothing if they are no wider than the usual.
  std::optional<std::vector<Domain>> share_of_limits(std::int64_t share) const;
  bool has_range(const InputSpec& spec) const;
  bool is_spread(const InputSpec& spec) const;

  const CheckOptions& what_;
  std::shared_ptr<const rules::Program> program_;  ///< Null unless a rule file states the game.
  std::vector<Domain> domains_;
  bool named_;
  bool any_heaps_;
  std::string fixed_;  ///< As the start of a position.
};

/// A case holds at most so many numbers or cells.
constexpr std::uint64_t longest_case = 1'000'000;

/// Any number from `low` to `high`.
std::int64_t between(Random& random, Int128 low, Int128 high);

}  // namespace outplay
