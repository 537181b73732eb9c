#pragma once

#include "outplay/engine/session.hpp"

namespace outplay {

constexpr std::uint64_t most_listed_moves = 5'000'000;

/// Solves a position, and gives all that the options ask for.
Answer report(Session& session, const Erased& position, const Options& options);

}  // namespace outplay
