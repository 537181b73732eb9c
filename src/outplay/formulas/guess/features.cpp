// The vocabulary's statistics of the inputs.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/vocabulary.hpp"

namespace outplay::formulas {
namespace {

/// In a pattern, `{a}` is a list or a text, `{c}` a character or a number, and `{x}`, `{i}` and
/// `{j}` are loops' variables. Brackets around it all mark a sum.
struct Pattern {
  std::string_view text;
  int cost;
  bool needs_items = false;
};

constexpr std::array<Pattern, 13> statistics{{
    {"sum({a})", 1},
    {"xor({a})", 1},
    {"max({a})", 1, true},
    {"min({a})", 1, true},
    {"len({a})", 1},
    {"gcd({a})", 2},
    {"{a}[0]", 1, true},
    {"{a}[-1]", 2, true},
    {"count({a}, 0)", 2},
    {"count({a}, 1)", 2},
    {"len(set({a}))", 2},
    {"count({a}, max({a}))", 2, true},
    {"count({a}, min({a}))", 2, true},
}};

constexpr std::array<Pattern, 14> derived_lists{{
    {"{a}[::2]", 1},
    {"{a}[1::2]", 1},
    {"{a}[1:]", 1},
    {"{a}[:-1]", 1},
    {"{a}[::-2]", 2},
    {"{a}[-2::-2]", 2},
    {"sorted({a})[::2]", 2},
    {"sorted({a})[1::2]", 2},
    {"sorted({a})[::-2]", 2},
    {"sorted({a})[1:]", 2},
    {"sorted({a})[:-1]", 2},
    {"runs({a})", 2},
    {"[{a}[{i} + 1] - {a}[{i}] for {i} in range(len({a}) - 1)]", 2},
    {"[abs({a}[{i} + 1] - {a}[{i}]) for {i} in range(len({a}) - 1)]", 3},
}};

/// Whole statistics of a list of numbers, or of a text.
constexpr std::array<Pattern, 8> of_sequences{{
    {"len({a})", 2},
    {"len(runs({a}))", 3},
    {"runs({a})[0]", 3, true},
    {"{a}[0] == {a}[-1]", 3, true},
    {"sum({a}[{i}] != {a}[len({a}) - 1 - {i}] for {i} in range(len({a}) // 2))", 4},
    {"sum({a}[{j}] > {a}[{i}] for {i} in range(len({a})) for {j} in range({i}))", 3},
    {"sum({a}[{i}] > {a}[{i} + 1] for {i} in range(len({a}) - 1))", 4},
    {"sum({a}[{i}] < {a}[{i} + 1] for {i} in range(len({a}) - 1))", 4},
}};

/// The same, with one element in mind.
constexpr std::array<Pattern, 14> of_elements{{
    {"(len({a}) - max([0] + [{i} + 1 for {i} in range(len({a})) if {a}[{i}] != {c}]))", 3},
    {"abs(count({a}[::2], {c}) - count({a}[1::2], {c}))", 4},
    {"count({a}, {c})", 2},
    {"{a}[0] == {c}", 2, true},
    {"{a}[-1] == {c}", 2, true},
    {"count({a}[::2], {c})", 3},
    {"count({a}[1::2], {c})", 3},
    {"min([len({a})] + [{i} for {i} in range(len({a})) if {a}[{i}] != {c}])", 3},
    {"min([len({a})] + [{i} for {i} in range(len({a})) if {a}[{i}] == {c}])", 4},
    {"max([0] + [{i} + 1 for {i} in range(len({a})) if {a}[{i}] == {c}])", 4},
    {"xor({i} + 1 for {i} in range(len({a})) if {a}[{i}] == {c})", 3},
    {"xor({i} for {i} in range(len({a})) if {a}[{i}] == {c})", 3},
    {"sum({i} for {i} in range(len({a})) if {a}[{i}] == {c})", 3},
    {"xor(bitand({i} + 1, -{i} - 1) for {i} in range(len({a})) if {a}[{i}] == {c})", 4},
}};

/// Statistics of a list of numbers in which their places matter. `{s}` is the list or a sorted
/// copy.
constexpr std::array<Pattern, 12> of_places{{
    {"(sum({s}[::-2]) - sum({s}[-2::-2]))", 4},
    {"xor({s}[{i}] - ({s}[{i} - 1] if {i} else 0) for {i} in range(len({a})) if (len({a}) - {i}) % "
     "2)",
     3},
    {"xor({s}[{i}] - ({s}[{i} - 1] + 1 if {i} else 0) for {i} in range(len({a})) if (len({a}) - "
     "{i}) % 2)",
     4},
    {"xor({s}[{i}] - ({s}[{i} - 1] if {i} else 0) - 1 for {i} in range(len({a})) if (len({a}) - "
     "{i}) % 2)",
     4},
    {"sum({s}[{i}] - {i} for {i} in range(len({a})))", 3},
    {"sum({s}[{i}] * {i} for {i} in range(len({a})))", 3},
    {"sum({s}[{i}] * ({i} + 1) for {i} in range(len({a})))", 4},
    {"xor({i} for {i} in range(len({a})) if {s}[{i}] % 2)", 4},
    {"xor({i} + 1 for {i} in range(len({a})) if {s}[{i}] % 2)", 4},
    {"min([len({a})] + [{i} for {i} in range(len({a})) if {s}[{i}] != {i}])", 4},
    {"sum({s}[{i}] != {s}[{i} + 1] for {i} in range(len({a}) - 1) if {i} % 2 == 0)", 4},
    {"{s}[len({a}) // 2]", 3, true},
}};

/// The other statistics of a list of numbers.
constexpr std::array<Pattern, 14> of_numbers{{
    {"min({i} for {i} in range(len({a})) if {a}[{i}] == min({a}))", 3, true},
    {"min({i} for {i} in range(len({a})) if {a}[{i}] == max({a}))", 3, true},
    {"min([len(set({a}))] + [{i} for {i} in range(len(set({a}))) if sorted(set({a}))[{i}] != {i}])",
     3},
    {"min([len(set({a}))] + [{i} for {i} in range(len(set({a}))) if sorted(set({a}))[{i}] != {i} + "
     "1])",
     3},
    {"count({a}, xor({a}))", 3},
    {"sum({x} % 2 for {x} in runs(sorted({a})))", 3},
    {"max([0] + runs(sorted({a})))", 3},
    {"sum({x} == 1 for {x} in runs(sorted({a})))", 4},
    {"(max({a}) - min({a}))", 3, true},
    {"(max({a}) - len({a}))", 3, true},
    {"(sum({a}) - len({a}))", 3},
    {"(max({a}) - max([0] + sorted({a})[:-1]))", 3, true},
    {"(max({a}) // max(gcd({a}), 1) - len({a}))", 4, true},
    {"sum({x} > min({a}) for {x} in {a})", 3},
}};

/// Functions of one element.
constexpr std::array<Pattern, 17> maps{{
    {"{x} % 2", 1},
    {"{x} > 1", 1},
    {"{x} // 2", 1},
    {"{x} - 1", 1},
    {"max({x} - 1, 0)", 2},
    {"max({x} - 2, 0)", 1},
    {"({x} + 1) // 2", 2},
    {"{x} > 2", 2},
    {"{x} == 2", 2},
    {"{x} % 3 == 0", 1},
    {"{x} % 3 == 1", 1},
    {"{x} % 3 == 2", 1},
    {"{x} % 4 == 3", 2},
    {"popcount({x})", 2},
    {"bit_length({x})", 2},
    {"len(factors({x}))", 2},
    {"bit_length(bitand({x}, -{x}))", 2},
}};

bool is_plain(char32_t code) { return code >= ' ' && code < 0x7F && code != '"' && code != '\\'; }

class Lister {
 public:
  Lister(const std::vector<Field>& inputs, const Hints& hints) : inputs_(inputs), hints_(hints) {
    for (const Field& input : inputs) {
      if (input.type == Type{}) numbers_.push_back(input.name);
    }
    for (std::int64_t m = 2; m <= 64; ++m) {
      const auto has = [&](std::int64_t n) {
        return std::count(hints.constants.begin(), hints.constants.end(), n) > 0;
      };
      if (m <= 4 || has(m) || has(m - 1)) moduli_.push_back(std::to_string(m));
    }
    add_numbers();
    for (const Field& input : inputs) {
      if (input.type == Type{Type::integer, 1}) add_list(input.name);
      if (input.type == Type{Type::text}) add_text(input.name);
      if (input.type == Type{Type::set}) add_statistics("list(" + input.name + ")", 1);
      if (input.type.levels() > 1) add_rows(input);
    }
  }

