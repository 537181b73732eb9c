#pragma once

// A kernel is a rule file's moves, fused with looking up where they lead and with the tally of what
// that is worth, as one piece of bytecode for one set of givens.

#include <optional>

#include "outplay/language/kernels/packing.hpp"
#include "outplay/language/kernels/state_table.hpp"

namespace outplay::rules {

enum class Tally : std::uint8_t {
  nim_value,
  score,
  winner,     ///< 1, 0 or -1.
  first_win,  ///< The same, with no look past a winning move.
  /// The moves are only listed. If there is none, the result is the score, or else 1, 0 or -1.
  none,
  ending,  ///< Only the endings are tested. If none holds, the result is `StateTable::unknown`.
};

/// An order of a box's states in which every move is hoped to lead to an earlier one. Nothing rests
/// on that: a state that has a move to one without a value gets none either.
struct Sweep {
  StateTable::Order order = StateTable::as_declared;
  std::array<bool, widest_state> rises{};  ///< By word.

  Word first(const StateTable::Box& box, std::size_t i) const {
    return rises[i] ? box.low[i] : box.low[i] + static_cast<Word>(box.size[i] - 1);
  }
  Word last(const StateTable::Box& box, std::size_t i) const {
    return rises[i] ? box.low[i] + static_cast<Word>(box.size[i] - 1) : box.low[i];
  }
};

struct Kernel {
  /// What its `finish` says.
  enum End : std::uint8_t {
    solved,    ///< The state's value is in `result`; or the sweep is over.
    missed,    ///< Some move leads to a state that has no value yet.
    too_wide,  ///< The sweep has stopped at a value, in `result`, that the table has no room for.
  };

  /// What `c` is in `Op::repack`. It is kept in the instruction's `levels`.
  enum Replacement : std::uint8_t {
    one_number,
    one_letter,  ///< A text, which must have just one.
    whole_text,
  };

  /// A move's gain, and its extra turn.
  static constexpr std::size_t listed_beside_state = 2;

  Code code;
  std::uint32_t entry = 0;
  std::vector<Register> state;  ///< Where the state goes. A sweep starts there.
  Register result = 0;
  Register skips = 0;  ///< If not 0, a sweep goes on after that state.
  /// The registers that count outside one run.
  std::vector<Register> lasting;
  bool is_hot = false;
};

struct KernelPlan {
  Tally tally;
  bool misere;
  const std::vector<Packing>& packings;  ///< By word.
  /// It will run often enough to pay for writing out short loops, and for native code.
  bool is_hot = false;
};

/// For one state or, with a sweep, for the whole of a box. The first kernel of an instance adds to
/// its constants, so no machine of that instance may be holding lists then.
Kernel make_kernel(Instance& instance, const KernelPlan& plan,
                   const std::optional<Sweep>& sweep = {}, const StateTable::Box& box = {});

}  // namespace outplay::rules
