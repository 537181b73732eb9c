#include "responder.hpp"

#include "givens.hpp"
#include "judge_example.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/render/coaching.hpp"
#include "outplay/render/formula.hpp"
#include "outplay/render/prose.hpp"
#include "outplay/render/source_code.hpp"
#include "outplay/render/thermograph.hpp"
#include "outplay/text/number.hpp"
#include "tables.hpp"

namespace outplay::web {
namespace {

constexpr std::size_t most_shown_moves = 3000;
/// The longest text of a position that goes with each move.
constexpr std::uint64_t longest_after_a_move = 400;
/// A third of the usual, since WebAssembly takes two or three times as long over it.
constexpr std::chrono::seconds formula_effort{3};

/// Into an object that is open.
void write_move(const Move& move, RecordWriter& out) {
  out.key("text").text(move.text);
  out.key("description").text(move.description);
  if (move.to) out.key("to").text(*move.to);
}

void write_rated_move(const RatedMove& move, RecordWriter& out) {
  write_move(move, out);
  out.key("best").boolean(move.best);
  write_fields(move, out);
}

void write_turns(const std::vector<Turn>& turns, RecordWriter& out) {
  out.begin_list();
  for (const Turn& turn : turns) {
    out.begin_object();
    write_rated_move(turn, out);
    out.key("player").integer(turn.player);
    out.key("standing").winner(turn.player == 0 ? turn.standing : opposite(turn.standing));
    if (turn.score) out.key("totals").integers(turn.totals);
    if (turn.better) {
      out.key("cost").text(cost_of(turn));
      out.key("better").begin_object();
      write_move(*turn.better, out);
      out.end_object();
    }
    out.end_object();
  }
  out.end_list();
}

void write_moves(const Answer& answer, RecordWriter& out) {
  const std::vector<RatedMove>& moves = answer.moves.value();
  out.key("count").integer(moves.size());
  out.key("moves").begin_list();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i >= most_shown_moves && !(answer.move && answer.move->text == moves[i].text)) continue;
    out.begin_object();
    write_rated_move(moves[i], out);
    out.end_object();
  }
  out.end_list();
}

}  // namespace

std::string as_control(const Mention& mention) {
  switch (mention.setting) {
    case Setting::memory: return "the memory under Limits";
    case Setting::max_heap: return mention.value == "N" ? "" : "a higher largest heap under Limits";
    case Setting::misere: return "“Last move loses”";
    case Setting::need: return "“Work it out”";
    case Setting::to: return "the table's end";
    default: return "";
  }
}

Error for_the_page(const Error& error) {
  Error worded = error.worded(as_control);
  for (const Mention& mention : error.cure()) {
    if (mention.setting != Setting::counted && mention.setting != Setting::no_count) continue;
    return error.saying(
        fmt::format("{} To be sure, put the list in [brackets], without a count.", worded.what()));
  }
  return worded;
}

Options Responder::options_of(const Request& request) {
  const GameInfo& info = game(request).info();
  Options options{.misere = request.flag("misere") && info.has_misere,
                  .limits = {.progress = progress_},
                  .speller = as_control};
  if (info.is_partizan && request["player"] == "right") options.player = Side::right;
  if (!request["memory"].empty())
    options.limits.memory = parse_count(request["memory"], "The memory", 1, 2048) << 20;
  if (!request["maxHeap"].empty())
    options.limits.max_heap = parse_count(request["maxHeap"], "The largest heap", 0, 1 << 30);
  return options;
}

Game& Responder::game(const Request& request) {
  const std::vector key{request["game"], request["rules"], request["given"], request["memory"],
                        request["maxHeap"]};
  if (key == game_key_) return *game_;
  game_key_.clear();
  match_.reset();
  game_.reset();
  game_ = request.has("rules") ? Game::from_rules(request["rules"]) : Game(request["game"]);
  if (!request["given"].empty()) game_->fix(request["given"]);
  game_key_ = key;
  return *game_;
}

Match& Responder::match(const Request& request) {
  Game& chosen = game(request);
  const std::array key{request["position"], request["misere"], request["player"]};
  if (!match_ || key != match_key_) {
    match_.reset();
    turns_.clear();
    Options options = options_of(request);
    options.longest_position = longest_after_a_move;
    match_ = chosen.start(request["position"], options);
    match_key_ = key;
  }
  const std::vector<std::string> played =
      request["played"].empty() ? std::vector<std::string>() : split(request["played"], ',');
  std::size_t same = 0;
  while (same < played.size() && same < turns_.size() && turns_[same].text == played[same]) ++same;
  for (; turns_.size() > same; turns_.pop_back()) match_->undo();
  for (; same < played.size(); ++same) turns_.push_back(match_->play(played[same]));
  return *match_;
}

