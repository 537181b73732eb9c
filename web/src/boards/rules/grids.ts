/** A rule file's grids. A move is chosen by the cells that it changes. */

import { h } from "../../dom";
import type { Variable } from "../../protocol";
import { freshIf, type Look, type Spot } from "../figure";
import { drawRows, editorOf, MOST_CELLS } from "../grid";
import { itemsOf, type Position, restOf, type RuleDrawer, type RuleSight, written } from "./inputs";

function isGrid({ base, depth }: Variable): boolean {
  return base === "text" && depth === 1;
}

function gridsIn(variables: Variable[], { inputs, parts }: Position): string[][] {
  return variables
    .filter(isGrid)
    .flatMap(({ name, isState }) => (isState ? parts : [inputs]).map((it) => it.get(name)))
    .map((rows) => itemsOf(rows).map(String));
}

/** The cell that the inputs `r` and `c` name. */
function tokenIn({ inputs }: Position): string | undefined {
  const [r, c] = [inputs.get("r"), inputs.get("c")];
  return typeof r === "bigint" && typeof c === "bigint" ? `${r}.${c}` : undefined;
}

/** None if there are several grids, or the shape changes. */
function changedCells(variables: Variable[], before: Position, after: Position): string[] {
  const [rows = [], ...others] = gridsIn(variables, before);
  const [next = [], ...later] = gridsIn(variables, after);
  const keepsShape = next.length === rows.length && next[0]?.length === rows[0]?.length;
  if (others.length || later.length || !keepsShape) return [];
  const changed = rows.flatMap((row, r) =>
    [...row].flatMap((cell, c) => (cell === [...(next[r] ?? "")][c] ? [] : [`${r}.${c}`])),
  );
  const token = tokenIn(after);
  return token !== undefined && token !== tokenIn(before) ? [token] : changed;
}

/** Nothing unless the move is that of a token, or changes a few cells of the only grid. */
export function cellMoveInWords({ variables, now }: RuleSight, next: Position): string | undefined {
  const cells = variables.some(isGrid) ? changedCells(variables, now, next) : [];
  const placeOf = (id: string): string => `row ${id.replace(".", " column ")}`;
  const [first] = cells;
  if (first === undefined) return undefined;
  if (first === tokenIn(next)) return `move the token to ${placeOf(first)}`;
  const [rows = []] = gridsIn(variables, next);
  const changes = cells.map((id) => {
    const [r = 0, c = 0] = id.split(".").map(Number);
    return `${written(itemsOf(rows[r])[c])} at ${placeOf(id)}`;
  });
  return `put ${changes.join(" and ")}`;
}

export const ruleGridFigure: RuleDrawer = (sight) => {
  const { variables, text, now, previous } = sight;
  const grids = gridsIn(variables, now);
  const [rows] = grids;
  const isEven = (grid: string[]): boolean => grid.every((row) => row.length === grid[0]?.length);
  if (!rows?.[0] || text.length > MOST_CELLS || !grids.every(isEven)) return undefined;
  const isAlone = grids.length === 1;
  const rest = restOf(sight, isGrid);
  const token = isAlone ? tokenIn(now) : undefined;
  const last = previous ? changedCells(variables, previous, now) : [];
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
        rest !== "" && h("code", {}, rest),
      ),
    waysOf: ({ to = text }) =>
      [changedCells(variables, now, sight.read(to))].filter((cells) => cells.length > 0),
    editor: isAlone
      ? editorOf(rows, symbols, (next) =>
          text.replace(JSON.stringify(rows), () => JSON.stringify(next)),
        )
      : undefined,
  };
};
