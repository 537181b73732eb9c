#pragma once

#include "outplay/core/source_code.hpp"
#include "outplay/render/record.hpp"

namespace outplay {

void write_record(const SourceCode& source, RecordWriter& out);

}  // namespace outplay
