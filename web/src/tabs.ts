import { byId } from "./dom";

/** The tabs `#tab-NAME`, which the arrow keys go through. */
export class Tabs<Name extends string> {
  onChange: () => void = () => {};
  current: Name;

  constructor(private readonly names: readonly [Name, ...Name[]]) {
    this.current = names[0];
    names.forEach((name) => {
      const tab = this.tab(name);
      tab.onclick = () => {
        this.select(name);
        this.onChange();
      };
      tab.onkeydown = (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!step) return;
        const shown = names.filter((it) => !this.tab(it).hidden);
        const next = this.tab(shown.at((shown.indexOf(name) + step) % shown.length) ?? name);
        next.focus();
        next.click();
      };
    });
  }

  select(chosen: Name): void {
    this.current = chosen;
    for (const name of this.names) this.tab(name).ariaSelected = String(name === chosen);
    byId("panel", HTMLElement).setAttribute("aria-labelledby", `tab-${chosen}`);
  }

  /** The one that is open stays. */
  offer(name: Name, isOffered: boolean): void {
    this.tab(name).hidden = !isOffered && name !== this.current;
  }

  focus(): void {
    this.tab(this.current).focus();
  }

  private tab(name: Name): HTMLButtonElement {
    return byId(`tab-${name}`, HTMLButtonElement);
  }
}
