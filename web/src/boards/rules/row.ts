/** A rule file's list `row`, with the part that `i` and `j` leave of it. */

import { h } from "../../dom";
import { MOST_SPOTS } from "../plane";
import { cardSpot } from "../rows";
import { isNumbers, type Position, restOf, type RuleDrawer, type RuleSight } from "./inputs";

/** The cards that are left are those from `from` on, and before `to`. */
interface Row {
  cards: bigint[];
  from: number;
  to: number;
}

function anyRowIn({ inputs }: Position): Row | undefined {
  const [cards, from, to] = ["row", "i", "j"].map((name) => inputs.get(name));
  if (!isNumbers(cards) || typeof from !== "bigint") return undefined;
  return { cards, from: Number(from), to: typeof to === "bigint" ? Number(to) : cards.length };
}

/** Nothing unless at the start the whole row is left. */
function rowIn(position: Position, start: Position): Row | undefined {
  const first = anyRowIn(start);
  return first?.from === 0 && first.to === first.cards.length ? anyRowIn(position) : undefined;
}

/** Nothing unless just one end has lost cards. */
export function rowMoveOf(
  { now, start }: RuleSight,
  next: Position,
): { end: "left" | "right"; cards: bigint[]; innermost: number } | undefined {
  const [was, is] = [rowIn(now, start), rowIn(next, start)];
  if (!was || !is || is.from > was.from === is.to < was.to) return undefined;
  return is.from > was.from
    ? { end: "left", cards: was.cards.slice(was.from, is.from), innermost: is.from - 1 }
    : { end: "right", cards: was.cards.slice(is.to, was.to), innermost: is.to };
}

export const ruleRowFigure: RuleDrawer = (sight) => {
  const left = rowIn(sight.now, sight.start);
  if (!left || left.cards.length > MOST_SPOTS) return undefined;
  const { cards, from, to } = left;
  return {
    howTo: "Choose the innermost card that the move removes.",
    draw: (spot) =>
      h(
        "div",
        { class: "figures stacked" },
        h(
          "div",
          { class: "hand" },
          ...cards.map((card, i) =>
            cardSpot(spot, String(i), String(card), i < from || i >= to ? " gone" : ""),
          ),
        ),
        h(
          "code",
          {},
          restOf(sight, ({ name }) => name === "row"),
        ),
      ),
    waysOf: (move) => {
      const moved = move.to === undefined ? undefined : rowMoveOf(sight, sight.read(move.to));
      return moved ? [[String(moved.innermost)]] : [];
    },
  };
};
