#include "outplay/language/kernels/kernel.hpp"

#include "outplay/language/kernels/folder.hpp"
#include "outplay/language/run/generator.hpp"

namespace outplay::rules {
namespace {

class KernelBuilder {
 public:
  using Label = Generator::Label;

  KernelBuilder(Instance& instance, const KernelPlan& plan, Word most_unrolled, Kernel& kernel)
      : program_(*instance.program),
        plan_(plan),
        kernel_(kernel),
        folder_(instance),
        out_(program_, kernel.code) {
    // Each term is searched for what it depends on, which vast rules are spared.
    constexpr std::size_t vast = 5000;
    if (program_.code.instructions.size() >= vast) return;
    out_.shortcut = [this](const Term& term) { return specialised(term); };
    out_.known_list = [this](const Term& list) { return folder_.value(list); };
    if (!plan.is_hot) return;
    out_.fold = [this](const Instruction& instruction, const std::array<Word, 3>& operands) {
      return folder_.result(instruction, operands);
    };
    constexpr std::int64_t most_unrolling = 4000;
    out_.most_unrolled = most_unrolled;
    out_.unrolling_left = most_unrolling;
  }

  void build(const std::optional<Sweep>& sweep, const StateTable::Box& box) {
    bool has_lists = false;
    for (const Operand& variable : program_.state) {
      has_lists = has_lists || variable.type.levels() > 0;
      kernel_.state.push_back(variable.type.levels() > 0 ? out_.fresh() : variable.reg);
    }
    kernel_.lasting = kernel_.state;
    for (Register* reg : {&kernel_.result, &kernel_.skips, &stamp_})
      kernel_.lasting.push_back(*reg = out_.fresh());
    missed_ = out_.fresh();
    kernel_.entry = out_.here();
    if (sweep) out_.jump(gave_up_, Op::jump_unequal, kernel_.skips, 0);
    const std::uint32_t top = out_.here();
    out_.emit({.op = Op::release});
    for (std::size_t i = 0; has_lists && i < kernel_.state.size(); ++i) {
      if (kernel_.state[i] == program_.state[i].reg) continue;
      out_.emit({.op = Op::unpack,
                 .builtin = static_cast<std::uint8_t>(i),
                 .to = program_.state[i].reg,
                 .a = kernel_.state[i]});
    }
    evaluate(sweep.has_value());
    Label too_wide;
    if (sweep) {
      too_wide.push_back(out_.here());
      out_.emit({.op = Op::keep, .a = out_.operands(kernel_.state), .b = kernel_.result});
    } else {
      out_.finish(Kernel::solved);
    }
    out_.place(gave_up_);
    for (const std::size_t look : looks_) kernel_.code.instructions[look].c = out_.here();
    if (sweep) advance(*sweep, box, top);
    out_.finish(sweep ? Kernel::solved : Kernel::missed);
    out_.place(too_wide);
    out_.finish(Kernel::too_wide);
  }

 private:
  /// Whether the mover goes again: known from the rule, or else in a register.
  struct Turn {
    Register again;
    std::optional<bool> is_kept;
  };

  bool counts_nim() const { return plan_.tally == Tally::nim_value; }

  Register worth_of(Winner winner) {
    if (counts_nim() || program_.has_scores || winner == Winner::draw) return 0;
    return out_.constant((winner == Winner::first) != plan_.misere ? 1 : -1);
  }

  /// Leaves the state's value in `result`, or gives up.
  void evaluate(bool sweeps) {
    for (const EndingRule& ending : program_.endings) {
      Label go_on;
      out_.branch(*ending.test, false, go_on);
      out_.copy(kernel_.result, ending.score ? out_.value(*ending.score) : worth_of(ending.winner));
      out_.jump(settled_);
      out_.place(go_on);
    }
    const Register none = out_.constant(StateTable::unknown);
    if (plan_.tally == Tally::ending) {
      out_.copy(kernel_.result, none);
      return out_.place(settled_);
    }
    if (!sweeps) out_.copy(missed_, 0);
    if (counts_nim()) out_.emit({.op = Op::add, .to = stamp_, .a = stamp_, .b = out_.constant(1)});
    if (!counts_nim()) out_.copy(kernel_.result, none);
    for (const Rule& rule : program_.rules) out_.within(rule.steps, true, [&] { move(rule); });
    if (!sweeps) out_.jump(gave_up_, Op::jump_unequal, missed_, 0);
    if (counts_nim()) {
      out_.emit({.op = Op::mex, .to = kernel_.result, .a = stamp_});
    } else {
      out_.jump(settled_, Op::jump_unequal, kernel_.result, none);
      const TermPtr& stuck = program_.stuck_score;
      out_.copy(kernel_.result, stuck ? out_.value(*stuck) : worth_of(Winner::second));
    }
    out_.place(settled_);
  }

