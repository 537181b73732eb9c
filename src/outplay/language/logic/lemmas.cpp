#include "outplay/language/logic/lemmas.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace outplay::proofs::reasoning {
namespace {

/// Lemmas name new numbers, which have lemmas of their own. Four rounds reach a number in a list
/// of lists.
constexpr int lemma_rounds = 4;
constexpr std::size_t most_lemmas = 400;
constexpr std::size_t most_links = 80;
/// Two prefixes whose ends are this close differ by elements that are named.
constexpr Word most_steps_apart = 4;

class LemmaFinder {
 public:
  LemmaFinder(ValueGraph& graph, Ids tests) : g_(graph), tests_(std::move(tests)) {}

  Ids all() {
    waiting_ = tests_;
    read_tests();
    for (int round = 0; round < lemma_rounds; ++round) {
      for (; linked_ < atoms_.size(); ++linked_) link(atoms_[linked_]);
      for (const Id denied : denied_) instantiate(denied);
      if (waiting_.empty()) break;
      read_tests();
    }
    return std::move(tests_);
  }

 private:
  void add(Id test) { add_unless(g_.truth(false), test); }
  /// Only the test is read for further lemmas.
  void add_unless(Id exception, Id test) {
    if (lemmas_ == most_lemmas || test == g_.truth(true)) return;
    ++lemmas_;
    tests_.push_back(g_.one_of({exception, test}));
    waiting_.push_back(test);
  }
  void add_link(const Ids& conditions, Id result) {
    if (links_++ < most_links) add(g_.implies(g_.all_of(conditions), result));
  }

  void read_tests() {
    while (!waiting_.empty()) {
      for (const Id test : std::exchange(waiting_, {})) read(test);
    }
  }

  void read(Id test) {
    if (!seen_tests_.insert(test).second) return;
    g_.budget.spend(8);
    const Node& it = g_[test];
    if (it.op != Op::is_natural) {
      for (const Id part : it.args) read(part);
      return;
    }
    const Node& sum = g_[it.args[0]];
    for (std::size_t i = 0; i < sum.args.size(); ++i) {
      const Id atom = sum.args[i];
      if (g_[atom].op == Op::exists) {
        read_quantifier(atom, sum.factors[i] > 0);
      } else if (seen_atoms_.insert(atom).second) {
        if (g_[atom].op != Op::unknown) atoms_.push_back(atom);
        add(g_.axiom(atom));
        note_lookups(atom);
      }
    }
  }

  void read_quantifier(Id atom, bool is_claimed) {
    if (!is_claimed) return denied_.push_back(atom);
    add_unless(g_.negation(g_.at_least(atom, 1)), g_.instance(atom, g_.node(Op::witness, {atom})));
  }

  void note_lookups(Id id) {
    const Node& it = g_[id];
    if (it.op == Op::length) note_lookups(it.args[0]);
    if (it.op == Op::prefix || it.op == Op::common || it.op == Op::call) {
      if (!it.args.empty() && g_[it.args[0]].op == Op::element) note_lookups(it.args[0]);
    }
    if ((it.op != Op::element && it.op != Op::has) ||
        std::count(lookups_.begin(), lookups_.end(), id) > 0)
      return;
    lookups_.push_back(id);
    note_lookups(it.args[0]);
  }

  /// The look-ups at the placeholder, or at an offset from it.
  void add_patterns(Id id, Id placeholder, std::set<Id>& seen, Ids& patterns) {
    if (!g_.has_placeholder(id) || !seen.insert(id).second) return;
    const Node& it = g_[id];
    if ((it.op == Op::element || it.op == Op::has) && g_.has_placeholder(it.args[1]) &&
        !g_.has_placeholder(g_.subtract(it.args[1], placeholder)))
      patterns.push_back(id);
    if (it.op == Op::placeholder) return;
    for (const Id arg : it.args) add_patterns(arg, placeholder, seen, patterns);
  }

  void instantiate(Id denied) {
    if (lookups_.empty()) return;
    const Id placeholder = g_[denied].args[0];
    const auto [entry, is_new] = patterns_.try_emplace(denied);
    std::set<Id> seen;
    if (is_new) add_patterns(g_[denied].args[1], placeholder, seen, entry->second);
    for (const Id pattern : entry->second) {
      for (const Id lookup : lookups_) {
        if (g_[lookup].op != g_[pattern].op || g_[lookup].args[0] != g_[pattern].args[0]) continue;
        const Id offset = g_.subtract(g_[pattern].args[1], placeholder);
        const Id n = g_.subtract(g_[lookup].args[1], offset);
        if (instances_.size() >= most_links || !instances_.emplace(denied, n).second) continue;
        add_unless(g_.at_least(denied, 1), g_.negation(g_.instance(denied, n)));
      }
    }
  }

