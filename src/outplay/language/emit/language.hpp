#pragma once

#include <map>
#include <string>
#include <string_view>

namespace outplay::codegen {

/// How one programming language words each thing, as patterns by name. In a pattern, `$0` is the
/// first operand, and `@0` the same in brackets where it needs any. One that starts with `~` needs
/// brackets itself as an operand. "import NAME" and "helper NAME" go with the pattern NAME.
/// A built-in's own form, from its row, is the pattern of its name.
class Language {
 public:
  /// Throws for an unknown name.
  explicit Language(std::string_view name);

  bool has(const std::string& key) const { return patterns_.contains(key); }
  const std::string& operator[](const std::string& key) const { return patterns_.at(key); }

 private:
  std::map<std::string, std::string> patterns_;
};

extern const std::string_view python_patterns, cpp_patterns, java_patterns, go_patterns,
    typescript_patterns, rust_patterns;

}  // namespace outplay::codegen
