#pragma once

#include "outplay/theory/values/spelling.hpp"
#include "outplay/theory/values/split_value.hpp"

namespace outplay {

/// The explanation of a sum: each part's value and temperature, and how they add.
class ValueSteps {
 public:
  explicit ValueSteps(Forms& forms) : forms_(forms), spelling_(forms) {}

  void add(const std::string& label, const SplitValue& value);
  /// Nobody is named in an impartial game.
  Explanation finish(std::optional<Side> mover);
  std::string after_move(const SplitValue& value, Side mover);

 private:
  std::string text(const SplitValue& value) { return spelling_.of(value.form, value.nim, 200); }

  Forms& forms_;
  Spelling spelling_;
  SplitValue total_;
  std::vector<std::string> steps_;
  std::uint64_t count_ = 0;
};

}  // namespace outplay
