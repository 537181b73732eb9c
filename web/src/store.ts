/** The one copy of what is set up. It keeps the address, the history and the storage in step. */

import { readAddress, type Setup, type Subject, type TableSettings, writeAddress } from "./address";
import { FIRST_RULES, startOf } from "./games";
import { Kept } from "./kept";

/** What was last set up for one game. */
interface Shelved extends TableSettings {
  position: string;
  /** Positions that were replaced, the latest first. */
  earlier: string[];
}

export interface Draft {
  rules: string;
  position: string;
}

const MOST_EARLIER = 12;
const NO_TABLE: TableSettings = { to: "", given: "", far: false };

function keyOf({ game, rules }: Subject): string {
  return rules === undefined ? game : `rules ${rules}`;
}

export class Store {
  /** `typing` is true for a change that may not be finished. */
  onChange: (typing: boolean) => void = () => {};
  setup: Readonly<Setup> = { ...readAddress(""), position: "" };
  /** Has the game no position yet, so that it needs its own example? */
  needsExample = false;

  private readonly shelf = new Kept<Shelved>("games");
  /** The user's own rules, each under the time when it was begun. */
  private readonly drafts = new Kept<string>("rules", 30);
  /** Are the present rules the page's own, and so not worth keeping? */
  private isExample = false;

  constructor() {
    addEventListener("popstate", () => this.open());
  }

  open(): void {
    const { position, ...linked } = readAddress(location.hash);
    const known = this.shelf.get(keyOf(linked));
    const start = position ?? known?.position ?? startOf(linked);
    this.needsExample = start === undefined;
    this.isExample = linked.rules === FIRST_RULES || history.state === "example";
    if (position !== undefined && known && known.position !== position)
      this.setAside(linked, known.position);
    this.take({ ...linked, position: start ?? "" }, "replace");
  }

  /** Changes a part of this game's setup. */
  change(fields: Partial<Setup>, typing = false): void {
    if (fields.position !== undefined) this.needsExample = false;
    this.take({ ...this.setup, ...fields }, "replace", typing);
  }

  /** The same, for what the page need not answer again. */
  amend(fields: Partial<Setup>): void {
    this.setup = { ...this.setup, ...fields };
    this.record("replace");
  }

  /** Puts another position in the place of this one, which can be brought back. */
  replacePosition(position: string): void {
    this.setAside(this.setup, this.setup.position);
    this.take({ ...this.setup, position }, "push");
  }

  /** Goes to another game, as it was last left; or else at `start`. */
  choose(subject: Subject, start?: string, isExample = false): void {
    if (!this.isExample) this.keepRules();
    const known = this.shelf.get(keyOf(subject));
    const position = known?.position ?? start ?? startOf(subject);
    const { to, given, far } = known ?? NO_TABLE;
    this.needsExample = position === undefined;
    this.isExample = isExample;
    this.take(
      { ...this.setup, rules: undefined, ...subject, position: position ?? "", to, given, far },
      "push",
    );
  }

  /** Goes to rules that were shown before. */
  returnTo(rules: string): void {
    this.choose({ game: "", rules }, undefined, !this.isOwn(rules));
  }

  /** A name that is being typed keeps the position, until it is one that has had its own. */
  typeName(game: string): void {
    const { position, to, given, far } = this.shelf.get(game) ?? {
      ...NO_TABLE,
      position: this.setup.position,
    };
    this.take({ ...this.setup, game, position, to, given, far }, "replace", true, false);
  }

  typeRules(rules: string): void {
    const before = this.setup.rules ?? "";
    // Undo may bring back rules that have a position of their own.
    const returns = this.isOwn(rules);
    const { position, to, given, far } =
      (returns ? this.shelf.get(keyOf({ game: "", rules })) : undefined) ?? this.setup;
    if (!this.isExample && !returns) this.shelf.set(keyOf(this.setup), undefined);
    const key = this.drafts.all().find(([, text]) => text === before)?.[0] ?? String(Date.now());
    if (!returns && rules.trim()) this.drafts.set(key, rules);
    this.isExample = false;
    this.take({ ...this.setup, rules, position, to, given, far }, "replace", true);
  }

  /** The latest first. */
  ownRules(): Draft[] {
    return this.drafts.all().map(([, rules]) => ({
      rules,
      position: this.shelf.get(keyOf({ game: "", rules }))?.position ?? "",
    }));
  }

  earlierPositions(): string[] {
    return (this.shelf.get(keyOf(this.setup))?.earlier ?? []).filter(
      (it) => it !== this.setup.position,
    );
  }

  private isOwn(rules: string): boolean {
    return this.drafts.all().some(([, text]) => text === rules);
  }

  /** Rules that came by a link are the user's too. */
  private keepRules(): void {
    const { rules } = this.setup;
    if (rules?.trim() && !this.isOwn(rules)) this.drafts.set(String(Date.now()), rules);
  }

  private setAside(subject: Subject, position: string): void {
    const known = this.shelf.get(keyOf(subject)) ?? { ...NO_TABLE, position, earlier: [] };
    const earlier = [...new Set([position, ...known.earlier])]
      .filter((it) => it.trim())
      .slice(0, MOST_EARLIER);
    this.shelf.set(keyOf(subject), { ...known, earlier });
  }

  private take(setup: Setup, how: "push" | "replace", typing = false, shelves = true): void {
    this.setup = setup;
    this.record(how, shelves);
    this.onChange(typing);
  }

  private record(how: "push" | "replace", shelves = true): void {
    const { position, to, given, far } = this.setup;
    const key = keyOf(this.setup);
    if (shelves && !this.needsExample)
      this.shelf.set(key, {
        position,
        to,
        given,
        far,
        earlier: this.shelf.get(key)?.earlier ?? [],
      });
    try {
      history[`${how}State`](
        this.isExample ? "example" : null,
        "",
        writeAddress(this.setup) ?? "#",
      );
    } catch {
      // Safari refuses more than a hundred changes in ten seconds.
    }
  }
}
