/** A rule file's graph, with its tokens. */

import { h, svg } from "../../dom";
import { freshIf, range } from "../figure";
import { MOST_SPOTS, onCircle, plane, type Point } from "../plane";
import type { PartMove } from "./differences";
import { type Inputs, isNumbers, type Position, type RuleDrawer } from "./inputs";

/** The inputs that stand on a vertex. */
const TOKENS = ["token", "tokens", "vertex", "v", "u", "at", "start"];
/** The same, and these are called by their names. */
const ANIMALS = ["mouse", "cat"];
/** How far from a vertex's middle an arrow ends, and the size of its head. */
const RADIUS = 7;
const HEAD = 3;

interface Graph {
  vertices: string[];
  /** Each has its two ends, and perhaps a weight. */
  edges: string[][];
  isDirected: boolean;
}

function graphIn(inputs: Inputs): Graph | undefined {
  const adjacency = inputs.get("adjacency");
  const lists = adjacency ?? inputs.get("edges");
  if (!Array.isArray(lists) || !lists.every(isNumbers)) return undefined;
  const edges = adjacency
    ? lists.flatMap((near, from) => near.map((to) => [from, to].map(String)))
    : lists.map((edge) => edge.map(String));
  const ends = [
    ...range(0, adjacency ? lists.length : 0),
    ...edges.flatMap((it) => it.slice(0, 2)),
  ];
  const vertices = [...new Set(ends)].sort((a, b) => Number(a) - Number(b));
  const hasReverse = ([a, b]: string[]): boolean => edges.some((it) => it[0] === b && it[1] === a);
  if (vertices.length > MOST_SPOTS || edges.some((it) => it.length < 2)) return undefined;
  // A list of edges does not say whether they lead both ways, so only their weights are drawn.
  return { vertices, edges, isDirected: adjacency !== undefined && !edges.every(hasReverse) };
}

function isToken(name: string): boolean {
  return TOKENS.includes(name) || ANIMALS.includes(name);
}

/** The signs of what stands on a vertex. */
function tokensOn(inputs: Inputs, vertex: string): string[] {
  return [...inputs]
    .filter(([name]) => isToken(name))
    .flatMap(([name, datum]) =>
      (isNumbers(datum) ? datum : [datum])
        .filter((it) => String(it) === vertex)
        .map(() => (name === "tokens" ? "●" : name)),
    );
}

/** An input `left` holds the vertices that remain. */
function remains(inputs: Inputs, vertex: string): boolean {
  const left = inputs.get("left");
  return !isNumbers(left) || left.includes(BigInt(vertex));
}

/** Nothing unless the move is just that of one token. */
export function tokenMoveInWords(now: Position, { before, after }: PartMove): string | undefined {
  const [part, ...others] = after;
  const [moved, ...more] = [...before].filter(([name, it]) => it !== part?.get(name));
  if (!graphIn(now.inputs) || !moved || others.length || more.length) return undefined;
  const [name, from] = moved;
  const to = part?.get(name);
  if (!isToken(name) || typeof from !== "bigint" || typeof to !== "bigint") return undefined;
  return `move the ${ANIMALS.includes(name) ? name : "token"} from ${from} to ${to}`;
}

/** The one vertex that gains a token, or at which a piece is cut off. */
function touched({ vertices, edges }: Graph, before: Inputs, after: Inputs): string | undefined {
  const isBesideWhatRemains = (vertex: string): boolean =>
    edges.some(
      ([a = "", b = ""]) =>
        (a === vertex && remains(after, b)) || (b === vertex && remains(after, a)),
    );
  const [only, ...others] = vertices.filter(
    (it) =>
      tokensOn(after, it).length > tokensOn(before, it).length ||
      (remains(before, it) && !remains(after, it) && isBesideWhatRemains(it)),
  );
  return others.length ? undefined : only;
}

function drawEdge(a: Point, b: Point, isDirected: boolean, weight?: string): Element[] {
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]) || 1;
  const [x, y] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
  const before = (back: number, aside = 0): Point => [
    b[0] - x * back - y * aside,
    b[1] - y * back + x * aside,
  ];
  const head = [before(RADIUS + HEAD, HEAD / 2), before(RADIUS), before(RADIUS + HEAD, -HEAD / 2)];
  const line = (points: Point[]): string => `M${points.map((it) => it.join(" ")).join("L")}`;
  const [textX, textY] = before(length / 3).map(String);
  return [
    svg("path", { d: line([a, b]) + (isDirected ? line(head) : "") }),
    ...(weight === undefined ? [] : [svg("text", { x: textX, y: textY }, weight)]),
  ];
}

export const ruleGraphFigure: RuleDrawer = (sight) => {
  const { inputs } = sight.now;
  const graph = graphIn(inputs);
  if (!graph?.vertices.length) return undefined;
  const { vertices, edges, isDirected } = graph;
  const at = (vertex = ""): Point => onCircle(vertices.indexOf(vertex), vertices.length);
  const last = sight.previous && touched(graph, sight.previous.inputs, inputs);
  return {
    howTo: "Choose the vertex that the move goes to, or removes.",
    draw: (spot) =>
      plane(
        edges
          .filter((edge) => edge.slice(0, 2).every((end) => remains(inputs, end)))
          .flatMap(([a, b, weight]) => drawEdge(at(a), at(b), isDirected, weight)),
        vertices.map((vertex) => {
          const tokens = tokensOn(inputs, vertex).join(" ");
          const look = !remains(inputs, vertex) ? "gone" : tokens ? "left" : "empty";
          const label = `Vertex ${vertex}, ${look === "left" ? `with ${tokens}` : look}`;
          const note = tokens !== "" && h("small", {}, tokens);
          return [at(vertex), spot(vertex, label, look + freshIf(vertex === last), vertex, note)];
        }),
      ),
    waysOf: ({ to = sight.text }) => {
      const vertex = touched(graph, inputs, sight.read(to).inputs);
      return vertex === undefined ? [] : [[vertex]];
    },
  };
};
