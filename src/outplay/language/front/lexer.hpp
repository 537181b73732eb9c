#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "outplay/language/front/source.hpp"

namespace outplay::rules {

struct Token {
  enum Kind : std::uint8_t { end, word, number, string, symbol };

  Kind kind = end;
  std::string text;  ///< For a string, its contents.
  std::int64_t value = 0;
  std::size_t at = 0;
  std::size_t stop = 0;
};

/// The tokens, with `end` last. Line breaks mean nothing: each statement starts with its keyword.
std::vector<Token> tokenize(const Source& source);

}  // namespace outplay::rules