  std::vector<Feature> all;

 private:
  std::string filled(std::string_view pattern, const std::string& list,
                     const std::string& element = "", const std::string& ordered = "") const {
    return fmt::format(fmt::runtime(pattern), fmt::arg("a", list), fmt::arg("c", element),
                       fmt::arg("s", ordered), fmt::arg("x", x_), fmt::arg("i", i_),
                       fmt::arg("j", j_));
  }

  void add(const Pattern& pattern, const std::string& list, int cost = 0,
           const std::string& element = "", const std::string& ordered = "") {
    const bool compares =
        pattern.text.starts_with("{a}[") && pattern.text.find("==") != std::string_view::npos;
    const bool is_sum = pattern.text.starts_with('(');
    const std::string_view bare =
        is_sum ? pattern.text.substr(1, pattern.text.size() - 2) : pattern.text;
    all.push_back({{filled(bare, list, element, ordered), compares ? Phrase::comparison
                                                          : is_sum ? Phrase::sum
                                                                   : Phrase::whole},
                   cost + pattern.cost,
                   false,
                   pattern.needs_items ? list : ""});
  }

  void add_numbers() {
    const auto linear = [&](std::string text, Phrase::Binding binding, int cost) {
      all.push_back({{std::move(text), binding}, cost, true});
    };
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      linear(numbers_[i], Phrase::whole, 1);
      for (std::size_t j = 0; j < i && numbers_.size() <= 4; ++j) {
        const int cost = numbers_.size() == 2 ? 2 : 3;
        for (const char* pattern : {"min({}, {})", "max({}, {})", "abs({} - {})"})
          linear(fmt::format(fmt::runtime(pattern), numbers_[j], numbers_[i]), Phrase::whole, cost);
        linear(numbers_[j] + " + " + numbers_[i], Phrase::sum, 2);
      }
    }
    if (numbers_.size() < 2) return;
    if (numbers_.size() <= 3) add_residues();
    // The numbers as parts of one whole, each under the same function.
    const auto combine = [&](const std::string& pattern, int cost) {
      std::vector<std::string> parts;
      parts.reserve(numbers_.size());
      for (const std::string& name : numbers_)
        parts.push_back(fmt::format(fmt::runtime(pattern), name));
      for (const char* function : {"xor", "min", "max"})
        linear(fmt::format("{}({})", function, fmt::join(parts, ", ")), Phrase::whole, cost);
      linear(fmt::format("{}", fmt::join(parts, " + ")), Phrase::sum, cost);
    };
    if (numbers_.size() > 2) combine("{0}", 2);
    for (const std::string& m : moduli_) combine("{0} % " + m, m == "2" ? 4 : 3);
    combine("{0} // 2", 4);
    combine("{0} - 1", 3);
    if (numbers_.size() == 2) return;
    for (const char* most : {"min", "max"}) {
      std::vector<std::string> tests;
      tests.reserve(numbers_.size());
      for (const std::string& name : numbers_)
        tests.push_back(fmt::format("({} == {}({}))", name, most, fmt::join(numbers_, ", ")));
      linear(fmt::format("{}", fmt::join(tests, " + ")), Phrase::sum, 3);
    }
  }

