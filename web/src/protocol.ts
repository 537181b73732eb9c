/** What the page and the engine say to each other. The engine's side is engine/responder.cpp. */

export type Winner = "first" | "second" | "draw";
/** A decimal string from 2^53 on. */
export type Integer = number | string;

export interface Result {
  winner: Winner;
  nim_value?: Integer;
  score?: Integer;
  /** In a game that ends with a value. A turn has that of the whole game. */
  end_value?: Integer;
  length?: Integer;
}

export interface Answer extends Result {
  /** Left out where it is very long. */
  position?: string;
  move: { text: string; to?: string } | null;
  line?: string[];
  /** For a partizan game. */
  value?: string;
  temperature?: string;
  mean?: string;
  explanation?: {
    steps: string[];
    time: string;
    space: string;
    parts?: { size: Integer; nim_value: Integer }[];
    table?: Integer[][];
  };
}

export interface Move {
  text: string;
  description: string;
  /** The position that it leaves, unless that is long. */
  to?: string;
  /** The page has put what it changes into its description. */
  isWorded?: boolean;
}

/** Its result counts the mover as first. */
export interface RatedMove extends Move, Result {
  best: boolean;
}

export interface Turn extends RatedMove {
  player: 0 | 1;
  /** Who wins the whole game with best play after it, for the players as they started. */
  standing: Winner;
  totals?: [Integer, Integer];
  /** For a mistake: what it cost, in a sentence, and a best move. */
  cost?: string;
  better?: Move;
}

/** A game after some moves. */
export interface State {
  answer: Answer;
  verdict: string;
  advice?: Move;
  notes: string[];
  isValueLeftOut: boolean;
  drawing: string[];
  player: 0 | 1;
  over: boolean;
  turns: Turn[];
}

/** The first few hundred moves, and a best one. */
export interface Moves {
  count: number;
  moves: RatedMove[];
}

/** A rule file's given, or a part of its state. */
export interface Variable {
  name: string;
  base: "integer" | "text" | "set";
  /** How many lists are around it. */
  depth: number;
  isState: boolean;
  isRequired: boolean;
}

export interface GameInfo {
  name: string;
  rules: string;
  example: string;
  /** A rule file's. */
  inputs: string[];
  variables?: Variable[];
  hasMisere: boolean;
  isPartizan: boolean;
}

export interface Period {
  status: "proved" | "observed" | "none";
  preperiod: number | null;
  period: number | null;
  saltus: number | null;
  checked_to: number;
  losing_rule: string;
}

export interface Table {
  to: number;
  kind: "nim_value" | "winner" | "score";
  variables: string[];
  /** The last variable runs fastest. A winner is 1, -1 or 0 for first, second or draw. */
  values: Float64Array;
  text?: string;
  period?: Period;
}

/** A table that has nothing to plot. */
export interface Listing {
  to: number;
  caption: string;
  /** The columns that it has besides the winner, such as a partizan game's `value`. */
  fields?: string[];
  text: string;
  quotient?: string;
}

export interface Formula {
  status: Period["status"];
  /** The claim is its first line. */
  text: string;
  notes: string[];
  code?: string;
}

export interface SourceCode {
  code: string;
  method: "formula" | "table" | "memo" | "brute";
  status: "proved" | "observed" | "exhaustive";
  time: string;
  space: string;
  notes: string[];
}

export interface JudgeExample {
  input: string;
  output: string;
}

/** Each is a fraction, such as "-5/4". */
export type Corner = [temperature: string, value: string];

export interface Thermograph {
  temperature: string;
  mean: string;
  /** Each wall, from temperature 0 to the foot of the mast. */
  left: Corner[];
  right: Corner[];
}

/** The values of a rule file's inputs that a table or a formula is about. */
export interface Givens {
  /** As the field `given` takes them. */
  given: string;
  /** The position's own values, where the table was given others. */
  overridden: string;
  /** The names of those that keep the value that the rules give them. */
  defaults: string[];
}

export interface Replies {
  givens: Givens;
  info: GameInfo;
  formula: Formula;
  judge: { output: string };
  judgeExample: JudgeExample;
  code: SourceCode;
  value: { answer: Answer; thermograph?: Thermograph };
  sample: { position: string };
  solve: Answer;
  state: State;
  moves: Moves;
  table: Table | Listing;
  signature: { signature: string; version: string };
}

export interface Fields {
  game?: string;
  rules?: string;
  position?: string;
  misere?: boolean;
  player?: "left" | "right";
  /** In MiB. */
  memory?: string;
  maxHeap?: string;
  /** The texts of the moves so far, with commas between. */
  played?: string;
  playBest?: boolean;
  explain?: boolean;
  line?: boolean;
  method?: string;
  /** Fields of the answer to wait for, with commas between. */
  need?: string;
  size?: number;
  seed?: number;
  to?: string;
  given?: string;
  /** Are the givens for a table? Unlike a formula, it cannot run over every input. */
  forTable?: boolean;
  /** Look for the period past the table's end. */
  far?: boolean;
  lang?: string;
  forJudge?: boolean;
  input?: string;
}

export type Request = Fields & { command: keyof Replies };

export interface Fault {
  kind: "input" | "budget";
  message: string;
  source?: string;
  line?: number;
  column?: number;
  /** The control that it is about, where the page knows. */
  box?: "Rules" | "Name or code" | "Position" | "Limits";
}

export interface Progress {
  unit: string;
  done: number;
  /** 0 where it is not known. */
  total: number;
}

export interface ToWorker {
  program: WebAssembly.Module;
  isWhole: boolean;
  request: Request;
}

export type FromWorker =
  { progress: Progress } | { reply: Replies[keyof Replies] } | { error: Fault };
