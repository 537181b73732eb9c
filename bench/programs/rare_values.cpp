// The baseline for octal games: the scalar rare-value method, plainly written.
// rare_values CODE TO prints the last value and the sum of all.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

class Solver {
 public:
  explicit Solver(const std::string& code) : digits_(code.substr(0, 1) + code.substr(2)) {
    for (std::size_t take = 0; take < digits_.size(); ++take) {
      if ((digits_[take] & 4) != 0) splits_.push_back(take);
    }
  }

  unsigned next() {
    const std::size_t heap = values_.size();
    if (heap >= 16 && (heap & (heap - 1)) == 0) choose_mask();
    const unsigned value = mex(heap);
    values_.push_back(value);
    if (value == span_) span_ *= 2;
    if (heap > 0 && !is_common(value, heap)) rare_.push_back(heap);
    return value;
  }

 private:
  bool is_common(unsigned value, std::size_t heap) const {
    return __builtin_parity(((2 * value) + ((heap + splits_[0]) % 2)) & mask_) != 0;
  }

  /// The mask's lowest bit stands for the heap's parity, which counts if all splits take alike.
  void choose_mask() {
    const bool alike = std::all_of(splits_.begin(), splits_.end(),
                                   [&](std::size_t take) { return (take - splits_[0]) % 2 == 0; });
    std::vector<std::size_t> counts(2 * std::size_t{span_});
    for (std::size_t heap = 1; heap < values_.size(); ++heap)
      ++counts[(2 * values_[heap]) + ((heap + splits_[0]) % 2)];
    std::size_t fewest = SIZE_MAX;
    for (unsigned mask = 2; mask < counts.size(); mask += alike ? 1 : 2) {
      std::size_t rare = 0;
      for (unsigned i = 0; i < counts.size(); ++i)
        rare += __builtin_parity(i & mask) != 0 ? 0 : counts[i];
      if (rare < fewest) {
        fewest = rare;
        mask_ = mask;
      }
    }
    rare_.clear();
    for (std::size_t heap = 1; heap < values_.size(); ++heap) {
      if (!is_common(values_[heap], heap)) rare_.push_back(heap);
    }
  }

  unsigned mex(std::size_t heap) {
    seen_.assign(4 * std::size_t{span_}, 0);
    std::uint8_t* const seen = seen_.data();
    const std::uint16_t* const values = values_.data();
    for (std::size_t take = 1; take < digits_.size() && take <= heap; ++take) {
      if ((digits_[take] & (take == heap ? 1 : 2)) != 0) seen[values[heap - take]] = 1;
    }
    for (const std::size_t take : splits_) {
      for (const std::size_t part : rare_) {
        if (part + take < heap) seen[values[part] ^ values[heap - take - part]] = 1;
      }
    }
    unsigned common = 0;
    while (seen[common] != 0 || !is_common(common, heap)) ++common;
    unsigned value = std::find(seen, seen + common, 0) - seen;
    for (const std::size_t take : splits_) {
      for (std::size_t part = 1; value < common && (2 * part) + take <= heap; ++part) {
        seen[values[part] ^ values[heap - take - part]] = 1;
        while (seen[value] != 0) ++value;
      }
    }
    return value;
  }

  std::string digits_;
  std::vector<std::size_t> splits_;
  std::vector<std::uint16_t> values_;
  std::vector<std::size_t> rare_;
  std::vector<std::uint8_t> seen_;
  unsigned mask_ = 2;
  unsigned span_ = 2;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  Solver solver(argv[1]);
  unsigned last = 0;
  std::uint64_t sum = 0;
  for (long long heap = 0, to = std::strtoll(argv[2], nullptr, 10); heap <= to; ++heap) {
    last = solver.next();
    sum += last;
  }
  std::printf("%u %s\n", last, std::to_string(sum).c_str());
}
