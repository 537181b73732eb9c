#pragma once

#include "outplay/engine/any_rules.hpp"

namespace outplay {

/// Appends bytes that are equal exactly where two values of this type are.
template <class T>
void append_key(std::string& bytes, const T& value) {
  if constexpr (std::is_same_v<T, Integer>) {
    bytes += value.to_string() + ',';
  } else if constexpr (std::has_unique_object_representations_v<T>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else {
    for (const auto& item : value) append_key(bytes, item);
    append_key(bytes, static_cast<std::uint32_t>(value.size()));
  }
}

/// A game's own struct behind `AnyRules`.
template <class G>
class ErasedRules final : public AnyRules {
  static_assert(keeps_contract<G>());
  using P = typename G::Position;
  using M = typename G::Move;
  using E = const Erased&;
  static constexpr bool has_sides = requires(P position) { Side{position.side}; };

 public:
  explicit ErasedRules(G rules)
      : AnyRules(rules.kind, G::hooks, G::costs), game(std::move(rules)) {}
  std::unique_ptr<AnyRules> copy() const override { return std::make_unique<ErasedRules>(game); }

  void for_each_move(E p, const Visit& visit) const override {
    game.for_each_move(p.as<P>(), [&](const M& move) { return visit(Erased::of(move)); });
  }
  Erased after(E p, E m) const override { return Erased::of<P>(game.after(p.as<P>(), m.as<M>())); }
  std::string key(E p) const override {
    std::string bytes;
    append_key(bytes, key_of(game, p.as<P>()));
    return bytes;
  }
  Winner outcome(E p) const override {
    const Winner winner = outcome_of(game, p.as<P>());
    return misere ? opposite(winner) : winner;
  }
  bool again(E p, E m) const override { return moves_again(game, p.as<P>(), m.as<M>()); }
  std::array<Int128, 2> points([[maybe_unused]] E p, [[maybe_unused]] E m) const override {
    if constexpr (G::hooks.points) return game.points(p.as<P>(), m.as<M>());
    if constexpr (ScoringRules<G>) return {game.gain(p.as<P>(), m.as<M>()), 0};
    return {};
  }
  std::array<Int128, 2> end_points([[maybe_unused]] E p) const override {
    if constexpr (G::hooks.end_points) return game.end_points(p.as<P>());
    return {};
  }
  int aim([[maybe_unused]] E p) const override {
    if constexpr (G::hooks.end_points) return game.aim(p.as<P>());
    return 0;
  }

  Erased read(const Reading& reading) override {
    if constexpr (requires { game.rules.forms; }) game.rules.forms = store(reading.budget);
    P position = game.read(reading);
    if constexpr (has_sides) position.side = kind == GameKind::partizan ? player : Side::left;
    return Erased::of(std::move(position));
  }
  Side side([[maybe_unused]] E p) const override {
    if constexpr (has_sides) return p.as<P>().side;
    return Side::left;
  }
  Erased with_side(E p, [[maybe_unused]] Side mover) const override {
    P position = p.as<P>();
    if constexpr (has_sides) position.side = kind == GameKind::partizan ? mover : Side::left;
    return Erased::of(std::move(position));
  }
  std::optional<std::string> write(E p, std::uint64_t most) const override {
    if constexpr (WritesPositions<G>) {
      return game.write(p.as<P>(), most);
    } else {
      std::string whole = game.preview(p.as<P>());
      return whole.size() <= most ? std::optional(std::move(whole)) : std::nullopt;
    }
  }
  std::uint64_t shortest_text([[maybe_unused]] E p) const override {
    if constexpr (WritesPositions<G>) return game.shortest_text(p.as<P>());
    return 1;
  }
  std::string preview(E p) const override { return game.preview(p.as<P>()); }
  std::vector<std::string> draw(E p) const override { return game.draw(p.as<P>()); }
  std::string sample(std::uint64_t size, Random& random) const override {
    return game.sample(size, random);
  }
  std::vector<InputSpec> inputs() const override { return game.inputs(); }
  std::string text(E p, E m) const override { return game.text(p.as<P>(), m.as<M>()); }
  std::string describe(E p, E m) const override { return game.describe(p.as<P>(), m.as<M>()); }

  Erased parse([[maybe_unused]] E p, [[maybe_unused]] std::string_view typed) const override {
    if constexpr (G::hooks.parse) return Erased::of<M>(game.parse(p.as<P>(), typed));
    return {};
  }
  Integer total([[maybe_unused]] E p) const override {
    if constexpr (G::hooks.total) return game.total(p.as<P>());
    return 0;
  }
  std::uint32_t pick([[maybe_unused]] E p, [[maybe_unused]] E m) const override {
    if constexpr (G::hooks.pick) return game.pick(p.as<P>(), m.as<M>());
    return 0;
  }
  std::uint64_t edition() const override {
    if constexpr (G::hooks.edition) return game.edition();
    return 0;
  }

  G game;
};

/// The struct behind some erased rules. Requires that it is a `G`.
template <class G>
G& rules_as(AnyRules& rules) {
  return static_cast<ErasedRules<G>&>(rules).game;
}

}  // namespace outplay
