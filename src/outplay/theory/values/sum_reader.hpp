#pragma once

// Sums of values and games: `domineering(2x3) - {2|-1/2} + ^*`.

#include <functional>

#include "outplay/core/request.hpp"
#include "outplay/theory/values/forms.hpp"

namespace outplay {

struct Addend {
  bool is_negated = false;
  Form form{};
  /// For a game that stands by itself: what the caller knows it by.
  std::optional<std::size_t> game;
};

struct GameReader {
  /// Reads a game's position, and gives a number to know it by.
  std::function<std::size_t(const std::string& name, const Input& position)> read;
  /// Asked only of a game within brackets or braces.
  std::function<Form(std::size_t game)> value;
};

/// The terms of the outermost sum. An empty text has none.
std::vector<Addend> read_sum(const Input& input, Forms& forms, const GameReader& read_game);

}  // namespace outplay