  /// Of each number, by the others.
  void add_residues() {
    for (const std::string& n : numbers_) {
      std::vector<std::string> others = numbers_;
      std::erase(others, n);
      for (const std::string& m : others)
        all.push_back({{fmt::format("{} % ({} + 1)", n, m), Phrase::product}, 3, true});
      if (others.size() < 2) continue;
      all.push_back(
          {{fmt::format("{} % ({} + {})", n, others[0], others[1]), Phrase::product}, 3, true});
      all.push_back(
          {{fmt::format("({} - 1) % ({} + {})", n, others[0], others[1]), Phrase::product},
           4,
           true});
    }
  }

  void add_statistics(const std::string& list, int cost) {
    for (const Pattern& pattern : statistics) add(pattern, list, cost);
  }

  void add_maps(const std::string& list, int cost) {
    const auto add_map = [&](const std::string& function, int own) {
      for (const char* reducer : {"sum", "xor"})
        all.push_back(
            {{fmt::format("{}({} for {} in {})", reducer, function, x_, list)}, cost + own + 1});
    };
    for (const Pattern& map : maps) add_map(filled(map.text, list), map.cost);
    for (const std::string& m : moduli_) add_map(x_ + " % " + m, 2);
    for (const std::string& n : numbers_) {
      for (const char* pattern : {"{0} % ({1} + 1)", "{0} // {1}", "{0} % {1}", "{0} >= {1}",
                                  "{0} > {1}", "max({0} - {1} + 1, 0)"})
        add_map(fmt::format(fmt::runtime(pattern), x_, n), 2);
    }
  }

