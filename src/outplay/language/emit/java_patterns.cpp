#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view java_patterns = R"table(
names := firstWins firstLoses scoreOf nimValueOf
reserved := abstract assert boolean break byte case catch char class const continue default do double else enum extends false final finally float for goto if implements import instanceof int interface long native new null package private protected public return short static strictfp super switch synchronized this throw throws transient true try var void volatile while Math Long Arrays String System words out args record yield java BigInteger List ArrayList
depth := 1
main depth := 2
large number := $0L
largest := Long.MAX_VALUE
index := @0[(int) @1]
letter at := @0.charAt((int) @1)
as number := ~@0 ? 1L : 0L
as text := String.valueOf($0)
long := ~(long) @0
letter as text := String.valueOf($0)
signed % := Math.floorMod($0, (long) @1)
signed / := Math.floorDiv($0, (long) @1)
helper power := static long power(long base, long exponent) {
|	if (exponent == 0) return 1;
|	long half = power(base, exponent / 2);
|	return half * half * (exponent % 2 == 1 ? base : 1);
|}
helper spaced := static String spaced(String a, String b) {
|	return a + (a.isEmpty() || b.isEmpty() || a.endsWith("\n") || b.startsWith("\n") ? "" : " ") + b;
|}
widen := BigInteger.valueOf($0)
import widen := import java.math.BigInteger;
narrow := @0.longValue()
wide + := @0.add($1)
wide - := @0.subtract($1)
wide * := @0.multiply($1)
wide / := @0.divide($1)
wide % := @0.remainder($1)
wide compare := @0.compareTo($1)
wide isqrt := @0.sqrt()
floor % := Math.floorMod($0, (long) @1)
floor / := Math.floorDiv($0, (long) @1)
abs := Math.abs($0)
min := Math.min($0, $1)
max := Math.max($0, $1)
power of 2 := ~1L << @0
length := ~(long) @0.length
text length := ~(long) @0.length()
contains := ~Arrays.binarySearch($0, $1) >= 0
import contains := import java.util.Arrays;
sorted := Arrays.stream($0).sorted().toArray()
import sorted := import java.util.Arrays;
type number := long
type wide := BigInteger
type test := boolean
type letter := char
type text := String
type list := long[]
type rows := long[][]
type texts := String[]
parameter := $0 $1
function := static $2 $0($1) {
let := $0 $1 = $2;
table := long[] $0 = {$1};
new list := List<$2> $1 = new ArrayList<>();
import new list := import java.util.ArrayList;
|import java.util.List;
boxed number := Long
push := $0.add($1);
push number := $0.add((long) @1);
finish list := @0.stream().mapToLong(Long::longValue).toArray()
finish rows := @0.toArray(new long[0][])
finish texts := @0.toArray(new String[0])
each := for ($0 $1 : $2) {
each letter := for (char $1 : @2.toCharArray()) {
for := for (long $0 = $1; $0 < @2; $0++) {
for by := for (long $0 = $1; $0 < @2; $0 += $3) {
for down := for (long $0 = $1; $0 >= 0; $0 -= $2) {
file := $0class Solution {
|$1$2
|}
program := $0public class Main {
|$1$2
|
|	public static void main(String[] args) throws java.io.IOException {
|		StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes(), "UTF-8"));
|		StringBuilder out = new StringBuilder();
|$3
|		System.out.write(out.toString().getBytes("UTF-8"));
|		System.out.flush();
|	}
|}
import program := import java.util.StringTokenizer;
read number := Long.parseLong(words.nextToken())
read word := words.nextToken()
has more := words.hasMoreTokens()
print := out.append($0).append('\n');
print part := out.append($0);
)table";

}  // namespace outplay::codegen
