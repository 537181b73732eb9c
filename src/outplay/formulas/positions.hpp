#pragma once

// A rule file's positions as values by field, which is how formulas and the prover see them.

#include <functional>

#include "outplay/text/named_values.hpp"

namespace outplay::formulas {

/// Those that the text leaves out have no value.
NamedValues read_values(const std::string& text, const std::vector<Field>& fields, Budget& budget);

/// The values of `wanted`, out of those of `all`.
NamedValues picked(const NamedValues& values, const std::vector<Field>& all,
                   const std::vector<Field>& wanted);

/// A position's parts, or the numbers of its list, each as a position.
class PartValues {
 public:
  PartValues(NamedValues position, const std::vector<Field>& fields);

  std::size_t size() const { return columns_.empty() ? 1 : columns_[0].second.size(); }
  /// Valid until the next call.
  const NamedValues& operator[](std::size_t part);
  bool all(const std::function<bool(const NamedValues&)>& holds);

 private:
  NamedValues current_;
  std::vector<std::pair<std::size_t, std::vector<std::int64_t>>>
      columns_;  ///< Each with its field.
};

}  // namespace outplay::formulas
