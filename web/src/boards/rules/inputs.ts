/** A rule file's position, read from the engine's notation: `row = [3,9], i = 0`, or a bare value. */

import type { Variable } from "../../protocol";
import type { Figure, Sight } from "../figure";

/** A number, a text, or a list or set. */
export type Datum = bigint | string | Datum[];

export type Inputs = Map<string, Datum>;

export interface Position {
  /** In a position of several parts, each variable of the state has a list. */
  inputs: Inputs;
  /** The state of each part. */
  parts: Inputs[];
}

export interface RuleSight {
  variables: Variable[];
  text: string;
  now: Position;
  start: Position;
  /** Before the last move, if there was one and its position is short. */
  previous?: Position;
  read(text: string): Position;
}

/** Nothing where the position does not suit it. */
export type RuleDrawer = (sight: RuleSight) => Figure | undefined;

const TOKEN = /"(?:[^"\\]|\\.)*"|[^\s",[\]{}]+(?: =)?|[[\]{}]/g;

function namedValuesIn(text: string): Inputs {
  const inputs: Inputs = new Map();
  const open: Datum[][] = [];
  let name = "";
  for (const token of text.match(TOKEN) ?? []) {
    if (token.endsWith(" =")) name = token.slice(0, -" =".length);
    else if (token === "]" || token === "}") open.pop();
    else if (token !== "none") {
      const opens = token === "[" || token === "{";
      const datum = opens ? [] : token.startsWith('"') ? String(JSON.parse(token)) : BigInt(token);
      if (open.length) open.at(-1)?.push(datum);
      else inputs.set(name, datum);
      if (Array.isArray(datum)) open.push(datum);
    }
  }
  return inputs;
}

/** The only input goes without its name; a word without its quotes, and heaps without brackets. */
function inputsIn([first]: Variable[], text: string): Inputs {
  if (!first || (/^\S+ = /.test(text) && !text.startsWith('"'))) return namedValuesIn(text);
  if (/^["[{]/.test(text)) return namedValuesIn(`${first.name} = ${text}`);
  if (first.base === "text") return new Map([[first.name, text]]);
  return namedValuesIn(`${first.name} = ${text.includes(" ") ? `[${text}]` : text}`);
}

function nesting(datum: Datum | undefined): number {
  return Array.isArray(datum)
    ? 1 + datum.reduce<number>((most, it) => Math.max(most, nesting(it)), 0)
    : 0;
}

function positionIn(variables: Variable[], text: string): Position {
  const inputs = inputsIn(variables, text);
  const state = variables.filter((it) => it.isState);
  const listed = state.find(
    ({ name, base, depth }) => nesting(inputs.get(name)) > depth + Number(base === "set"),
  );
  const partOf = (pick: (whole?: Datum) => Datum | undefined): Inputs =>
    new Map(state.map(({ name }) => [name, pick(inputs.get(name)) ?? []]));
  if (state.some(({ name }) => !inputs.has(name))) return { inputs, parts: [] };
  if (!listed) return { inputs, parts: [partOf((whole) => whole)] };
  const parts = itemsOf(inputs.get(listed.name)).map((_, i) =>
    partOf((whole) => itemsOf(whole)[i]),
  );
  return { inputs, parts };
}

export function ruleSightOf(variables: Variable[], { position, start, steps }: Sight): RuleSight {
  const read = (text: string): Position => positionIn(variables, text);
  const previous = steps.length === 1 ? start : steps.at(-2)?.to;
  return {
    variables,
    text: position,
    now: read(position),
    start: read(start || position),
    previous: previous ? read(previous) : undefined,
    read,
  };
}

/** Those of a list or a set, or the letters of a text. */
export function itemsOf(datum: Datum | undefined): Datum[] {
  return datum === undefined || typeof datum === "bigint" ? [] : [...datum];
}

export function isNumbers(datum: Datum | undefined): datum is bigint[] {
  return Array.isArray(datum) && datum.every((it) => typeof it === "bigint");
}

export function written(datum: Datum | undefined): string {
  if (Array.isArray(datum)) return `[${datum.map(written).join(", ")}]`;
  return typeof datum === "string" ? `“${datum}”` : String(datum);
}

/** The inputs other than those that a figure shows, as a line of text. */
export function restOf({ variables, now }: RuleSight, isDrawn: (it: Variable) => boolean): string {
  const rest = variables.filter((it) => !isDrawn(it) && now.inputs.has(it.name));
  return rest.map(({ name }) => `${name} = ${written(now.inputs.get(name))}`).join(", ");
}
