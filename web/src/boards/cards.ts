import { h } from "../dom";
import type { Turn } from "../protocol";
import { badge, brief, grouped } from "../words";
import { type Board, moveButton, movesOf } from "./scene";

const MOST_CARDS = 30;
const EACH_END = 6;

function taken(card: string, turn: Turn, last: Turn | undefined): HTMLElement {
  return h(
    "div",
    { class: `slot taken player-${turn.player}${turn === last ? " fresh" : ""}` },
    h("span", { class: "card" }, brief(card)),
    h("span", { class: "owner" }, ["1st", "2nd"][turn.player]),
  );
}

/** A row of cards. Those that were taken stay in place, marked with their owners. */
export const cardsBoard: Board = (scene) => {
  const { answer, turns } = scene.state;
  if (!scene.start || !answer.position || scene.start === "[]") return undefined;
  const start = scene.start.split(" ");
  const row = answer.position === "[]" ? [] : answer.position.split(" ");
  const moves = movesOf(scene);
  const slot = (i: number): HTMLElement => {
    const move = moves.get(i === 0 ? "left" : i === row.length - 1 ? "right" : "");
    const face = brief(row[i] ?? "");
    return h(
      "div",
      { class: "slot" },
      move ? moveButton(scene, move, "card", face) : h("span", { class: "card" }, face),
      move && scene.turn?.showValues && badge(move),
    );
  };
  const slots = (from: number, count: number): HTMLElement[] =>
    Array.from({ length: count }, (_, i) => slot(from + i));
  if (row.length > MOST_CARDS) {
    const more = h("span", { class: "more" }, `${grouped(row.length - 2 * EACH_END)} more`);
    return h(
      "div",
      { class: "cards" },
      ...slots(0, EACH_END),
      more,
      ...slots(row.length - EACH_END, EACH_END),
    );
  }
  const from = (end: string, cards: string[]): HTMLElement[] =>
    turns
      .filter((turn) => turn.text === end)
      .map((turn, i) => taken(cards[i] ?? "", turn, turns.at(-1)))
      .slice(-MOST_CARDS);
  const right = from("right", start.toReversed()).reverse();
  return h("div", { class: "cards" }, ...from("left", start), ...slots(0, row.length), ...right);
};
