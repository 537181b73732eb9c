#include "outplay/render/source_code.hpp"

namespace outplay {

void write_record(const SourceCode& source, RecordWriter& out) {
  out.begin_object();
  out.key("game").text(source.game);
  out.key("code").text(source.code);
  out.key("method").text(source.method);
  out.key("status").text(to_string(source.status));
  out.key("time").text(source.time);
  out.key("space").text(source.space);
  out.key("notes").texts(source.notes);
  out.end_object();
}

}  // namespace outplay
