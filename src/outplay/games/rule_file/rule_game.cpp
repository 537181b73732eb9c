#include "outplay/games/rule_file/rule_game.hpp"

#include "outplay/engine/heaps/misere_heaps.hpp"
#include "outplay/engine/misere_parts.hpp"
#include "outplay/engine/part_search.hpp"
#include "outplay/engine/searches.hpp"
#include "outplay/games/rule_file/minimax/rule_minimax.hpp"
#include "outplay/games/rule_file/near_ends.hpp"
#include "outplay/games/rule_file/partizan_rules.hpp"
#include "outplay/games/rule_file/rule_method.hpp"
#include "outplay/games/rule_file/rule_parts.hpp"
#include "outplay/games/rule_file/rule_tables.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {
namespace {

bool is_heaps(AnyRules& rules, const Erased& position) {
  const auto& states = position.as<rules::States>();
  return rules_as<RuleFileGame>(rules).heaps &&
         std::all_of(states.begin(), states.end(), [](rules::Word heap) { return heap >= 0; });
}

/// Is it one part, which never splits?
bool is_whole(AnyRules& rules, const Erased& position) {
  const RuleFileGame& game = rules_as<RuleFileGame>(rules);
  return !game.program->has_parts && position.as<rules::States>().size() == game.instance->width();
}

bool has_parts(AnyRules& rules, const Erased& position) { return !is_whole(rules, position); }

std::unique_ptr<PartSource> numbered_parts(AnyRules& rules, Budget& /*budget*/) {
  return make_rule_parts(
      *rules_as<RuleFileGame>(rules).instance,
      [](const Erased& position) -> const rules::States& { return position.as<rules::States>(); });
}

AsHeaps as_heaps(AnyRules& rules) {
  const RuleFileGame& game = rules_as<RuleFileGame>(rules);
  return {game.heaps->sequence->rules(),
          [&game](const Erased& position) { return heaps_of(game, position.as<rules::States>()); },
          [&game](const Erased& position, const SumMove& turn) {
            return Erased::of(move_on_heaps(game, position.as<rules::States>(), turn));
          }};
}

void offer_methods(AnyGame& game, const rules::Program& program) {
  using rules::Search;
  constexpr Abilities thorough{.misere = true, .remembers = true, .resumes = true};
  if (game.rules().kind == GameKind::scoring) {
    game.offer({"search", thorough, rule_search(Search::values)});
    offer_searches(game);
    if (program.endless_favours)
      game.offer({"retrograde",
                  {.cycles = true, .length = true, .remembers = true},
                  rule_search(Search::retrograde)});
    if (!program.endless_favours) offer_rule_minimax(game, program);
    return;
  }
  game.offer({"search",
              {.checkpoint = true, .remembers = true, .has_threads = true},
              make_rule_heaps,
              "nim-values",
              is_heaps});
  Offer misere = misere_heaps("search", as_heaps);
  misere.suits = is_heaps;
  game.offer(misere);
  // Misère parts do not add up, so all of them together are one position.
  game.offer({"search",
              {.normal = false, .misere = true, .remembers = true},
              make_retrograde_search,
              "",
              has_parts});
  game.offer({"search", thorough, rule_search(Search::values)});
  Abilities first_win = thorough;
  first_win.value = false;
  first_win.is_quicker = true;
  game.offer({"search", first_win, rule_search(Search::winner), "", is_whole});
  const bool is_board = program.is_impartial && splits_a_board(program);
  if (is_board) {
    game.offer(part_search(numbered_parts, {.is_quicker = true}));
    game.offer(part_search(numbered_parts, {.value = false, .is_quicker = true}));
  }
  game.offer({"memo", {.normal = false, .misere = true, .is_slow = true}, make_thorough_search});
  offer_searches(game);
  if (program.is_impartial && !is_board && (program.has_parts || has_a_grid(program)))
    game.offer(part_search(numbered_parts, {}));
  game.prefer({"retrograde",
               {.misere = true, .cycles = true, .length = true, .remembers = true},
               rule_search(Search::retrograde),
               "",
               is_whole});
  if (program.is_impartial) {
    Offer by_quotient = misere_parts(numbered_parts);
    by_quotient.suits = [](AnyRules& rules, const Erased& position) {
      return has_parts(rules, position) && !is_heaps(rules, position);
    };
    game.offer(by_quotient);
  }
  offer_rule_minimax(game, program);
  game.offer({"near",
              {.length = true,
               .value = false,
               .moves = false,
               .remembers = true,
               .resumes = true,
               .is_rival = true},
              make_near_ends,
              "",
              is_whole});
}

/// The file's opening comment, or else its statements on one line.
std::string summary_of(const std::string& text) {
  std::string comment;
  std::string code;
  std::string lines = text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0, 4000);
  std::replace_if(lines.begin(), lines.end(), [](char c) { return c == '\r'; }, '\n');
  for (const std::string& line : split(lines, '\n')) {
    if (line.empty()) continue;
    if (line[0] != '#') {
      code += (code.empty() ? "" : "; ") + line;
    } else if (code.empty()) {
      comment += (comment.empty() ? "" : " ") + trimmed(line.substr(1));
    }
  }
  return printable(comment.empty() ? code : comment, 300);
}

}  // namespace

std::unique_ptr<AnyGame> make_rule_game(std::string_view text, std::string_view name,
                                        const std::vector<std::string>& required, bool assumes) {
  auto program = rules::compile({printable(name, 200), std::string(text)}, {.required = required});
  if (!assumes) {
    rules::RuleFile file = parse_rules(program->source);
    file.assumptions.clear();
    program = compile(program->source, file, {.required = required});
  }
  const RuleFileGame game{program->has_scores     ? GameKind::scoring
                          : program->is_impartial ? GameKind::impartial
                                                  : GameKind::win_lose,
                          program};
  Random random(1);
  GameInfo info{.name = game.program->source.name,
                .rules = summary_of(game.program->source.text),
                .example = game.sample(4, random),
                .shape = Shape::named_values};
  for (const InputSpec& input : game.inputs()) info.inputs.push_back(input.name);
  if (program->is_partizan) return make_partizan_rule_game(std::move(info), game);
  auto made = std::make_unique<RuleTables>(std::move(info), game);
  offer_methods(*made, *program);
  return made;
}

}  // namespace outplay