  void add_list(const std::string& list) {
    add_statistics(list, 1);
    add_maps(list, 1);
    for (const Pattern& pattern : of_sequences) add(pattern, list);
    for (const Pattern& pattern : of_numbers) add(pattern, list);
    for (const Pattern& pattern : of_elements) {
      for (const char* element : {"0", "1"}) add(pattern, list, 0, element);
    }
    for (const Pattern& pattern : of_places) {
      add(pattern, list, 0, "", list);
      add(pattern, list, 0, "", "sorted(" + list + ")");
    }
    for (const Pattern& derived : derived_lists) {
      add_statistics(filled(derived.text, list), 1 + derived.cost);
      if (derived.cost == 1) add_maps(filled(derived.text, list), 2);
    }
    add_statistics("runs(" + list + ", 0)", 3);
    add_statistics("runs(" + list + ", 1)", 3);
  }

  void add_text(const std::string& text) {
    for (const Pattern& pattern : of_sequences) add(pattern, text);
    add_statistics("runs(" + text + ")", 3);
    std::vector<std::string> letters;
    for (const char32_t code : hints_.alphabet) {
      if (is_plain(code) && letters.size() < 4)
        letters.push_back({'"', static_cast<char>(code), '"'});
    }
    for (const std::u32string& word : hints_.words) {
      if (word.size() < 2 || word.size() > 5 || !std::all_of(word.begin(), word.end(), is_plain))
        continue;
      std::vector<std::string> tests;
      tests.reserve(word.size());
      for (std::size_t k = 0; k < word.size(); ++k)
        tests.push_back(fmt::format("{}[{}{}] == \"{}\"", text, i_,
                                    k == 0 ? "" : fmt::format(" + {}", k),
                                    static_cast<char>(word[k])));
      all.push_back({{fmt::format("sum({} for {} in range(len({}) - {}))",
                                  fmt::join(tests, " and "), i_, text, word.size() - 1)},
                     2});
    }
    for (const std::string& letter : letters) {
      for (const Pattern& pattern : of_elements) add(pattern, text, 0, letter);
      const std::string runs = fmt::format("runs({}, {})", text, letter);
      add_statistics(runs, 2);
      add_maps(runs, 1);
      add({"sum(sorted({a})[::-2])", 4}, runs);
      add({"(sum(sorted({a})[::-2]) - sum(sorted({a})[-2::-2]))", 4}, runs);
      for (const std::string& other : letters) {
        add({"sum({a}[{i}] == {c} and {a}[{i} + 1] == {s} for {i} in range(len({a}) - 1))", 3},
            text, 0, letter, other);
        if (other <= letter) continue;
        add({"min(count({a}, {c}), count({a}, {s}))", 3}, text, 0, letter, other);
        add({"abs(count({a}, {c}) - count({a}, {s}))", 3}, text, 0, letter, other);
      }
    }
  }

  void add_rows(const Field& input) {
    add({"len({a})", 2}, input.name);
    add({"len({a}[0])", 2, true}, input.name);
    add_statistics(filled("[len({x}) for {x} in {a}]", input.name), 2);
    if (input.type != Type{Type::integer, 2}) return;
    for (const char* rows : {"[{j} for {x} in {a} for {j} in {x}]", "[sum({x}) for {x} in {a}]"})
      add_statistics(filled(rows, input.name), 2);
  }

  const std::vector<Field>& inputs_;
  const Hints& hints_;
  std::vector<std::string> numbers_;
  std::vector<std::string> moduli_;
  std::string x_ = unused_name("x", inputs_);
  std::string i_ = unused_name("i", inputs_);
  std::string j_ = unused_name("j", inputs_);
};

}  // namespace

std::vector<Feature> features_of(const std::vector<Field>& inputs, const Hints& hints) {
  std::vector<Feature> listed = Lister(inputs, hints).all;
  std::erase_if(listed, [&](const Feature& it) { return !hints.allows(it.phrase.text); });
  std::vector<Feature> by_cost;
  for (int cost = 1; by_cost.size() < listed.size(); ++cost) {
    std::copy_if(listed.begin(), listed.end(), std::back_inserter(by_cost),
                 [&](const Feature& it) { return it.cost == cost; });
  }
  return by_cost;
}

}  // namespace outplay::formulas
