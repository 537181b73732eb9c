#pragma once

#include "outplay/text/named_values.hpp"
#include "outplay/text/tokenizer.hpp"

namespace outplay::pasted {

/// Where a field's value stands among the others.
struct Standing {
  bool is_named = false;
  bool is_first = false;
  bool is_last = false;       ///< No required field lacks a value.
  bool is_alone = false;      ///< The game has one required field.
  bool is_only_heap = false;  ///< Just one required field may be several.
};

/// Takes the value that comes next, by the field's type. Without brackets, a list runs to the end
/// of its line or, if it is the last, of the values.
Datum read_field(Tokenizer& tokens, const Field& field, Standing standing);

}  // namespace outplay::pasted
