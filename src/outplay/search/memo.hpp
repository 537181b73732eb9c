#pragma once

// Where a search keeps the values that it has found.

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <type_traits>

#include "outplay/core/budget.hpp"
#include "outplay/search/rules.hpp"

namespace outplay {

/// Keeps nothing, so that the search walks the whole game tree.
template <Rules G, class Value>
struct NoMemo {
  static constexpr bool remembers = false;

  NoMemo(const G& /*game*/, Budget& /*budget*/) {}
  static const Value* find(const typename G::Position& /*position*/) { return nullptr; }
  static void store(const typename G::Position& /*position*/, const Value& /*value*/) {}
};

/// A flat hash map that compares whole keys.
template <Rules G, class Value>
class HashMemo {
 public:
  using Position = typename G::Position;
  static constexpr bool remembers = true;

  HashMemo(const G& game, Budget& budget) : game_(game), slots_(budget), keys_(budget) {}

  const Value* find(const Position& position) const {
    const auto found = map_.find(key_of(game_, position));
    return found == map_.end() ? nullptr : &found->second;
  }

  void store(const Position& position, const Value& value) {
    if (map_.size() == map_.max_load()) [[unlikely]] {
      // The map doubles, and the old slots live until their keys have moved.
      slots_.resize(3 * map_.bucket_count() * slot_size);
      map_.reserve(map_.size() + 1);
      slots_.resize(map_.bucket_count() * slot_size);
    }
    keys_.grow(footprint(map_.emplace(key_of(game_, position), value).first->first));
  }

 private:
  using Key = std::decay_t<decltype(key_of(std::declval<G>(), std::declval<Position>()))>;
  static constexpr std::uint64_t slot_size = sizeof(std::pair<Key, Value>) + 1;

  const G& game_;
  boost::unordered_flat_map<Key, Value> map_;
  Claim slots_;
  Claim keys_;
};

}  // namespace outplay
