// A rule file by search, which turns to filling a table in a plain loop where that pays.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/kernels/box_filler.hpp"
#include "outplay/language/kernels/kernel_runner.hpp"
#include "outplay/language/kernels/packed_states.hpp"
#include "outplay/language/kernels/part_solver.hpp"
#include "outplay/language/kernels/runaway.hpp"
#include "outplay/search/rules.hpp"

namespace outplay::rules {
namespace {

Tally tally_for(const Program& program, Search search, bool misere) {
  if (program.has_scores) return Tally::score;
  if (search == Search::winner && !program.has_parts) return Tally::first_win;
  return program.is_impartial && !misere ? Tally::nim_value : Tally::winner;
}

StateTable table_for(Instance& instance, Tally tally) {
  const Program& program = *instance.program;
  const std::size_t width = program.key.empty() ? instance.width() : program.key.size() + 1;
  if (tally == Tally::score)
    return {width, Word{INT32_MIN} + StateTable::first_value_code, INT32_MAX, instance.budget};
  return {width, tally == Tally::nim_value ? 0 : -1, 127, instance.budget};
}

class ForwardSolver final : public PartSolver {
 public:
  ForwardSolver(Instance& instance, Search search, bool misere, Patience patience)
      : instance_(instance),
        program_(*instance.program),
        budget_(instance.budget),
        width_(instance.width()),
        tally_(tally_for(program_, search, misere)),
        misere_(misere),
        patience_(patience),
        table_(table_for(instance, tally_)),
        claim_(budget_) {}

  /// The first position shows what the lists look like.
  void prepare(const Word* state) {
    if (search_) return;
    const Undisturbed undisturbed(budget_);
    constexpr Effort to_specialise_an_instruction = 200;
    budget_.spend(to_specialise_an_instruction * program_.code.instructions.size());
    states_.emplace(instance_, state);
    make_search();
  }

  Result result(const Word* state) override {
    prepare(state);
    const Word value = solve(states_->packed(state).data());
    if (tally_ == Tally::nim_value) return Result::of_nim_value(value);
    if (tally_ == Tally::score) return Result::of_score(value);
    return {winner_by_sign(value)};
  }

  std::uint64_t visited() const override { return counts_.visited(); }

  std::vector<std::string> account() const override {
    std::vector<std::string> steps;
    if (counts_.searched < patience_.table) return steps;
    steps.push_back(fmt::format(
        "{} as {}.",
        counts_.filled > 0 ? "A table was filled in a plain loop" : "The positions were searched",
        search_->is_native() ? "native code"
        : program_.functions_of_rules == 0
            ? "bytecode"
            : "bytecode, since the rules have a recursive function"));
    if (!program_.key.empty()) {
      steps.emplace_back(
          program_.states_key
              ? "Positions with the same key count as one."
              : "The rules cannot tell the orders of a list apart, so they count as one position.");
    } else if (counts_.filled == 0) {
      const auto obstacle = filler_ ? filler_->obstacle() : BoxFiller::Obstacle::too_soon;
      steps.push_back(fmt::format("A plain loop would be faster, but {}.", clause_for(obstacle)));
    }
    return steps;
  }

 private:
  /// How many of a state's unknown children are collected at first. Each time that it is taken up
  /// again that doubles, so its moves are listed only a few times.
  static constexpr Word first_quota = 8;
  static constexpr Word largest_quota = 1 << 20;
  /// Past its quota, a search for the winner looks at so many more, for a known loss.
  static constexpr Word most_past_quota = 1024;
  /// So many turns of the rules' loops count as one position, towards native code.
  static constexpr std::uint64_t turns_in_a_position = 16;

  KernelPlan plan() const { return {tally_, misere_, states_->packings(), is_hot_}; }

  void make_search() {
    KernelRunner::KeyOf key_of;
    if (!program_.key.empty()) key_of = [this](const Word* words) { return key(words); };
    search_.emplace(
        instance_, make_kernel(instance_, plan()), states_->packings(), table_,
        [this](const Word* next, Word found) { return note_miss(next, found); }, key_of);
  }

  void speed_up() {
    if (std::exchange(is_hot_, true)) return;
    const Undisturbed undisturbed(budget_);
    make_search();
  }

  Word find(const Word* state) {
    return program_.key.empty() ? table_.find(state) : table_.find(key(state).data());
  }
  void store(const Word* state, Word value) {
    program_.key.empty() ? table_.store(state, value) : table_.store(key(state).data(), value);
  }

  State key(const Word* state) {
    State words{program_.has_player ? state[width_ - 1] : 0};
    Machine& plain = states_->load(state);
    Arena& arena = plain.arena();
    for (std::size_t i = 0; i < program_.key.size(); ++i) {
      const Word value = plain.evaluate(program_.key[i]);
      words.at(i + 1) =
          program_.states_key
              ? instance_.interner.intern(arena, value, program_.key[i].result.type.levels())
              : states_->packings()[i].pack(arena, value);
    }
    return words;
  }

  void push(const Word* state) {
    claim_.make_room(stack_, width_ + 1);
    stack_.push_back(0);
    stack_.insert(stack_.end(), state, state + width_);
  }

  bool note_miss(const Word* state, Word found) {
    if (found == StateTable::busy) throw CycleFound();
    if (room_ > 0) push(state);
    --room_;
    return room_ > 0 || (tally_ == Tally::first_win && room_ > -most_past_quota);
  }

