/** Values over one variable. */

import type { Table } from "../protocol";
import { grouped } from "../words";
import { describeCell, paintCross, winnerOf } from "./cells";
import type { Frame, Painter, Range } from "./chart";

function visible({ values }: Table, x: Range): [number, number] {
  return [Math.floor(x.from), Math.min(values.length, Math.ceil(x.from + x.size))];
}

function fit(table: Table, x: Range): Range {
  if (table.kind === "winner") return { from: -1, size: 3 };
  const [first, end] = visible(table, x);
  let [least, most] = [0, 1];
  for (let n = first; n < end; n++) {
    const value = table.values[n] ?? 0;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const room = (most - least) * 0.02;
  return { from: least - room, size: most - least + 1 + 2 * room };
}

/** Shades every other period, and names the first in sight. Only a proved period is marked. */
function paintPeriod({ period: found }: Table, { context, width, height, x, colour }: Frame): void {
  if (found?.status !== "proved" || found.period === null || found.preperiod === null) return;
  const { period, preperiod } = found;
  const at = (n: number): number => ((n - x.from) / x.size) * width;
  const band = (period / x.size) * width;
  context.fillStyle = colour("accent-soft");
  if (band < 4) {
    context.fillRect(Math.max(0, at(preperiod)), 0, width, height);
  } else {
    const skipped = Math.max(0, Math.floor((x.from - preperiod) / (2 * period)));
    for (let n = preperiod + 2 * period * skipped; at(n) < width; n += 2 * period) {
      context.fillRect(at(n), 0, band, height);
    }
  }
  if (at(preperiod) > width) return;
  const text = `period ${grouped(period)} from ${grouped(preperiod)} →`;
  context.fillStyle = colour("accent");
  context.fillRect(at(preperiod) - 1, 0, 2, height);
  context.fillText(
    text,
    Math.min(Math.max(12, at(preperiod)), width - context.measureText(text).width),
    -12,
  );
}

function paintValues(table: Table, { context, width, height, x, y, colour }: Frame): void {
  const [first, end] = visible(table, x);
  const [across, up] = [width / x.size, height / y.size];
  const radius = Math.min(5, Math.max(x.size > 1200 ? 1 : 2, across * 0.45));
  // A spot is painted once however many values fall on it, so that a lone rare value still shows.
  const columns = Math.ceil(width) + 2;
  const painted = new Uint8Array(columns * (Math.ceil(height) + 2));
  const [win, loss] = [colour("ink"), colour("second")];
  context.strokeStyle = loss;
  context.lineWidth = 1.6;
  context.fillStyle = win;
  for (let n = first; n < end; n++) {
    const value = table.values[n] ?? 0;
    const left = (n + 0.5 - x.from) * across;
    const top = height - (value + 0.5 - y.from) * up;
    const spot = (top | 0) * columns + (left | 0);
    const loses = winnerOf(table, value) === "second";
    const mark = loses ? 2 : 1;
    if (across < 1 && (painted[spot] ?? 0) & mark) continue;
    painted[spot] = (painted[spot] ?? 0) | mark;
    if (loses) {
      paintCross(context, left, top, Math.max(2.5, radius));
    } else if (radius <= 1) {
      context.fillRect(left - 0.75, top - 0.75, 1.5, 1.5);
    } else {
      context.beginPath();
      context.arc(left, top, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

export function plotPainter(table: Table): Painter {
  const name = table.kind.replace("_", " ");
  const marked = table.period?.status === "proved" ? " The shading marks the proved period." : "";
  return {
    extent: table.to + 1,
    names: [table.variables[0] ?? "", table.kind === "winner" ? "" : name],
    legend: `The ${name} for each ${table.variables[0]}. A cross loses for the player to move.${marked}`,
    fit: (x) => fit(table, x),
    yLabel:
      table.kind === "winner" ? (value) => ["loses", "draws", "wins"][value + 1] ?? "" : undefined,
    paint(frame) {
      paintPeriod(table, frame);
      paintValues(table, frame);
    },
    describe: (n) => describeCell(table, [n], table.values[n] ?? 0),
  };
}
