// A whole program for a rule file's judge.

#include <algorithm>

#include "outplay/solutions/fronts.hpp"
#include "outplay/solutions/move_names.hpp"

namespace outplay::solutions {
namespace {

using codegen::declared;
using codegen::primitive_call;
using rules::Layout;
using rules::numeral;

class JudgeProgram {
 public:
  JudgeProgram(Model& model, Answerer& answerer)
      : model_(model),
        script_(model.script),
        answerer_(answerer),
        program_(model.program),
        prelude_(model, answerer.facts()) {}

  Block functions() {
    const Layout layout = program_.input.value_or(Layout{});
    const bool is_shared = answerer_.sharing() != Answerer::Sharing::none;
    const Block header = read(layout.header);
    const TermPtr count = layout.cases == Layout::counted ? size_of(layout.count) : nullptr;
    read_.clear();
    const Block reading =
        program_.input ? read(layout.body, layout.end_mark) + defaults() : read_position();
    Block printing = print();
    const Block noting = prelude_.prepared(answerer_.note_case());
    const Block own_setup = answerer_.setup(prelude_);
    // What depends on an input that the output runs over is worked out for each of its values.
    Prelude inner(model_, answerer_.facts());
    const bool has_own_prelude =
        !answerer_.functions.empty() && program_.output && program_.output->each;
    if (has_own_prelude) {
      Statement& loop = *std::find_if(printing.begin(), printing.end(), [](const Statement& it) {
        return it.kind == Statement::within;
      });
      loop.body = inner.prepared(std::move(loop.body));
      loop.body = inner.statements + loop.body;
      loop.steps = prelude_.prepared(loop.steps);
    } else {
      printing = prelude_.prepared(std::move(printing));
    }
    const Block setup =
        prelude_.statements + own_setup + (own_setup.empty() ? Block() : codegen::remark());

    Block body = header;
    if (answerer_.sharing() == Answerer::Sharing::after_all) {
      body += all_at_once(count, reading + noting, setup, printing);
    } else {
      body += is_shared ? setup + for_each_case(count, reading + noting + printing)
                        : for_each_case(count, reading + setup + printing);
    }
    const Statement main{
        .kind = Statement::function,
        .target = script_.function("main", {}),
        .body = codegen::pruned(body),
        .signature = {.role = codegen::Signature::main, .is_deep = answerer_.account().is_deep}};
    return answerer_.functions + Block{main};
  }

 private:
  /// The variable that the rest of the program has for it.
  TermPtr own_variable(const TermPtr& read) const {
    const Model::Input* input = model_.input_of(*read);
    const auto is_parts = [&](const Model::Input& it) {
      return it.own->text == read->text && it.outside->type == read->type;
    };
    const auto parts = std::find_if(model_.inputs.begin(), model_.inputs.end(), is_parts);
    return input != nullptr ? input->outside : parts != model_.inputs.end() ? parts->outside : read;
  }

  TermPtr size_of(const Layout::Size& size) const {
    return size.is_own ? primitive_call("read number", {}) : model_.outside(size.term);
  }

  /// `[item for _ in range(size)]`, whose size is read once.
  TermPtr repeated(const TermPtr& item, const TermPtr& size) {
    const TermPtr last = rules::combined(Fn::subtract, size, numeral(1));
    return list_with({item}, {step_for(Step::range, script_.variable(""), numeral(0), last)});
  }

  TermPtr value_of(Type type, std::span<const Layout::Size> sizes, std::int64_t shift) {
    if (type == Type{})
      return rules::combined(Fn::add, primitive_call("read number", {}), numeral(shift));
    // The judge may put spaces between the characters.
    if (type == Type{Type::text})
      return sizes.empty() ? primitive_call("read word", type)
                           : primitive_call("read letters", type, {size_of(sizes[0])});
    const bool is_set = type == Type{Type::set};
    const TermPtr list = repeated(
        value_of(is_set ? Type{} : type.element(), sizes.subspan(1), shift), size_of(sizes[0]));
    return is_set ? script_.term("set(a)", {{"a", list}}) : list;
  }

