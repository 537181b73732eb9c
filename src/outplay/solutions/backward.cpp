// The method for games in which play can repeat: list the positions, and work back from the ends.

#include <algorithm>

#include "outplay/solutions/prelude.hpp"
#include "outplay/solutions/recurrence.hpp"

namespace outplay::solutions {
namespace {

using codegen::applied_to;
using codegen::declared;

/// A source is twice the number of a position, plus 1 if its move is an extra turn.
/// `Retrograde::spread` fills the holes in braces before the script is read.
constexpr std::string_view spread_results = R"(
# A position wins once a move wins, and loses once all its moves do. The rest are draws.
var done = 0
while done < len(decided):
  var known = decided[done]
  done = done + 1
  for source in sources[known] let v = {number} if worth[v] == 0:
    var result = {for_mover}
    open_moves[v] = open_moves[v] - 1
    if result > 0 or open_moves[v] == 0:
      worth[v] = {result}
      append(decided, v)
  {forget})";

/// `worth` is the favoured player's lead, and the heap has it beside a position's number.
constexpr std::string_view spread_scores = R"(
# As in Dijkstra's algorithm, positions are settled from the least lead up. The rest are endless.
var heap = none([0])
for v in decided:
  append(heap, [best[v], v])
  sift_up(heap)
while heap:
  var known = heap[0][1]
  sink_top(heap)
  pop(heap)
  if worth[known] != endless:
    continue
  worth[known] = best[known]
  for k in range(len(sources[known])) let v = sources[known][k] if worth[v] == endless:
    var lead = worth[known] + leads[known][k]
    var stalls = players[v] == favoured
    open_moves[v] = open_moves[v] - 1
    var is_better = best[v] == endless or (lead > best[v] if stalls else lead < best[v])
    if is_better:
      best[v] = lead
    if open_moves[v] == 0 if stalls else is_better:
      append(heap, [best[v], v])
      sift_up(heap))";

class Retrograde {
 public:
  Retrograde(const Recurrence& game, bool has_array, bool is_asked_often)
      : game_(game),
        model_(game.model),
        script_(model_.script),
        is_often_(is_asked_often),
        is_scored_(game.worth == Worth::score) {
    const auto& rules = model_.program.rules;
    marks_turns_ = !is_scored_ &&
                   std::any_of(rules.begin(), rules.end(),
                               [](const rules::Rule& it) { return !it.again.term->is_number(0); });
    for (const TermPtr& variable : model_.state)
      lists_.push_back(list("all_" + variable->text, variable->type));
    names_ = {{"worth", list(is_scored_ ? "settled" : game.name() + 's', {})},
              {"open_moves", list("open_moves", {})},
              {"sources", list("sources", rules::integers)},
              {"endless", rules::numeral(endless_score)},
              {"first", lists_[0]}};
    if (is_scored_) {
      names_.insert(names_.end(), {{"best", list("best", {})},
                                   {"leads", list("leads", rules::integers)},
                                   {"players", lists_.back()},
                                   {"favoured", rules::numeral(*model_.program.endless_favours)}});
    }
    define_numbering(has_array);
  }

  Solver solver() {
    const TermPtr function = script_.function(game_.name() + "_from", {});
    Terms start;
    for (const TermPtr& it : model_.state)
      start.push_back(script_.variable("start_" + it->text, it->type));
    const TermPtr done = named("listed", script_.variable("listed"));
    const TermPtr decided = named("decided", script_.variable("decided", rules::integers));
    const TermPtr root = named("start", script_.variable("start"));
    Block body = declared(done, term("len(first)"));
    if (is_often_) body += declared(named("old", script_.variable("old")), term("len(first)"));
    body += declared(root, applied_to(number_, start)) + declared(decided, term("[]"));
    body += script_.block("while listed < len(first):\n  {list}", names_, {{"list", list_moves()}});
    body += spread();
    body += codegen::returned(
        term(is_scored_ ? "worth[start] if players[start] == favoured else -worth[start]"
                        : "worth[start]"));
    setup_.push_back({.kind = Statement::function,
                      .target = function,
                      .body = body,
                      .signature = {.parameters = start}});
    return {setup_, [=](const Terms& state) { return applied_to(function, state); }};
  }

 private:
  TermPtr list(const std::string& name, Type element) {
    const TermPtr variable = script_.variable(name, element.list());
    setup_ += declared(variable, rules::made({Fn::list, element.list()}));
    return variable;
  }
  TermPtr named(const std::string& name, const TermPtr& value) {
    names_.push_back({name, value});
    return value;
  }
  TermPtr term(std::string_view text) { return script_.term(text, names_); }
  Block block(std::string_view text) { return script_.block(text, names_); }

