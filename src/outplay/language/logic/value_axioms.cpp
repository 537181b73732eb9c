// What is known of each number that is not a sum, taken by itself.

#include <algorithm>
#include <bit>

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/logic/value_graph.hpp"

namespace outplay::proofs::reasoning {

class Axioms {
 public:
  Axioms(ValueGraph& graph, Id atom)
      : g_(graph), it_(atom), args_(graph[atom].args), zero_(graph.number(0)) {}

  Id all() {
    switch (g_[it_].op) {
      case Op::choose:
        given({args_[0]}, {g_.equal(it_, args_[1])});
        given({g_.negation(args_[0])}, {g_.equal(it_, args_[2])});
        break;
      case Op::product: product(args_[0], args_[1]); break;
      case Op::quotient: quotient(args_[0], args_[1]); break;
      case Op::remainder: remainder(args_[0], args_[1]); break;
      case Op::power: power(args_[0], args_[1]); break;
      case Op::length: length(args_[0]); break;
      case Op::element: element(args_[0], args_[1]); break;
      case Op::prefix: prefix(args_[0], args_[1], args_[2]); break;
      case Op::common: common(); break;
      case Op::has: given({from(it_, 1)}, {from(g_.size_of(args_[0]), 1)}); break;
      case Op::compare: compare(args_[0], args_[1]); break;
      case Op::call: call(g_.builtin_of(it_)); break;
      default: break;
    }
    return g_.all_of(found_);
  }

 private:
  /// Of lists and texts that are compared, so many elements are followed.
  static constexpr Word most_compared = 8;
  /// A product of sums is multiplied out if that gives no more products than this.
  static constexpr std::size_t most_expanded = 6;

  Id from(Id n, Word low) { return g_.at_least(n, low); }
  Id up_to(Id n, Word high) { return g_.at_most(n, g_.number(high)); }
  void always(const Ids& results) { found_.push_back(g_.all_of(results)); }
  void given(const Ids& conditions, const Ids& results) {
    found_.push_back(g_.implies(g_.all_of(conditions), g_.all_of(results)));
  }

  /// The signs of (x − a)(y − b), for small a and b.
  void product(Id x, Id y) {
    const auto shifted = [&](Word a, Word b) {
      return g_.plus(g_.add(g_.add(it_, x, -b), y, -a), a * b);
    };
    expand(g_.as_sum(x), g_.as_sum(y));
    if (x == y) return always({g_.at_most(x, it_), g_.at_most(g_.times(x, -1), it_)});
    for (const auto& [a, b] : {std::pair(0, 0), {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}})
      given({from(x, a), from(y, b)}, {from(shifted(a, b), 0)});
    given({up_to(x, 0), up_to(y, 0)}, {from(it_, 0)});
    for (const Word a : {0, 1}) {
      given({up_to(x, a), from(y, 0)}, {up_to(shifted(a, 0), 0)});
      given({from(x, 0), up_to(y, a)}, {up_to(shifted(0, a), 0)});
    }
  }

  void expand(const Node& x, const Node& y) {
    if (x.args.size() * y.args.size() > most_expanded) return;
    Id whole = g_.times(g_.number(x.value), y.value);
    for (std::size_t j = 0; j < y.args.size(); ++j)
      whole = g_.add(whole, g_.times(y.args[j], y.factors[j]), x.value);
    for (std::size_t i = 0; i < x.args.size(); ++i) {
      Id row = g_.times(x.args[i], y.value);
      for (std::size_t j = 0; j < y.args.size(); ++j)
        row = g_.add(row, g_.multiply(x.args[i], y.args[j]), y.factors[j]);
      whole = g_.add(whole, row, x.factors[i]);
    }
    always({g_.equal(it_, whole)});
  }

  void quotient(Id a, Id b) {
    const Id rest = g_.subtract(a, g_.multiply(it_, b));
    given({from(b, 1)}, {from(rest, 0), g_.less(rest, b)});
    if (g_.constant(b)) return;
    given({from(b, 1), from(a, 0)}, {g_.between(zero_, it_, a)});
    given({from(b, 1), up_to(a, -1)}, {g_.between(a, it_, g_.number(-1))});
  }

  void remainder(Id a, Id b) {
    given({from(b, 1)}, {from(it_, 0), g_.less(it_, b)});
    given({from(b, 1), from(a, 0)}, {g_.at_most(it_, a)});
    given({from(a, 0), g_.less(a, b)}, {g_.equal(it_, a)});
    given({from(b, 1), g_.at_most(b, a)}, {g_.at_most(g_.add(it_, b), a)});
    given({up_to(b, -1)}, {up_to(it_, 0), g_.less(b, it_)});
  }

