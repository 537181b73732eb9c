/** Spots at any points, with lines behind them. */

import { h, svg } from "../dom";

/** In hundredths of a square. */
export type Point = [x: number, y: number];

export const MOST_SPOTS = 30;
/** The radius of `onCircle`. */
export const CIRCLE = 41;

export function plane(lines: Element[], spots: [Point, HTMLElement][]): HTMLElement {
  for (const [[x, y], spot] of spots) Object.assign(spot.style, { left: `${x}%`, top: `${y}%` });
  const behind = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, ...lines);
  return h("div", { class: "plane" }, behind, ...spots.map(([, spot]) => spot));
}

export function onCircle(index: number, count: number): Point {
  const angle = (2 * Math.PI * index) / count;
  return [50 + CIRCLE * Math.sin(angle), 50 - CIRCLE * Math.cos(angle)];
}
