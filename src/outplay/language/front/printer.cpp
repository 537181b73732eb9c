#include "outplay/language/front/printer.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/idioms.hpp"
#include "outplay/language/front/source.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

/// Text, and how tightly it holds together.
struct Words {
  // clang-format off
  enum Binding : std::uint8_t {
    choice, disjunction, conjunction, negation, comparison, bits, sum, product, sign, raised, whole
  };
  // clang-format on

  std::string text;
  Binding binding = whole;

  /// In brackets, if it is looser than that.
  std::string within(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
};

/// Few readers know the order of the operators on bits, so their operands always get brackets.
Words infix(const Words& a, std::string_view symbol, const Words& b) {
  const auto joined = [&](Words::Binding left, Words::Binding right, Words::Binding all) {
    return Words{fmt::format("{} {} {}", a.within(left), symbol, b.within(right)), all};
  };
  if (symbol == "or") return joined(Words::disjunction, Words::disjunction, Words::disjunction);
  if (symbol == "and") return joined(Words::conjunction, Words::conjunction, Words::conjunction);
  if (symbol == "+" || symbol == "-") return joined(Words::sum, Words::product, Words::sum);
  if (symbol == "*" || symbol == "//" || symbol == "%")
    return joined(Words::product, Words::sign, Words::product);
  if (symbol == "**")
    return {a.within(Words::whole) + "**" + b.within(Words::raised), Words::raised};
  return joined(Words::raised, Words::raised, Words::bits);
}

std::string quoted_text(const std::u32string& characters) {
  return as_json({{characters.begin(), characters.end()}}, {Type::text});
}

class Printer {
 public:
  Printer(const Term& whole, std::vector<Field> inputs) : taken_(std::move(inputs)) {
    std::vector<Step> steps;
    for_each_term(whole, [&](const Term& term) {
      steps.insert(steps.end(), term.steps.begin(), term.steps.end());
      const auto binds_it = [&](const Step& step) { return step.binds(term); };
      if (term.fn == Fn::variable && std::none_of(steps.begin(), steps.end(), binds_it))
        taken_.push_back({term.text});
    });
  }

  Words words(const Term& term) {
    if (term.notation == Notation::character) return {"ord(" + character(term).text + ')'};
    const std::size_t outer = scope_.size();
    const std::size_t names = taken_.size();
    const std::optional<Words> usual = idiom(term);
    Words found = usual ? *usual : plain(term);
    scope_.resize(outer);
    taken_.resize(names);
    // Each use of a `let` is written out, which may double the text at every level.
    if (found.text.size() > Source::largest)
      fail_input("An expression is too long to show, with each let written out. Shorten it.");
    return found;
  }

 private:
  std::string text(const TermPtr& term) { return term ? words(*term).text : ""; }

  std::string texts(const std::vector<TermPtr>& terms) {
    std::string all;
    for (const TermPtr& term : terms) all += (all.empty() ? "" : ", ") + text(term);
    return all;
  }

  std::optional<Words> idiom(const Term& term) {
    if (const auto found = as_comparison(term)) return comparison(*found);
    if (const auto found = as_range(term)) return Words{range(*found)};
    if (const auto found = as_for_all(term))
      return Words{"all(" + comprehension(found->test, found->steps) + ')'};
    if (const auto found = as_slice(term)) {
      return Words{fmt::format("{}[{}:{}{}{}]", words(*found->list).within(Words::whole),
                               text(found->first), text(found->end), found->step ? ":" : "",
                               text(found->step))};
    }
    const auto items = written_items(term);
    if (!items) return std::nullopt;
    if (term.fn == Fn::list) return Words{'[' + texts(*items) + ']'};
    return Words{items->empty() ? "set()" : '{' + texts(*items) + '}'};
  }

