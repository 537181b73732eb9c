// The hash indexes of constant lists, which the bytecode of a `Lookup` goes through.
//
// An index has a bucket for each hash, with the positions of the elements that have a key of that
// hash, in order. A bucket is a handle into `Constants::positions`.

#include <bit>
#include <numeric>

#include "outplay/language/front/builtins/arena.hpp"
#include "outplay/language/front/lookups.hpp"

namespace outplay::rules {
namespace {

/// The offset of a bucket that stands for every position.
constexpr std::uint32_t every_position = UINT32_MAX;
/// A list with more keys than this has no index.
constexpr std::uint64_t most_keys = Arena::longest;

std::uint64_t hash_with(std::uint64_t hash, std::uint64_t word) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  hash = (hash + word + 1) * golden_ratio;
  return hash ^ (hash >> 32);
}

std::uint64_t hash_of(Arena& arena, Word value, int levels) {
  if (levels == 0) return hash_with(0, value);
  std::uint64_t hash = 0;
  for (const Word item : arena.read(value))
    hash = hash_with(hash, hash_of(arena, item, levels - 1));
  return hash;
}

/// Calls `visit(hash, position)` for each key of each element.
void for_each_key(Arena& arena, Word list, int levels, Lookup::Kind kind, const auto& visit) {
  for (std::uint32_t at = 0; at < length_of(list); ++at) {
    arena.budget().spend();
    const Word element = arena.data(list)[at];
    if (kind == Lookup::equal) {
      visit(hash_of(arena, element, levels - 1), at);
      continue;
    }
    std::uint64_t prefix = 0;
    for (const Word item : arena.read(element)) {
      const std::uint64_t own = hash_of(arena, item, levels - 2);
      prefix = hash_with(prefix, own);
      visit(kind == Lookup::member ? own : prefix, at);
    }
  }
}

/// Where each bucket starts, and where the last ends; or nothing.
Buckets make_index(Arena& arena, Word list, int levels, Lookup::Kind kind) {
  Constants& constants = arena.constants();
  std::uint64_t keys = 0;
  for (const Word element : arena.read(list))
    keys += kind == Lookup::equal ? 1 : length_of(element);
  if (keys + constants.positions.size() > most_keys) return {};
  const std::size_t size = std::bit_ceil(static_cast<std::size_t>(keys));
  constants.claim.grow((size + 1) * sizeof(std::uint32_t));
  const Claim scratch(arena.budget(), 2 * size * sizeof(std::uint32_t));
  // An element is in a bucket once, however many of its keys lead there.
  const auto for_each_entry = [&](const auto& visit) {
    std::vector<std::uint32_t> latest(size, every_position);
    for_each_key(arena, list, levels, kind, [&](std::uint64_t hash, std::uint32_t at) {
      const auto bucket = static_cast<std::size_t>(hash & (size - 1));
      if (std::exchange(latest[bucket], at) != at) visit(bucket, at);
    });
  };
  Buckets starts(size + 1);
  starts[0] = static_cast<std::uint32_t>(constants.positions.size());
  for_each_entry([&](std::size_t bucket, std::uint32_t /*at*/) { ++starts[bucket + 1]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  constants.claim.make_room(constants.positions, starts.back() - starts[0]);
  constants.positions.resize(starts.back());
  Buckets next = starts;
  for_each_entry(
      [&](std::size_t bucket, std::uint32_t at) { constants.positions[next[bucket]++] = at; });
  return starts;
}

/// The bucket of the key `x.b` in the list `x.a`.
Word bucket_of(const Arguments& x, Lookup::Kind kind) {
  const Word all = handle(every_position, length_of(x.a));
  if (!x.arena.is_constant(x.a) || (kind == Lookup::prefix && length_of(x.b) == 0)) return all;
  auto& indexes = x.arena.constants().indexes;
  auto index = indexes.find({x.a, kind});
  if (index == indexes.end())
    index =
        indexes.emplace(std::pair<Word, Word>(x.a, kind), make_index(x.arena, x.a, x.levels, kind))
            .first;
  const Buckets& starts = index->second;
  if (starts.empty()) return all;
  const std::uint64_t hash = hash_of(x.arena, x.b, kind == Lookup::member ? 0 : x.levels - 1);
  const auto bucket = static_cast<std::size_t>(hash & (starts.size() - 2));
  return handle(starts[bucket], starts[bucket + 1] - starts[bucket]);
}

Word position_in(Arena& arena, Word bucket, Word index) {
  if (offset_of(bucket) == every_position) return index;
  return arena.constants().positions[offset_of(bucket) + static_cast<std::size_t>(index)];
}

bool are_equal(Arena& arena, Word a, Word b, int levels) {
  if (levels == 0 || a == b) return a == b;
  const std::span<const Word> left = arena.read(a);
  return std::equal(left.begin(), left.end(), arena.data(b), arena.data(b) + length_of(b),
                    [&](Word x, Word y) { return are_equal(arena, x, y, levels - 1); });
}

Word count_by_index(const Arguments& x, Word most) {
  const Word bucket = bucket_of(x, Lookup::equal);
  Word count = 0;
  for (Word i = 0; i < length_of(bucket) && count < most; ++i) {
    x.arena.budget().spend();
    const Word element = x.arena.data(x.a)[position_in(x.arena, bucket, i)];
    count += are_equal(x.arena, element, x.b, x.levels - 1) ? 1 : 0;
  }
  return count;
}

constexpr auto lookup_table = std::to_array<Builtin>({
    {"lookup.bucket", ":i",
     [](const Arguments& x) { return bucket_of(x, static_cast<Lookup::Kind>(x.c)); }},
    {"lookup.position", ":i", [](const Arguments& x) { return position_in(x.arena, x.a, x.b); }},
    {"lookup.has", ":b", [](const Arguments& x) { return count_by_index(x, 1); }},
    {"lookup.count", ":i", [](const Arguments& x) { return count_by_index(x, INT64_MAX); }},
});

}  // namespace

std::span<const Builtin> lookup_builtins() { return lookup_table; }

}  // namespace outplay::rules
