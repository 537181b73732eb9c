// Choosing among methods: the one place that does. It goes by counted work alone.
//
// 1. The *leader* is the first method that is able, or the quickest of those that follow it.
// 2. A method before the leader gives more, so it has a short try first.
// 3. The leader goes on for as long as it takes. Each time that its work has doubled, the *rivals*
//    take a turn, and one that is ready answers in its place.
// 4. If that answer lacks the value, a method that gives one gets as much work again.
#pragma once

#include <boost/container/small_vector.hpp>
#include <exception>
#include <optional>

#include "outplay/engine/session.hpp"

namespace outplay {

/// One request's turns.
class Schedule {
 public:
  Schedule(Session& session, const Erased& position, const Options& options,
           const Session::Work& work);

  void run();

 private:
  /// Offers, by their places in the game's list.
  using Offers = boost::container::small_vector<std::size_t, 16>;

  const Abilities& can(std::size_t offer) const { return session_.offers()[offer].can; }
  bool is_able(const Offer& offer) const;
  [[noreturn]] void fail_unable() const;
  /// Its place in `able_`.
  std::size_t choose_leader() const;

  void take_steps();
  /// Does that method end within so much work?
  bool attempt(std::size_t offer, Effort effort);
  /// False if the leader failed, and a rival answered.
  bool lead(std::size_t leader);
  /// True once one is ready.
  bool give_rivals_a_turn(std::size_t leader, bool is_last);
  void add_value(std::size_t offer, Effort effort);

  Session& session_;
  Budget& budget_;
  const Erased& position_;
  const Options& options_;
  const Session::Work& work_;
  bool is_free_;  ///< No one method is named.
  bool needs_value_;
  Offers able_;
  Offers rivals_;
  std::optional<std::size_t> ready_rival_;
  std::exception_ptr refusal_;  ///< A short try's, if more time or memory would not have helped.
  Effort led_ = 0;              ///< The work of this request, without the rivals'.
};

}  // namespace outplay
