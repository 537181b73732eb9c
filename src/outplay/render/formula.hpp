#pragma once

#include "outplay/core/formula.hpp"
#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

/// Without `explains`, it leaves out the steps of a proof.
void write_prose(const Formula& formula, bool explains, Sink& out);
void write_record(const Formula& formula, RecordWriter& out);

}  // namespace outplay
