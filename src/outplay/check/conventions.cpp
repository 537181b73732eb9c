#include "outplay/check/conventions.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/text/number.hpp"

namespace outplay::checks {
namespace {

/// For first, second and draw.
constexpr std::array<std::array<std::string_view, 3>, 12> dialects{{{"first", "second", "draw"},
                                                                    {"first", "second", "tie"},
                                                                    {"true", "false", "draw"},
                                                                    {"1", "0", "-1"},
                                                                    {"yes", "no", "draw"},
                                                                    {"win", "lose", "draw"},
                                                                    {"win", "lose", "tie"},
                                                                    {"w", "l", "d"},
                                                                    {"alice", "bob", "draw"},
                                                                    {"alice", "bob", "tie"},
                                                                    {"1", "2", "0"},
                                                                    {"1", "-1", "0"}}};

/// In their own letter case.
std::vector<std::string> exact_words_of(std::string text) {
  std::replace_if(
      text.begin(), text.end(),
      [](char c) { return std::string_view("\t\r\n,[]()\"'").find(c) != std::string_view::npos; },
      ' ');
  std::vector<std::string> found = split(text, ' ');
  std::erase(found, "");
  return found;
}

std::optional<bool> as_truth(const std::vector<std::string>& words) {
  if (words.size() != 1) return std::nullopt;
  if (words[0] == "true" || words[0] == "yes") return true;
  if (words[0] == "false" || words[0] == "no" || words[0] == "none") return false;
  return std::nullopt;
}

std::optional<Integer> as_one_number(const std::vector<std::string>& words) {
  return words.size() == 1 ? parse_integer(words[0]) : std::nullopt;
}

/// A text as it is, or from between its quotes.
std::string unquoted(const std::string& text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return text;
  std::string plain;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) plain += text[text[i] == '\\' ? ++i : i];
  return plain;
}

/// What a function of a telling name returns.
std::optional<std::string> named_result(const Answer& answer, const std::string& field) {
  if (field == "winner") return answer.winner == Winner::first ? "true" : "false";
  if (answer.end_value) return answer.end_value->to_string();
  return answer.score ? std::optional(answer.score->to_string()) : std::nullopt;
}

}  // namespace

std::optional<ResultAndLine> as_result_and_line(std::string_view output) {
  const std::size_t open = output.find('[');
  const std::size_t close = output.find_last_not_of(") \t\r\n");
  if (open == std::string_view::npos || output[close] != ']') return std::nullopt;
  const std::vector<std::string> head = exact_words_of(std::string(output.substr(0, open)));
  if (head.size() != 1) return std::nullopt;
  ResultAndLine found{head[0], {}};
  if (close == open + 1) return found;
  // No move's text holds a comma.
  for (const std::string& move : split(output.substr(open + 1, close - open - 1), ','))
    found.moves.push_back(unquoted(move));
  return found;
}

std::vector<std::string> words_of(std::string_view text) { return exact_words_of(lowercase(text)); }

bool ReturnedOutput::agrees(const std::string& returned, const std::string& judged,
                            const std::function<Winner()>& winner) {
  if (exact_words_of(returned) == exact_words_of(judged)) return true;
  const std::vector<std::string> got = words_of(returned);
  const std::vector<std::string> wanted = words_of(judged);
  std::optional<bool> claim = as_truth(got);
  const auto is_number = [](const std::string& word) { return parse_integer(word).has_value(); };
  if (std::all_of(wanted.begin(), wanted.end(), is_number))
    return claim && as_one_number(wanted) == Integer(*claim ? 1 : 0);
  if (const auto number = as_one_number(got)) claim = *number != 0;
  if (!claim) return false;
  if (const auto truth = as_truth(wanted)) return *truth == *claim;
  if (verdicts_[0] != judged && verdicts_[1] != judged) {
    const auto side = static_cast<std::size_t>(winner());
    // A draw's words may yet turn out to be those of the result that is claimed.
    if (side >= verdicts_.size()) return !verdicts_.at(*claim ? 0 : 1);
    if (!verdicts_.at(side)) verdicts_.at(side) = judged;
  }
  return verdicts_.at(*claim ? 0 : 1) == judged;
}

