// What written code needs and a language may lack. A language's own pattern of the same name comes
// first. Here `//` and `%` take no number below 0, and slices stay within their lists.

#include <array>

#include "outplay/language/emit/script.hpp"

namespace outplay::codegen {
namespace {

constexpr auto library_table = std::to_array<LibraryFunction>({
    // Numbers.
    {"is_prime", "is_prime(n)", R"(
for d in 2..isqrt(max(n, 0)) if n % d == 0:
  return false
return n > 1)"},
    {"primes", "primes_to(n)", R"(
var is_struck = [0] * (max(n, 0) + 1)
var found = []
for p in 2..n if not is_struck[p]:
  append(found, p)
  for k in p..n // p:
    is_struck[k * p] = 1
return found)"},
    {"divisors", "divisors_of(number)", R"(
var n = abs(number)
var small = [d for d in 1..isqrt(n) if n % d == 0]
return small + [n // d for d in reversed(small) if d * d != n])"},
    {"digits", "digits_of(n)", R"(
var found = [abs(n) % 10]
var rest = abs(n) // 10
while rest > 0:
  append(found, rest % 10)
  rest = rest // 10
return reversed(found))"},
    {"factors", "prime_factors(n)", R"(
var found = []
var rest = abs(n)
var p = 2
while p <= rest // p:
  if rest % p == 0:
    append(found, p)
    rest = rest // p
  else:
    p = p + 1
if rest > 1:
  append(found, rest)
return found)"},
    {"zeckendorf", "fibonacci_parts(n)", R"(
var numbers = [1, 1]
while numbers[-2] <= n - numbers[-1]:
  var following = numbers[-2] + numbers[-1]
  append(numbers, following)
var found = []
var rest = n
for part in reversed(numbers) if part <= rest:
  append(found, part)
  rest = rest - part
return reversed(found))"},
    {"range", "steps_between(first, end, step)", R"(
var found = []
var x = first
while x < end if step > 0 else x > end:
  append(found, x)
  x = x + step
return found)"},
    {"", "sum_of(numbers)", "return sum(x for x in numbers)"},
    {"", "xor_of(numbers)", "return xor(x for x in numbers)"},
    {"", "gcd_of(numbers)", "return gcd(x for x in numbers)"},
    {"", "least_of(numbers)", "return min(x for x in numbers)"},
    {"", "largest_of(numbers)", "return max(x for x in numbers)"},
    {"", "running_sums(numbers)", R"(
# Element i is the sum of the first i numbers.
var sums = [0]
for x in numbers:
  var total = sums[-1] + x
  append(sums, total)
return sums)"},
    {"accumulate", "accumulated(numbers)", "return running_sums(numbers)[1:]"},
    {"", "mex(values)", R"(
# The least number that is not among these.
var is_seen = [0] * (len(values) + 1)
for value in values if value < len(is_seen):
  is_seen[value] = 1
var least = 0
while is_seen[least]:
  least = least + 1
return least)"},

    // Lists and texts.
    {"list.join", "joined(first, second)", R"(
var both = copy(first)
for item in second:
  append(both, item)
return both)"},
    {"list.repeat", "repeated(items, times)", R"(
var found = empty(items)
for turn in range(times) for item in items:
  append(found, item)
return found)"},
    {"list.stride", "every_nth(items, step)", R"(
var found = empty(items)
for i in range(len(items)) if i % step == 0:
  append(found, items[i])
return found)"},
    {"list.reversed", "backwards(items)", R"(
var found = empty(items)
for i in 1..len(items):
  append(found, items[len(items) - i])
return found)"},
    {"list.put", "with_item(items, place, item)", R"(
var found = copy(items)
found[place] = item
return found)"},
    {"text.put", "with_letter(text, place, letter)",
     "return text[:place] + letter + text[place + 1:]"},
    {"list.compare", "order_of(first, second)", R"(
for i in range(min(len(first), len(second))) if first[i] != second[i]:
  return -1 if first[i] < second[i] else 1
return len(first) - len(second))"},
    {"list.sorted", "in_order(items)", R"(
var heap = none(items[0])
for item in items:
  append(heap, item)
  sift_up(heap)
var found = empty(items)
while heap:
  append(found, heap[0])
  sink_top(heap)
  pop(heap)
return found)"},
    {"list.has", "holds_item(items, wanted)", R"(
for item in items if item == wanted:
  return true
return false)"},
    {"list.count", "count_of(items, wanted)", "return sum(item == wanted for item in items)"},
    {"text.find", "places_of(text, piece)",
     "return [i for i in 0..len(text) - len(piece) if text[i:i + len(piece)] == piece]"},
    {"text.count", "occurrences(text, piece)", R"(
var found = 0
var free_from = 0
for i in places_of(text, piece) if i >= free_from:
  found = found + 1
  free_from = i + len(piece)
return found)"},
    {"list.runs", "run_lengths(items)", R"(
var lengths = []
for i in range(len(items)):
  if i == 0 or items[i] != items[i - 1]:
    append(lengths, 0)
  var last = len(lengths) - 1
  lengths[last] = lengths[last] + 1
return lengths)"},
    {"item.runs", "runs_of(items, wanted)", R"(
# How long each run of that item is.
var lengths = []
var length = 0
for item in items:
  if item == wanted:
    length = length + 1
  elif length > 0:
    append(lengths, length)
    length = 0
if length > 0:
  append(lengths, length)
return lengths)"},
    {"join texts", "join_texts(texts, between)", R"(
var found = ""
for i in range(len(texts)):
  if i > 0:
    append(found, between)
  append(found, texts[i])
return found)"},
    {"is_permutation", "is_permutation(numbers)",
     "return sorted(numbers) == list(1..len(numbers))"},
    {"", "spaced(first, second)", R"(
if not first or not second or first[-1] == "\n" or second[0] == "\n":
  return first + second
return first + " " + second)"},
    {"", "numbers_in(name)", R"(
# The whole numbers in a move's name, after any colon.
var found = []
var colons = places_of(name, ":")
var i = colons[0] + 1 if colons else 0
while i < len(name):
  var first = i + 1 if name[i] == "-" else i
  var end = first
  while end < len(name) and "0" <= name[end] <= "9":
    end = end + 1
  if end > first:
    append(found, int(name[i:end]))
  i = end if end > first else i + 1
return found)"},

    // Choices.
    {"list.combinations", "choices_of(items, size)", R"(
var found = none(items)
var chosen = list(range(size))
while 0 <= size <= len(items):
  var row = empty(items)
  for i in chosen:
    append(row, items[i])
  append(found, row)
  var last = size - 1
  while last >= 0 and chosen[last] == len(items) - size + last:
    last = last - 1
  if last < 0:
    break
  var first = chosen[last] + 1
  for i in last..size - 1:
    chosen[i] = first + i - last
return found)"},
    {"list.subsets", "subsets_of(items)",
     "return [row for size in 0..len(items) for row in combinations(items, size)]"},
    {"list.permutations", "orders_of(items)", R"(
var orders = [empty([0])]
for turn in range(len(items)):
  orders = [order + [i] for order in orders for i in range(len(items)) if i not in order]
var found = none(items)
for order in orders:
  var row = empty(items)
  for i in order:
    append(row, items[i])
  append(found, row)
return found)"},
    {"list.zip", "zipped(lists)", R"(
var found = empty(lists)
for i in range(min(len(items) for items in lists)):
  var row = empty(lists[0])
  for items in lists:
    append(row, items[i])
  append(found, row)
return found)"},
    {"list.product", "product_of(lists)", R"(
var rows = [empty(lists[0])]
for items in lists:
  rows = [row + items[i:i + 1] for row in rows for i in range(len(items))]
return rows)"},

    // Sets: as bits, or else as sorted lists.
    {"", "as_bits(numbers)", R"(
var found = 0
for x in numbers:
  found = found | 1 << x
return found)"},
    {"", "bits_in(mask)", "return [x for x in range(bit_length(mask)) if (mask >> x) % 2]"},
    {"set", "distinct(numbers)", R"(
var ordered = sorted(numbers)
return [ordered[i] for i in range(len(ordered)) if i == 0 or ordered[i] != ordered[i - 1]])"},
    {"set.has", "is_member(members, x)", R"(
var low = 0
var high = len(members)
while low < high:
  var middle = (low + high) // 2
  if members[middle] < x:
    low = middle + 1
  else:
    high = middle
return low < len(members) and members[low] == x)"},
    {"set.|", "union_of(first, second)", "return distinct(first + second)"},
    {"set.-", "difference_of(first, second)",
     "return [x for x in first if not is_member(second, x)]"},
    {"set.^", "in_just_one(first, second)",
     "return union_of(difference_of(first, second), difference_of(second, first))"},

    // A binary heap, with the least item first.
    {"", "sift_up(heap)", R"(
# Moves the last item of a binary heap up to its place.
var place = len(heap) - 1
var item = heap[place]
while place > 0 and item < heap[(place - 1) // 2]:
  heap[place] = heap[(place - 1) // 2]
  place = (place - 1) // 2
heap[place] = item)"},
    {"", "sink_top(heap)", R"(
# Puts the last item of a binary heap in place of the first. The caller drops the last.
var size = len(heap) - 1
var place = 0
while 2 * place + 1 < size:
  var child = 2 * place + 1
  if child + 1 < size and heap[child + 1] < heap[child]:
    child = child + 1
  if heap[size] <= heap[child]:
    break
  heap[place] = heap[child]
  place = child
heap[place] = heap[size])"},

    // A position, as LeetCode writes it.
    {"", "fields_of(line)", R"(
# Its names, numbers, brackets and texts. A text keeps its opening quote.
var fields = none(line)
var first = 0
while first < len(line):
  var end = first + 1
  if line[first] == "\"":
    while line[end] != "\"":
      end = end + 1
    append(fields, line[first:end])
    end = end + 1
  elif line[first] in "[]":
    append(fields, line[first:end])
  elif line[first] not in " ,=:":
    while end < len(line) and line[end] not in " ,=:[]":
      end = end + 1
    append(fields, line[first:end])
  first = end
return fields)"},
    {"", "value_place(fields, name, earliest)", R"(
# Where the value of that name starts; or else the next value.
for i in range(len(fields)) if fields[i] == name:
  return i + 1
var place = earliest
while fields[place][0] not in "-0123456789[\"":
  place = place + 1
return place)"},
});

}  // namespace

std::span<const LibraryFunction> library() {
  static const std::vector<LibraryFunction> all = [] {
    std::vector<LibraryFunction> joined(library_table.begin(), library_table.end());
    joined.insert(joined.end(), graph_library().begin(), graph_library().end());
    return joined;
  }();
  return all;
}

}  // namespace outplay::codegen
