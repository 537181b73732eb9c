/** Elements are made here and nowhere else. A string only ever becomes text, never markup. */

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | undefined>,
  ...children: Child[]
): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value ?? "");
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
}

/** As `fill`, for a new drawing of the same thing: what was scrolled sideways stays so. */
export function redraw(element: Element, ...children: Child[]): void {
  const scrollers = (): Element[] => [...element.querySelectorAll(".scroller")];
  const places = scrollers().map((it) => it.scrollLeft);
  fill(element, ...children);
  for (const [i, it] of scrollers().entries()) it.scrollLeft = places[i] ?? 0;
}

export function button(
  attributes: Attributes,
  press: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.onclick = (event) => {
    if (element.getAttribute("aria-disabled") !== "true") press(event);
  };
  return element;
}

/** Unlike `disabled`, this lets the button keep the keyboard's focus. */
export function enable(element: HTMLElement, enabled: boolean): void {
  element.setAttribute("aria-disabled", String(!enabled));
}

/** An element of index.html. */
export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${id}.`);
  return element;
}

/** A box that scrolls, by keyboard too, where its contents are too wide. */
export function scroller(label: string, ...children: Child[]): HTMLElement {
  return h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    ...children,
  );
}
