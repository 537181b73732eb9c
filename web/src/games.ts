/** The catalogue as the page offers it: each game's full name, and a position worth playing. */

import type { Subject } from "./address";

type Entry = [name: string, title: string, position: string];

export const GROUPS: [heading: string, games: Entry[]][] = [
  [
    "The classics",
    [
      ["flip", "Flip Game", "++++++-++++"],
      ["nim-game", "Nim Game", "14"],
      ["cards", "Cards in a row", "3 9 1 2 7 12 4 6"],
    ],
  ],
  [
    "Heaps",
    [
      ["nim", "Nim", "3 4 5"],
      ["kayles", "Kayles", "7 5"],
      ["dawsons-chess", "Dawson's Chess", "11"],
      ["officers", "Officers", "9 5"],
      ["grundy", "Grundy's Game", "13"],
      ["lasker", "Lasker's Nim", "3 4 5"],
      ["take:1,3,4", "Take 1, 3 or 4", "15 6"],
      ["take:2..1000000000", "Take two or more", "9 14"],
      ["take:squares", "Take a Square", "29"],
      ["take:primes", "Take a Prime", "30"],
      ["take:fibonacci", "Take a Fibonacci Number", "25"],
      ["all-but:2,3,7", "Take All but 2, 3 or 7", "12 9"],
      ["0.16", "Octal game 0.16", "12 7"],
      ["0.B8", "Hexadecimal game 0.B8", "9 5"],
      ["moore:2", "Moore's Nim", "2 3 5"],
      ["staircase", "Staircase Nim", "0 2 1 3"],
      ["wythoff", "Wythoff's Game", "9 6"],
      ["fibonacci", "Fibonacci Nim", "20"],
      ["fibonacci:3", "Fibonacci Nim, three times", "20"],
      ["euclid", "Euclid's Game", "34 12"],
    ],
  ],
  [
    "Strips and coins",
    [
      ["flip:3", "Flip Three", "+++++++++-+++++"],
      ["turtles", "Turning Turtles", "HTTHTTHTHT"],
      ["mock-turtles", "Mock Turtles", "HTTHTTHT"],
      ["ruler", "The Ruler Game", "HTTHTTHTHT"],
      ["toads-and-frogs", "Toads and Frogs", "xxx..oo"],
      ["toppling-dominoes", "Toppling Dominoes", "xxooxo"],
    ],
  ],
  [
    "Boards and graphs",
    [
      ["domineering", "Domineering", "4x4"],
      ["cram", "Cram", "4x5"],
      ["chomp", "Chomp", "4x5"],
      ["clobber", "Clobber", "3x4"],
      ["nogo", "NoGo", "3x3"],
      ["amazons", "Amazons", "x.../...o"],
      ["col", "Col", "3x4"],
      ["snort", "Snort", "1-2 2-3 3-4 4-5 5-6 6-1 1-4"],
      ["node-kayles", "Node Kayles", "1-2 2-3 3-4 4-5 5-6 6-7 7-1 2-5"],
      ["hackenbush", "Hackenbush", "0-1x 1-2o 1-3x 3-4o 0-5o 5-6x 0-7e"],
      ["take:1,3/2,3", "Left takes 1 or 3, Right 2 or 3", "11"],
    ],
  ],
  [
    "Draws and scores",
    [
      ["tic-tac-toe", "Tic-tac-toe", "start"],
      ["mnk:4,4,3", "Three in a row on 4 by 4", "start"],
      ["connect-four", "Connect Four", "44444423333352"],
      ["connect-four:5,4", "Connect Four on 5 by 4", "start"],
      ["hex", "Hex", "4x4"],
      ["dots-and-boxes", "Dots and Boxes", "2x2"],
      ["kalah:4,3", "Kalah", "start"],
    ],
  ],
  [
    "Cards",
    [
      ["ring", "Cards in a ring", "3 1 5 2 8 4 6"],
      ["rows", "Several rows", "[[1,2],[3,7,4]]"],
      ["stacks", "Stacks", "[[1,2],[3,7,4]]"],
      ["termites", "Termites", "1 2 0 3 7 4 0 9"],
    ],
  ],
  [
    "Under LeetCode's names",
    [
      ["predict-the-winner", "Predict the Winner", "1 5 233 7"],
      ["stone-game", "Stone Game", "5 3 4 5"],
      ["can-win-nim", "Can Win Nim", "7"],
      ["flip-game-ii", "Flip Game II", "++++++"],
    ],
  ],
];

/** How large a game may be before the page takes long, for those that soon do. */
const REACH: Record<string, string> = {
  mnk: "Boards up to mnk:5,5,4 are answered in a moment. Larger ones may take minutes.",
  "connect-four":
    "Boards up to 6 by 5 are answered in a moment, and 7 by 6 mostly is after a dozen moves. The empty 7 by 6 board is too large for the page.",
  hex: "Boards up to 5x5 are answered in a moment. On 6x6 the moves take long to rate, and 7x7 is too large.",
  "dots-and-boxes":
    "Boards up to 3x3 are answered in a moment. 3x4 takes minutes, and 4x4 is too large.",
  kalah:
    "Up to kalah:5,3 is answered in a moment. kalah:6,3 takes seconds, and kalah:6,4 is too large for the page.",
};

const ALL = GROUPS.flatMap(([, games]) => games);

export const FIRST_RULES = `# Take a square number of stones. Whoever cannot move loses.
state n
move for k in 1..isqrt(n) -> n - k*k as "{k}²"
`;

const plain = (text: string): string => text.toLowerCase().replace(/^the |[^a-z0-9]/g, "");

/** A full name becomes the engine's. Anything else is left to the engine. */
export function nameOf(typed: string): string {
  const text = typed.trim();
  if (ALL.some(([name]) => name === text.toLowerCase())) return text.toLowerCase();
  return ALL.find(([, title]) => plain(title) === plain(text))?.[0] ?? text;
}

export function titleOf(name: string): string {
  return ALL.find(([own]) => own === name)?.[1] ?? name;
}

export function reachOf(name: string): string | undefined {
  const [family = ""] = name.split(":");
  return Object.hasOwn(REACH, family) ? REACH[family] : undefined;
}

export function startOf({ game, rules }: Subject): string | undefined {
  if (rules !== undefined) return rules === FIRST_RULES ? "30" : undefined;
  if (game === "sum") return "domineering(2x3) + kayles(4) + 1/2";
  return ALL.find(([name]) => name === game)?.[2];
}
