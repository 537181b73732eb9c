#pragma once

#include <set>

#include "outplay/language/front/syntax.hpp"

namespace outplay::rules {

/// Does one of these names stand anywhere in it?
bool mentions(const Node& node, const std::set<std::string>& names);

/// The same expression, in which each comprehension works out beforehand the calls that its loops
/// do not change. They are then made even if the loops are empty.
Node hoisted(const Node& node);

}  // namespace outplay::rules
