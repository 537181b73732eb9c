#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view cpp_patterns = R"table(
reserved := read_letters alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const constexpr continue decltype default delete do double else enum explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not nullptr operator or private protected public register requires return short signed sizeof static struct switch template this throw true try typedef typename union unsigned using virtual void volatile while xor and_eq or_eq xor_eq not_eq char8_t char16_t char32_t wchar_t co_await co_return co_yield consteval constinit const_cast dynamic_cast reinterpret_cast static_cast static_assert thread_local typeid typeof errno linux unix i386 stdin stdout stderr sched_priority assert offsetof alloca std main run Solution string vector map set unordered_map unordered_set tuple pair function make_tuple min max llabs to_string stoll cin cout ws ios isqrt power floor_mod floor_div slice_of sorted reversed has_item read_next on_deep_stack apply size_t
macros :=
overloads :=
bytes :=
shortens by itself :=
text operators :=
list operators :=
indent := 2
short if :=
large number := $0LL
long := ~(long long)@0
short := ~(int)@0
keep := (void)@0;
choose := ~~~?0 ? ?1 : ?2
letter as text := string(1, $0)
own literal := string($0)
import letter as text := #include <string>
import own literal := #include <string>
as number := int($0)
code of letter := int($0)
as text := to_string($0)
import as text := #include <string>
text.int := stoll($0)
widen := __int128($0)
narrow := ~(long long)@0
abs := llabs($0)
import abs := #include <cstdlib>
mixed min := min<long long>($0, $1)
mixed max := max<long long>($0, $1)
import min := #include <algorithm>
import max := #include <algorithm>
import mixed min := #include <algorithm>
import mixed max := #include <algorithm>
lowest := LLONG_MIN
import lowest := #include <climits>
power of 2 := ~~~1LL << @0
helper power := long long power(long long base, long long exponent) {
|	if (exponent == 0) return 1;
|	long long half = power(base, exponent / 2);
|	return half * (exponent % 2 == 1 ? half * base : half);
|}
helper isqrt := long long isqrt(long long n) {
|	long long root = sqrt((double)n);
|	return root * root > n ? root - 1 : root;
|}
import isqrt := #include <cmath>
signed % := floor_mod($0, $1)
helper signed % := long long floor_mod(long long a, long long b) { return a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0); }
signed / := floor_div($0, $1)
helper signed / := long long floor_div(long long a, long long b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }
length := ~(int)@0.size()
has items := ~!@0.empty()
is empty := @0.empty()
built list := {$0}
built empty list :=
built table row := ($0)
built table := ($0, $1)
built new map :=
built new keys :=
let built := $0 $1$2;
list := vector<$1>{$0}
empty list := vector<$1>()
import list := #include <vector>
import empty list := #include <vector>
text slice := @0.substr($1, $3)
text rest := @0.substr($1)
slice := slice_of($0, $1, $2)
helper slice := template <class Item>
|vector<Item> slice_of(const vector<Item>& items, long long first, long long end) {
|	return vector<Item>(items.begin() + first, items.begin() + end);
|}
text list.has := ~~@0.find($1) != string::npos
list.has := has_item($0, $1)
helper list.has := template <class Item>
|bool has_item(const vector<Item>& items, const typename vector<Item>::value_type& wanted) {
|	return find(items.begin(), items.end(), wanted) != items.end();
|}
import list.has := #include <algorithm>
list.sorted := sorted($0)
helper list.sorted := template <class List>
|List sorted(List items) {
|	sort(items.begin(), items.end());
|	return items;
|}
import list.sorted := #include <algorithm>
list.reversed := reversed($0)
helper list.reversed := template <class List>
|List reversed(const List& items) {
|	return List(items.rbegin(), items.rend());
|}
push := $0.push_back($1);
pop := $0.pop_back()
cell test := char
table row := vector<$2>($0)
table := vector($0, $1)
import table row := #include <vector>
key := make_tuple($0)
type key := tuple<$0>
import type key := #include <tuple>
type map := map<$0, $1>
type keys := set<$0>
type plain map := unordered_map<$0, $1>
type plain keys := unordered_set<$0>
type numbers' map := unordered_map<$0, $1, TupleHash>
helper type numbers' map := struct TupleHash {
|	template <class Tuple>
|	size_t operator()(const Tuple& key) const {
|		size_t hash = 0;
|		apply([&](auto... parts) { ((hash = hash * 1000003 + parts), ...); }, key);
|		return hash;
|	}
|};
import type numbers' map := #include <unordered_map>
import type map := #include <map>
import type keys := #include <set>
import type plain map := #include <unordered_map>
import type plain keys := #include <unordered_set>
new map := $0()
new keys := $0()
has := @0.count($1)
add := $0.insert($1)
remove := $0.erase($1)
get := $0[$1]
map store := $0[$1] = $2;
map append := $0[$1].push_back($2);
pair := {$0, $1}
type pair := pair<$0, $1>
import type pair := #include <utility>
type number := long long
type short := int
type wide := __int128
type letter := char
type text := string
type list := vector<$0>
import type text := #include <string>
import type list := #include <vector>
parameter := $0 $1
lent text := const $0&
lent list := const $0&
changed list := $0&
LeetCode's list := $0&
function := $2 $0($1) {
LeetCode's method := $2 $0($1) {
closure := auto $0 = [&]($1) -> $2 {
recursive closure := function<$2($3)> $0 = [&]($1) -> $2 {
import recursive closure := #include <functional>
closure end := };
main function := int main() {
|	ios::sync_with_stdio(false);
|	cin.tie(nullptr);
deep main function := void run() {
let := $0 $1 = $2;
let evident := auto $1 = $2;
declare := $0 $1;
alias := const auto& $0 = $1;
each := for ($0 $1 : $2) {
each row := for (const auto& $1 : $2) {
each letter := for (char $1 : $2) {
each listed := for (long long $0 : {$1}) {
import each listed := #include <initializer_list>
require := assert($0)
import require := #include <cassert>
deeply := on_deep_stack([&] { return $0; })
helper deeply := // The usual stack is too small for a deep recursion.
|template <class Work>
|auto on_deep_stack(Work work) {
|	decltype(work()) result;
|	auto task = [&] { result = work(); };
|	auto start = [](void* it) -> void* { return (*(decltype(task)*)it)(), nullptr; };
|	pthread_attr_t attributes;
|	pthread_attr_init(&attributes);
|	pthread_attr_setstacksize(&attributes, 1 << 29);
|	pthread_t thread;
|	if (pthread_create(&thread, &attributes, start, &task) != 0) return work();
|	pthread_join(thread, nullptr);
|	return result;
|}
import deeply := #include <pthread.h>
after imports := using namespace std;
method depth := 1
LeetCode's file := $0$1$2class Solution {
| public:
|$3
|};
program := $0$1$2$3
deep program := $0$1$2$3
|
|int main() {
|	ios::sync_with_stdio(false);
|	cin.tie(nullptr);
|	return on_deep_stack([] { return run(), 0; });
|}
import program := #include <iostream>
|#include <string>
helper program := template <class Item>
|Item read_next() {
|	Item item{};
|	cin >> item;
|	return item;
|}
read number := read_next<long long>()
read word := read_next<string>()
read letters := read_letters($0)
helper read letters := string read_letters(long long count) {
|	string letters(count, ' ');
|	for (char& letter : letters) cin >> letter;
|	return letters;
|}
has more := ~!(cin >> ws).eof()
print := cout << ^0 << '\n'
write := cout << ^0
)table";

}  // namespace outplay::codegen
