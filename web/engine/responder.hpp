#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "outplay/render/record.hpp"
#include "request.hpp"

namespace outplay::web {

/// The page's own name for a setting.
std::string as_control(const Mention& mention);
Error for_the_page(const Error& error);

/// Answers the page. Every request says all that it depends on, so the page may end the worker at
/// any time; what is kept here only saves work.
class Responder {
 public:
  explicit Responder(std::function<void(const Progress&)> progress)
      : progress_(std::move(progress)) {}

  void answer(const Request& request, RecordWriter& out);
  /// The values of the table that was asked for last.
  std::vector<double>& values() { return values_; }

 private:
  Options options_of(const Request& request);
  Game& game(const Request& request);
  Match& match(const Request& request);

  void write_state(const Request& request, RecordWriter& out);
  void write_info(const Request& request, RecordWriter& out);
  void write_formula(const Request& request, RecordWriter& out);
  void write_value(const Request& request, RecordWriter& out);

  std::function<void(const Progress&)> progress_;
  std::vector<std::string> game_key_;
  std::optional<Game> game_;
  std::array<std::string, 3> match_key_;
  std::unique_ptr<Match> match_;
  std::vector<Turn> turns_;
  std::vector<double> values_;
};

}  // namespace outplay::web
