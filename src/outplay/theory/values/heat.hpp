#pragma once

#include "outplay/theory/values/forms.hpp"

namespace outplay {

/// Thermographs and cooling. It keeps those of all the positions on the way.
class Heat {
 public:
  explicit Heat(Forms& forms) : forms_(forms), claim_(forms.budget) {}

  /// Valid until the next call.
  const Thermograph& of(Form form);
  /// Requires a temperature of 0 or more.
  Form cooled(Form form, const Dyadic& temperature);

 private:
  Thermograph from_options(Form form);

  Forms& forms_;
  Claim claim_;
  boost::unordered_flat_map<Form, Thermograph> known_;
};

}  // namespace outplay
