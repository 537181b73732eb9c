#pragma once

// The method of the games in two_sided.hpp: each part's value once, and their sum.

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/part_search.hpp"
#include "outplay/engine/two_sided.hpp"
#include "outplay/engine/value_steps.hpp"
#include "outplay/theory/values/spelling.hpp"

namespace outplay {

/// What a game's shortcut keeps for itself.
template <class G>
struct NotesOf {
  using Type = std::monostate;
};
template <class G>
  requires requires { typename G::Notes; }
struct NotesOf<G> {
  using Type = typename G::Notes;
};

/// A value is a `Form`, or in an impartial game a nim value.
template <class G>
class RegionValues {
 public:
  static constexpr bool is_impartial = G::kind == GameKind::impartial;
  using Value = std::conditional_t<is_impartial, std::uint32_t, Form>;

  RegionValues(const G& game, Forms& store) : forms(store), claim(store.budget), game_(game) {}

  Value of(const auto& position) {
    Value total{};
    // To split the widest boards takes microseconds.
    if constexpr (sizeof position > 256) forms.budget.spend(4096);
    game_.for_each_part(position, [&](const auto& part) {
      if constexpr (is_impartial) total ^= of_part(part);
      if constexpr (!is_impartial) total = forms.sum(total, of_part(part));
    });
    return total;
  }

  template <class Part>
  Value of_part(const Part& part) {
    Table<Part>& known = std::get<Table<Part>>(tables_);
    forms.budget.spend(sizeof part / 8);
    if (const auto found = known.find(part); found != known.end()) return found->second;
    const Value value = new_value(part, known);
    // While a table grows, it has both its old slots and its new.
    claim.grow((3 * sizeof(typename Table<Part>::value_type)) + footprint(part));
    known.emplace(part, value);
    ++stored;
    return value;
  }

  Forms& forms;
  Claim claim;
  std::uint64_t visited = 0;
  std::uint64_t allowed = UINT64_MAX;  ///< With more visited than this, it gives up.
  std::uint64_t stored = 0;            ///< With the images of those.
  typename NotesOf<G>::Type notes;

 private:
  template <class Part>
  using Table = boost::unordered_flat_map<Part, Value>;
  template <class... Parts>
  static std::tuple<Table<Parts>...> tables_for(std::tuple<Parts...> /*types*/);

  template <class Part>
  [[gnu::noinline]] Value new_value(const Part& part, const Table<Part>& known) {
    Value value{};
    const auto is_known = [&](const Part& image, [[maybe_unused]] bool is_negated) {
      const auto found = known.find(image);
      if (found == known.end()) return false;
      value = found->second;
      if constexpr (!is_impartial) value = is_negated ? forms.negative(value) : value;
      return true;
    };
    if constexpr (requires { game_.any_image(part, is_known); }) {
      if (game_.any_image(part, is_known)) return value;
    }
    const Forms::Descent descent(forms, 2 + (sizeof part / 128));
    forms.budget.progress() = {"position", ++visited, 0};
    if (visited > allowed) {
      // The next position is seldom much smaller.
      allowed += 200;
      if constexpr (requires { notes.clear(); }) notes.clear();
      throw GivingUp();
    }
    if constexpr (requires { game_.shortcut(part, *this); }) {
      if (const std::optional<Value> found = game_.shortcut(part, *this)) return *found;
    }
    const auto options = [&](Side side) {
      boost::container::small_vector<Value, 12> all;
      game_.for_each_move(part, side, [&](const auto& move) {
        all.push_back(of(game_.after(part, side, move)));
        return true;
      });
      return all;
    };
    auto left = options(Side::left);
    if constexpr (is_impartial) {
      std::sort(left.begin(), left.end());
      for (const Value option : left) value += option == value ? 1 : 0;
      return value;
    } else {
      return forms.of(std::move(left), options(Side::right));
    }
  }

