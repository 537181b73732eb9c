// The lists and numbers that the grammar starts from: the inputs, and what the rules name.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/list_grammar.hpp"

namespace outplay::formulas {
namespace {

using rules::term_of;

constexpr std::size_t most_letter_classes = 6;
constexpr std::size_t longest_word = 5;
constexpr std::size_t most_constants = 3;
constexpr std::size_t most_mined_operands = 3;

/// A list, of the input `a`.
struct Pattern {
  std::string text;
  int cost = 0;
  bool needs_large_numbers = false;
};
using Patterns = std::vector<Pattern>;

bool is_decimal(char32_t code) { return code >= '0' && code <= '9'; }

/// Those that can stand between quotes.
std::vector<std::string> plain_words(const std::vector<std::u32string>& words) {
  std::vector<std::string> all;
  for (const std::u32string& word : words) {
    const std::string letters(word.begin(), word.end());
    if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain_letter) &&
        all.size() < most_letter_classes && std::count(all.begin(), all.end(), letters) == 0)
      all.push_back(letters);
  }
  return all;
}

/// The sets of letters that the rules may treat alike.
std::vector<std::string> letter_classes(const Hints& hints) {
  std::vector<std::u32string> words;
  if (hints.alphabet.size() <= most_separate_letters) {
    for (const char32_t letter : hints.alphabet) words.emplace_back(1, letter);
  }
  words.insert(words.end(), hints.words.begin(), hints.words.end());
  return plain_words(words);
}

Patterns of_numbers(Type type) {
  // A ring has no slices, and a comprehension makes it a plain list.
  Patterns all{{type.base == Type::set ? "list(a)" : type.is_ring ? "[x for x in a]" : "a"}};
  for (const char* item : {"popcount(x)", "bit_length(x)", "bit_length(bitand(x, -x))",
                           "len(factors(x))", "len(digits(x))", "sum(digits(x))"})
    all.push_back({fmt::format("[{} for x in a]", item), 1, true});
  if (type.base == Type::integer && !type.is_ring)
    all.push_back({"[sum(y > x for y in a[:i]) for i, x in enumerate(a)]", 1});
  return all;
}

Patterns of_rows() {
  Patterns all{{"[x for row in a for x in row]"}, {"a[0]"}, {"a[1]"}};
  for (const char* item : {"row[0]", "row[1]", "row[2]", "sum(row)", "len(row)"})
    all.push_back({fmt::format("[{} for row in a]", item)});
  return all;
}

Patterns of_graph() {
  return {{"[len(neighbours(a, v)) for v in vertices(a)]"},
          {"[depth(a, v) for v in vertices(a)]"},
          // In a tree, the largest of these is the diameter.
          {"[distance(a, u[1], v) for u in sorted([depth(a, w), w] for w in vertices(a))[-1:] "
           "for v in vertices(a)]"},
          {"[len(part) for part in components(set(vertices(a)), a)]", 1}};
}

Patterns of_text(Type type, const Hints& hints) {
  const char* each = type.depth == 0 ? "for x in a" : "for row in a for x in row";
  Patterns all;
  for (const std::string& letters : letter_classes(hints)) {
    const char* relation = letters.size() == 1 ? "==" : "in";
    all.push_back({fmt::format("[x {} \"{}\" {}]", relation, letters, each)});
  }
  const bool has_only_digits =
      std::all_of(hints.alphabet.begin(), hints.alphabet.end(), is_decimal);
  // Of two letters, the classes say all, and their codes would only allow accidents.
  if (hints.alphabet.size() > 2 || all.empty())
    all.push_back({fmt::format("[{}(x) {}]", has_only_digits ? "int" : "ord", each)});
  if (type.depth > 0) {
    all.push_back({"[len(row) for row in a]"});
    return all;
  }
  for (const std::string& word : plain_words(hints.words)) {
    if (word.size() > 1 && word.size() <= longest_word)
      all.push_back(
          {fmt::format("[a[i:i + {}] == \"{}\" for i in range(len(a))]", word.size(), word)});
  }
  return all;
}