  Word solve(const Word* root) {
    budget_.spend(8);
    const bool was_cut_short = !stack_.empty();
    abandon();
    if (const Word known = find(root); known > StateTable::busy) return known;
    // After a cycle, the states that lead to it stay busy, and tell later searches at once.
    if (find(root) == StateTable::busy) throw CycleFound();
    if (!was_cut_short) counts_.searched_before_root = counts_.searched;
    try {
      for (push(root); !stack_.empty();) {
        if (filler_ && filler_->is_due(counts_.searched)) review(root);
        take_top(root);
      }
    } catch (const CycleFound&) {
      stack_.clear();
      throw;
    }
    return find(root);
  }

  /// Gives up the states that are half done, as when a turn was cut short.
  void abandon() {
    for (; !stack_.empty(); stack_.resize(stack_.size() - width_ - 1)) {
      const std::size_t top = stack_.size() - width_ - 1;
      budget_.spend(4);
      if (stack_[top] != 0) store(&stack_[top + 1], StateTable::unknown);
    }
    depth_ = 0;
  }

  void take_top(const Word* root) {
    const std::size_t top = stack_.size() - width_ - 1;
    State state;
    for (std::size_t i = 0; i < width_; ++i) state[i] = stack_[top + 1 + i];
    budget_.spend(16);
    if (stack_[top] == 0) {
      if (find(state.data()) != StateTable::unknown) return stack_.resize(top);
      stack_[top] = tally_ == Tally::first_win ? 1 : first_quota;
      enter(state.data(), root);
    } else {
      stack_[top] = std::min(2 * stack_[top], largest_quota);
    }
    room_ = stack_[top];
    Kernel::End end = Kernel::missed;
    try {
      end = search_->run(state.data());
    } catch (const Fault& fault) {
      report_fault(state.data(), fault);
    }
    const Word value = search_->result();
    if (search_->machine().turns() > turns_in_a_position * patience_.native_code) speed_up();
    if (end == Kernel::missed) return;
    make_room_for(value);
    store(state.data(), value);
    stack_.resize(top);
    --depth_;
  }

  void enter(const Word* state, const Word* root) {
    ++counts_.searched;
    budget_.progress() = {"position", counts_.visited(), 0};
    check_depth(++depth_, budget_);
    store(state, StateTable::busy);
    if (filler_) filler_->note(state, counts_.searched);
    if (counts_.searched == patience_.native_code) speed_up();
    if (counts_.searched == (patience_.table + 1) / 2) start_scouting(root);
    if (suspicion_.is_due(counts_.searched)) {
      look_for_runaway(instance_, states_->interned(state), tally_ != Tally::first_win);
      refuse_hopeless_loop(root);
    }
  }

  void make_room_for(Word value) {
    if (table_.fits(value)) return;
    if (!StateTable::can_hold(value)) fail_large_score();
    table_.widen(value);
  }

  [[noreturn]] static void fail_large_score() {
    fail_input("A score does not fit in 64 bits. Use smaller gains.");
  }

  /// If no rule fails, the tally has overflowed.
  [[noreturn]] void report_fault(const Word* state, const Fault& fault) {
    states_->raise_rules_fault(state);
    if (tally_ == Tally::score) fail_large_score();
    fail_input("{}. {}.", fault.what, fault.cure);
  }

  /// Listing the root's moves fails if it has far too many. A search for the first win need not
  /// reach them all, unless it has done little but descend.
  void refuse_hopeless_loop(const Word* root) {
    if (counts_.searched > Suspicion::first) return;
    if (tally_ == Tally::first_win && 2 * depth_ < counts_.searched) return;
    // The machine refuses a hopeless loop once that has made a million moves.
    constexpr std::uint64_t most_moves = 1'100'000;
    const States words = states_->interned(root);
    std::uint64_t count = 0;
    Machine(instance_).for_each_move(
        words.data(),
        [&](auto /*parts*/, Word /*gain*/, bool /*again*/) { return ++count < most_moves; });
  }

  void start_scouting(const Word* root) {
    if (!program_.key.empty()) return;
    filler_.emplace(instance_, states_->packings(), table_, patience_,
                    [this](const Word* state) { return search_->children(state); });
    filler_->start(root, counts_.searched);
  }

  void review(const Word* root) {
    const std::optional<Sweep> sweep = filler_->review(root, counts_);
    if (!sweep) return;
    abandon();
    push(root);
    counts_.filled += filler_->fill(*sweep, plan());
  }

  Instance& instance_;
  const Program& program_;
  Budget& budget_;
  std::size_t width_;
  Tally tally_;
  bool misere_;
  bool is_hot_ = false;
  Patience patience_;
  StateTable table_;
  Claim claim_;
  std::optional<PackedStates> states_;
  std::optional<KernelRunner> search_;
  std::optional<BoxFiller> filler_;
  /// For each entry its quota, which is 0 until it is entered, and its state.
  std::vector<Word> stack_;
  Word room_ = 0;
  std::uint64_t depth_ = 0;
  BoxFiller::Counts counts_;
  Suspicion suspicion_;
};

}  // namespace

std::unique_ptr<PartSolver> make_forward_solver(Instance& instance, Search search, bool misere,
                                                Patience patience) {
  return std::make_unique<ForwardSolver>(instance, search, misere, patience);
}

}  // namespace outplay::rules
