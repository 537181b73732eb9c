import { drawBoard } from "../boards";
import { button, enable, fill, h } from "../dom";
import type { Moves, State } from "../protocol";
import { Refusal } from "../solver";
import { brief, capital, PLAYERS } from "../words";
import { orRefusal, type Task, type Work } from "../work";
import { drawLog } from "./log";
import { type Opening, textsOf, type View } from "./view";

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 550;

/** A game against the solver, or between two people. */
export class PlayView implements View {
  /** The moves so far. */
  played: string[] = [];

  private readonly side = h(
    "select",
    { id: "side" },
    h("option", { value: 0 }, "first"),
    h("option", { value: 1 }, "second"),
    h("option", { value: "both" }, "both sides"),
  );
  private readonly values = h("input", { type: "checkbox", id: "values" });
  private readonly undoButton = button({}, () => this.undo(), "Undo");
  private readonly hintButton = button({}, () => this.showHint(), "Hint");
  private readonly restartButton = button({}, () => this.go([]), "Restart");
  private readonly status = h("p", { id: "status", role: "status", tabindex: -1 });
  private readonly board = h("div", { id: "board", class: "board" });
  private readonly log = h("div", { id: "log" });
  readonly element = h(
    "div",
    {},
    h(
      "div",
      { class: "toolbar" },
      h("label", {}, "You play ", this.side),
      h("span", { class: "row" }, this.undoButton, this.hintButton, this.restartButton),
      h("label", {}, this.values, " Show what each move is worth"),
    ),
    this.status,
    this.board,
    this.log,
  );

  private opening?: Opening;
  private ready: () => void = () => {};
  private state?: State;
  private drawn?: State;
  private moves?: Moves;
  /** Which of the moves so far the solver made. */
  private readonly bySolver: boolean[] = [];
  private isListing = false;
  private isStuck = false;
  private asksUser = false;
  private hinting = false;
  /** Was the keyboard on the board, which is drawn anew after each move? */
  private followsFocus = false;

  constructor(private readonly work: Work) {
    this.side.onchange = () => this.go(this.played);
    this.values.onchange = () => this.draw();
  }

  async show(task: Task, opening: Opening, ready: () => void): Promise<void> {
    this.opening = opening;
    this.ready = ready;
    await this.advance(task, this.played);
  }

  private isUser(player: number): boolean {
    return this.side.value === "both" || this.side.value === String(player);
  }

  private go(played: string[]): void {
    this.work.start((task) => this.advance(task, played));
  }

  /** Goes to the position after these moves, and lets the solver move until it is the user's turn. */
  private async advance(task: Task, played: string[]): Promise<void> {
    let state = await task.ask("state", { played: played.join() });
    this.asksUser = this.hinting = false;
    this.bySolver.length = Math.min(this.bySolver.length, played.length);
    const seen = new Set<string | undefined>();
    while (!state.over && !this.isUser(state.player)) {
      const { position } = state.answer;
      this.isStuck = position !== undefined && seen.has(position);
      seen.add(position);
      this.arrive(state);
      if (this.isStuck) return;
      await task.pause(REPLY_MS);
      state = await task.ask("state", { played: this.played.join(), playBest: true });
      this.bySolver[state.turns.length - 1] = true;
    }
    this.isStuck = false;
    this.isListing = true;
    const listing = orRefusal(task.ask("moves", { played: textsOf(state).join() }));
    this.state = state;
    this.played = textsOf(state);
    this.moves = undefined;
    // While a long list is made, a move can already be typed.
    const slow = await Promise.race([listing.then(() => false), task.pause(300).then(() => true)]);
    this.asksUser = !state.over;
    if (slow) this.draw();
    const moves = await listing;
    if (!(moves instanceof Refusal)) this.moves = moves;
    this.isListing = false;
    this.draw();
  }

  private arrive(state: State): void {
    this.state = state;
    this.played = textsOf(state);
    this.draw();
  }

  private lastOwnTurn(): number {
    return this.state?.turns.findLastIndex((turn) => this.isUser(turn.player)) ?? -1;
  }

  private undo(): void {
    this.go(this.played.slice(0, this.lastOwnTurn()));
  }

  private showHint(): void {
    this.hinting = true;
    this.draw();
    this.board.querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
  }

  private draw(): void {
    const { state, opening } = this;
    if (!state || !opening) return;
    this.ready();
    const focused = document.activeElement;
    this.followsFocus =
      this.board.contains(focused) || (this.followsFocus && focused === this.status);
    const turn = {
      moves: this.moves,
      isListing: this.isListing,
      showValues: this.values.checked,
      hint: this.hinting ? state.answer.move?.text : undefined,
      play: (text: string) => this.asksUser && this.go([...this.played, text]),
    };
    const start = opening.state.answer.position;
    const typed = state === this.drawn ? this.board.querySelector("input")?.value : "";
    this.drawn = state;
    fill(
      this.board,
      drawBoard({ game: opening.game, start, state, turn: this.asksUser ? turn : undefined }),
    );
    fill(this.status, ...this.describe(state));
    fill(
      this.log,
      drawLog(state, (player, index) => this.makerOf(player, index)),
    );
    enable(this.undoButton, this.lastOwnTurn() >= 0);
    enable(this.hintButton, this.asksUser);
    enable(this.restartButton, state.turns.length > 0);
    const input = this.board.querySelector("input");
    if (input && typed && !this.hinting) input.value = typed;
    if (!this.followsFocus) return;
    // Enter was meant for what was typed, and must not press some other move.
    const target = typed ? input : this.board.querySelector<HTMLElement>(".move");
    (target ?? this.status).focus({ preventScroll: true });
  }

  private nameOf(player: 0 | 1): string {
    if (this.side.value === "both") return `${capital(PLAYERS[player])} player`;
    return this.isUser(player) ? "You" : "The solver";
  }

  private makerOf(player: 0 | 1, index: number): string {
    if (this.bySolver[index]) return "The solver";
    return this.side.value === "both" ? this.nameOf(player) : "You";
  }

  private describe(state: State): (HTMLElement | string)[] {
    const last = state.turns.at(-1);
    const totals = last?.totals;
    const score = totals
      ? ` ${this.nameOf(0)}: ${brief(totals[0])}. ${this.nameOf(1)}: ${brief(totals[1])}.`
      : "";
    if (state.over) {
      const winner = last?.standing ?? state.answer.winner;
      const name = this.nameOf(winner === "first" ? 0 : 1);
      const result =
        winner === "draw" ? "It is a draw." : name === "You" ? "You win!" : `${name} wins.`;
      return [h("strong", {}, `${last ? "Game over" : "There is no move"}. ${result}`), score];
    }
    if (this.isStuck) return [h("strong", {}, "The solver can keep the move for ever: a draw.")];
    const name = this.nameOf(state.player);
    const turn = name === "You" ? "Your move." : `${name} is to move.`;
    if (this.hinting) {
      const hint = state.advice ?? "Every move loses against best play, so hope for a mistake";
      return [h("strong", {}, `Hint: ${hint}.`), score];
    }
    const reply =
      last && this.bySolver[state.turns.length - 1]
        ? ` The solver played: ${last.description}.`
        : "";
    return [h("strong", {}, turn), reply, score];
  }
}
