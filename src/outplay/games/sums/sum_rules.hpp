#pragma once

#include <map>

#include "outplay/engine/any_game.hpp"
#include "outplay/theory/values/split_value.hpp"

namespace outplay {

/// A move is one move in any one part. In a part that is subtracted, Left and Right change places.
struct SumRules {
  static constexpr GameKind kind = GameKind::partizan;

  /// One game, as a part's position has set it up, with what has been learnt of it.
  struct Component {
    Component(std::string its_name, const AnyGame& game, Budget& budget)
        : name(std::move(its_name)), session(game.session(budget)) {}

    std::string name;
    Session session;
  };
  struct Term {
    std::shared_ptr<Component> game;  ///< Null for a value that is written out.
    Erased position;
    bool is_negated = false;
    Form form{};
  };
  using Position = std::vector<Term>;
  struct Move {
    std::size_t part;
    Erased inner;  ///< In a value, the option.
  };

  std::function<std::unique_ptr<AnyGame>(const std::string&)> find;
  std::shared_ptr<Forms> forms;
  /// By name, for the games whose rules no position changes.
  std::map<std::string, std::shared_ptr<Component>> components;

  bool for_each_move(const Position& sum, Side side,
                     const std::function<bool(const Move&)>& visit) const;
  bool for_each_move_in(const Position& sum, std::size_t part, Side side,
                        const std::function<bool(const Move&)>& visit) const;
  static Term after(const Term& term, Side side, const Erased& inner);
  static Position after(Position sum, Side side, const Move& move);
  SplitValue value(const Term& term) const;
  /// For an impartial term: a move to a nim value below its own.
  static Erased move_to_value(const Term& term, const Integer& nim_value);
  /// A term's position, with the side that plays there for `side`.
  static Erased facing(const Term& term, Side side);

  Position read(const Reading& reading);
  std::string write(const Position& sum) const;
  std::string label(const Term& term) const;
  std::vector<std::string> draw(const Position& sum) const;
  static std::string sample(std::uint64_t size, Random& random);
  static std::vector<InputSpec> inputs() {
    return {{.name = "sum", .type = {Type::text}, .alphabet = U"*^v1+"}};
  }
  std::string text(const Position& sum, Side side, const Move& move) const;
  std::string describe(const Position& sum, Side side, const Move& move) const;
};

}  // namespace outplay
