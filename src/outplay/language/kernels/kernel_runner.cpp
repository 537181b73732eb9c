#include "outplay/language/kernels/kernel_runner.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/language/kernels/native/native_code.hpp"
#include "outplay/search/rules.hpp"

namespace outplay::rules {

KernelRunner::KernelRunner(Instance& instance, Kernel kernel, const std::vector<Packing>& packings,
                           StateTable& table, OnMiss on_miss, KeyOf key_of)
    : instance_(instance),
      kernel_(std::move(kernel)),
      packings_(packings),
      table_(table),
      on_miss_(std::move(on_miss)),
      key_of_(std::move(key_of)),
      machine_(instance, kernel_.code),
      claim_(instance.budget) {
  machine_.extend(
      this, [](void* self, const Instruction& instruction, std::uint32_t next, Word* registers) {
        return static_cast<KernelRunner*>(self)->execute(instruction, next, registers);
      });
}

KernelRunner::~KernelRunner() = default;

void KernelRunner::refresh() {
  if (table_.least() == 0) {
    claim_.resize(8 * (table_.most() + 2));
    seen_.resize(static_cast<std::size_t>(table_.most() + 2));
  }
  native_.reset();
  if (!kernel_.is_hot) return;
  constexpr Effort to_emit_an_instruction = 200;
  instance_.budget.spend(to_emit_an_instruction * kernel_.code.instructions.size());
  native_ = NativeCode::of(*this);
}

void KernelRunner::enlarge_list() {
  constexpr std::size_t longest_move = widest_state + Kernel::listed_beside_state;
  const std::size_t used = listed().size();
  if (used > most_listed)
    throw GivingUp(
        Error::Kind::budget,
        fmt::format("A position has too many moves for minimax. Drop {}.", Setting::method));
  listed_.resize(2 * (used + longest_move));
  listed_end_ = listed_.data() + used;
  listed_limit_ = listed_.data() + listed_.size() - longest_move;
}

Kernel::End KernelRunner::run(const Word* state, bool skips) {
  const std::array<std::uint64_t, 2> now{table_.edition(), instance_.constants.words.size()};
  if (now[0] != made_for_[0] || now[1] != made_for_[1]) {
    refresh();
    made_for_ = now;
  }
  listed_end_ = listed_.data();
  for (std::size_t i = 0; i < kernel_.state.size(); ++i) machine_[kernel_.state[i]] = state[i];
  machine_[kernel_.skips] = skips ? 1 : 0;
  machine_.restart();
  return static_cast<Kernel::End>(native_ && !is_blind_ ? native_->run()
                                                        : machine_.run_from(kernel_.entry));
}

std::span<const Word> KernelRunner::children(const Word* state) {
  struct Blindness {
    bool& is_set;
    ~Blindness() { is_set = false; }
  };
  const Blindness blindness{is_blind_};
  is_blind_ = true;
  children_.clear();
  try {
    run(state);
  } catch (const Fault&) {  // NOLINT(bugprone-empty-catch): the search reports it
  }
  return children_;
}

bool KernelRunner::note_child(const Word* state) {
  constexpr std::size_t most_children = 64;
  const std::size_t width = kernel_.state.size();
  children_.insert(children_.end(), state, state + width);
  return children_.size() < most_children * width;
}

State KernelRunner::state() {
  State words{};
  for (std::size_t i = 0; i < kernel_.state.size(); ++i) words.at(i) = machine_[kernel_.state[i]];
  return words;
}

std::uint32_t KernelRunner::execute(const Instruction& i, std::uint32_t next, Word* r) {
  Arena& arena = machine_.arena();
  State state;
  if (i.op == Op::look || i.op == Op::keep) {
    const Register* const operands = &kernel_.code.operands[i.a];
    for (std::size_t k = 0; k < kernel_.state.size(); ++k) state[k] = r[operands[k]];
  }
  switch (i.op) {
    case Op::look:
      r[i.to] = is_blind_ ? StateTable::unknown
                : key_of_ ? table_.find(key_of_(state.data()).data())
                          : table_.find(state.data());
      if (r[i.to] > StateTable::busy) break;
      r[i.b] = 1;
      if (is_blind_) return note_child(state.data()) ? i.target : i.c;
      return on_miss_(state.data(), r[i.to]) ? i.target : i.c;
    case Op::keep:
      if (!table_.fits(r[i.b])) return i.target;
      table_.store(state.data(), r[i.b]);
      break;
    case Op::list:
      if (listed_end_ >= listed_limit_) enlarge_list();
      for (std::size_t k = 0; k < kernel_.state.size() + Kernel::listed_beside_state; ++k)
        *listed_end_++ = r[kernel_.code.operands[i.a + k]];
      break;
    case Op::see: seen_[static_cast<std::size_t>(r[i.a])] = r[i.b]; break;
    case Op::mex:
      for (r[i.to] = 0; seen_[static_cast<std::size_t>(r[i.to])] == r[i.a];) ++r[i.to];
      break;
    case Op::unpack: r[i.to] = packings_[i.builtin].unpack(arena, r[i.a]); break;
    case Op::pack: r[i.to] = packings_[i.builtin].pack(arena, r[i.a]); break;
    case Op::places: r[i.to] = packings_[i.builtin].places(arena, r[i.a], r[i.b]); break;
    case Op::repack: {
      const auto elements = i.levels == Kernel::one_number
                                ? std::span<const Word>(&r[i.c], 1)
                                : std::span(arena.data(r[i.c]), length_of(r[i.c]));
      r[i.to] = i.levels == Kernel::one_letter && elements.size() != 1
                    ? -1
                    : packings_[i.builtin].replace(r[i.a], r[i.b], elements);
      break;
    }
    default: break;  // The machine carries out all others itself.
  }
  return next;
}

}  // namespace outplay::rules
