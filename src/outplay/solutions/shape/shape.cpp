// Finds the shape with the fewest presumptions that is as good as any.

#include "outplay/solutions/shape/shape.hpp"

#include <algorithm>

#include "outplay/solutions/shape/measures.hpp"
#include "outplay/solutions/shape/order.hpp"
#include "outplay/solutions/shape/presumptions.hpp"

namespace outplay::solutions {
namespace shaping {
namespace {

/// For one set of presumptions, and for all of them.
constexpr Effort effort_of_attempt = effort_of(std::chrono::milliseconds(200));
constexpr Effort effort_of_shape = 2 * effort_of_attempt;

struct Attempt {
  Shape shape;
  std::vector<Bound> bounds;
  bool is_loose = false;

  auto merit() const {
    return std::tuple(shape.order.has_value(), !shape.measures.empty(), !shape.box.empty(),
                      shape.has_small_sets, !shape.box.empty() && !is_loose);
  }
};

class ShapeSearch {
 public:
  explicit ShapeSearch(const Play& play)
      : play_(play),
        began_(play.budget.spent()),
        stated_(facts_of_inputs(play.program, play.starts, {}, play.budget)) {}

  Shape best() {
    best_ = attempt({});
    Presumptions all;
    const auto try_also = [&](const auto& find) {
      Presumptions more;
      if (is_perfect() || !afford([&] { more = find(); }) || more.empty()) return;
      all.insert(all.end(), more.begin(), more.end());
      Attempt it = attempt(all);
      latest_bounds_ = it.bounds;
      if (it.merit() > best_.merit()) best_ = std::move(it);
    };
    latest_bounds_ = best_.bounds;
    try_also([&] { return floors_of(play_, stated_); });
    try_also([&] { return universes_of(play_, stated_, latest_bounds_); });
    try_also([&] { return positives_of(play_, stated_); });
    drop_needless();
    afford([&] {
      const Facts inputs = facts_of_inputs(play_.program, play_.starts, best_.shape, play_.budget);
      best_.shape.is_dense = is_dense(play_, stated_, inputs, best_.shape.box);
    });
    return std::move(best_.shape);
  }

 private:
  bool afford(const std::function<void()>& work) const {
    return Allowance::lasts(play_.budget, effort_of_attempt, work);
  }

  bool is_perfect() const {
    const auto fits_box = [](const TermPtr& it) { return it->type.levels() == 0; };
    if (best_.shape.measures.empty() || !best_.shape.has_small_sets) return false;
    return !std::all_of(play_.state.begin(), play_.state.end(), fits_box) ||
           (best_.shape.order && !best_.is_loose);
  }

  /// The boldest go first.
  void drop_needless() {
    for (std::size_t i = best_.shape.presumptions.size(); i-- > 0;) {
      Presumptions fewer = best_.shape.presumptions;
      const TermPtr dropped = fewer[i];
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (fewer.empty()) return;
      bool follows = false;
      afford([&] {
        follows =
            facts_of_inputs(play_.program, play_.starts, {fewer}, play_.budget).proves(dropped);
      });
      if (follows) {
        best_.shape.presumptions = fewer;
      } else if (Attempt it = attempt(fewer); it.merit() >= best_.merit()) {
        best_ = std::move(it);
      }
    }
  }

  /// Whatever has been stored when the work runs out is proved.
  Attempt attempt(const Presumptions& presumptions) const {
    Attempt it{{presumptions}};
    if (play_.budget.spent() - began_ <= effort_of_shape) afford([&] { fill(it); });
    return it;
  }

  void fill(Attempt& it) const {
    Shape& shape = it.shape;
    const Facts inputs = facts_of_inputs(play_.program, play_.starts, shape, play_.budget);
    if (!shape.presumptions.empty() && facts_at_start(play_, inputs).proves(rules::truth(false)))
      return;
    shape.has_small_sets = has_no_sets(play_);
    // The bounds may take all the work, and a measure often needs none of them.
    if (!Allowance::lasts(play_.budget, effort_of_attempt / 2,
                          [&] { it.bounds = bounds_of(play_, inputs); })) {
      shape.measures =
          measures_of(play_, facts_of_inputs(play_.program, play_.starts, shape, play_.budget));
      return;
    }
    shape.invariants = tests_of(it.bounds);
    const Facts state = assuming(inputs, shape.invariants);
    shape.measures = measures_of(play_, state);
    shape.has_small_sets = starts_with_small_sets(play_, inputs) && makes_small_sets(play_, state);
    const Box box = box_of(play_, inputs, it.bounds, shape.has_small_sets);
    shape.box = box.sides;
    it.is_loose = box.is_loose;
    if (!box.sides.empty())
      shape.order = order_of(play_, inputs, it.bounds, box, shape.has_small_sets);
    if (shape.order && shape.measures.empty()) shape.measures = measures_of(play_, *shape.order);
    if (shape.order) start_loops_plainly(inputs, it.bounds, shape);
  }

  /// A loop from `max(1, i)` becomes one from `i`, if the rules allow a few more states.
  void start_loops_plainly(const Facts& inputs, std::vector<Bound> bounds, Shape& shape) const {
    bool has_changed = false;
    for (Bound& it : bounds) {
      const auto is_its = [&](const Sweep& sweep) {
        return sweep.column == it.column && sweep.first->fn == Fn::most;
      };
      const std::vector<Sweep>& sweeps = shape.order->sweeps;
      if (it.subject != Bound::number || it.is_upper || it.anchor || it.slack != -1 ||
          std::none_of(sweeps.begin(), sweeps.end(), is_its))
        continue;
      it.slack = 0;
      has_changed = true;
    }
    if (!has_changed) return;
    const Box box = box_of(play_, inputs, bounds, shape.has_small_sets);
    std::optional<Order> order = order_of(play_, inputs, bounds, box, shape.has_small_sets);
    if (!order || order->only_if || order->kept_rows != shape.order->kept_rows) return;
    shape.box = box.sides;
    shape.order = std::move(order);
  }

  const Play& play_;
  Effort began_;
  Facts stated_;
  Attempt best_;
  std::vector<Bound> latest_bounds_;
};

}  // namespace
}  // namespace shaping

Shape shape_of(const rules::Program& program, const std::vector<Start>& starts, Budget& budget) {
  const shaping::Play play(program, starts, budget);
  return shaping::ShapeSearch(play).best();
}

}  // namespace outplay::solutions