  Block read(const std::vector<Layout::Item>& items,
             const std::vector<std::int64_t>& end_mark = {}) {
    if (end_mark.size() > items.size())
      fail_input("No program is written for so long a mark after 'until'. Drop {}.",
                 Setting::judge);
    Block all;
    Block aliases;  // Those of columns wait until all the columns are read.
    TermPtr is_mark = rules::truth(true);
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Layout::Item& item = items[i];
      const TermPtr variable = read_.emplace_back(own_variable(item.variable));
      // The output has parts under the name that they were read by.
      const Block alias = codegen::is_same_variable(*variable, *item.variable) ||
                                  model_.input_of(*item.variable) != nullptr
                              ? Block()
                              : declared(item.variable, variable);
      if (item.is_next_column || (i + 1 < items.size() && items[i + 1].is_next_column)) {
        const Statement append{Statement::append, variable,
                               value_of(variable->type.element(), {}, item.shift)};
        if (!item.is_next_column)
          all += codegen::inside(repeated(variable, size_of(item.sizes[0]))->steps, {});
        all.back().body.push_back(append);
        all.insert(all.end() - 1, declared(variable, rules::made({Fn::list, variable->type}))[0]);
      } else {
        all += declared(variable, value_of(variable->type, item.sizes, item.shift));
      }
      aliases += alias;
      if (i + 1 == items.size() || !items[i + 1].is_next_column) all += std::exchange(aliases, {});
      if (!alias.empty()) read_.push_back(item.variable);
      if (i >= end_mark.size()) continue;
      if (!item.sizes.empty() || variable->type != Type{})
        fail_input("No program is written for a mark after 'until' in place of a list. Drop {}.",
                   Setting::judge);
      is_mark = rules::both(
          is_mark, rules::combined(Fn::equal, variable, numeral(end_mark[i] + item.shift)));
      if (i + 1 == end_mark.size()) all += codegen::if_else(is_mark, {{Statement::leave}});
    }
    return all;
  }

  /// With no layout, a case is as LeetCode shows it: `nums = [1,5,2], k = 2`.
  Block read_position() {
    const TermPtr line = script_.variable("line", Type{Type::text});
    const TermPtr fields = script_.variable("fields", line->type.list());
    const TermPtr place = script_.variable("place");
    const TermPtr word = script_.variable("word", line->type);
    Script::Arguments names{{"line", line}, {"fields", fields}, {"place", place}, {"word", word}};
    const Block next_word = declared(word, primitive_call("read word", line->type)) +
                            script_.block("append(line, word + \" \")", names);
    Block all = declared(line, script_.text(""));
    all.push_back({Statement::repeat, nullptr, primitive_call("has more", {}), {}, next_word});
    all += declared(fields, script_.term("fields_of(line)", names)) + declared(place, numeral(0));
    for (const Model::Input& input : model_.inputs) {
      if (!input.is_supplied) continue;
      const auto& variables = program_.variables;
      const rules::Variable& it =
          *std::find_if(variables.begin(), variables.end(),
                        [&](const rules::Variable& one) { return one.name == input.own->text; });
      const TermPtr name = script_.text(it.aliases.empty() ? it.name : it.aliases.back());
      all += script_.block("place = value_place(fields, name, place)",
                           {{"fields", fields}, {"place", place}, {"name", name}});
      all += read_fields(input.outside, names);
    }
    return all;
  }

  /// Declares the variable with the value that starts at `place`, which moves past it.
  Block read_fields(const TermPtr& variable, const Script::Arguments& names) {
    const Type type = variable->type;
    const Block step = script_.block("place = place + 1", names);
    if (type == Type{}) return declared(variable, script_.term("int(fields[place])", names)) + step;
    if (type == Type{Type::text})
      return declared(variable, script_.term("fields[place][1:]", names)) + step;
    if (type == Type{Type::set}) {
      const TermPtr members = script_.variable("members", rules::integers);
      return read_fields(members, names) +
             declared(variable, script_.term("set(a)", {{"a", members}}));
    }
    const TermPtr item = script_.variable("item", type.element());
    const Block next_item = read_fields(item, names) + Block{{Statement::append, variable, item}};
    return declared(variable, rules::made({Fn::list, type})) + step +
           script_.block("while fields[place] != \"]\":\n  {item}", names, {{"item", next_item}}) +
           step;
  }

  /// The first values of the inputs that only some questions give.
  Block defaults() {
    const std::vector<Layout::Item> items = program_.input->items();
    Block all;
    for (const Model::Input& input : model_.inputs) {
      const bool is_read = std::any_of(items.begin(), items.end(),
                                       [&](const auto& it) { return it.name == input.own->text; });
      if (input.is_supplied && !is_read && input.first) all += declared(input.outside, input.first);
    }
    return prelude_.prepared(std::move(all));
  }

