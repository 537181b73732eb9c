#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view typescript_patterns = R"table(
names := firstWins firstLoses scoreOf nimValueOf
reserved := arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for function if implements import in instanceof interface let new null package private protected public return static super switch this throw true try typeof undefined var void while with yield BigInt Number String abs min max gcd words out console require Boolean floorMod floorDiv spaced
literal types :=
long := BigInt($0)
indent := 2
== := ===
!= := !==
number := $0n
large number := $0n
largest := 9223372036854775807n
letter := "$0"
index := @0[Number($1)]
letter at := @0[Number($1)]
as number := BigInt($0)
as text := String($0)
helper abs := const abs = (n: bigint): bigint => (n < 0n ? -n : n);
helper min := const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
helper max := const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
power of 2 := ~1n << @0
power := ~@0 ** @1
helper signed % := const floorMod = (a: bigint, b: bigint): bigint => ((a % b) + b) % b;
helper signed / := const floorDiv = (a: bigint, b: bigint): bigint => (a - (((a % b) + b) % b)) / b;
helper spaced := const spaced = (a: string, b: string): string =>
|	a + (a === "" || b === "" || a.endsWith("\n") || b.startsWith("\n") ? "" : " ") + b;
length := BigInt(@0.length)
contains := $0.includes($1)
sorted := [...$0].sort((one, other) => Number(one - other))
type number := bigint
type test := boolean
type letter := string
type text := string
type list := bigint[]
type rows := bigint[][]
type texts := string[]
function := function $0($1): $2 {
let := const $1: $0 = $2;
variable := let $1: $0 = $2;
table := const $0 = [$1];
new list := const $1: $0 = [];
push := $0.push($1);
each := for (const $1 of $2) {
each letter := for (const $1 of $2) {
for := for (let $0: bigint = $1; $0 < @2; $0++) {
for by := for (let $0: bigint = $1; $0 < @2; $0 += $3) {
for down := for (let $0 = $1; $0 >= 0n; $0 -= $2) {
program := $0declare const require: (name: string) => any;
|
|$1$2
|
|function main(): void {
|	const words: string[] = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean).reverse();
|	const out: string[] = [];
|$3
|	require("process").stdout.write(out.join(""));
|}
|
|main();
|export {};
read number := BigInt(words.pop()!)
read word := words.pop()!
has more := ~words.length > 0
print := out.push($0, "\n");
print part := out.push($0);
)table";

}  // namespace outplay::codegen
