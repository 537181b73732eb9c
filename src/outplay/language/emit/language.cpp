#include "outplay/language/emit/language.hpp"

#include <array>
#include <vector>

#include "outplay/core/wording.hpp"
#include "outplay/language/emit/script.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::codegen {
namespace {

// Each line is `name := pattern`, or continues the pattern above it after a bar. A tab is one level
// of indentation, which is `indent` spaces, if any. A language's own table overrides this one.
constexpr std::string_view shared_patterns = R"table(
comment := // $0
indent := 4
true := true
false := false
not := ~!@0
and := &&
or := ||
== := ==
!= := !=
/ := /
number := $0
large number := $0
largest := 9223372036854775807
letter := '$0'
escape := \u$0
letter as text := $0
join := $0 + @1
index := @0[$1]
complement := ~ ~@0
power := power($0, $1)
isqrt := isqrt($0)
signed % := floorMod($0, $1)
signed / := floorDiv($0, $1)
abs := abs($0)
min := min($0, $1)
max := max($0, $1)
type test := bool
type nothing := void
parameter := $1: $0
assign := $0 = #1;
change := $0 $1= $2;
append := $0 += $1;
perform := $0;
if := if ($0) {
else := } else {
else if := } else if ($0) {
while := while ($0) {
for := for ($3 $0 = $1; $0 < ^2; $0++) {
for to := for ($3 $0 = $1; $0 <= ^2; $0++) {
for down := for ($3 $0 = $2; $0 >= ^1; $0--) {
break := break;
continue := continue;
end := }
return := return #0;
file := $0$1$2
)table";

void read_patterns(std::string_view table, std::map<std::string, std::string>& patterns) {
  std::string* pattern = nullptr;
  for (std::size_t at = 1, end = 0; at < table.size(); at = end + 1) {
    end = table.find('\n', at);
    const std::string_view line = table.substr(at, end - at);
    if (line.starts_with('|') && pattern != nullptr) {
      pattern->append("\n").append(line.substr(1));
      continue;
    }
    const std::size_t sign = line.find(" :=");
    pattern = &patterns[std::string(line.substr(0, sign))];
    *pattern = line.substr(std::min(sign + 4, line.size()));
  }
}

}  // namespace

Language::Language(std::string_view name) {
  const std::vector<std::string> names{"python", "cpp", "java", "go", "typescript", "rust"};
  const std::array tables{python_patterns, cpp_patterns,        java_patterns,
                          go_patterns,     typescript_patterns, rust_patterns};
  const auto found = std::find(names.begin(), names.end(), lowercase(name));
  if (found == names.end())
    fail_input("There is no language '{}'.{} Use {}.", printable(name), suggestion(name, names),
               listed(names, "or"));
  read_patterns(shared_patterns, patterns_);
  read_patterns(tables.at(found - names.begin()), patterns_);
  for (const rules::Builtin& row : rules::builtins()) {
    std::map<std::string, std::string> forms;
    read_patterns(row.forms, forms);
    const std::string function(row.name);
    for (const std::string kind : {"", "import ", "helper "}) {
      if (forms.contains(kind + *found)) patterns_[kind + function] = forms[kind + *found];
    }
    // A variable must not hide the function that its form calls.
    if (forms.contains(*found)) reserved_.insert(function);
  }
  for (const std::string& word : split(patterns_["reserved"], ' ')) reserved_.insert(word);
  for (const LibraryFunction& it : library()) reserved_.insert(function_name(it.name(), false));
  for (const char* entry : {"first_wins", "best_score"})
    reserved_.insert(function_name(entry, false));
}

std::string Language::function_name(std::string_view name, bool is_judges) const {
  std::string cased;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const auto is_small = [&](std::size_t at) {
      return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    if (has("camel case") && name[i] == '_' && i > 0 && is_small(i + 1)) {
      cased += static_cast<char>(name[++i] - 'a' + 'A');
    } else if (is_judges && has("snake case") && name[i] >= 'A' && name[i] <= 'Z') {
      cased +=
          (i > 0 && (is_small(i - 1) || is_small(i + 1)) ? "_" : "") + lowercase(name.substr(i, 1));
    } else {
      cased += name[i];
    }
  }
  return cased;
}

}  // namespace outplay::codegen
