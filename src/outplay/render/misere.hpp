#pragma once

// Misère quotients, and tables of genera.

#include "outplay/core/misere.hpp"
#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

void write_prose(const Quotient& quotient, bool explains, Sink& out);
void write_record(const Quotient& quotient, RecordWriter& out);

void write_prose(const MisereTable& table, Sink& out);
void write_csv(const MisereTable& table, Sink& out);
/// Of the misère nim values, as far as they go.
void write_bfile(const MisereTable& table, Sink& out);
void write_record(const MisereTable& table, RecordWriter& out);

}  // namespace outplay
