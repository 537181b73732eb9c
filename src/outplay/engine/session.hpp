#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "outplay/engine/offer.hpp"

namespace outplay {

/// A game's rules, with the methods that have been used on them and what those have learnt.
class Session {
 public:
  using Offers = std::shared_ptr<const std::vector<Offer>>;
  using Work = std::function<void(Method&)>;

  Session(const AnyRules& rules, Offers offers, bool misere, Budget& budget);

  AnyRules& rules() { return *rules_; }
  Budget& budget() { return budget_; }
  const std::vector<Offer>& offers() const { return *offers_; }

  /// Has `work` done by the methods that the schedule picks. The last run that ends is the one that
  /// counts. `options.method` is one of the offers' names, or "auto".
  void run(const Erased& position, const Options& options, const Work& work);

  /// The same, for work that has a result.
  template <class Question>
  auto ask(const Erased& position, const Options& options, Question question) {
    std::invoke_result_t<Question, Method&> reply{};
    run(position, options, [&](Method& method) { reply = question(method); });
    return reply;
  }

  /// The offer whose method is at work.
  const Offer& chosen() const { return (*offers_)[chosen_]; }

  /// Is there anything that a later request could use?
  bool has_learnt() const;

 private:
  friend class Schedule;

  Method& method(std::size_t offer);
  /// A method that is stopped half way through a change is not used again.
  void use(std::size_t offer, const Work& work);

  Offers offers_;
  Budget& budget_;
  std::unique_ptr<AnyRules> rules_;
  std::uint64_t edition_ = 0;
  std::vector<std::unique_ptr<Method>> methods_;  ///< By offer.
  std::unique_ptr<Method> spoilt_;                ///< Freeing it can wait.
  std::size_t chosen_ = 0;

  // What one request's schedule leaves for the next.
  Effort unanswered_ = 0;  ///< The leaders' work since the rivals' last turn.
  bool rival_has_won_ = false;
  bool has_needed_cycles_ = false;
};

}  // namespace outplay
