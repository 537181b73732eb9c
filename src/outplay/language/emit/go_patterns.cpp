#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view go_patterns = R"table(
names := firstWins firstLoses scoreOf nimValueOf
reserved := break case chan const continue default defer else fallthrough for func go goto if import interface map package range return select struct switch type var append big bits bool bufio byte false fmt int64 len main nil os sort string true uint64 abs min max gcd choose contains countOf sorted in out readNumber readWord hasMore new rune strconv power floorMod floorDiv spaced
indent := 0
bytes :=
as number := countOf($0)
helper as number := func countOf(holds bool) int64 {
|	if holds {
|		return 1
|	}
|	return 0
|}
as text := fmt.Sprint($0)
choose := func() $3 { if $0 { return $1 }; return $2 }()
letter as text := string(rune($0))
append := $0 += $1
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
helper spaced := func spaced(a, b string) string {
|	if a == "" || b == "" || a[len(a)-1] == '\n' || b[0] == '\n' {
|		return a + b
|	}
|	return a + " " + b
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
power of 2 := ~int64(1) << @0
length := int64(len($0))
contains := contains($0, $1)
helper contains := func contains(items []int64, n int64) bool {
|	for _, item := range items {
|		if item == n {
|			return true
|		}
|	}
|	return false
|}
import sorted := import "sort"
helper sorted := func sorted(items []int64) []int64 {
|	items = append([]int64(nil), items...)
|	sort.Slice(items, func(i, j int) bool { return items[i] < items[j] })
|	return items
|}
type number := int64
type wide := *big.Int
type letter := byte
type text := string
type list := []int64
type rows := [][]int64
type texts := []string
parameter := $1 $0
function := func $0($1) $2 {
let := var $1 $0 = $2
keep := _ = $0
table := $0 := []int64{$1}
new list := var $1 $0
push := $0 = append($0, $1)
assign := $0 = $1
change := $0 $1= $2
if := if $0 {
while := for $0 {
each := for _, $1 := range $2 {
each letter := for _, $1 := range []byte($2) {
for := for $0 := int64($1); $0 < $2; $0++ {
for by := for $0 := int64($1); $0 < $2; $0 += $3 {
for down := for $0 := int64($1); $0 >= 0; $0 -= $2 {
break := break
return := return $0
file := package main
|
|$0$1$2
program := package main
|
|$0$1$2
|
|var in = bufio.NewScanner(os.Stdin)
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
|
|func main() {
|	in.Buffer(nil, 1<<30)
|	in.Split(bufio.ScanWords)
|	hasMore = in.Scan()
|	out := bufio.NewWriter(os.Stdout)
|	defer out.Flush()
|$3
|}
import program := import "bufio"
|import "fmt"
|import "os"
|import "strconv"
read number := readNumber()
read word := readWord()
has more := hasMore
print := fmt.Fprintln(out, $0)
print part := fmt.Fprint(out, $0)
)table";

}  // namespace outplay::codegen
