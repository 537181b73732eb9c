#pragma once

// A game's rules with their types erased, so that the engine is compiled once for all games.

#include <any>
#include <functional>
#include <memory>

#include "outplay/engine/contract.hpp"

namespace outplay {

/// A position or a move of any game, or nothing.
class Erased {
 public:
  Erased() = default;
  template <class T>
  static Erased of(T value) {
    Erased erased;
    erased.bytes_ = (sizeof(T) > 8 ? 16 + sizeof(T) : 0) + outplay::footprint(value);
    erased.value_ = std::move(value);
    return erased;
  }
  template <class T>
  static Erased of(std::optional<T> value) {
    return value ? of(std::move(*value)) : Erased();
  }

  explicit operator bool() const { return value_.has_value(); }
  template <class T>
  const T& as() const {
    return std::any_cast<const T&>(value_);
  }
  std::uint64_t footprint() const { return bytes_; }

 private:
  std::any value_;
  std::uint64_t bytes_ = 0;
};

class Forms;

/// contract.hpp says what each function does. This is itself a game type for the solvers.
class AnyRules {
 public:
  using Position = Erased;
  using Move = Erased;
  using Score = Int128;
  using Visit = std::function<bool(const Erased& move)>;
  static constexpr bool may_cycle = true;

  AnyRules(GameKind its_kind, Hooks its_hooks, const SearchCosts& its_costs)
      : kind(its_kind), hooks(its_hooks), costs(its_costs) {}
  AnyRules(const AnyRules&) = delete;
  AnyRules& operator=(const AnyRules&) = delete;
  virtual ~AnyRules() = default;
  virtual std::unique_ptr<AnyRules> copy() const = 0;

  virtual void for_each_move(const Erased& position, const Visit& visit) const = 0;
  virtual Erased after(const Erased& position, const Erased& move) const = 0;
  /// Bytes that are equal exactly where the keys are.
  virtual std::string key(const Erased& position) const = 0;
  virtual Winner outcome(const Erased& position) const = 0;
  virtual bool again(const Erased& position, const Erased& move) const = 0;
  virtual std::array<Int128, 2> points(const Erased& position, const Erased& move) const = 0;
  Score gain(const Erased& position, const Erased& move) const {
    const auto [mine, theirs] = points(position, move);
    return mine - theirs;
  }
  virtual std::array<Int128, 2> end_points(const Erased& position) const = 0;
  Score end_score(const Erased& position) const {
    const auto [mine, theirs] = end_points(position);
    return mine - theirs;
  }

  virtual Erased read(const Reading& reading) = 0;
  virtual std::optional<std::string> write(const Erased& position, std::uint64_t most) const = 0;
  virtual std::uint64_t shortest_text(const Erased& position) const = 0;
  virtual std::string preview(const Erased& position) const = 0;
  virtual std::vector<std::string> draw(const Erased& position) const = 0;
  virtual std::string sample(std::uint64_t size, Random& random) const = 0;
  virtual std::vector<InputSpec> inputs() const = 0;
  virtual std::string text(const Erased& position, const Erased& move) const = 0;
  virtual std::string describe(const Erased& position, const Erased& move) const = 0;

  // Without its hook, each of these gives 0 or nothing.
  virtual Erased parse(const Erased& position, std::string_view text) const = 0;
  virtual Integer total(const Erased& position) const = 0;
  virtual std::uint32_t pick(const Erased& position, const Erased& move) const = 0;
  virtual std::uint64_t edition() const = 0;
  virtual int aim(const Erased& position) const = 0;

  /// Who is to move in a partizan game; and the same position with another.
  virtual Side side(const Erased& position) const = 0;
  virtual Erased with_side(const Erased& position, Side side) const = 0;
  /// Where its methods keep their canonical forms. The parts of a sum share one.
  const std::shared_ptr<Forms>& store(Budget& budget);

  Erased first_move(const Erased& position) const;
  /// The result of a move for the player who makes it, from the result of the next position. The
  /// nim value stays that position's.
  Result for_mover(const Erased& position, const Erased& move, Result next) const;

  /// The game's stated value, if it has one, where the position's mover has that score.
  std::optional<Integer> end_value(const Erased& position,
                                   const std::optional<Integer>& score) const;

  const GameKind kind;
  const Hooks hooks;
  const SearchCosts& costs;
  bool misere = false;       ///< Every outcome counts the other way round.
  Side player = Side::left;  ///< Who is to move in what `read` gives.
  std::shared_ptr<Forms> forms;
};

/// A move's name as it can be typed: what reads moves drops the spaces around them.
std::string as_typed(std::string_view name);

}  // namespace outplay