  void move(const Rule& rule) {
    const std::size_t width = program_.state.size() - (program_.has_player ? 1 : 0);
    const Turn turn = turn_of(*rule.again.term);
    // Faults in these must show whether or not the next state is known.
    const Register gain = out_.value(*rule.gain.term);
    const Register give = out_.value(*rule.give.term);
    if (plan_.tally == Tally::none) return list_move(rule, turn, gain, give);
    Label next_move;
    Register worth = 0;
    for (std::size_t at = 0; at < rule.targets.size(); at += width) {
      const Register part = part_worth(std::span(rule.targets).subspan(at, width), turn, next_move);
      worth = at == 0 ? part : out_.compute(Op::bit_xor, worth, part);
    }
    if (counts_nim()) {
      out_.emit({.op = Op::see, .a = worth, .b = stamp_});
    } else {
      const Register net = net_of(gain, give);
      const Register mine = out_.fresh();
      on_turn(turn, [&](bool keeps_turn) {
        out_.emit({.op = keeps_turn ? Op::add : Op::subtract, .to = mine, .a = net, .b = worth});
      });
      if (plan_.tally == Tally::score && (give != 0 || gain != 0)) {
        // The least number means "no move yet", so a score must stay clear of it.
        out_.compute(Op::subtract, mine, out_.constant(2));
      }
      out_.emit({.op = Op::most, .to = kernel_.result, .a = kernel_.result, .b = mine});
      if (plan_.tally == Tally::first_win) out_.jump(settled_, Op::jump_less, 0, mine);
    }
    out_.place(next_move);
  }

  void list_move(const Rule& rule, Turn turn, Register gain, Register give) {
    std::vector<Register> words;
    words.reserve(program_.state.size() + Kernel::listed_beside_state);
    for (const Computed& target : rule.targets)
      words.push_back(word_of(*target.term, words.size()));
    if (program_.has_player) words.push_back(next_player(turn));
    words.insert(words.end(), {net_of(gain, give), turn.again});
    out_.emit({.op = Op::list, .a = out_.operands(words)});
    out_.copy(kernel_.result, 0);
  }

  Register net_of(Register gain, Register give) {
    return give == 0 ? gain : out_.compute(Op::subtract, gain, give);
  }

  Turn turn_of(const Term& again) {
    Turn turn{.again = out_.value(again)};
    if (again.fn == Fn::constant) turn.is_kept = again.value != 0;
    return turn;
  }

  void on_turn(Turn turn, const std::function<void(bool keeps_turn)>& body) {
    if (turn.is_kept) return body(*turn.is_kept);
    Label passes;
    Label done;
    out_.jump(passes, Op::jump_equal, turn.again, 0);
    body(true);
    out_.jump(done);
    out_.place(passes);
    body(false);
    out_.place(done);
  }

  Register next_player(Turn turn) {
    const Register player = out_.fresh();
    on_turn(turn, [&](bool keeps_turn) {
      out_.emit({.op = Op::bit_xor,
                 .to = player,
                 .a = kernel_.state.back(),
                 .b = out_.constant(keeps_turn ? 0 : 1)});
    });
    return player;
  }

  /// The value of one part; or, where some targets are lists of parts, the XOR of all of those.
  Register part_worth(std::span<const Computed> targets, Turn turn, Label& next_move) {
    std::vector<Register> words;
    std::vector<std::size_t> spread;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      const bool spreads = targets[i].term->type != program_.state[i].type;
      words.push_back(spreads ? out_.value(*targets[i].term) : word_of(*targets[i].term, i));
      if (spreads && !spread.empty()) out_.call("parts.match", words[spread[0]], words[i]);
      if (spreads) spread.push_back(i);
    }
    if (program_.has_player) words.push_back(next_player(turn));
    if (spread.empty()) return look(words, next_move);
    const Register total = out_.compute(Op::copy, 0);
    const Register index = out_.compute(Op::copy, 0);
    out_.loop(
        index,
        out_.compute(Op::subtract, out_.compute(Op::length, words[spread[0]]), out_.constant(1)),
        false, [&] {
          for (const std::size_t i : spread)
            words[i] = packed(out_.compute(Op::index, words[i], index), i);
          out_.emit({.op = Op::bit_xor, .to = total, .a = total, .b = look(words, next_move)});
        });
    return total;
  }

  Register look(const std::vector<Register>& words, Label& next_move) {
    const Register worth = out_.fresh();
    const Register operands = out_.operands(words);
    next_move.push_back(out_.here());
    looks_.push_back(out_.here());
    out_.emit({.op = Op::look, .to = worth, .a = operands, .b = missed_});
    return worth;
  }

  Register packed(Register value, std::size_t column) {
    return plan_.packings[column].is_list()
               ? out_.compute(Op::pack, value, 0, static_cast<std::uint8_t>(column))
               : value;
  }

  Register word_of(const Term& target, std::size_t column) {
    if (target.is_variable(program_.state[column].reg)) return kernel_.state[column];
    if (!plan_.packings[column].packs_a_row() || !is_in_place(target, column))
      return packed(out_.value(target), column);
    Label done;
    const Register word = out_.compute(Op::copy, changed_word(target, column));
    out_.jump(done, Op::jump_at_most, 0, word);
    out_.copy(word, packed(out_.value(target), column));
    out_.place(done);
    return word;
  }

