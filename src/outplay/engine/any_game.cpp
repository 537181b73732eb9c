#include "outplay/engine/any_game.hpp"

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/engine/grid.hpp"
#include "outplay/engine/match.hpp"
#include "outplay/engine/report.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/theory/heaps/survey.hpp"

namespace outplay {

/// A session that may outlive its request, with the meter that its memory is charged to.
struct AnyGame::Knowledge {
  Knowledge(const AnyGame& game, const Options& options)
      : budget(options.limits), session(*game.rules_, game.offers_, options.misere, budget) {}

  Budget budget;
  Session session;
};

AnyGame::AnyGame(GameInfo info, std::unique_ptr<AnyRules> rules)
    : info_(std::move(info)), rules_(std::move(rules)) {
  info_.has_scores = rules_->kind == GameKind::scoring;
  info_.has_misere = info_.has_misere && !info_.has_scores;
  info_.is_partizan = rules_->kind == GameKind::partizan;
}
AnyGame::~AnyGame() = default;

void AnyGame::offer(Offer method) {
  if (std::count(info_.methods.begin(), info_.methods.end(), method.name) == 0)
    info_.methods.push_back(method.name);
  offers_->push_back(std::move(method));
}

void AnyGame::prefer(Offer method) {
  const auto namesake = std::find_if(offers_->begin(), offers_->end(),
                                     [&](const Offer& other) { return other.name == method.name; });
  offers_->insert(namesake, std::move(method));
}

void AnyGame::require_misere_suits(const Options& options) const {
  if (options.misere && rules_->kind == GameKind::scoring)
    fail_input("{} is for win/lose games, and this one has a score. Drop it.", Setting::misere);
}

std::optional<Options> AnyGame::corrected(const Options& options) const {
  require_misere_suits(options);
  if (options.misere && !info_.has_misere)
    fail_input("Values do not add in misère play, so a sum has none. Drop {}.", Setting::misere);
  if (options.player != Side::left &&
      (rules_->kind == GameKind::scoring || rules_->kind == GameKind::win_lose))
    fail_input("{} has no Left and Right. Drop {}.", info_.name, Setting::player);
  const std::vector<std::string>& methods = info_.methods;
  if (options.method == "auto" || std::count(methods.begin(), methods.end(), options.method) > 0)
    return std::nullopt;
  std::vector<std::string> names{"auto"};
  names.insert(names.end(), methods.begin(), methods.end());
  Options same = options;
  same.method = lowercase(options.method);
  if (std::count(names.begin(), names.end(), same.method) == 0) {
    fail_input("{} has no method '{}'.{} Use {}.", info_.name, printable(options.method),
               suggestion(options.method, names), listed(names, "or"));
  }
  return same;
}

void AnyGame::pose_as(std::string name, InputSpec input, std::vector<std::string> words,
                      std::string draw_note) {
  info_.name = std::move(name);
  info_.words = std::move(words);
  posed_ = std::move(input);
  draw_note_ = std::move(draw_note);
  if (!draw_note_.empty()) info_.rules += " " + draw_note_;
}

std::unique_ptr<AnyGame> AnyGame::twin() const {
  auto other = std::make_unique<AnyGame>(info_, rules_->copy());
  other->offers_ = offers_;
  return other;
}

std::optional<std::uint64_t> AnyGame::largest_take() const {
  if (!sequence_ || !sequence_->rules().is_subtraction() || !sequence_->rules().to_one.is_finite())
    return std::nullopt;
  return sequence_->rules().horizon();
}

void AnyGame::judge(std::string_view text, const Options& options,
                    const std::function<void(std::string_view)>& write) {
  if (info_.words.empty())
    fail_input("{} is no judge's problem. Drop {}, or use a rule file with 'input' and 'output'.",
               info_.name, Setting::judge);
  write(info_.words.at(static_cast<std::size_t>(solve(text, options).winner)) + '\n');
}

TableKind AnyGame::table_kind(Budget& budget) const {
  return has_grid(budget) ? TableKind::grid : sequence_ ? TableKind::heaps : TableKind::listing;
}

Answer AnyGame::solve(const Input& input, const Options& options) {
  return solve_read(
      [&](AnyRules& rules, Budget& budget, std::vector<std::string>& notes) {
        return rules.read({input, budget, notes});
      },
      options);
}

Answer AnyGame::solve_read(const Reader& read, const Options& options) {
  if (const auto same = corrected(options)) return solve_read(read, *same);
  if (knowledge_ && knowledge_->session.has_learnt() &&
      knowledge_->session.rules().misere == options.misere) {
    if (options.limits.timeout && !options.limits.since) {
      Options shared = options;
      shared.limits = sharing_one_timeout(options.limits);
      return solve_read(read, shared);
    }
    try {
      if (knowledge_->budget.renew(options.limits)) return solve_with_knowledge(read, options);
    } catch (const Error&) {
      // What earlier requests left behind must not be why this one fails.
      if (!knowledge_->budget.ran_out_of_memory()) throw;
    }
  }
  knowledge_.reset();
  knowledge_ = std::make_unique<Knowledge>(*this, options);
  return solve_with_knowledge(read, options);
}

Answer AnyGame::solve_with_knowledge(const Reader& read, const Options& options) {
  Session& session = knowledge_->session;
  session.rules().player = options.player;
  const Effort start = session.budget().spent();
  std::vector<std::string> notes;
  Erased position = read(session.rules(), session.budget(), notes);
  Answer answer = report(session, position, options);
  work_done_ += session.budget().spent() - start;
  answer.game = info_.name;
  if (rules_->kind != GameKind::partizan) answer.players = players(position);
  for (std::string& note : notes) note = spelled(note, options.speller);
  if (!notes.empty()) answer.notes.insert(answer.notes.begin(), notes.begin(), notes.end());
  if (answer.winner == Winner::draw && !draw_note_.empty()) answer.notes.push_back(draw_note_);
  // A sum's position holds memory that is charged to the session.
  position = {};
  if (!session.has_learnt()) knowledge_.reset();
  return answer;
}

std::unique_ptr<Match> AnyGame::start(const Input& input, const Options& options,
                                      std::span<const std::string> foreseen) {
  return make_match(*rules_, offers_, input, corrected(options).value_or(options), foreseen);
}

GameInfo last_move_game(std::string name, std::string_view move, std::string example,
                        std::string_view ending, Shape shape) {
  const std::string start = fmt::format(
      "{}{}", move, move.find(';') == std::string_view::npos ? "; whoever" : ". Whoever");
  return {.name = std::move(name),
          .rules = fmt::format("{} {}.", start, ending),
          .example = std::move(example),
          .shape = shape,
          .misere_rules = start + " makes the last move loses (misère)."};
}

std::shared_ptr<NimSequence> AnyGame::required_sequence() const {
  if (!sequence_) {
    fail_input("{} has no table of single heaps. Name a heap game, such as kayles.", info().name);
  }
  return sequence_;
}

Table AnyGame::table(std::uint64_t to, Budget& budget) {
  return tabulate(required_sequence(), to, budget);
}

LosingHeaps AnyGame::losing_heaps(std::uint64_t to, Budget& budget) {
  return list_losing_heaps(required_sequence(), to, budget);
}

std::string AnyGame::single_heap(std::uint64_t size, Budget& /*budget*/) const {
  const InputSpec first = rules_->inputs().front();
  if (first.type.base != Type::text) return std::to_string(size);
  std::string run;
  for (std::uint64_t i = 0; i < size; ++i) append_utf8(run, first.alphabet.back());
  return run;
}

void AnyGame::fix(const Input& /*givens*/, Budget& /*budget*/) {
  fail_input("{} has no inputs to fix. Give the last heap with {}, and nothing more.", info().name,
             Setting::to);
}

bool AnyGame::has_grid(Budget& /*budget*/) const {
  return rules_->inputs().front().is_fixed && rules_->inputs().front().count == 2U;
}

Grid AnyGame::grid(std::uint64_t to, Budget& budget) {
  if (!has_grid(budget)) fail_input("{} has no grid. Ask for its table.", info().name);
  const Options options{.winner_only = true, .longest_position = 0};
  return fill_grid(
      {"a", "b"}, to, Grid::Kind::winner, budget,
      [&](std::span<const std::int64_t> heaps) -> Result { return solve(heaps, options); });
}

PeriodAnswer AnyGame::period(Budget& budget) { return find_period(*required_sequence(), budget); }

}  // namespace outplay
