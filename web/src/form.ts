/** The controls that say which game and which position. */

import { explained } from "./cures";
import { byId, h } from "./dom";
import type { Editor } from "./editor";
import type { Fault, GameInfo } from "./protocol";

export interface Choice {
  game: string;
  rules?: string;
  position: string;
  misere: boolean;
}

/** Starting positions that make a game worth playing. */
export const CLASSICS = new Map([
  ["flip", "++++++-++++"],
  ["nim-game", "14"],
  ["cards", "3 9 1 2 7 12 4 6"],
]);

const FIRST_RULES = `# Take a square number of stones. Whoever cannot move loses.
state n
move for k in 1..isqrt(n) -> n - k*k as "{k}²"
`;

export class Form {
  /** `typing` is true for a change that may not be finished. */
  onChange: (typing: boolean) => void = () => {};

  onOtherGame: () => void = () => {};

  readonly position = byId("position", HTMLTextAreaElement);
  private readonly name = byId("name", HTMLInputElement);
  private readonly more = byId("more", HTMLSelectElement);
  private readonly misere = byId("misere", HTMLInputElement);
  private readonly kinds = [...document.querySelectorAll<HTMLInputElement>("input[name=kind]")];
  private kind = "";
  private rules = FIRST_RULES;
  private editor?: Editor;
  private loading?: Promise<void>;
  private fault?: Fault;
  /** What was typed for each kind of game, so that looking at another loses nothing. */
  private readonly positions = new Map([...CLASSICS, ["more", "7 12"], ["rules", "30"]]);
  private readonly miseres = new Map<string, boolean>();
  /** The positions of rules that an example replaced, for when Undo brings those back. */
  private readonly replaced = new Map<string, string>();

  constructor() {
    for (const input of this.kinds) {
      input.onchange = () => {
        this.choose(input.value);
        this.onChange(false);
      };
    }
    this.position.oninput = () => this.onChange(true);
    this.name.oninput = () => {
      this.showListed();
      this.onOtherGame();
      this.onChange(true);
    };
    this.misere.onchange = byId("run", HTMLButtonElement).onclick = () => this.onChange(false);
  }

  read(): Choice {
    return {
      game: this.kind === "more" ? this.name.value.trim() : this.kind,
      rules: this.kind === "rules" ? this.rules : undefined,
      position: this.position.value,
      misere: this.misere.checked,
    };
  }

  write({ game, rules, position, misere }: Omit<Choice, "position"> & { position?: string }): void {
    const kind = rules !== undefined ? "rules" : CLASSICS.has(game) ? game : "more";
    if (kind === "more") this.name.value = game;
    this.showListed();
    this.rules = rules ?? this.rules;
    this.choose(kind);
    this.position.value = position ?? this.position.value;
    this.misere.checked = misere && kind !== "cards";
  }

  offer(games: GameInfo[]): void {
    const others = games.filter(({ name }) => !CLASSICS.has(name));
    this.more.append(...others.map(({ name }) => h("option", {}, name)));
    this.showListed();
    this.more.onchange = () => {
      const game = others.find(({ name }) => name === this.more.value);
      if (!game) return;
      this.write({ game: game.name, position: game.example, misere: false });
      this.onChange(false);
    };
  }

  /** Points to the place of a fault, in the rules or the position. */
  mark(fault: Fault | undefined): void {
    this.fault = fault;
    this.editor?.mark(fault);
    byId("rule-fault", HTMLElement).textContent = fault?.source ? explained(fault) : "";
    this.position.ariaInvalid = String(fault?.line !== undefined && !fault.source);
  }

  private showListed(): void {
    this.more.value = this.name.value;
    if (this.more.selectedIndex < 0) this.more.value = "";
  }

  private choose(kind: string): void {
    this.positions.set(this.kind, this.position.value);
    this.miseres.set(this.kind, this.misere.checked);
    this.onOtherGame();
    this.kind = kind;
    this.position.value = this.positions.get(kind) ?? "";
    this.misere.checked = this.miseres.get(kind) ?? false;
    for (const input of this.kinds) input.checked = input.value === kind;
    byId("more-games", HTMLElement).hidden = kind !== "more";
    byId("own-rules", HTMLElement).hidden = kind !== "rules";
    byId("misere-label", HTMLElement).hidden = kind === "cards";
    if (kind === "rules") void this.openEditor();
  }

  private async openEditor(): Promise<void> {
    this.loading ??= import("./editor").then(
      ({ Editor }) => {
        byId("editor", HTMLElement).replaceChildren();
        this.editor = new Editor(this.rules, {
          edit: (rules) => {
            this.rules = rules;
            this.position.value = this.replaced.get(rules) ?? this.position.value;
            this.replaced.delete(rules);
            this.onChange(true);
          },
          run: () => this.onChange(false),
          choose: ({ rules, position }) => {
            this.replaced.set(this.rules, this.position.value);
            this.write({ game: "", rules, position, misere: false });
            this.onChange(false);
          },
        });
      },
      () => {
        byId("editor", HTMLElement).textContent =
          "The editor could not be loaded. Load the page again.";
      },
    );
    await this.loading;
    this.editor?.setText(this.rules);
    this.editor?.mark(this.fault);
  }
}
