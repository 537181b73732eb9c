#pragma once

#include <optional>

#include "outplay/language/logic/proof.hpp"

namespace outplay::proofs {

/// An input that is a sum of games: the numbers of a list, or the runs of one cell in a text.
struct Parts {
  rules::TermPtr list;  ///< `xs`, or `runs(s, "+")`.
  std::string field;    ///< What the theorem calls one part.
};

/// What a claim says of each part, if there are `parts`; and else the claim itself. A claim about a
/// sum must be `xor(VALUE for x in PARTS)`, or that `== 0`. By Sprague and Grundy, it is right if
/// VALUE is each part's nim value. Throws `Unprovable` for any other form.
Statement of_one_part(const Statement& claim, const std::optional<Parts>& parts);

/// The result of every start in a range, as induction or a period has shown it. A formula is called
/// proved only when `decide` has held that very formula against this, on the whole range.
class Theorem {
 public:
  struct Decision {
    bool holds = false;
    /// Where it does not: a start at which it may be wrong, by the theorem's `fields`.
    NamedValues doubt;
    bool is_surely_wrong = false;  ///< Otherwise that may be no true position, or no valid one.
  };

  Theorem(const Theorem&) = delete;
  Theorem& operator=(const Theorem&) = delete;
  virtual ~Theorem() = default;

  /// Throws `Unprovable` for a claim of a form that it cannot decide.
  Decision decide(const Statement& claim);
  /// Can it tell that of a position?
  bool speaks_of(Subject subject) const { return is_test(subject) || subject == known(); }
  /// A position's; in a sum of parts, one part's.
  virtual const std::vector<Field>& fields() const = 0;

 protected:
  Theorem() = default;

  virtual Subject known() const = 0;
  /// Nothing unless the input is a sum, and the theorem is about one of its parts.
  virtual std::optional<Parts> parts() const = 0;
  virtual Decision compare(const Statement& claim) = 0;
};

}  // namespace outplay::proofs
