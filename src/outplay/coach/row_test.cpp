#include "outplay/coach/row_test.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/text/scanner.hpp"

namespace outplay::coach {
namespace {

bool is_a_field(const std::string& name) {
  const std::vector<std::string> all = fields_for(GameKind::partizan, false);
  return name == "score" || std::count(all.begin(), all.end(), name) > 0;
}

/// Such a field is a word, and is only equal or unequal to another.
bool is_worded(const std::string& field) {
  return field == "winner" || field == "outcome_class" || field == "uptimal" ||
         field == "incentives" || field.ends_with("_options");
}

/// The first field that the text names, if any, other than the game's inputs.
std::optional<std::string> field_in(std::string text, const std::vector<Field>& inputs) {
  std::replace_if(text.begin(), text.end(), [](char c) { return !is_letter(c); }, ' ');
  for (const std::string& word : split(text, ' ')) {
    const auto has_this_name = [&](const Field& it) { return it.name == word; };
    if (is_a_field(word) && std::none_of(inputs.begin(), inputs.end(), has_this_name)) return word;
  }
  return std::nullopt;
}

void require_no_field(const std::string& text, const std::vector<Field>& inputs) {
  if (const std::optional<std::string> field = field_in(text, inputs))
    fail_input(
        "A test of {} is the field, a sign and a constant, with no brackets. Write tests like "
        "'temperature > 0 and temperature < 1'.",
        *field);
}

/// Empty if it is no sign.
std::vector<Relation> relations_for(std::string_view sign) {
  if (sign == "=" || sign == "==") return {Relation::equal};
  if (sign == "!=") return {Relation::less, Relation::greater, Relation::confused};
  if (sign == "<") return {Relation::less};
  if (sign == ">") return {Relation::greater};
  if (sign == "<=") return {Relation::less, Relation::equal};
  if (sign == ">=") return {Relation::greater, Relation::equal};
  return {};
}

}  // namespace

RowTest::RowTest(std::string_view text, const std::vector<Field>& inputs, Budget& budget)
    : budget_(budget) {
  bool starts_a_choice = false;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const std::size_t joint = rest.starts_with(" and ") ? 5 : rest.starts_with(" or ") ? 4 : 0;
    if (!rest.empty())
      depth += rest[0] == '(' || rest[0] == '[' ? 1 : rest[0] == ')' || rest[0] == ']' ? -1 : 0;
    if (!rest.empty() && (joint == 0 || depth > 0)) continue;
    clauses_.push_back(clause_of(std::string(text.substr(start, at - start)), inputs));
    clauses_.back().starts_a_choice = std::exchange(starts_a_choice, rest.starts_with(" or "));
    start = at + joint;
  }
}

RowTest::Clause RowTest::clause_of(const std::string& text, const std::vector<Field>& inputs) {
  const std::string option = as_option({Setting::where});
  const std::size_t sign = std::min(text.find_first_of("=!<>"), text.size());
  Clause clause{.field = trimmed(text.substr(0, sign))};
  const bool is_an_input = std::any_of(inputs.begin(), inputs.end(),
                                       [&](const Field& it) { return it.name == clause.field; });
  if (is_an_input || !is_a_field(clause.field)) {
    const bool is_one_word =
        !clause.field.empty() && std::all_of(clause.field.begin(), clause.field.end(), is_letter);
    if (is_one_word && !is_an_input)
      fail_input("'{}' is no field, and no input.{} Write a test like 'temperature >= 2'.",
                 printable(clause.field),
                 suggestion(clause.field, fields_for(GameKind::partizan, false)));
    require_no_field(text, inputs);
    clause.on_inputs = std::make_unique<rules::Probe>(rules::Source{option, text}, inputs, budget_);
    return clause;
  }
  const std::size_t end =
      text.substr(std::min(sign + 1, text.size())).starts_with('=') ? sign + 2 : sign + 1;
  const std::string relation = text.substr(sign, end - sign);
  clause.accepted = relations_for(relation);
  clause.word = trimmed(text.substr(std::min(end, text.size())));
  const bool orders = relation.find_first_of("<>") != std::string::npos;
  if (clause.word.empty() || clause.accepted.empty() || (is_worded(clause.field) && orders))
    fail_input("'{}' is no test. Write one like 'temperature >= 2' or 'outcome_class == P'.",
               printable(text));
  require_no_field(clause.word, inputs);
  std::erase_if(clause.word, [](char c) { return c == '"' || c == '\''; });
  const std::vector<std::string> choices =
      split(clause.field == "winner" ? "first,second,draw" : "l,r,n,p", ',');
  if ((clause.field == "winner" || clause.field == "outcome_class") &&
      std::count(choices.begin(), choices.end(), lowercase(clause.word)) == 0)
    fail_input("No {} is '{}'. Use {}.", clause.field, printable(clause.word),
               clause.field == "winner" ? listed(choices, "or") : "L, R, N or P");
  if (!is_worded(clause.field)) clause.value = Value::parse(clause.word, budget_.limits());
  fields_.push_back(clause.field);
  return clause;
}

bool RowTest::holds(const Clause& clause, const Finding& finding) const {
  const std::optional<std::string> text = field_text(finding, clause.field);
  if (!text) return false;
  const auto accepts = [&](Relation found) {
    return std::count(clause.accepted.begin(), clause.accepted.end(), found) > 0;
  };
  if (!clause.value)
    return accepts(lowercase(*text) == lowercase(clause.word) ? Relation::equal
                                                              : Relation::confused);
  const bool has_form = clause.field == "value" && finding.appraisal && finding.appraisal->value;
  const Value own = has_form ? *finding.appraisal->value : Value::parse(*text, budget_.limits());
  return accepts(own.compare(*clause.value, budget_.limits()));
}

bool RowTest::passes(const Finding& finding, const NamedValues& inputs) {
  bool holds_so_far = true;
  for (Clause& clause : clauses_) {
    if (clause.starts_a_choice && std::exchange(holds_so_far, true)) return true;
    holds_so_far = holds_so_far && (clause.on_inputs ? clause.on_inputs->value(inputs) != 0
                                                     : holds(clause, finding));
  }
  return holds_so_far;
}

}  // namespace outplay::coach
