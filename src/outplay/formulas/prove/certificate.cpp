#include "outplay/formulas/prove/certificate.hpp"

#include <algorithm>

#include "outplay/core/formula.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/language/logic/linear_game.hpp"
#include "outplay/language/logic/smt_terms.hpp"

namespace outplay::proofs {
namespace {

class Certifier {
 public:
  Certifier(const Proof& proof, Budget& budget)
      : proof_(proof),
        program_(*proof.program),
        work_{budget},
        terms_(program_, work_),
        fields_(rules::fields_of(program_)) {
    if (is_sum_of_elements(program_)) terms_.element_list = program_.state[0].reg;
    declare();
  }

  std::string write(const std::vector<Statement>& claims) {
    describe_game();
    describe_proof();
    const std::string open = fmt::format("(kept {0}) (not (ended {0}))", here());
    fault("start", "A start is outside the positions that the proof is about.",
          fmt::format("(and (start {0}) (not (kept {0})))", here()));
    fault("closure", "A move leaves those positions, and play goes on.",
          fmt::format("(and {} {})", open, some_move([&](const Move& move) {
                        return fmt::format("(and (can-move {0}) (not (kept {0})))", move.to);
                      })));
    fault("end", "A move does not lower the rank, and play goes on.",
          fmt::format("(and {} {})", open, some_move([&](const Move& move) {
                        return fmt::format("(and (can-move {}) (not {}))", move.to, falls(move.to));
                      })));
    if (!proof_.excepts_stuck) {
      const auto is_wrong = [&](const std::string& at) {
        return fmt::format("(and (not (can-move {0})) (distinct (value {0}) (final {0})))", at);
      };
      fault("final", "The formula is wrong where there is no move.",
            fmt::format("(or (and (start {}) {}) (and {} {}))", here(), is_wrong(here()), open,
                        some_move([&](const Move& move) { return is_wrong(move.to); })));
    }
    describe_values(open);
    for (const Statement& claim : claims) check_claim(of_one_part(claim, parts_of(program_)));
    return fmt::format(
        "{}\n; Each check asks for a fault in the proof. It is right if every answer is unsat.\n{}",
        certificate_heading, checks_);
  }

 private:
  struct Move {
    SmtTerms::Way way;
    std::string to;
    std::string worth;  ///< For the mover; or the nim value that it leaves.
  };

  std::string here() const { return fmt::format("{}", fmt::join(all_, " ")); }

  // It mirrors `LinearGame::declare`, and shares no code, so that the certificate checks that too.
  void declare() {
    for (const rules::Variable& it : program_.variables) {
      const bool is_state = it.kind == rules::Declaration::state;
      if (it.first && !is_state) terms_.define(it.slot.reg, *it.first->term);
      if (it.kind == rules::Declaration::let) continue;
      const std::optional<Datum>& fixed = proof_.fixed[names_.size()];
      if (is_state && terms_.element_list) fields_[names_.size()] = {unused_name("x", fields_)};
      if (fixed && !is_state) terms_.bind(it.slot, *fixed);
      if (!is_state && (fixed || it.first || it.slot.type != Type{})) {
        names_.emplace_back();
        continue;
      }
      const std::string name = add(it.slot.reg, is_state);
      if (fixed)
        start_.push_back(fmt::format("(= {} {})", name, SmtTerms::literal(fixed->numbers.at(0))));
      if (!fixed && it.first)
        start_.push_back(fmt::format("(= {} {})", name, terms_.number(*it.first->term)));
    }
    if (!program_.has_player) return;
    const std::optional<Datum>& player = proof_.fixed.back();
    start_.push_back(fmt::format("(= {} {})", add(program_.state.back().reg, true),
                                 player ? player->numbers[0] : 0));
  }

  std::string add(rules::Register variable, bool is_state) {
    std::string name = fields_[names_.size()].name + '_';
    if (std::any_of(name.begin(), name.end(), [](char c) { return (c & 0x80) != 0; }))
      name = fmt::format("v{}", names_.size());
    if (is_state) state_.push_back(all_.size());
    names_.emplace_back(all_.emplace_back(name));
    terms_.bind(variable, name);
    return name;
  }

