// Holding someone's program, key or formula against the solver.
#pragma once

#include "outplay/core/coaching.hpp"
#include "outplay/engine/any_game.hpp"

namespace outplay::checks {

CheckResult check(AnyGame& game, const std::function<Attempt(const std::string& input)>& program,
                  const CheckOptions& what, const Options& options);

WantedFunction wanted_function(const AnyGame& game, const CheckOptions& what);

/// Calls `visit(input, expected output)` for each case that `check` would try.
void for_each_case(AnyGame& game, const CheckOptions& what, const Options& options,
                   const std::function<void(const std::string&, const std::string&)>& visit);

/// Holds a rule file's search, which goes by its key, against the plain one, which does not.
CheckResult check_key(AnyGame& game, const CheckOptions& what, const Options& options);

/// Holds a test of the inputs against the losing positions.
CheckResult check_formula(AnyGame& game, std::string_view losing_if, const CheckOptions& what,
                          const Options& options);

}  // namespace outplay::checks
