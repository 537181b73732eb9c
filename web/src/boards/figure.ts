import type { Child } from "../dom";
import type { Move, Turn } from "../protocol";

/** Makes a place that can be chosen: a cell, a pin, a vertex. */
export type Spot = (
  id: string,
  label: string,
  className: string,
  ...children: Child[]
) => HTMLElement;

/** A position drawn as itself. A move is made by choosing some of its spots. */
export interface Figure {
  howTo: string;
  draw(spot: Spot): HTMLElement;
  /** Each way to choose that move; none where the figure cannot tell. */
  waysOf(move: Pick<Move, "text" | "to">): string[][];
  /** Must a move that starts on this spot be chosen in its own order? */
  isOrdered?(first: string): boolean;
  /** Is told by which of its ways a move was chosen. */
  chose?(text: string, spots: string[]): void;
  /** Its numbers are not those of the moves' texts, so no move can be typed. */
  hasOwnNumbers?: boolean;
  /** The words of its moves say more than it can, so their list is always open. */
  needsList?: boolean;
  editor?: {
    howTo: string;
    /** The position after these spots were chosen; nothing while it waits for another. */
    after(spots: string[]): string | undefined;
    tools: [label: string, position: string | undefined][];
  };
}

export type Step = Pick<Turn, "text" | "to" | "player">;

/** A position, and how it came about. */
export interface Sight {
  game: string;
  position: string;
  /** The game's first position. */
  start: string;
  /** The moves since. */
  steps: Step[];
  /** Who is to move. */
  player: 0 | 1;
  /** Its number, in a sum. */
  part?: number;
}

/** Nothing where the position does not suit it. */
export type Drawer = (sight: Sight) => Figure | undefined;

/** How a player's piece is drawn and named. */
export type Look = [className: string, name: string, sign: string];

export const SIDES: Record<string, Look> = {
  x: ["left", "Left's", "L"],
  o: ["right", "Right's", "R"],
  e: ["either", "either player's", "E"],
};

export const CROSSES_AND_NOUGHTS: Record<string, Look> = {
  x: ["left", "a cross", "✕"],
  o: ["right", "a nought", "◯"],
};

/** A position that no move has led to. */
export function atStart(game: string, position: string): Sight {
  return { game, position, start: position, steps: [], player: 0 };
}

/** The class of the spots of the last move. */
export function freshIf(isFresh: boolean): string {
  return isFresh ? " fresh" : "";
}

export function range(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, i) => String(first + i));
}

/** The next of some symbols, round and round. */
export function nextOf(symbols: string, symbol: string | undefined): string {
  return symbols.charAt((symbols.indexOf(symbol ?? "") + 1) % symbols.length);
}
