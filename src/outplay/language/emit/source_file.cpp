#include "outplay/language/emit/source_file.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/language/emit/lowering.hpp"
#include "outplay/language/front/hoisting.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::codegen {
namespace {

std::string lines_of(const std::vector<std::string>& lines) {
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

Code SourceFile::like(const InputSpec& input) const {
  Int128 most = 1;
  for (int i = 0; i < digits_; ++i) most *= 10;
  if (input.most && (digits_ == most_digits || *input.most < most)) most = *input.most;
  const bool is_text = input.type.base == Type::text;
  if (is_text && language_.has("bytes") &&
      std::any_of(input.alphabet.begin(), input.alphabet.end(), [](char32_t c) { return c > 127; }))
    fail_input("The code would take {} as bytes, but it has characters beyond ASCII. Use {}.",
               input.name, marked({Setting::lang, "python"}));
  Code made{"",
            Code::whole,
            is_text ? Code::letter : Code::number,
            input.type.levels() + (input.type.base == Type::set ? 1 : 0),
            {input.low < 0 ? std::min<Int128>(input.low, -most) : 0, most}};
  made.longest = input.longest.value_or(made.longest);
  return made;
}

const Code& SourceFile::define(Function which) {
  if (defined_.contains(which)) return defined_.at(which);
  const Code name{split(language_["names"], ' ')[which]};
  Writer out(language_);
  Lowering body(out);
  out.margin = language_.has("depth") ? 1 : 0;
  std::vector<std::string> parameters;
  for (const InputSpec& input : solution.inputs) {
    const Code value = like(input).worded({out.fresh_name(input.name)});
    const std::string kind = Writer::kind_of(value);
    body.bind(input.name, value);
    parameters.push_back(
        out.fill(value.depth > 0 ? out.first_of({"list parameter", "parameter"}) : "parameter",
                 {out.fill(out.first_of({"given " + kind, "type " + kind})), value})
            .text);
  }
  const rules::FormulaTerms& terms = solution.terms;
  const bool is_test = which <= loses;
  const bool negates = which == wins && !terms.winning_if;
  const TermPtr formula = hoisted(std::array{negates ? terms.losing_if : terms.winning_if,
                                             terms.losing_if, terms.score, terms.nim_value}
                                      .at(which));
  const Code all_parameters{fmt::format("{}", fmt::join(parameters, ", "))};
  Code result;
  body.block("function", {name, all_parameters, out.fill(is_test ? "type test" : "type number")},
             [&] {
               result = is_test ? body.test(formula, !negates) : body.number(formula);
               if (result.is_wide) throw TooLarge();
               out.say("return", {result});
             });
  functions_.push_back(lines_of(out.lines));
  main.used.insert(out.used.begin(), out.used.end());
  if (!is_test)
    solution.formula.status = std::max(solution.formula.status, solution.formula.value_status);
  return defined_[which] = {.text = name.text, .base = result.base, .bounds = result.bounds};
}

std::string SourceFile::heading() const {
  const Formula& formula = solution.formula;
  std::string words =
      formula.status == Formula::Status::proved
          ? "Proved"
          : fmt::format("Observed on {}, and not proved", counted(formula.checked, "position"));
  if (!formula.holds_for.empty())
    words += (formula.status == Formula::Status::proved ? " for " : ", for ") + formula.holds_for;
  const bool is_bounded =
      std::all_of(solution.inputs.begin(), solution.inputs.end(), [&](const InputSpec& it) {
        return (it.most && digits_ == most_digits) || it.type.base == Type::text;
      });
  if (language_.has("widen") && !is_bounded)
    words += fmt::format(". Nothing overflows with numbers up to 10^{}", digits_);
  // Some compilers act on a backslash in a comment.
  std::replace_if(
      words.begin(), words.end(), [](char c) { return c < ' ' || c > '~' || c == '\\'; }, '?');
  return words + '.';
}

std::string SourceFile::text(const std::string& layout) {
  const std::string gap = language_.has("gap") ? language_["gap"] + '\n' : "\n\n";
  main.used.insert(layout);
  std::set<std::string> imports;
  std::string helpers;
  for (const std::string& used : main.used) {
    if (language_.has("import " + used)) {
      for (const std::string& line : split(language_["import " + used], '\n')) imports.insert(line);
    }
    if (!language_.has("helper " + used)) continue;
    const std::string margin = language_.has("depth") ? "\t" : "";
    helpers += margin;
    for (const char c : language_["helper " + used])
      helpers += c == '\n' ? c + margin : std::string{c};
    helpers += gap;
  }
  const std::string top = imports.empty() ? "" : lines_of({imports.begin(), imports.end()}) + gap;
  const std::string caveat =
      main.has_relied_on_64_bits
          ? main.fill("comment", {{"As in the rules, each step of the output must fit 64 bits."}})
                    .text +
                '\n'
          : "";
  const std::string tabbed = main.fill("comment", {{heading()}}).text + '\n' + caveat +
                             main.fill(layout, {{top},
                                                {helpers},
                                                {fmt::format("{}", fmt::join(functions_, gap))},
                                                {lines_of(main.lines)}})
                                 .text +
                             '\n';
  const std::size_t spaces = std::stoul(language_["indent"]);
  std::string spaced;
  for (const char c : tabbed)
    spaced += c == '\t' && spaces > 0 ? std::string(spaces, ' ') : std::string{c};
  return spaced;
}

std::string source_of(const Solution& solution, const rules::Program* judged,
                      const Language& language) {
  for (int digits = SourceFile::most_digits; digits > 0; digits -= 3) {
    try {
      SourceFile file(solution, language, digits);
      if (judged == nullptr) file.define(SourceFile::wins);
      if (judged != nullptr) write_judge_program(*judged, file);
      return file.text(judged != nullptr ? "program" : "file");
    } catch (const TooLarge&) {
      continue;
    }
  }
  fail_input("The formula's numbers are too large for that language. Use {}.",
             marked({Setting::lang, "python"}));
}

}  // namespace outplay::codegen
