import { h, scroller } from "../dom";
import { badge, grouped } from "../words";
import { moveButton, type Scene } from "./scene";

/** With more moves than this, one may also be typed. */
const FEW = 12;

function typedMove(
  play: (text: string) => void,
  reason: string,
  example?: string,
  hint?: string,
): HTMLElement {
  const input = h("input", {
    class: "move",
    required: true,
    autocomplete: "off",
    placeholder: example,
    value: hint,
  });
  const form = h(
    "form",
    { class: "row typed" },
    h("span", {}, reason),
    h("label", {}, "Type one ", input),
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
  const { moves, isListing, showValues, hint, play } = scene.turn;
  const buttons = (moves?.moves ?? []).map((move) =>
    moveButton(
      scene,
      move,
      "listed",
      h("span", {}, move.description, move.to !== undefined && h("code", {}, `→ ${move.to}`)),
      showValues && badge(move),
    ),
  );
  const count = moves?.count ?? Infinity;
  const shown = count > buttons.length ? `; ${buttons.length} are shown` : "";
  const reason = moves
    ? `There are ${grouped(count)} moves${shown}.`
    : isListing
      ? "The moves are being listed."
      : "The moves cannot all be listed.";
  const example = moves?.moves[0]?.text;
  return h(
    "div",
    {},
    drawing,
    count > FEW && typedMove(play, reason, example, hint),
    h("div", { class: "move-list" }, ...buttons),
  );
}
