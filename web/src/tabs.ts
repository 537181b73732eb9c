import { byId } from "./dom";

/** The tabs `#tab-NAME`, which the arrow keys go through. */
export class Tabs<Name extends string> {
  onChange: () => void = () => {};
  current: Name;

  constructor(private readonly names: readonly [Name, ...Name[]]) {
    this.current = names[0];
    names.forEach((name, index) => {
      const tab = this.tab(name);
      tab.onclick = () => {
        this.select(name);
        this.onChange();
      };
      tab.onkeydown = (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!step) return;
        const next = this.tab(names.at((index + step) % names.length) ?? name);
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

  focus(): void {
    this.tab(this.current).focus();
  }

  private tab(name: Name): HTMLButtonElement {
    return byId(`tab-${name}`, HTMLButtonElement);
  }
}
