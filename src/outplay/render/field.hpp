#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "outplay/render/record.hpp"
#include "outplay/render/sink.hpp"

namespace outplay {

/// What to call `first`, `second` and `draw`.
using Words = std::array<std::string, 3>;

/// Reads "A,B" or "A,B,C"; empty text gives the usual words.
Words parse_words(std::string_view text);

/// Writes one field of a record, bare: `winner`, `totals.0`, `move.to`. The values inside a list or
/// an object are joined by spaces, and `moves.text` means that field of every element.
class FieldWriter final : public RecordWriter {
 public:
  FieldWriter(std::string_view path, Words words, Sink& sink);

  /// Writes the field of any record. Throws, having written nothing, if the record lacks it.
  template <class Record>
  void write(const Record& record) {
    if constexpr (std::is_same_v<Record, Answer>) {
      // A batch asks this a million times.
      if (std::string_view(path_) == "winner") {
        sink_ << words_[static_cast<std::size_t>(record.winner)];
        return;
      }
    }
    found_ = wrote_ = false;
    write_record(record, *this);
    if (!found_) {
      // Go through it once more, to tell the user what there is.
      known_.emplace();
      write_record(record, *this);
      fail_missing();
    }
  }

  void begin_object() override { open(false); }
  void end_object() override { levels_.pop_back(); }
  void begin_list() override { open(true); }
  void end_list() override;
  RecordWriter& key(std::string_view name) override;
  void text(std::string_view value) override;
  void integer(const Integer& value) override;
  void literal(std::string_view word) override;
  void winner(Winner value) override { text(words_[static_cast<std::size_t>(value)]); }

 private:
  static constexpr std::size_t astray = SIZE_MAX;

  struct Level {
    std::size_t matched;  ///< How many steps of the path lead here, or `astray`.
    bool is_list;
    std::uint64_t size;
  };

  std::size_t match_next_value();
  void open(bool is_list);
  bool wanted();
  [[noreturn]] void fail_missing();

  std::string path_;
  std::vector<std::string> steps_;
  Words words_;
  Sink& sink_;
  std::vector<Level> levels_;
  std::size_t keyed_ = 0;  ///< `matched` for the value whose key came last.
  bool found_ = false;
  bool wrote_ = false;
  std::optional<std::vector<std::string>> known_;
};

}  // namespace outplay
