// Prints judges' programs whose scores, between them, use every word of the formulas' vocabulary.

#include <iostream>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/vocabulary.hpp"
#include "outplay/language/emit/codegen.hpp"
#include "outplay/language/run/instance.hpp"
#include "outplay/language/run/rule_inputs.hpp"

namespace {

using namespace outplay;

std::vector<std::string> words_over(const std::vector<Field>& inputs) {
  const formulas::Hints hints{{5}, U"ab", {U"aab"}};
  std::vector<std::string> words;
  for (const formulas::Feature& feature : formulas::features_of(inputs, hints))
    words.push_back(feature.needs.empty() ? feature.phrase.text
                                          : fmt::format("({}) if len({}) > 0 else 0",
                                                        feature.phrase.text, feature.needs));
  // The same loops over slices add nothing.
  std::erase_if(words, [](const std::string& word) {
    return word.find(" for x in a[") != std::string::npos;
  });
  if (inputs[0].type != Type{}) return words;
  for (const formulas::Operation& operation : formulas::unary_operations(hints)) {
    // Trial division is slow, and some functions take no number below 0.
    const bool factors = operation.pattern.find("factors") != std::string::npos ||
                         operation.pattern.starts_with("is_prime");
    if (operation.constant > 3) continue;
    words.push_back(operation
                        .phrase({factors ? "(m % 100000 + 1)" : "(m + 1)"},
                                formulas::number(operation.constant))
                        .text);
    if (operation.is_linear)
      words.push_back(operation.phrase({"(m - n)"}, formulas::number(operation.constant)).text);
  }
  for (const formulas::Operation& operation : formulas::binary_operations())
    words.push_back(operation.phrase({"(m - n)"}, {"(n + 1)"}).text);
  words.insert(words.end(), {"m * (m - n) < n * n", "m % 9 in {1, 2, 5, 7}", "n % 5 not in {0, 3}",
                             "[3, -1, 4][n % 3]", "(m > n) == (n % 2 == 0)"});
  return words;
}

}  // namespace

// Each record is the expression, a line break, the program and a NUL.
int main(int count, char** arguments) {
  if (count != 3) return 2;
  const auto program = rules::compile({"rules", arguments[1]});
  std::vector<Field> inputs = rules::fields_of(*program);
  std::erase_if(inputs, [](const Field& field) { return !field.is_required; });
  const std::vector<std::string> words = words_over(inputs);
  for (std::size_t first = 0; first < words.size(); first += 140) {
    std::string sum = "0";
    for (std::size_t i = first; i < std::min(words.size(), first + 140); ++i)
      sum += fmt::format(" + ({}) % 1009 * {}", words[i], i + 1);
    std::cout << sum << '\n'
              << codegen::source_of({.score = sum}, inputs_of(*program), program.get(),
                                    codegen::Language(arguments[2]))
              << '\0';
  }
}
