// Builtins on lists and texts. A text is a list of code points, and a slice is a view.

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/builtins/arena.hpp"

namespace outplay::rules {
namespace {

using Call = const Arguments&;

/// Orders as Python does, looking `levels` lists deep.
int order(Arena& arena, Word a, Word b, int levels) {
  if (levels == 0) return a < b ? -1 : a > b ? 1 : 0;
  const auto left = arena.read(a);
  const auto right = arena.read(b);
  for (std::size_t i = 0; i < left.size() && i < right.size(); ++i) {
    if (left[i] == right[i]) continue;
    if (const int sign = order(arena, left[i], right[i], levels - 1)) return sign;
  }
  return order(arena, length_of(a), length_of(b), 0);
}

Word slice(Word list, Word first, Word end) {
  if (first < 0 || end < 0) bad_index(std::min(first, end), list);
  end = std::min<Word>(end, length_of(list));
  first = std::min(first, end);
  return handle(offset_of(list) + first, end - first);
}

Word one_at(Word list, Word index) {
  if (static_cast<std::uint64_t>(index) >= length_of(list)) bad_index(index, list);
  return handle(offset_of(list) + index, 1);
}

Word joined(Arena& arena, std::initializer_list<Word> lists) {
  Int128 size = 0;
  for (const Word list : lists) size += length_of(list);
  const Word all = arena.allocate(size);
  Word* out = arena.writable(all).data();
  for (const Word list : lists) out = std::copy_n(arena.data(list), length_of(list), out);
  return all;
}

/// `old` is a slice of `text`.
Word replaced(Arena& arena, Word text, Word old, Word replacement) {
  const Word at = offset_of(old) - offset_of(text);
  return joined(arena,
                {slice(text, 0, at), replacement, slice(text, at + length_of(old), INT64_MAX)});
}

Word repeat(Call x) {
  const Word all = x.arena.allocate(Int128{length_of(x.a)} * std::max<Word>(x.b, 0));
  const auto out = x.arena.writable(all);
  for (std::size_t at = 0; at < out.size(); at += length_of(x.a)) {
    x.arena.budget().spend();
    std::copy_n(x.arena.data(x.a), length_of(x.a), &out[at]);
  }
  return all;
}

/// Every place where the pattern starts, overlapping ones too.
Word places(Call x) {
  const Word found = x.arena.allocate(Word{length_of(x.a)} + 1);
  Word* const out = x.arena.writable(found).data();
  const auto text = x.arena.read(x.a);
  const auto pattern = x.arena.read(x.b);
  std::uint32_t count = 0;
  for (std::size_t at = 0; at + pattern.size() <= text.size(); ++at) {
    std::size_t i = 0;
    while (i < pattern.size() && text[at + i] == pattern[i]) ++i;
    if (i > 8) x.arena.budget().spend(i);
    out[count] = static_cast<Word>(at);
    count += i == pattern.size() ? 1 : 0;
  }
  return handle(offset_of(found), count);
}

Word count_in_text(Call x) {
  const std::size_t mark = x.arena.mark();
  Word count = 0;
  Word free_from = 0;
  for (const Word at : x.arena.read(places(x))) {
    if (at < free_from) continue;
    ++count;
    free_from = at + length_of(x.b);
  }
  x.arena.release(mark);
  return count;
}

/// Counts no further than `most`.
Word count_in_list(Call x, Word most) {
  Word count = 0;
  for (const Word item : x.arena.read(x.a)) {
    if (order(x.arena, item, x.b, x.levels - 1) == 0 && ++count == most) break;
  }
  return count;
}

/// Of all elements, or of `only` that one.
Word run_lengths(Call x, std::optional<Word> only) {
  const Word found = x.arena.allocate(length_of(x.a));
  Word* const out = x.arena.writable(found).data();
  const auto items = x.arena.read(x.a);
  std::uint32_t count = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (only && order(x.arena, items[i], *only, x.levels - 1) != 0) continue;
    if (i == 0 || order(x.arena, items[i], items[i - 1], x.levels - 1) != 0) out[count++] = 0;
    ++out[count - 1];
  }
  return handle(offset_of(found), count);
}

template <class Change>
Word changed_copy(Call x, Change change) {
  const Word copy = joined(x.arena, {x.a});
  change(x.arena.writable(copy));
  return copy;
}

Word sorted(Call x) {
  return changed_copy(x, [&](std::span<Word> items) {
    if (x.levels == 1) return sort_numbers(items, x.arena.budget());
    std::sort(items.begin(), items.end(), [&](Word a, Word b) {
      x.arena.budget().spend();
      return order(x.arena, a, b, x.levels - 1) < 0;
    });
  });
}

Word reversed(Call x) {
  return changed_copy(x, [](std::span<Word> items) { std::reverse(items.begin(), items.end()); });
}

Word running_sums(Call x) {
  return changed_copy(x, [](std::span<Word> items) {
    for (std::size_t i = 1; i < items.size(); ++i) {
      if (__builtin_add_overflow(items[i - 1], items[i], &items[i])) overflow();
    }
  });
}

Word put(Call x) {
  one_at(x.a, x.b);
  return changed_copy(x, [&](std::span<Word> items) { items[x.b] = x.c; });
}

std::span<const Word> not_empty(Arena& arena, Word list) {
  if (length_of(list) == 0) throw Fault{"The list or text is empty", "Guard the rule with if"};
  return arena.read(list);
}

Word least(Call x) {
  const auto items = not_empty(x.arena, x.a);
  return *std::min_element(items.begin(), items.end());
}

Word most(Call x) {
  const auto items = not_empty(x.arena, x.a);
  return *std::max_element(items.begin(), items.end());
}

Word unpack(Call x) {
  if (length_of(x.a) == x.b) return 0;
  throw Fault{fmt::format("{} cannot be unpacked into {}", counted(length_of(x.a), "element"),
                          counted(x.b, "name")),
              "Give each the same length"};
}

Word every_nth(Call x) {
  if (x.b < 1)
    throw Fault{fmt::format("The step of this slice is {}", x.b),
                "Use one above 0, or write out one below 0"};
  const Word list = x.arena.allocate((Int128{length_of(x.a)} + x.b - 1) / x.b);
  for (std::size_t i = 0; i < length_of(list); ++i)
    x.arena.writable(list)[i] = x.arena.data(x.a)[i * x.b];
  return list;
}

Word join_texts(Call x) {
  Int128 size = -Int128{length_of(x.b)};
  for (const Word text : x.arena.read(x.a)) size += length_of(text) + length_of(x.b);
  const Word all = x.arena.allocate(std::max<Int128>(size, 0));
  Word* out = x.arena.writable(all).data();
  for (std::size_t i = 0; i < length_of(x.a); ++i) {
    const Word text = x.arena.data(x.a)[i];
    if (i > 0) out = std::copy_n(x.arena.data(x.b), length_of(x.b), out);
    out = std::copy_n(x.arena.data(text), length_of(text), out);
  }
  return all;
}

Word match_parts(Call x) {
  if (length_of(x.a) == length_of(x.b)) return 0;
  throw Fault{fmt::format("One variable has {}, and another {}", counted(length_of(x.a), "part"),
                          length_of(x.b)),
              "Give each the same number"};
}

constexpr auto sequence_table = std::to_array<Builtin>({
    {.name = "sum",
     .signature = "l:i",
     .run = [](Call x) { return x.arena.sum(x.a); },
     .ignores_order = true},
    {.name = "min", .signature = "l:i", .run = least, .ignores_order = true},
    {.name = "max", .signature = "l:i", .run = most, .ignores_order = true},
    {.name = "list.sorted", .signature = "q:q", .run = sorted, .ignores_order = true},
    {.name = "list.count",
     .signature = "qe:i",
     .run = [](Call x) { return count_in_list(x, INT64_MAX); },
     .ignores_order = true},
    {.name = "list.has",
     .signature = ":b",
     .run = [](Call x) { return count_in_list(x, 1); },
     .ignores_order = true},
    {"text.count", "te:i", count_in_text},
    {"list.reversed", "q:q", reversed},
    {"accumulate", "l:l", running_sums},
    {"item.runs", "qe:l", [](Call x) { return run_lengths(x, x.b); }},
    {"text.runs", "te:l", [](Call x) { return run_lengths(x, not_empty(x.arena, x.b)[0]); }},
    {"list.runs", "q:l", [](Call x) { return run_lengths(x, std::nullopt); }},
    {"list.put", "qie:q", put},
    {"text.put", "tie:t", [](Call x) { return replaced(x.arena, x.a, one_at(x.a, x.b), x.c); }},
    {"join", "Tt:t", join_texts},
    {"ord", "t:i", [](Call x) { return not_empty(x.arena, x.a)[0]; }},
    {"list.join", ":q", [](Call x) { return joined(x.arena, {x.a, x.b}); }, "+"},
    {"list.repeat", ":q", repeat, "*"},
    {"list.stride", ":q", every_nth},
    {"list.compare", ":i", [](Call x) -> Word { return order(x.arena, x.a, x.b, x.levels); }},
    // These two give views, which take no more room than an integer.
    {"list.slice", ":i", [](Call x) { return slice(x.a, x.b, x.c); }},
    {"text.at", ":i", [](Call x) { return one_at(x.a, x.b); }},
    {"text.find", ":l", places},
    {"text.replace", ":t", [](Call x) { return replaced(x.arena, x.a, x.b, x.c); }},
    {"parts.match", ":i", match_parts},
    {"unpack", ":i", unpack},
});

}  // namespace

std::span<const Builtin> sequence_builtins() { return sequence_table; }

}  // namespace outplay::rules
