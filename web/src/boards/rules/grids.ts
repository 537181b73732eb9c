/** A rule file's grids. A move is chosen by the cells that it changes. */

import { h } from "../dom";
import { type Drawer, freshIf, type Look, type Spot } from "./figure";
import { drawRows, editorOf, MOST_CELLS } from "./grid";
import { inputsIn, isNumber, isShortened } from "./inputs";

const GRID = /\[(?:"[^"\\]+",)*"[^"\\]+"\]/g;

function gridsIn(position: string | undefined): string[][] {
  return (position?.match(GRID) ?? []).map((text) => JSON.parse(text) as string[]);
}

/** The cell that the inputs `r` and `c` name. */
function tokenIn(position: string): string | undefined {
  const inputs = inputsIn(position);
  const [r, c] = [inputs.get("r"), inputs.get("c")];
  return isNumber(r) && isNumber(c) ? `${r}.${c}` : undefined;
}

/** None if there are several grids, or the shape changes. */
function changedCells(before: string, after = ""): string[] {
  const [[rows = [], ...others], [next = [], ...later]] = [gridsIn(before), gridsIn(after)];
  const keepsShape = next.length === rows.length && next[0]?.length === rows[0]?.length;
  if (others.length || later.length || !keepsShape) return [];
  const changed = rows.flatMap((row, r) =>
    [...row].flatMap((cell, c) => (cell === [...(next[r] ?? "")][c] ? [] : [`${r}.${c}`])),
  );
  const token = tokenIn(after);
  return token !== undefined && token !== tokenIn(before) ? [token] : changed;
}

export const ruleGridFigure: Drawer = ({ position, start, steps }) => {
  const grids = gridsIn(position);
  const [rows] = grids;
  const isEven = (grid: string[]): boolean => grid.every((row) => row.length === grid[0]?.length);
  if (!rows || position.length > MOST_CELLS || !grids.every(isEven)) return undefined;
  const isAlone = grids.length === 1;
  const rest = position.replace(GRID, "▦");
  const token = isAlone ? tokenIn(position) : undefined;
  const previous = steps.at(-2)?.to ?? start;
  const last = isShortened(previous) ? [] : changedCells(previous, position);
  const lookOf = (cell: string, id: string): Look => {
    const fresh = freshIf(last.includes(id));
    if (id === token) return [`left${fresh}`, `the token, on ${cell}`, cell];
    if (cell === "#") return [`blocked${fresh}`, "covered", ""];
    return [`empty${fresh}`, cell === "." ? "empty" : cell, cell === "." ? "" : cell];
  };
  const inGrid =
    (spot: Spot, index: number): Spot =>
    (id, ...others) =>
      spot(isAlone ? id : `${index}:${id}`, ...others);
  const symbols = [...new Set([...".#", ...rows.join("")])].join("");
  return {
    howTo: token ? "Choose where the token goes." : "Choose the cells that the move changes.",
    draw: (spot) =>
      h(
        "div",
        { class: "figures" },
        ...grids.map((grid, i) => drawRows(grid, inGrid(spot, i), "", lookOf)),
        /[=\d]/.test(rest) && h("code", {}, rest),
      ),
    waysOf: ({ to }) => [changedCells(position, to)].filter((cells) => cells.length > 0),
    editor: isAlone
      ? editorOf(rows, symbols, (next) => position.replace(GRID, () => JSON.stringify(next)))
      : undefined,
  };
};
