/** Moves in the words of the board, where those say more than the engine's. */

import type { GameInfo, Move, Moves, State, Turn } from "../protocol";
import { atStart } from "./figure";
import { isDrawn, standingIn } from "./hackenbush";
import { describeChange } from "./rules/changes";
import { ruleSightOf } from "./rules/inputs";

type Wording = <M extends Move>(move: M) => M;

/** For the moves that follow these turns. */
function wordingAfter(info: GameInfo, start: string, steps: Turn[]): Wording {
  const position = steps.length ? steps.at(-1)?.to : start;
  if (info.variables && position) {
    const sight = ruleSightOf(info.variables, { ...atStart(info.name, start), position });
    return (move) => {
      const description = describeChange(sight, move);
      return description === undefined ? move : { ...move, description, isWorded: true };
    };
  }
  if (info.name !== "hackenbush" || !isDrawn(start)) return (move) => move;
  const standing = standingIn({ start, steps });
  const renumbered = (number: string): string => String(standing[Number(number)]);
  return (move) => ({
    ...move,
    description: move.description.replace(/(?<=edge )\d+/, renumbered),
  });
}

export function wordedState(info: GameInfo, start = "", state: State): State {
  const { advice, turns } = state;
  return {
    ...state,
    advice: advice && wordingAfter(info, start, turns)(advice),
    turns: turns.map((turn, i) => {
      const worded = wordingAfter(info, start, turns.slice(0, i));
      return { ...worded(turn), better: turn.better && worded(turn.better) };
    }),
  };
}

/** Moves that get the same words are told apart by their texts. */
export function wordedMoves(info: GameInfo, start = "", state: State, listed: Moves): Moves {
  const moves = listed.moves.map(wordingAfter(info, start, state.turns));
  const uses = new Map<string, number>();
  for (const { description } of moves) uses.set(description, (uses.get(description) ?? 0) + 1);
  return {
    count: listed.count,
    moves: moves.map((move) =>
      uses.get(move.description) === 1
        ? move
        : { ...move, description: `${move.description} (move ${move.text})` },
    ),
  };
}
