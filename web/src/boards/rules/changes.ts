/** A rule file's move in words, from what it changes. */

import type { Move } from "../../protocol";
import { capital } from "../../words";
import { difference, type PartMove, partMoveOf } from "./differences";
import { tokenMoveInWords } from "./graph";
import { cellMoveInWords } from "./grids";
import { type Datum, type Inputs, itemsOf, type RuleSight, written } from "./inputs";
import { rowMoveOf } from "./row";

const LONGEST = 90;

type Change = [verb: string, rest: string];

function listed(items: string[]): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
}

/** "change x to 3 and y to 0" */
function inWords(changes: Change[]): string {
  const isAgain = (verb: string, i: number): boolean => verb === changes[i - 1]?.[0];
  return listed(changes.map(([verb, rest], i) => (isAgain(verb, i) ? rest : `${verb} ${rest}`)));
}

function changeOfText(before: string, after: string, place: string): Change {
  const { at, old, fresh } = difference([...before], [...after]);
  const [was, is] = [old, fresh].map((letters) => written(letters.join("")));
  if (!old.length) return ["put", `${is} at ${at}${place}`];
  return fresh.length
    ? ["turn", `${was} at ${at}${place} into ${is}`]
    : ["remove", `${was} at ${at}${place}`];
}

interface Subject {
  name: string;
  /** It is all of the state, and needs no naming. */
  isWhole?: boolean;
  /** Nothing else changes, so a number that falls is taken from. */
  isAlone: boolean;
}

function changesOf(before: Datum, after: Datum, { name, isWhole, isAlone }: Subject): Change[] {
  const at = (word: string): string => (isWhole ? "" : ` ${word} ${name}`);
  if (written(before) === written(after)) return [];
  if (typeof before === "string" && typeof after === "string")
    return [
      before ? changeOfText(before, after, at("in")) : ["change", `${name} to ${written(after)}`],
    ];
  if (typeof before === "bigint" && typeof after === "bigint")
    return isAlone && after < before
      ? [["take", `${before - after}${at("from")}`]]
      : [["change", `${name} to ${after}`]];
  const [olds, news] = [itemsOf(before), itemsOf(after)];
  const { old, fresh } = difference(olds, news);
  const [was, is] = [old, fresh].map((items) => listed(items.map(written)));
  if (!old.length) return [["add", `${is} to ${name}`]];
  if (!fresh.length) return [["remove", `${was} from ${name}`]];
  if (olds.length !== news.length) return [["turn", `${was} into ${is}${at("in")}`]];
  return olds.flatMap((item, i) =>
    changesOf(item, news[i] ?? item, {
      name: `${name}[${i}]`,
      isAlone: isAlone && old.length === 1,
    }),
  );
}

function partInWords(part: Inputs): string {
  const values = [...part.values()].map(written).join(", ");
  return part.size > 1 ? `(${values})` : values;
}

function partMoveInWords({ index, before, after }: PartMove, hasOthers: boolean): string {
  const [first] = before.values();
  const isAHeap = before.size === 1 && typeof first === "bigint";
  const place = hasOthers ? ` in ${isAHeap ? "heap" : "part"} ${index}` : "";
  const [only, ...others] = after;
  if (!only) return `remove ${partInWords(before)}${place}`;
  if (others.length)
    return `turn ${partInWords(before)}${place} into ${listed(after.map(partInWords))}`;
  const changed = [...before].filter(([name, it]) => written(it) !== written(only.get(name)));
  const isAmongHeaps = isAHeap && hasOthers;
  const changes = changed.flatMap(([name, datum]) =>
    changesOf(datum, only.get(name) ?? datum, {
      name: isAmongHeaps ? `heap ${index}` : name,
      isWhole: before.size === 1 && !isAmongHeaps,
      isAlone: changed.length === 1,
    }),
  );
  return changes.length ? inWords(changes) + (isAmongHeaps ? "" : place) : "";
}

/** The name that the rules give the move, if they give one. The engine describes such a move by it. */
function ownNameOf({ text, description }: Move, part: number | undefined): string | undefined {
  const name = text.slice(part === undefined ? 0 : `${part}:`.length).replace(/~[^~]*$/, "");
  const place = part === undefined ? "" : ` in part ${part}`;
  return description === `Play ${name}${place}` ? name : undefined;
}

/** A move's own name comes first, unless the change says it all. Nothing if that is hard to say. */
export function describeChange(sight: RuleSight, move: Move): string | undefined {
  const { now } = sight;
  const next = move.to === undefined ? undefined : sight.read(move.to);
  const moved = next && partMoveOf(now, next, move.text);
  if (!moved) return undefined;
  const hasOthers = now.parts.length > 1;
  const name = ownNameOf(move, hasOthers ? moved.index : undefined);
  const row = rowMoveOf(sight, next);
  const which =
    row?.cards.length === 1 ? `${row.end} card` : `${row?.cards.length} ${row?.end} cards`;
  const change = row
    ? `${name === row.end ? "take" : "remove"} the ${which}, ${listed(row.cards.map(written))}`
    : (tokenMoveInWords(now, moved) ??
      cellMoveInWords(sight, next) ??
      partMoveInWords(moved, hasOthers));
  if (!change || change.length > LONGEST) return undefined;
  const said = change.split(/[ ,]+/);
  const addsNothing = name?.split(" ").every((word) => said.includes(word)) ?? true;
  if (addsNothing) return capital(change);
  return capital(`${/^\p{L}/u.test(name ?? "") ? "" : "play "}${name}: ${change}`);
}
