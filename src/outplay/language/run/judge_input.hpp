#pragma once

#include <functional>

#include "outplay/language/run/instance.hpp"

namespace outplay {

/// A judge's input, as a rule file's `input` lays it out.
class JudgeInput {
 public:
  /// A program without a layout has just its own fields.
  explicit JudgeInput(const rules::Program& program);

  /// The program's fields, and then the names that only the layout has.
  const std::vector<Field>& fields() const { return fields_; }
  std::size_t field_named(const std::string& name) const;

  /// Calls `visit(values, number from 1)` for each case in turn. An error names the case and the
  /// line.
  void read(std::string_view text, Budget& budget,
            const std::function<void(NamedValues&, std::uint64_t)>& visit) const;
  /// A whole input of one case. Throws if the values do not fit the layout.
  std::string write(NamedValues values) const;

 private:
  const rules::Program& program_;
  std::vector<Field> fields_;
};

/// The first of some items, with the columns that are read in turn with it.
std::span<const rules::Layout::Item> with_its_columns(std::span<const rules::Layout::Item> items);

}  // namespace outplay
