/** Wins and losses over two variables. */

import type { Table } from "../protocol";
import { describeCell, paintCross, winnerOf } from "./cells";
import type { Frame, Painter } from "./chart";

function paint(table: Table, { context, width, height, x, y, colour }: Frame): void {
  const side = table.to + 1;
  const [across, up] = [width / x.size, height / y.size];
  const roomy = across >= 6;
  const [loss, draw, paper, line] = [
    colour("second"),
    colour("draw-soft"),
    colour("paper"),
    colour("line"),
  ];
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  // Where cells share a pixel, it shows a loss if any of them is one.
  const columns = Math.ceil(width) + 2;
  const painted = new Uint8Array(columns * (Math.ceil(height) + 2));
  for (const wanted of ["draw", "second"]) {
    painted.fill(0);
    context.fillStyle = wanted === "draw" ? draw : loss;
    context.strokeStyle = wanted === "draw" ? colour("ink") : paper;
    context.lineWidth = 1.5;
    for (let a = Math.floor(x.from); a < Math.min(side, x.from + x.size); a++) {
      for (let b = Math.floor(y.from); b < Math.min(side, y.from + y.size); b++) {
        if (winnerOf(table, table.values[a * side + b] ?? 0) !== wanted) continue;
        const [left, top] = [(a - x.from) * across, height - (b + 1 - y.from) * up];
        const spot = (top | 0) * columns + (left | 0);
        if (across < 1 && painted[spot]) continue;
        painted[spot] = 1;
        context.fillRect(left, top, Math.max(1, across), Math.max(1, up));
        if (!roomy) continue;
        if (wanted === "draw")
          context.strokeRect(left + across * 0.3, top + up / 2, across * 0.4, 0);
        else paintCross(context, left + across / 2, top + up / 2, across * 0.22);
      }
    }
  }
  if (!roomy) return;
  context.fillStyle = line;
  for (let a = Math.ceil(x.from); a < x.from + x.size; a++)
    context.fillRect((a - x.from) * across - 0.5, 0, 1, height);
  for (let b = Math.ceil(y.from); b < y.from + y.size; b++)
    context.fillRect(0, height - (b - y.from) * up - 0.5, width, 1);
}

export function mapPainter(table: Table): Painter {
  const [first = "", second = ""] = table.variables;
  return {
    extent: table.to + 1,
    names: [first, second],
    legend:
      "For the player to move, a solid cell (✗) loses, a faint one (–) draws, and an empty one wins.",
    paint: (frame) => paint(table, frame),
    describe: (a, b) => describeCell(table, [a, b], table.values[a * (table.to + 1) + b] ?? 0),
  };
}
