// The vocabulary's statistics of the inputs.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/statistics.hpp"
#include "outplay/formulas/guess/vocabulary.hpp"
#include "outplay/language/front/builtins.hpp"

namespace outplay::formulas {
namespace {

using rules::term_of;
using Terms = std::vector<TermPtr>;

TermPtr letter_of(char32_t code) {
  return rules::made(
      {.type = {Type::text}, .value = rules::handle(0, 1), .text = {static_cast<char>(code)}});
}

class Lister {
 public:
  Lister(const std::vector<Field>& inputs, const Hints& hints) : hints_(hints) {
    for (const Field& input : inputs) {
      if (input.type == Type{}) numbers_.push_back(rules::variable(input.name));
    }
    for (std::int64_t m = 2; m <= 64; ++m) {
      if (m <= 4 || hints.names(m) || hints.names(m - 1)) moduli_.push_back(numeral(m));
    }
    add_pairs();
    if (numbers_.size() <= 3) add_residues();
    if (numbers_.size() > 1) add_wholes();
    for (const Field& input : inputs) {
      const TermPtr a = rules::variable(input.name, input.type);
      if (input.type == rules::integers) add_list(a);
      if (input.type == Type{Type::text}) add_text(a);
      if (input.type == Type{Type::set}) add_statistics(derived("list(a)", a), 1);
      if (input.type.levels() > 1) add_rows(a);
    }
  }

  std::vector<Feature> all;

 private:
  /// Null if `a` is, or if the pattern does not suit its type, as a slice does not suit a ring.
  static TermPtr derived(std::string_view pattern, const TermPtr& a, const TermPtr& c = nullptr,
                         const TermPtr& s = nullptr) {
    try {
      return a ? term_of(pattern, {{"a", a}, {"c", c}, {"s", s}}) : nullptr;
    } catch (const Error&) {
      return nullptr;
    }
  }

  void add(const Statistic& pattern, const TermPtr& a, const TermPtr& c = nullptr,
           const TermPtr& s = nullptr) {
    if (const TermPtr term = derived(pattern.text, a, c, s))
      all.push_back(
          {.term = term, .cost = pattern.cost, .needs = pattern.needs_items ? a : nullptr});
  }

  void add_linear(TermPtr term, int cost) { all.push_back({std::move(term), cost, true}); }

  /// Each number, and each two.
  void add_pairs() {
    const int cost = numbers_.size() == 2 ? 2 : 3;
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      add_linear(numbers_[i], 1);
      for (std::size_t j = 0; j < i && numbers_.size() <= 4; ++j) {
        for (const char* pattern : {"min(m, n)", "max(m, n)", "abs(m - n)"})
          add_linear(term_of(pattern, {{"m", numbers_[j]}, {"n", numbers_[i]}}), cost);
        add_linear(combined(Fn::add, numbers_[j], numbers_[i]), 2);
      }
    }
  }

  /// Of each number, by the others.
  void add_residues() {
    for (const TermPtr& n : numbers_) {
      Terms others = numbers_;
      std::erase(others, n);
      for (const TermPtr& m : others) add_linear(term_of("n % (m + 1)", {{"n", n}, {"m", m}}), 3);
      if (others.size() < 2) continue;
      const TermPtr m = combined(Fn::add, others);
      add_linear(combined(Fn::modulo, n, m), 3);
      add_linear(term_of("(n - 1) % m", {{"n", n}, {"m", m}}), 4);
    }
  }

  /// The numbers as parts of one whole, each under the same function of `n`.
  void add_wholes() {
    const auto add_whole = [&](const std::string& function, const TermPtr& c, int cost) {
      Terms parts;
      for (const TermPtr& n : numbers_) parts.push_back(term_of(function, {{"n", n}, {"c", c}}));
      for (const Fn fn : {Fn::bit_xor, Fn::least, Fn::most}) add_linear(combined(fn, parts), cost);
      add_linear(sum_of(function, c), cost);
    };
    if (numbers_.size() > 2) add_whole("n", nullptr, 2);
    for (const TermPtr& m : moduli_) add_whole("n % c", m, m->is_number(2) ? 4 : 3);
    add_whole("n // c", numeral(2), 4);
    add_whole("n - c", numeral(1), 3);
    if (numbers_.size() == 2) return;
    for (const Fn fn : {Fn::least, Fn::most})
      add_linear(sum_of("(n == c)", combined(fn, numbers_)), 3);
  }

  TermPtr sum_of(const std::string& function, const TermPtr& c) const {
    TermPtr sum;
    for (const TermPtr& n : numbers_)
      sum = term_of(sum ? "sum + " + function : function, {{"sum", sum}, {"n", n}, {"c", c}});
    return sum;
  }

  void add_statistics(const TermPtr& list, int cost) {
    for (Statistic pattern : statistics) {
      pattern.cost += cost;
      add(pattern, list);
    }
  }