  Block print() {
    const auto say = [](const char* how, const TermPtr& text) {
      return Block{{Statement::perform, nullptr, primitive_call(how, {}, {text})}};
    };
    Terms items = output_items(model_, answerer_);
    const Block results = named_results(items);
    const TermPtr line = as_one(items, script_);
    if (!program_.output || !program_.output->each) return results + say("print", line);
    const rules::Printing& output = *program_.output;
    const Step loop = step_for(Step::each, own_variable(output.each),
                               answered(output.values.term, model_, answerer_));
    if (output.joint.empty())
      return codegen::inside({loop}, results + say("write", line)) + say("print", script_.text(""));
    const TermPtr is_first = script_.variable("is_first");
    const Block parting =
        codegen::if_else(rules::negated(is_first), say("write", script_.text(output.joint))) +
        codegen::assigned(is_first, rules::truth(false));
    return declared(is_first, rules::truth(true)) +
           codegen::inside({loop}, results + parting + say("write", line)) +
           say("print", script_.text(""));
  }

  /// A function that solves the case is called once, however often the output uses it.
  Block named_results(Terms& items) {
    Block all;
    for (const Statement& function : answerer_.functions) {
      TermPtr call;
      int calls = 0;
      for (const TermPtr& item : items) {
        rules::for_each_term(*item, [&](const Term& it) {
          const auto is_input = [&](const TermPtr& part) {
            return part->fn == Fn::variable && model_.input_of(*part) != nullptr;
          };
          if (it.fn != Fn::apply || it.value != function.target->value ||
              !std::all_of(it.parts.begin(), it.parts.end(), is_input))
            return;
          if (!call) call = rules::made(it);
          calls += are_same(call, rules::made(it)) ? 1 : 0;
        });
      }
      if (calls < 2) continue;
      const TermPtr result = script_.variable("result", call->type);
      const std::function<TermPtr(const TermPtr&)> named = [&](const TermPtr& it) {
        return are_same(it, call)  ? result
               : it->parts.empty() ? it
                                   : rules::made(changed(*it, named));
      };
      std::transform(items.begin(), items.end(), items.begin(), named);
      all += declared(result, call);
    }
    return all;
  }

  Block for_each_case(const TermPtr& count, const Block& body) {
    const TermPtr number = program_.case_number;
    if (!program_.input || program_.input->cases == Layout::one)
      return (number && codegen::uses(body, *number) ? declared(number, numeral(1)) : Block()) +
             body;
    if (count) {
      const TermPtr tests = script_.variable("tests");
      return declared(tests, count) +
             codegen::inside({step_for(Step::range, number, numeral(1), tests)}, body);
    }
    const Block counting =
        codegen::uses(body, *number) ? script_.block("n = n + 1", {{"n", number}}) : Block();
    return (counting.empty() ? Block() : declared(number, numeral(0))) +
           Block{{Statement::repeat, nullptr, primitive_call("has more", {}), {}, counting + body}};
  }

  /// Reads every case, and then answers each.
  Block all_at_once(const TermPtr& count, Block reading, const Block& setup, Block printing) {
    Block lists = answerer_.before_cases();
    const TermPtr number = program_.case_number;
    const TermPtr place = script_.variable("test");
    TermPtr some_list;
    Block recalling = declared(number, script_.term("i + 1", {{"i", place}}));
    for (const TermPtr& variable : read_) {
      if (!codegen::uses(printing, *variable) && (some_list || variable != read_.back())) continue;
      some_list = script_.variable("all_" + variable->text, variable->type.list());
      lists += declared(some_list, rules::made({Fn::list, some_list->type}));
      reading.push_back({Statement::append, some_list, variable});
      recalling += declared(variable, script_.term("a[i]", {{"a", some_list}, {"i", place}}));
    }
    const Step loop =
        step_for(Step::range, place, numeral(0), script_.term("len(a) - 1", {{"a", some_list}}));
    return lists + for_each_case(count, reading) + codegen::remark() + setup +
           codegen::inside({loop}, recalling + printing);
  }

  Model& model_;
  Script& script_;
  Answerer& answerer_;
  const rules::Program& program_;
  Prelude prelude_;
  Terms read_;  ///< The variables that a case is read into.
};

}  // namespace

Block as_judge_program(Model& model, Answerer& answerer) {
  return JudgeProgram(model, answerer).functions();
}

}  // namespace outplay::solutions
