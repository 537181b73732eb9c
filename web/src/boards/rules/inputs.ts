/** A rule file's position, as the engine writes it: `row = [3,9], i = 0`, or one bare value. */

/** A number or a text, as it is written; or a list or a set. */
export type Datum = string | Datum[];

/** A bare value has the name "". */
export type Inputs = Map<string, Datum>;

export function inputsIn(position: string): Inputs {
  if (/^-?\d+( -?\d+)*$/.test(position))
    return new Map([["", position.includes(" ") ? position.split(" ") : position]]);
  const inputs: Inputs = new Map();
  const open: Datum[][] = [];
  let name = "";
  for (const token of position.match(/"(?:[^"\\]|\\.)*"|[^\s",[\]{}]+(?: =)?|[[\]{}]/g) ?? []) {
    if (token.endsWith(" =")) name = token.slice(0, -" =".length);
    else if (token === "]" || token === "}") open.pop();
    else {
      const datum = token === "[" || token === "{" ? [] : token;
      if (open.length) open.at(-1)?.push(datum);
      else inputs.set(name, datum);
      if (Array.isArray(datum)) open.push(datum);
    }
  }
  return inputs;
}

export function isNumber(datum: Datum | undefined): datum is string {
  return typeof datum === "string" && /^-?\d+$/.test(datum);
}

export function isNumbers(datum: Datum | undefined): datum is string[] {
  return Array.isArray(datum) && datum.every(isNumber);
}

export function written(datum: Datum): string {
  return Array.isArray(datum) ? `[${datum.map(written).join()}]` : datum;
}

/** The engine shortens what a long position became. */
export function isShortened(position: string): boolean {
  return position.includes("…");
}

/** The cards that are left are those from `from` on, and before `to`. */
export interface Row {
  cards: string[];
  from: number;
  to: number;
}

function anyRowIn(position: string): Row | undefined {
  const inputs = inputsIn(position);
  const [cards, from, to] = ["row", "i", "j"].map((name) => inputs.get(name));
  if (!isNumbers(cards) || !isNumber(from)) return undefined;
  return { cards, from: Number(from), to: isNumber(to) ? Number(to) : cards.length };
}

/** A list `row` with `i`, and perhaps `j`, if at the start those take in the whole of it. */
export function rowIn(position: string, start: string): Row | undefined {
  const first = anyRowIn(start);
  return first?.from === 0 && first.to === first.cards.length ? anyRowIn(position) : undefined;
}

/** Nothing unless just one end has lost cards. */
export function shortenedEnd(before: Row, after: Row): "left" | "right" | undefined {
  const [isLeft, isRight] = [after.from > before.from, after.to < before.to];
  return isLeft === isRight ? undefined : isLeft ? "left" : "right";
}
