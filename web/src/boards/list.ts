import { h, scroller } from "../dom";
import { badge, grouped } from "../words";
import { moveButton, type Scene } from "./scene";

function typedMove(play: (text: string) => void, reason: string, hint = ""): HTMLElement {
  const input = h("input", { class: "move", required: true, autocomplete: "off", value: hint });
  const form = h(
    "form",
    { class: "row" },
    h("label", {}, `${reason} Type a move `, input),
    h("button", {}, "Play"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    play(input.value.replaceAll(",", " "));
  };
  return form;
}

/** Any game: the engine's own drawing, and a list of the moves. */
export function listBoard(scene: Scene): HTMLElement {
  const drawing = scroller(
    "Position",
    h("pre", { class: "drawing" }, scene.state.drawing.join("\n")),
  );
  if (!scene.turn) return drawing;
  const { moves, showValues, hint, play } = scene.turn;
  const buttons = (moves?.moves ?? []).map((move) =>
    moveButton(
      scene,
      move,
      "listed",
      h("span", {}, move.description, move.to !== undefined && h("code", {}, `→ ${move.to}`)),
      showValues && badge(move),
    ),
  );
  const reason = moves
    ? `These are ${buttons.length} of ${grouped(moves.count)} moves.`
    : "The moves cannot all be listed.";
  return h(
    "div",
    {},
    drawing,
    h("div", { class: "move-list" }, ...buttons),
    moves?.count !== buttons.length && typedMove(play, reason, hint),
  );
}