void Responder::write_state(const Request& request, RecordWriter& out) {
  Match& now = match(request);
  if (request.flag("playBest")) turns_.push_back(now.play_best());
  Options options{
      .line = request.flag("line"), .explain = request.flag("explain"), .speller = as_control};
  if (request.has("need")) ask_for_all(request["need"], options);
  // Only the verdict on the start shows a value.
  if (request.has("played")) options.extras = Extras::none;
  const Answer found = now.answer(options);
  write_record(found, out.key("answer"));
  out.key("verdict").text(verdict(found));
  if (found.move) {
    out.key("advice").begin_object();
    write_move(*found.move, out);
    out.end_object();
  }
  out.key("notes").texts(found.notes);
  out.key("isValueLeftOut").boolean(found.is_value_left_out);
  out.key("drawing").texts(now.drawing());
  out.key("player").integer(now.player());
  out.key("over").boolean(found.over);
  write_turns(turns_, out.key("turns"));
}

void Responder::write_info(const Request& request, RecordWriter& out) {
  const GameInfo& info = game(request).info();
  out.key("name").text(info.name);
  out.key("rules").text(rules_text(info, options_of(request).misere));
  out.key("example").text(info.example);
  out.key("inputs").texts(info.inputs);
  out.key("hasMisere").boolean(info.has_misere);
  out.key("isPartizan").boolean(info.is_partizan);
  if (request.has("rules")) write_variables(request, out.key("variables"));
}

void Responder::write_formula(const Request& request, RecordWriter& out) {
  Options options = options_of(request);
  options.limits.effort = formula_effort;
  const Formula found = game(request).formula(
      {.lang = request["lang"], .as_judge = request.flag("forJudge")}, options);
  out.key("status").text(to_string(found.status));
  out.key("text").text(text_of([&](Sink& sink) { write_prose(found, true, sink); }));
  out.key("notes").texts(found.notes);
  if (found.code) out.key("code").text(*found.code);
}

void Responder::write_value(const Request& request, RecordWriter& out) {
  const Answer found = match(request).answer({.speller = as_control});
  write_record(found, out.key("answer"));
  if (found.appraisal) write_record(found.appraisal->thermograph, out.key("thermograph"));
}

void Responder::answer(const Request& request, RecordWriter& out) {
  const std::string& command = request["command"];
  if (command == "solve") {
    Options options = options_of(request);
    options.explain = true;
    options.method = request["method"];
    return write_record(game(request).solve(request["position"], options), out);
  }
  if (command == "code") {
    Options options = options_of(request);
    options.limits.effort = formula_effort;
    options.method = request["method"];
    const CodeOptions what{.lang = request["lang"], .as_judge = request.flag("forJudge")};
    return write_record(game(request).code(what, options), out);
  }
  out.begin_object();
  if (command == "info") {
    write_info(request, out);
  } else if (command == "givens") {
    write_givens(request, {.progress = progress_}, out);
  } else if (command == "formula") {
    write_formula(request, out);
  } else if (command == "value") {
    write_value(request, out);
  } else if (command == "judge") {
    out.key("output").text(text_of([&](Sink& sink) {
      game(request).judge(
          request["input"], [&](std::string_view piece) { sink << piece; }, options_of(request));
    }));
  } else if (command == "judgeExample") {
    write_judge_example(game(request), options_of(request), out);
  } else if (command == "sample") {
    const auto number = [&](const char* name) {
      return parse_count(request[name], name, 0, 1 << 30);
    };
    out.key("position").text(game(request).sample(number("size"), number("seed")));
  } else if (command == "state") {
    write_state(request, out);
  } else if (command == "moves") {
    write_moves(
        match(request).answer(
            {.moves = true, .longest_position = longest_after_a_move, .extras = Extras::none}),
        out);
  } else if (command == "table") {
    write_table(game(request), request, options_of(request), values_, out);
  } else if (command == "signature") {
    out.key("signature").text(signature({.progress = progress_}));
    out.key("version").text(version());
  }
  out.end_object();
}

}  // namespace outplay::web