  void check_claim(const Statement& claim) {
    const std::string value = "(value " + here() + ')';
    const std::string_view losing = proof_.values.subject == Subject::score ? "<" : "=";
    const std::string truth =
        !is_test(claim.subject)
            ? value
            : fmt::format("({} {} 0)", claim.subject == Subject::losing ? losing : ">", value);
    fault("claim", "A formula that was given is wrong at a start.",
          fmt::format("(and (start {}) (distinct {} {}))", here(), formula(claim), truth));
  }

  std::string condition(const rules::TermPtr& term) { return formula({Subject::losing, term}); }
  std::string number(const rules::TermPtr& term) { return formula({Subject::score, term}); }

  std::string formula(const Statement& given) {
    const auto compiled = rules::compile_formula(given.term, fields_);
    SmtTerms own(*compiled, work_);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (names_[i]) own.bind(compiled->variables[i].slot.reg, *names_[i]);
      if (!names_[i] && proof_.fixed[i]) own.bind(compiled->variables[i].slot, *proof_.fixed[i]);
    }
    const rules::Term& term = *compiled->assumptions[0].term;
    return is_test(given.subject) ? own.test(term) : own.number(term);
  }

  void define(std::string_view name, std::string_view sort, const std::string& body) {
    definitions_ += fmt::format("(define-fun {} (({} Int)) {} {})\n", name,
                                fmt::join(all_, " Int) ("), sort, body);
  }

  std::string some_move(const std::function<std::string(const Move&)>& test) const {
    std::vector<std::string> ways;
    ways.reserve(moves_.size());
    for (const Move& move : moves_) ways.push_back(SmtTerms::some(move.way, test(move)));
    return SmtTerms::all("or", ways);
  }

  void add_move(const rules::Rule& rule, const SmtTerms::Way& way) {
    if (rule.targets.size() + (program_.has_player ? 1 : 0) != state_.size())
      throw Unprovable{
          "the proof adds nim values, which SMT solvers do not decide for all integers"};
    const std::string again = terms_.test(*rule.again.term);
    const auto unless_again = [&](const std::string& same, const std::string& other) {
      return again == "false" ? other : fmt::format("(ite {} {} {})", again, same, other);
    };
    std::vector<std::string> next = all_;
    for (std::size_t i = 0; i < rule.targets.size(); ++i)
      next[state_[i]] = terms_.number(*rule.targets[i].term);
    if (program_.has_player) next.back() = unless_again(all_.back(), "(- 1 " + all_.back() + ')');
    const std::string to = fmt::format("{}", fmt::join(next, " "));
    std::string worth = "(value " + to + ')';
    if (proof_.values.subject == Subject::losing)
      worth = unless_again(worth, "(- 1 " + worth + ')');
    if (proof_.values.subject == Subject::score)
      worth = fmt::format("(+ (- {} {}) {})", terms_.number(*rule.gain.term),
                          terms_.number(*rule.give.term), unless_again(worth, "(- " + worth + ')'));
    moves_.push_back({way, to, worth});
  }

  void describe_game() {
    std::vector<std::string> endings;
    std::string if_ended;
    for (const rules::EndingRule& ending : program_.endings) {
      endings.push_back(terms_.test(*ending.test));
      if_ended += fmt::format("(ite {} {} ", endings.back(),
                              (ending.winner == Winner::first) != proof_.misere ? 1 : 0);
    }
    for (const rules::Rule& rule : program_.rules)
      terms_.for_each_way(std::span(rule.steps).subspan(terms_.element_list ? 1 : 0), {},
                          [&](const SmtTerms::Way& way) { add_move(rule, way); });
    define("ended", "Bool", SmtTerms::all("or", endings));
    define("final", "Int",
           if_ended + (proof_.misere ? '1' : '0') + std::string(endings.size(), ')'));
    define("can-move", "Bool",
           fmt::format("(and (not (ended {})) {})", here(),
                       some_move([](const Move&) { return "true"; })));
  }