  const G& game_;
  decltype(tables_for(typename G::PartTypes())) tables_;
};

template <class G>
class ValueMethod final : public Shortcut<TwoSided<G>> {
  using Base = Shortcut<TwoSided<G>>;
  using Position = typename Base::Position;
  static constexpr bool is_impartial = G::kind == GameKind::impartial;

 public:
  ValueMethod(AnyRules& erased, Budget& meter, std::uint64_t allowed = UINT64_MAX)
      : Base(erased, meter), forms_(erased.store(meter)), values_(this->game.rules, *forms_) {
    values_.allowed = allowed;
  }

  Result result(const Erased& position) override { return result_of(position.as<Position>()); }

  typename Base::Best solve(const Position& position) override {
    typename Base::Best best{result_of(position)};
    if (best.result.winner == Winner::second) return best;
    this->game.for_each_move(position, [&](const auto& move) {
      if (result_of(this->game.after(position, move)).winner == Winner::second) best.move = move;
      return !best.move;
    });
    return best;
  }

  bool find_value([[maybe_unused]] const Erased& position,
                  [[maybe_unused]] SplitValue& value) override {
    if constexpr (!is_impartial) value = {values_.of(position.as<Position>().board)};
    return !is_impartial;
  }

  Explanation explain(const Position& position, const typename Base::Best& best) override {
    ValueSteps steps(*forms_);
    this->game.rules.for_each_part(position.board, [&](const auto& part) {
      if constexpr (is_impartial)
        steps.add(this->game.rules.label(part), {{}, values_.of_part(part)});
      if constexpr (!is_impartial) steps.add(this->game.rules.label(part), {values_.of_part(part)});
    });
    Explanation why = steps.finish(is_impartial ? std::nullopt : std::optional(position.side));
    if (SplitValue left;
        best.move && find_value(Erased::of(this->game.after(position, *best.move)), left))
      why.steps.push_back(steps.after_move(left, position.side));
    return why;
  }

  std::optional<std::uint64_t> visited() const override { return values_.visited; }

 private:
  Result result_of(const Position& position) {
    const auto total = values_.of(position.board);
    if constexpr (is_impartial)
      return Result::of_nim_value(total);
    else
      return SplitValue{total}.result(*forms_, position.side);
  }

  std::shared_ptr<Forms> forms_;
  RegionValues<G> values_;
};

/// A part that is no position of its own leaves the position whole.
template <class G>
std::vector<Erased> parts_as_positions(AnyRules& rules, const Erased& erased) {
  using Position = typename TwoSided<G>::Position;
  if constexpr (std::is_same_v<typename G::PartTypes, std::tuple<typename G::Position>>) {
    std::vector<Erased> parts;
    rules_as<TwoSided<G>>(rules).rules.for_each_part(
        erased.as<Position>().board,
        [&](const auto& part) { parts.push_back(Erased::of(Position{part})); });
    return parts;
  } else if constexpr (requires { typename G::Position::Set; }) {
    std::vector<Erased> parts;
    rules_as<TwoSided<G>>(rules).rules.for_each_part(
        erased.as<Position>().board, [&](const auto& part) {
          parts.push_back(
              Erased::of(Position{part.template resized<G::Position::Set::capacity / 64>()}));
        });
    return parts;
  } else {
    return {erased};
  }
}

template <class G>
std::unique_ptr<AnyGame> game_by_values(GameInfo info, G rules) {
  auto game = game_of(std::move(info), TwoSided<G>{std::move(rules)});
  game->offer({"values", {.remembers = true}, maker_of<ValueMethod<G>>()});
  if constexpr (G::kind == GameKind::partizan)
    game->offer({"pruned", {.remembers = true}, part_search(plain_parts(parts_as_positions<G>))});
  offer_searches(*game);
  return game;
}

/// `move` is as for `last_move_game`.
template <class G>
std::unique_ptr<AnyGame> board_game(std::string name, std::string_view move, std::string example,
                                    G rules = {}) {
  return game_by_values(
      last_move_game(std::move(name), move, std::move(example), "cannot move loses", Shape::grid),
      std::move(rules));
}

}  // namespace outplay
