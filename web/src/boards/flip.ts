import { h } from "../dom";
import { badge } from "../words";
import { type Board, moveButton, movesOf } from "./scene";

const MOST_CELLS = 240;

/** A row of cells. Each move is a button over the seam between its two cells. */
export const flipBoard: Board = (scene) => {
  const cells = scene.state.answer.position;
  if (!cells || cells.length > MOST_CELLS || !/^[+-]+$/.test(cells)) return undefined;
  const moves = movesOf(scene);
  const last = Number(scene.state.turns.at(-1)?.text);
  const drawn = [...cells].map((cell, i) => {
    const move = moves.get(String(i));
    const reach = `${moves.has(String(i - 1)) ? "" : " opens"}${moves.has(String(i + 1)) ? "" : " closes"}`;
    const fresh = i === last || i === last + 1 ? " fresh" : "";
    return h(
      "div",
      { class: `cell ${cell === "+" ? "plus" : "minus"}${fresh}` },
      h("span", { class: "index", "aria-hidden": "true" }, String(i)),
      h("span", { class: "face", "aria-hidden": "true" }, cell === "+" ? "+" : "−"),
      move && moveButton(scene, move, `seam${reach}`),
      move && scene.turn?.showValues && badge(move),
    );
  });
  return h(
    "div",
    {
      class: "cells",
      style: `--count: ${cells.length}`,
      role: "group",
      "aria-label": `Board ${cells}`,
    },
    ...drawn,
  );
};
