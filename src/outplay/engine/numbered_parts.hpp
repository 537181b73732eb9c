#pragma once

#include "outplay/engine/asides.hpp"
#include "outplay/engine/part_source.hpp"
#include "outplay/search/shared_table.hpp"

namespace outplay {

/// The space of both pruned searches for a game of which only the parts' numbers are known. Twice a
/// number stands for that part, and one more for its negative.
class NumberedParts {
 public:
  using Part = std::uint32_t;
  using Board = boost::container::small_vector<Part, 2>;
  static constexpr std::size_t key_words = 3;
  static constexpr std::size_t small = 4;
  static constexpr std::size_t shared_from = SIZE_MAX;
  static constexpr std::size_t looks_further_from = SIZE_MAX;
  static constexpr std::size_t looked_ahead = 64;

  NumberedParts(std::unique_ptr<PartSource> source, Forms& forms)
      : source_(std::move(source)), forms_(forms), claim_(forms.budget) {}

  Board board(const Erased& position, bool is_negated = false);
  /// How many more moves that side has than the other.
  int lead(const Board& board, Side side) {
    int total = 0;
    for (const Part part : board)
      total += counted(part).moves[seen(part, side)] - counted(part).moves[1 - seen(part, side)];
    return total;
  }

  std::size_t size(Part part) { return counted(part).moves[0] + counted(part).moves[1]; }
  static bool cancel(Part a, Part b) { return (a ^ b) == 1; }
  static void pack(Part part, PackedKey<key_words>& key) { key.put((part << 1) | 1, 27); }

  void split(const Board& board, Residue& residue, auto&& visit) {
    for (const Part part : board) {
      const std::optional<Residue> simple = as_residue(part);
      if (!simple || !residue.absorb(*simple)) visit(part);
    }
  }
  void for_each_option(Part part, Side side, auto&& visit) {
    const int before = lead({part}, side);
    any_board(part, side, [&](const Board& next) {
      visit(next, lead(next, side) - before);
      return false;
    });
  }

  static void split(const Board& board, auto&& visit) {
    for (const Part part : board) visit(part);
  }
  bool any_option(Part part, auto&& visit) {
    return any_board(part, Side::left, [&](const Board& next) {
      return visit([&](auto&& take) { split(next, take); });
    });
  }
  int difficulty(Part part) { return 16 * static_cast<int>(size(part)); }
  static bool is_mirrored(Part /*part*/) { return false; }

 private:
  struct Entry {
    std::array<std::int16_t, 2> moves{-1, -1};
    std::array<std::uint32_t, 2> options{};  ///< Where they start in the list, once they are there.
    Form value = Form::none;
    bool is_large = false;
  };
  static constexpr Part list_end = UINT32_MAX;

  static std::size_t seen(Part part, Side side) { return (part ^ static_cast<Part>(side)) & 1; }
  Part admit(std::uint32_t number);
  const Entry& counted(Part part) {
    if (entries_[part / 2].moves[0] < 0) count_moves(part / 2);
    return entries_[part / 2];
  }
  void count_moves(std::uint32_t number);
  std::size_t options_at(Part part, Side side);
  std::optional<Residue> as_residue(Part part);
  /// `none` if it takes more than `allowed` new parts. A part that fails is not tried again.
  Form value(Part part, int& allowed);

  /// The list may grow during a visit.
  bool any_board(Part part, Side side, auto&& visit) {
    for (std::size_t at = options_at(part, side); options_[at] != list_end;) {
      Board next(options_[at++]);
      for (Part& own : next) own = options_[at++] ^ (part & 1);
      if (visit(next)) return true;
    }
    return false;
  }

  std::unique_ptr<PartSource> source_;
  Forms& forms_;
  Claim claim_;
  std::vector<Entry> entries_;
  std::vector<Part> options_{list_end};  ///< Each is how many parts it has, and then those.
};

}  // namespace outplay
