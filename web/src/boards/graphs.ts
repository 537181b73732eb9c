/** Games on the vertices of a graph, and a ring of cards. */

import { h, svg } from "../dom";
import { brief } from "../words";
import { type Drawer, freshIf, nextOf, SIDES } from "./figure";
import { CIRCLE, MOST_SPOTS, onCircle, plane, type Point } from "./plane";

/** The marks beside x and o: only Left may play there, or only Right. */
const RESERVED: Record<string, string> = { L: "left reserved", R: "right reserved" };

/** A vertex and its mark: `3x` or `hub:x`. */
function markedIn(item: string): [vertex: string, mark: string] {
  const [, vertex = item, mark = "."] = /^(\d+|.*(?=:)):?(\D)$/.exec(item) ?? [];
  return [vertex, mark];
}

function verticesIn(position: string): string[] {
  const names = position
    .split(" ")
    .flatMap((item) => (item.includes("-") ? item.split("-") : [markedIn(item)[0]]))
    .filter((name) => name !== "#");
  return [...new Set(names)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

export const graphFigure: Drawer = ({ game, position, start, steps }) => {
  const all = verticesIn(`${start} ${position}`);
  if (
    !/^(col|snort|node-kayles)$/.test(game) ||
    /^[.#xoLR/]+$/.test(start) ||
    all.length > MOST_SPOTS
  )
    return undefined;
  const items = position.split(" ");
  const edges = items.filter((item) => item.includes("-"));
  const present = verticesIn(position);
  const stoneOn = (vertex: string): string =>
    items.map(markedIn).find(([name]) => name === vertex)?.[1] ?? ".";
  const numbers = present.filter((name) => /^\d+$/.test(name));
  const colon = numbers.length < present.length ? ":" : "";
  const at = (vertex = ""): Point => onCircle(all.indexOf(vertex), all.length);
  const write = (lines: string[], stone = stoneOn, vertices = present): string =>
    [...vertices.map((it) => it + colon + stone(it)), ...lines].join(" ");
  const last = present.at(-1) ?? "0";
  return {
    howTo: "Choose a vertex.",
    draw: (spot) =>
      plane(
        edges.map((edge) =>
          svg("path", {
            d: `M${edge
              .split("-")
              .map((end) => at(end).join(" "))
              .join("L")}`,
          }),
        ),
        present.map((vertex) => {
          const stone = stoneOn(vertex);
          const kept = RESERVED[stone];
          const [look, name, sign] =
            SIDES[stone] ?? (kept ? [kept, `only for ${stone}`, ""] : ["empty", "empty", ""]);
          const fresh = freshIf(steps.at(-1)?.text === vertex);
          const text = sign ? `${vertex}\u2009${sign}` : vertex;
          return [at(vertex), spot(vertex, `Vertex ${vertex}, ${name}`, look + fresh, text)];
        }),
      ),
    waysOf: ({ text }) => [[text]],
    editor: {
      howTo: `Choose two vertices to join or part them${game === "node-kayles" ? "" : ", or one twice to colour it"}.`,
      after: ([a, b]) => {
        if (b === undefined) return undefined;
        if (a === b)
          return write(edges, (it) =>
            it === a && game !== "node-kayles" ? nextOf(".xo", stoneOn(it)) : stoneOn(it),
          );
        const others = edges.filter((edge) => edge !== `${a}-${b}` && edge !== `${b}-${a}`);
        return write(others.length < edges.length ? others : [...edges, `${a}-${b}`]);
      },
      tools: [
        ["+ Vertex", write(edges, stoneOn, [...present, String(Number(numbers.at(-1) ?? 0) + 1)])],
        [
          "− Vertex",
          present.length > 1
            ? write(
                edges.filter((edge) => !edge.split("-").includes(last)),
                stoneOn,
                present.slice(0, -1),
              )
            : undefined,
        ],
      ],
    },
  };
};

export const ringFigure: Drawer = ({ game, position, start, steps }) => {
  const played = steps.map((step) => step.text);
  const cards = position.replace(/^gap ?/, "").split(" ");
  const ring = start.replace(/^gap ?/, "").split(" ");
  if (game !== "ring" || ring.length > 16 || !/\d/.test(position)) return undefined;
  // What is left is an arc of the first ring. The first move names the card that opens it.
  const opened = start.startsWith("gap") || !played.length ? 0 : Number(played[0]) + 1;
  const first = opened + played.filter((text) => text === "left").length;
  const endAt = (i: number): HTMLElement | false =>
    position.startsWith("gap") &&
    (i === 0 || i === cards.length - 1) &&
    h("small", {}, i === 0 ? "left" : "right");
  return {
    howTo: position.startsWith("gap") ? "Choose a card beside the gap." : "Choose any card.",
    draw: (spot) =>
      plane(
        [svg("circle", { class: "track", cx: "50", cy: "50", r: String(CIRCLE) })],
        cards.map((card, i) => [
          onCircle(first + i, ring.length + Number(start.startsWith("gap"))),
          spot(String(i), `Card ${card}`, "face", brief(card), endAt(i)),
        ]),
      ),
    waysOf: ({ text }) => [
      [text === "left" ? "0" : text === "right" ? String(cards.length - 1) : text],
    ],
  };
};
