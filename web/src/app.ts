/** Joins the form, the address and the views to the engine. */

import { readAddress, type Setup, type ViewName, VIEWS, writeAddress } from "./address";
import { button, byId, fill, h } from "./dom";
import { Form } from "./form";
import type { Fault, State } from "./protocol";
import { Refusal } from "./solver";
import { Tabs } from "./tabs";
import { PlayView } from "./views/play";
import { TableView } from "./views/table";
import { WhyView } from "./views/why";
import { explained, SIGNS } from "./words";
import { orRefusal, type Task, Work } from "./work";

const TYPING_MS = 200;

export class App {
  private readonly work = new Work();
  private readonly form = new Form();
  private readonly play = new PlayView(this.work);
  private readonly why = new WhyView(this.work, () => this.play.played);
  private readonly table = new TableView(this.work);
  private readonly tabs = new Tabs<ViewName>(VIEWS);
  private readonly panel = byId("panel", HTMLElement);
  private readonly verdict = byId("verdict", HTMLElement);
  private readonly message = byId("message", HTMLElement);
  private readonly memory = byId("memory", HTMLSelectElement);
  private readonly maxHeap = byId("max-heap", HTMLInputElement);
  private hasCatalogue = false;

  constructor() {
    this.work.fields = () => ({
      ...this.form.read(),
      memory: this.memory.value,
      maxHeap: this.maxHeap.value.trim(),
    });
    this.work.onFault = (fault) => this.report(fault);
    this.work.onCancel = () => {
      const again = button({}, () => this.refresh(), "Run again");
      fill(this.message, h("p", { class: "note" }, "Cancelled. ", again));
      this.dropStale();
      again.focus();
    };
    this.form.onChange = (typing) => this.restart((task) => task.pause(typing ? TYPING_MS : 0));
    this.tabs.onChange =
      this.table.onChange =
      this.memory.onchange =
      this.maxHeap.onchange =
        () => this.refresh();
    byId("random", HTMLButtonElement).onclick = () => this.restart((task) => this.takeRandom(task));
    byId("share", HTMLButtonElement).onclick = () => void this.share();
    byId("check-build", HTMLButtonElement).onclick = () => this.checkBuild();
    addEventListener("hashchange", () => this.open());
    this.open();
  }

  private setup(): Setup {
    return {
      ...this.form.read(),
      view: this.tabs.current,
      to: this.table.to.value,
      given: this.table.given.value,
    };
  }

  private open(): void {
    const setup = readAddress(location.hash);
    this.form.write(setup);
    this.tabs.select(setup.view);
    this.table.to.value = setup.to;
    this.table.given.value = setup.given;
    this.restart(async (task) => {
      if (setup.position !== undefined || !location.hash) return;
      this.form.position.value = (await task.ask("info")).example;
    });
  }

  /** Starts a new game, after `prepare` has had its say on the position. */
  private restart(prepare: (task: Task) => Promise<void>): void {
    this.play.played = [];
    this.panel.inert = true;
    this.verdict.classList.add("stale");
    this.work.start(async (task) => {
      await prepare(task);
      this.refresh();
    });
  }

  private refresh(): void {
    history.replaceState(null, "", writeAddress(this.setup()) ?? "#");
    this.panel.inert = true;
    this.work.start(async (task) => {
      if (!this.hasCatalogue) this.form.offer((await task.ask("catalogue")).games);
      this.hasCatalogue = true;
      const info = await orRefusal(task.ask("info"));
      byId("rules", HTMLElement).textContent = info instanceof Refusal ? "" : info.rules;
      if (info instanceof Refusal) throw info;
      const { name, inputs } = info;
      const isTable = this.tabs.current === "table";
      if (isTable) {
        fill(this.panel, this.table.element);
        this.panel.inert = false;
        await this.table.show(task, inputs);
      }
      const state = await orRefusal(task.ask("state"));
      if (state instanceof Refusal) {
        // A table needs no position.
        if (isTable && !this.form.position.value.trim()) return fill(this.verdict);
        throw state;
      }
      this.announce(state);
      if (isTable) return;
      const view = this.tabs.current === "play" ? this.play : this.why;
      if (view.element.parentNode !== this.panel) fill(this.panel, view.element);
      await view.show(task, { game: name, state }, () => (this.panel.inert = false));
    });
  }

  private announce({ answer, verdict, notes }: State): void {
    this.verdict.className = answer.winner;
    fill(
      this.verdict,
      h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[answer.winner]),
      h(
        "div",
        {},
        h("small", {}, "From the start, with perfect play"),
        h("strong", {}, verdict),
        ...notes.map((note) => h("p", {}, note)),
      ),
    );
  }

  private report(fault: Fault | undefined): void {
    this.form.mark(fault);
    fill(this.message, fault && h("p", { class: "fault" }, explained(fault)));
    if (fault) this.dropStale();
  }

  /** Clears what still shows an earlier game. */
  private dropStale(): void {
    if (this.verdict.classList.contains("stale")) fill(this.verdict);
    if (this.panel.inert) fill(this.panel);
  }

  private async takeRandom(task: Task): Promise<void> {
    const random = (below: number): number => Math.floor(Math.random() * below);
    const isLarge = /^(flip|nim-game)$/.test(this.form.read().game);
    // The first of a few that has a game's worth of moves.
    for (let tries = 0; tries < 20; tries++) {
      const size = isLarge ? 12 + random(9) : 5 + random(6);
      const { position } = await task.ask("sample", { size, seed: random(2 ** 30) });
      const moves = await orRefusal(task.ask("moves", { position }));
      this.form.position.value = position;
      if (!(moves instanceof Refusal) && moves.count >= (isLarge ? 3 : 2)) return;
    }
  }

  private async share(): Promise<void> {
    const hash = writeAddress(this.setup());
    const note = byId("shared", HTMLElement);
    if (hash === undefined) return fill(note, "This is too long for a link.");
    history.replaceState(null, "", hash);
    try {
      await navigator.clipboard.writeText(location.href);
      fill(note, "Link copied.");
    } catch {
      fill(note, "Copy the page's address: it holds all this.");
    }
    setTimeout(() => fill(note), 5000);
  }

  private checkBuild(): void {
    this.work.start(async (task) => {
      const { version, signature } = await task.ask("signature");
      byId("signature", HTMLElement).textContent = `outplay ${version}, signature ${signature}`;
      this.refresh();
    });
  }
}
