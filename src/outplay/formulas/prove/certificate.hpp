#pragma once

#include "outplay/language/logic/proof.hpp"

namespace outplay::proofs {

/// What must hold for a proof and the claims that rest on it to be right, in SMT-LIB 2. It is
/// written from the rules, and owes nothing to the automata. Throws `Unprovable` for more than
/// linear arithmetic.
std::string certificate(const Proof& proof, const std::vector<Statement>& claims);

}  // namespace outplay::proofs
