#include "arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <map>

#include "checkpoint_file.hpp"
#include "command_syntax.hpp"
#include "completion.hpp"
#include "help.hpp"
#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/number.hpp"
#include "quantities.hpp"

namespace outplay::cli {
namespace {

constexpr std::uint64_t largest_heap = 1'000'000'000'000'000'000;

/// "-5", "--++", "-" and "--" are positions. An option has a letter after its dashes.
bool looks_like_option(const std::string& word) {
  const std::size_t name = word.find_first_not_of('-');
  return (name == 1 || name == 2) && is_letter(static_cast<unsigned char>(word[name])) &&
         static_cast<unsigned char>(word[name]) < 0x80;
}

class Parser {
 public:
  Parser() {
    app_.set_help_flag();
    app_.option_defaults()->take_last();
    declare_solving();
    declare_input();
    declare_tables();
    declare_coaching();
    declare_output();
    declare_budget();
    flag("General", "-h,--help", help_, "Show this help");
    flag("General", "--version", version_, "Show the version");
    flag("General", "--signature", signature_,
         "A hash of a fixed workload, the same for every build");
    option(
        "General", "--generate", "KIND", "Write the man page, or completion for bash, zsh or fish",
        [&](const auto& kind) { generate_ = kind; }, "man bash zsh fish");
  }

  Arguments parse(const std::vector<std::string>& words) {
    std::vector<std::string> plain = read_options(words);
    if (version_) {
      result_.command = Command::version;
    } else if (help_ || (!plain.empty() && lowercase(plain[0]) == "help")) {
      result_.command = Command::help;
      result_.help = help_text(option_help());
    } else if (generate_) {
      result_.command = Command::help;
      result_.help = generated(*generate_);
    } else if (signature_) {
      result_.command = Command::signature;
    } else {
      read_command(std::move(plain), given_options(), result_);
      settle_combinations(result_);
      result_.count = count();
    }
    return std::move(result_);
  }

 private:
  void flag(const char* group, const char* name, bool& target, const char* help) {
    app_.add_flag(name, target, help)->group(group)->disable_flag_override();
  }

  /// Values arrive as text, since our own reader knows `1e6` and refuses `-1`.
  void option(const char* group, const char* name, const char* value, const char* help,
              const std::function<void(const std::string&)>& read, const char* choices = "") {
    choices_[name] = choices;
    app_.add_option_function<std::string>(name, read, help)->group(group)->type_name(value);
  }

  void declare_solving() {
    const char* const group = "What to show";
    Options& options = result_.options;
    flag(group, "--moves", options.moves, "Every legal move, with what it leads to");
    flag(group, "--line", options.line, "One whole game of best play");
    flag(group, "--explain", options.explain, "The reasoning, and the method's cost");
    option(
        group, "--tree", "dot", "The game graph of a small position, for Graphviz",
        [&](const auto& format) {
          if (lowercase(format) != "dot")
            fail_input("The one format of --tree is dot. Write --tree dot.");
          result_.tree = true;
        },
        "dot");
    flag(group, "--misere", options.misere, "Whoever makes the last move loses");
    flag(group, "--length", options.length,
         "How long the game lasts if the winner hurries and the loser stalls");
    option(
        group, "--method", "NAME", "auto, brute, memo, retrograde or (for cards) table",
        [&](const auto& name) { result_.options.method = name; },
        "auto brute memo retrograde table");
  }

  void declare_input() {
    const char* const group = "Input";
    option(group, "--rules", "TEXT", "The game's rules, in place of GAME",
           [&](const auto& text) { result_.rules = text; });
    option(group, "--file", "PATH", "Read the position from a file; - is standard input",
           [&](const auto& path) { result_.file = path; });
    flag(group, "--batch", result_.batch, "One position a line in, one answer a line out");
    flag(group, "--cases", result_.cases, "The input starts with the number of cases");
    flag(group, "--counted", counted_, "A list starts with its length");
    flag(group, "--no-count", uncounted_, "A list does not start with its length");
  }

