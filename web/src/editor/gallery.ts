/** The list of the user's own rules and the example problems, with its search box. */

import { byId, fill, h } from "../dom";
import type { Store } from "../store";
import { EXAMPLES } from "./examples";

const files = import.meta.glob<string>("../../../examples/problems/*.game", {
  query: "?raw",
  import: "default",
  eager: true,
});

const rulesOf = (file: string): string => files[`../../../examples/problems/${file}.game`] ?? "";

export class Gallery {
  private readonly list = byId("gallery", HTMLSelectElement);
  private readonly search = byId("gallery-search", HTMLInputElement);
  private readonly back = byId("back-to-mine", HTMLButtonElement);

  constructor(private readonly store: Store) {
    this.search.oninput = () => this.show();
    this.list.onchange = () => this.choose(this.list.value);
    this.back.onclick = () => {
      this.choose("0");
      this.list.focus();
    };
  }

  show(): void {
    const { rules } = this.store.setup;
    const words = this.search.value.toLowerCase().split(/\s+/);
    const option = (value: string, label: string, text: string, heading: string): HTMLElement[] =>
      words.every((word) => `${heading} ${label} ${text}`.toLowerCase().includes(word))
        ? [h("option", { value, selected: text === rules && !this.search.value }, label)]
        : [];
    const own = this.store.ownRules();
    const groups: [string, HTMLElement[]][] = [
      [
        "Your rules",
        own.flatMap((it, i) => option(String(i), it.rules.trim().slice(0, 50), it.rules, "")),
      ],
      ...EXAMPLES.map(([heading, entries]): [string, HTMLElement[]] => [
        heading,
        entries.flatMap(([file, title]) =>
          option(file, `${title} (${file})`, rulesOf(file), heading),
        ),
      ]),
    ];
    const count = groups.flatMap(([, options]) => options).length;
    fill(
      this.list,
      h("option", { value: "" }, this.search.value ? `${count} found…` : "Start from an example…"),
      ...groups.map(
        ([label, options]) => options.length > 0 && h("optgroup", { label }, ...options),
      ),
    );
    this.back.hidden = !own.length || own.some((it) => it.rules === rules);
  }

  /** A file's name, or the number of one of the user's own. */
  private choose(value: string): void {
    const example = EXAMPLES.flatMap(([, entries]) => entries).find(([file]) => file === value);
    const own = value === "" ? undefined : this.store.ownRules()[Number(value)];
    if (example) this.store.choose({ game: "", rules: rulesOf(value) }, example[2], true);
    else if (own) this.store.choose({ game: "", rules: own.rules }, own.position);
  }
}
