/** Kalah. Its text starts with the mover's pits, but the board is never turned. */

import { h, scroller } from "../dom";
import { PLAYERS } from "../words";
import { type Drawer, freshIf } from "./figure";

export const kalahFigure: Drawer = ({ game, position, steps, player }) => {
  if (!/^kalah(:|$)/.test(game)) return undefined;
  const seeds = position.match(/\d+/g) ?? [];
  const pits = seeds.length / 2 - 1;
  const last = steps.at(-1);
  const sideOf = (owner: 0 | 1): string[] =>
    owner === player ? seeds.slice(0, pits + 1) : seeds.slice(pits + 1);
  const storeOf = (owner: 0 | 1): HTMLElement =>
    h(
      "span",
      { class: `store ${owner === 0 ? "left" : "right"}` },
      sideOf(owner).at(-1),
      h("small", {}, PLAYERS[owner]),
    );
  return {
    howTo: "Choose a pit of yours. Seeds go round anticlockwise.",
    waysOf: ({ text }) => [[`${player}:${text}`]],
    draw: (spot) => {
      const pitsOf = (owner: 0 | 1): HTMLElement[] =>
        sideOf(owner)
          .slice(0, pits)
          .map((count, i) => {
            const number = String(i + 1);
            const isFresh = last?.player === owner && last.text === number;
            return spot(
              `${owner}:${number}`,
              `The ${PLAYERS[owner]} player's pit ${number}, with ${count}`,
              `pit ${owner === 0 ? "left" : "right"}${freshIf(isFresh)}`,
              count,
              h("small", {}, number),
            );
          });
      const holes = [storeOf(1), ...pitsOf(1).reverse(), storeOf(0), ...pitsOf(0)];
      return scroller("Board", h("div", { class: "kalah", style: `--columns: ${pits}` }, ...holes));
    },
  };
};
