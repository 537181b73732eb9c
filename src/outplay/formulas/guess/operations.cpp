// The vocabulary's functions of integers.

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "outplay/core/primes.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/formulas/guess/vocabulary.hpp"

namespace outplay::formulas {
namespace {

using N = std::int64_t;
using P = Phrase;
constexpr N undefined = N{1} << 40;

template <N (*function)(N, N)>
bool each(const std::int32_t* a, const std::int32_t* b, std::int32_t* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    const N value = function(a[i], b[i]);
    if (value <= -(N{1} << 30) || value >= N{1} << 30) return false;
    out[i] = static_cast<std::int32_t>(value);
  }
  return true;
}

N plus(N a, N b) { return a + b; }
N minus(N a, N b) { return a - b; }
N times(N a, N b) { return a * b; }
N modulo(N a, N b) {
  if (b <= 0) return undefined;
  const N rest = static_cast<std::int32_t>(a) % static_cast<std::int32_t>(b);
  return rest < 0 ? rest + b : rest;
}
N quotient(N a, N b) {
  if (b <= 0) return undefined;
  return (static_cast<std::int32_t>(a) / static_cast<std::int32_t>(b)) -
         (a < 0 && a % b != 0 ? 1 : 0);
}
N least(N a, N b) { return std::min(a, b); }
N most(N a, N b) { return std::max(a, b); }
N bit_xor(N a, N b) { return a ^ b; }
N bit_and(N a, N b) { return a & b; }
N bit_or(N a, N b) { return a | b; }
N common(N a, N b) { return std::gcd(a, b); }
N magnitude(N a, N /*b*/) { return std::abs(a); }
N ones(N a, N /*b*/) { return std::popcount<std::uint64_t>(std::abs(a)); }
N width(N a, N /*b*/) { return 64 - std::countl_zero<std::uint64_t>(std::abs(a)); }
N power_above(N a, N b) { return N{1} << width(a, b); }
N lowest_bit(N a, N /*b*/) { return a & -a; }
N less_lowest_bit(N a, N /*b*/) { return a & (a - 1); }
N twos(N a, N b) { return width(a & -a, b); }
N past_ones(N a, N b) { return a >> width(a ^ (a + 1), b); }
N odd_part(N a, N /*b*/) { return a == 0 ? undefined : a / (a & -a); }
N square(N a, N /*b*/) { return a * a; }
N root(N a, N /*b*/) {
  return a < 0 ? undefined : static_cast<N>(std::sqrt(static_cast<double>(a)));
}
N past_square(N a, N b) { return a < 0 ? undefined : a - square(root(a, b), b); }
N triangle_root(N a, N b) { return a < 0 ? undefined : (root((8 * a) + 1, b) - 1) / 2; }
N golden(N a, N b) { return a < 0 || a > 1 << 20 ? undefined : (a + root(5 * a * a, b)) / 2; }
N prime(N a, N /*b*/) { return a > 1 && is_prime(a) ? 1 : 0; }

N digit_sum(N a, N b) { return a < 0 ? undefined : a == 0 ? 0 : (a % 10) + digit_sum(a / 10, b); }
N digit_count(N a, N b) { return a < 0 ? undefined : a < 10 ? 1 : 1 + digit_count(a / 10, b); }

/// `b` chooses: how many prime factors, how many different ones, or the least.
N factors(N a, N b) {
  if (a < 0 || a > 1 << 20) return undefined;
  N count = 0;
  for (N d = 2, last = 0; a > 1;) {
    if (d * d > a) d = a;
    if (a % d != 0) {
      ++d;
      continue;
    }
    if (b == 2) return d;
    count += b == 0 || std::exchange(last, d) != d ? 1 : 0;
    a /= d;
  }
  return count;
}

N exponents(N a, N /*b*/) {
  if (a < 0 || a > 1 << 20) return undefined;
  N all = 0;
  while (a > 1) {
    N times = 0;
    for (const N least_factor = factors(a, 2); a % least_factor == 0; a /= least_factor) ++times;
    all ^= times;
  }
  return all;
}

/// `b` chooses: how many Fibonacci numbers it takes, or the least of them.
N fibonacci_parts(N a, N b) {
  N small = 1;
  N large = 1;
  while (small + large <= a) small = std::exchange(large, small + large);
  N found = 0;
  for (; a > 0; large = std::exchange(small, large - small)) {
    if (large > a) continue;
    a -= large;
    found = b == 0 ? found + 1 : large;
  }
  return a < 0 ? undefined : found;
}

}  // namespace

