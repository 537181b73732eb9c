/** Connect Four, in which a whole column is one spot. */

import { h, scroller } from "../dom";
import { CROSSES_AND_NOUGHTS, type Drawer, freshIf, range } from "./figure";

export const connectFourFigure: Drawer = ({ game, position, steps }) => {
  if (!/^connect-four(:|$)/.test(game)) return undefined;
  const rows = position.split("/");
  const width = rows[0]?.length ?? 0;
  return {
    howTo: "Choose a column.",
    waysOf: ({ text }) => [[text]],
    draw: (spot) => {
      const columns = range(1, width).map((number, c) => {
        const cells = rows.map((row) => row.charAt(c));
        const top = cells.findIndex((cell) => cell !== ".");
        const discs = cells.map((cell, r) => {
          const [look, , sign] = CROSSES_AND_NOUGHTS[cell] ?? ["hole", "", ""];
          return h(
            "i",
            { class: look + freshIf(r === top && steps.at(-1)?.text === number) },
            sign,
          );
        });
        const held = cells.filter((cell) => cell !== ".").reverse();
        const label = `Column ${number}, ${held.length ? `from below ${held.join(" ")}` : "empty"}`;
        return spot(number, label, "column", h("small", {}, number), ...discs);
      });
      return scroller(
        "Board",
        h("div", { class: "rack", style: `--columns: ${width}` }, ...columns),
      );
    },
  };
};
