#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view typescript_patterns = R"table(
reserved := readLetters arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for function if implements import in instanceof interface let new null package private protected public return static super switch this throw true try typeof undefined var void while with yield Array BigInt Boolean Error JSON Map Math Number Set String abs min max isqrt floorMod floorDiv keyOf groupOf tokens out console require main threads
camel case :=
literal types :=
clamps slices :=
text operators :=
lists are no keys :=
long := BigInt($0)
indent := 2
== := ===
!= := !==
number := $0n
short if :=
large number := $0n
largest := 9223372036854775807n
letter := "$0"
choose := ~~~?0 ? ?1 : ?2
as index := Number($0)
as number := BigInt($0)
code of letter := BigInt(@0.charCodeAt(0))
as text := String($0)
text.int := BigInt($0)
helper abs := const abs = (n: bigint): bigint => (n < 0n ? -n : n);
helper min := const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
helper max := const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
helper isqrt := function isqrt(n: bigint): bigint {
|	let root = n;
|	while (root * root > n) root = (root + n / root) / 2n;
|	return root;
|}
lowest := ~-(2n ** 63n)
power of 2 := ~~~1n << @0
power := ~~~($0) ** @1
helper signed % := const floorMod = (a: bigint, b: bigint): bigint => ((a % b) + b) % b;
helper signed / := const floorDiv = (a: bigint, b: bigint): bigint => (a - (((a % b) + b) % b)) / b;
length := BigInt(@0.length)
list := [$0]
empty list := Array<$1>()
slice := @0.slice($1, $2)
rest := @0.slice($1)
text rest := @0.slice($1)
text list.has := @0.includes($1)
numbers list.has := @0.includes($1)
texts list.has := @0.includes($1)
list list.join := [...$0, ...$1]
list list.reversed := [...$0].reverse()
text list.reversed := [...$0].reverse().join("")
numbers list.sorted := [...$0].sort((one, other) => Number(one - other))
texts list.sorted := [...$0].sort()
text list.sorted := [...$0].sort().join("")
join texts := @0.join($1)
copy := [...$0]
push := $0.push($1);
pop := $0.pop()
table row := Array<$2>($0).fill($1)
table := Array.from({ length: $0 }, () => $1)
key of numbers := [$0].join()
key := keyOf($0)
helper key := const keyOf = (...parts: unknown[]): string =>
|	JSON.stringify(parts, (_, part) => (typeof part === "bigint" ? String(part) : part));
type key := string
type map := Map<$0, $1>
type keys := Set<$0>
new map := new $0()
new keys := new $0()
has := $0.has($1)
add := $0.add($1)
remove := $0.delete($1)
get := $0.get($1)!
map store := $0.set($1, $2);
map append := groupOf($0, $1).push($2);
helper map append := function groupOf<Key, Item>(groups: Map<Key, Item[]>, key: Key): Item[] {
|	if (!groups.has(key)) groups.set(key, []);
|	return groups.get(key)!;
|}
pair := [$0, $1]
type pair := [$0, $1]
type number := bigint
type foreign := number
from foreign := BigInt($0)
to foreign := Number($0)
type test := boolean
type letter := string
type text := string
type list := $0[]
function := function $0($1): $2 {
closure := function $0($1): $2 {
LeetCode's method := function $0($1): $2 {
main function := function main(): void {
|	const tokens: string[] = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean).reverse();
|	const out: string[] = [];
main end := 	require("process").stdout.write(out.join(""));
|}
let := const $1: $0 = $2;
let evident := const $1 = $2;
variable := let $1: $0 = $2;
variable evident := let $1 = $2;
declare := let $1: $0;
each := for (const $1 of $2) {
each letter := for (const $1 of $2) {
for := for (let $0: bigint = $1; $0 < ^2; $0++) {
for to := for (let $0: bigint = $1; $0 <= ^2; $0++) {
for down := for (let $0: bigint = $2; $0 >= ^1; $0--) {
require := if (!@0) throw new Error("The input is out of range.")
LeetCode's file := $0$1$2$3
program := $0$1$2$3
|
|main();
|export {};
deep program := $0$1$2$3
|
|// The usual stack is too small for a deep recursion.
|declare const __filename: string;
|const threads = require("worker_threads");
|if (threads.isMainThread) new threads.Worker(__filename, { resourceLimits: { stackSizeMb: 512 } });
|else main();
|export {};
import program := declare const require: (name: string) => any;
read number := BigInt(tokens.pop()!)
read word := tokens.pop()!
read letters := readLetters(tokens, $0)
helper read letters := function readLetters(tokens: string[], count: bigint): string {
|	let letters = "";
|	while (letters.length < count && tokens.length > 0) letters += tokens.pop();
|	return letters;
|}
has more := ~~tokens.length > 0
print := out.push(String($0), "\n")
write := out.push(String($0))
)table";

}  // namespace outplay::codegen