  Words plain(const Term& term) {
    const auto between = [&](std::string_view symbol) {
      return infix(words(term[0]), symbol, words(term[1]));
    };
    switch (term.fn) {
      case Fn::constant: return constant(term);
      case Fn::variable: return variable(term);
      case Fn::add: return between("+");
      case Fn::subtract:
        if (!term[0].is_number(0)) return between("-");
        return {'-' + words(term[1]).within(Words::raised), Words::sign};
      case Fn::multiply: return between("*");
      case Fn::divide: return between("//");
      case Fn::modulo: return between("%");
      case Fn::least: return {"min(" + arguments(term) + ')'};
      case Fn::most: return {"max(" + arguments(term) + ')'};
      case Fn::bit_or: return between("|");
      case Fn::bit_xor:
        return term.notation == Notation::usual ? between("^")
                                                : Words{"xor(" + arguments(term) + ')'};
      case Fn::negation: return {"not " + words(term[0]).within(Words::negation), Words::negation};
      case Fn::both: return between("and");
      case Fn::either: return between("or");
      case Fn::choose: return choice(words(term[1]), term[0], words(term[2]));
      case Fn::length: return {"len(" + arguments(term) + ')'};
      case Fn::index: return element(term);
      case Fn::list: return {'[' + comprehension(term.parts[0], term.steps) + ']'};
      case Fn::any: return {"any(" + comprehension(term.parts[0], term.steps) + ')'};
      case Fn::let:
        for (const Step& step : term.steps) clause(step);
        return words(term[0]);
      case Fn::apply:
        return {fmt::format("{}{}({})", is_function_name(term.text) ? "own_" : "", term.text,
                            texts(term.parts))};
      default: return term.builtin().symbol.empty() ? call(term) : between(term.builtin().symbol);
    }
  }

  static Words constant(const Term& term) {
    if (term.is_text()) return {quoted_text(code_points(term.text))};
    if (term.notation == Notation::truth) return {term.value != 0 ? "true" : "false"};
    return {std::to_string(term.value), term.value < 0 ? Words::sign : Words::whole};
  }

  Words variable(const Term& term) const {
    const auto found = std::find_if(scope_.rbegin(), scope_.rend(),
                                    [&](const auto& entry) { return entry.first->binds(term); });
    return found != scope_.rend() ? found->second : Words{term.text};
  }

  /// The text whose code the term is.
  Words character(const Term& term) {
    if (term.fn == Fn::constant) return {quoted_text({static_cast<char32_t>(term.value)})};
    if (term.fn == Fn::index) return element(term);
    return choice(character(term[1]), term[0], character(term[2]));
  }

  Words element(const Term& term) {
    const bool wraps = term[0].type.is_ring && term[1].fn == Fn::modulo;
    const TermPtr index = wraps ? term[1].parts[0] : as_written(term.parts[1]);
    return {words(term[0]).within(Words::whole) + '[' + text(index) + ']'};
  }

  Words choice(const Words& yes, const Term& test, const Words& no) {
    return {fmt::format("{} if {} else {}", yes.within(Words::disjunction),
                        words(test).within(Words::disjunction), no.text),
            Words::choice};
  }

  Words comparison(const Comparison& it) {
    const bool is_of_characters =
        it.left->notation == Notation::character && it.right->notation == Notation::character;
    const auto side = [&](const Term& term) {
      return (is_of_characters ? character(term) : words(term)).within(Words::sum);
    };
    return {fmt::format("{} {} {}", side(*it.left), symbol_of(it.relation), side(*it.right)),
            Words::comparison};
  }

  std::string range(const Range& it) {
    return "range(" + (it.first->is_number(0) ? "" : text(it.first) + ", ") + text(it.end) + ')';
  }

  /// Where a list is wanted, a set stands for its members.
  Words sequence(const Term& term) { return words(term.calls("set.list") ? term[0] : term); }

  std::string arguments(const Term& term) {
    if (term.notation == Notation::longer_call)
      return arguments(term[0]) + ", " + text(term.parts[1]);
    const Term& first = term[0];
    if (term.parts.size() == 1 && first.fn == Fn::list && first.notation == Notation::call)
      return comprehension(first.parts[0], first.steps);
    const bool takes_list = term.fn == Fn::call;
    std::string all = (takes_list ? sequence(first) : words(first)).text;
    for (std::size_t i = 1; i < term.parts.size(); ++i) all += ", " + text(term.parts[i]);
    return all;
  }

