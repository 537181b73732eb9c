/** Any rule file's state: heaps, strips of letters, rows of numbers. A spot is `part:name:place`. */

import { h } from "../../dom";
import type { Variable } from "../../protocol";
import { brief } from "../../words";
import { freshIf, range, type Spot } from "../figure";
import { drawHeap, MOST_STONES } from "../heaps";
import { difference, type PartMove, partMoveOf, turnedRound } from "./differences";
import { type Datum, type Inputs, itemsOf, restOf, type RuleDrawer, written } from "./inputs";

const MOST_PARTS = 12;
const LONGEST_TEXT = 300;
/** A move that changes more places than this is chosen by the first. */
const MOST_CHOSEN = 3;

function isFlat(datum: Datum): boolean {
  return typeof datum === "string" || itemsOf(datum).every((it) => typeof it === "bigint");
}

/** The places that differ; where the length changes, those that go. */
function changedPlaces(before: Datum, after: Datum): string[] {
  const [olds, news] = [itemsOf(before), itemsOf(after)];
  if (olds.length !== news.length) {
    const { at, old } = difference(olds, news);
    return isFlat(before) ? range(at, old.length) : [];
  }
  return olds.flatMap((item, i) => {
    if (written(item) === written(news[i])) return [];
    return isFlat(before)
      ? [String(i)]
      : changedPlaces(item, news[i] ?? item).map((it) => `${i}.${it}`);
  });
}

/** The first stone that goes, or that starts a second part; in a text or list, the like. */
function placesOf(before: Datum, [first, ...others]: Datum[]): string[] {
  if (typeof before === "bigint") {
    const left = typeof first === "bigint" ? first : 0n;
    return left >= 0n && left < before ? [String(left)] : [];
  }
  const left = itemsOf(first).length;
  if (others.length) return isFlat(before) && left < itemsOf(before).length ? [String(left)] : [];
  const places = changedPlaces(before, first ?? []);
  return places.length > MOST_CHOSEN ? places.slice(0, 1) : places;
}

/** `fresh` has the places that the last move changed. */
function drawItems(
  spot: Spot,
  name: string,
  datum: Datum,
  { isSet, fresh }: { isSet: boolean; fresh: string[] },
): HTMLElement[] {
  const row = (label: string, items: Datum, prefix: string): HTMLElement[] => {
    if (!isFlat(items))
      return itemsOf(items).flatMap((it, i) => row(`${label}[${i}]`, it, `${prefix}${i}.`));
    const cells = itemsOf(items).map((item, i) => {
      const text = typeof item === "string" ? item : brief(String(item));
      const look = `item${freshIf(fresh.includes(prefix + i))}`;
      const said = isSet ? `${text}, in ${label}` : `${label}[${i}], ${text}`;
      return h("div", {}, !isSet && h("small", {}, String(i)), spot(prefix + i, said, look, text));
    });
    const strip = h("div", { class: "strip", style: `--count: ${cells.length + 2}` }, ...cells);
    return [drawHeap(label, cells.length ? strip : h("span", { class: "more" }, "empty"))];
  };
  return row(name, datum, "");
}

export const ruleStateFigure: RuleDrawer = (sight) => {
  const { now, previous } = sight;
  const state = sight.variables.filter((it) => it.isState);
  if (now.parts.length > MOST_PARTS || sight.text.length > LONGEST_TEXT) return undefined;
  // One number that the rules start themselves is more often an index or a limit than a heap.
  const startsAsHeaps = state.length === 1 && sight.start.parts.length > 1;
  const isHeap = ({ isRequired }: Variable, datum: Datum): boolean =>
    typeof datum === "bigint" &&
    datum >= 0 &&
    datum <= MOST_STONES &&
    (isRequired || startsAsHeaps);
  const earlier =
    previous?.parts.length === now.parts.length ? previous.parts.map(turnedRound) : [];

  const drawVariable = (all: Spot, it: Variable, part: Inputs, index: number): HTMLElement[] => {
    const datum = part.get(it.name) ?? [];
    const spot: Spot = (id, ...others) => all(`${index}:${it.name}:${id}`, ...others);
    const isAlone = state.length === 1 && now.parts.length > 1;
    const name = isAlone ? `${typeof datum === "bigint" ? "Heap" : "Part"} ${index}` : it.name;
    if (typeof datum !== "bigint") {
      const before = earlier[index]?.get(it.name) ?? datum;
      const fresh =
        itemsOf(before).length === itemsOf(datum).length ? changedPlaces(before, datum) : [];
      return drawItems(spot, name, datum, { isSet: it.base === "set", fresh });
    }
    if (!isHeap(it, datum))
      return [drawHeap(name, h("b", { class: "number" }, brief(String(datum))))];
    const stones = range(0, Number(datum)).map((i) =>
      spot(i, `${name}, stone ${Number(i) + 1}`, "pebble"),
    );
    return [drawHeap(`${name}: ${datum}`, ...stones)];
  };
  const drawPart = (spot: Spot, part: Inputs, index: number): HTMLElement =>
    h(
      "div",
      { class: "state" },
      state.length > 1 && now.parts.length > 1 && h("small", {}, `Part ${index}`),
      ...state.flatMap((it) => drawVariable(spot, it, part, index)),
    );
  /** For each variable that changes where it is drawn. */
  const spotsOf = ({ index, before, after }: PartMove): string[][] =>
    state.flatMap((it) => {
      const datum = before.get(it.name) ?? [];
      if (typeof datum === "bigint" && !isHeap(it, datum)) return [];
      const places = placesOf(
        datum,
        after.map((part) => part.get(it.name) ?? []),
      );
      return places.length ? [places.map((place) => `${index}:${it.name}:${place}`)] : [];
    });

  const hasHeaps = state.some((it) => isHeap(it, now.parts[0]?.get(it.name) ?? []));
  const givens = restOf(sight, (it) => it.isState);
  return {
    howTo: hasHeaps
      ? "Choose a move below, or the first stone that it takes or splits off."
      : "Choose a move below, or the places that it changes.",
    needsList: true,
    draw: (spot) =>
      h(
        "div",
        { class: "figures stacked heaps" },
        ...now.parts.map((part, index) => drawPart(spot, part, index)),
        !now.parts.length && h("span", { class: "more" }, "Nothing is left."),
        givens !== "" && h("code", {}, givens),
      ),
    waysOf: ({ text, to }) => {
      const moved = to === undefined ? undefined : partMoveOf(now, sight.read(to), text);
      return moved ? spotsOf(moved).slice(0, 1) : [];
    },
  };
};
