import { h } from "../dom";
import { resultOf } from "../words";
import type { State, Turn } from "../protocol";

function verdictOn(turn: Turn): HTMLElement {
  if (turn.better) {
    const better = `Better: ${turn.better.description}.`;
    return h("span", { class: "second" }, `✗ A mistake. ${turn.cost} ${better}`);
  }
  const lost = turn.score === undefined && turn.winner === "second";
  return lost
    ? h("span", { class: "quiet" }, "– Every move loses.")
    : h("span", { class: "first" }, "✓ Best.");
}

/** The moves so far; once the game is over, its review. A rule file's moves need their results to be understood. */
export function drawLog(
  { turns, over }: State,
  nameOf: (player: 0 | 1) => string,
  showsResults: boolean,
): HTMLElement | undefined {
  if (!turns.length) return undefined;
  const mistakes = turns.filter((turn) => !turn.best).length;
  const count = ["no mistake", "1 mistake"][mistakes] ?? `${mistakes} mistakes`;
  const items = turns.map((turn) =>
    h(
      "li",
      {},
      h("b", {}, nameOf(turn.player)),
      h("span", {}, turn.description, showsResults && resultOf(turn)),
      over && verdictOn(turn),
    ),
  );
  return h(
    "section",
    {},
    h("h2", {}, over ? `Review: ${count}` : "Moves"),
    h("ol", { class: "log" }, ...items),
  );
}
