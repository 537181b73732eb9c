#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "outplay/core/settings.hpp"

namespace outplay {

/// Where in a text a mistake is. Lines and columns count characters from 1, as editors do.
struct Place {
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::string excerpt;      ///< The line around the mistake: valid UTF-8 with no control codes.
  std::uint32_t caret = 0;  ///< How many characters of the excerpt come before the mistake.
  std::string source;       ///< The text's name, where it is not the position.
};

/// The one exception that the library throws. Its message names the cause and the cure.
class Error : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    input,        ///< The request is wrong.
    budget,       ///< The request is right, but needs more time or memory than it was given.
    interrupted,  ///< `Limits::cancelled` said to stop.
  };

  /// `message` may hold `marked` mentions of settings. `what()` spells them as options.
  Error(Kind kind, const std::string& message);
  Error(Kind kind, const std::string& message, Place place);

  Kind kind() const { return kind_; }
  /// Null where no single place is at fault.
  const Place* place() const { return place_.get(); }
  /// The settings that the message names.
  std::vector<Mention> cure() const;
  /// The same error in a front end's own words.
  Error worded(const std::function<std::string(const Mention&)>& speller) const;
  /// Another message, of the same kind and at the same place.
  Error saying(const std::string& message) const;
  /// The message before it was spelled, to make another error from.
  const std::string& unspelled() const { return *message_; }

 private:
  Kind kind_;
  std::shared_ptr<const std::string> message_;
  std::shared_ptr<const Place> place_;
};

[[noreturn]] void fail_input(const std::string& message);
[[noreturn]] void fail_budget(const std::string& message);

/// Runs `work`. False if that meets an input error; any other error goes on.
template <class Work>
bool is_accepted(const Work& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return false;
  }
}

}  // namespace outplay