  void declare_tables() {
    const char* const group = "Tables";
    option(group, "--to", "N", "The last heap of a table",
           [&](const auto& text) { result_.to = parse_count(text, "--to", 0, largest_heap); });
    option(
        group, "--format", "NAME", "text, csv, json, bfile or svg",
        [&](const auto& name) {
          const std::vector<std::string> formats{"text", "csv", "json", "bfile", "svg"};
          result_.format = lowercase(name);
          if (std::find(formats.begin(), formats.end(), result_.format) == formats.end()) {
            fail_input(fmt::format("There is no format '{}'. Use {}.", printable(name),
                                   listed(formats, "or")));
          }
        },
        "text csv json bfile svg");
    flag(group, "--summary", result_.summary, "The largest value, the sum and a histogram");
    flag(group, "--losing", result_.losing, "The losing heaps alone");
  }

  void declare_coaching() {
    const char* const group = "Play, review and check";
    CheckOptions& check = result_.check;
    option(
        group, "--as", "PLAYER", "Play as first (the default) or second",
        [&](const auto& player) {
          if (player != "first" && player != "second")
            fail_input("--as is first or second. Write one of those.");
          result_.player_starts = player == "first";
        },
        "first second");
    option(group, "--played", "MOVES", "The line to review, with commas between its moves",
           [&](const auto& text) { result_.played = parse_moves(text); });
    option(group, "--run", "COMMAND", "The program to check; it gets one position a run",
           [&](const auto& text) { result_.run = text; });
    option(group, "--losing-if", "TEST", "A formula in n to check against the losing heaps",
           [&](const auto& text) { result_.losing_if = text; });
    option(group, "--emit", "DIR", "Write the cases as .in and .out files",
           [&](const auto& text) { result_.emit = text; });
    option(group, "--min-size", "N", "The least heap or length", [&](const auto& text) {
      check.min_size = parse_count(text, "--min-size", 0, largest_heap);
    });
    option(group, "--max-size", "N", "The largest heap or length", [&](const auto& text) {
      check.max_size = parse_count(text, "--max-size", 0, largest_heap);
    });
    option(group, "--heaps", "K", "How many heaps a case has",
           [&](const auto& text) { check.heaps = parse_count(text, "--heaps", 1, 1'000'000); });
    app_.add_option_function<std::vector<std::string>>(
            "--range",
            [&](const auto& texts) {
              for (const std::string& text : texts) parse_ranges(text, check);
            },
            "Bounds on numbers: 1..500, or n=1..9,xs=0..3")
        ->group(group)
        ->type_name("RANGES")
        ->take_all()
        ->allow_extra_args(false);
    option(group, "--tries", "N", "How many cases; by default 1000",
           [&](const auto& text) { check.tries = parse_count(text, "--tries", 1, 10'000'000); });
    option(group, "--seed", "N", "For the random cases",
           [&](const auto& text) { check.seed = parse_count(text, "--seed", 0, INT64_MAX); });
  }

  void declare_output() {
    const char* const group = "Output";
    flag(group, "--json", result_.json, "One JSON object");
    option(
        group, "--print", "FIELD", "One bare JSON field: winner, totals.0, move.to",
        [&](const auto& field) { result_.print = field; },
        "winner nim_value score totals move.text move.to line picks");
    option(group, "--words", "A,B[,C]", "Your own words for first, second and draw",
           [&](const auto& words) { result_.words = words; });
  }

  void declare_budget() {
    const char* const group = "Budget";
    option(group, "--timeout", "SECONDS", "Give up after this long on one position",
           [&](const auto& text) { result_.options.limits.timeout = parse_seconds(text); });
    option(group, "--memory", "SIZE", "Such as 512M or 2G; by default half of what there is",
           [&](const auto& text) { result_.options.limits.memory = parse_size(text); });
    option(group, "--threads", "N", "By default one for each core", [&](const auto& text) {
      result_.options.limits.threads = parse_count(text, "--threads", 1, 4096);
    });
    option(group, "--max-heap", "N",
           "How far to compute nim values; by default a few seconds' work", [&](const auto& text) {
             result_.options.limits.max_heap = parse_count(text, "--max-heap", 0, largest_heap);
           });
    option(group, "--checkpoint", "FILE", "Save nim values as they come, and resume from them",
           [&](const auto& path) { result_.options.limits.checkpoint = checkpoint_file(path); });
  }

