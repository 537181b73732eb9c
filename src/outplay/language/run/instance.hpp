#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "outplay/language/front/program.hpp"
#include "outplay/language/run/interner.hpp"

namespace outplay::rules {

/// Some independent parts, one after another, each `Instance::width()` words.
using States = std::vector<Word>;

/// A program with its givens filled in: one game.
struct Instance {
  /// `inputs` has an entry for each of `fields_of(program)`. The givens and constants whose
  /// registers are `skipped` get no values.
  Instance(std::shared_ptr<const Program> rules, const NamedValues& inputs, Budget& meter,
           std::vector<bool> skipped = {});

  bool has_givens(const NamedValues& inputs) const;
  /// The position that the inputs give.
  States start(const NamedValues& inputs);
  /// The inputs that give the position.
  NamedValues values(std::span<const Word> states);

  /// The first `assume` that does not hold for some part, or for the givens; or null.
  const Computed* broken_assumption(std::span<const Word> states);

  std::size_t width() const { return program->state.size(); }

  /// A position that reads back, with the givens; or, with `brief`, its state alone. The text stops
  /// soon after it passes `most` bytes.
  std::string write(std::span<const Word> states, bool brief, std::uint64_t most);

  std::shared_ptr<const Program> program;
  Budget& budget;
  Constants constants;
  Interner interner;
  std::vector<Word> registers;
  /// What kernels have worked out beforehand: terms of the givens alone, and the running sums of
  /// constant lists. Nothing where that fails.
  std::map<const Term*, std::optional<Word>> folded;
  std::map<Word, std::optional<Word>> running_sums;
  NamedValues givens;  ///< By field; nothing for the state.

 private:
  bool skips(const Variable& it) const { return !skipped_.empty() && skipped_[it.slot.reg]; }

  std::vector<bool> skipped_;
  bool has_valid_givens_ = false;  ///< The assumptions about them alone are known to hold.
};

/// What a position may give: the givens, the state and, if the rules depend on it, the player.
std::vector<Field> fields_of(const Program& program);

Word store_datum(Arena& arena, const Datum& datum, Type type);
Datum load_datum(Arena& arena, Word value, Type type);

/// Appends a value as a program would print it: with spaces between the elements of a list.
void write_bare(Arena& arena, Word value, Type type, std::string& text);

/// Appends a value as a position writes it, stopping soon after `text` passes `most` bytes.
void write_value(Arena& arena, Word value, Type type, std::uint64_t most, std::string& text);

}  // namespace outplay::rules