  void describe_proof() {
    const auto all_of = [&](std::vector<std::string> tests,
                            const std::vector<rules::TermPtr>& bounds,
                            const std::vector<rules::TermPtr>& assumed) {
      for (const rules::TermPtr& bound : bounds) tests.push_back(condition(bound));
      for (const rules::TermPtr& term : assumed) tests.push_back(terms_.test(*term));
      return SmtTerms::all("and", tests);
    };
    define("start", "Bool", all_of(start_, proof_.bounds, proof_.assumed));
    define("kept", "Bool", all_of({}, proof_.kept_bounds, proof_.kept_assumed));
    for (std::size_t i = 0; i < proof_.ranks.size(); ++i)
      define(fmt::format("rank{}", i), "Int", number(proof_.ranks[i].formula));
    const auto& [subject, term] = proof_.values;
    define(
        "claim", "Int",
        subject == Subject::losing ? fmt::format("(ite {} 0 1)", condition(term)) : number(term));
    define("value", "Int",
           fmt::format(
               fmt::runtime(proof_.excepts_stuck ? "(ite (can-move {0}) (claim {0}) (final {0}))"
                                                 : "(ite (ended {0}) (final {0}) (claim {0}))"),
               here()));
  }

  void describe_values(const std::string& open) {
    const bool is_nim = proof_.values.subject == Subject::nim_value;
    const auto some_worth = [&](std::string_view relation, const std::string& value) {
      return some_move(
          [&](const Move& move) { return fmt::format("({} {} {})", relation, move.worth, value); });
    };
    const std::string claim = "(claim " + here() + ')';
    const std::string going_on = fmt::format("{} (can-move {})", open, here());
    if (is_nim) {
      fault("better", "A move keeps the nim value, or that is below 0.",
            fmt::format("(and {} (or (< {} 0) {}))", going_on, claim, some_worth("=", claim)));
      fault("attained", "No move leaves some lower nim value.",
            fmt::format("(and {} (<= 0 lower) (< lower {}) (not {}))", going_on, claim,
                        some_worth("=", "lower")));
      return;
    }
    fault("better", "A move does better than the formula says.",
          fmt::format("(and {} {})", open, some_worth(">", claim)));
    const std::string needs_move =
        proof_.values.subject == Subject::losing ? fmt::format(" (= {} 1)", claim) : "";
    fault("attained", "No move does as well as the formula says.",
          fmt::format("(and {}{} (not {}))", going_on, needs_move, some_worth(">=", claim)));
  }

  std::string falls(const std::string& to) const {
    std::string lower = "false";
    for (std::size_t i = proof_.ranks.size(); i-- > 0;) {
      lower = fmt::format(
          "(or (and (< (rank{0} {1}) (rank{0} {2})) (>= (rank{0} {2}) {3})) (and (<= (rank{0} {1}) "
          "(rank{0} {2})) {4}))",
          i, to, here(), SmtTerms::literal(proof_.ranks[i].floor), lower);
    }
    return lower;
  }

  // After a reset, a solver needs no option for several checks, and uses its best way with
  // quantifiers.
  void fault(std::string_view name, std::string_view meaning, const std::string& test) {
    checks_ += fmt::format(
        "\n; {}: {}\n(set-logic ALL)\n(define-fun least ((a Int) (b Int)) Int (ite (< a b) a "
        "b))\n(define-fun most ((a Int) (b Int)) Int (ite (< a b) b a))\n"
        "{}(declare-const lower Int)\n(declare-const {} Int)\n(assert {})\n(check-sat)\n(reset)\n",
        name, meaning, definitions_, fmt::join(all_, " Int)\n(declare-const "), test);
  }

  const Proof& proof_;
  const rules::Program& program_;
  Workspace work_;
  SmtTerms terms_;
  std::vector<Field> fields_;
  std::vector<std::optional<std::string>> names_;  ///< By field; nothing for one that is fixed.
  std::vector<std::string> all_;
  std::vector<std::size_t> state_;  ///< Places in `all_`.
  std::vector<std::string> start_;
  std::vector<Move> moves_;
  std::string definitions_;
  std::string checks_;
};

}  // namespace

// It is weak for the same reason as `Derivation::find`.
[[gnu::weak]] std::string certificate(const Proof& proof, const std::vector<Statement>& claims) {
  const Limits limits{.timeout = std::chrono::seconds(10)};
  Budget budget(limits);
  return Certifier(proof, budget).write(claims);
}

}  // namespace outplay::proofs
