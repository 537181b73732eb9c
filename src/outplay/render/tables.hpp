#pragma once

// Tables of nim values, their summaries and their periods.

#include <cstdint>

#include "outplay/core/table.hpp"
#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

/// In rows of one period where that fits a line; rows that only repeat the one above are left out.
void write_prose(const Table& table, Sink& out);
void write_prose(const LosingHeaps& heaps, Sink& out);
void write_prose(const TableSummary& summary, Sink& out);
void write_prose(const PeriodAnswer& answer, Sink& out, Speller speller = as_option);

void write_csv(const Table& table, Sink& out);
void write_csv(const LosingHeaps& heaps, Sink& out);
void write_csv(const TableSummary& summary, Sink& out);

/// The OEIS's format: an index and a term on each line.
void write_bfile(const Table& table, Sink& out);
void write_bfile(const LosingHeaps& heaps, Sink& out);

void write_record(const Table& table, RecordWriter& out);
void write_record(const LosingHeaps& heaps, RecordWriter& out);
void write_record(const TableSummary& summary, RecordWriter& out);
void write_record(const PeriodAnswer& answer, RecordWriter& out);

}  // namespace outplay
