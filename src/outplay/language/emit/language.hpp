#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace outplay::codegen {

/// How one programming language words each thing, as patterns by name. In a pattern, `$0` is the
/// first operand. `@0` is the same in any brackets that it needs beside an operator, `^0` in a
/// comparison, and `?0` in a choice. It is `#0` as a value to keep, and
/// `` `0 `` as one to look at. A pattern that starts with `~` binds as a prefix does, with `~~` as
/// a comparison, and with `~~~` least of all. "import NAME" and "helper NAME" go with the pattern
/// NAME, and so do those of the pattern that "like NAME" names. An empty pattern says that
/// something is true of the language.
///
/// A built-in's own form is the pattern of its name, perhaps after "text", "list", "numbers",
/// "texts" or "rows" for the type of its first argument.
class Language {
 public:
  /// Throws for an unknown name.
  explicit Language(std::string_view name);

  bool has(const std::string& key) const { return patterns_.contains(key); }
  const std::string& operator[](const std::string& key) const { return patterns_.at(key); }
  bool reserves(const std::string& name) const { return reserved_.contains(name); }
  /// In the language's usual case. Only a name that a judge gives may have capitals to drop.
  std::string function_name(std::string_view name, bool is_judges) const;

 private:
  std::map<std::string, std::string> patterns_;
  std::set<std::string> reserved_;
};

extern const std::string_view python_patterns, cpp_patterns, java_patterns, go_patterns,
    typescript_patterns, rust_patterns;

}  // namespace outplay::codegen
