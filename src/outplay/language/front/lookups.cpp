#include "outplay/language/front/lookups.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "outplay/language/front/term_builders.hpp"

namespace outplay::rules {
namespace {

class LookupFinder {
 public:
  explicit LookupFinder(const Step& loop) : loop_(loop) {
    if (loop.kind == Step::each) {
      list = loop.value;
    } else if (loop.value->is_number(0) || loop.value->is_number(1)) {
      offset_ = loop.value->value;
      const TermPtr size = offset_ == 0 ? range_of(loop).end : loop.last;
      if (size->fn == Fn::length) list = size->parts[0];
    }
  }

  void bind(const Step& local) { locals_[local.variable] = local.value; }

  std::optional<Lookup> in_test(const Term& test) {
    if (test.fn == Fn::both) return in_test(test[0]);
    if (test.fn == Fn::either) return in_either(test);
    if (test.fn == Fn::negation && test[0].fn == Fn::negation) return in_test(test[0][0]);
    if (test.fn == Fn::let) {
      for (const Step& step : test.steps) bind(step);
      return in_test(test[0]);
    }
    const std::optional<Comparison> it = as_comparison(test);
    if (it && it->relation == Relation::in) return in_membership(it->left, meaning(it->right));
    if (!it || it->relation != Relation::equal) return std::nullopt;
    const std::optional<Lookup> found = in_equation(meaning(it->left), it->right);
    return found ? found : in_equation(meaning(it->right), it->left);
  }

  TermPtr list;  ///< Null if the loop goes through none.

 private:
  /// What a local name stands for.
  TermPtr meaning(TermPtr term) const {
    while (term->fn == Fn::variable && locals_.contains(term->value))
      term = locals_.at(term->value);
    return term;
  }

  bool is_position(const TermPtr& index) const {
    const TermPtr it = meaning(index);
    const bool is_shifted = it->fn == (offset_ == 0 ? Fn::add : Fn::subtract);
    if (is_shifted) return (*it)[1].is_number(offset_) && loop_.binds(*meaning(it->parts[0]));
    return offset_ == 0 && loop_.binds(*it);
  }

  bool is_element(const TermPtr& term) const {
    const TermPtr it = meaning(term);
    if (loop_.kind == Step::each) return loop_.binds(*it);
    return it->fn == Fn::index && are_same(it->parts[0], list) && is_position(it->parts[1]);
  }

  std::optional<Lookup> keyed(Lookup::Kind kind, const TermPtr& written) const {
    const TermPtr key = meaning(written);
    const auto varies = [&](const Term& it) {
      return loop_.binds(it) || (it.fn == Fn::variable && locals_.contains(it.value));
    };
    if (contains(*key, varies)) return std::nullopt;
    return Lookup{kind, list, key, offset_};
  }

  std::optional<Lookup> in_membership(const TermPtr& key, const TermPtr& whole) const {
    const TermPtr& element = whole->calls("list.slice") ? whole->parts[0] : whole;
    if (whole->type != integers || !is_element(element)) return std::nullopt;
    return keyed(Lookup::member, key);
  }

  std::optional<Lookup> in_equation(const TermPtr& side, const TermPtr& key) const {
    if (is_element(side)) return keyed(Lookup::equal, key);
    const bool is_piece = side->calls("list.slice") || side->calls("text.at");
    const bool is_number = side->fn == Fn::index && side->type == Type{};
    if ((!is_piece && !is_number) || !is_element(side->parts[0])) return std::nullopt;
    const bool is_at_start = (*side)[1].is_number(0);
    if (is_piece) return is_at_start ? keyed(Lookup::prefix, key) : std::nullopt;
    std::optional<Lookup> found = keyed(is_at_start ? Lookup::prefix : Lookup::member, key);
    if (found && is_at_start)
      found->key = made({.fn = Fn::list, .type = integers, .parts = {found->key}});
    return found;
  }

  /// Both sides must look for the same number in the element.
  std::optional<Lookup> in_either(const Term& test) {
    if (test[0].is_number(0)) return in_test(test[1]);
    const auto member_in = [&](const Term& side) -> TermPtr {
      const std::optional<Lookup> it = in_test(side);
      if (!it || it->kind == Lookup::equal) return nullptr;
      if (it->kind == Lookup::member) return it->key;
      const auto items = it->key->type == integers ? written_items(*it->key) : std::nullopt;
      return items && !items->empty() ? items->front() : nullptr;
    };
    const TermPtr key = member_in(test[0]);
    return key && are_same(key, member_in(test[1])) ? keyed(Lookup::member, key) : std::nullopt;
  }

  const Step& loop_;
  Word offset_ = 0;
  std::map<Word, TermPtr> locals_;  ///< Those that are bound inside the loop.
};

/// `known` has the variables that are constant or bound, and `entered` the functions that were
/// seen.
bool uses_only(const Program& program, const Term& term, std::set<Word>& known,
               std::set<Word>& entered) {
  return !contains(term, [&](const Term& it) {
    for (const Step& step : it.steps) known.insert(step.variable);
    if (it.fn == Fn::variable) return !known.contains(it.value);
    if (it.fn != Fn::apply || !entered.insert(it.value).second) return it.calls("ask");
    const Function& function = program.functions[static_cast<std::size_t>(it.value)];
    known.insert(function.parameters.begin(), function.parameters.end());
    return !uses_only(program, *function.body, known, entered);
  });
}

}  // namespace

bool is_constant(const Program& program, const Term& term) {
  std::set<Word> known;
  std::set<Word> entered;
  for (const Variable& it : program.variables) {
    if (it.kind != Declaration::state) known.insert(it.slot.reg);
  }
  return uses_only(program, term, known, entered);
}

std::optional<Lookup> lookup_in(const Program& program, std::span<const Step> steps,
                                const Term* wanted) {
  if (steps.empty() || !steps[0].is_loop()) return std::nullopt;
  LookupFinder finder(steps[0]);
  if (!finder.list || finder.list->type.depth == 0) return std::nullopt;
  const Term* test = wanted;
  for (const Step& step : steps.subspan(1)) {
    if (step.kind != Step::local) {
      test = step.kind == Step::guard ? step.value.get() : nullptr;
      break;
    }
    finder.bind(step);
  }
  const std::optional<Lookup> found = test != nullptr ? finder.in_test(*test) : std::nullopt;
  return found && is_constant(program, *found->list) ? found : std::nullopt;
}

}  // namespace outplay::rules
