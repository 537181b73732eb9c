#pragma once

// How large a term's value can be, and how much work it takes to compute.

#include "outplay/solutions/shape/growth.hpp"
#include "outplay/solutions/shape/play.hpp"

namespace outplay::solutions::costing {

using rules::Word;

struct Extent {
  static Extent of_number(Growth above, Growth below) {
    return {std::move(above), std::move(below)};
  }
  static Extent of_count(Growth most) { return {std::move(most), Growth()}; }
  static Extent of_list(Growth length, Extent item);
  /// What holds of either.
  static Extent either(const Extent& a, const Extent& b);

  Growth size() const { return Growth::larger(above, below); }
  Extent element() const { return item ? *item : Extent(); }
  /// The numbers or characters in it, of that type.
  Growth bulk(Type type) const;

  Growth above = Growth::unknown();  ///< A number is from `-below` to `above`.
  Growth below = Growth::unknown();
  Growth length = Growth::unknown();   ///< Of a list, a text or a set.
  std::shared_ptr<const Extent> item;  ///< Null if nothing is known.
  bool is_fixed = false;               ///< It is a given or a constant.
};

/// The turns that some steps make, and their work in all.
struct Turns {
  Growth count{1};
  Growth work;
};

class Meter {
 public:
  Meter(const rules::Program& program, bool has_small_sets, Budget& budget)
      : program_(program),
        has_small_sets_(has_small_sets),
        budget_(budget),
        bare_(program, budget) {}

  Growth symbol(Symbol it);
  void bind(const rules::Term& variable, Extent extent);
  /// Adds the term's work to `work`.
  Extent measure(const TermPtr& term, Growth& work);
  Extent measure(const TermPtr& term);
  /// Their variables stay bound.
  Turns enter(const std::vector<rules::Step>& steps);
  /// How many numbers there are from one to the other.
  Growth span(const TermPtr& first, const TermPtr& last);

  std::vector<Symbol> symbols;
  /// Done once: running sums of fixed lists, and sets of their elements.
  Growth preparation;
  /// Gives a name to an exponent that is not linear; unknown if it cannot.
  std::function<Growth(const TermPtr&)> name_exponent;

 private:
  struct Bound {
    Word reg;
    std::optional<std::string> name;
    Extent extent;
  };
  using Extents = std::vector<Extent>;

  std::optional<Growth> always_within(const TermPtr& term) const;
  Extent variable(const rules::Term& term) const;
  Extent apply(const rules::Term& term, const Extents& parts, Growth& work);
  std::optional<Extent> number_call(const rules::Term& term, const Extents& parts, Growth& work);
  std::optional<Extent> set_call(const rules::Term& term, const Extents& parts, Growth& work) const;
  std::optional<Extent> reading_call(const rules::Term& term, const Extents& parts, Growth& work);
  std::optional<Extent> making_call(const TermPtr& term, const Extents& parts) const;
  Extent call(const TermPtr& term, const Extents& parts, Growth& work);

  const rules::Program& program_;
  bool has_small_sets_;
  Budget& budget_;
  proofs::Facts bare_;  ///< Under limits everything is O(1), so these have none.
  std::vector<Bound> scope_;
  std::vector<Word> open_functions_;
  std::size_t parts_seen_ = 0;
};

}  // namespace outplay::solutions::costing
