/** What a table's cells mean, for the plot and the map. */

import type { Table, Winner } from "../protocol";
import { brief } from "../words";

/** As `Grid::winner` in the library decodes them. */
export function winnerOf({ kind }: Table, value: number): Winner {
  return value > 0 ? "first" : value < 0 || kind === "nim_value" ? "second" : "draw";
}

export function describeCell(table: Table, at: number[], value: number): string {
  const place = table.variables.map((name, i) => `${name} = ${at[i]}`).join(", ");
  const result = { first: "wins", second: "loses", draw: "draws" }[winnerOf(table, value)];
  if (table.kind === "winner") return `${place}: ${result}`;
  const number = Number.isSafeInteger(value) ? brief(value) : `about ${value.toPrecision(6)}`;
  return `${place}: ${table.kind.replace("_", " ")} ${number}, ${result}`;
}

export function paintCross(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
): void {
  context.beginPath();
  for (const sign of [1, -1]) {
    context.moveTo(x - radius, y - sign * radius);
    context.lineTo(x + radius, y + sign * radius);
  }
  context.stroke();
}
