/** Boards of rows and columns. */

import { h, scroller } from "../dom";
import {
  CROSSES_AND_NOUGHTS,
  type Drawer,
  type Figure,
  freshIf,
  type Look,
  nextOf,
  range,
  SIDES,
  type Spot,
  type Step,
} from "./figure";

export const MOST_CELLS = 600;

/** Each game's cells, in the order in which editing goes through them, and how to move. */
const GAMES: Record<string, [cells: string, howTo: string, isOrdered?: boolean]> = {
  domineering: [".#", "Choose two cells: Left's one above the other, and Right's side by side."],
  cram: [".#", "Choose two neighbouring cells."],
  chomp: [".#", "Choose a cell. It is eaten with all below and right of it."],
  clobber: [".xo#", "Choose your stone, and then the neighbour that it takes.", true],
  nogo: [".xo#", "Choose an empty cell."],
  amazons: [".xo#", "Choose your amazon, where she goes, and where her arrow lands.", true],
  col: [".xo#", "Choose a cell that does not touch your own colour."],
  snort: [".xo#", "Choose a cell that does not touch the other colour."],
  "node-kayles": [".#", "Choose a cell. It goes, with its neighbours."],
  "toads-and-frogs": [".xo#", "Choose one of yours. Toads go right, and frogs left."],
  "toppling-dominoes": [".xoe", "Choose a domino, and then which way it falls."],
  "tic-tac-toe": [".xo", "Choose an empty cell."],
  mnk: [".xo", "Choose an empty cell."],
};

const LOOKS: Record<string, Look> = {
  ...SIDES,
  ".": ["empty", "empty", ""],
  "#": ["blocked", "covered", ""],
};

/** The pieces that are more than Left's and Right's stones. */
const OWN_LOOKS: Record<string, Record<string, Look>> = {
  amazons: {
    x: ["left", "Left's amazon", "♛"],
    o: ["right", "Right's amazon", "♛"],
    "#": ["blocked", "burnt", ""],
  },
  "toads-and-frogs": { x: ["left", "Left's toad", "T"], o: ["right", "Right's frog", "F"] },
  "tic-tac-toe": CROSSES_AND_NOUGHTS,
  mnk: CROSSES_AND_NOUGHTS,
};

/** Each cell's spot is `row.column`, and the numbers stand at the edges. */
export function drawRows(
  rows: string[],
  spot: Spot,
  className: string,
  lookOf: (cell: string, id: string) => Look,
): HTMLElement {
  const width = [...(rows[0] ?? "")].length;
  const number = (text: string): HTMLElement => h("small", { "aria-hidden": "true" }, text);
  const cells = rows.flatMap((row, r) => [
    number(rows.length > 1 ? String(r) : ""),
    ...[...row].map((cell, c) => {
      const [look, name, sign] = lookOf(cell, `${r}.${c}`);
      return spot(`${r}.${c}`, `Row ${r} column ${c}, ${name}`, look, h("i", {}, sign));
    }),
  ]);
  const grid = h(
    "div",
    { class: `grid ${className}`, style: `--columns: ${width}` },
    ...["", ...range(0, width)].map(number),
    ...cells,
  );
  return scroller("Board", grid);
}

/** On one row, a move names columns alone. */
function cellsOf(move: string): string[] {
  return (move.match(/[\d.]+/g) ?? []).map((cell) => (cell.includes(".") ? cell : `0.${cell}`));
}

/** The classes that join the two cells of each domino. */
function halvesOf(steps: Step[]): Map<string, string> {
  return new Map(
    steps.flatMap(({ text }) => {
      const [first = "", second = ""] = cellsOf(text);
      const isDown = first.split(".")[0] !== second.split(".")[0];
      const laid = isDown ? " laid left" : " laid right";
      return [
        [first, `${laid} ${isDown ? "top" : "west"}`],
        [second, `${laid} ${isDown ? "bottom" : "east"}`],
      ];
    }),
  );
}

export function editorOf(
  rows: string[],
  symbols: string,
  write: (rows: string[]) => string,
): Figure["editor"] {
  const width = rows[0]?.length ?? 0;
  const blank = symbols.charAt(0);
  return {
    howTo: "Choose a cell to change it.",
    after: ([id = ""]) => {
      const [r, c] = id.split(".").map(Number);
      return write(
        rows.map((row, i) =>
          [...row].map((cell, j) => (i === r && j === c ? nextOf(symbols, cell) : cell)).join(""),
        ),
      );
    },
    tools: [
      ["+ Row", write([...rows, blank.repeat(width)])],
      ["− Row", rows.length > 1 ? write(rows.slice(0, -1)) : undefined],
      ["+ Column", write(rows.map((row) => row + blank))],
      ["− Column", width > 1 ? write(rows.map((row) => row.slice(0, -1))) : undefined],
    ],
  };
}

/** A bar of Chomp is always a staircase. */
function barEditorOf(rows: string[]): Figure["editor"] {
  const width = rows[0]?.length ?? 0;
  const lengths = rows.map((row) => row.replaceAll("#", "").length);
  const write = (some: number[], columns = width): string =>
    some.map((length) => ".".repeat(Math.min(length, columns)).padEnd(columns, "#")).join("/");
  return {
    howTo: "Choose a cell to eat it, or to put it back.",
    after: ([id = ""]) => {
      const [r = 0, c = 0] = id.split(".").map(Number);
      const isThere = rows[r]?.[c] === ".";
      return write(
        lengths.map((length, i) => {
          if (isThere) return i >= r ? Math.min(length, Math.max(c, i === 0 ? 1 : 0)) : length;
          return i <= r ? Math.max(length, c + 1) : length;
        }),
      );
    },
    tools: [
      ["+ Row", write([...lengths, lengths.at(-1) ?? 0])],
      ["− Row", rows.length > 1 ? write(lengths.slice(0, -1)) : undefined],
      [
        "+ Column",
        write(
          lengths.map((length) => (length === width ? length + 1 : length)),
          width + 1,
        ),
      ],
      ["− Column", width > 1 ? write(lengths, width - 1) : undefined],
    ],
  };
}

export const gridFigure: Drawer = ({ game: name, position, steps }) => {
  const [game = ""] = name.split(":");
  const [symbols, howTo, isOrdered] = (Object.hasOwn(GAMES, game) ? GAMES[game] : undefined) ?? [];
  if (!symbols || !howTo || position.length > MOST_CELLS || !/^[.#xoe/]+$/.test(position))
    return undefined;
  const rows = position.split("/");
  const halves = halvesOf(/^(domineering|cram)$/.test(game) ? steps : []);
  const last = cellsOf(steps.at(-1)?.text ?? "");
  const lookOf = (cell: string, id: string): Look => {
    const [look, said, sign] = OWN_LOOKS[game]?.[cell] ?? LOOKS[cell] ?? ["empty", cell, cell];
    const isPoison = game === "chomp" && id === "0.0" && cell === ".";
    return [
      look + (halves.get(id) ?? "") + freshIf(last.includes(id)),
      said,
      isPoison ? "☠" : sign,
    ];
  };
  return {
    howTo,
    isOrdered: () => isOrdered === true,
    draw: (spot) => drawRows(rows, spot, game, lookOf),
    waysOf: ({ text }) => [cellsOf(text)],
    editor:
      game === "chomp"
        ? barEditorOf(rows)
        : OWN_LOOKS[game] === CROSSES_AND_NOUGHTS
          ? undefined
          : editorOf(rows, symbols, (changed) => changed.join("/")),
  };
};
