/** Choosing a figure's spots, one tap each, until they make a move or an edit. */

import { button, enable, fill, h } from "../dom";
import type { RatedMove } from "../protocol";
import { badge } from "../words";
import { followArrows } from "./arrows";
import type { Figure } from "./figure";
import { listedMove, moveList } from "./list";
import type { Scene } from "./scene";

/** With this few moves left, they are offered as buttons too. */
const FEW = 4;

interface Way {
  move: RatedMove;
  spots: string[];
}

/** The figure with nothing to choose. */
function still(figure: Figure): HTMLElement {
  return figure.draw((_, label, className, ...children) =>
    h(
      "span",
      {
        class: `spot ${className}`,
        role: "img",
        "aria-label": label,
      },
      ...children,
    ),
  );
}

export function pickMove(scene: Scene, figure: Figure): HTMLElement {
  const { turn } = scene;
  if (!turn) return h("div", {}, still(figure), h("p", { class: "caption" }, "\u00a0"));
  const moves = turn.moves?.count === turn.moves?.moves.length ? (turn.moves?.moves ?? []) : [];
  const ways = moves.flatMap((move) => figure.waysOf(move).map((spots): Way => ({ move, spots })));
  const spots = new Map<string, HTMLElement>();
  const offers = h("div", { class: "move-list" });
  let chosen: string[] = [];

  const isOrdered = ([first]: string[]): boolean =>
    first !== undefined && figure.isOrdered?.(first) === true;
  const fitting = (some: string[]): Way[] =>
    ways.filter((way) =>
      some.every((id, i) => (isOrdered(way.spots) ? way.spots[i] === id : way.spots.includes(id))),
    );
  const leadsOn = (id: string): boolean =>
    (isOrdered(chosen) || !chosen.includes(id)) && fitting([...chosen, id]).length > 0;
  const update = (): void => {
    const left = fitting(chosen);
    const whole = left.filter((way) => way.spots.length === chosen.length);
    const offered = chosen.length
      ? new Set((left.length <= FEW ? left : whole).map((way) => way.move))
      : [];
    for (const [id, element] of spots) {
      element.setAttribute("aria-pressed", String(chosen.includes(id)));
      element.classList.toggle("next", chosen.length > 0 && leadsOn(id));
      enable(element, chosen.includes(id) || leadsOn(id) || fitting([id]).length > 0);
      element.tabIndex = element.getAttribute("aria-disabled") === "true" ? -1 : 0;
    }
    fill(offers, ...(whole.length ? [...offered] : []).map((move) => listedMove(scene, move)));
  };
  const choose = (id: string): void => {
    chosen = leadsOn(id) ? [...chosen, id] : chosen.includes(id) ? [] : [id];
    const left = fitting(chosen);
    const [only] = left;
    update();
    const isWhole = (way: Way): boolean => way.spots.length === chosen.length;
    for (const way of left.filter(isWhole)) figure.chose?.(way.move.text, way.spots);
    if (only && left.every((way) => way.move === only.move && isWhole(way)))
      turn.play(only.move.text);
    else if (left.every(isWhole)) offers.firstElementChild?.scrollIntoView({ block: "nearest" });
  };

  const hinted = ways.find((way) => way.move.text === turn.hint)?.spots ?? [];
  const drawn = figure.draw((id, label, className, ...children) => {
    const more = hinted.includes(id) ? "advised" : "";
    // A spot shows the best of the moves that start there.
    const own = ways.filter((way) => way.spots[0] === id).map((way) => way.move);
    const best = own.find((move) => move.best) ?? own[0];
    const element = button(
      { class: `spot ${className} ${more}`, "aria-label": label, "data-spot": id },
      () => choose(id),
      ...children,
      turn.showValues && best && badge(best),
    );
    spots.set(id, element);
    return element;
  });
  update();
  followArrows(drawn);
  const isComplete = moves.length > 0 && new Set(ways.map((way) => way.move)).size === moves.length;
  const list = moveList(scene, { mayType: !figure.hasOwnNumbers });
  const isOpen = turn.hint !== undefined || turn.refusal !== undefined || turn.showValues;
  return h(
    "div",
    {},
    drawn,
    h(
      "p",
      { class: "caption" },
      ways.length ? figure.howTo : "Choose a move below.",
      turn.showValues && ways.length > 0 && " A mark shows the worth of the best move from there.",
    ),
    offers,
    isComplete && !figure.needsList
      ? h("details", { open: isOpen }, h("summary", {}, "The moves as a list"), list)
      : list,
  );
}

export function pickEdit(
  figure: Figure,
  edit: (position: string) => void,
): HTMLElement | undefined {
  const { editor } = figure;
  if (!editor) return undefined;
  let chosen: string[] = [];
  const drawn = figure.draw((id, label, className, ...children) => {
    const choose = (): void => {
      const position = editor.after((chosen = [...chosen, id]));
      if (position === undefined) return element.setAttribute("aria-pressed", "true");
      chosen = [];
      edit(position);
    };
    const element = button(
      { class: `spot ${className}`, "aria-label": label, "data-spot": id },
      choose,
      ...children,
    );
    return element;
  });
  followArrows(drawn);
  const tools = editor.tools.map(([label, position]) =>
    button(
      { "aria-disabled": String(position === undefined), "data-spot": label },
      () => edit(position ?? ""),
      label,
    ),
  );
  return h(
    "div",
    {},
    drawn,
    h("p", { class: "caption" }, editor.howTo),
    h("p", { class: "row centred" }, ...tools),
  );
}
