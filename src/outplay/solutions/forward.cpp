// The methods for games in which no position comes back: a table, and a recursion.

#include <algorithm>

#include "outplay/solutions/prelude.hpp"
#include "outplay/solutions/recurrence.hpp"

namespace outplay::solutions {

using codegen::assigned;
using codegen::declared;
using codegen::primitive_call;
using codegen::returned;
using rules::numeral;

Terms key_parts(const Model& model) {
  if (model.program.key.empty()) return model.state;
  Terms parts;
  for (const rules::Computed& it : model.program.key) parts.push_back(it.term);
  if (model.program.has_player) parts.push_back(model.state.back());
  return parts;
}

bool is_plain(const Term& key) {
  return key.parts.size() == 1 && key[0].fn == Fn::variable && key[0].type.depth == 0 &&
         key[0].type.base != Type::set;
}

Cells::Kind cells_for(Worth worth) {
  return worth == Worth::wins    ? Cells::tests
         : worth == Worth::score ? Cells::numbers
                                 : Cells::small_numbers;
}

Cells Cells::array(const Recurrence& game, const std::string& name, Kind kind, int kept_rows) {
  Script& script = game.model.script;
  std::vector<Side> sides = game.shape.box;
  const auto rank = [&](const Side& side) -> std::ptrdiff_t {
    // Many short rows would waste room, so the short sides come first.
    constexpr rules::Word tiny_side = 4;
    if (side.low->fn == Fn::constant && side.high->fn == Fn::constant &&
        side.high->value < tiny_side)
      return -1;
    if (!game.shape.order) return 0;
    const std::vector<Sweep>& sweeps = game.shape.order->sweeps;
    return std::find_if(sweeps.begin(), sweeps.end(),
                        [&](const Sweep& it) { return it.column == side.column; }) -
           sweeps.begin();
  };
  std::sort(sides.begin(), sides.end(), [&](const Side& a, const Side& b) {
    return std::pair(rank(a), a.column) < std::pair(rank(b), b.column);
  });
  const std::size_t rolling = kept_rows > 0 ? game.shape.order->sweeps[0].column : SIZE_MAX;
  if (kept_rows == 1) std::erase_if(sides, [&](const Side& it) { return it.column == rolling; });
  Terms sizes;
  for (const Side& it : sides) {
    sizes.push_back(it.column == rolling
                        ? numeral(kept_rows)
                        : script.term(it.starts_near_0 ? "high + 1" : "high - low + 1",
                                      {{"high", it.high}, {"low", it.low}}));
  }
  const Type type{Type::integer, static_cast<std::uint8_t>(sides.size())};
  const TermPtr table = script.variable(name, type);
  const char* cells =
      std::array{"table of tests", "table of small numbers", "table of numbers"}.at(kind);
  const auto at = [=](const Terms& state) {
    TermPtr cell = table;
    for (const Side& it : sides) {
      TermPtr place = state[it.column];
      if (place->type != Type{}) place = primitive_call("as bits", {}, {place});
      if (!it.starts_near_0) place = rules::combined(Fn::subtract, place, it.low);
      if (it.column == rolling) place = rules::combined(Fn::modulo, place, numeral(kept_rows));
      cell = rules::made({.fn = Fn::index, .type = cell->type.element(), .parts = {cell, place}});
    }
    return cell;
  };
  return {declared(table, primitive_call(cells, type, sizes)), at, table};
}

Cells Cells::map(const Recurrence& game, const std::string& name, Kind kind) {
  const TermPtr map = game.model.script.variable(name);
  return {declared(map, new_map(key_parts(game.model), Type{}, kind == tests)),
          [=](const Terms& key) { return primitive_call("get", {}, {map, key[0]}); }, map};
}

namespace {

/// A table marks the nim values that it meets, where a recursion must list them.
Block by_marks(const Recurrence& game, const Cells& table, Block& setup) {
  Script& script = game.model.script;
  const TermPtr seen = script.variable("seen", rules::integers);
  const TermPtr turn = script.variable("turn");
  setup +=
      codegen::remark("seen[v] == turn if a move from the state in hand reaches the nim value v.");
  setup += declared(seen, script.term("[0, 0]")) + declared(turn, numeral(0));
  Block marks;
  for (const rules::Rule& rule : game.rules_in_any_order()) {
    marks += codegen::inside(
        rule.steps,
        script.block("seen[worth] = turn",
                     {{"seen", seen}, {"turn", turn}, {"worth", game.move_worth(rule, table.at)}}));
  }
  return script.block(R"(
turn = turn + 1
{marks}
var least = 0
while seen[least] == turn:
  least = least + 1
cell = least
# Leave room for the XOR of any two values.
while len(seen) < 2 * least + 2:
  append(seen, 0))",
                      {{"seen", seen}, {"turn", turn}, {"cell", table.at(game.model.state)}},
                      {{"marks", marks}});
}

}  // namespace

