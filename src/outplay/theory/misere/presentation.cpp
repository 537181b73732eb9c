#include "outplay/theory/misere/presentation.hpp"

#include <map>

#include "outplay/core/wording.hpp"

namespace outplay::misere {
namespace {

/// How often each letter occurs.
using Word = std::map<std::uint32_t, std::uint32_t>;

bool is_generator(const Monoid& monoid, std::uint32_t letter) {
  return letter > 0 && monoid.letters[letter].reach > monoid.letters[letter - 1].reach;
}

std::string name_of(const Monoid& monoid, std::uint32_t letter) {
  std::uint32_t earlier = 0;
  while (letter-- > 0) earlier += is_generator(monoid, letter) ? 1 : 0;
  return static_cast<char>('a' + (earlier % 26)) + std::string(earlier / 26, '\'');
}

Word least_word(const Monoid& monoid, Element x) {
  Word word;
  for (; x != 0; x = monoid.origins[x].earlier) ++word[monoid.origins[x].letter];
  return word;
}

std::string written(const Monoid& monoid, const Word& word) {
  std::string text;
  for (const auto& [letter, power] : word)
    text += name_of(monoid, letter) + (power > 1 ? fmt::format("^{}", power) : "");
  return text.empty() ? "1" : text;
}

bool is_least(const Monoid& monoid, const Word& word) {
  Element x = 0;
  for (const auto& [letter, power] : word) {
    for (std::uint32_t i = 0; i < power; ++i) {
      const Element earlier = std::exchange(x, monoid.letters[letter].times[x]);
      if (monoid.origins[x].earlier != earlier || monoid.origins[x].letter != letter) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<std::string> generators_of(const Monoid& monoid) {
  std::vector<std::string> names;
  for (std::uint32_t letter = 1; letter < monoid.letters.size(); ++letter) {
    if (is_generator(monoid, letter)) names.push_back(name_of(monoid, letter));
  }
  return names;
}

std::string word_of(const Monoid& monoid, Element x) {
  return written(monoid, least_word(monoid, x));
}

std::vector<std::string> relations_of(const Monoid& monoid) {
  std::vector<std::string> relations;
  for (std::uint32_t letter = 1; letter < monoid.letters.size(); ++letter) {
    for (Element x = 0; is_generator(monoid, letter) && x < monoid.letters[letter].reach; ++x) {
      Word word = least_word(monoid, x);
      ++word[letter];
      bool is_relation = !is_least(monoid, word);
      for (auto& [part, power] : word) {
        --power;
        is_relation = is_relation && is_least(monoid, word);
        ++power;
      }
      if (is_relation)
        relations.push_back(fmt::format("{} = {}", written(monoid, word),
                                        word_of(monoid, monoid.letters[letter].times[x])));
    }
  }
  return relations;
}

}  // namespace outplay::misere