Patterns patterns_for(const Field& input, const Hints& hints) {
  const Type type = input.type;
  if (hints.is_graph(input)) return of_graph();
  if (type == rules::integers.list()) return of_rows();
  if (type.base == Type::text && type.depth <= 1) return of_text(type, hints);
  const bool has_numbers =
      type == Type{Type::set} || (type.base == Type::integer && type.depth == 1);
  return has_numbers ? of_numbers(type) : Patterns();
}

std::vector<TermPtr> integers_among(const std::vector<Field>& inputs) {
  std::vector<TermPtr> all;
  for (const Field& input : inputs) {
    if (input.type == Type{}) all.push_back(rules::variable(input.name));
  }
  return all;
}

/// The first of the rules' own numbers. A comprehension would be worked out again for each item.
std::vector<TermPtr> mined_operands(const Hints& hints) {
  std::vector<TermPtr> all;
  for (const TermPtr& n : hints.numbers) {
    const bool has_loops = contains(*n, [](const rules::Term& it) { return !it.steps.empty(); });
    if (!has_loops && !gives_truth(*n) && all.size() < most_mined_operands) all.push_back(n);
  }
  return all;
}

void add_constants(Operand kind, const Hints& hints, std::vector<Source>& all) {
  if (kind == Operand::element) all.push_back({numeral(0)});
  if (kind == Operand::element || kind == Operand::constant) all.push_back({numeral(1)});
  if (kind == Operand::modulus) all.push_back({numeral(2)});
  const std::size_t named = std::min(hints.constants.size(), most_constants);
  for (const Item n : std::span(hints.constants).first(named)) all.push_back({numeral(n)});
  for (const Item n : std::span(hints.constants).first(named)) {
    if (n > 2) all.push_back({numeral(n - 1), 1});
    all.push_back({numeral(n + 1), 1});
  }
  if (kind == Operand::element) all.push_back({numeral(2), 1});
  if (kind == Operand::modulus) all.insert(all.end(), {{numeral(3), 1}, {numeral(4), 1}});
}

/// What a list's items may be measured against.
Patterns folds_for(Operand kind) {
  if (kind == Operand::modulus) return {{"gcd(a)", 1}};
  if (kind != Operand::element) return {};
  return {{"max(a)"}, {"min(a)"}, {"a[0]", 1}, {"xor(a)", 1}};
}

}  // namespace

std::vector<Source> sources_of(const std::vector<Field>& inputs, const Hints& hints) {
  std::vector<Source> all;
  std::vector<TermPtr> vertices = integers_among(inputs);
  for (const TermPtr& n : mined_operands(hints)) vertices.push_back(n);
  for (const Field& input : inputs) {
    const TermPtr a = rules::variable(input.name, input.type);
    for (const Pattern& it : patterns_for(input, hints))
      all.push_back({term_of(it.text, {{"a", a}}), it.cost, it.needs_large_numbers});
    if (!hints.is_graph(input)) continue;
    for (const TermPtr& u : vertices)
      all.push_back({term_of("[distance(a, u, v) for v in vertices(a)]", {{"a", a}, {"u", u}})});
  }
  for (const TermPtr& list : hints.lists) all.push_back({list, 1});
  return all;
}

std::vector<Source> operands_of(Operand kind, const std::vector<Field>& inputs,
                                const Hints& hints) {
  std::vector<Source> all;
  add_constants(kind, hints, all);
  if (kind == Operand::constant) return all;
  const std::vector<TermPtr> numbers = integers_among(inputs);
  for (const TermPtr& n : numbers) {
    all.push_back({n});
    if (kind != Operand::element)
      all.push_back({combined(Fn::add, n, numeral(1)), numbers.size() == 1 ? 0 : 1});
  }
  if (numbers.size() == 2 && kind == Operand::modulus) all.push_back({combined(Fn::add, numbers)});
  for (const Field& input : inputs) {
    if (input.type != rules::integers) continue;
    for (const Pattern& it : folds_for(kind))
      all.push_back({term_of(it.text, {{"a", rules::variable(input.name, input.type)}}), it.cost});
  }
  for (const TermPtr& n : mined_operands(hints)) all.push_back({n, 1});
  return all;
}

}  // namespace outplay::formulas