  /// Is it the state's own list, with some elements replaced by as many others?
  bool is_in_place(const Term& term, std::size_t column) const {
    if (term.is_variable(program_.state[column].reg)) return true;
    if (term.calls("text.replace"))
      return term[2].fn == Fn::constant && length_of(term[2].value) == term[1][2][1].value;
    return (term.calls("list.put") || term.calls("text.put")) && is_in_place(term[0], column);
  }

  Register changed_word(const Term& term, std::size_t column) {
    if (term.fn == Fn::variable) return kernel_.state[column];
    const Register before = changed_word(term[0], column);
    const bool replaces = term.calls("text.replace");
    const Register index = out_.value(replaces ? term[1][1] : term[1]);
    const Register element = out_.value(term[2]);
    const Register word = out_.fresh();
    const Kernel::Replacement form = replaces                 ? Kernel::whole_text
                                     : term.calls("text.put") ? Kernel::one_letter
                                                              : Kernel::one_number;
    out_.emit({.op = Op::repack,
               .builtin = static_cast<std::uint8_t>(column),
               .levels = form,
               .to = word,
               .a = before,
               .b = index,
               .c = element});
    return word;
  }

  /// A written pattern is sought in the state's word, where that holds the text.
  std::optional<Register> places(const Term& call) {
    for (std::size_t column = 0; column < kernel_.state.size(); ++column) {
      if (!call[0].is_variable(program_.state[column].reg) ||
          !plan_.packings[column].packs_a_row() || !call[1].is_text() ||
          length_of(call[1].value) == 0)
        continue;
      Label interned;
      Label done;
      const Register pattern = out_.value(call[1]);
      out_.jump(interned, Op::jump_less, kernel_.state[column], 0);
      const Register found = out_.compute(Op::places, kernel_.state[column], pattern,
                                          static_cast<std::uint8_t>(column));
      out_.jump(done);
      out_.place(interned);
      out_.copy(found, out_.call("text.find", program_.state[column].reg, pattern));
      out_.place(done);
      return found;
    }
    return std::nullopt;
  }

  std::optional<Register> specialised(const Term& term) {
    if (const auto known = folder_.value(term)) return out_.constant(*known);
    if (term.calls("text.find")) return places(term);
    if (!term.calls("sum") || !term[0].calls("list.slice")) return std::nullopt;
    const Term& slice = term[0];
    const std::optional<Word> sums = folder_.running_sums(slice);
    if (!sums) return std::nullopt;
    // A bound below 0 makes one of these indices fail, as it does the slice.
    const Register given_first = out_.value(slice[1]);
    const Register end =
        out_.compute(Op::least, out_.value(slice[2]), out_.constant(Word{length_of(*sums)} - 1));
    const Register first = out_.compute(Op::least, given_first, end);
    const Register all = out_.constant(*sums);
    const Register before = out_.compute(Op::index, all, first);
    return out_.compute(Op::subtract, out_.compute(Op::index, all, end), before);
  }

  /// On to the next state of the sweep, like an odometer.
  void advance(const Sweep& sweep, const StateTable::Box& box, std::uint32_t top) {
    out_.emit({.op = Op::tick});
    for (std::size_t rank = kernel_.state.size(); rank-- > 0;) {
      const std::size_t i = sweep.order.at(rank);
      Label carry;
      out_.jump(carry, Op::jump_equal, kernel_.state[i], out_.constant(sweep.last(box, i)));
      out_.emit({.op = Op::add,
                 .to = kernel_.state[i],
                 .a = kernel_.state[i],
                 .b = out_.constant(sweep.rises.at(i) ? 1 : -1)});
      out_.emit({.op = Op::jump, .target = top});
      out_.place(carry);
      out_.copy(kernel_.state[i], out_.constant(sweep.first(box, i)));
    }
  }

  const Program& program_;
  const KernelPlan& plan_;
  Kernel& kernel_;
  Folder folder_;
  Generator out_;
  Register stamp_ = 0;  ///< Marks the nim values that this state's moves reach.
  Register missed_ = 0;
  Label settled_;
  Label gave_up_;
  std::vector<std::size_t> looks_;
};

}  // namespace

Kernel make_kernel(Instance& instance, const KernelPlan& plan, const std::optional<Sweep>& sweep,
                   const StateTable::Box& box) {
  constexpr Word fewer_turns = 8;
  for (Word most_unrolled = fewer_turns * fewer_turns;; most_unrolled /= fewer_turns) {
    Kernel kernel{.code = blank_code(instance), .is_hot = plan.is_hot};
    try {
      KernelBuilder(instance, plan, most_unrolled, kernel).build(sweep, box);
      return kernel;
    } catch (const Generator::TooLong&) {  // NOLINT(bugprone-empty-catch): fewer loops are tried
    }
  }
}

}  // namespace outplay::rules
