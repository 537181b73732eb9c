// Builtins that make lists of lists, and that test permutations.

#include <algorithm>
#include <array>
#include <numeric>

#include "outplay/language/front/builtins/arena.hpp"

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

Word is_permutation(Of x) {
  std::vector<bool> seen(length_of(x.a));
  for (const Word item : x.arena.read(x.a)) {
    if (item < 1 || item > length_of(x.a) || seen[item - 1]) return 0;
    seen[item - 1] = true;
  }
  return 1;
}

constexpr auto choice_table = std::to_array<Builtin>({
    {"list.combinations", "qi:Q", combinations},
    {"list.subsets", "q:Q", subsets},
    {"list.permutations", "q:Q", permutations},
    {"list.zip", ":Q", [](Of x) { return across(x, true); }},
    {"list.product", ":Q", [](Of x) { return across(x, false); }},
    {"is_permutation", "l:b", is_permutation},
});

}  // namespace

std::span<const Builtin> choice_builtins() { return choice_table; }

}  // namespace outplay::rules
