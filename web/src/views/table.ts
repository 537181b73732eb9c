import { button, fill, h, scroller } from "../dom";
import type { Period, Table } from "../protocol";
import { Refusal } from "../solver";
import { explained, grouped } from "../words";
import { orRefusal, type Task, type Work } from "../work";
import { Chart } from "./chart";
import { mapPainter } from "./map";
import { plotPainter } from "./plot";

/** The most heaps that the engine gives for a plot. */
const LONGEST_PLOT = 10_000_000;

function inWords({ status, period, preperiod, saltus, checked_to }: Period): string {
  if (period === null || preperiod === null) return `No period shows up to ${grouped(checked_to)}.`;
  const pattern = `period ${grouped(period)}${saltus ? `, saltus ${grouped(saltus)},` : ""} from ${grouped(preperiod)}`;
  return status === "proved"
    ? `Proved: ${pattern}.`
    : `Observed up to ${grouped(checked_to)}, but not proved: ${pattern}.`;
}

/** A plot of a game's values, or a map of its wins and losses. */
export class TableView {
  readonly to = h("input", { id: "to", size: 9, autocomplete: "off" });
  readonly given = h("input", {
    id: "given",
    placeholder: "k = 3",
    autocomplete: "off",
    spellcheck: "false",
  });
  onChange: () => void = () => {};

  private readonly givenLabel = h("label", {}, "Other inputs ", this.given);
  private readonly form = h(
    "form",
    { class: "toolbar" },
    h(
      "span",
      { class: "row" },
      h("label", {}, "From 0 to ", this.to),
      this.givenLabel,
      h("button", {}, "Draw"),
    ),
  );
  private readonly result = h("div", { id: "table" });
  private readonly chart = new Chart();
  readonly element = h("div", {}, this.form, this.result);

  constructor(private readonly work: Work) {
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.onChange();
    };
  }

  /** `inputs` are a rule file's; those that the table does not run over need values. */
  async show(task: Task, inputs: string[]): Promise<void> {
    this.givenLabel.hidden = inputs.length < 2 && !this.given.value;
    fill(this.result);
    const table = await orRefusal(task.ask("table", this.fields()));
    if (table instanceof Refusal)
      fill(this.result, h("p", { class: "note", role: "alert" }, explained(table.fault)));
    else this.draw(table);
  }

  private fields(): { to: string; given: string } {
    return { to: this.to.value.trim(), given: this.given.value.trim() };
  }

  /** Looks as far as the limits allow, and shows enough heaps to see what is found. */
  private lookFurther(): void {
    this.work.start(async (task) => {
      let table = await task.ask("table", { ...this.fields(), far: true });
      const { preperiod, period } = table.period ?? {};
      const end = Math.min(LONGEST_PLOT, 2 * ((preperiod ?? 0) + (period ?? 0)));
      if (end > table.to) {
        this.to.value = String(end);
        table = await task.ask("table", { ...this.fields(), far: true });
      }
      this.draw(table);
    });
  }

  private draw(table: Table): void {
    const { period, text } = table;
    const square = table.variables.length === 2;
    this.to.placeholder = String(table.to);
    fill(
      this.result,
      period &&
        h(
          "p",
          { id: "period", role: "status" },
          h("strong", {}, inWords(period)),
          ` ${period.losing_rule} `,
          period.status !== "proved" && button({}, () => this.lookFurther(), "Look further"),
        ),
      this.chart.element,
      text !== undefined &&
        h(
          "details",
          {},
          h("summary", {}, "The values as text"),
          scroller("Values", h("pre", {}, text)),
        ),
    );
    this.chart.show(square ? mapPainter(table) : plotPainter(table));
  }
}
