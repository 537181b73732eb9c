import { h } from "../dom";
import type { GameInfo } from "../protocol";
import { boxesFigure } from "./boxes";
import { cardsBoard } from "./cards";
import { connectFourFigure } from "./connect-four";
import { atStart, type Drawer, type Figure, type Sight } from "./figure";
import { graphFigure, ringFigure } from "./graphs";
import { gridFigure } from "./grid";
import { hackenbushFigure } from "./hackenbush";
import { heapFigure, kaylesFigure } from "./heaps";
import { hexFigure } from "./hex";
import { kalahFigure } from "./kalah";
import { listBoard } from "./list";
import { pickEdit, pickMove } from "./picker";
import { queenFigure } from "./queen";
import { rowsFigure, termitesFigure } from "./rows";
import { ruleGraphFigure } from "./rules/graph";
import { ruleGridFigure } from "./rules/grids";
import { type RuleDrawer, ruleSightOf } from "./rules/inputs";
import { ruleRowFigure } from "./rules/row";
import { ruleStateFigure } from "./rules/state";
import type { Board, Scene } from "./scene";
import { stonesBoard } from "./stones";
import { coinFigure, flipFigure } from "./strips";
import { sumFigure } from "./sums";

/** In these, each move has a button of its own. */
const BOARDS: [names: RegExp, board: Board, howToMove: string][] = [
  [
    /^(nim-game$|can-win-nim$|nim$|take:|all-but:|fibonacci)/,
    stonesBoard,
    "Choose how many stones to take.",
  ],
  [/^(cards|predict-the-winner|stone-game)$/, cardsBoard, "Choose a card at either end."],
];

const DRAWERS: Drawer[] = [
  flipFigure,
  coinFigure,
  kaylesFigure,
  gridFigure,
  graphFigure,
  hackenbushFigure,
  ringFigure,
  rowsFigure,
  termitesFigure,
  queenFigure,
  hexFigure,
  connectFourFigure,
  boxesFigure,
  kalahFigure,
];

const RULE_DRAWERS: RuleDrawer[] = [
  ruleGridFigure,
  ruleGraphFigure,
  ruleRowFigure,
  ruleStateFigure,
];

function firstOf<T>(drawers: ((sight: T) => Figure | undefined)[], sight: T): Figure | undefined {
  for (const drawer of drawers) {
    const figure = drawer(sight);
    if (figure) return figure;
  }
  return undefined;
}

/** Where the last move decides, numbers are heaps; but Fibonacci Nim's second is a limit. */
function figureOfPart(sight: Sight): Figure | undefined {
  return firstOf(sight.game.startsWith("fibonacci") ? [] : [...DRAWERS, heapFigure], sight);
}

function figureOf(info: GameInfo, sight: Sight): Figure | undefined {
  if (info.variables) return firstOf(RULE_DRAWERS, ruleSightOf(info.variables, sight));
  if (info.name === "sum") return sumFigure(sight, figureOfPart);
  return info.hasMisere ? figureOfPart(sight) : firstOf(DRAWERS, sight);
}

function boardOfButtons(scene: Scene): HTMLElement | undefined {
  const { turn } = scene;
  const allListed = !turn || (turn.moves && turn.moves.count === turn.moves.moves.length);
  const [, board, howToMove] = BOARDS.find(([names]) => names.test(scene.info.name)) ?? [];
  const drawn = allListed ? board?.(scene) : undefined;
  const legend =
    scene.state.answer.score === undefined
      ? "✓\u00a0wins, and ✗\u00a0loses."
      : "The numbers are your lead on the cards that are left.";
  const caption = turn && `${howToMove} ${turn.showValues ? legend : ""}`;
  return drawn && h("div", {}, drawn, h("p", { class: "caption" }, caption ?? "\u00a0"));
}

/** The game drawn as itself where it can be, and else as its list of moves. */
export function drawBoard(scene: Scene): HTMLElement {
  const buttons = boardOfButtons(scene);
  if (buttons) return buttons;
  const { info, start = "", state } = scene;
  const { position } = state.answer;
  const past = { start, steps: state.turns, player: state.player };
  const figure = position && figureOf(info, { game: info.name, position, ...past });
  return figure ? pickMove(scene, figure) : listBoard(scene);
}

/** Nothing where the position can only be typed. */
export function drawEditor(
  info: GameInfo,
  position: string,
  edit: (position: string) => void,
): HTMLElement | undefined {
  if (!position) return undefined;
  const sight = atStart(info.name, position);
  const figure = figureOf(info, sight);
  // A queen is edited as her two heaps.
  const editable = info.name === "wythoff" ? heapFigure(sight) : figure;
  return editable && pickEdit(editable, edit);
}
