#pragma once

#include "outplay/core/budget.hpp"
#include "outplay/core/table.hpp"
#include "outplay/language/logic/theorem.hpp"

namespace outplay::proofs {

/// The nim value of every heap, from a proved period. It decides formulas that repeat too: those
/// made of polynomials, division and remainders by constants, and comparisons of the heap with
/// constants. If both sides are polynomials of degree d on each residue of a common period, they
/// agree for ever once they agree through d + 1 such periods.
class PeriodTheorem final : public Theorem {
 public:
  struct Range {
    std::uint64_t first = 0;  ///< The least heap that claims are about.
    /// A claim that would have to be tested on this heap or beyond is not decided.
    std::uint64_t end = 0;
  };

  /// `table` has a period, and reaches through it once.
  PeriodTheorem(Table table, Field heap, std::optional<Parts> parts, Range range, Budget& budget);

  const std::vector<Field>& fields() const override { return fields_; }

 private:
  Subject known() const override { return Subject::nim_value; }
  std::optional<Parts> parts() const override { return parts_; }
  Decision compare(const Statement& claim) override;
  Int128 nim_value(std::uint64_t heap) const;

  Table table_;
  Period period_;
  std::vector<Field> fields_;
  std::optional<Parts> parts_;
  Range range_;
  Budget& budget_;
};

}  // namespace outplay::proofs
