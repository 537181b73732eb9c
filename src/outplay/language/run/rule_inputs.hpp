#pragma once

#include "outplay/language/front/program.hpp"
#include "outplay/text/input_spec.hpp"

namespace outplay {

/// The inputs that a position must give, with what the file's `assume` and `input` say of them.
/// Cases that keep to this are mostly valid; the assumptions themselves have the last word.
std::vector<InputSpec> inputs_of(const rules::Program& program);

/// The numbers that the moves, endings and first values name, without their signs.
std::vector<std::int64_t> constants_of(const rules::Program& program);
/// The texts that the file writes out.
std::vector<std::u32string> texts_in(const rules::Program& program);

}  // namespace outplay
