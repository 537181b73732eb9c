#pragma once

#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/positions.hpp"
#include "outplay/games/rule_file/rule_file.hpp"

namespace outplay::formulas {

/// The formulas that have been sought for one rule file: for any givens, or for some that are
/// fixed.
class Shelf {
 public:
  struct Entry {
    std::unique_ptr<AnyGame> game;
    std::optional<Derivation> derivation;
    Formula formula;
    bool fixes_givens = false;
    Effort led = 0;     ///< The work of the searches that it could have saved.
    Effort effort = 0;  ///< That of its last attempt.
  };

  /// How hard to seek what is not there yet. By default, not at all.
  struct Funds {
    /// More work of a search, and how many times that a formula deserves.
    struct Earnings {
      Effort led;
      double share;
    };

    Effort most = 0;
    std::optional<Earnings> earned;  ///< Without these it gets the most at once.
  };

  /// A search that ends within this is not worth any formula.
  static Effort head_start(const Limits& limits) {
    return effort_within(limits, std::chrono::milliseconds(200), 0.1);
  }
  /// A position, as a prover has it.
  struct Covered {
    proofs::Prover& prover;
    PartValues parts;
  };

  std::optional<Covered> proof_for(const AnyRules& rules, const rules::States& position,
                                   bool needs_nim_value, const Limits& limits, const Funds& funds);
  /// The first formula that `serves`.
  const Entry* pattern_for(const AnyRules& rules, const rules::States& position,
                           bool needs_nim_value, const std::function<bool(const Entry&)>& serves,
                           const Limits& limits, const Funds& funds);

 private:
  /// Null unless an attempt has ended.
  Entry* entry(const AnyRules& rules, bool fixes_givens, Aim aim, const Limits& limits,
               Funds funds);

  std::map<std::string, Entry> entries_;
};

}  // namespace outplay::formulas
