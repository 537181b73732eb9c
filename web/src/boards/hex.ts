/** Hex: a rhombus of hexagons, with each player's two sides in that player's colour. */

import { h, scroller } from "../dom";
import { CROSSES_AND_NOUGHTS, type Drawer, freshIf, range } from "./figure";

export const hexFigure: Drawer = ({ game, position, steps }) => {
  if (game !== "hex") return undefined;
  const rows = position.split("/");
  const width = rows[0]?.length ?? 0;
  const side = (className: string, text: string): HTMLElement =>
    h("small", { class: `shore ${className}`, "aria-hidden": "true" }, text);
  const line = (indent: number, ...children: HTMLElement[]): HTMLElement =>
    h("div", { style: `--indent: ${indent}` }, ...children);
  const shore = (indent: number): HTMLElement =>
    line(indent, ...range(0, width).map((column) => side("left", column)));
  return {
    howTo: "Choose an empty cell. Blue ✕ joins top and bottom, and red ◯ the two sides.",
    waysOf: ({ text }) => [[text]],
    draw: (spot) =>
      scroller(
        "Board",
        h(
          "div",
          { class: "hexagons", style: `--columns: ${width + rows.length / 2 + 1}` },
          shore(1 / 2),
          ...rows.map((row, r) =>
            line(
              r,
              side("right", String(r)),
              ...[...row].map((cell, c) => {
                const id = `${r}.${c}`;
                const [look, name, sign] = CROSSES_AND_NOUGHTS[cell] ?? ["empty", "empty", ""];
                const fresh = freshIf(steps.at(-1)?.text === id);
                return spot(id, `Row ${r} column ${c}, ${name}`, look + fresh, h("i", {}, sign));
              }),
              side("right", String(r)),
            ),
          ),
          shore(rows.length + 1 / 2),
        ),
      ),
  };
};
