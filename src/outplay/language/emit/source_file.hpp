#pragma once

#include "outplay/language/emit/language.hpp"
#include "outplay/language/emit/script.hpp"
#include "outplay/language/logic/facts.hpp"
#include "outplay/text/input_spec.hpp"

namespace outplay::codegen {

/// A whole program, in no language yet.
struct SourceFile {
  /// Each after those that it calls. The last one's role decides the file's layout.
  Block functions;
  std::vector<InputSpec> inputs;  ///< With the limits of each.
  bool has_small_sets = false;    ///< Every set has members from 0 to 62.
  std::set<std::string> users_names;
};

struct WordedFile {
  std::string text;
  /// Where a formula's integers are of a fixed size, and an input has no limit: it may be up to ten
  /// to this power.
  std::optional<int> safe_digits;
  bool needs_128_bits = false;
};

/// `facts` are about the game's inputs.
WordedFile worded(const SourceFile& file, const Language& language, Script& script,
                  const proofs::Facts& facts);

/// Any text as comments, wrapped to the width of a page. It stays a comment in every compiler.
std::string as_comments(const std::vector<std::string>& paragraphs, const Language& language,
                        std::size_t width);

}  // namespace outplay::codegen
