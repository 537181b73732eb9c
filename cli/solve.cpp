#include "commands.hpp"
#include "open_game.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/outplay.hpp"
#include "outplay/render/coaching.hpp"
#include "outplay/render/prose.hpp"
#include "outplay/render/shown.hpp"
#include "outplay/render/thermograph.hpp"
#include "outplay/text/cases.hpp"
#include "printer.hpp"
#include "signals.hpp"
#include "source.hpp"

namespace outplay::cli {
namespace {

/// Asking for a field asks for the work behind it, and for no other.
Options options_for(const Arguments& arguments) {
  Options options = arguments.options;
  if (const auto fields = arguments.text(Setting::need)) ask_for_all(*fields, options);
  if (arguments.has(Setting::thermograph)) options.needs.value = true;
  if (!arguments.has(Setting::print)) return options;
  bool only_winner = true;
  std::uint64_t longest = 0;
  for (const std::string& field : split(arguments.given.at(Setting::print), ',')) {
    const std::vector<std::string> path = split(field, '.');
    options.ask_for(field);
    only_winner = only_winner && (path[0] == "winner" || path[0] == "score");
    const bool is_bare = std::string_view(" winner nim_value score end_value totals line picks ")
                             .find(' ' + path[0] + ' ') != std::string_view::npos;
    longest = std::max(longest, is_bare ? 0
                                : path[0] == "position" || path[0] == "value" || path.back() == "to"
                                    ? UINT64_MAX
                                    : options.longest_position);
  }
  options.winner_only = only_winner && !options.moves && !options.line && !options.explain;
  options.longest_position = longest;
  if (!options.moves && !options.explain) options.extras = Extras::none;
  return options;
}

class Solver {
 public:
  Solver(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        game_(open_game(arguments)),
        options_(options_for(arguments)),
        printer_(arguments, console) {
    console.watch(options_.limits);
  }

  int run() {
    Source source(arguments_.position, arguments_.text(Setting::file), options_.limits);
    if (source.is_terminal()) {
      console_.tell(fmt::format("Type or paste the position (such as {}), then press Ctrl-D.\n",
                                game_.info().example));
    }
    // Reading the input comes first, so that its memory counts against the same limit.
    const bool is_many = arguments_.has(Setting::judge) || arguments_.has(Setting::cases);
    const std::string_view text = arguments_.has(Setting::batch) ? ""
                                  : is_many                      ? source.whole()
                                                                 : source.position();
    options_.limits.held = source.bytes_held();
    if (arguments_.has(Setting::judge)) {
      // A judge counts these pages, which are mapped, too.
      options_.limits.held += source.bytes_mapped();
      game_.judge(text, [&](std::string_view lines) { console_.out() << Shown{lines}; }, options_);
    } else if (arguments_.has(Setting::batch)) {
      std::uint64_t number = 0;
      source.for_each_line([&](std::string_view line) { answer_case(input(line, ++number)); },
                           [&] { console_.out().flush(); });
    } else if (arguments_.has(Setting::tree)) {
      write_dot(game_.graph(input(text, 1), options_), console_.out());
    } else if (arguments_.has(Setting::cases)) {
      for (const Input& one :
           split_cases(text, arguments_.count(), game_.info(), options_.limits)) {
        answer_case(one);
      }
    } else {
      if (text.empty() && !arguments_.position)
        console_.tell("outplay: note: The input is empty.\n");
      const Answer answer = game_.solve(input(text, 1), options_);
      for (const std::string& note : answer.notes) console_.tell("outplay: note: " + note + "\n");
      if (const auto kind = arguments_.text(Setting::thermograph)) {
        draw_thermograph(answer, *kind);
      } else if (!printer_.print_record(answer)) {
        write_prose(game_.info(), answer, console_.has_colour(), console_.out());
      }
    }
    return status_;
  }

 private:
  Input input(std::string_view text, std::uint64_t line) const {
    Input result(text);
    result.count = arguments_.count();
    result.line = line;
    return result;
  }

  void draw_thermograph(const Answer& answer, const std::string& kind) {
    if (!answer.appraisal)
      fail_input(
          "Only the value of a partizan game or a sum has a thermograph. Use 'outplay sum', with "
          "no {}.",
          Setting::method);
    const Thermograph& graph = answer.appraisal->thermograph;
    if (kind == "text") return write_prose(graph, console_.out());
    if (kind == "svg") return write_svg(graph, answer.appraisal->text, console_.out());
    JsonWriter writer(console_.out());
    write_record(graph, writer);
    console_.out() << '\n';
  }

  /// One line of output, whatever happens. Bad input outranks a spent budget in the exit status.
  void answer_case(const Input& one) {
    stop_if_interrupted();
    try {
      const Answer answer = game_.solve(one, options_);
      for (const std::string& note : answer.notes) {
        console_.tell(fmt::format("outplay: note: line {}: {}\n", one.line, note));
      }
      if (printer_.print_record(answer)) return;
      write_prose_line(answer, console_.out());
      console_.out() << '\n';
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::interrupted) throw;
      if (status_ != 2) status_ = status_of(error);
      Place place;
      place.line = one.line;
      place.column = one.column;
      const Error placed = arguments_.advised(
          error.place() != nullptr ? error : Error(error.kind(), error.unspelled(), place));
      if (arguments_.has(Setting::json)) {
        printer_.print_record(placed);
      } else {
        console_.out() << "error: " << error_line(placed) << '\n';
      }
      console_.tell("outplay: " + error_line(placed) + "\n");
    }
  }

  const Arguments& arguments_;
  Console& console_;
  Game& game_;
  Options options_;
  Printer printer_;
  int status_ = 0;
};

}  // namespace

int run_solve(const Arguments& arguments, Console& console) {
  return Solver(arguments, console).run();
}

}  // namespace outplay::cli