  void power(Id base, Id exponent) {
    given({from(exponent, 0), from(base, 0)}, {from(it_, 0)});
    given({from(exponent, 0), from(base, 1)}, {from(it_, 1)});
    given({from(exponent, 0), from(base, 2)}, {g_.less(exponent, it_)});
    given({from(exponent, 1), from(base, 1)}, {g_.at_most(base, it_)});
  }

  void length(Id list) {
    always({from(it_, 0)});
    const Node& source = g_[list];
    if (source.op == Op::comprehension) {
      const Recipe& recipe = g_.recipes_.at(list);
      if (recipe.most_turns) always({g_.at_most(it_, *recipe.most_turns)});
      const auto count = [&](Word loop) { return g_.node(Op::witness, {it_}, loop); };
      given({from(it_, 1)}, {recipe.turn(count).test});
    }
    const std::string_view name = g_.builtin_of(list);
    if (name == "digits" || name == "text.str") always({from(it_, 1)});
    if (name.ends_with(".runs") || name == "list.stride")
      always({g_.at_most(it_, g_.length(source.args[0]))});
    if (source.op != Op::element) return;
    const std::string_view maker = g_.builtin_of(source.args[0]);
    const Ids& from_what = g_[source.args[0]].args;
    const Id is_row = g_.is_index(source.args[0], source.args[1]);
    if (g_[source.args[0]].op == Op::literal) {
      Ids lengths;
      for (const Id row : from_what) lengths.push_back(g_.length(row));
      bound_by(lengths, is_row);
    }
    if (maker == "list.combinations") given({is_row}, {g_.equal(it_, from_what[1])});
    if (maker == "list.permutations") given({is_row}, {g_.equal(it_, g_.length(from_what[0]))});
    if (maker == "list.combinations" || maker == "list.subsets")
      given({is_row}, {g_.at_most(it_, g_.length(from_what[0]))});
    if (maker == "list.zip" || maker == "list.product")
      given({is_row}, {g_.equal(it_, g_.length(from_what[0]))});
  }

  void element(Id list, Id index) {
    const Ids& args = g_[list].args;
    const std::string_view name = g_.builtin_of(list);
    const auto holds = [&](const Ids& results) { given({g_.is_index(list, index)}, results); };
    const auto size = [&] { return g_.most(args[0], g_.times(args[0], -1)); };
    constexpr Word largest_digit = 9;
    if (g_[list].op == Op::literal) bound_by(args, g_.truth(true));
    if (g_[list].op == Op::element && g_[args[0]].op == Op::literal) {
      Ids numbers;
      for (const Id row : g_[args[0]].args) {
        const Ids& items = g_[row].op == Op::literal ? g_[row].args : Ids{it_};
        numbers.insert(numbers.end(), items.begin(), items.end());
      }
      bound_by(numbers, g_.all_of({g_.is_index(args[0], args[1]), g_.is_index(list, index)}));
    }
    if (g_[list].op == Op::members) holds({g_.has(args[0], it_)});
    if (name == "divisors") holds({from(it_, 1), g_.at_most(it_, size())});
    if (name == "factors") holds({from(it_, 2), g_.at_most(it_, size())});
    if (name == "primes") holds({from(it_, 2), g_.at_most(it_, args[0])});
    if (name == "zeckendorf") holds({from(it_, 1), g_.at_most(it_, size())});
    if (name == "digits") holds({from(it_, 0), up_to(it_, largest_digit), g_.at_most(it_, size())});
    if (name.ends_with(".runs")) holds({from(it_, 1), g_.at_most(it_, g_.length(args[0]))});
    if (name == "range") {
      const Id is_in = g_.is_index(list, index);
      given({is_in, from(args[2], 1)}, {g_.at_most(args[0], it_), g_.less(it_, args[1])});
      given({is_in, up_to(args[2], -1)}, {g_.at_most(it_, args[0]), g_.less(args[1], it_)});
    }
    if (name == "graph.neighbours" || name == "graph.successors" || name == "graph.children") {
      const Id edge = g_.node(Op::witness, {it_});
      const auto is_end = [&](Word i) {
        return g_.equal(it_, g_.element(g_.element(args[0], edge), g_.number(i)));
      };
      const Id is_edge =
          g_.all_of({g_.is_index(args[0], edge), from(g_.length(g_.element(args[0], edge)), 2)});
      holds({is_edge, g_.one_of({is_end(0), is_end(1)})});
    }
    if (name == "text.find") {
      const Id end = g_.add(it_, g_.length(args[1]));
      const Id order = g_.node(Op::compare, {g_.node(Op::slice, {args[0], it_, end}), args[1]});
      holds({from(it_, 0), g_.at_most(end, g_.length(args[0])), g_.equal(order, zero_)});
    }
  }

