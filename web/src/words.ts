/** Results as the page says them. A sign or a word always goes with a colour. */

import { h } from "./dom";
import type { Integer, RatedMove, Winner } from "./protocol";

export const PLAYERS = ["first", "second"] as const;
export const SIGNS: Record<Winner, string> = { first: "✓", second: "✗", draw: "=" };

export function grouped(number: number): string {
  return number.toLocaleString("en-US");
}

/** A number field takes what `grouped` writes. */
export function ungrouped(typed: string): string {
  const text = typed.trim();
  return /^\d{1,3}([, ]\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text;
}

/** A long number loses its middle. */
export function brief(number: Integer): string {
  const text = String(number).replace("-", "−");
  return text.length <= 22 ? text : `${text.slice(0, 8)}…${text.slice(-6)} (${text.length} digits)`;
}

export function signed(number: Integer): string {
  return BigInt(number) > 0 ? `+${brief(number)}` : brief(number);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function valueOf(value: string, temperature = "0"): string {
  const shown = value.length > 120 ? `${value.slice(0, 120)}… (shortened)` : value;
  const isHot = temperature !== "0" && !temperature.startsWith("-");
  return `Its value is ${shown}${isHot ? `, at temperature ${temperature}` : ""}.`;
}

/** What a move is worth to its mover. In a scoring game, that is the lead from this move on. */
export function worth(move: RatedMove): string {
  if (move.end_value !== undefined)
    return `value ${brief(move.end_value)}${move.best ? ", the best" : ""}`;
  if (move.score !== undefined) return `${signed(move.score)}${move.best ? ", the best" : ""}`;
  return { first: "wins", second: "loses", draw: "draws" }[move.winner];
}

export function badge(move: RatedMove): HTMLElement {
  const scoring = move.score !== undefined;
  const tone = scoring ? (move.best ? "first" : "second") : move.winner;
  const sign = scoring ? (move.best ? "★" : "▽") : SIGNS[move.winner];
  const points = move.score !== undefined ? signed(move.score) : worth(move);
  const word = move.end_value !== undefined ? brief(move.end_value) : points;
  return h(
    "span",
    { class: `badge ${tone}`, "aria-hidden": "true" },
    h("b", {}, sign),
    h("span", {}, word),
  );
}

/** The position that a move leads to, if it is short and the move's words do not tell it. */
export function resultOf({ to, isWorded }: RatedMove): HTMLElement | false {
  return !isWorded && to !== undefined && to.length <= 80 && h("code", {}, ` → ${to}`);
}