Phrase Operation::phrase(const Phrase& a, const Phrase& b) const {
  if (pattern == "bitand({2}, {0} - 1)" && a.binding == P::sum && a.text.ends_with(" + 1"))
    return {fmt::format("bitand({}, {})", a.text.substr(0, a.text.size() - 4), a.text)};
  const bool is_infix =
      pattern.starts_with("{0} ") && binding >= P::sum && pattern.ends_with("{1}");
  const auto right = static_cast<P::Binding>(binding + 1);
  return {fmt::format(fmt::runtime(pattern), a.within(is_infix ? binding : P::whole),
                      b.within(is_infix ? right : P::whole), a.text, b.text),
          binding};
}

std::vector<Operation> unary_operations(const Hints& hints) {
  std::vector<Operation> all{
      {"abs({2})", P::whole, 1, each<magnitude>, true},
      {"2**bit_length({2})", P::whole, 1, each<power_above>, true},
      {"bitand({2}, {0} - 1)", P::whole, 1, each<less_lowest_bit>, true},
      {"bitand({2}, -{0})", P::whole, 2, each<lowest_bit>, true},
      {"popcount({2})", P::whole, 1, each<ones>, true},
      {"bit_length({2})", P::whole, 1, each<width>, true},
      {"bit_length(bitand({2}, -{0}))", P::whole, 2, each<twos>, true},
      {"{0} >> bit_length({0} ^ ({0} + 1))", P::bits, 3, each<past_ones>},
      {"{0} // bitand({2}, -{0})", P::product, 2, each<odd_part>},
      {"{0} * {0}", P::product, 2, each<square>},
      {"isqrt({2})", P::whole, 2, each<root>},
      {"{0} - isqrt({2})**2", P::sum, 3, each<past_square>},
      {"(isqrt(8 * {0} + 1) - 1) // 2", P::product, 3, each<triangle_root>},
      {"({0} + isqrt(5 * {0} * {0})) // 2", P::product, 2, each<golden>},
      {"is_prime({2})", P::whole, 2, each<prime>},
      {"len(factors({2}))", P::whole, 2, each<factors>},
      {"len(set(factors({2})))", P::whole, 3, each<factors>, false, false, 1},
      {"(factors({2}) + [0])[0]", P::whole, 3, each<factors>, false, false, 2},
      {"xor(runs(factors({2})))", P::whole, 3, each<exponents>},
      {"len(zeckendorf({2}))", P::whole, 2, each<fibonacci_parts>},
      {"(zeckendorf({2}) + [0])[0]", P::whole, 2, each<fibonacci_parts>, false, false, 1},
      {"sum(digits({2}))", P::whole, 2, each<digit_sum>},
      {"len(digits({2}))", P::whole, 3, each<digit_count>},
  };
  const auto is_hinted = [&](N n) {
    return std::count(hints.constants.begin(), hints.constants.end(), n) > 0;
  };
  std::vector<Operation> with_numbers;
  for (std::int32_t n = 1; n <= 1000; ++n) {
    const bool is_near = is_hinted(n) || is_hinted(n - 1);
    const auto add = [&](std::size_t operation, bool is_cheap, bool is_usual) {
      if (!is_cheap && !is_usual && !is_near && n > 12) return;
      Operation one = binary_operations()[operation];
      one.constant = n;
      one.cost = is_cheap ? 1 : is_usual ? 2 : 3;
      one.is_linear = true;
      with_numbers.push_back(one);
    };
    if (n > 1) add(0, n <= 4, n <= 10 || is_near);
    if (n > 1)
      add(1, n == 2 || (is_hinted(n) && hints.constants.size() <= 2), n <= 4 || is_hinted(n));
    if (n > 1 && n <= 12) add(2, n == 2, n == 3 || is_hinted(n));
    for (const std::size_t sign : {3, 4}) add(sign, n == 1, n == 2 || is_hinted(n));
    if (n <= 3) add(5, false, n == 1);
  }
  all.insert(all.begin(), with_numbers.begin(), with_numbers.end());
  std::erase_if(all, [&](const Operation& it) { return !hints.allows(it.pattern); });
  return all;
}

// A variable modulus counts as linear, since the prover can often follow one.
const std::vector<Operation>& binary_operations() {
  static const std::vector<Operation> all{
      {"{0} % {1}", P::product, 1, each<modulo>, true},
      {"{0} // {1}", P::product, 1, each<quotient>},
      {"{0} * {1}", P::product, 1, each<times>, false, true},
      {"{0} + {1}", P::sum, 1, each<plus>, true, true},
      {"{0} - {1}", P::sum, 1, each<minus>, true},
      {"min({2}, {3})", P::whole, 1, each<least>, true, true},
      {"max({2}, {3})", P::whole, 1, each<most>, true, true},
      {"{0} ^ {1}", P::bits, 1, each<bit_xor>, true, true},
      {"bitand({2}, {3})", P::whole, 2, each<bit_and>, true, true},
      {"{0} | {1}", P::bits, 2, each<bit_or>, true, true},
      {"gcd({2}, {3})", P::whole, 2, each<common>, false, true},
  };
  return all;
}

}  // namespace outplay::formulas
