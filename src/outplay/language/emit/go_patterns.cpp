#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view go_patterns = R"table(
reserved := readLetters break case chan const continue default defer else fallthrough for func go goto if import interface map package range return select struct switch type var any append big bits bool bufio byte false fmt init int int64 len main make math new nil os panic rune sort strconv string strings true uint64 abs min max isqrt power floorMod floorDiv oneIf sorted rowsOf hasKey keyOf numberIn in out readNumber readWord hasMore delete
camel case :=
bytes :=
counters need types :=
text operators :=
lists are no keys :=
indent := 0
long := int64($0)
complement := ~^@0
as number := oneIf($0)
helper as number := func oneIf(holds bool) int64 {
|	if holds {
|		return 1
|	}
|	return 0
|}
code of letter := int64($0)
as text := fmt.Sprint($0)
import as text := import "fmt"
letter as text := string(rune($0))
text.int := numberIn($0)
helper text.int := func numberIn(text string) int64 {
|	number, _ := strconv.ParseInt(text, 10, 64)
|	return number
|}
import text.int := import "strconv"
helper power := func power(base, exponent int64) int64 {
|	if exponent == 0 {
|		return 1
|	}
|	half := power(base, exponent/2)
|	if exponent%2 == 1 {
|		return half * half * base
|	}
|	return half * half
|}
helper isqrt := func isqrt(n int64) int64 {
|	root := int64(math.Sqrt(float64(n)))
|	if root*root > n {
|		return root - 1
|	}
|	return root
|}
import isqrt := import "math"
helper signed % := func floorMod(a, b int64) int64 {
|	if a%b != 0 && (a < 0) != (b < 0) {
|		return a%b + b
|	}
|	return a % b
|}
helper signed / := func floorDiv(a, b int64) int64 {
|	if a%b != 0 && (a < 0) != (b < 0) {
|		return a/b - 1
|	}
|	return a / b
|}
widen := big.NewInt($0)
import widen := import "math/big"
narrow := @0.Int64()
wide + := new(big.Int).Add($0, $1)
wide - := new(big.Int).Sub($0, $1)
wide * := new(big.Int).Mul($0, $1)
wide / := new(big.Int).Quo($0, $1)
wide % := new(big.Int).Rem($0, $1)
wide compare := @0.Cmp($1)
wide isqrt := new(big.Int).Sqrt($0)
helper abs := func abs(n int64) int64 {
|	if n < 0 {
|		return -n
|	}
|	return n
|}
helper min := func min(a, b int64) int64 {
|	if a < b {
|		return a
|	}
|	return b
|}
helper max := func max(a, b int64) int64 {
|	if a > b {
|		return a
|	}
|	return b
|}
lowest := int64(math.MinInt64)
import lowest := import "math"
power of 2 := ~~~int64(1) << @0
length := int64(len($0))
list := []$1{$0}
empty list := []$1{}
slice := @0[$1:$2]
rest := @0[$1:]
text rest := @0[$1:]
text list.has := strings.Contains($0, $1)
import text list.has := import "strings"
text list.repeat := strings.Repeat($0, int(max($1, 0)))
like text list.repeat := max
import text list.repeat := import "strings"
join texts := strings.Join($0, $1)
import join texts := import "strings"
numbers list.sorted := sorted($0)
texts list.sorted := sorted($0)
helper numbers list.sorted := func sorted[T int64 | string](items []T) []T {
|	ordered := append([]T{}, items...)
|	sort.Slice(ordered, func(i, j int) bool { return ordered[i] < ordered[j] })
|	return ordered
|}
import numbers list.sorted := import "sort"
like texts list.sorted := numbers list.sorted
copy := append(@0[:0:0], $0...)
push := $0 = append($0, $1)
append := $0 += $1
pop := $0 = $0[:len($0)-1]
table row := make([]$2, $0)
table := rowsOf($0, func() $2 { return $1 })
helper table := func rowsOf[T any](count int64, row func() T) []T {
|	rows := make([]T, count)
|	for i := range rows {
|		rows[i] = row()
|	}
|	return rows
|}
key of numbers := [$1]int64{$0}
type key of numbers := [$1]int64
key := keyOf($0)
helper key := func keyOf(parts ...any) string { return fmt.Sprintf("%#v", parts) }
import key := import "fmt"
type key := string
type map := map[$0]$1
type keys := map[$0]bool
new map := $0{}
new keys := $0{}
has := hasKey($0, $1)
helper has := func hasKey[K comparable, V any](table map[K]V, key K) bool {
|	_, isThere := table[key]
|	return isThere
|}
keys has := $0[$1]
add := $0[$1] = true
remove := delete($0, $1)
get := $0[$1]
map store := $0[$1] = $2
map append := $0[$1] = append($0[$1], $2)
pair := ~~~$0, $1
type pair := ($0, $1)
type nothing :=
type number := int64
type foreign := int
from foreign := int64($0)
to foreign := int($0)
type wide := *big.Int
type letter := byte
type text := string
type list := []$0
parameter := $1 $0
function := func $0($1) $2 {
function of nothing := func $0($1) {
LeetCode's method := func $0($1) $2 {
closure := $0 := func($1) $2 {
closure of nothing := $0 := func($1) {
recursive closure := var $0 func($1) $2
|$0 = func($1) $2 {
main function := func main() {
|	in.Buffer(nil, 1<<30)
|	in.Split(bufio.ScanWords)
|	hasMore = in.Scan()
|	out := bufio.NewWriter(os.Stdout)
|	defer out.Flush()
let := var $1 $0 = $2
let evident := $1 := $2
let evident scalar := $1 := $2
declare := var $1 $0
keep := _ = $0
assign := $0 = $1
change := $0 $1= $2
perform := $0
if := if $0 {
else if := } else if $0 {
while := for $0 {
forever := for {
each := for _, $1 := range $2 {
each letter := for _, $1 := range []byte($2) {
for := for $0 := $1; $0 < ^2; $0++ {
for to := for $0 := $1; $0 <= ^2; $0++ {
for down := for $0 := $2; $0 >= ^1; $0-- {
break := break
continue := continue
return := return $0
require := if !@0 {
|	panic("the input is out of range")
|}
file := package main
|
|$0$1$2
LeetCode's file := $0$1$2$3
program := package main
|
|$0$1$2$3
import program := import "bufio"
|import "fmt"
|import "os"
|import "strconv"
helper program := var in = bufio.NewScanner(os.Stdin)
|var hasMore bool
|
|func readWord() string {
|	word := in.Text()
|	hasMore = in.Scan()
|	return word
|}
|
|func readNumber() int64 {
|	number, _ := strconv.ParseInt(readWord(), 10, 64)
|	return number
|}
read number := readNumber()
read word := readWord()
read letters := readLetters($0)
helper read letters := func readLetters(count int64) string {
|	var letters []byte
|	for int64(len(letters)) < count && hasMore {
|		letters = append(letters, readWord()...)
|	}
|	return string(letters)
|}
has more := hasMore
print := fmt.Fprintln(out, $0)
write := fmt.Fprint(out, $0)
)table";

}  // namespace outplay::codegen
