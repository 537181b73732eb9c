/** Figures of spots at any points, with lines between: graphs, Hackenbush, and a ring of cards. */

import { h, svg } from "../dom";
import { brief } from "../words";
import { type Drawer, nextOf } from "./figure";

type Point = [x: number, y: number];

const MOST_SPOTS = 30;
const COLOURS: Record<string, [className: string, name: string, sign: string]> = {
  x: ["left", "Left's", "L"],
  o: ["right", "Right's", "R"],
  e: ["either", "either player's", "E"],
};

/** Points are in hundredths of a square. */
function plane(lines: Element[], spots: [Point, HTMLElement][]): HTMLElement {
  for (const [[x, y], spot] of spots) Object.assign(spot.style, { left: `${x}%`, top: `${y}%` });
  const behind = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, ...lines);
  return h("div", { class: "plane" }, behind, ...spots.map(([, spot]) => spot));
}

function onCircle(index: number, count: number): Point {
  const angle = (2 * Math.PI * index) / count;
  return [50 + 41 * Math.sin(angle), 50 - 41 * Math.cos(angle)];
}

function verticesIn(position: string): string[] {
  return [...new Set(position.match(/\d+/g))].sort((a, b) => Number(a) - Number(b));
}

export const graphFigure: Drawer = (game, position, start) => {
  const all = verticesIn(`${start} ${position}`);
  if (!/^(col|snort|node-kayles)$/.test(game) || !all.length || all.length > MOST_SPOTS)
    return undefined;
  const items = position.split(" ");
  const edges = items.filter((item) => item.includes("-"));
  const present = verticesIn(position);
  const stoneOn = (vertex: string): string =>
    items.find((it) => /^\d+[xo]$/.test(it) && it.slice(0, -1) === vertex)?.at(-1) ?? ".";
  const at = (vertex = ""): Point => onCircle(all.indexOf(vertex), all.length);
  const write = (lines: string[], stone = stoneOn, vertices = present): string =>
    [...vertices.map((it) => it + stone(it)), ...lines].join(" ");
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
          const [look, name, sign] = COLOURS[stoneOn(vertex)] ?? ["empty", "empty", ""];
          return [at(vertex), spot(vertex, `Vertex ${vertex}, ${name}`, look, vertex + sign)];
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
        ["+ Vertex", write(edges, stoneOn, [...present, String(Number(last) + 1)])],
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

interface Edge {
  from: number;
  to: number;
  colour: string;
}

/** Stalks get vertices of their own. */
function edgesIn(position: string): Edge[] {
  const written = [...position.matchAll(/(\d+)-(\d+)([xoe])/g)];
  if (written.length)
    return written.map(([, a, b, colour = ""]) => ({ from: Number(a), to: Number(b), colour }));
  let top = 0;
  return (position.match(/[xoe]+/g) ?? []).flatMap((stalk) =>
    [...stalk].map((colour, i) => ({ from: i === 0 ? 0 : top, to: ++top, colour })),
  );
}

/** Each vertex stands over the middle of what grows from it. */
function layOut(edges: Edge[]): Map<number, Point> {
  const children = new Map<number, number[]>([[0, []]]);
  for (const [vertex, own] of children) {
    for (const { from, to } of edges) {
      const next = from === vertex ? to : to === vertex ? from : vertex;
      if (children.has(next)) continue;
      own.push(next);
      children.set(next, []);
    }
  }
  const points = new Map<number, Point>();
  let leaves = 0;
  const place = (vertex: number, depth: number): void => {
    const first = leaves;
    for (const child of children.get(vertex) ?? []) place(child, depth + 1);
    leaves = Math.max(leaves, first + 1);
    points.set(vertex, [(first + leaves) / 2, depth]);
  };
  place(0, 0);
  const height = Math.max(2, ...[...points.values()].map(([, depth]) => depth));
  return new Map(
    [...points].map(([vertex, [x, depth]]) => [
      vertex,
      [(100 * x) / leaves, 94 - (88 * depth) / height],
    ]),
  );
}

export const hackenbushFigure: Drawer = (game, position) => {
  const edges = game === "hackenbush" ? edgesIn(position) : [];
  if (!edges.length || edges.length > MOST_SPOTS) return undefined;
  const points = layOut(edges);
  const shapes = edges.map(({ from, to }, i) => {
    const [a, b] = [from, to].map((end, j): Point => {
      const [x, y] = points.get(end) ?? [50, 50];
      return [end === 0 ? (points.get(j === 0 ? to : from)?.[0] ?? x) : x, y];
    }) as [Point, Point];
    // Edges between the same two vertices bow apart, and a loop stands out to the side.
    const twins = edges
      .slice(0, i)
      .filter(
        (it) => (it.from === from && it.to === to) || (it.from === to && it.to === from),
      ).length;
    const bow = 14 * (from === to ? twins + 1 : Math.ceil(twins / 2) * (-1) ** twins);
    const middle: Point = [(a[0] + b[0]) / 2 + bow, (a[1] + b[1]) / 2];
    return { middle, d: `M${a.join(" ")}Q${middle[0] + bow} ${middle[1]} ${b.join(" ")}` };
  });
  const write = (all: Edge[]): string =>
    all.map(({ from, to, colour }) => `${from}-${to}${colour}`).join(" ");
  const top = Math.max(...points.keys());
  return {
    howTo: "Choose an edge of yours, or a green one, to cut it.",
    draw: (spot) =>
      plane(
        [
          svg("path", { d: "M0 94H100", class: "ground" }),
          ...shapes.map(({ d }, i) =>
            svg("path", { d, class: COLOURS[edges[i]?.colour ?? ""]?.[0] }),
          ),
        ],
        shapes.map(({ middle }, i) => {
          const [look, name, sign] = COLOURS[edges[i]?.colour ?? ""] ?? ["", "", ""];
          return [middle, spot(String(i), `Edge ${i}, ${name}`, look, sign)];
        }),
      ),
    waysOf: ({ text }) => [[text]],
    editor: {
      howTo: "Choose an edge to change its colour.",
      after: ([id]) =>
        write(
          edges.map((edge, i) =>
            String(i) === id ? { ...edge, colour: nextOf("xoe", edge.colour) } : edge,
          ),
        ),
      tools: [
        ["+ Stalk", write([...edges, { from: 0, to: top + 1, colour: "x" }])],
        ["+ Edge on top", write([...edges, { from: top, to: top + 1, colour: "x" }])],
        ["− Edge", edges.length > 1 ? write(edges.slice(0, -1)) : undefined],
      ],
    },
  };
};

export const ringFigure: Drawer = (game, position, start, played) => {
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
        [],
        cards.map((card, i) => [
          onCircle(first + i, ring.length + Number(start.startsWith("gap"))),
          spot(String(i), `Card ${card}`, "empty", brief(card), endAt(i)),
        ]),
      ),
    waysOf: ({ text }) => [
      [text === "left" ? "0" : text === "right" ? String(cards.length - 1) : text],
    ],
  };
};
