#include "outplay/language/run/judge_compiler.hpp"

#include <algorithm>

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {
namespace {

class JudgeCompiler {
 public:
  JudgeCompiler(Checker& check, Program& program)
      : check_(check), program_(program), fields_(fields_of(program)) {
    for (const Field& field : fields_) {
      const auto has_name = [&](const Checker::Binding& it) { return it.name == field.name; };
      const auto found = std::find_if(check.scope.begin(), check.scope.end(), has_name);
      inputs_.push_back(found == check.scope.end() ? check.player : found->value);
    }
  }

  void lay_out(Layout layout) {
    for (Layout::Item& item : layout.header) admit(item);
    check_size(layout.count);
    for (Layout::Item& item : layout.body) admit(item);
    program_.input = std::move(layout);
  }

  void print(const Output& output) {
    open_scope();
    check_.other_name = [this](const Expression& node) { return question(node); };
    Printing printing{.joint = output.joint, .at = output.at};
    if (output.values) {
      printing.values = {check_.value(output.values)};
      const std::size_t field = field_called(output.each);
      printing.each = field < fields_.size() ? inputs_[field] : read_as(output.each);
      if (!printing.each || printing.each->type != Type{} || printing.values.term->type != integers)
        fail(output.at,
             "'output for' names an integer input, and then a range or a list of its values. "
             "Correct it.");
      check_.scope.push_back({output.each, printing.each});
    }
    for (const Node& item : output.items) printing.items.push_back({check_.value(item)});
    check_.other_name = nullptr;
    program_.output = std::move(printing);
  }

  /// Each input needs a value: from the layout, from `output for`, or from every question.
  void require_inputs() const {
    const std::vector<Question>& questions = program_.questions;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      const auto gives_it = [&](const Question& it) {
        return std::count(it.inputs.begin(), it.inputs.end(), inputs_[i]) > 0;
      };
      if (!fields_[i].is_required || read_as(fields_[i].name) ||
          (program_.output && program_.output->each == inputs_[i]) ||
          (!questions.empty() && std::all_of(questions.begin(), questions.end(), gives_it)))
        continue;
      fail(program_.input->at,
           fmt::format("This input lacks '{}'. Add it, or give it a first value.",
                       printable(fields_[i].name)));
    }
  }

 private:
  [[noreturn]] void fail(std::size_t at, const std::string& message) const {
    program_.source.fail(at, message);
  }

  std::size_t field_called(const std::string& name) const {
    const auto has_name = [&](const Field& it) { return it.name == name; };
    return std::find_if(fields_.begin(), fields_.end(), has_name) - fields_.begin();
  }

  /// The variable that the name was last read into; or null.
  TermPtr read_as(const std::string& name) const {
    const auto found = read_.find(name);
    return found == read_.end() ? nullptr : found->second;
  }

  void require_arithmetic(const Expression& size) const {
    constexpr std::array symbols{"+", "-", "*", "//", "**", "<<"};
    const TermPtr read = read_as(size.text);
    if (size.kind == Expression::name && (!read || read->type != Type{}))
      fail(size.at, fmt::format("The size '{}' is no integer that has been read. List it earlier.",
                                printable(size.text)));
    if (size.kind == Expression::name || size.kind == Expression::number) return;
    if (std::none_of(symbols.begin(), symbols.end(), [&](auto symbol) { return size.is(symbol); }))
      fail(size.at,
           "A size is made of numbers and of names that have been read, with + - * // ** and <<. "
           "Correct it.");
    for (const Node& part : size.parts) require_arithmetic(*part);
  }

  void check_size(Layout::Size& size) {
    if (size.is_own) return;
    require_arithmetic(*size.written);
    const std::size_t outer = check_.scope.size();
    for (const auto& [name, variable] : read_) check_.scope.push_back({name, variable});
    size.term = check_.integer(size.written);
    check_.scope.resize(outer);
  }

  void admit(Layout::Item& item) {
    for (Layout::Size& size : item.sizes) check_size(size);
    item.variable = read_[item.name] = variable_for(item);
    const Type type = item.variable->type;
    const std::size_t needed = type.depth + (type.base == Type::set ? 1 : 0);
    if (item.is_next_column) {
      for (const TermPtr& column : {previous_, item.variable}) {
        if (column->type.depth == 1 && column->type.base != Type::set) continue;
        fail(item.at, fmt::format("'{}' is {}, but a column holds integers or texts. Declare it as "
                                  "list or list[text].",
                                  printable(column->text), column->type.name()));
      }
    }
    previous_ = item.variable;
    if (item.sizes.size() == needed || (type.base == Type::text && item.sizes.size() == needed + 1))
      return;
    fail(
        item.at,
        fmt::format("'{}' is {}, so it takes {} in brackets, as in xs[n] or rows[n][]. Correct it.",
                    printable(item.name), type.name(), counted(needed, "size")));
  }

  TermPtr variable_for(const Layout::Item& item) {
    const std::size_t field = field_called(item.name);
    TermPtr earlier = read_as(item.name);
    check_.point_at(item.at);
    if (field == fields_.size()) {
      const Type type{Type::integer, static_cast<std::uint8_t>(item.sizes.size())};
      return earlier ? earlier : check_.fresh(type, item.name);
    }
    const bool is_parts =
        fields_[field].may_be_several && fields_[field].type == Type{} && item.sizes.size() == 1;
    if (earlier && (earlier != inputs_[field]) != is_parts)
      fail(
          item.at,
          fmt::format("'{}' is read both as one value and as parts. Give one of them another name.",
                      printable(item.name)));
    if (earlier) return earlier;
    return is_parts ? check_.fresh(integers, item.name) : inputs_[field];
  }

  /// Each of these hides the ones before: lets, second names, results, inputs, and what was read.
  void open_scope() {
    std::vector<Checker::Binding>& scope = check_.scope;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      const TermPtr read = read_as(fields_[i].name);
      for (const std::string& alias : fields_[i].aliases)
        scope.push_back({alias, read ? read : inputs_[i]});
    }
    for (const std::string_view name : asked_names) scope.push_back({std::string(name)});
    scope.push_back({"case", program_.case_number});
    for (const TermPtr& input : inputs_) scope.push_back({input->text, input});
    for (const auto& [name, variable] : read_) scope.push_back({name, variable});
  }

  /// The input that has this name, or this second name.
  std::size_t field_meant(const Expression& node) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      const std::vector<std::string>& aliases = fields_[i].aliases;
      if (fields_[i].name == node.text || std::count(aliases.begin(), aliases.end(), node.text) > 0)
        return i;
      names.push_back(fields_[i].name);
    }
    fail(node.at, fmt::format("'{}' is no input of the game. Use {}.", printable(node.text),
                              listed(names, "or")));
  }

  TermPtr final_variable(const Expression& node) const {
    if (program_.has_parts)
      fail(node.at,
           "A game that splits into parts has no one final state. Keep the parts together in one "
           "list.");
    if (!node.parts.empty() && node.parts[0]->kind == Expression::name) {
      const TermPtr& variable = inputs_[field_meant(*node.parts[0])];
      const auto is_it = [&](const Operand& it) { return variable->is_variable(it.reg); };
      if (std::any_of(program_.state.begin(), program_.state.end(), is_it)) return variable;
    }
    fail(node.at, "'final' takes a variable of the state, as in final(n). Name one.");
  }

  TermPtr question(const Expression& node) {
    const auto* const name = std::find(asked_names.begin(), asked_names.end(), node.text);
    if (name == asked_names.end()) return nullptr;
    Question asking{static_cast<Asked>(name - asked_names.begin())};
    if (asking.asked == Asked::final) asking.of = final_variable(node);
    std::vector<TermPtr> values;
    for (std::size_t i = asking.of ? 1 : 0; i < node.parts.size(); ++i) {
      const Expression& argument = *node.parts[i];
      if (argument.kind != Expression::named)
        fail(argument.at,
             fmt::format("In output, '{0}' asks about a position. Name each input that differs, as "
                         "in {0}({2}{1} = 3).",
                         node.text, fields_[0].name, asking.of ? asking.of->text + ", " : ""));
      const TermPtr& input = inputs_[field_meant(argument)];
      if (std::count(asking.inputs.begin(), asking.inputs.end(), input) > 0)
        fail(argument.at, fmt::format("'{}' is given twice. Keep one.", printable(argument.text)));
      asking.inputs.push_back(input);
      values.push_back(check_.value_as(input->type, argument.parts[0], "This value"));
    }
    check_.point_at(node.at);
    return check_.builtin(
        "ask", asking.type(),
        {check_.number(index_of(asking)), check_.make(Fn::list, integers, values)});
  }

  Word index_of(const Question& asking) {
    std::vector<Question>& all = program_.questions;
    const auto is_same = [&](const Question& it) {
      return it.asked == asking.asked && it.inputs == asking.inputs && it.of == asking.of;
    };
    const Word index = std::find_if(all.begin(), all.end(), is_same) - all.begin();
    if (index == std::ssize(all)) all.push_back(asking);
    return index;
  }

  Checker& check_;
  Program& program_;
  std::vector<Field> fields_;
  std::vector<TermPtr> inputs_;  ///< By field.
  std::map<std::string, TermPtr> read_;
  TermPtr previous_;  ///< What was read last.
};

}  // namespace

Type Question::type() const {
  switch (asked) {
    case Asked::winning: return integers.list();
    case Asked::results: return integers;
    case Asked::best_move: return {Type::text};
    case Asked::best_line: return {Type::text, 1};
    case Asked::final: return of->type;
    default: return {};
  }
}

void compile_judge(const RuleFile& file, Checker& check, Program& program) {
  JudgeCompiler compiler(check, program);
  program.case_number = check.fresh({}, "case");
  if (file.input) compiler.lay_out(*file.input);
  if (file.output) compiler.print(*file.output);
  if (file.input) compiler.require_inputs();
}

}  // namespace outplay::rules
