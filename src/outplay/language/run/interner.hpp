#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>
#include <string_view>
#include <vector>

#include "outplay/language/front/builtins/arena.hpp"

namespace outplay::rules {

/// Numbers the distinct texts and lists that occur in states, so that a state is a few words, and
/// equal words mean equal contents. Each is kept once, at about a byte for each small element.
class Interner {
 public:
  explicit Interner(Budget& budget) : claim_(budget) {}

  /// `levels` is how deep the lists nest; at 0 the word stands for itself.
  Word intern(Arena& arena, Word value, int levels);
  Word restore(Arena& arena, Word number, int levels) const;
  std::size_t size_of(Word number) const {
    return contents_[static_cast<std::size_t>(number)].size();
  }

 private:
  Word number_of(Arena& arena, Word value, int levels);
  void encode(Arena& arena, Word list, int levels);
  void enlarge(Budget& budget);

  Claim claim_;
  boost::unordered_flat_map<std::string_view, std::uint32_t, std::hash<std::string_view>> numbers_;
  std::vector<std::string_view> contents_;
  std::vector<std::vector<char>> blocks_;
  std::vector<char> bytes_;
  std::size_t used_ = 0;
};

}  // namespace outplay::rules
