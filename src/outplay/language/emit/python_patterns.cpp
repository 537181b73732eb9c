#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

const std::string_view python_patterns = R"table(
reserved := False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield abs bin gcd int isqrt len max min print range sorted str sys words spaced
comment := # $0
true := True
false := False
not := ~not @0
and := and
or := or
/ := //
floors :=
letter := "$0"
choose := ~@1 if @0 else @2
as number := int($0)
as text := str($0)
isqrt := isqrt($0)
import isqrt := from math import isqrt
power of 2 := ~1 << @0
power := ~@0 ** @1
append := $0 += $1
helper spaced := def spaced(a: str, b: str) -> str:
|	return a + (" " if a and b and a[-1] != "\n" and b[0] != "\n" else "") + b
length := len($0)
contains := ~@1 in $0
type number := int
type text := str
type list := list[int]
type rows := list[list[int]]
type texts := list[str]
function := def $0($1) -> $2:
let := $1 = $2
table := $0 = ($1,)
new list := $1 = []
push := $0.append($1)
assign := $0 = $1
change := $0 $1= $2
if := if $0:
while := while $0:
each := for $1 in $2:
each letter := for $1 in $2:
for := for $0 in range($1, $2):
for by := for $0 in range($1, $2, $3):
for down := for $0 in range($1, -1, -$2):
break := break
end :=
return := return $0
gap :=
|
|
program := $0$1$2
|
|
|words = sys.stdin.read().split()[::-1]
|$3
import program := import sys
main depth := 0
read number := int(words.pop())
read word := words.pop()
has more := words
print := print($0)
print part := print($0, end="")
)table";

}  // namespace outplay::codegen
