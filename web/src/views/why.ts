import { drawBoard } from "../boards";
import { wordedState } from "../boards/wording";
import { button, enable, fill, h, scroller } from "../dom";
import type { Fields, GameInfo, Integer, State } from "../protocol";
import { Refusal } from "../solver";
import { brief, capital, PLAYERS, signed, SIGNS } from "../words";
import { orRefusal, type Task, type Work } from "../work";
import { drawLeads, drawNimSum } from "./figures";
import { drawGlossary } from "./glossary";
import type { Played } from "./played";
import { type Opening, textsOf, type View } from "./view";

/** The most cards for which the engine gives its table. */
const MOST_CARDS = 24;
/** Games of plain heaps, by their names and their codes. */
const TAKES_FROM_A_HEAP = /^(nim|can-win-nim|take:|all-but:|kayles|dawsons|officers|\d\.)/;

/** The reasoning on a position, and steps along the best line from it. */
export class WhyView implements View {
  private readonly startButton = button({}, () => this.go([]), "⇤ Start");
  private readonly backButton = button({}, () => this.go(this.path().slice(0, -1)), "← Back");
  private readonly nextButton = button(
    { class: "primary" },
    () => this.go(this.path(), true),
    "Best move →",
  );
  private readonly status = h("p", { id: "step", role: "status" });
  private readonly board = h("div", { class: "board still" });
  private readonly reasons = h("div", { id: "reasons" });
  readonly element = h(
    "div",
    {},
    h(
      "div",
      { class: "toolbar" },
      h("span", { class: "row" }, this.startButton, this.backButton, this.nextButton),
    ),
    this.status,
    this.board,
    this.reasons,
  );

  private opening?: Opening;
  private state?: State;
  private leads?: Integer[][];
  /** Which single heaps lose, if that is proved. */
  private losingRule?: string;

  /** `played` gives the moves of the game in progress, where the steps begin. */
  constructor(
    private readonly work: Work,
    private readonly played: Played,
  ) {}

  async show(
    task: Task,
    info: GameInfo,
    state: State | undefined,
    ready: () => void,
  ): Promise<void> {
    if (!state) return;
    const cards = state.answer.position?.split(" ").length ?? Infinity;
    this.opening = { info, state };
    this.leads = undefined;
    if (info.name === "cards" && cards <= MOST_CARDS) {
      this.leads = (await task.ask("solve", { method: "table" })).explanation?.table;
    }
    this.losingRule = await findLosingRule(task, info, state);
    // A game that is over leaves nothing to explain, so its steps begin at its start.
    const played = this.played.movesIn(this.opening).join();
    const now = await orRefusal(task.ask("state", { played }));
    const goesBack = played !== "" && (now instanceof Refusal || now.over);
    await this.step(task, { played: goesBack ? "" : played });
    if (goesBack) this.status.prepend("Your game is over, so this is its start again. ");
    ready();
  }

  private path(): string[] {
    return textsOf(this.state);
  }

  private go(path: string[], playBest = false): void {
    this.work.start((task) => this.step(task, { played: path.join(), playBest }));
  }

  private async step(task: Task, fields: Fields): Promise<void> {
    if (!this.opening) return;
    const { info, state: first } = this.opening;
    const found = await task.ask("state", { ...fields, explain: true, line: !!this.leads });
    const state = wordedState(info, first.answer.position, found);
    const { explanation, line = [], nim_value } = state.answer;
    this.state = state;
    enable(this.startButton, state.turns.length > 0);
    enable(this.backButton, state.turns.length > 0);
    enable(this.nextButton, !state.over);
    fill(this.status, ...describe(state));
    fill(this.board, drawBoard({ info, start: first.answer.position, state }));
    fill(
      this.reasons,
      this.losingRule !== undefined &&
        /^\d+$/.test(state.answer.position ?? "") &&
        h("section", {}, h("h2", {}, "In short"), h("p", { id: "in-short" }, this.losingRule)),
      drawGlossary(state.answer),
      explanation?.parts &&
        explanation.parts.length > 1 &&
        nim_value !== undefined &&
        drawNimSum(info.name, explanation.parts, nim_value),
      this.leads && drawLeads(this.leads, this.path(), line),
      explanation &&
        h(
          "section",
          {},
          h("h2", {}, this.leads ? "A faster way, without the table" : "In words"),
          ...drawSteps(explanation.steps),
          h("p", { class: "quiet" }, `Time: ${explanation.time}. Space: ${explanation.space}.`),
        ),
    );
  }
}

async function findLosingRule(
  task: Task,
  info: GameInfo,
  { answer }: State,
): Promise<string | undefined> {
  const isOneHeap = answer.nim_value !== undefined && /^\d+$/.test(answer.position ?? "");
  if (!isOneHeap || !TAKES_FROM_A_HEAP.test(info.name)) return undefined;
  const table = await orRefusal(task.ask("table", { to: "1" }));
  const period = table instanceof Refusal || !("period" in table) ? undefined : table.period;
  if (period?.status !== "proved") return undefined;
  const [, divisor] = /exactly when n mod (\d+) is 0\.$/.exec(period.losing_rule) ?? [];
  return divisor ? `Multiples of ${divisor} lose, and all other heaps win.` : period.losing_rule;
}

/** Sentences wrap. The engine indents its lists and tables, and those keep their lines. */
function drawSteps(steps: string[]): HTMLElement[] {
  return steps
    .join("\n")
    .split(/\n(?! )|(?<=^\S.*)\n/m)
    .map((text) =>
      text.startsWith(" ") ? scroller("Details", h("pre", {}, text)) : h("p", {}, text),
    );
}

function describe({ answer, advice, over, player, turns }: State): (HTMLElement | string)[] {
  const last = turns.at(-1);
  const before = last ? `Move ${turns.length}: ${last.description}. ` : "";
  const mover = `the ${PLAYERS[player]} player`;
  const best = advice ? ` Best: ${advice.description}.` : "";
  if (answer.score === undefined) {
    const result = { first: "wins", second: "loses", draw: "draws" }[answer.winner];
    const sentence = over
      ? `The game is over: ${mover} ${result}.`
      : `${capital(mover)} is to move, and ${result}.`;
    return [
      before,
      h("strong", { class: answer.winner }, `${SIGNS[answer.winner]} ${sentence}`),
      best,
    ];
  }
  const value = last?.end_value ?? answer.end_value;
  if (value !== undefined) {
    const opening = over ? "The game ends with the value" : "With best play the value is";
    return [before, h("strong", {}, `${opening} ${brief(value)}.`), best];
  }
  // With points, the whole game counts, and not just what is left of it.
  const [mine, theirs] = last?.totals ?? [0, 0];
  const standing = last?.standing ?? answer.winner;
  const outlook = {
    first: "the first player wins",
    second: "the first player has lost",
    draw: "it is a draw",
  }[standing];
  const totals = `${brief(mine)} to ${brief(theirs)}`;
  if (over)
    return [
      before,
      h("strong", { class: standing }, `${SIGNS[standing]} The game ends ${totals}.`),
    ];
  return [
    before,
    h("strong", { class: standing }, `${SIGNS[standing]} With best play from here, ${outlook}.`),
    ` So far it is ${totals}. ${capital(mover)} is to move, and the rest is worth ${signed(answer.score)} to that player.`,
    best,
  ];
}