  Words call(const Term& term) {
    if (term.calls("text.at")) return element(term);
    const bool has_lists_in_one = term.calls("list.zip") || term.calls("list.product");
    return {fmt::format("{}({})", term.builtin().function(),
                        has_lists_in_one ? texts(term[0].parts) : arguments(term))};
  }

  /// Without its brackets.
  std::string comprehension(const TermPtr& item, const std::vector<Step>& steps) {
    std::string clauses;
    for (std::span<const Step> rest = steps; !rest.empty();) {
      const std::optional<std::string> pairs = loop_over_pairs(rest, item);
      clauses += pairs ? *pairs : clause(rest[0]);
      rest = rest.subspan(pairs ? steps_of_a_pair : 1);
    }
    return words(*item).within(Words::disjunction) + clauses;
  }

  /// `zip` and `enumerate` are a loop with no name, and two locals.
  static constexpr std::size_t steps_of_a_pair = 3;

  std::optional<std::string> loop_over_pairs(std::span<const Step> steps, const TermPtr& item) {
    if (steps.size() < steps_of_a_pair) return std::nullopt;
    const Step& loop = steps[0];
    const auto is_item = [&](const Step& it) {
      return it.value->fn == Fn::index && loop.binds((*it.value)[1]) && !uses((*it.value)[0], loop);
    };
    const auto is_named_local = [](const Step& it) {
      return it.kind == Step::local && !it.name.empty();
    };
    if (loop.kind != Step::range || !loop.name.empty() || !loop.value->is_number(0) ||
        !is_named_local(steps[1]) || !is_named_local(steps[2]) || !is_item(steps[2]))
      return std::nullopt;
    const std::span<const Step> later = steps.subspan(steps_of_a_pair);
    if (uses({.fn = Fn::list, .parts = {item}, .steps = {later.begin(), later.end()}}, loop))
      return std::nullopt;
    const auto length_of_list = [](const Step& it) {
      return made({.fn = Fn::length, .parts = {it.value->parts[0]}});
    };
    const Term& first = *steps[1].value;
    const bool counts =
        loop.binds(first) || (first.fn == Fn::add && loop.binds(first[0]) && first[1].is_number(0));
    if (!counts && !is_item(steps[1])) return std::nullopt;
    const TermPtr size =
        counts ? length_of_list(steps[2])
               : combined(Fn::least, length_of_list(steps[1]), length_of_list(steps[2]));
    if (!are_same(range_of(loop).end, size)) return std::nullopt;
    const std::string second = text(steps[2].value->parts[0]);
    const std::string lists =
        counts ? "enumerate(" + second : "zip(" + text(first.parts[0]) + ", " + second;
    const std::string first_name = enter(steps[1]);
    return fmt::format(" for {}, {} in {})", first_name, enter(steps[2]), lists);
  }

  /// Gives the step's variable a name, and puts it in scope.
  std::string enter(const Step& step) {
    std::string name = unused_name(step.name.empty() ? "k" : step.name, taken_);
    taken_.push_back({name});
    scope_.emplace_back(&step, Words{name});
    return name;
  }

  /// Puts the step's variable in scope. A local that has no name is written out where it is used.
  std::string clause(const Step& step) {
    const Words value = step.kind == Step::range  ? Words{range(range_of(step))}
                        : step.kind == Step::each ? sequence(*step.value)
                                                  : words(*step.value);
    if (step.kind == Step::guard) return " if " + value.within(Words::disjunction);
    if (step.kind == Step::local && step.name.empty()) {
      scope_.emplace_back(&step, value);
      return "";
    }
    const std::string name = enter(step);
    return (step.kind == Step::local ? " let " + name + " = " : " for " + name + " in ") +
           value.within(Words::disjunction);
  }

  std::vector<Field> taken_;
  std::vector<std::pair<const Step*, Words>> scope_;
};

}  // namespace

std::string printed(const Term& term, const std::vector<Field>& inputs) {
  return Printer(term, inputs).words(term).text;
}

std::string printed_as_conjunct(const Term& term, const std::vector<Field>& inputs) {
  return Printer(term, inputs).words(term).within(Words::conjunction);
}

}  // namespace outplay::rules
