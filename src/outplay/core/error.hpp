#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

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

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Error(Kind kind, const std::string& message, Place place)
      : std::runtime_error(message),
        kind_(kind),
        place_(std::make_shared<const Place>(std::move(place))) {}

  Kind kind() const { return kind_; }
  /// Null where no single place is at fault.
  const Place* place() const { return place_.get(); }

 private:
  Kind kind_;
  std::shared_ptr<const Place> place_;
};

[[noreturn]] inline void fail_input(const std::string& message) {
  throw Error(Error::Kind::input, message);
}

[[noreturn]] inline void fail_budget(const std::string& message) {
  throw Error(Error::Kind::budget, message);
}

}  // namespace outplay
