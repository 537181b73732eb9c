/** What a rule file's move changes. */

import { type Datum, type Inputs, type Position, written } from "./inputs";

/** What is left of two sequences without the start and the end that they share. */
export function difference(
  before: Datum[],
  after: Datum[],
): { at: number; old: Datum[]; fresh: Datum[] } {
  const isShared = (i: number): boolean => written(before.at(i)) === written(after.at(i));
  const shorter = Math.min(before.length, after.length);
  let [at, end] = [0, 0];
  while (at < shorter && isShared(at)) at++;
  while (at + end < shorter && isShared(-1 - end)) end++;
  return {
    at,
    old: before.slice(at, before.length - end),
    fresh: after.slice(at, after.length - end),
  };
}

/** A state as the other player sees it: `mine` and `theirs` change places. */
export function turnedRound(part: Inputs): Inputs {
  const [mine, theirs] = [part.get("mine"), part.get("theirs")];
  if (mine === undefined || theirs === undefined) return part;
  return new Map([...part, ["mine", theirs], ["theirs", mine]]);
}

export interface PartMove {
  index: number;
  before: Inputs;
  /** The parts that it leaves, as its mover sees them. */
  after: Inputs[];
}

/** Among several parts, a move's text starts with the number of its own. */
export function partMoveOf(now: Position, next: Position, text: string): PartMove | undefined {
  const index = now.parts.length > 1 ? parseInt(text) : 0;
  const before = now.parts[index];
  const count = next.parts.length - now.parts.length + 1;
  return (
    before && { index, before, after: next.parts.slice(index, index + count).map(turnedRound) }
  );
}