  void add_maps(const TermPtr& list, int cost) {
    const auto add_map = [&](const Statistic& map, const TermPtr& c) {
      for (const char* reducer : {"sum", "xor"})
        add({fmt::format("{}({} for x in a)", reducer, map.text), cost + map.cost + 1}, list, c);
    };
    for (const Statistic& map : maps) add_map(map, nullptr);
    for (const TermPtr& m : moduli_) add_map({"x % c", 2}, m);
    for (const TermPtr& n : numbers_) {
      for (const char* map :
           {"x % (c + 1)", "x // c", "x % c", "x >= c", "x > c", "max(x - c + 1, 0)"})
        add_map({map, 2}, n);
    }
  }

  void add_list(const TermPtr& list) {
    const Terms elements{numeral(0), numeral(1)};
    add_statistics(list, 1);
    add_maps(list, 1);
    for (const Statistic& pattern : of_sequences) add(pattern, list);
    for (const Statistic& pattern : of_numbers) add(pattern, list);
    for (const Statistic& pattern : of_elements) {
      for (const TermPtr& element : elements) add(pattern, list, element);
    }
    for (const Statistic& pattern : of_places) {
      for (const TermPtr& s : {list, derived("sorted(a)", list)}) add(pattern, list, nullptr, s);
    }
    for (const Statistic& pattern : derived_lists) {
      const TermPtr other = derived(pattern.text, list);
      add_statistics(other, 1 + pattern.cost);
      if (pattern.cost == 1) add_maps(other, 2);
    }
    for (const TermPtr& element : elements) add_statistics(derived("runs(a, c)", list, element), 3);
  }

  /// How often the word stands in the text.
  void add_word(const TermPtr& text, const std::u32string& word) {
    if (word.size() < 2 || word.size() > 5 ||
        !std::all_of(word.begin(), word.end(), is_plain_letter))
      return;
    std::string tests = fmt::format("a[i] == \"{}\"", static_cast<char>(word[0]));
    for (std::size_t k = 1; k < word.size(); ++k)
      tests += fmt::format(" and a[i + {}] == \"{}\"", k, static_cast<char>(word[k]));
    add({fmt::format("sum({} for i in range(len(a) - {}))", tests, word.size() - 1), 2}, text);
  }

  void add_text(const TermPtr& text) {
    for (const Statistic& pattern : of_sequences) add(pattern, text);
    add_statistics(derived("runs(a)", text), 3);
    for (const std::u32string& word : hints_.words) add_word(text, word);
    Terms letters;
    for (const char32_t code : hints_.alphabet) {
      if (is_plain_letter(code) && letters.size() < 4) letters.push_back(letter_of(code));
    }
    for (const TermPtr& letter : letters) {
      for (const Statistic& pattern : of_elements) add(pattern, text, letter);
      const TermPtr runs = derived("runs(a, c)", text, letter);
      add_statistics(runs, 2);
      add_maps(runs, 1);
      add({"sum(sorted(a)[::-2])", 4}, runs);
      add({"sum(sorted(a)[::-2]) - sum(sorted(a)[-2::-2])", 4}, runs);
      for (const TermPtr& s : letters) {
        add({"sum(a[i] == c and a[i + 1] == s for i in range(len(a) - 1))", 3}, text, letter, s);
        if (s->text <= letter->text) continue;
        add({"min(count(a, c), count(a, s))", 3}, text, letter, s);
        add({"abs(count(a, c) - count(a, s))", 3}, text, letter, s);
      }
    }
  }

  void add_rows(const TermPtr& rows) {
    add({"len(a)", 2}, rows);
    add({"len(a[0])", 2, true}, rows);
    add_statistics(derived("[len(x) for x in a]", rows), 2);
    if (rows->type != rules::integers.list()) return;
    add_statistics(derived("[j for x in a for j in x]", rows), 2);
    add_statistics(derived("[sum(x) for x in a]", rows), 2);
  }

  const Hints& hints_;
  Terms numbers_;
  Terms moduli_;
};

}  // namespace

TermPtr Feature::guarded() const {
  return needs ? term_of("it if len(a) > 0 else 0", {{"it", term}, {"a", needs}}) : term;
}

std::vector<Feature> features_of(const std::vector<Field>& inputs, const Hints& hints) {
  std::vector<Feature> listed = Lister(inputs, hints).all;
  std::erase_if(listed, [&](const Feature& it) { return !hints.allows(*it.term); });
  std::vector<Feature> by_cost;
  for (int cost = 1; by_cost.size() < listed.size(); ++cost) {
    std::copy_if(listed.begin(), listed.end(), std::back_inserter(by_cost),
                 [&](const Feature& it) { return it.cost == cost; });
  }
  return by_cost;
}

}  // namespace outplay::formulas