Solver by_table(const Recurrence& game, bool rolls) {
  const Order& order = *game.shape.order;
  const Cells table =
      Cells::array(game, game.name(), cells_for(game.worth), rolls ? order.kept_rows : 0);
  const TermPtr cell = table.at(game.model.state);
  Block setup = table.declaration;
  Block body = game.endings([&](const TermPtr& worth) {
    const bool is_there = !rolls && worth->fn == Fn::constant && worth->value == 0;
    return (is_there ? Block() : assigned(cell, worth)) + Block{{Statement::skip}};
  });
  body += game.worth == Worth::nim_value
              ? by_marks(game, table, setup)
              : game.best_move(
                    table.at, [&](const TermPtr& worth) { return assigned(cell, worth); }, false);
  body = game.with_lets(body);
  if (order.only_if)
    body = codegen::if_else(rules::negated(order.only_if), {{Statement::skip}}) + body;
  for (std::size_t i = order.sweeps.size(); i-- > 0;) {
    const Sweep& it = order.sweeps[i];
    body = {{.kind = it.rises ? Statement::ascend : Statement::descend,
             .steps = {step_for(Step::range, game.model.state[it.column], it.first, it.last)},
             .body = body}};
  }
  return {setup + body, table.at};
}

Solver by_recursion(const Recurrence& game, Memo memo) {
  Script& script = game.model.script;
  const Terms& state = game.model.state;
  const TermPtr function = script.function(game.name(), {});
  const WorthAt worth_at = [=](const Terms& next) { return codegen::applied_to(function, next); };
  const TermPtr own_key = key_of(key_parts(game.model));
  const bool is_plain_key = is_plain(*own_key);
  const TermPtr key = is_plain_key ? own_key : script.variable("key");
  Block setup;
  Block body = codegen::knowing(game.shape.invariants) + game.endings(returned);
  if (!is_plain_key && memo != Memo::none) body += declared(key, own_key);
  Recurrence::Finish finish = returned;
  const auto remembering = [&](const Script::Arguments& names,
                               std::string_view keep) -> Recurrence::Finish {
    return [&script, names, keep](const TermPtr& worth) {
      const TermPtr found = worth->parts.empty() ? worth : script.variable("found");
      Script::Arguments all = names;
      all.push_back({"found", found});
      return (found == worth ? Block() : declared(found, worth)) + script.block(keep, all) +
             returned(found);
    };
  };
  if (memo == Memo::path) {
    const TermPtr path = script.variable("path");
    setup = declared(path, new_map(own_key->parts, std::nullopt));
    body += script.block(
        "# Neither player gains by a position that comes back.\nif has(path, key):\n  return "
        "0\nadd(path, key)",
        {{"path", path}, {"key", key}});
    finish = remembering({{"path", path}, {"key", key}}, "remove(path, key)");
  } else if (memo == Memo::map) {
    const Cells known = Cells::map(game, "memo", cells_for(game.worth));
    const Script::Arguments names{{"memo", known.variable}, {"key", key}};
    setup = known.declaration;
    body += script.block("if has(memo, key):\n  return get(memo, key)", names);
    finish = remembering(names, "get(memo, key) = found");
  } else if (memo == Memo::array) {
    const Cells is_known = Cells::array(game, "is_known", Cells::tests);
    const Cells known = Cells::array(game, "memo", cells_for(game.worth));
    const Script::Arguments names{{"is_known", is_known.at(state)}, {"cell", known.at(state)}};
    setup = is_known.declaration + known.declaration;
    body += script.block("if is_known:\n  return cell\nis_known = true", names);
    finish = remembering(names, "cell = found");
  }
  setup.push_back({.kind = Statement::function,
                   .target = function,
                   .body = game.with_lets(body + game.best_move(worth_at, finish, true)),
                   .signature = {.parameters = state, .gives_test = game.worth == Worth::wins}});
  return {setup, worth_at};
}

}  // namespace outplay::solutions
