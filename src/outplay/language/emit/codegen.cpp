// Whole functions and programs.

#include "outplay/language/emit/codegen.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/emit/lowering.hpp"
#include "outplay/language/front/hoisting.hpp"
#include "outplay/language/run/judge_input.hpp"

namespace outplay::codegen {
namespace {

using rules::Layout;

rules::Node parsed(const std::string& text) {
  return rules::hoisted(rules::parse_expression({"the formula", text}));
}

std::string lines_of(const std::vector<std::string>& lines) {
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// What `output` puts between two items: a space, unless one is empty or breaks the line there.
/// Between two items, the lesser of their gaps holds.
enum class Gap : std::uint8_t { none, varies, space };

bool has_blank_or_break(const rules::Node& node) {
  if (!node) return false;
  if (node->kind == rules::Expression::string)
    return node->text.empty() || node->text.find('\n') != std::string::npos;
  return std::any_of(node->parts.begin(), node->parts.end(), has_blank_or_break) ||
         std::any_of(node->clauses.begin(), node->clauses.end(),
                     [](const rules::Clause& it) { return has_blank_or_break(it.value); });
}

Gap gap_beside(const rules::Node& item, bool is_before) {
  if (item->kind != rules::Expression::string)
    return has_blank_or_break(item) ? Gap::varies : Gap::space;
  return (is_before ? item->text.front() : item->text.back()) == '\n' ? Gap::none : Gap::space;
}

class Source {
 public:
  /// An input with no limit of its own may be up to 10^`digits`.
  Source(Formula formula, std::vector<InputSpec> inputs, const Language& language, int digits)
      : formula_(std::move(formula)),
        inputs_(std::move(inputs)),
        language_(language),
        digits_(digits),
        out_(language),
        main_(out_) {}

  std::string function() {
    define(wins);
    return file("file");
  }

  std::string program(const rules::Program& rules) {
    const JudgeInput judge(rules);
    const Layout& layout = *rules.input;
    out_.margin = language_.has("main depth") ? std::stoul(language_["main depth"]) : 1;
    out_.follows_the_rules = true;
    output_ = rules.output ? &*rules.output : nullptr;
    main_.other_name = [&](const std::string& name) { return result_named(name); };
    for (const Layout::Item& item : layout.header) read(item, judge);
    const auto one_case = [&](const Code& number) {
      number_ = number;
      for (std::size_t i = 0; i < layout.body.size(); ++i) {
        read(layout.body[i], judge);
        if (i + 1 == layout.end_mark.size()) stop_at_mark(layout);
      }
      print(rules);
      keep_unused();
    };
    if (layout.end_mark.size() > layout.body.size()) cannot_write("so long a mark after 'until'");
    if (layout.cases == Layout::one) one_case(out_.literal(1));
    if (layout.cases == Layout::counted) {
      main_.count(
          "test", out_.literal(0), size_of(layout.count, "tests"), 1,
          [&](const Code& i, Int128) { one_case(out_.arithmetic("+", i, out_.literal(1))); });
    }
    if (layout.cases == Layout::to_end) {
      const Code number = out_.let("test", out_.fitted(out_.literal(0), {0, INT32_MAX}), true);
      main_.block("while", {out_.fill("has more")}, [&] {
        out_.change(number, "+", out_.literal(1));
        one_case(number);
      });
    }
    return file("program");
  }

 private:
  /// In the order of the language's `names`.
  enum Function : std::uint8_t { wins, loses, score, nim_value };

  Code like(const InputSpec& input) const {
    Int128 most = 1;
    for (int i = 0; i < digits_; ++i) most *= 10;
    if (input.most && (digits_ == 18 || *input.most < most)) most = *input.most;
    const bool is_text = input.type.base == Type::text;
    if (is_text && language_.has("bytes") &&
        std::any_of(input.alphabet.begin(), input.alphabet.end(),
                    [](char32_t c) { return c > 127; }))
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

  /// Writes the function, unless it is there, and gives its name.
  std::string define(Function which) {
    std::string name = split(language_["names"], ' ')[which];
    if (defined_.contains(which)) return name;
    Writer out(language_);
    Lowering body(out);
    out.margin = language_.has("depth") ? 1 : 0;
    std::vector<std::string> parameters;
    for (const InputSpec& input : inputs_) {
      const Code value = like(input).worded({out.fresh_name(input.name)});
      const std::string kind = Writer::kind_of(value);
      body.bind(input.name, value);
      parameters.push_back(
          out.fill(value.depth > 0 ? out.first_of({"list parameter", "parameter"}) : "parameter",
                   {out.fill(out.first_of({"given " + kind, "type " + kind})), value})
              .text);
    }
    body.block("function",
               {{name},
                {fmt::format("{}", fmt::join(parameters, ", "))},
                out.fill(which <= loses ? "type test" : "type number")},
               [&] {
                 const bool negates = which == wins && !formula_.winning_if;
                 const rules::Node node =
                     parsed(*std::array{negates ? formula_.losing_if : formula_.winning_if,
                                        formula_.losing_if, formula_.score, formula_.nim_value}
                                 .at(which));
                 const Code result = which <= loses ? body.test(node, !negates) : body.number(node);
                 if (result.is_wide) throw TooLarge();
                 defined_[which] = result.bounds;
                 out.say("return", {result});
               });
    functions_.push_back(lines_of(out.lines));
    out_.used.insert(out.used.begin(), out.used.end());
    return name;
  }

  Code called(Function which) {
    std::vector<std::string> arguments;
    for (const InputSpec& input : inputs_) {
      if (!read_.contains(input.name)) cannot_write(input.name + ", which 'input' does not read");
      const Code& value = read_.at(input.name);
      used_.insert(input.name);
      arguments.push_back((value.depth > 0 ? out_.fill("argument", {value}) : value).text);
    }
    if (which >= score) formula_.status = std::max(formula_.status, formula_.value_status);
    const std::string name = define(which);
    return {fmt::format("{}({})", name, fmt::join(arguments, ", ")), Code::whole,
            which <= loses ? Code::test : Code::number, 0, defined_.at(which)};
  }

  Code result_named(const std::string& name) {
    if (name == "case") return number_;
    if (name == "ends" && !formula_.winning_if) return out_.literal(1);
    if (name == "wins") return called(wins);
    if (name == "loses")
      return formula_.winning_if ? called(loses) : out_.as_test(called(wins), false);
    if (name == "draws")
      return formula_.winning_if
                 ? out_.as_test(out_.joined(called(wins), false, called(loses)), false)
                 : main_.value(parsed("false"));
    if (name == "score" && formula_.score) return called(score);
    if (name == "nim_value" && formula_.nim_value) return called(nim_value);
    cannot_write(name);
  }

  Code size_of(const Layout::Size& size, const std::string& name) {
    if (size.name.empty() && !size.is_own) return out_.literal(size.plus);
    used_.insert(size.name);
    const Code count =
        out_.fitted(size.is_own ? out_.let(name, out_.fill("read number")) : read_.at(size.name),
                    {0, INT32_MAX});
    return size.plus == 0 ? count
                          : out_.arithmetic(size.plus < 0 ? "-" : "+", count,
                                            out_.literal(std::abs(size.plus)));
  }

  Code read(const Layout::Item& item, const Code& kind, std::span<const Layout::Size> sizes,
            const std::string& name) {
    if (kind.is_text()) {
      if (sizes.empty()) return kind.worded(out_.fill("read word"));
      // The judge may put spaces between the characters.
      const Code count = size_of(sizes[0], "length");
      const Code text =
          out_.let("letters", kind.worded(out_.fill("own", {main_.text_literal("")})), true);
      const Code is_short = out_.compared(out_.applied("text length", {text}, {}), "<", count);
      main_.block("while", {is_short}, [&] { out_.say("append", {text, out_.fill("read word")}); });
      return text;
    }
    if (kind.depth == 0) {
      const Code number = out_.fill("read number");
      return kind.worded(item.shift == 0 ? number
                                         : out_.arithmetic(item.shift < 0 ? "-" : "+", number,
                                                           out_.literal(std::abs(item.shift))));
    }
    const Code count = size_of(sizes[0], "length");
    Code inner = kind;
    --inner.depth;
    return kind.worded(main_.collected(name, [&](const Lowering::Visit& visit) {
      main_.count("i", out_.literal(0), count, 1, [&](const Code&, Int128 turns) {
        visit(read(item, inner, sizes.subspan(1), "row"), turns);
      });
    }));
  }

  void read(const Layout::Item& item, const JudgeInput& judge) {
    const Field& field = judge.fields()[judge.field_named(item.name)];
    const auto mentions_it = [&](const rules::Node& it) {
      return rules::mentions(it, {field.name});
    };
    if (output_ != nullptr &&
        (mentions_it(output_->values) ||
         std::any_of(output_->items.begin(), output_->items.end(), mentions_it))) {
      if (field.type.is_ring) cannot_write("a ring in 'output'");
      used_.insert(field.name);
    }
    const auto input = std::find_if(inputs_.begin(), inputs_.end(),
                                    [&](const InputSpec& it) { return it.name == field.name; });
    Code kind = like(input != inputs_.end() ? *input : InputSpec{field.name, field.type, -1});
    if (kind.depth == 0) kind.depth = static_cast<int>(item.sizes.size());
    Code value = read(item, kind, item.sizes, field.name);
    if (kind.depth == 0 || kind.is_text()) value = out_.let(field.name, value);
    main_.bind(field.name, read_[field.name] = value);
    if (field.type == Type{Type::set})
      main_.bind(field.name, read_[field.name] = main_.distinct(field.name));
  }

  void keep_unused() {
    for (const auto& [name, value] : read_) {
      if (!used_.contains(name)) main_.keep(value);
    }
  }

  void stop_at_mark(const Layout& layout) {
    Code all;
    for (std::size_t i = 0; i < layout.end_mark.size(); ++i) {
      if (!layout.body[i].sizes.empty() || layout.body[i].shift != 0)
        cannot_write("a mark after 'until' in place of a list");
      const Code same =
          out_.compared(read_.at(layout.body[i].name), "==", out_.literal(layout.end_mark[i]));
      all = i == 0 ? same : out_.joined(all, true, same);
    }
    main_.block("if", {all}, [&] { out_.say("break"); });
  }

  Code answer(const rules::Program& rules) {
    if (!rules.output) {
      const auto words =
          rules.players.empty() ? std::vector<std::string>{"first", "second"} : rules.players;
      const Code second = main_.text_literal(words[1]);
      return out_.chosen(called(wins), main_.text_literal(words[0]),
                         formula_.winning_if
                             ? out_.chosen(called(loses), second, main_.text_literal("draw"))
                             : second);
    }
    std::optional<Code> all;
    Gap after_all = Gap::none;
    for (const rules::Node& item : rules.output->items) {
      if (item->kind == rules::Expression::string && item->text.empty()) continue;
      const Code piece = main_.text(item);
      const Gap gap = std::min(after_all, gap_beside(item, true));
      if (gap == Gap::space) all = main_.concatenated(*all, main_.text_literal(" "));
      all = !all                 ? piece
            : gap == Gap::varies ? piece.worded(out_.fill("spaced", {*all, piece}))
                                 : main_.concatenated(*all, piece);
      after_all = gap_beside(item, false);
    }
    return all.value_or(main_.text_literal(""));
  }

  void print(const rules::Program& rules) {
    if (!rules.output || rules.output->each.empty()) return out_.say("print", {answer(rules)});
    const Code done = out_.let("done", out_.fitted(out_.literal(0), {0, INT32_MAX}), true);
    const std::map<std::string, Code> before = read_;
    main_.for_each(rules.output->values, [&](const Code& value, Int128) {
      const Code& each = read_[rules.output->each] = out_.narrowed(out_.as_number(value));
      if (!value.is_constant) main_.keep(value);
      main_.block("if", {out_.as_test(done)},
                  [&] { out_.say("print part", {main_.text_literal(rules.output->joint)}); });
      main_.with_name(rules.output->each, each, [&] { out_.say("print part", {answer(rules)}); });
      out_.change(done, "+", out_.literal(1));
    });
    read_ = before;
    out_.say("print", {main_.text_literal("")});
  }

  std::string heading() const {
    std::string text =
        formula_.status == Formula::Status::proved
            ? "Proved"
            : fmt::format("Observed on {}, and not proved", counted(formula_.checked, "position"));
    if (!formula_.holds_for.empty())
      text +=
          (formula_.status == Formula::Status::proved ? " for " : ", for ") + formula_.holds_for;
    const bool is_bounded = std::all_of(inputs_.begin(), inputs_.end(), [&](const InputSpec& it) {
      return (it.most && digits_ == 18) || it.type.base == Type::text;
    });
    if (language_.has("widen") && !is_bounded)
      text += fmt::format(". Nothing overflows with numbers up to 10^{}", digits_);
    // Some compilers act on a backslash in a comment.
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c < ' ' || c > '~' || c == '\\'; }, '?');
    return text + '.';
  }

  std::string file(const std::string& key) {
    const std::string gap = language_.has("gap") ? language_["gap"] + '\n' : "\n\n";
    out_.used.insert(key);
    std::set<std::string> imports;
    std::string helpers;
    for (const std::string& used : out_.used) {
      if (language_.has("import " + used)) {
        for (const std::string& line : split(language_["import " + used], '\n'))
          imports.insert(line);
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
        out_.has_relied_on_64_bits
            ? out_.fill("comment", {{"As in the rules, each step of the output must fit 64 bits."}})
                      .text +
                  '\n'
            : "";
    const std::string tabbed = out_.fill("comment", {{heading()}}).text + '\n' + caveat +
                               out_.fill(key, {{top},
                                               {helpers},
                                               {fmt::format("{}", fmt::join(functions_, gap))},
                                               {lines_of(out_.lines)}})
                                   .text +
                               '\n';
    const std::size_t spaces = std::stoul(language_["indent"]);
    std::string text;
    for (const char c : tabbed)
      text += c == '\t' && spaces > 0 ? std::string(spaces, ' ') : std::string{c};
    return text;
  }

  Formula formula_;
  std::vector<InputSpec> inputs_;
  const Language& language_;
  int digits_;
  Writer out_;
  Lowering main_;
  std::map<std::string, Code> read_;
  const rules::Output* output_ = nullptr;
  Code number_;
  std::set<std::string> used_;          ///< Of the names that were read.
  std::map<Function, Bounds> defined_;  ///< With the bounds of its result.
  std::vector<std::string> functions_;
};

}  // namespace

std::string source_of(const Formula& formula, const std::vector<InputSpec>& inputs,
                      const rules::Program* judged, const Language& language) {
  for (int digits = 18; digits > 0; digits -= 3) {
    try {
      Source source(formula, inputs, language, digits);
      return judged != nullptr ? source.program(*judged) : source.function();
    } catch (const TooLarge&) {
      continue;
    }
  }
  fail_input("The formula's numbers are too large for that language. Use {}.",
             marked({Setting::lang, "python"}));
}

}  // namespace outplay::codegen
