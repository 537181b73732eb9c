#include "outplay/solutions/shape/guesses.hpp"

#include <algorithm>

namespace outplay::solutions::shaping {
namespace {

/// Each is tried against each variable, in each round.
constexpr std::size_t most_anchors = 10;
constexpr std::size_t most_stopping_points = 6;

TermPtr without_offset(TermPtr term) {
  while ((term->fn == Fn::add || term->fn == Fn::subtract) && (*term)[1].fn == Fn::constant)
    term = term->parts[0];
  return term;
}

class Guesser {
 public:
  Guesser(const Play& play, const Facts& inputs) : play_(play), inputs_(inputs) {
    for (const TermPtr& term : play.deciding)
      for_each_reached(play.program, term, [&](const Term& it) { note_parts(it); });
    for (const rules::Variable& it : play.program.variables) {
      if (it.kind == rules::Declaration::state && it.first) note(it.first->term);
    }
    for (const rules::Variable& it : play.program.variables) {
      if (it.kind == rules::Declaration::state) continue;
      const TermPtr variable = term_for(it);
      if (it.slot.type == Type{} || it.slot.type.levels() > 0)
        add_anchor(it.slot.type == Type{} ? variable : size_of(variable));
    }
    for (std::size_t column = 0; column < play.starts.size(); ++column) {
      if (play.state[column]->type == Type{}) numbers_.push_back(column);
    }
  }

  std::vector<Bound> usual() {
    for (std::size_t column = 0; column < play_.starts.size(); ++column) {
      const TermPtr& variable = play_.state[column];
      if (variable->type == Type{}) {
        for (const bool is_upper : {false, true})
          add_each({column, Bound::number, variable, is_upper}, anchors(is_upper));
      }
      if (variable->type.levels() > 0) guess_length(column);
      if (variable->type != a_set && variable->type != rules::integers) continue;
      const Loop loop(play_.program, variable);
      found_.push_back({column, Bound::items, loop.item, false, nullptr, 0, loop});
      add_each({column, Bound::items, loop.item, true, nullptr, 0, loop},
               variable->type == a_set ? anchors(true) : Terms{nullptr});
    }
    guess_pairs();
    return std::move(found_);
  }

  std::vector<Bound> loose(const std::vector<Bound>& known) {
    for (const std::size_t column : numbers_) {
      for (const bool is_upper : {false, true}) {
        const auto is_it = [&](const Bound& it) {
          return it.column == column && it.subject == Bound::number && it.is_upper == is_upper;
        };
        if (std::any_of(known.begin(), known.end(), is_it)) continue;
        Terms others{rules::numeral(0)};
        others.insert(others.end(), fixed_.begin(), fixed_.end());
        for (TermPtr& other : others)
          other = combined(is_upper ? Fn::most : Fn::least, {start(column, is_upper), other});
        add_each({.column = column,
                  .subject = Bound::number,
                  .quantity = play_.state[column],
                  .is_upper = is_upper,
                  .is_loose = true},
                 others);
      }
    }
    return std::move(found_);
  }

 private:
  /// Is it made from the givens and the constants alone, by no function of the rules?
  bool is_fixed(const Term& term) const {
    const auto& variables = play_.program.variables;
    if (term.fn == Fn::variable) {
      return std::any_of(variables.begin(), variables.end(), [&](const rules::Variable& it) {
        return term.is_variable(it.slot.reg) && it.kind != rules::Declaration::state;
      });
    }
    return term.fn != Fn::apply && term.steps.empty() &&
           std::all_of(term.parts.begin(), term.parts.end(),
                       [&](const TermPtr& part) { return is_fixed(*part); });
  }

  void add_anchor(const TermPtr& term) {
    const auto is_same = [&](const TermPtr& it) { return are_equal(inputs_, it, term); };
    if (fixed_.size() < most_anchors && !is_constant(term) && inputs_.is_safe(term) &&
        std::none_of(fixed_.begin(), fixed_.end(), is_same))
      fixed_.push_back(term);
  }

  bool is_constant(const TermPtr& term) const {
    const auto high = inputs_.ceiling(term);
    return high && inputs_.proves(at_least(term, *high));
  }

  void note(const TermPtr& term) {
    if (term->type != Type{} || term->fn == Fn::constant || !is_fixed(*term)) return;
    const auto is_seen = [&](const TermPtr& it) { return are_same(it, term); };
    if (seen_.size() > most_anchors * most_anchors ||
        std::any_of(seen_.begin(), seen_.end(), is_seen))
      return;
    seen_.push_back(term);
    add_anchor(without_offset(term));
  }

