// Builtins that make lists of lists, and that test graphs and permutations.

#include <algorithm>
#include <array>
#include <numeric>

#include "outplay/language/front/arena.hpp"

namespace outplay::rules {
namespace {

using Of = const Arguments&;
using Indices = std::vector<std::size_t>;

/// Collects rows, and then makes the list of them.
class RowCollector {
 public:
  explicit RowCollector(Arena& arena) : arena_(arena), claim_(arena.budget()) {}

  /// Element i of the row is element `indices[i]` of `list_for(i)`.
  template <class ListFor>
  void add(const Indices& indices, ListFor list_for) {
    const Word row = arena_.allocate(indices.size());
    for (std::size_t i = 0; i < indices.size(); ++i)
      arena_.writable(row)[i] = arena_.data(list_for(i))[indices[i]];
    claim_.make_room(rows_);
    rows_.push_back(row);
  }
  void add_combinations(Word list, std::size_t size) {
    Indices chosen(size);
    std::iota(chosen.begin(), chosen.end(), 0);
    for (;;) {
      add(chosen, [&](std::size_t /*i*/) { return list; });
      std::size_t last = size;
      while (last > 0 && chosen[last - 1] == length_of(list) - size + last - 1) --last;
      if (last == 0) return;
      std::iota(chosen.begin() + static_cast<std::ptrdiff_t>(last) - 1, chosen.end(),
                chosen[last - 1] + 1);
    }
  }
  Word all() { return arena_.store(rows_); }

 private:
  Arena& arena_;
  Claim claim_;
  std::vector<Word> rows_;
};

Word combinations(Of x) {
  RowCollector rows(x.arena);
  if (x.b >= 0 && x.b <= length_of(x.a)) rows.add_combinations(x.a, static_cast<std::size_t>(x.b));
  return rows.all();
}

Word subsets(Of x) {
  RowCollector rows(x.arena);
  for (std::size_t size = 0; size <= length_of(x.a); ++size) rows.add_combinations(x.a, size);
  return rows.all();
}

Word permutations(Of x) {
  RowCollector rows(x.arena);
  Indices order(length_of(x.a));
  std::iota(order.begin(), order.end(), 0);
  do {
    rows.add(order, [&](std::size_t /*i*/) { return x.a; });
  } while (std::next_permutation(order.begin(), order.end()));
  return rows.all();
}

/// A row for each choice of one element from each list; with `in_step`, only from the same place.
Word across(Of x, bool in_step) {
  RowCollector rows(x.arena);
  const auto list = [&](std::size_t i) { return x.arena.data(x.a)[i]; };
  for (Indices at(length_of(x.a));;) {
    for (std::size_t i = 0; i < at.size(); ++i) {
      if (at[i] >= length_of(list(i))) return rows.all();
    }
    rows.add(at, list);
    for (std::size_t i = at.size(); i-- > 0;) {
      if (++at[i] < length_of(list(i)) && !in_step) break;
      if (i > 0 && !in_step) at[i] = 0;
    }
  }
}

/// Do the edges join the vertices 1 to `count`?
Word is_connected(Arena& arena, Word count, Word edges) {
  if (count < 1 || count > Word{length_of(edges)} + 1) return 0;
  std::vector<Word> leader(static_cast<std::size_t>(count) + 1);
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](Word v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
  };
  Word pieces = count;
  for (const Word edge : arena.read(edges)) {
    const auto ends = arena.read(edge);
    if (ends.size() < 2 || std::min(ends[0], ends[1]) < 1 || std::max(ends[0], ends[1]) > count)
      return 0;
    const Word a = find(ends[0]);
    const Word b = find(ends[1]);
    leader[a] = b;
    pieces -= a != b ? 1 : 0;
  }
  return pieces == 1 ? 1 : 0;
}

Word last_vertex(Of x) {
  Word last = 1;
  for (const Word edge : x.arena.read(x.a)) {
    for (std::size_t i = 0; i < 2 && i < length_of(edge); ++i)
      last = std::max(last, x.arena.data(edge)[i]);
  }
  return last;
}

Word is_permutation(Of x) {
  std::vector<bool> seen(length_of(x.a));
  for (const Word item : x.arena.read(x.a)) {
    if (item < 1 || item > length_of(x.a) || seen[item - 1]) return 0;
    seen[item - 1] = true;
  }
  return 1;
}

constexpr std::array<Builtin, 10> choice_table{{
    {"list.combinations", "", combinations},
    {"list.subsets", "", subsets},
    {"list.permutations", "", permutations},
    {"list.zip", "", [](Of x) { return across(x, true); }},
    {"list.product", "", [](Of x) { return across(x, false); }},
    {"is_permutation", "l:i", is_permutation},
    {"is_tree", "L:i", [](Of x) { return is_connected(x.arena, Word{length_of(x.a)} + 1, x.a); }},
    {"is_connected", "L:i", [](Of x) { return is_connected(x.arena, last_vertex(x), x.a); }},
    {"graph.is_tree", "iL:i",
     [](Of x) { return x.a == Word{length_of(x.b)} + 1 ? is_connected(x.arena, x.a, x.b) : 0; }},
    {"graph.is_connected", "iL:i", [](Of x) { return is_connected(x.arena, x.a, x.b); }},
}};

}  // namespace

std::span<const Builtin> choice_builtins() { return choice_table; }

}  // namespace outplay::rules
