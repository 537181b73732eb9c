/** Heaps of any game, and the pins of Kayles. A stone's spot is `heap:index`. */

import { h } from "../dom";
import { brief } from "../words";
import { type Drawer, type Figure, freshIf, range, type Sight } from "./figure";

const MOST_HEAPS = 20;
export const MOST_STONES = 60;

const HOW_TO_SPLIT = "Choose a stone. It and those after it go, or start a new heap.";
const HOW_TO: Record<string, string> = {
  euclid: "Choose a stone. It goes, with those after it.",
  moore: "Choose a stone in each heap that you take from. It goes, with those after it.",
  staircase: "Choose a stone. It goes one step down, with those after it.",
  grundy: "Choose a stone. It starts a new heap, with those after it.",
};

interface Take {
  heap: number;
  count: number;
  /** The first of the heaps that it leaves, if it leaves several. */
  first?: number;
}

/** What a move such as `3`, `1:2=1+4` or `0:1+1:1` does to each heap. */
export function takesIn(move: string): Take[] {
  return [...move.matchAll(/(?:^|\+(?=\d+:))(?:(\d+):)?(\d+)(?:=(\d+))?/g)].map(
    ([, heap = "0", count, first]) => ({
      heap: Number(heap),
      count: Number(count),
      first: first === undefined ? undefined : Number(first),
    }),
  );
}

function sizesIn(position: string): string[] | undefined {
  const sizes = position.split(" ");
  return /^[\d ]+$/.test(position) && sizes.length <= MOST_HEAPS ? sizes : undefined;
}

export function drawHeap(name: string, ...stones: (HTMLElement | false)[]): HTMLElement {
  return h("div", { class: "pins" }, h("small", {}, name), ...stones);
}

function editorOf(sizes: string[]): Figure["editor"] {
  const sized = (heap: number, size: number | bigint): string =>
    sizes.with(heap, String(size)).join(" ");
  return {
    howTo: "Choose one to remove it, with all after it.",
    after: ([id = ""]) => sized(...(id.split(":").map(Number) as [number, number])),
    tools: [
      ...sizes.map((size, heap): [string, string] => [
        sizes.length > 1 ? `+ 1 in heap ${heap}` : "+ 1",
        sized(heap, BigInt(size) + 1n),
      ]),
      ["+ Heap", [...sizes, 3].join(" ")],
      ["− Heap", sizes.length > 1 ? sizes.slice(0, -1).join(" ") : undefined],
    ],
  };
}

export const heapFigure: Drawer = ({ game, position }) => {
  const sizes = sizesIn(position);
  if (!sizes) return undefined;
  const noun = game === "staircase" ? "Step" : "Heap";
  return {
    howTo: HOW_TO[game.split(":")[0] ?? ""] ?? HOW_TO_SPLIT,
    draw: (spot) =>
      h(
        "div",
        { class: "figures stacked heaps" },
        ...sizes.map((size, heap) =>
          drawHeap(
            `${noun}${sizes.length > 1 ? ` ${heap}` : ""}: ${brief(size)}`,
            ...range(0, Math.min(Number(size), MOST_STONES)).map((i) =>
              spot(`${heap}:${i}`, `${noun} ${heap}, stone ${Number(i) + 1}`, "pebble"),
            ),
            Number(size) > MOST_STONES && h("span", { class: "more" }, "⋯"),
          ),
        ),
      ),
    waysOf: ({ text }) => {
      const takes = takesIn(text);
      if (takes.some(({ heap }) => Number(sizes[heap]) > MOST_STONES)) return [];
      const spotOf = ({ heap, count, first }: Take): string =>
        `${heap}:${first ?? Number(sizes[heap]) - count}`;
      return [takes.map(spotOf)];
    },
    editor: editorOf(sizes),
  };
};

/** A move and its mirror image have one text. These are the pins that the user chose for it. */
const chosenPins = new Map<string, string[]>();

function nameOfPlay({ part, start, steps }: Sight, count: number, text: string): string {
  return [part, start, ...steps.slice(0, count).map((step) => step.text), text].join();
}

/** The pins that a move may fell: from the left of its row, and from the right. */
function pinsOf(standing: string[][], move: string): string[][] {
  const [{ heap, count, first = 0 } = { heap: 0, count: 0 }] = takesIn(move);
  const row = standing[heap] ?? [];
  const starts = new Set([first, row.length - count - first]);
  return [...starts].map((start) => row.slice(start, start + count));
}

/** The rows as the engine numbers them, each with the spots that its pins had at the start. */
function replay(sight: Sight, rows: string[][]): { standing: string[][]; felled: string[] } {
  let standing = rows;
  let felled: string[] = [];
  for (const [i, { text }] of sight.steps.entries()) {
    const ways = pinsOf(standing, text);
    const chosen = chosenPins.get(nameOfPlay(sight, i, text));
    felled = ways.find((pins) => pins[0] === chosen?.[0]) ?? ways[0] ?? [];
    const heap = takesIn(text)[0]?.heap ?? 0;
    const row = standing[heap] ?? [];
    const from = row.indexOf(felled[0] ?? "");
    const parts = [row.slice(0, from), row.slice(from + felled.length)];
    parts.sort((a, b) => a.length - b.length);
    standing = standing.toSpliced(heap, 1, ...(parts[0]?.length ? parts : parts.slice(1)));
  }
  return { standing, felled };
}

export const kaylesFigure: Drawer = (sight) => {
  const sizes = sizesIn(sight.start);
  if (
    !/^(kayles|0\.77)$/.test(sight.game) ||
    !sizes ||
    sizes.some((it) => Number(it) > MOST_STONES)
  )
    return undefined;
  const rows = sizes.map((size, row) => range(0, Number(size)).map((i) => `${row}:${i}`));
  const { standing, felled } = replay(sight, rows);
  if (standing.map((row) => row.length).join(" ") !== sight.position) return undefined;
  const isUp = new Set(standing.flat());
  return {
    howTo: "Choose two pins that touch; or one, and then its button below.",
    draw: (spot) =>
      h(
        "div",
        { class: "figures" },
        ...rows.map((pins, row) =>
          drawHeap(
            "",
            ...pins.map((id, i) =>
              spot(
                id,
                `Row ${row}, number ${i + 1}${isUp.has(id) ? "" : ", down"}`,
                isUp.has(id) ? "pin" : `pin fallen${freshIf(felled.includes(id))}`,
              ),
            ),
            !pins.length && h("span", { class: "more" }, "none"),
          ),
        ),
      ),
    waysOf: ({ text }) => pinsOf(standing, text),
    chose: (text, pins) => chosenPins.set(nameOfPlay(sight, sight.steps.length, text), pins),
    editor: editorOf(sizes),
  };
};