  /// It is among these items, if they are all numbers and the condition holds.
  void bound_by(const Ids& items, Id condition) {
    std::vector<Word> numbers;
    for (const Id item : items) {
      if (const auto n = g_.constant(item)) numbers.push_back(*n);
    }
    if (numbers.empty() || numbers.size() < items.size()) return;
    const auto [low, high] = std::minmax_element(numbers.begin(), numbers.end());
    given({condition}, {from(it_, *low), up_to(it_, *high)});
  }

  void prefix(Id list, Id end, Id weight) {
    const Id length = g_.length(list);
    given({g_.equal(end, zero_)}, {g_.equal(it_, zero_)});
    given({g_.at_most(length, end)}, {g_.equal(it_, g_.total(list, weight))});
    if (g_[weight].op != Op::by_value) given({from(end, 0)}, {from(it_, 0)});
    if (g_[weight].op == Op::by_match) given({from(end, 0)}, {g_.at_most(it_, end)});
  }

  void compare(Id a, Id b) {
    Ids results{g_.equal(g_.length(a), g_.length(b))};
    const Word known = g_.constant(g_.length(a)).value_or(g_.constant(g_.length(b)).value_or(0));
    for (Word i = 0; i < std::min(known, most_compared); ++i)
      results.push_back(g_.equal(g_.element(a, g_.number(i)), g_.element(b, g_.number(i))));
    given({g_.equal(it_, zero_)}, results);
    given({up_to(g_.length(a), 0), up_to(g_.length(b), 0)}, {g_.equal(it_, zero_)});
  }

  /// No region of the sets' Venn diagram has a size below 0.
  void common() {
    const unsigned regions = 1U << args_.size();
    for (unsigned region = 1; region < regions; ++region) {
      Id size = zero_;
      for (unsigned whole = region; whole < regions; whole = (whole + 1) | region) {
        Ids sets;
        for (std::size_t i = 0; i < args_.size(); ++i) {
          if (((whole >> i) & 1U) != 0) sets.push_back(args_[i]);
        }
        size = g_.add(size, g_.common(sets), std::popcount(whole ^ region) % 2 == 0 ? 1 : -1);
      }
      always({from(size, 0)});
    }
    if (args_.size() > 1 || g_[args_[0]].op != Op::set_of) return;
    const Id length = g_.length(g_[args_[0]].args[0]);
    always({g_.at_most(it_, length)});
    given({from(length, 1)}, {from(it_, 1)});
  }

  void call(std::string_view name) {
    constexpr Word word_bits = 64;
    if (rules::builtins()[static_cast<std::size_t>(g_[it_].value)].is_test())
      always({from(it_, 0), up_to(it_, 1)});
    if (name == "is_prime") given({from(it_, 1)}, {from(args_[0], 2)});
    if (name == "text.count" || name == "list.count" || name == "list.gcd") always({from(it_, 0)});
    if (name == "isqrt") {
      const Id square = g_.multiply(it_, it_);
      given({from(args_[0], 0)},
            {from(it_, 0), g_.between(square, args_[0], g_.add(square, it_, 2))});
    }
    if (name == "popcount" || name == "bit_length") {
      always({from(it_, 0), up_to(it_, word_bits)});
      given({from(args_[0], 0)}, {g_.at_most(it_, args_[0])});
      given({from(args_[0], 1)}, {from(it_, 1)});
    }
    if (name == "gcd") always({from(it_, 0)});
    for (const Id arg : args_) {
      if (name == "gcd") given({from(arg, 1)}, {g_.between(g_.number(1), it_, arg)});
      if (name == "bitand") given({from(arg, 0)}, {g_.between(zero_, it_, arg)});
    }
    if (name == "min" || name == "max") {
      const Id index = g_.node(Op::witness, {it_});
      given({from(g_.length(args_[0]), 1)},
            {g_.is_index(args_[0], index), g_.equal(it_, g_.element(args_[0], index))});
    }
    if (name == "bitand") {
      keep_bit(args_[0], args_[1]);
      keep_bit(args_[1], args_[0]);
    }
  }

  /// `bitand(a, 2**k)` is 0 if that bit is missing.
  void keep_bit(Id a, Id bit) {
    if (g_[bit].op != Op::power || g_.constant(g_[bit].args[0]) != 2) return;
    const Id is_missing = g_.equal(g_.modulo(g_.divide(a, bit), g_.number(2)), zero_);
    given({from(g_[bit].args[1], 0), is_missing}, {g_.equal(it_, zero_)});
  }

  ValueGraph& g_;
  Id it_;
  const Ids& args_;
  Id zero_;
  Ids found_;
};

Id ValueGraph::axiom(Id atom) {
  if (const auto found = axioms_.find(atom); found != axioms_.end()) return found->second;
  const Id found = Axioms(*this, atom).all();
  return axioms_[atom] = found;
}

}  // namespace outplay::proofs::reasoning