  /// What a loop runs to, or something else is compared with or divided by.
  void note_parts(const Term& term) {
    for (const Step& step : term.steps) {
      if (step.kind == Step::range) note(step.last);
    }
    const bool compares = term.fn == Fn::less || term.fn == Fn::at_most || term.fn == Fn::equal ||
                          term.fn == Fn::least || term.fn == Fn::most || term.fn == Fn::modulo;
    if (!compares || is_fixed(term)) return;
    for (const TermPtr& part : term.parts) note(part);
  }

  TermPtr start(std::size_t column, bool is_upper) const {
    return is_upper ? play_.starts[column].most : play_.starts[column].least;
  }

  /// The columns whose starts are neither a number nor one of the other anchors.
  const std::vector<std::size_t>& free_starts() {
    if (free_starts_) return *free_starts_;
    free_starts_.emplace();
    for (const std::size_t column : numbers_) {
      const TermPtr it = start(column, true);
      const auto is_same = [&](const TermPtr& other) { return are_equal(inputs_, it, other); };
      if (!is_single(play_.starts[column]) ||
          !first_value(play_.program, declaration_of(play_.program, column)) ||
          (!is_constant(it) && std::none_of(fixed_.begin(), fixed_.end(), is_same)))
        free_starts_->push_back(column);
    }
    return *free_starts_;
  }

  Terms anchors(bool is_upper) {
    Terms all{nullptr};
    all.insert(all.end(), fixed_.begin(), fixed_.end());
    Terms starts;
    for (const std::size_t column : free_starts()) starts.push_back(start(column, is_upper));
    all.insert(all.end(), starts.begin(), starts.end());
    if (!is_upper) return all;
    for (std::size_t column = 0; column < play_.starts.size(); ++column) {
      if (play_.state[column]->type.levels() > 0 && is_single(play_.starts[column]))
        all.push_back(size_of(start(column, true)));
    }
    if (starts.size() > 1)
      all.insert(all.end(), {combined(Fn::most, starts), combined(Fn::add, starts)});
    return all;
  }

  void add_each(Bound bound, const Terms& anchors) {
    for (const TermPtr& anchor : anchors) {
      bound.anchor = anchor;
      found_.push_back(bound);
    }
  }

  void guess_length(std::size_t column) {
    const TermPtr length = size_of(play_.state[column]);
    Terms own{nullptr};
    if (is_single(play_.starts[column])) own.push_back(size_of(start(column, true)));
    add_each({column, Bound::length, length, false}, own);
    own.insert(own.end(), fixed_.begin(), fixed_.end());
    add_each({column, Bound::length, length, true}, own);
  }

  void guess_pairs() {
    for (const std::size_t a : numbers_) {
      for (const std::size_t b : numbers_) {
        const TermPtr& x = play_.state[a];
        const TermPtr& y = play_.state[b];
        if (a != b) found_.push_back({a, Bound::pair, x, true, y, 0, std::nullopt, b});
        if (a >= b) continue;
        Terms totals{combined(Fn::add, start(a, true), start(b, true))};
        totals.insert(totals.begin(), fixed_.begin(), fixed_.end());
        add_each({a, Bound::pair, combined(Fn::add, x, y), true}, totals);
      }
    }
  }

  const Play& play_;
  const Facts& inputs_;
  Terms seen_;
  Terms fixed_;
  std::vector<std::size_t> numbers_;
  std::optional<std::vector<std::size_t>> free_starts_;
  std::vector<Bound> found_;
};

}  // namespace

std::vector<Bound> guessed_bounds(const Play& play, const Facts& inputs) {
  return Guesser(play, inputs).usual();
}

std::vector<Bound> loose_bounds(const Play& play, const Facts& inputs,
                                const std::vector<Bound>& known) {
  return Guesser(play, inputs).loose(known);
}

std::vector<Word> stopping_points(const Play& play) {
  std::vector<Word> points;
  for (const TermPtr& term : play.deciding) {
    for_each_reached(play.program, term, [&](const Term& it) {
      if (it.fn != Fn::equal) return;
      for (const TermPtr& part : it.parts) {
        const Word n = part->value;
        if (part->fn == Fn::constant && part->notation == rules::Notation::usual && n > INT32_MIN &&
            n < INT32_MAX && points.size() < most_stopping_points &&
            std::count(points.begin(), points.end(), n) == 0)
          points.push_back(n);
      }
    });
  }
  return points;
}

}  // namespace outplay::solutions::shaping
