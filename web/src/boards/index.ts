import { h } from "../dom";
import { cardsBoard } from "./cards";
import { flipBoard } from "./flip";
import { listBoard } from "./list";
import type { Board, Scene } from "./scene";
import { stonesBoard } from "./stones";

const BOARDS: [names: RegExp, board: Board, howToMove: string][] = [
  [/^flip$/, flipBoard, "Choose two neighbouring plus signs."],
  [/^(nim-game$|nim$|take:|all-but:)/, stonesBoard, "Choose how many stones to take."],
  [/^cards$/, cardsBoard, "Choose a card at either end."],
];

/** The game drawn as itself where it can be, and else as its list of moves. */
export function drawBoard(scene: Scene): HTMLElement {
  const { turn } = scene;
  const allListed = !turn || (turn.moves && turn.moves.count === turn.moves.moves.length);
  const [, board, howToMove] = BOARDS.find(([names]) => names.test(scene.game)) ?? [];
  const drawn = allListed ? board?.(scene) : undefined;
  if (!drawn) return listBoard(scene);
  const legend =
    scene.state.answer.score === undefined
      ? "✓\u00a0wins, and ✗\u00a0loses."
      : "The numbers are your lead on the cards that are left.";
  const caption = turn && `${howToMove} ${turn.showValues ? legend : ""}`;
  return h("div", {}, drawn, h("p", { class: "caption" }, caption ?? "\u00a0"));
}
