#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view cpp_patterns = R"table(
reserved := alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const constexpr continue decltype default delete do double else enum explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not nullptr operator or private protected public register requires return short signed sizeof static struct switch template this throw true try typedef typename union unsigned using virtual void volatile while xor std main bit_length sorted read_next errno linux unix i386 stdin stdout stderr sched_priority and_eq or_eq xor_eq not_eq char8_t char16_t char32_t wchar_t co_await co_return co_yield consteval constinit const_cast dynamic_cast reinterpret_cast static_cast static_assert thread_local typeid typeof power floor_mod floor_div spaced
macros :=
indent := 2
bytes :=
large number := $0LL
long := ~(long long)@0
keep := (void)@0;
letter as text := std::string(1, $0)
own := std::string($0)
as number := ~(long long)@0
as text := std::to_string($0)
import as text := #include <string>
widen := __int128($0)
narrow := ~(long long)@0
abs := std::llabs($0)
import abs := #include <cstdlib>
min := std::min<long long>($0, $1)
max := std::max<long long>($0, $1)
import min := #include <algorithm>
import max := #include <algorithm>
power of 2 := ~1LL << @0
helper power := long long power(long long base, long long exponent) {
|	if (exponent == 0) return 1;
|	long long half = power(base, exponent / 2);
|	return half * (exponent % 2 == 1 ? half * base : half);
|}
signed % := floor_mod($0, $1)
helper signed % := long long floor_mod(long long a, long long b) { return a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0); }
signed / := floor_div($0, $1)
helper signed / := long long floor_div(long long a, long long b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }
helper spaced := std::string spaced(const std::string& a, const std::string& b) {
|	return a + (a.empty() || b.empty() || a.back() == '\n' || b[0] == '\n' ? "" : " ") + b;
|}
length := ~(long long)@0.size()
contains := std::binary_search($0.begin(), $0.end(), $1)
import contains := #include <algorithm>
import sorted := #include <algorithm>
helper sorted := std::vector<long long> sorted(std::vector<long long> items) {
|	std::sort(items.begin(), items.end());
|	return items;
|}
type number := long long
type wide := __int128
type letter := char
type text := std::string
type list := std::vector<long long>
type rows := std::vector<std::vector<long long>>
type texts := std::vector<std::string>
import type text := #include <string>
import type list := #include <vector>
import type rows := #include <vector>
import type texts := #include <string>
|#include <vector>
parameter := $0 $1
list parameter := const $0& $1
function := $2 $0($1) {
let := $0 $1 = $2;
table := static const std::vector<long long> $0{$1};
import table := #include <vector>
new list := $0 $1;
push := $0.push_back($1);
each := for ($0 $1 : $2) {
each row := for (const auto& $1 : $2) {
each letter := for (char $1 : $2) {
for := for (long long $0 = $1; $0 < @2; ++$0) {
for by := for (long long $0 = $1; $0 < @2; $0 += $3) {
for down := for (long long $0 = $1; $0 >= 0; $0 -= $2) {
program := $0$1$2
|
|template <class Item>
|Item read_next() {
|	Item item{};
|	std::cin >> item;
|	return item;
|}
|
|int main() {
|	std::ios::sync_with_stdio(false);
|	std::cin.tie(nullptr);
|$3
|}
import program := #include <iostream>
|#include <string>
read number := read_next<long long>()
read word := read_next<std::string>()
has more := ~!(std::cin >> std::ws).eof()
print := std::cout << @0 << '\n';
print part := std::cout << @0;
)table";

}  // namespace outplay::codegen
