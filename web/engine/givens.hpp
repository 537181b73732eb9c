#pragma once

#include "outplay/render/record.hpp"
#include "request.hpp"

namespace outplay::web {

/// A rule file's givens and state, as the list of `Variable` in src/protocol.ts.
void write_variables(const Request& request, RecordWriter& out);

/// The values that a rule file's formula or table must be given, to be about the request's
/// position. It writes the `Givens` of src/protocol.ts into an object that is open.
void write_givens(const Request& request, const Limits& limits, RecordWriter& out);

}  // namespace outplay::web
