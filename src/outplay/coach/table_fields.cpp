#include "outplay/coach/table_fields.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::coach {
namespace {

using Text = std::optional<std::string>;
using Of = const Appraisal&;

Text text_of(const std::optional<Integer>& number) {
  return number ? Text(number->to_string()) : std::nullopt;
}
Text text_of(const std::optional<std::vector<std::string>>& all) {
  return all ? Text(fmt::format("{}", fmt::join(*all, ","))) : std::nullopt;
}

struct ValueField {
  std::string_view name;
  Text (*text)(Of);
};

constexpr auto value_fields = std::to_array<ValueField>({
    {"value", [](Of it) -> Text { return it.text; }},
    {"outcome_class", [](Of it) { return Text(outcome_class(it.to_zero)); }},
    {"temperature", [](Of it) -> Text { return it.thermograph.temperature.to_string(); }},
    {"mean", [](Of it) -> Text { return it.thermograph.mean.to_string(); }},
    {"left_stop", [](Of it) -> Text { return it.thermograph.left[0].value.to_string(); }},
    {"right_stop", [](Of it) -> Text { return it.thermograph.right[0].value.to_string(); }},
    {"birthday", [](Of it) { return text_of(it.birthday); }},
    {"atomic_weight", [](Of it) { return it.atomic_weight; }},
    {"reduced", [](Of it) { return it.reduced; }},
    {"uptimal", [](Of it) { return it.uptimal; }},
    {"left_options", [](Of it) { return text_of(it.left_options); }},
    {"right_options", [](Of it) { return text_of(it.right_options); }},
    {"incentives", [](Of it) { return text_of(it.incentives); }},
});

}  // namespace

std::vector<std::string> fields_for(GameKind kind, bool misere) {
  if (kind == GameKind::scoring) return {"winner", "score"};
  std::vector<std::string> names{"winner", "length"};
  if (misere || kind == GameKind::win_lose) return names;
  names.emplace_back("nim_value");
  constexpr std::size_t fields_of_a_nim_value = 2;  // `value` and `outcome_class`
  const std::size_t count =
      kind == GameKind::partizan ? value_fields.size() : fields_of_a_nim_value;
  for (const ValueField& it : std::span(value_fields).first(count)) names.emplace_back(it.name);
  return names;
}

void ask_for_field(const std::string& field, GameKind kind, Options& options) {
  const std::vector<std::string> known = fields_for(kind, options.misere);
  if (std::count(known.begin(), known.end(), field) == 0)
    fail_input("This table has no field '{}'.{} Use {}.", printable(field),
               suggestion(field, known), listed(known, "or"));
  options.ask_for(field);
  options.winner_only = options.winner_only && field == "winner";
}

std::optional<std::string> field_text(const Finding& finding, const std::string& field) {
  const Result& result = finding.result;
  if (field == "winner") return Text(to_string(result.winner));
  if (field == "score") return text_of(result.score);
  if (field == "nim_value") return text_of(result.nim_value);
  if (field == "length") return result.length ? Text(std::to_string(*result.length)) : std::nullopt;
  for (const ValueField& it : value_fields) {
    if (finding.appraisal && it.name == field) return it.text(*finding.appraisal);
  }
  if (!result.nim_value) return std::nullopt;
  if (field == "outcome_class") return *result.nim_value == 0 ? "P" : "N";
  return *result.nim_value == 0   ? "0"
         : *result.nim_value == 1 ? "*"
                                  : '*' + result.nim_value->to_string();
}

}  // namespace outplay::coach
