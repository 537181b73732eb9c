#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view python_patterns = R"table(
reserved := read_letters False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield abs all any bin bool frozen frozenset inf int isqrt Tuple len list List main map max min next ord pow print range reduce self set Solution sorted str sum sys threading unread tuple xor on_deep_stack
untyped :=
overloads :=
floors :=
python slices :=
adds lists :=
ranges have ends :=
ranges are values :=
text operators :=
list operators :=
comment := # $0
true := True
false := False
not := ~~not @0
and := and
or := or
/ := //
letter := "$0"
choose := ~~~?1 if ?0 else ?2
as number := int($0)
code of letter := ord($0)
as text := str($0)
import isqrt := from math import isqrt
lowest := ~-inf
import lowest := from math import inf
power of 2 := ~~~1 << @0
power := pow($0, $1)
length := len($0)
is empty := ~~not @0
list := [$0]
empty list := []
for clause :=  for $0 in $1
if clause :=  if $0
range between := list(range($0))
range to go through := range($0)
any := any($0)
all := all($0)
first := next($0)
first or := next(($0), $1)
fold sum := sum($0)
fold min := min($0)
fold max := max($0)
fold xor := reduce(xor, $0, 0)
fold xor of items := reduce(xor, ($0), 0)
import fold xor := from functools import reduce
|from operator import xor
import fold xor of items := from functools import reduce
|from operator import xor
list.has := ~~^1 in ^0
set.has := ~~^1 in ^0
lacks := ~~^1 not in ^0
list.count := @0.count($1)
text.count := @0.count($1)
list.repeat := ~~~@0 * @1
list.reversed := @0[::-1]
list.sorted := sorted($0)
text list.sorted := "".join(sorted($0))
join texts := @1.join($0)
text.int := int($0)
set := set($0)
set of := {$0}
empty set := set()
set.list := sorted($0)
set.| := ~~~@0 | @1
set.^ := ~~~@0 ^ @1
set.- := ~~~@0 - @1
copy := @0.copy()
push := $0.append($1)
append := $0 += $1
pop := $0.pop()
table row := ~~~[$1] * @0
table := [$1 for _ in range($0)]
key := ($0)
frozen list := tuple($0)
frozen set := frozenset($0)
frozen rows := frozen($0)
helper frozen rows := def frozen(value):
|	if isinstance(value, list):
|		return tuple(frozen(item) for item in value)
|	return frozenset(value) if isinstance(value, set) else value
type map := dict
type keys := set
new map := {}
new keys := set()
has := ~~^1 in ^0
add := $0.add($1)
remove := $0.remove($1)
get := $0[$1]
map store := $0[$1] = $2
map append := $0.setdefault($1, []).append($2)
pair := ~~~$0, $1
type pair := Tuple[$0, $1]
import type pair := from typing import Tuple
type nothing := None
type number := int
type letter := str
type text := str
type list := List[$0]
import type list := from typing import List
function := def $0($1):
closure := def $0($1):
entry := def $0($1) -> $2:
LeetCode's method := def $0(self, $1) -> $2:
main function := def main():
let := $1 = $2
assign := $0 = $1
change := $0 $1= $2
perform := $0
if := if $0:
else := else:
else if := elif $0:
while := while $0:
each := for $1 in $2:
each letter := for $1 in $2:
for := for $0 in range($1, $2):
for from 0 := for $0 in range($2):
for down := for $0 in range($2, $1, -1):
break := break
continue := continue
pass := pass
end :=
return := return $0
require := assert $0
deeply := on_deep_stack(lambda: $0)
helper deeply := def on_deep_stack(work):
|	sys.setrecursionlimit(10**7)
|	threading.stack_size(255 << 20)
|	results = []
|	thread = threading.Thread(target=lambda: results.append(work()))
|	thread.start()
|	thread.join()
|	return results[0]
import deeply := import sys
|import threading
gap :=
|
|
method depth := 1
LeetCode's file := $0$1$2class Solution:
|$3
program := $0$1$2$3
|
|
|unread = sys.stdin.read().split()[::-1]
|main()
deep program := $0$1$2$3
|
|
|unread = sys.stdin.read().split()[::-1]
|on_deep_stack(main)
import program := import sys
read number := int(unread.pop())
read word := unread.pop()
read letters := read_letters($0)
helper read letters := def read_letters(count):
|	pieces = []
|	while count > 0:
|		pieces.append(unread.pop())
|		count -= len(pieces[-1])
|	return "".join(pieces)
has more := unread
print := print($0)
write := print($0, end="")
)table";

}  // namespace outplay::codegen