  void link(Id atom) {
    const Node& it = g_[atom];
    if (it.op == Op::prefix) link_prefixes(g_.number(0), g_.number(0), atom, it.args[1], it);
    for (std::size_t i = 0; i < linked_ && links_ < most_links; ++i) {
      link(atom, atoms_[i]);
      link(atoms_[i], atom);
    }
  }

  /// Each pair comes in both orders.
  void link(Id a, Id b) {
    const Node& x = g_[a];
    const Node& y = g_[b];
    const bool is_lookup = x.op == Op::element || x.op == Op::has || x.op == Op::prefix;
    if (is_lookup && x.op == y.op && x.args[0] == y.args[0]) {
      if (x.op == Op::prefix && x.args[2] != y.args[2]) return;
      if (a < b) add_link({g_.equal(x.args[1], y.args[1])}, g_.equal(a, b));
      if (x.op == Op::prefix) link_prefixes(a, x.args[1], b, y.args[1], x);
    }
    if (x.op == Op::product && y.op == Op::product) link_products(a, b);
    if (x.op == Op::compare && y.op == Op::prefix && weighed_.emplace(a, y.args[2]).second) {
      add_link({g_.equal(a, g_.number(0))},
               g_.equal(g_.total(x.args[0], y.args[2]), g_.total(x.args[1], y.args[2])));
    }
    if (x.op == Op::call && y.op == Op::element && !x.args.empty() && x.args[0] == y.args[0]) {
      const Id is_index = g_.is_index(y.args[0], y.args[1]);
      if (g_.builtin_of(a) == "min") add_link({is_index}, g_.at_most(a, b));
      if (g_.builtin_of(a) == "max") add_link({is_index}, g_.at_most(b, a));
    }
    if (x.op == Op::common && x.args.size() == 2 && y.op == Op::has) link_member(a, y);
  }

  void link_member(Id shared, const Node& member) {
    const Ids& sets = g_[shared].args;
    if (member.args[0] != sets[0] && member.args[0] != sets[1]) return;
    const Id is_here = g_.has(member.args[0], member.args[1]);
    const Id is_there = g_.has(sets[member.args[0] == sets[0] ? 1 : 0], member.args[1]);
    add_link({is_here, is_there}, g_.at_least(shared, 1));
    add_link({is_here, g_.negation(is_there)}, g_.less(shared, g_.common({member.args[0]})));
  }

  void link_prefixes(Id shorter, Id first, Id longer, Id end, const Node& either) {
    const Id list = either.args[0];
    const Id weight = either.args[2];
    const auto apart = g_.constant(g_.subtract(end, first));
    if (apart && *apart > 0 && *apart <= most_steps_apart) {
      Id whole = shorter;
      for (Word i = 0; i < *apart; ++i)
        whole = g_.add(whole, g_.weigh(g_.element(list, g_.plus(first, i)), weight));
      add_link({g_.at_most(end, g_.length(list))}, g_.equal(longer, whole));
    } else if (g_[weight].op != Op::by_value && g_.constant(first) != 0) {
      add_link({g_.at_most(first, end)}, g_.at_most(shorter, longer));
    }
  }

  /// Multiplying by what is not below 0 keeps an order.
  void link_products(Id a, Id b) {
    const Ids& x = g_[a].args;
    const Ids& y = g_[b].args;
    if (x[0] == x[1] && y[0] == y[1])
      return add_link({g_.between(g_.number(0), x[0], y[0])}, g_.at_most(a, b));
    for (const std::size_t i : {0, 1}) {
      for (const std::size_t j : {0, 1}) {
        if (x[i] != y[j] || (i == 1 && x[0] == x[1]) || (j == 1 && y[0] == y[1])) continue;
        add_link({g_.is_natural(x[i]), g_.at_most(x[1 - i], y[1 - j])}, g_.at_most(a, b));
        add_link({g_.is_natural(x[i]), g_.less(x[1 - i], y[1 - j])},
                 g_.at_most(g_.add(a, x[i]), b));
      }
    }
  }

  ValueGraph& g_;
  Ids tests_;
  std::size_t lemmas_ = 0;
  std::unordered_set<Id> seen_tests_;
  std::unordered_set<Id> seen_atoms_;
  Ids atoms_;
  std::size_t linked_ = 0;
  std::size_t links_ = 0;
  Ids lookups_;
  Ids denied_;
  Ids waiting_;  ///< Parts of lemmas that are yet to be read.
  std::map<Id, Ids> patterns_;
  std::set<std::pair<Id, Id>> instances_;
  std::set<std::pair<Id, Id>> weighed_;
};

}  // namespace

Ids with_lemmas(ValueGraph& graph, Ids tests) { return LemmaFinder(graph, std::move(tests)).all(); }

}  // namespace outplay::proofs::reasoning
