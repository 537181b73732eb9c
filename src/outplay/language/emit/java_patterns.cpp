#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view java_patterns = R"table(
reserved := readLetters abstract assert boolean break byte case catch char class const continue default do double else enum extends false final finally float for goto if implements import instanceof int interface long native new null package private protected public return short static strictfp super switch synchronized this throw throws transient true try var void volatile while record yield java Math Long Boolean Object Arrays Collections Collectors String StringBuilder System BigInteger List ArrayList Map HashMap Set HashSet AbstractMap Main Solution main run args reader tokens out listOf sorted isqrt power hasMore nextWord onDeepStack equals hashCode toString getClass notify notifyAll wait clone finalize
camel case :=
only ASCII :=
as index :=
depth := 1
short if :=
large number := $0L
largest := Long.MAX_VALUE
long := ~(long) @0
short := ~(int) @0
short box := @0.intValue()
unbox := ~(long) @0
choose := ~~~?0 ? ?1 : ?2
list index := @0.get($1)
letter at := @0.charAt($1)
as number := ~~~?0 ? 1 : 0
code of letter := ~(int) @0
as text := String.valueOf($0)
letter as text := String.valueOf($0)
text.int := Long.parseLong($0)
signed % := Math.floorMod($0, (long) @1)
signed / := Math.floorDiv($0, (long) @1)
floor % := Math.floorMod($0, (long) @1)
floor / := Math.floorDiv($0, (long) @1)
helper power := static long power(long base, long exponent) {
|	if (exponent == 0) return 1;
|	long half = power(base, exponent / 2);
|	return half * half * (exponent % 2 == 1 ? base : 1);
|}
helper isqrt := static long isqrt(long n) {
|	long root = (long) Math.sqrt(n);
|	return root * root > n ? root - 1 : root;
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
abs := Math.abs($0)
min := Math.min($0, $1)
max := Math.max($0, $1)
lowest := Long.MIN_VALUE
power of 2 := ~~~1L << @0
length := @0.size()
array length := @0.length
text length := @0.length()
has items := ~!@0.isEmpty()
is empty := @0.isEmpty()
built empty list := new ArrayList<>()
let built := $0 $1 = $2;
list := listOf($0)
helper list := @SafeVarargs
|static <T> List<T> listOf(T... items) {
|	return new ArrayList<>(Arrays.asList(items));
|}
empty list := new ArrayList<$1>()
import list := import java.util.*;
import empty list := import java.util.*;
slice := @0.subList($1, $2)
text slice := @0.substring($1, $2)
text rest := @0.substring($1)
text equal := @0.equals($1)
list equal := @0.equals($1)
text list.compare := @0.compareTo($1)
list.has := @0.contains($1)
text list.reversed := new StringBuilder($0).reverse().toString()
numbers list.sorted := sorted($0)
texts list.sorted := sorted($0)
helper numbers list.sorted := static <T extends Comparable<T>> List<T> sorted(List<T> items) {
|	List<T> ordered = new ArrayList<>(items);
|	Collections.sort(ordered);
|	return ordered;
|}
like texts list.sorted := numbers list.sorted
join texts := String.join($1, $0)
copy := new ArrayList<>($0)
push := $0.add($1);
pop := $0.remove($0.size() - 1)
list store := $0.set($1, $2);
table := new $3$4
key := Arrays.<Object>asList($0)
type key := List<Object>
type map := Map<$0, $1>
type keys := Set<$0>
import type map := import java.util.*;
import type keys := import java.util.*;
new map := new HashMap<>()
new keys := new HashSet<>()
has := $0.containsKey($1)
keys has := $0.contains($1)
add := $0.add($1)
remove := $0.remove($1)
get := $0.get($1)
map store := $0.put($1, $2);
map append := $0.computeIfAbsent($1, absent_ -> new ArrayList<>()).add($2);
pair := new AbstractMap.SimpleEntry<>($0, $1)
type pair := Map.Entry<$0, $1>
type number := long
type short := int
type wide := BigInteger
type test := boolean
type letter := char
type text := String
type list := List<$0>
type array := $0[]
import type list := import java.util.*;
boxed number := Long
boxed test := Boolean
parameter := $0 $1
function := static $2 $0($1) {
LeetCode's method := public $2 $0($1) {
main function := public static void main(String[] args) {
deep main function := static void run() {
main end := 	out.flush();
|}
let := $0 $1 = $2;
declare := $0 $1;
each := for ($0 $1 : $2) {
each letter := for (char $1 : @2.toCharArray()) {
require := if (!@0) throw new IllegalArgumentException()
deeply := onDeepStack(() -> $0)
helper deeply := // The usual stack is too small for a deep recursion.
|static <T> T onDeepStack(Callable<T> work) {
|	FutureTask<T> task = new FutureTask<>(work);
|	new Thread(null, task, "solver", 1 << 29).start();
|	try {
|		return task.get();
|	} catch (InterruptedException | ExecutionException failure) {
|		throw new IllegalStateException(failure);
|	}
|}
import deeply := import java.util.concurrent.*;
method depth := 1
file := $0class Solution {
|$1$2
|}
LeetCode's file := $0class Solution {
|$1$2$3
|}
program := $0public class Main {
|$1$2$3
|}
deep program := $0public class Main {
|$1$2$3
|
|	public static void main(String[] args) {
|		onDeepStack(Executors.callable(Main::run));
|	}
|}
import program := import java.io.*;
|import java.nio.charset.StandardCharsets;
|import java.util.*;
helper program := static final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
|static final PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
|static StringTokenizer tokens = new StringTokenizer("");
|
|static boolean hasMore() {
|	try {
|		while (!tokens.hasMoreTokens()) {
|			String line = reader.readLine();
|			if (line == null) return false;
|			tokens = new StringTokenizer(line);
|		}
|		return true;
|	} catch (IOException failure) {
|		throw new UncheckedIOException(failure);
|	}
|}
|
|static String nextWord() {
|	return hasMore() ? tokens.nextToken() : "";
|}
read number := Long.parseLong(nextWord())
read word := nextWord()
read letters := readLetters($0)
helper read letters := static String readLetters(long count) {
|	StringBuilder letters = new StringBuilder();
|	while (letters.length() < count && hasMore()) letters.append(nextWord());
|	return letters.toString();
|}
has more := hasMore()
print := out.println($0)
write := out.print($0)
)table";

}  // namespace outplay::codegen
