import { drawBoard, drawEditor } from "../boards";
import { wordedMoves, wordedState } from "../boards/wording";
import { button, enable, fill, h, redraw } from "../dom";
import { remembered } from "../kept";
import type { GameInfo, Moves, State } from "../protocol";
import { Refusal } from "../solver";
import type { Store } from "../store";
import { brief, capital, PLAYERS } from "../words";
import { orRefusal, type Task, type Work } from "../work";
import { drawLog } from "./log";
import type { Played } from "./played";
import { type Opening, textsOf, type View } from "./view";

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 550;

/** A game against the solver, or between two people. */
export class PlayView implements View {
  private readonly sideLabel = h("label", {}, "You play ");
  private readonly values = remembered(h("input", { type: "checkbox", id: "values" }));
  private readonly editing = h("input", { type: "checkbox", id: "editing" });
  private readonly editLabel = h("label", {}, this.editing, " Edit the position");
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
      this.sideLabel,
      h("span", { class: "row" }, this.undoButton, this.hintButton, this.restartButton),
      h("label", {}, this.values, " Show what each move is worth"),
      this.editLabel,
    ),
    this.status,
    this.board,
    this.log,
  );

  /** The game that was last shown. Editing ends with it. */
  private owner?: string;
  private opening?: Opening;
  /** The position that the last click on the editor made. */
  private edited?: string;
  private ready: () => void = () => {};
  private state?: State;
  private drawn?: State;
  private moves?: Moves;
  private isListing = false;
  private isStuck = false;
  private asksUser = false;
  private hinting = false;
  /** Why the move that was typed last is none. */
  private refusal?: string;
  /** Was the keyboard on the board, which is drawn anew after each move? */
  private followsFocus = false;

  constructor(
    private readonly work: Work,
    private readonly store: Store,
    private readonly stored: Played,
  ) {
    this.sideLabel.append(stored.side);
    this.values.onchange = () => this.draw();
    this.editing.onchange = () => {
      this.edited = undefined;
      if (this.editing.checked) store.replacePosition(store.setup.position);
      else store.change({});
    };
  }

  async show(
    task: Task,
    info: GameInfo,
    state: State | undefined,
    ready: () => void,
  ): Promise<void> {
    this.editing.checked &&= this.owner === this.store.owner;
    this.owner = this.store.owner;
    const isOnScreen = this.editing.checked && this.edited === this.store.setup.position;
    if (!state) {
      this.editing.checked = isOnScreen;
      if (!isOnScreen) return;
      ready();
      return fill(
        this.status,
        h("strong", {}, "This position gives no answer."),
        " Change it further.",
      );
    }
    this.opening = { info, state };
    this.ready = ready;
    const editor = drawEditor(info, state.answer.position ?? "", (it) => this.edit(it));
    this.editLabel.hidden = !editor && !isOnScreen;
    this.editing.checked &&= !this.editLabel.hidden;
    if (!this.editing.checked) return this.resume(task, this.opening);
    this.state = undefined;
    ready();
    if (!isOnScreen) redraw(this.board, editor);
    this.status.className = "";
    fill(this.status, h("strong", {}, "Editing."), " Untick “Edit the position” to play it.");
    fill(this.log);
    for (const control of [this.undoButton, this.hintButton, this.restartButton])
      enable(control, false);
  }

  /** Clicks in a row make one position, unless one of them removes something. */
  private edit(position: string): void {
    const before = this.store.setup.position;
    const continues = this.edited === before && position.length >= before.length;
    this.edited = position;
    this.showEdit(position);
    this.store.editPosition(position, { continues });
    // The board takes the next click while this position is solved.
    this.ready();
  }

  /** Draws an edit at once, with the focus where it was. */
  private showEdit(position: string): void {
    const editor = this.opening && drawEditor(this.opening.info, position, (it) => this.edit(it));
    const spots = (): HTMLElement[] => [...this.board.querySelectorAll<HTMLElement>("[data-spot]")];
    const focused = spots().find((it) => it === document.activeElement)?.dataset.spot;
    if (!editor) return;
    redraw(this.board, editor);
    if (focused === undefined) return;
    (spots().find((it) => it.dataset.spot === focused) ?? spots()[0])?.focus({
      preventScroll: true,
    });
  }

  private get played(): string[] {
    return textsOf(this.state);
  }

  private isUser(player: number): boolean {
    return this.stored.side.value === "both" || this.stored.side.value === String(player);
  }

  /** The user's own move, undo or restart. */
  private go(played: string[]): void {
    if (this.editing.checked) return;
    this.stored.keepStart();
    this.work.start(async (task) => {
      let state = await orRefusal(task.ask("state", { played: played.join() }));
      this.refusal = undefined;
      if (state instanceof Refusal) {
        if (state.fault.kind !== "input") throw state;
        // The engine's cure does not know the position, so the board gives its own.
        this.refusal = state.message.replace(/(, as in|, so name one first|\. [A-Z]).*/, ".");
        state = await task.ask("state", { played: played.slice(0, -1).join() });
      }
      if (this.stored.save(textsOf(state))) await this.advance(task, state);
    });
  }

  /** Moves that edited rules do not allow stay stored, since a further edit may allow them again. */
  private async resume(task: Task, opening: Opening): Promise<void> {
    const played = this.stored.movesIn(opening).join();
    const state = await orRefusal(task.ask("state", { played }));
    this.refusal = undefined;
    if (!(state instanceof Refusal)) return this.advance(task, state);
    if (state.fault.kind !== "input") throw state;
    await this.advance(task, opening.state, { saves: false });
  }

  /** Shows a position, and lets the solver move until it is the user's turn. */
  private async advance(task: Task, state: State, { saves = true } = {}): Promise<void> {
    this.asksUser = this.hinting = false;
    const seen = new Set<string | undefined>();
    while (!state.over && !this.isUser(state.player)) {
      const { position } = state.answer;
      this.isStuck = position !== undefined && seen.has(position);
      seen.add(position);
      this.state = state;
      this.draw();
      if (this.isStuck) return;
      await task.pause(REPLY_MS);
      state = await task.ask("state", { played: this.played.join(), playBest: true });
      if (saves && !this.stored.save(textsOf(state))) return;
    }
    this.isStuck = false;
    this.isListing = true;
    const listing = orRefusal(task.ask("moves", { played: textsOf(state).join() }));
    if (this.refusal) this.drawn = state;
    this.state = state;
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
    const { opening } = this;
    if (!this.state || !opening) return;
    const start = opening.state.answer.position;
    const state = wordedState(opening.info, start, this.state);
    this.ready();
    const focused = document.activeElement;
    this.followsFocus =
      this.board.contains(focused) || (this.followsFocus && focused === this.status);
    const turn = {
      moves: this.moves && wordedMoves(opening.info, start, state, this.moves),
      isListing: this.isListing,
      showValues: this.values.checked,
      hint: this.hinting ? state.answer.move?.text : undefined,
      refusal: this.refusal,
      play: (text: string) => this.asksUser && this.go([...this.played, text]),
    };
    const typed = this.state === this.drawn ? this.board.querySelector("input")?.value : "";
    this.drawn = this.state;
    redraw(
      this.board,
      drawBoard({ info: opening.info, start, state, turn: this.asksUser ? turn : undefined }),
    );
    this.status.className = state.over ? "over" : "";
    fill(this.status, ...this.describe(state));
    fill(
      this.log,
      drawLog(state, (player) => this.nameOf(player), opening.info.name === "rules"),
    );
    enable(this.undoButton, this.lastOwnTurn() >= 0);
    enable(this.hintButton, this.asksUser);
    enable(this.restartButton, state.turns.length > 0);
    const input = this.board.querySelector("input");
    if (input && typed && !this.hinting) input.value = typed;
    if (!this.followsFocus) return;
    // Enter was meant for what was typed, and must not press some other move.
    const target = typed
      ? input
      : this.board.querySelector<HTMLElement>("button.spot:not([aria-disabled=true]), button.move");
    (target ?? this.status).focus({ preventScroll: true });
  }

  private nameOf(player: 0 | 1): string {
    if (this.stored.side.value === "both") return `${capital(PLAYERS[player])} player`;
    return this.isUser(player) ? "You" : "The solver";
  }

  private describe(state: State): (HTMLElement | string)[] {
    const last = state.turns.at(-1);
    const value = last?.end_value ?? state.answer.end_value;
    const totals = value === undefined ? last?.totals : undefined;
    const score = totals
      ? ` ${this.nameOf(0)}: ${brief(totals[0])}. ${this.nameOf(1)}: ${brief(totals[1])}.`
      : "";
    if (state.over && value !== undefined)
      return [h("strong", {}, `Game over. The value is ${brief(value)}.`)];
    if (state.over) {
      const winner = last?.standing ?? state.answer.winner;
      const name = this.nameOf(winner === "first" ? 0 : 1);
      const result =
        winner === "draw" ? "It is a draw." : name === "You" ? "You win!" : `${name} wins.`;
      return [h("strong", {}, `${last ? "Game over" : "There is no move"}. ${result}`), score];
    }
    if (this.isStuck) return [h("strong", {}, "The solver can keep the move for ever: a draw.")];
    const name = this.nameOf(state.player);
    const isLeft = (this.store.setup.player === "left") === (state.player === 0);
    const colour = this.opening?.info.isPartizan
      ? `, as ${isLeft ? "Left (blue)" : "Right (red)"}`
      : "";
    const turn = name === "You" ? `Your move${colour}.` : `${name} is to move${colour}.`;
    if (this.hinting) {
      const hint =
        state.advice?.description ?? "Every move loses against best play, so hope for a mistake";
      return [h("strong", {}, `Hint: ${hint}.`), score];
    }
    const reply =
      last && !this.isUser(last.player) ? ` The solver played: ${last.description}.` : "";
    return [h("strong", {}, turn), reply, score];
  }
}
