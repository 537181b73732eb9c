/** A rule file's move in words, from what it changes. */

import { capital } from "../words";
import type { Sight } from "./figure";
import {
  type Datum,
  inputsIn,
  isNumber,
  isShortened,
  rowIn,
  shortenedEnd,
  written,
} from "./inputs";

const LONGEST = 90;

function listed(items: string[]): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
}

/** What is left of two sequences without the start and the end that they share. */
function difference<T extends Datum>(
  before: T[],
  after: T[],
): { at: number; old: T[]; fresh: T[] } {
  const isShared = (i: number): boolean =>
    written(before.at(i) ?? "") === written(after.at(i) ?? "");
  const shorter = Math.min(before.length, after.length);
  let [at, end] = [0, 0];
  while (at < shorter && isShared(at)) at++;
  while (at + end < shorter && isShared(-1 - end)) end++;
  return {
    at,
    old: before.slice(at, before.length - end),
    fresh: after.slice(at, after.length - end),
  };
}

function changeOfText(before: string, after: string): string {
  const lettersOf = (quoted: string): string[] => [...quoted.slice(1, -1)];
  const { at, old, fresh } = difference(lettersOf(before), lettersOf(after));
  const [was, is] = [old, fresh].map((letters) => `“${letters.join("")}”`);
  if (!old.length) return `put ${is} in at ${at}`;
  return fresh.length ? `turn ${was} at ${at} into ${is}` : `remove ${was} at ${at}`;
}

function changesOf(name: string, before: Datum, after: Datum, isAlone: boolean): string[] {
  if (written(before) === written(after)) return [];
  const at = (word: string): string => (name ? ` ${word} ${name}` : "");
  if (isNumber(before) && isNumber(after)) {
    const taken = BigInt(before) - BigInt(after);
    const isATake = isAlone && taken > 0n;
    return [isATake ? `take ${taken}${at("from")}` : `change ${name || before} to ${after}`];
  }
  if (!Array.isArray(before) && !Array.isArray(after))
    return [changeOfText(before, after) + at("in")];
  const [olds = [], news = []] = [before, after].map((it) => (Array.isArray(it) ? it : [it]));
  const { old, fresh } = difference(olds, news);
  const [was, is] = [old, fresh].map((items) => listed(items.map(written)));
  if (!old.length) return [`add ${is}${at("to")}`];
  if (!fresh.length) return [`remove ${was}${at("from")}`];
  if (olds.length !== news.length) return [`turn ${was} into ${is}${at("in")}`];
  return olds.flatMap((item, i) =>
    changesOf(
      name ? `${name}[${i}]` : `number ${i}`,
      item,
      news[i] ?? "",
      isAlone && old.length === 1,
    ),
  );
}

function changeOfRow({ position, start }: Sight, to: string, isATake: boolean): string | undefined {
  const [was, is] = [rowIn(position, start), rowIn(to, start)];
  const end = was && is && shortenedEnd(was, is);
  if (!end) return undefined;
  const cards =
    end === "left" ? was.cards.slice(was.from, is.from) : was.cards.slice(is.to, was.to);
  const which = cards.length === 1 ? `${end} card` : `${cards.length} ${end} cards`;
  return `${isATake ? "Take" : "Remove"} the ${which}, ${listed(cards)}`;
}

/** A name that the rules give a move is kept, unless it only names an end of a row. */
export function describeChange(description: string, sight: Sight, to: string): string {
  if (isShortened(sight.position) || isShortened(to)) return description;
  const [before, after] = [inputsIn(sight.position), inputsIn(to)];
  const namesAnEnd = /^Play (left|right)$/.test(description);
  const isUnnamed = /^Play (\S+ = |rule |at \d)/.test(description);
  if (!isUnnamed && !namesAnEnd) return description;
  const changed = [...before].filter(
    ([name, datum]) => name !== "player" && written(datum) !== written(after.get(name) ?? ""),
  );
  const changes = changed.flatMap(([name, datum]) =>
    changesOf(name, datum, after.get(name) ?? [], changed.length === 1 && name !== "tokens"),
  );
  const words = changeOfRow(sight, to, namesAnEnd) ?? (isUnnamed ? capital(listed(changes)) : "");
  const keepsItsInputs = [...before.keys()].join() === [...after.keys()].join();
  return words && words.length <= LONGEST && keepsItsInputs ? words : description;
}
