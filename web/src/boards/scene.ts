import { button, type Child } from "../dom";
import type { GameInfo, Moves, RatedMove, State } from "../protocol";
import { worth } from "../words";

/** What a board shows. Which moves there are, and what they are worth, comes from the engine. */
export interface Scene {
  info: GameInfo;
  /** The position that the game started from. */
  start?: string;
  state: State;
  /** Only while the user is to move. `moves` is left out where there are too many to list. */
  turn?: {
    moves?: Moves;
    isListing: boolean;
    showValues: boolean;
    hint?: string;
    /** Why the move that was typed last is none. */
    refusal?: string;
    play: (text: string) => void;
  };
}

/** A drawing, or nothing where the position does not suit it. */
export type Board = (scene: Scene) => HTMLElement | undefined;

export function movesOf(scene: Scene): Map<string, RatedMove> {
  return new Map(scene.turn?.moves?.moves.map((move) => [move.text, move]));
}

export function moveButton(
  { turn }: Scene,
  move: RatedMove,
  className: string,
  ...children: Child[]
): HTMLButtonElement {
  const label = turn?.showValues ? `${move.description}: ${worth(move)}` : move.description;
  const hinted = turn?.hint === move.text ? " hinted" : "";
  return button(
    {
      class: `move ${className}${hinted}`,
      "aria-label": label,
      title: label,
      "data-move": move.text,
    },
    // The second half of a double click lands on the next turn's board.
    ({ detail: clicks }) => clicks !== 2 && turn?.play(move.text),
    ...children,
  );
}
