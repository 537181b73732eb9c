/** The controls that say which game and which position. They show the store, and change it. */

import { explained } from "./cures";
import { byId, fill, h } from "./dom";
import type { Editor } from "./editor";
import { GROUPS, nameOf, reachOf, startOf, titleOf } from "./games";
import { preferences } from "./kept";
import { Parts } from "./parts";
import type { Fault, GameInfo } from "./protocol";
import type { Store } from "./store";
import { TextBox } from "./textbox";

const OWN_BUTTONS = ["flip", "nim-game", "cards", "sum"];
/** The groups whose games can be parts of a sum. */
const OF_SUMS = ["Heaps", "Strips and coins", "Boards and graphs"];

/** The games that have no button of their own. */
function listOfGames(groups: typeof GROUPS): HTMLElement[] {
  return groups.flatMap(([label, games]) => {
    const listed = games.filter(([name]) => !OWN_BUTTONS.includes(name));
    const options = listed.map(([value, title]) => h("option", { value }, title));
    return options.length ? [h("optgroup", { label }, ...options)] : [];
  });
}

export class Form {
  private readonly position = byId("position", HTMLTextAreaElement);
  private readonly name = byId("name", HTMLInputElement);
  private readonly more = byId("more", HTMLSelectElement);
  private readonly positionBox = new TextBox(this.position, byId("earlier", HTMLSelectElement));
  private readonly misere = byId("misere", HTMLInputElement);
  private readonly player = byId("player", HTMLSelectElement);
  private readonly kinds = [...document.querySelectorAll<HTMLInputElement>("input[name=kind]")];
  private readonly parts: Parts;
  /** The game that was last shown under More games. */
  private lastGame?: string;
  private editor?: Editor;
  private loading?: Promise<void>;
  private fault?: Fault;

  constructor(private readonly store: Store) {
    for (const input of this.kinds) input.onchange = () => this.chooseKind(input.value);
    this.more.append(...listOfGames(GROUPS));
    fill(
      byId("names", HTMLElement),
      ...GROUPS.flatMap(([, games]) => games.map(([, title]) => h("option", { value: title }))),
    );
    this.more.onchange = () => this.more.value && store.choose({ game: this.more.value });
    this.name.oninput = () => {
      const game = nameOf(this.name.value);
      // A code may pass through a listed one on its way.
      const isCode = /[:.]/.test(game) && game === this.name.value.trim();
      if (!isCode && startOf({ game }) !== undefined && game !== store.setup.game)
        store.choose({ game });
      else store.typeName(game);
    };
    this.positionBox.onEdit = (text, continues) =>
      store.editPosition(text, { continues, typing: true });
    this.positionBox.onReturn = (text) => store.replacePosition(text);
    for (const kept of [store.shelf.setups, store.shelf.positions.kept])
      kept.watch(() => this.showPosition());
    this.misere.onchange = () => store.change({ misere: this.misere.checked });
    this.player.onchange = () =>
      store.change({ player: this.player.value === "right" ? "right" : "left" });
    byId("run", HTMLButtonElement).onclick = () => store.change({});
    this.parts = new Parts(store, listOfGames(GROUPS.filter(([name]) => OF_SUMS.includes(name))));
  }

  show(): void {
    const { game, rules, misere, player } = this.store.setup;
    const isNaming = document.activeElement === this.name && nameOf(this.name.value) === game;
    const kind =
      rules !== undefined ? "rules" : OWN_BUTTONS.includes(game) && !isNaming ? game : "more";
    for (const input of this.kinds) input.checked = input.value === kind;
    byId("more-games", HTMLElement).hidden = kind !== "more";
    byId("own-rules", HTMLElement).hidden = kind !== "rules";
    byId("parts", HTMLElement).hidden = kind !== "sum";
    document.body.dataset.kind = kind;
    if (kind === "sum") this.parts.show();
    if (kind === "more") {
      if (!isNaming) this.name.value = titleOf(game);
      this.more.value = game;
      if (this.more.selectedIndex < 0) this.more.value = "";
      else this.rememberGame();
    }
    this.showPosition();
    this.misere.checked = misere;
    this.player.value = player;
    if (rules === "") this.player.hidden = true;
    if (kind === "rules") void this.openEditor();
  }

  /** Shows the controls that this game has a use for. */
  suit(info: GameInfo | undefined): void {
    byId("rules", HTMLElement).textContent = info?.rules ?? "";
    fill(byId("reach", HTMLElement), info && reachOf(info.name));
    if (!info) return;
    this.rememberGame();
    byId("misere-label", HTMLElement).hidden = !info.hasMisere;
    this.player.hidden = !info.isPartizan;
  }

  /** Points to the place of a fault. */
  mark(fault: Fault | undefined): void {
    this.fault = fault;
    this.editor?.mark(fault);
    const beside = (id: string, isThere: boolean): void =>
      fill(byId(id, HTMLElement), isThere && fault && explained(fault));
    beside("rule-fault", fault?.box === "Rules");
    beside("position-fault", fault?.box !== "Rules" && fault?.box !== undefined);
    this.position.setAttribute("aria-invalid", String(fault?.box === "Position"));
    this.name.setAttribute("aria-invalid", String(fault?.box === "Name or code"));
  }

  showPosition(): void {
    this.positionBox.show(this.store.setup.position, this.store.earlierPositions());
  }

  /** More games returns to the last that was listed, or that a typed code gave. */
  private rememberGame(): void {
    const { game, rules } = this.store.setup;
    if (rules !== undefined || OWN_BUTTONS.includes(game) || game === this.lastGame) return;
    this.lastGame = game;
    preferences.set("game", game);
  }

  private chooseKind(kind: string): void {
    if (kind === "rules") return this.store.chooseRules();
    const last = this.lastGame ?? preferences.get("game") ?? "kayles";
    this.store.choose({ game: kind === "more" ? last : kind });
  }

  private async openEditor(): Promise<void> {
    this.loading ??= import("./editor").then(
      ({ Editor }) => {
        byId("editor", HTMLElement).replaceChildren();
        this.editor = new Editor(this.store);
      },
      () => {
        byId("editor", HTMLElement).textContent =
          "The editor could not be loaded. Load the page again.";
      },
    );
    await this.loading;
    this.editor?.show();
    this.editor?.mark(this.fault);
  }
}
