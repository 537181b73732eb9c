#include "outplay/engine/session.hpp"

#include <utility>

#include "outplay/engine/schedule.hpp"

namespace outplay {

Session::Session(const AnyRules& rules, Offers offers, bool misere, Budget& budget)
    : offers_(std::move(offers)), budget_(budget), rules_(rules.copy()), methods_(offers_->size()) {
  rules_->misere = misere;
}

void Session::run(const Erased& position, const Options& options, const Work& work) {
  spoilt_.reset();
  if (std::exchange(edition_, rules_->edition()) != rules_->edition()) {
    for (auto& outdated : methods_) outdated.reset();
    has_needed_cycles_ = false;
  }
  Schedule(*this, position, options, work).run();
}

Method& Session::method(std::size_t offer) {
  if (!methods_[offer]) methods_[offer] = offers()[offer].make(*rules_, budget_);
  return *methods_[offer];
}

void Session::use(std::size_t offer, const Work& work) {
  chosen_ = offer;
  const Abilities& can = offers()[offer].can;
  const auto keep_if = [&](bool is_sound) {
    if (!is_sound) spoilt_ = std::move(methods_[offer]);
  };
  try {
    work(method(offer));
  } catch (const GivingUp&) {
    throw;
  } catch (const CycleFound&) {
    keep_if(can.remembers);
    throw;
  } catch (const std::exception&) {
    keep_if(false);
    throw;
  } catch (...) {
    keep_if(can.resumes);
    throw;
  }
}

bool Session::has_learnt() const {
  bool learnt = false;
  for (std::size_t i = 0; i < methods_.size(); ++i) {
    // A method that is there to be counted must start afresh.
    if (methods_[i] && !offers()[i].can.remembers) return false;
    learnt = learnt || methods_[i];
  }
  return learnt;
}

}  // namespace outplay
