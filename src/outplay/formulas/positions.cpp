#include "outplay/formulas/positions.hpp"

namespace outplay::formulas {

NamedValues read_values(const std::string& text, const std::vector<Field>& fields, Budget& budget) {
  if (text.empty()) return NamedValues(fields.size());
  std::vector<std::string> notes;
  return read_named_values({text, budget, notes}, fields, true);
}

NamedValues picked(const NamedValues& values, const std::vector<Field>& all,
                   const std::vector<Field>& wanted) {
  NamedValues some;
  for (const Field& field : wanted) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (all[i].name == field.name) some.push_back(values[i]);
    }
  }
  return some;
}

PartValues::PartValues(NamedValues position, const std::vector<Field>& fields)
    : current_(std::move(position)) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (!current_[i] || fields[i].type != Type{}) continue;
    current_[i]->is_several = false;
    if (current_[i]->numbers.size() != 1)
      columns_.emplace_back(i, std::exchange(current_[i]->numbers, {0}));
  }
}

const NamedValues& PartValues::operator[](std::size_t part) {
  for (const auto& [field, numbers] : columns_) current_[field]->numbers[0] = numbers.at(part);
  return current_;
}

bool PartValues::all(const std::function<bool(const NamedValues&)>& holds) {
  for (std::size_t part = 0; part < size(); ++part) {
    if (!holds((*this)[part])) return false;
  }
  return true;
}

}  // namespace outplay::formulas