  void define_numbering(bool has_array) {
    const Cells numbers = has_array ? Cells::array(game_, "numbers", Cells::small_numbers)
                                    : Cells::map(game_, "numbers", Cells::numbers);
    const TermPtr own_key = key_of(key_parts(model_));
    const TermPtr key = is_plain(*own_key) ? own_key : script_.variable("key");
    Block body = codegen::knowing(game_.shape.invariants);
    if (!has_array && key != own_key) body += declared(key, own_key);
    Block admit;
    for (std::size_t i = 0; i < lists_.size(); ++i)
      admit.push_back({Statement::append, lists_[i], model_.state[i]});
    admit += block(is_scored_ ? "append(worth, endless)\nappend(best, endless)\nappend(leads, [])"
                              : "append(worth, 0)");
    admit += block("append(open_moves, 0)\nappend(sources, [])");
    const Script::Arguments names{{"cell", numbers.at(has_array ? model_.state : Terms{key})},
                                  {"numbers", numbers.variable},
                                  {"key", key},
                                  {"first", lists_[0]}};
    // In an array, 0 stands for none.
    body += script_.block(
        has_array
            ? "if cell == 0:\n  {admit}\n  cell = len(first)\nreturn cell - 1"
            : "if not has(numbers, key):\n  get(numbers, key) = len(first)\n  {admit}\nreturn cell",
        names, {{"admit", admit}});
    number_ = script_.function("number_of", {});
    setup_ += numbers.declaration;
    setup_.push_back({.kind = Statement::function,
                      .target = number_,
                      .body = body,
                      .text = "Positions are numbered as they are met.",
                      .signature = {.parameters = model_.state}});
  }

  Block list_moves() {
    const TermPtr here = named("here", script_.variable("here"));
    Block own = declared(here, term("listed")) + block("listed = listed + 1");
    for (std::size_t i = 0; i < lists_.size(); ++i)
      own += declared(model_.state[i], script_.term("a[i]", {{"a", lists_[i]}, {"i", here}}));
    const auto for_favoured = [&](const TermPtr& score) {
      return script_.term(
          "score if player == favoured else -score",
          {{"score", score}, {"player", model_.state.back()}, {"favoured", term("favoured")}});
    };
    const Recurrence::Finish decide = [&](const TermPtr& worth) {
      if (!is_scored_ && worth->is_number(0)) return Block();
      named("found", is_scored_ && !worth->is_number(0) ? for_favoured(worth) : worth);
      return block(is_scored_ ? "best[here] = found\nappend(decided, here)"
                              : "worth[here] = found\nappend(decided, here)");
    };
    Block rest = game_.endings(
        [&](const TermPtr& worth) { return decide(worth) + Block{{Statement::skip}}; });
    for (const rules::Rule& rule : model_.program.rules) {
      const TermPtr next = named("to", script_.variable("after"));
      named("again", rules::negated(rules::negated(rule.again.term)));
      Block link = declared(next, applied_to(number_, game_.next_state(rule)));
      if (is_often_)
        link += block("if to < old and worth[to] != 0 and not sources[to]:\n  append(decided, to)");
      link += block(marks_turns_ ? "append(sources[to], 2 * here + again)"
                                 : "append(sources[to], here)");
      if (is_scored_) {
        named("lead", for_favoured(rules::combined(Fn::subtract, rule.gain.term, rule.give.term)));
        link += block("append(leads[to], lead)");
      }
      rest += codegen::inside(rule.steps, link + block("open_moves[here] = open_moves[here] + 1"));
    }
    if (!game_.has_move)
      rest += codegen::if_else(term("open_moves[here] == 0"), decide(game_.stuck_worth()));
    return own + codegen::knowing(game_.shape.invariants) + game_.with_lets(rest);
  }

  Block spread() {
    if (is_scored_) return block(spread_scores);
    const std::string_view for_mover =
        marks_turns_ ? "worth[known] if bitand(source, 1) else -worth[known]" : "-worth[known]";
    const std::string_view result =
        game_.worth == Worth::timed ? "result + (-1 if result > 0 else 1)" : "result";
    return block(fmt::format(fmt::runtime(spread_results),
                             fmt::arg("number", marks_turns_ ? "source >> 1" : "source"),
                             fmt::arg("for_mover", for_mover), fmt::arg("result", result),
                             fmt::arg("forget", is_often_ ? "sources[known] = []" : "")));
  }

  const Recurrence& game_;
  Model& model_;
  Script& script_;
  bool is_often_;
  bool is_scored_;
  bool marks_turns_;
  Block setup_;
  Terms lists_;  ///< For each variable of the state, its value in each position.
  Script::Arguments names_;
  TermPtr number_;
};

}  // namespace

Solver by_retrograde(const Recurrence& game, bool has_array, bool is_asked_often) {
  return Retrograde(game, has_array, is_asked_often).solver();
}

}  // namespace outplay::solutions
