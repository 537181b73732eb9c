// A whole program for a rule file's judge.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/emit/lowering.hpp"
#include "outplay/language/emit/source_file.hpp"
#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/run/judge_input.hpp"

namespace outplay::codegen {
namespace {

using rules::Layout;

/// What `output` puts between two items: a space, unless one is empty or breaks the line there.
/// Between two items, the lesser of their gaps holds.
enum class Gap : std::uint8_t { none, varies, space };

Gap gap_beside(const Term& item, bool is_before) {
  if (item.is_text())
    return (is_before ? item.text.front() : item.text.back()) == '\n' ? Gap::none : Gap::space;
  const auto is_blank_or_breaks = [](const Term& it) {
    return it.is_text() && (it.text.empty() || it.text.find('\n') != std::string::npos);
  };
  return contains(item, is_blank_or_breaks) ? Gap::varies : Gap::space;
}

class JudgeProgram {
 public:
  JudgeProgram(const rules::Program& rules, SourceFile& file)
      : rules_(rules),
        judge_(rules),
        file_(file),
        terms_(file.solution.terms),
        out_(file.main),
        main_(out_) {
    out_.margin = out_.language.has("main depth") ? std::stoul(out_.language["main depth"]) : 1;
    out_.follows_the_rules = true;
    main_.other_name = [this](const std::string& name) { return result_named(name); };
    if (!rules.output) return;
    cannot_write("output");
  }

  void write() {
    const Layout& layout = *rules_.input;
    for (const Layout::Item& item : layout.header) read(item);
    const auto one_case = [&](const Code& number) {
      number_ = number;
      for (std::size_t i = 0; i < layout.body.size(); ++i) {
        read(layout.body[i]);
        if (i + 1 == layout.end_mark.size()) stop_at_mark(layout);
      }
      print();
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
  }

 private:
  Code called(SourceFile::Function which) {
    std::vector<std::string> arguments;
    for (const InputSpec& input : file_.solution.inputs) {
      if (!read_.contains(input.name)) cannot_write(input.name + ", which 'input' does not read");
      const Code& value = read_.at(input.name);
      used_.insert(input.name);
      arguments.push_back((value.depth > 0 ? out_.fill("argument", {value}) : value).text);
    }
    const Code& function = file_.define(which);
    return function.worded({fmt::format("{}({})", function.text, fmt::join(arguments, ", "))});
  }

  Code result_named(const std::string& name) {
    if (name == "case") return number_;
    if (name == "ends" && !terms_.winning_if) return out_.literal(1);
    if (name == "wins") return called(SourceFile::wins);
    if (name == "loses")
      return terms_.winning_if ? called(SourceFile::loses)
                               : out_.as_test(called(SourceFile::wins), false);
    if (name == "draws")
      return terms_.winning_if ? out_.as_test(out_.joined(called(SourceFile::wins), false,
                                                          called(SourceFile::loses)),
                                              false)
                               : out_.truth(false);
    if (name == "score" && terms_.score) return called(SourceFile::score);
    if (name == "nim_value" && terms_.nim_value) return called(SourceFile::nim_value);
    cannot_write(name);
  }

  Code size_of(const Layout::Size& size, const std::string& name) {
    if (!size.is_own) cannot_write("a size");
    return out_.let(name, out_.fill("read number"));
  }

  Code read(const Layout::Item& item, const Code& kind, std::span<const Layout::Size> sizes,
            const std::string& name) {
    if (kind.is_text()) {
      if (sizes.empty()) return kind.worded(out_.fill("read word"));
      // The judge may put spaces between the characters.
      const Code count = size_of(sizes[0], "length");
      const Code text =
          out_.let("letters", kind.worded(out_.fill("own", {main_.text_literal("")})), true);
      const Code is_short = out_.compared(
          out_.applied(out_.first_of({"text length", "length"}), {text}, {}), "<", count);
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

  void read(const Layout::Item& item) {
    const Field& field = judge_.fields()[judge_.field_named(item.name)];
    const std::vector<InputSpec>& inputs = file_.solution.inputs;
    const auto input = std::find_if(inputs.begin(), inputs.end(),
                                    [&](const InputSpec& it) { return it.name == field.name; });
    Code kind = file_.like(input != inputs.end() ? *input : InputSpec{field.name, field.type, -1});
    if (kind.depth == 0) kind.depth = static_cast<int>(item.sizes.size());
    Code value = read(item, kind, item.sizes, field.name);
    if (kind.depth == 0 || kind.is_text()) value = out_.let(field.name, value);
    main_.bind(field.name, read_[field.name] = value);
    if (field.type != Type{Type::set}) return;
    const TermPtr members =
        rules::call_of("set", field.type, {rules::variable(field.name, rules::integers)});
    main_.bind(field.name, read_[field.name] = main_.value(members));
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

  Code answer() {
    if (!rules_.output) {
      const auto words =
          rules_.players.empty() ? std::vector<std::string>{"first", "second"} : rules_.players;
      const Code second = main_.text_literal(words[1]);
      return out_.chosen(called(SourceFile::wins), main_.text_literal(words[0]),
                         terms_.winning_if ? out_.chosen(called(SourceFile::loses), second,
                                                         main_.text_literal("draw"))
                                           : second);
    }
    std::optional<Code> all;
    Gap after_all = Gap::none;
    for (const TermPtr& item : items_) {
      if (item->is_text() && item->text.empty()) continue;
      const Code piece = main_.text(item);
      const Gap gap = std::min(after_all, gap_beside(*item, true));
      if (gap == Gap::space) all = main_.concatenated(*all, main_.text_literal(" "));
      all = !all                 ? piece
            : gap == Gap::varies ? piece.worded(out_.fill("spaced", {*all, piece}))
                                 : main_.concatenated(*all, piece);
      after_all = gap_beside(*item, false);
    }
    return all.value_or(main_.text_literal(""));
  }

  void print() {
    if (!values_) return out_.say("print", {answer()});
    const Code done = out_.let("done", out_.fitted(out_.literal(0), {0, INT32_MAX}), true);
    const std::map<std::string, Code> before = read_;
    main_.for_each(values_, [&](const Code& value, Int128) {
      const Code& each = read_[rules_.output->each->text] = out_.narrowed(out_.as_number(value));
      if (!value.is_constant) main_.keep(value);
      main_.block("if", {out_.as_test(done)},
                  [&] { out_.say("print part", {main_.text_literal(rules_.output->joint)}); });
      main_.with_name(rules_.output->each->text, each, [&] { out_.say("print part", {answer()}); });
      out_.change(done, "+", out_.literal(1));
    });
    read_ = before;
    out_.say("print", {main_.text_literal("")});
  }

  const rules::Program& rules_;
  JudgeInput judge_;
  SourceFile& file_;
  const rules::FormulaTerms& terms_;
  Writer& out_;
  Lowering main_;
  std::vector<TermPtr> items_;  ///< Of `output`.
  TermPtr values_;              ///< What `output for` runs over; or null.
  std::map<std::string, Code> read_;
  std::set<std::string> used_;  ///< Of the names that were read.
  Code number_;                 ///< Of the case.
};

}  // namespace

void write_judge_program(const rules::Program& rules, SourceFile& file) {
  JudgeProgram(rules, file).write();
}

}  // namespace outplay::codegen