  std::vector<OptionHelp> option_help() const {
    std::vector<OptionHelp> rows;
    for (const CLI::Option* option : app_.get_options()) {
      const auto choices = choices_.find(option->get_name());
      rows.push_back({option->get_group(), option->get_name(),
                      takes_value(*option) ? option->get_type_name() : "",
                      option->get_description(), choices == choices_.end() ? "" : choices->second});
    }
    return rows;
  }

  std::string generated(const std::string& kind) const {
    if (kind == "man") return man_page(option_help());
    if (kind == "bash") return bash_completion(option_help());
    if (kind == "zsh") return zsh_completion(option_help());
    if (kind == "fish") return fish_completion(option_help());
    fail_input(fmt::format("--generate has no '{}'. Use man, bash, zsh or fish.", printable(kind)));
  }

  static bool takes_value(const CLI::Option& option) { return option.get_items_expected() > 0; }

  /// Hands the options to CLI11, and returns the other words. CLI11 would take "-5" for an option.
  std::vector<std::string> read_options(const std::vector<std::string>& words) {
    std::vector<std::string> plain;
    std::vector<std::string> options;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!looks_like_option(words[i])) {
        plain.push_back(words[i]);
        continue;
      }
      const std::size_t equals = words[i].find('=');
      const std::string name = words[i].substr(0, equals);
      const CLI::Option* option = app_.get_option_no_throw(name);
      if (option == nullptr) fail_unknown(name);
      if (!takes_value(*option)) {
        if (equals != std::string::npos) fail_input(name + " takes no value. Remove the '='.");
        options.push_back(name);
        continue;
      }
      const bool follows = i + 1 < words.size() &&
                           !(words[i + 1].starts_with("--") && looks_like_option(words[i + 1]));
      std::string value;
      if (equals != std::string::npos || follows) {
        value = equals == std::string::npos ? words[++i] : words[i].substr(equals + 1);
      }
      if (value.empty() && name == "--played" && (follows || equals != std::string::npos))
        value = " ";
      if (value.empty()) {
        fail_input(fmt::format("{0} needs a value. Write {0} {1}.", name, option->get_type_name()));
      }
      options.push_back(fmt::format("{}={}", name, value));
    }
    std::reverse(options.begin(), options.end());
    try {
      app_.parse(options);
    } catch (const CLI::ParseError& error) {
      fail_input(printable(error.what(), 200) + ". See 'outplay --help'.");
    }
    return plain;
  }

  [[noreturn]] void fail_unknown(const std::string& name) const {
    std::vector<std::string> names;
    for (const CLI::Option* option : app_.get_options()) names.push_back(option->get_name());
    fail_input(fmt::format("There is no option '{}'.{} 'outplay --help' lists them.",
                           printable(name), suggestion(name, names)));
  }

  std::vector<std::string> given_options() const {
    std::vector<std::string> names;
    for (const CLI::Option* option : app_.get_options()) {
      if (option->count() > 0) names.push_back(option->get_name());
    }
    return names;
  }

  Count count() const {
    if (counted_ && uncounted_)
      fail_input("--counted and --no-count cannot be used together. Drop one.");
    if (counted_) return Count::present;
    return uncounted_ ? Count::absent : Count::detect;
  }

  CLI::App app_;
  Arguments result_;
  std::map<std::string, std::string> choices_;
  std::optional<std::string> generate_;
  bool signature_ = false;
  bool help_ = false;
  bool version_ = false;
  bool counted_ = false;
  bool uncounted_ = false;
};

}  // namespace

Arguments parse_arguments(const std::vector<std::string>& words) { return Parser().parse(words); }

}  // namespace outplay::cli
