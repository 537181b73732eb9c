#pragma once

// Few random cases keep to a rule file's assumptions. These are likelier to: cases in the shapes
// that problems usually ask for, and cases a step or two from one that is valid.

#include <array>

#include "outplay/engine/cases/cases.hpp"

namespace outplay {

enum class Arrangement : std::uint8_t {
  as_drawn,
  rising,
  falling,
  distinct,
  strictly_rising,
  mirrored,
  rows_rising,
  dealt_from_0,  ///< All the lists together are a permutation.
  dealt_from_1,
  adjacency,  ///< Row i lists the neighbours of vertex i in an undirected graph.
};
constexpr std::uint64_t arrangement_count = static_cast<int>(Arrangement::adjacency) + 1;

/// Arranges each list that can be so arranged. False if a number then lies outside its bounds.
bool arrange(Case& choices, const std::vector<Domain>& domains, Arrangement how);

/// The numbers and texts that a rule file's assumptions name.
struct Clues {
  explicit Clues(const rules::Program* program);

  std::vector<std::int64_t> numbers;
  std::vector<std::u32string> words;
  /// No number that they name is larger. A power counts as any size.
  std::int64_t largest = 0;
};

class CaseShaper {
 public:
  CaseShaper(const std::vector<Domain>& domains, const Clues& clues, const CheckOptions& what);

  /// Both give nothing where what they drew lies outside the bounds. With `is_bold`, a nested list
  /// may be as long as any clue.
  std::optional<Case> fresh(bool is_bold);
  std::optional<Case> near(Case valid);

 private:
  /// What the inputs of one fresh case have in common.
  struct Style {
    std::int64_t least;
    std::int64_t spread;
    std::optional<std::uint64_t> length;
    bool is_bold;
  };
  /// A number or a list within a case.
  struct Spot {
    Choice* value;
    const Domain* domain;
    int levels;
  };

  bool one_in(std::uint64_t odds) { return random_() % odds == 0; }
  template <class Items>
  auto& any_of(Items& items) {
    return items[random_() % items.size()];
  }
  /// The least and the greatest length of an input's outermost list.
  std::array<std::uint64_t, 2> lengths(const Domain& domain) const;
  std::uint64_t length(const Domain& domain, const Style& style);
  std::int64_t number(const Domain& domain, const Style& style);
  std::optional<Choice> word(const Domain& domain);
  Choice draw(const Domain& domain, const Style& style);

  std::vector<Spot> spots(Case& choices, bool of_lists) const;
  void change_number(Case& choices);
  void change_length(Case& choices);
  void lengthen(const Spot& list, std::int64_t new_number);

  const std::vector<Domain>& domains_;
  const Clues& clues_;
  const CheckOptions& what_;
  Random random_;
};

}  // namespace outplay
