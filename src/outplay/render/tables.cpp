#include "outplay/render/tables.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

std::string in_words(const Period& period) {
  return fmt::format("period {}{} from heap {}", period.length,
                     period.saltus == 0 ? "" : fmt::format(", saltus {},", period.saltus),
                     period.start);
}

void write_pairs(const Table& table, char separator, Sink& out) {
  table.for_each(0, table.to,
                 [&](auto heap, auto value) { out << heap << separator << value << '\n'; });
}

}  // namespace

void write_prose(const Table& table, Sink& out) {
  constexpr std::uint64_t widest = 64;
  const std::optional<Period>& period = table.period;
  std::uint64_t width = period && period->length <= widest ? period->length : 20;
  if (width < 4) width *= 10 / width;
  // One whole period after the preperiod says it all, but a short table is worth seeing whole.
  std::uint64_t last = table.to;
  if (period && table.to > 1000) {
    last = std::min(last, ((period->start + period->length + (2 * width) - 1) / width * width) - 1);
  }
  std::uint64_t largest = width - 1;
  table.for_each(0, std::min<std::uint64_t>(last, 1 << 20),
                 [&](auto /*heap*/, auto value) { largest = std::max(largest, value); });
  const std::size_t digits = std::to_string(std::max(largest, table[last])).size();
  const std::size_t margin = std::max<std::size_t>(4, std::to_string(last).size());

  out << fmt::format("{:>{}} |", "heap", margin);
  for (std::uint64_t i = 0; i < width && i <= last; ++i) out << fmt::format(" {:>{}}", i, digits);
  out << '\n'
      << std::string(margin + 1, '-') << '+'
      << std::string(std::min(width, last + 1) * (digits + 1), '-');
  table.for_each(0, last, [&](auto heap, auto value) {
    if (heap % width == 0) out << fmt::format("\n{:>{}} |", heap, margin);
    out << fmt::format(" {:>{}}", value, digits);
  });
  out << '\n';
  if (last < table.to)
    out << "… and so on, to G(" << table.to << ") = " << table[table.to] << ".\n";
  if (period) out << "Proved: " << in_words(*period) << ".\n";
}

void write_prose(const LosingHeaps& heaps, Sink& out) {
  heaps.for_each([&](std::uint64_t heap) { out << heap << '\n'; });
}

void write_prose(const TableSummary& summary, Sink& out) {
  out << fmt::format(
      "Heaps 0 to {0}: {1} of them lose.\nThe last value is {2}, and the largest is {3}, first at "
      "heap {4}. They sum to {5}.\n\n value  heaps\n",
      summary.to, summary.losing, summary.last, summary.max, summary.max_at,
      summary.sum.to_string());
  for (const auto& [value, count] : summary.histogram)
    out << fmt::format("{:>6}  {}\n", value, count);
}

void write_prose(const PeriodAnswer& answer, Sink& out, Speller speller) {
  if (answer.status == PeriodAnswer::Status::proved) {
    out << (answer.of_outcomes ? "Wins and losses have " : "The nim values have ")
        << in_words(*answer.period) << " (proved).\n";
  } else {
    out << (answer.period
                ? (answer.of_outcomes ? "Wins and losses show " : "The nim values show ") +
                      in_words(*answer.period) + " (observed, not proved)"
                : "No period was found")
        << ", up to heap " << grouped(answer.checked_to) << ". " << speller({Setting::max_heap})
        << " looks further.\n";
  }
  out << answer.losing << '\n';
  if (!answer.explanation.empty()) out << "Why:\n";
  for (const std::string& step : answer.explanation) out << "  " << step << '\n';
}

void write_csv(const Table& table, Sink& out) {
  write_pairs(table, ',', out << "heap,nim_value\n");
}

void write_csv(const LosingHeaps& heaps, Sink& out) { write_prose(heaps, out << "heap\n"); }

void write_csv(const TableSummary& summary, Sink& out) {
  out << "nim_value,count\n";
  for (const auto& [value, count] : summary.histogram) out << value << ',' << count << '\n';
}

void write_bfile(const Table& table, Sink& out) { write_pairs(table, ' ', out); }

void write_bfile(const LosingHeaps& heaps, Sink& out) {
  std::uint64_t index = 0;
  heaps.for_each([&](std::uint64_t heap) { out << ++index << ' ' << heap << '\n'; });
}

void write_record(const Table& table, RecordWriter& out) {
  out.begin_object();
  out.key("game").text(table.game);
  out.key("to").integer(table.to);
  out.key("values").begin_list();
  table.for_each(0, table.to, [&](auto /*heap*/, auto value) { out.integer(value); });
  out.end_list();
  out.end_object();
}

void write_record(const LosingHeaps& heaps, RecordWriter& out) {
  out.begin_object();
  out.key("game").text(heaps.game);
  out.key("to").integer(heaps.to);
  out.key("losing").begin_list();
  heaps.for_each([&](std::uint64_t heap) { out.integer(heap); });
  out.end_list();
  out.end_object();
}

void write_record(const TableSummary& summary, RecordWriter& out) {
  out.begin_object();
  out.key("game").text(summary.game);
  out.key("to").integer(summary.to);
  out.key("last").integer(summary.last);
  out.key("max").integer(summary.max);
  out.key("max_at").integer(summary.max_at);
  out.key("sum").integer(summary.sum);
  out.key("losing").integer(summary.losing);
  out.key("histogram").begin_object();
  for (const auto& [value, count] : summary.histogram)
    out.key(std::to_string(value)).integer(count);
  out.end_object();
  out.end_object();
}

void write_record(const PeriodAnswer& answer, RecordWriter& out) {
  out.begin_object();
  out.key("game").text(answer.game);
  if (answer.player) out.key("player").text(lowercase(to_string(*answer.player)));
  out.key("status").text(to_string(answer.status));
  if (answer.period) {
    out.key("preperiod").integer(answer.period->start);
    out.key("period").integer(answer.period->length);
    out.key("saltus").integer(answer.period->saltus);
  } else {
    for (const char* field : {"preperiod", "period", "saltus"}) out.key(field).literal("null");
  }
  out.key("checked_to").integer(answer.checked_to);
  if (answer.of_outcomes) out.key("of_outcomes").boolean(true);
  if (answer.largest_value) out.key("max_nim_value").integer(*answer.largest_value);
  out.key("losing_rule").text(answer.losing);
  if (!answer.explanation.empty()) {
    out.key("explanation").begin_object();
    out.key("steps").texts(answer.explanation);
    out.end_object();
  }
  out.end_object();
}

}  // namespace outplay
