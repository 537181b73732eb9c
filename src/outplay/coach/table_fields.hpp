#pragma once

// The fields that a table can show.

#include <memory>

#include "outplay/core/request.hpp"
#include "outplay/engine/any_rules.hpp"

namespace outplay::coach {

/// What a table knows of one position.
struct Finding {
  Result result;
  std::shared_ptr<const Appraisal> appraisal;
};

std::vector<std::string> fields_for(GameKind kind, bool misere);
/// Makes the options ask for it. Throws if a game of that kind has no such field.
void ask_for_field(const std::string& field, GameKind kind, Options& options);
/// Nothing where the position has none.
std::optional<std::string> field_text(const Finding& finding, const std::string& field);

}  // namespace outplay::coach
