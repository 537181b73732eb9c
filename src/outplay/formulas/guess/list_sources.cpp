// The lists and numbers that the grammar starts from: the inputs, and what the rules name.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/list_grammar.hpp"

namespace outplay::formulas {
namespace {

using rules::term_of;

/// With more letters than this, only those that the rules name are told apart.
constexpr std::size_t few_letters = 4;
constexpr std::size_t most_letter_classes = 6;
constexpr std::size_t most_constants = 3;

bool is_decimal(char32_t code) { return code >= '0' && code <= '9'; }

/// The sets of letters that the rules may treat alike.
std::vector<std::string> letter_classes(const Hints& hints) {
  std::vector<std::u32string> words = hints.words;
  if (hints.alphabet.size() <= few_letters) {
    for (const char32_t letter : hints.alphabet) words.emplace_back(1, letter);
  }
  std::vector<std::string> classes;
  for (const std::u32string& word : words) {
    if (word.empty() || !std::all_of(word.begin(), word.end(), is_plain_letter)) continue;
    const std::string letters(word.begin(), word.end());
    if (classes.size() < most_letter_classes &&
        std::count(classes.begin(), classes.end(), letters) == 0)
      classes.push_back(letters);
  }
  return classes;
}

std::vector<std::pair<std::string, int>> patterns_for(Type type, const Hints& hints) {
  // A ring has no slices, and a comprehension makes it a plain list.
  if (type.base == Type::integer && type.depth == 1)
    return {{type.is_ring ? "[x for x in a]" : "a", 0}};
  if (type == Type{Type::set}) return {{"list(a)", 0}};
  if (type == rules::integers.list()) {
    std::vector<std::pair<std::string, int>> all{{"[x for row in a for x in row]", 0}};
    if (hints.has_graph) {
      all.emplace_back("[depth(a, v) for v in vertices(a)]", 1);
      return all;
    }
    for (const char* item : {"row[0]", "row[1]", "row[2]", "sum(row)", "len(row)"})
      all.emplace_back(fmt::format("[{} for row in a]", item), 0);
    return all;
  }
  if (type.base != Type::text) return {};
  const char* each = type.depth == 0 ? "for x in a" : "for row in a for x in row";
  std::vector<std::pair<std::string, int>> all;
  for (const std::string& letters : letter_classes(hints)) {
    const char* relation = letters.size() == 1 ? "==" : "in";
    all.emplace_back(fmt::format("[x {} \"{}\" {}]", relation, letters, each), 0);
  }
  const auto digits = std::count_if(hints.alphabet.begin(), hints.alphabet.end(), is_decimal);
  if (digits == std::ssize(hints.alphabet)) {
    all.emplace_back(fmt::format("[int(x) {}]", each), 0);
  } else {
    all.emplace_back(fmt::format("[ord(x) {}]", each), 0);
  }
  if (type.depth > 0) all.emplace_back("[len(row) for row in a]", 0);
  return all;
}

}  // namespace

std::vector<Source> sources_of(const std::vector<Field>& inputs, const Hints& hints) {
  std::vector<Source> all;
  for (const Field& input : inputs) {
    const TermPtr a = rules::variable(input.name, input.type);
    for (const auto& [pattern, cost] : patterns_for(input.type, hints))
      all.push_back({term_of(pattern, {{"a", a}}), cost});
    if (!hints.has_graph || input.type != rules::integers.list()) continue;
    for (const Field& vertex : inputs) {
      if (vertex.type != Type{}) continue;
      all.push_back({term_of("[distance(a, u, v) for v in vertices(a)]",
                             {{"a", a}, {"u", rules::variable(vertex.name)}})});
    }
  }
  return all;
}

std::vector<Source> operands_of(Operand kind, const std::vector<Field>& inputs,
                                const Hints& hints) {
  std::vector<Source> all;
  const auto add = [&](Item n, int cost) {
    const auto is_it = [&](const Source& it) { return it.term->is_number(n); };
    if (std::none_of(all.begin(), all.end(), is_it)) all.push_back({numeral(n), cost});
  };
  if (kind == Operand::element) add(0, 0);
  if (kind == Operand::element || kind == Operand::constant) add(1, 0);
  if (kind == Operand::modulus) add(2, 0);
  const std::size_t named = std::min(hints.constants.size(), most_constants);
  for (const Item n : std::span(hints.constants).first(named)) add(n, 0);
  for (const Item n : std::span(hints.constants).first(named)) {
    if (n > 2) add(n - 1, 1);
    add(n + 1, 1);
  }
  for (const Field& input : inputs) {
    if (input.type != Type{} || kind == Operand::constant) continue;
    const TermPtr n = rules::variable(input.name);
    all.push_back({n});
    if (kind != Operand::element) all.push_back({combined(Fn::add, n, numeral(1)), 1});
  }
  return all;
}

}  // namespace outplay::formulas
