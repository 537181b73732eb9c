#pragma once

// Which function of a solution is the one to test.

#include <optional>

#include "declarations.hpp"
#include "outplay/core/coaching.hpp"

namespace outplay::cli {

/// The one that is `asked` for; or else the one with the problem's own name; or else the only one
/// that takes the inputs and is no helper of another. Throws if there is none, or there are
/// several.
Function find_function(const Tokens& code, Syntax syntax, const WantedFunction& wanted,
                       const std::optional<std::string>& asked, const std::string& path);

/// Has it one of these names, whatever the letter case and the underscores?
bool is_named(const Function& function, const std::vector<std::string>& names);

/// The field that it returns, if its name tells, as `first_wins` does.
std::optional<std::string> field_named_by(const Function& function, const WantedFunction& wanted);

/// As a report and --function name it: after its class, unless that is `Solution`.
std::string full_name(const Function& function);

}  // namespace outplay::cli
