#include "outplay/language/kernels/box_filler.hpp"

#include <algorithm>

#include "outplay/language/kernels/kernel_runner.hpp"

namespace outplay::rules {
namespace {

/// States that play never reaches may lead out of the box, or make the rules fail. A state that
/// leads out is one failure, and a fault is so many, since it is thrown.
constexpr std::uint64_t failures_in_a_fault = 64;
constexpr std::uint64_t failures_between_checks = 1024;

/// Have nearly all states failed, in a sweep that has got as far as `now`? The first ones may, so a
/// few thousand failures, and those of a sixteenth of the box, are forgiven.
bool is_in_vain(std::uint64_t failures, const Sweep& sweep, const StateTable::Box& box,
                std::span<const Word> now) {
  std::uint64_t done = 0;
  for (std::size_t i = 0; i < now.size(); ++i)
    done += std::abs(now[i] - sweep.first(box, i)) * box.stride.at(i);
  const std::uint64_t forgiven = 4096 + (box.volume / 16);
  const std::uint64_t nearly_all = done * 7 / 8;
  return failures > forgiven + nearly_all;
}

}  // namespace

BoxFiller::BoxFiller(Instance& instance, const std::vector<Packing>& packings, StateTable& table,
                     Patience patience, Scout::Children children)
    : instance_(instance),
      packings_(packings),
      table_(table),
      patience_(patience),
      scout_(packings, std::move(children)),
      next_review_(patience.table),
      next_outside_(2 * patience.table) {}

void BoxFiller::start(const Word* root, std::uint64_t searched) {
  for (std::uint64_t i = 0; i < Scout::sample_count; ++i) scout_.note(root, i);
  scouted_from_ = searched;
}

std::optional<Sweep> BoxFiller::review(const Word* root, const Counts& counts) {
  next_review_ = std::max(next_review_, 2 * counts.searched);
  const std::uint64_t least_moves_explored = 16 * patience_.table;
  scout_.explore(root, least_moves_explored + (counts.searched / 4));
  const std::optional<Sweep>& sweep = scout_.sweep();
  const StateTable::Order order = sweep ? sweep->order : StateTable::as_declared;
  const bool is_boxed = table_.cover(scout_.hull(true), order, counts.visited()) ||
                        table_.cover(scout_.hull(false), order, counts.visited());
  next_outside_ = table_.outside_to_review(counts.searched);
  obstacle_ = obstacle_to_filling(is_boxed, counts);
  return obstacle_ == Obstacle::none ? sweep : std::nullopt;
}

BoxFiller::Obstacle BoxFiller::obstacle_to_filling(bool is_boxed, const Counts& counts) const {
  if (!is_all_numbers()) return Obstacle::has_lists;
  if (!scout_.sweep()) return Obstacle::no_order;
  if (!is_boxed || !is_affordable(counts) || !scout_.is_dense(table_)) return Obstacle::sparse;
  if (table_.box().volume < 2 * counts.visited()) return Obstacle::nearly_done;
  return Obstacle::none;
}

/// A set counts as a number, unless its word may be below 0.
bool BoxFiller::is_all_numbers() const {
  for (std::size_t i = 0; i < packings_.size(); ++i) {
    const bool is_set = instance_.program->state[i].type.base == Type::set;
    if (packings_[i].is_list() || (is_set && table_.box().low.at(i) < 0)) return false;
  }
  return true;
}

/// A loop that is in vain may cost a few times what this position's search has cost so far.
bool BoxFiller::is_affordable(const Counts& counts) const {
  constexpr double times = 8;
  // In nanoseconds, as measured on the games in bench/games.
  const double to_search = 100 + (5 * scout_.moves_each());
  const double to_fill = 1 + scout_.moves_each();
  return static_cast<double>(table_.box().volume) * to_fill <
         times * static_cast<double>(counts.searched - counts.searched_before_root) * to_search;
}

Kernel BoxFiller::loop_kernel(const Sweep& sweep, const KernelPlan& plan) {
  const Undisturbed undisturbed(instance_.budget);
  return make_kernel(instance_, plan, sweep, table_.box());
}

std::uint64_t BoxFiller::fill(const Sweep& sweep, const KernelPlan& plan) {
  const StateTable::Box box = table_.box();
  const std::size_t width = packings_.size();
  State state{};
  for (std::size_t i = 0; i < width; ++i) state.at(i) = sweep.first(box, i);
  // A miss can give up only its own state. Nothing but an exception stops the kernel's whole loop.
  struct InVain {};
  std::uint64_t failures = 0;
  std::optional<KernelRunner> loop;
  const auto count_failures = [&](std::uint64_t more) {
    failures += more;
    if (failures % failures_between_checks >= more) return;
    const State now = loop->state();
    if (is_in_vain(failures, sweep, box, {now.data(), width})) throw InVain();
  };
  loop.emplace(instance_, loop_kernel(sweep, plan), packings_, table_,
               [&](const Word* /*next*/, Word /*found*/) {
                 count_failures(1);
                 return false;
               });
  loop->machine().limits_turns = false;
  try {
    for (bool skips = false;; state = loop->state()) {
      try {
        if (loop->run(state.data(), std::exchange(skips, false)) == Kernel::solved) break;
        skips = !StateTable::can_hold(loop->result());
        if (!skips) table_.widen(loop->result());
      } catch (const Fault&) {
        skips = true;
        count_failures(failures_in_a_fault);
      }
    }
  } catch (const InVain&) {
    obstacle_ = Obstacle::leaves_box;
    return 0;
  }
  return box.volume - std::min(failures, box.volume - 1);
}

std::string_view clause_for(BoxFiller::Obstacle obstacle) {
  using Obstacle = BoxFiller::Obstacle;
  switch (obstacle) {
    case Obstacle::too_soon: return "the search was over too soon";
    case Obstacle::has_lists: return "the state holds a list or a text";
    case Obstacle::no_order: return "no order of the state's numbers has every move go one way";
    case Obstacle::sparse: return "play reaches too little of the box around its positions";
    case Obstacle::nearly_done: return "the search had done most of the work by then";
    case Obstacle::leaves_box: return "moves lead out of the box that was tried";
    case Obstacle::none: break;
  }
  return "the one that was begun was cut short";
}

}  // namespace outplay::rules
