/** Rows of plus signs, of coins and of pins. */

import { h } from "../dom";
import { type Drawer, type Figure, nextOf, range, type Spot } from "./figure";

const MOST_CELLS = 240;

const FACES: Record<string, [className: string, name: string, sign: string]> = {
  "+": ["plus", "plus", "+"],
  "-": ["minus", "minus", "−"],
  H: ["coin plus", "heads", "H"],
  T: ["coin minus", "tails", "T"],
};

function strip(cells: string, symbols: string): Pick<Figure, "draw" | "editor"> {
  const draw = (spot: Spot): HTMLElement =>
    h(
      "div",
      { class: "strip", style: `--count: ${cells.length}` },
      ...[...cells].map((cell, i) => {
        const [look, name, sign] = FACES[cell] ?? ["", cell, cell];
        return h(
          "div",
          {},
          h("small", { "aria-hidden": "true" }, String(i)),
          spot(String(i), `Cell ${i}, ${name}`, look, sign),
        );
      }),
    );
  return {
    draw,
    editor: {
      howTo: "Choose a cell to turn it.",
      after: ([id]) =>
        [...cells].map((cell, i) => (String(i) === id ? nextOf(symbols, cell) : cell)).join(""),
      tools: [
        ["+ Cell", cells + symbols.charAt(0)],
        ["− Cell", cells.length > 1 ? cells.slice(0, -1) : undefined],
      ],
    },
  };
}

export const flipFigure: Drawer = (game, cells) => {
  const [name, count = "2"] = /^flip(?::(\d+)|-game-ii)?$/.exec(game) ?? [];
  if (!name || cells.length > MOST_CELLS || !/^[+-]+$/.test(cells)) return undefined;
  return {
    howTo: `Choose ${count === "2" ? "two" : count} neighbouring plus signs.`,
    waysOf: ({ text }) => [range(Number(text), Number(count))],
    ...strip(cells, "+-"),
  };
};

export const coinFigure: Drawer = (game, coins) => {
  if (
    !/^((mock-)?turtles|ruler)$/.test(game) ||
    coins.length > MOST_CELLS ||
    !/^[HT]+$/.test(coins)
  )
    return undefined;
  return {
    howTo:
      game === "ruler"
        ? "Choose the first and the last coin to turn. The last shows heads."
        : "Choose the coins to turn. The last shows heads.",
    waysOf: ({ text }) => [[...new Set(text.split(/[-+]/))].reverse()],
    ...strip(coins, "HT"),
  };
};

/** Rows of pins. Kayles is played on them, and any list of heaps is edited on them. */
export function pinFigure(position: string, look: string): Figure | undefined {
  const rows = position.split(" ").map(Number);
  if (!/^[\d ]+$/.test(position) || rows.length > 20 || rows.some((size) => size > 60))
    return undefined;
  const sized = (row: number, size: number): string => rows.with(row, size).join(" ");
  return {
    howTo:
      "Choose two pins that touch; or one, and then its button below. Of a row that is split, the shorter part comes first.",
    draw: (spot) =>
      h(
        "div",
        { class: "figures" },
        ...rows.map((size, row) =>
          h(
            "div",
            { class: "pins" },
            h("small", { "aria-hidden": "true" }, String(size)),
            ...range(0, size).map((i) =>
              spot(`${row}:${i}`, `Row ${row}, number ${Number(i) + 1}`, look),
            ),
            size === 0 && h("span", { class: "more" }, "none"),
          ),
        ),
      ),
    waysOf: ({ text }) => {
      const [, row = "0", take, before = "0"] = /^(?:(\d+):)?(\d+)(?:=(\d+))?/.exec(text) ?? [];
      const after = (rows[Number(row)] ?? 0) - Number(take) - Number(before);
      return [...new Set([Number(before), after])].map((first) =>
        range(first, Number(take)).map((i) => `${row}:${i}`),
      );
    },
    editor: {
      howTo: "Choose one to remove it, with all after it.",
      after: ([id = ""]) => sized(...(id.split(":").map(Number) as [number, number])),
      tools: [
        ...rows.map((size, row): [string, string] => [
          rows.length > 1 ? `+ 1 in heap ${row}` : "+ 1",
          sized(row, size + 1),
        ]),
        ["+ Heap", `${position} 3`],
        ["− Heap", rows.length > 1 ? rows.slice(0, -1).join(" ") : undefined],
      ],
    },
  };
}

export const kaylesFigure: Drawer = (game, position) =>
  /^(kayles|0\.77)$/.test(game) ? pinFigure(position, "pin") : undefined;
