#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view rust_patterns = R"table(
reserved := read_letters abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait true try type typeof unsafe unsized use virtual where while yield None Some Ok Err Vec String HashMap HashSet Solution main run input tokens out sorted isqrt power floor_mod floor_div on_deep_stack read_number
snake case :=
infers types :=
bytes :=
views :=
ranges are values :=
joins in place :=
text operators :=
list operators :=
large number := $0_i64
largest := i64::MAX
letter := b'$0'
escape := \u{$0}
own literal := @0.to_string()
own text := @0.to_string()
own list := @0.to_vec()
own key := @0.clone()
lend := ~&@0
lend to change := ~&mut @0
whole view := @0[..]
join := $0 + `1
complement := ~!@0
choose := ~~~if $0 { $1 } else { $2 }
as index := ~~~@0 as usize
letter at := @0.as_bytes()[$1]
as number := i64::from($0)
code of letter := i64::from($0)
as text := @0.to_string()
long := i64::from($0)
letter as text := char::from($0).to_string()
text.int := @0.parse::<i64>().unwrap()
helper power := fn power(base: i64, exponent: i64) -> i64 {
|	if exponent == 0 {
|		return 1;
|	}
|	let half = power(base, exponent / 2);
|	half * if exponent % 2 == 1 { half * base } else { half }
|}
helper isqrt := fn isqrt(n: i64) -> i64 {
|	let root = (n as f64).sqrt() as i64;
|	root - i64::from(root * root > n)
|}
signed % := floor_mod($0, $1)
helper signed % := fn floor_mod(a: i64, b: i64) -> i64 {
|	a % b + if a % b != 0 && (a < 0) != (b < 0) { b } else { 0 }
|}
signed / := floor_div($0, $1)
helper signed / := fn floor_div(a: i64, b: i64) -> i64 {
|	a / b - i64::from(a % b != 0 && (a < 0) != (b < 0))
|}
widen := i128::from($0)
narrow := ~~~@0 as i64
floor % := i64::rem_euclid($0, $1)
floor / := i64::div_euclid($0, $1)
abs := i64::abs($0)
min := i64::min($0, $1)
max := i64::max($0, $1)
lowest := i64::MIN
power of 2 := ~~~1_i64 << @0
length := ~~~@0.len() as i64
has items := ~!@0.is_empty()
is empty := @0.is_empty()
built list := vec![$0]
built empty list := Vec::new()
let built := let $1: $0 = $2;
variable built := let mut $1: $0 = $2;
list := Vec::<$1>::from([$0])
empty list := Vec::<$1>::new()
slice := @0[$1..$2]
rest := @0[$1..]
text rest := @0[$1..]
text list.has := @0.contains(&@1[..])
numbers list.has := @0.contains(&@1)
list list.join := [&@0[..], &@1[..]].concat()
list list.sorted := sorted(`0)
helper list list.sorted := fn sorted<T: Clone + Ord>(items: &[T]) -> Vec<T> {
|	let mut ordered = items.to_vec();
|	ordered.sort();
|	ordered
|}
join texts := @0.join(&@1[..])
copy := #0
push := $0.push(#1);
append := $0 += `1;
pop := $0.pop()
table := vec![$1; $0]
key := ($0)
type key := ($0)
type map := HashMap<$0, $1>
type keys := HashSet<$0>
import type map := use std::collections::HashMap;
import type keys := use std::collections::HashSet;
new map := HashMap::new()
new keys := HashSet::new()
has := $0.contains_key(&@1)
keys has := $0.contains(&@1)
add := $0.insert(#1)
remove := $0.remove(&@1)
get := $0[&@1]
map store := $0.insert(#1, #2);
map append := $0.entry(#1).or_default().push(#2);
pair := ($0, $1)
type pair := ($0, $1)
type nothing := ()
type number := i64
type foreign := i32
from foreign := i64::from($0)
to foreign := ~~~@0 as i32
type wide := i128
type letter := u8
type text := String
type list := Vec<$0>
lent text := &str
lent list := &[$1]
lent map := &$0
changed list := &mut $0
changed map := &mut $0
function := fn $0($1) -> $2 {
function of nothing := fn $0($1) {
LeetCode's method := pub fn $0($1) -> $2 {
main function := fn main() {
|	let mut input = String::new();
|	std::io::stdin().read_to_string(&mut input).unwrap();
|	let mut tokens = input.split_whitespace().peekable();
|	let mut out = BufWriter::new(std::io::stdout());
deep main function := fn run() {
|	let mut input = String::new();
|	std::io::stdin().read_to_string(&mut input).unwrap();
|	let mut tokens = input.split_whitespace().peekable();
|	let mut out = BufWriter::new(std::io::stdout());
let := let $1: $0 = #2;
let evident scalar := let $1 = $2;
variable := let mut $1: $0 = #2;
variable evident scalar := let mut $1 = $2;
declare := let $1: $0;
alias := let $0 = &@1;
if := if $0 {
else if := } else if $0 {
while := while $0 {
forever := loop {
each := for &$1 in @2.iter() {
each row := for $1 in @2.iter() {
each letter := for $1 in @2.bytes() {
each listed := for $0 in [$1] {
for := for $0 in ^1..^2 {
for to := for $0 in ^1..=^2 {
for down := for $0 in (^1..=^2).rev() {
last return := #0
require := assert!($0)
deeply := on_deep_stack(|| $0)
helper deeply := // The usual stack is too small for a deep recursion.
|fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
|	let thread = std::thread::Builder::new().stack_size(1 << 29);
|	std::thread::scope(|scope| thread.spawn_scoped(scope, work).unwrap().join().unwrap())
|}
method depth := 1
LeetCode's file := $0$1$2impl Solution {
|$3
|}
program := $0$1$2$3
deep program := $0$1$2$3
|
|fn main() {
|	on_deep_stack(run);
|}
import program := use std::io::{BufWriter, Read, Write};
read number := read_number(&mut tokens)
helper read number := fn read_number<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> i64 {
|	tokens.next().unwrap().parse().unwrap()
|}
read word := tokens.next().unwrap().to_string()
read letters := read_letters(&mut tokens, $0)
helper read letters := fn read_letters<'a>(tokens: &mut impl Iterator<Item = &'a str>, count: i64) -> String {
|	let mut letters = String::new();
|	while (letters.len() as i64) < count {
|		letters += tokens.next().unwrap();
|	}
|	letters
|}
has more := tokens.peek().is_some()
print := writeln!(out, "{}", `0).unwrap()
write := write!(out, "{}", `0).unwrap()
)table";

}  // namespace outplay::codegen
