#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view rust_patterns = R"table(
reserved := abstract as async await become box break const continue crate do dyn else enum extern false final fn for if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait true try type typeof unsafe unsized use virtual where while yield gcd sorted words out text gen None Some Ok Err power floor_mod floor_div spaced
infers types :=
bytes :=
large number := $0_i64
largest := i64::MAX
letter := b'$0'
own := @0.to_string()
join := $0 + &@1
joins in place :=
choose := ~if $0 { $1 } else { $2 }
index := @0[@1 as usize]
letter at := @0.as_bytes()[@1 as usize]
argument := ~&@0
as number := i64::from($0)
as text := @0.to_string()
long := i64::from($0)
letter as text := char::from($0).to_string()
append := $0 += &@1;
helper power := fn power(base: i64, exponent: i64) -> i64 {
|	if exponent == 0 {
|		return 1;
|	}
|	let half = power(base, exponent / 2);
|	half * if exponent % 2 == 1 { half * base } else { half }
|}
signed % := floor_mod($0, $1)
helper signed % := fn floor_mod(a: i64, b: i64) -> i64 {
|	a % b + if a % b != 0 && (a < 0) != (b < 0) { b } else { 0 }
|}
signed / := floor_div($0, $1)
helper signed / := fn floor_div(a: i64, b: i64) -> i64 {
|	a / b - i64::from(a % b != 0 && (a < 0) != (b < 0))
|}
spaced := spaced(&@0, &@1)
helper spaced := fn spaced(a: &str, b: &str) -> String {
|	let is_apart = a.is_empty() || b.is_empty() || a.ends_with('\n') || b.starts_with('\n');
|	format!("{a}{}{b}", if is_apart { "" } else { " " })
|}
widen := i128::from($0)
narrow := ~@0 as i64
floor % := i64::rem_euclid($0, $1)
floor / := i64::div_euclid($0, $1)
abs := i64::abs($0)
min := i64::min($0, $1)
max := i64::max($0, $1)
power of 2 := ~1_i64 << @0
length := ~@0.len() as i64
contains := $0.contains(&@1)
sorted := sorted(&@0)
helper sorted := fn sorted(items: &[i64]) -> Vec<i64> {
|	let mut items = items.to_vec();
|	items.sort();
|	items
|}
type number := i64
type wide := i128
type letter := u8
type text := String
type list := Vec<i64>
type rows := Vec<Vec<i64>>
type texts := Vec<String>
given text := &str
given list := &[i64]
given rows := &[Vec<i64>]
given texts := &[String]
function := fn $0($1) -> $2 {
let := let $1: $0 = $2;
variable := let mut $1: $0 = $2;
table := let $0: &[i64] = &[$1];
new list := let mut $1: $0 = Vec::new();
push := $0.push($1);
if := if $0 {
while := while $0 {
forever := loop {
each := for &$1 in @2.iter() {
each row := for $1 in @2.iter() {
each letter := for $1 in @2.bytes() {
for := for $0 in @1..@2 {
for by := for $0 in (@1..@2).step_by($3) {
for down := for $0 in (0..=@1).rev().step_by($2) {
return := $0
program := $0$1$2
|
|fn main() {
|	let mut text = String::new();
|	std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
|	let mut words = text.split_whitespace().peekable();
|	let mut out = String::new();
|$3
|	print!("{out}");
|}
read number := words.next().unwrap().parse::<i64>().unwrap()
read word := words.next().unwrap().to_string()
has more := words.peek().is_some()
print := out += &format!("{}\n", $0);
print part := out += &format!("{}", $0);
)table";

}  // namespace outplay::codegen
