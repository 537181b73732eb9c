#include "outplay/solutions/moves.hpp"

#include <algorithm>

#include "outplay/solutions/move_names.hpp"
#include "outplay/solutions/prelude.hpp"

namespace outplay::solutions {

using codegen::assigned;
using codegen::declared;
using codegen::if_else;
using codegen::inside;
using rules::numeral;

MoveQuestions::MoveQuestions(const Recurrence& game, WorthAt worth_at, bool may_repeat)
    : game_(game),
      model_(game.model),
      script_(model_.script),
      worth_at_(std::move(worth_at)),
      may_repeat_(may_repeat) {}

bool MoveQuestions::is_in_parts(const Terms& position) const {
  return position[0]->type != model_.state[0]->type;
}

TermPtr MoveQuestions::worth_of(const Terms& position) const {
  return game_.position_worth(position, worth_at_);
}

/// Requires that the state's variables hold a position that is not in parts, and not over.
Block MoveQuestions::for_each_move(const Terms& position, const Visit& visit,
                                   const Search& search) {
  const bool in_parts = is_in_parts(position);
  const TermPtr part = in_parts ? script_.variable("part") : model_.part;
  const TermPtr total = script_.variable("total");
  const TermPtr seen = script_.variable("seen");
  const TermPtr uses = script_.variable("uses");
  const bool counts = tells_namesakes_ && may_have_namesakes(model_);
  Block all = in_parts ? declared(total, worth_of(position)) : Block();
  for (std::size_t i = 0; i < model_.program.rules.size(); ++i) {
    const rules::Rule& rule = model_.program.rules[i];
    const rules::Rule whole = in_parts ? model_.on_one_part(rule, position, part) : rule;
    const Terms pieces = name_pieces(model_, i);
    Move move{rule, name_of(pieces, script_), numbers_of(pieces), game_.move_worth(rule, worth_at_),
              game_.next_state(whole)};
    if (in_parts)
      move.worth = script_.term(
          "total ^ before ^ after",
          {{"total", total}, {"before", worth_at_(model_.state)}, {"after", move.worth}});
    if (part) {
      const TermPtr parts = in_parts ? position[0] : model_.state[0];
      move.name = script_.term(R"((str(part) + ":" if len(parts) > 1 else "") + name)",
                               {{"part", part}, {"parts", parts}, {"name", move.name}});
    }
    Block naming;
    std::vector<Step> steps = whole.steps;
    if (counts) {
      const TermPtr name = script_.variable("name", {Type::text});
      const TermPtr key = script_.variable("key");
      Terms effect = model_.program.has_parts && !in_parts ? model_.parts_after(rule) : move.next;
      effect.insert(effect.end(), {name, rule.gain.term, rule.give.term, rule.again.term});
      if (i == 0)
        all +=
            declared(seen, new_map(effect, std::nullopt)) + declared(uses, new_map({name}, Type{}));
      const Script::Arguments names{
          {"name", name}, {"seen", seen}, {"uses", uses}, {"key", key}, {"word", key_of({name})}};
      steps.insert(steps.end(), {local_step(name, move.name),
                                 local_step(key, key_of(effect)),
                                 {Step::guard, script_.term("not has(seen, key)", names)}});
      naming = script_.block(
          "add(seen, key)\nvar twin = get(uses, word) + 1 if has(uses, word) else 1\nget(uses, "
          "word) = twin",
          names);
      move.name = script_.term(
          R"(name + "~" + str(get(uses, word)) if get(uses, word) > 1 else name)", names);
      move.numbers = nullptr;
    }
    if (!move.numbers) move.numbers = script_.term("numbers_in(a)", {{"a", move.name}});
    if (search.is_done && i > 0)
      steps.insert(steps.begin(), {Step::guard, rules::negated(search.is_done)});
    if (search.test && !counts) {
      steps.push_back({Step::guard, search.test(move)});
      all += inside(steps, visit(move), search.is_done);
    } else {
      if (search.is_done) steps.push_back({Step::guard, rules::negated(search.is_done)});
      all += inside(steps,
                    naming + (search.test ? if_else(search.test(move), visit(move)) : visit(move)));
    }
  }
  return in_parts ? all : game_.with_lets(all);
}

TermPtr MoveQuestions::result_of(const Move& move) const {
  const Script::Arguments names{{"a", move.worth}};
  if (game_.worth == Worth::wins) return script_.term("1 if a else -1", names);
  if (game_.worth == Worth::nim_value) return script_.term("1 if a == 0 else -1", names);
  return game_.worth == Worth::result ? move.worth : script_.term("max(-1, min(1, a))", names);
}

TermPtr MoveQuestions::keeps(const Move& move, const TermPtr& worth, bool minds_length) const {
  const Script::Arguments names{
      {"after", move.worth}, {"worth", worth}, {"result", result_of(move)}};
  if (game_.worth == Worth::wins) return script_.term("not worth or after", names);
  if (game_.worth == Worth::nim_value) return script_.term("worth == 0 or after == 0", names);
  if (game_.worth != Worth::timed) return script_.term("after == worth", names);
  return script_.term(
      minds_length ? "after == worth + max(-1, min(1, worth))" : "result == max(-1, min(1, worth))",
      names);
}

Block MoveQuestions::follow(Terms& position, const Visit& visit) {
  const Terms start = position;
  const bool in_parts = is_in_parts(start);
  const auto& rules = model_.program.rules;
  const auto has_loop = [](const rules::Rule& rule) {
    return std::any_of(rule.steps.begin(), rule.steps.end(), std::mem_fn(&Step::is_loop));
  };
  // Without loops, the state's own variables can change, and the next turn follow at once.
  const bool is_direct =
      !in_parts && std::none_of(rules.begin(), rules.end(), has_loop) &&
      !(tells_namesakes_ && may_have_namesakes(model_)) &&
      std::all_of(start.begin(), start.end(), [](const TermPtr& it) { return it->type == Type{}; });
  Block all;
  Block turn;
  Terms here = model_.state;
  for (std::size_t i = 0; i < start.size(); ++i) {
    position[i] = is_direct ? here[i] : script_.variable("next_" + here[i]->text, start[i]->type);
    if (in_parts) here[i] = script_.variable("all_" + here[i]->text, start[i]->type);
    all += declared(position[i], start[i]);
    if (!is_direct) turn += declared(here[i], position[i]);
  }
  const Block stop{{Statement::leave}};
  if (!in_parts) {
    turn += codegen::knowing(game_.shape.invariants);
    for (const rules::EndingRule& ending : model_.program.endings)
      turn += if_else(ending.test, stop);
  }
  if (may_repeat_) {
    const TermPtr met = script_.variable("met");
    all += declared(met, new_map(here, std::nullopt));
    turn += script_.block("if has(met, key):\n  break\nadd(met, key)",
                          {{"met", met}, {"key", key_of(here)}});
  }
  const TermPtr worth = script_.variable("worth");
  const TermPtr has_moved = is_direct ? nullptr : script_.variable("has_moved");
  turn += declared(worth, worth_of(here));
  if (has_moved) turn += declared(has_moved, rules::truth(false));
  const auto make = [&](const Move& move) {
    Block steps = visit(move);
    Block changes;
    for (std::size_t i = 0; i < position.size(); ++i) {
      if (codegen::is_same_variable(*move.next[i], *here[i])) continue;
      const bool is_spoilt = is_direct && contains(*move.next[i], [&](const Term& it) {
                               return it.fn == Fn::variable && codegen::changes(changes, it);
                             });
      const TermPtr next = is_spoilt ? script_.variable("next_" + here[i]->text) : move.next[i];
      if (is_spoilt) steps += declared(next, move.next[i]);
      changes += assigned(position[i], next);
    }
    return steps + changes +
           (is_direct ? Block{{Statement::skip}} : assigned(has_moved, rules::truth(true)));
  };
  turn += for_each_move(here, make,
                        {[&](const Move& move) { return keeps(move, worth, true); }, has_moved});
  turn += is_direct ? stop : if_else(rules::negated(has_moved), stop);
  all.push_back({Statement::repeat, nullptr, rules::truth(true), {}, turn});
  return all;
}

Block MoveQuestions::totals(Terms position, const TermPtr& result, bool of_first) {
  const TermPtr is_mover = script_.variable("is_to_move");
  Block all = declared(result, numeral(0)) + declared(is_mover, rules::truth(of_first));
  all += follow(position, [&](const Move& move) {
    const Script::Arguments names{{"total", result},
                                  {"is_mover", is_mover},
                                  {"gain", move.rule.gain.term},
                                  {"give", move.rule.give.term},
                                  {"again", move.rule.again.term}};
    return script_.block(move.rule.give.term->is_number(0)
                             ? "if is_mover:\n  total = total + gain"
                             : "total = total + (gain if is_mover else give)",
                         names) +
           script_.block("if not again:\n  is_mover = not is_mover", names);
  });
  if (!model_.program.wants_high || !of_first) return all;
  // The value that the game ends with counts in the first player's total.
  return all +
         script_.block("total = total + (last if is_mover else -last)",
                       {{"total", result}, {"is_mover", is_mover}, {"last", worth_of(position)}});
}

Block MoveQuestions::answer(const rules::Question& question, const Terms& start,
                            const TermPtr& result, bool as_numbers) {
  const Asked asked = question.asked;
  const bool follows =
      asked != Asked::winning && asked != Asked::results && asked != Asked::best_move;
  tells_namesakes_ = !as_numbers && (!follows || asked == Asked::best_line);
  Terms position = start;
  const bool needs_lists = model_.starts_as_parts() || (follows && model_.program.has_parts);
  for (std::size_t i = 0; needs_lists && !model_.is_gathered && i < position.size(); ++i) {
    if (position[i]->type == model_.state[i]->type) position[i] = list_with({position[i]});
  }
  if (asked == Asked::total || asked == Asked::other_total)
    return totals(position, result, asked == Asked::total);
  const auto append = [&](const TermPtr& item) { return Block{{Statement::append, result, item}}; };
  Block all = declared(
      result, asked == Asked::best_move ? script_.text("") : rules::made({Fn::list, result->type}));
  if (asked == Asked::best_line)
    return all + follow(position, [&](const Move& move) {
             return append(as_numbers ? move.numbers->parts[0] : move.name);
           });
  if (asked == Asked::final) {
    all = follow(position, [](const Move&) { return Block(); });
    const auto is_it = [&](const TermPtr& it) {
      return codegen::is_same_variable(*it, *question.of);
    };
    return all +
           declared(result, position[std::find_if(model_.state.begin(), model_.state.end(), is_it) -
                                     model_.state.begin()]);
  }
  Block moves;
  if (asked == Asked::best_move) {
    const TermPtr worth = script_.variable("worth");
    const TermPtr is_found = script_.variable("is_found");
    moves =
        declared(worth, worth_of(position)) + declared(is_found, rules::truth(false)) +
        for_each_move(position,
                      [&](const Move& move) {
                        return assigned(result, move.name) + assigned(is_found, rules::truth(true));
                      },
                      {[&](const Move& move) { return keeps(move, worth, false); }, is_found});
  } else {
    moves = for_each_move(position, [&](const Move& move) {
      if (asked == Asked::results) return append(result_of(move));
      const char* wins = game_.worth == Worth::wins        ? "a"
                         : game_.worth == Worth::nim_value ? "a == 0"
                                                           : "a > 0";
      return if_else(script_.term(wins, {{"a", move.worth}}), append(move.numbers));
    });
  }
  if (is_in_parts(position)) return all + moves;
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (!codegen::is_same_variable(*position[i], *model_.state[i]))
      all += declared(model_.state[i], position[i]);
  }
  TermPtr goes_on = rules::truth(true);
  for (const rules::EndingRule& ending : model_.program.endings)
    goes_on = rules::both(goes_on, rules::negated(ending.test));
  return all + codegen::knowing(game_.shape.invariants) + if_else(goes_on, moves);
}

}  // namespace outplay::solutions
