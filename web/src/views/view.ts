import type { State } from "../protocol";
import type { Task } from "../work";

/** The game as it starts. */
export interface Opening {
  game: string;
  state: State;
}

export interface View {
  readonly element: HTMLElement;
  /** Calls `ready` once it no longer shows another game. */
  show(task: Task, opening: Opening, ready: () => void): Promise<void>;
}

export function textsOf(state: State | undefined): string[] {
  return state?.turns.map((turn) => turn.text) ?? [];
}
