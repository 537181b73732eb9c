// The exhaustive search for values: each part once, from the values of all that its moves leave.
// nim_sum.hpp says what an algebra is. The game has
//
//     using PartTypes;                         a tuple of the types that parts have
//     for_each_part(position, visit)           those that may have a move
//     for_each_move(part, side, visit)         in an impartial game, every move is Left's
//     after(part, side, move)                  a position
//
// and may add
//
//     for_each_option(part, side, visit)       the same positions, where moves are dear to make
//     key(part)                                equal for parts that are the same game
//     any_image(part, found)                   calls found(image, is_negated) until that is true
//     shortcut(part, search)                   a theorem's value, or nothing; with its `Notes`
//     fail_cycle(part)                         throws an error of its own for play that repeats
#pragma once

#include <any>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <tuple>
#include <variant>
#include <vector>

#include "outplay/search/nim_sum.hpp"

namespace outplay {

template <class G>
struct NotesOf {
  using Type = std::monostate;
};

template <class G>
  requires requires { typename G::Notes; }
struct NotesOf<G> {
  using Type = typename G::Notes;
};

/// It recurs, which is fastest. Play may be millions of moves deep all the same: a part that lies
/// too far down is put off, worked out from the top of the stack, and then its callers start again.
/// It may be stopped at any poll, and keeps every value that it has found.
template <class G, class Algebra>
class ValueSearch {
 public:
  using Value = typename Algebra::Value;

  ValueSearch(const G& game, Algebra its_algebra, Budget& meter)
      : algebra(its_algebra), budget(meter), game_(game), claim_(meter) {}

  Value of(const auto& position) {
    Value total{};
    // To split the widest boards takes microseconds.
    if constexpr (sizeof position > 256) budget.spend(4096);
    game_.for_each_part(position, [&](const auto& part) { algebra.add(total, of_part(part)); });
    return total;
  }

  template <class Part>
  Value of_part(const Part& part) {
    budget.spend(work_of_a_look + (sizeof part / 8));
    const Table<Part>& known = std::get<Table<Part>>(tables_);
    if (const auto found = known.find(key_of(game_, part)); found != known.end())
      return found->second;
    return depth_ == 0 ? from_the_top(part) : descend_to(part);
  }

  /// How many parts have had their moves listed.
  std::uint64_t visited() const { return visited_; }
  /// With the images of those.
  std::uint64_t stored() const { return stored_; }

  Algebra algebra;
  Budget& budget;
  typename NotesOf<G>::Type notes;

 private:
  static constexpr std::uint64_t deepest_recursion = 256;
  static constexpr Effort work_of_a_look = 16;

  template <class Part>
  using Key = std::decay_t<decltype(key_of(std::declval<G>(), std::declval<Part>()))>;
  template <class Part>
  using Table = boost::unordered_flat_map<Key<Part>, Value>;
  template <class... Parts>
  static std::tuple<Table<Parts>...> tables_for(std::tuple<Parts...> /*types*/);

  /// A part that waits for all those after it in `waiting_`.
  struct Waiting {
    std::any key;
    std::function<Value()> work_out;
  };
  struct PutOff {};

  template <class Part>
  void put_off(const Part& part) {
    algebra.check_depth(waiting_.size() * deepest_recursion, budget);
    waiting_.push_back({key_of(game_, part), [this, part] { return work_out(part); }});
  }

  template <class Part>
  [[gnu::noinline]] Value from_the_top(const Part& part) {
    waiting_.clear();
    put_off(part);
    return finish_waiting();
  }

  Value finish_waiting() {
    Value value{};
    while (!waiting_.empty()) {
      try {
        value = std::function(waiting_.back().work_out)();
        waiting_.pop_back();
      } catch (const PutOff&) {  // NOLINT(bugprone-empty-catch): the deeper part comes first
      }
    }
    return value;
  }

  template <class Part>
  [[gnu::noinline]] Value descend_to(const Part& part) {
    // A cycle never ends, so it comes back to some part that waits (Brent's method).
    if (waiting_.size() > 1) {
      const auto* mark =
          std::any_cast<Key<Part>>(&waiting_[std::bit_floor(waiting_.size()) - 1].key);
      if (mark != nullptr && *mark == key_of(game_, part)) fail_cycle(part);
    }
    if (depth_ < deepest_recursion) return work_out(part);
    put_off(part);
    throw PutOff();
  }

  [[noreturn]] void fail_cycle([[maybe_unused]] const auto& part) const {
    if constexpr (requires { game_.fail_cycle(part); }) game_.fail_cycle(part);
    throw CycleFound();
  }

  template <class Part>
  [[gnu::noinline]] Value work_out(const Part& part) {
    struct Level {
      std::uint64_t& depth;
      ~Level() { --depth; }
    };
    const Level level{++depth_};
    std::optional<Value> value = by_image(part);
    if (!value) {
      value = by_moves(part);
      budget.progress() = {"position", ++visited_, 0};
    }
    Key<Part> key = key_of(game_, part);
    // While a table grows, it has both its old slots and its new.
    claim_.grow((3 * sizeof(typename Table<Part>::value_type)) + footprint(key));
    std::get<Table<Part>>(tables_).emplace(std::move(key), *value);
    ++stored_;
    return *value;
  }

  template <class Part>
  std::optional<Value> by_image([[maybe_unused]] const Part& part) {
    std::optional<Value> value;
    const auto is_known = [&](const Part& image, [[maybe_unused]] bool is_negated) {
      const Table<Part>& known = std::get<Table<Part>>(tables_);
      budget.spend(work_of_a_look);
      const auto found = known.find(key_of(game_, image));
      if (found == known.end()) return false;
      value = found->second;
      if constexpr (Algebra::has_sides) value = is_negated ? algebra.negative(*value) : *value;
      return true;
    };
    if constexpr (requires { game_.any_image(part, is_known); }) game_.any_image(part, is_known);
    return value;
  }

  Value by_moves(const auto& part) {
    if constexpr (requires { game_.shortcut(part, *this); }) {
      if (const std::optional<Value> found = game_.shortcut(part, *this)) return *found;
    }
    auto left = options(part, Side::left);
    if constexpr (Algebra::has_sides) {
      return algebra.of_options(std::move(left), options(part, Side::right));
    } else {
      return algebra.of_options(left);
    }
  }

  auto options(const auto& part, Side side) {
    boost::container::small_vector<Value, 12> values;
    const auto add = [&](const auto& position) { values.push_back(of(position)); };
    if constexpr (requires { game_.for_each_option(part, side, add); }) {
      game_.for_each_option(part, side, add);
    } else {
      game_.for_each_move(part, side, [&](const auto& move) {
        add(game_.after(part, side, move));
        return true;
      });
    }
    return values;
  }

  const G& game_;
  Claim claim_;
  decltype(tables_for(typename G::PartTypes())) tables_;
  std::vector<Waiting> waiting_;
  std::uint64_t depth_ = 0;
  std::uint64_t visited_ = 0;
  std::uint64_t stored_ = 0;
};

}  // namespace outplay
