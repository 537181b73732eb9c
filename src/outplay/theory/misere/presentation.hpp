#pragma once

// A monoid's elements as words, and the relations among them.

#include <string>

#include "outplay/theory/misere/monoid.hpp"

namespace outplay::misere {

std::vector<std::string> generators_of(const Monoid& monoid);
/// "ab^2", "1"
std::string word_of(const Monoid& monoid, Element x);
/// One for each word that can be made earlier, though no part of it can.
std::vector<std::string> relations_of(const Monoid& monoid);

}  // namespace outplay::misere
