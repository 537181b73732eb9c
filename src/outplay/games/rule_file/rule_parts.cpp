#include "outplay/games/rule_file/rule_parts.hpp"

#include <boost/container/small_vector.hpp>

#include "outplay/language/run/machine.hpp"

namespace outplay {
namespace {

using rules::Word;

class RuleParts final : public PartSource {
 public:
  RuleParts(rules::Instance& instance, StatesOf states_of)
      : instance_(instance),
        width_(instance.width()),
        states_of_(states_of),
        moves_(instance),
        keys_(instance),
        claim_(instance.budget) {}

  Numbers parts_of(const Erased& position) override { return numbers_of(states_of_(position)); }

  std::string label(std::uint32_t part) override {
    constexpr std::uint64_t longest = 200;
    return instance_.write({&states_[part * width_], width_}, true, longest);
  }

  std::array<int, 2> count_moves(std::uint32_t part) override {
    std::array<int, 2> counts{};
    moves_.start_counting(&states_[part * width_]);
    for (int total = 0; total < most_counted; ++total) {
      const rules::Rule* rule = moves_.next();
      if (rule == nullptr) break;
      counts[0] += rule->side != Side::right ? 1 : 0;
      counts[1] += rule->side != Side::left && instance_.program->is_partizan ? 1 : 0;
    }
    return counts;
  }

  void for_each_option(std::uint32_t part, Side side,
                       const std::function<void(const Numbers&)>& visit) override {
    const Words state(&states_[part * width_], &states_[part * width_] + width_);
    moves_.start(state.data(), side);
    while (const rules::Rule* rule = moves_.next()) {
      next_.clear();
      moves_.read_parts(*rule, next_);
      visit(numbers_of(next_));
    }
  }

  const Numbers& numbers_of(const rules::States& parts) {
    numbers_.clear();
    for (std::size_t at = 0; at < parts.size(); at += width_) {
      instance_.budget.spend(64);
      const Words state(&parts[at], &parts[at] + width_);
      numbers_.push_back(look_up(by_state_, state, [&] {
        if (instance_.program->key.empty()) return add(state);
        const rules::States key = keys_.key_of(state.data());
        return look_up(by_key_, {key.begin(), key.end()}, [&] { return add(state); });
      }));
    }
    return numbers_;
  }

 private:
  using Words = boost::container::small_vector<Word, 1>;
  struct Hash {
    std::size_t operator()(const Words& words) const {
      return boost::hash_range(words.begin(), words.end());
    }
  };
  using Table = boost::unordered_flat_map<Words, std::uint32_t, Hash>;

  template <class Make>
  std::uint32_t look_up(Table& table, const Words& words, Make make) {
    if (const auto known = table.find(words); known != table.end()) return known->second;
    // While a table grows, it has both its old slots and its new.
    claim_.grow((3 * sizeof(Table::value_type)) + (words.size() * sizeof(Word)));
    return table.emplace(words, make()).first->second;
  }

  std::uint32_t add(const Words& state) {
    claim_.make_room(states_, width_);
    states_.insert(states_.end(), state.begin(), state.end());
    return static_cast<std::uint32_t>((states_.size() / width_) - 1);
  }

  rules::Instance& instance_;
  std::size_t width_;
  StatesOf states_of_;
  rules::Machine moves_;
  rules::Machine keys_;
  Claim claim_;
  rules::States states_;  ///< By number.
  Table by_state_;
  Table by_key_;
  rules::States next_;
  Numbers numbers_;
};

}  // namespace

std::unique_ptr<PartSource> make_rule_parts(rules::Instance& instance, StatesOf states_of) {
  return std::make_unique<RuleParts>(instance, states_of);
}

bool has_a_grid(const rules::Program& program) {
  const auto is_grid = [](const rules::Operand& it) { return it.type == Type{Type::text, 1}; };
  return std::any_of(program.state.begin(), program.state.end(), is_grid);
}

bool splits_a_board(const rules::Program& program) {
  bool splits = false;
  const auto look = [&](const rules::Term& term) {
    splits = splits || term.calls("regions") || term.calls("components");
  };
  for (const rules::Rule& rule : program.rules) {
    for_each_term(rule.steps, look);
    for (const rules::Computed& target : rule.targets) for_each_term(*target.term, look);
  }
  return splits && program.has_parts;
}

}  // namespace outplay
