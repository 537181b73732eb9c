#include "outplay/theory/values/heat.hpp"

#include <algorithm>

namespace outplay {
namespace {

using Point = Thermograph::Point;
/// Corners from temperature 0 up. Between two it is upright or at 45°, and past the last it is
/// upright.
using Wall = std::vector<Point>;

Dyadic value_at(const Wall& wall, const Dyadic& temperature) {
  std::size_t next = 1;
  while (next < wall.size() && wall[next].temperature <= temperature) ++next;
  const Point& below = wall[next - 1];
  if (next == wall.size() || wall[next].value == below.value) return below.value;
  return wall[next].value > below.value ? below.value + (temperature - below.temperature)
                                        : below.value - (temperature - below.temperature);
}

std::vector<Dyadic> corners_of(const Wall& a, const Wall& b) {
  std::vector<Dyadic> all;
  for (const Wall* wall : {&a, &b}) {
    for (const Point& point : *wall) all.push_back(point.temperature);
  }
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

/// Adds a point, in place of the last if that is no corner.
void extend(Wall& wall, const Point& point) {
  if (!wall.empty() && wall.back().temperature == point.temperature) return;
  if (wall.size() > 1 &&
      (wall.end()[-2].value == wall.back().value) == (wall.back().value == point.value))
    wall.pop_back();
  wall.push_back(point);
}

/// The one that is better for `side`, at each temperature. Where two cross, one is upright.
Wall outer(const Wall& a, const Wall& b, Side side) {
  Wall both;
  Dyadic last_gap;
  Dyadic last;
  for (const Dyadic& temperature : corners_of(a, b)) {
    const Dyadic x = value_at(a, temperature);
    const Dyadic y = value_at(b, temperature);
    const Dyadic gap = x - y;
    if (std::min(gap, last_gap) < Dyadic() && std::max(gap, last_gap) > Dyadic()) {
      const Dyadic crossing = last + std::max(last_gap, -last_gap);
      extend(both, {crossing, value_at(a, crossing)});
    }
    extend(both, {temperature, side == Side::left ? std::max(x, y) : std::min(x, y)});
    last = temperature;
    last_gap = gap;
  }
  return both;
}

/// Where the walls meet, once each has paid the tax.
Dyadic meeting(const Wall& left, const Wall& right) {
  const auto gap_at = [&](const Dyadic& t) {
    return value_at(left, t) - value_at(right, t) - t - t;
  };
  Dyadic last;
  for (const Dyadic& temperature : corners_of(left, right)) {
    if (gap_at(temperature) > Dyadic()) {
      last = temperature;
    } else {
      const bool is_steep = gap_at(last) - gap_at(temperature) > temperature - last;
      return last + (is_steep ? gap_at(last).half() : gap_at(last));
    }
  }
  return last + gap_at(last).half();
}

}  // namespace

Thermograph Heat::from_options(Form form) {
  if (const Simple* it = forms_.simple(form))
    return {{{{}, it->number}},
            {{{}, it->number}},
            forms_.is_number(form) ? Dyadic(-1, it->number.exponent()) : Dyadic(),
            it->number};
  std::array<Wall, 2> scaffolds;
  for (const Side side : {Side::left, Side::right}) {
    Wall& best = scaffolds[static_cast<std::size_t>(side)];
    for (const Form option : forms_.options(form, side)) {
      const Wall& reply = side == Side::left ? known_.at(option).right : known_.at(option).left;
      forms_.budget.spend(64 * (best.size() + reply.size()));
      best = best.empty() ? reply : outer(best, reply, side);
    }
  }
  Thermograph made{.temperature = meeting(scaffolds[0], scaffolds[1])};
  made.mean = value_at(scaffolds[0], made.temperature) - made.temperature;
  for (std::size_t side = 0; side < 2; ++side) {
    Wall& wall = side == 0 ? made.left : made.right;
    for (const auto& [temperature, value] : scaffolds[side]) {
      if (temperature < made.temperature)
        extend(wall, {temperature, side == 0 ? value - temperature : value + temperature});
    }
    extend(wall, {made.temperature, made.mean});
  }
  return made;
}

const Thermograph& Heat::of(Form form) {
  for (const Form it : known_.contains(form) ? std::vector<Form>() : forms_.positions(form)) {
    if (known_.contains(it)) continue;
    Thermograph made = from_options(it);
    claim_.grow((2 * sizeof made) +
                ((made.left.capacity() + made.right.capacity()) * sizeof(Point)));
    known_[it] = std::move(made);
  }
  return known_.at(form);
}

Form Heat::cooled(Form form, const Dyadic& temperature) {
  of(form);
  const std::array taxes{forms_.of(Simple{-temperature}), forms_.of(Simple{temperature})};
  boost::unordered_flat_map<Form, Form> cool;
  for (const Form it : forms_.positions(form)) {
    const Thermograph& own = known_.at(it);
    if (temperature > own.temperature || forms_.simple(it) != nullptr) {
      cool[it] = temperature > own.temperature ? forms_.of(Simple{own.mean}) : it;
      continue;
    }
    std::array sides{forms_.options(it, Side::left), forms_.options(it, Side::right)};
    for (std::size_t side = 0; side < 2; ++side) {
      for (Form& option : sides[side]) option = forms_.sum(cool.at(option), taxes[side]);
    }
    cool[it] = forms_.of(sides[0], sides[1]);
  }
  return cool.at(form);
}

}  // namespace outplay
