#include <algorithm>
#include <array>

#include "languages.hpp"
#include "outplay/core/wording.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view go_harness =
    R"harness(package main; import (outplayBufio "bufio"; outplayJSON "encoding/json"; outplayFmt "fmt"; outplayOS "os"; outplayReflect "reflect"; outplayRuntime "runtime"; outplayPath "path"; @IMPORTS@); @CODE@
//line harness.go:1
@USES@
func init() {
	defer func() {
		thrown, place := recover(), ""
		for depth := 0; place == ""; depth++ {
			_, file, line, found := outplayRuntime.Caller(depth)
			if !found {
				break
			}
			if outplayPath.Base(file) == "solution.go" {
				place = outplayFmt.Sprint("line ", line, ": ")
			}
		}
		outplayFmt.Fprintf(outplayOS.Stderr, "%spanic: %v\n", place, thrown)
		outplayOS.Exit(1)
	}()
	function := outplayReflect.ValueOf(@NAME@)
	lines := outplayJSON.NewDecoder(outplayBufio.NewReader(outplayOS.Stdin))
	for {
		var texts []outplayJSON.RawMessage
		if lines.Decode(&texts) != nil {
			outplayOS.Exit(0)
		}
		given := make([]outplayReflect.Value, len(texts))
		for i, text := range texts {
			value := outplayReflect.New(function.Type().In(i))
			if err := outplayJSON.Unmarshal(text, value.Interface()); err != nil {
				panic(err)
			}
			given[i] = value.Elem()
		}
		line := "\n@outplay"
		for _, result := range function.Call(given) {
			if result.Kind() != outplayReflect.Slice {
				line += outplayFmt.Sprint(" ", result.Interface())
				continue
			}
			items := []byte(" [")
			for i := 0; i < result.Len(); i++ {
				if i > 0 {
					items = append(items, ", "...)
				}
				items = append(items, outplayFmt.Sprint(result.Index(i).Interface())...)
			}
			line += string(items) + "]"
		}
		outplayFmt.Println(line)
	}
}
)harness";

struct GoPackage {
  std::string_view path;
  /// Any of its functions. The harness uses that, in case the code only has a variable of the
  /// package's name, since Go refuses an import that is not used.
  std::string_view member;
};

constexpr auto go_packages = std::to_array<GoPackage>({
    {"bufio", "NewReader"},
    {"bytes", "Equal"},
    {"cmp", "Less[int]"},
    {"container/heap", "Init"},
    {"container/list", "New"},
    {"container/ring", "New"},
    {"errors", "New"},
    {"fmt", "Sprint"},
    {"maps", "Clone[map[int]int]"},
    {"math", "Abs"},
    {"math/big", "NewInt"},
    {"math/bits", "Len"},
    {"math/rand", "Int"},
    {"os", "Exit"},
    {"reflect", "DeepEqual"},
    {"regexp", "Compile"},
    {"runtime/debug", "SetGCPercent"},
    {"slices", "Sort[[]int]"},
    {"sort", "Ints"},
    {"strconv", "Itoa"},
    {"strings", "Split"},
    {"sync", "NewCond"},
    {"time", "Now"},
    {"unicode", "IsDigit"},
    {"unicode/utf8", "RuneLen"},
});

/// Does the code use `name.`, and neither import nor declare that name?
bool needs_import(const Submission& it, std::string_view name) {
  const Tokens& tokens = it.tokens;
  for (std::size_t i = 0; i < tokens.size(); i = tokens.after(i)) {
    const bool declares = tokens[i] == "func" || tokens[i] == "type" || tokens[i] == "var";
    if (declares && tokens[i + 1] == name) return false;
    if (tokens[i] != "import") continue;
    const std::size_t begin = tokens.offset(i);
    const std::size_t end = tokens.offset(tokens[i + 1] == "(" ? tokens.after(i + 1) : i + 1);
    const std::string_view paths = std::string_view(it.code).substr(begin, end - begin);
    for (const char before : {'"', '/'}) {
      if (paths.find(fmt::format("{}{}\"", before, name)) != std::string_view::npos) return false;
    }
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == name && tokens[i + 1] == "." && tokens[i - 1] != ".") return true;
  }
  return false;
}

Texts go_files(const Submission& it) {
  const Tokens& tokens = it.tokens;
  std::string code = it.code;
  if (tokens[0] == "package") blank_out(code, 0, tokens.offset(1) + tokens[1].size());
  std::string imports;
  std::string uses = tokens.has("func main (") ? "" : "func main() {}\n";
  for (const auto& [path, member] : go_packages) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    if (!needs_import(it, name)) continue;
    imports += fmt::format("\"{}\"; ", path);
    uses += fmt::format("var _ = {}.{}\n", name, member);
  }
  return {
      {"solution.go",
       filled(go_harness,
              {{"CODE", code}, {"IMPORTS", imports}, {"USES", uses}, {"NAME", it.function.name}})}};
}

}  // namespace

Language go_language() {
  return {"Go", ".go", Syntax::go, "go", go_files, "go build -o program solution.go", "./program"};
}

}  // namespace outplay::cli
