#pragma once

// Canonical forms as the pruned searches take them.

#include "outplay/search/residue.hpp"
#include "outplay/theory/values/split_value.hpp"

namespace outplay {

/// Nothing unless it is simple and small.
std::optional<Residue> residue_of(const Forms& forms, Form form);
/// Nothing if it has more positions than a search gains from.
std::optional<Asides> asides_of(Forms& forms, const SplitValue& value);

/// The same, but it gives up if there are none.
Asides required_asides(Forms& forms, const SplitValue& value);

/// What `--explain` says of a pruned search.
Explanation explain_pruned_search(bool has_winning_move);

}  // namespace outplay
