#pragma once

#include <string_view>

#include "outplay/language/kernels/part_solver.hpp"
#include "outplay/language/kernels/scout.hpp"

namespace outplay::rules {

/// Watches a search. It moves the table's box to where the states are and, where that pays, fills
/// the whole box in a plain loop.
class BoxFiller {
 public:
  /// What stands in the way of a loop.
  enum class Obstacle : std::uint8_t {
    none,
    too_soon,
    has_lists,
    no_order,
    sparse,
    nearly_done,
    leaves_box,
  };

  /// How many states a solver has been through.
  struct Counts {
    std::uint64_t searched = 0;
    std::uint64_t searched_before_root = 0;  ///< For positions before the one in hand.
    std::uint64_t filled = 0;

    std::uint64_t visited() const { return searched + filled; }
  };

  BoxFiller(Instance& instance, const std::vector<Packing>& packings, StateTable& table,
            Patience patience, Scout::Children children);

  /// Starts to watch, once so many states have been searched.
  void start(const Word* root, std::uint64_t searched);
  /// Call this for each state that the search enters after that.
  void note(const Word* state, std::uint64_t searched) {
    scout_.note(state, searched - scouted_from_);
  }

  bool is_due(std::uint64_t searched) const {
    return searched >= next_review_ || table_.outside() >= next_outside_;
  }
  /// Moves the box. Gives an order in which to fill it, unless there is an obstacle.
  std::optional<Sweep> review(const Word* root, const Counts& counts);
  /// Gives how many states it has filled: 0 if the loop was in vain. No state may be half searched.
  std::uint64_t fill(const Sweep& sweep, const KernelPlan& plan);

  Obstacle obstacle() const { return obstacle_; }

 private:
  Obstacle obstacle_to_filling(bool is_boxed, const Counts& counts) const;
  bool is_all_numbers() const;
  bool is_affordable(const Counts& counts) const;
  Kernel loop_kernel(const Sweep& sweep, const KernelPlan& plan);

  Instance& instance_;
  const std::vector<Packing>& packings_;
  StateTable& table_;
  Patience patience_;
  Scout scout_;
  std::uint64_t scouted_from_ = 0;
  std::uint64_t next_review_;
  std::uint64_t next_outside_;
  Obstacle obstacle_ = Obstacle::too_soon;
};

/// Why no loop has filled the box: a clause to follow "but".
std::string_view clause_for(BoxFiller::Obstacle obstacle);

}  // namespace outplay::rules