std::optional<std::string> Convention::text(const Answer& answer, const CheckOptions& what) const {
  if (what.follows_name) return named_result(answer, field);
  if (is_stated)
    return what.expected ? what.expected(answer) : std::string(to_string(answer.winner));
  std::vector<std::string> pieces;
  for (const std::string& name : split(field, ',')) {
    const std::size_t before = pieces.size();
    if (name == "winner") pieces.push_back(words.at(static_cast<std::size_t>(answer.winner)));
    if (name == "score" && answer.score) pieces.push_back(answer.score->to_string());
    if (name == "end_value" && answer.end_value) pieces.push_back(answer.end_value->to_string());
    if (name == "nim_value" && answer.nim_value) pieces.push_back(answer.nim_value->to_string());
    if (name.starts_with("totals") && answer.totals)
      pieces.push_back((*answer.totals)[0].to_string());
    if (name == "totals" && answer.totals) pieces.push_back((*answer.totals)[1].to_string());
    if (name == "picks" && answer.picks)
      pieces.push_back(fmt::format("{}", fmt::join(*answer.picks, " ")));
    if (pieces.size() == before) return std::nullopt;
  }
  return fmt::format("{}", fmt::join(pieces, " "));
}

std::string Convention::in_words() const {
  if (field != "winner") return listed(split(field, ','), "and");
  const bool folds_draw = words[2] == words[0] || words[2] == words[1];
  return fmt::format("the winner, as {} or {}{}", words[0], words[1],
                     folds_draw ? ", with any draw as " + words[2] : "");
}

std::vector<Convention> conventions_for(const AnyGame& game, const CheckOptions& what) {
  const Convention output{.is_stated = true, .is_output = true};
  if (what.as_judge || what.follows_output) return {output};
  if (what.follows_name) {
    const Convention named{.field = what.field, .is_stated = true};
    const bool has_output =
        game.program() ? game.program()->output.has_value() : !game.info().words.empty();
    return has_output ? std::vector{named, output} : std::vector{named};
  }
  std::vector<std::string> own = what.words;
  for (std::string& word : own) word = lowercase(word);
  const bool may_draw = game.rules().kind != GameKind::impartial;
  std::vector<Convention> all{{what.field, {}, true}};
  const auto add = [&](const std::string& first, const std::string& second,
                       const std::string& draw) {
    // Where the words say what a draw counts as, it does so in any other words too.
    const bool is_settled = own.size() == 3;
    if (!is_settled || (own[2] != own[0] && own[2] != own[1]))
      all.push_back({"winner", {first, second, draw}});
    if (is_settled ? own[2] == own[1] : may_draw)
      all.push_back({"winner", {first, second, second}});
    if (is_settled ? own[2] == own[0] : may_draw) all.push_back({"winner", {first, second, first}});
  };
  if (what.field == "winner" && own.size() > 1)
    add(own[0], own[1], own.size() == 3 ? own[2] : "draw");
  for (const auto& [first, second, draw] : dialects) {
    if (what.field != "winner" || (own.empty() && !what.infers_field)) break;
    if (own.empty() || (own[0] != second && own[1] != first))
      add(std::string(first), std::string(second), std::string(draw));
  }
  if (!what.infers_field) return all;
  if (game.rules().kind != GameKind::scoring) all.push_back({"nim_value"});
  if (game.program() && game.program()->wants_high) all.push_back({"end_value"});
  for (const char* field :
       {"score", "totals.0", "totals", "score,picks", "totals.0,picks", "picks"}) {
    if (game.rules().kind == GameKind::scoring &&
        (game.rules().hooks.pick || !Convention{field}.ends_in_line()))
      all.push_back({field});
  }
  return all;
}

}  // namespace outplay::checks
