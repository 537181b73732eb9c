import type { Setup } from "../address";
import { explained } from "../cures";
import { button, fill, h, scroller } from "../dom";
import type { Period, Table } from "../protocol";
import { Refusal } from "../solver";
import { grouped } from "../words";
import { orRefusal, type Task } from "../work";
import { Chart } from "./chart";
import { mapPainter } from "./map";
import { plotPainter } from "./plot";

type Settings = Pick<Setup, "to" | "given" | "far">;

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
  private readonly to = h("input", { id: "to", size: 9, autocomplete: "off" });
  private readonly given = h("input", {
    id: "given",
    placeholder: "k = 3",
    autocomplete: "off",
    spellcheck: "false",
  });
  onChange: () => void = () => {};

  private readonly givenLabel = h("label", {}, "Other inputs ", this.given);
  private readonly drawButton = h("button", {}, "Draw");
  private readonly form = h(
    "form",
    { class: "toolbar" },
    h(
      "span",
      { class: "row" },
      h("label", {}, "From 0 to ", this.to),
      this.givenLabel,
      this.drawButton,
    ),
  );
  private readonly result = h("div", { id: "table" });
  private readonly chart = new Chart();
  readonly element = h("div", {}, this.form, this.result);

  private far = false;
  /** Should the table grow to show the period that is found? */
  private widens = false;

  constructor() {
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.onChange();
    };
  }

  read(): Settings {
    return { to: this.to.value.trim(), given: this.given.value.trim(), far: this.far };
  }

  write({ to, given, far }: Settings = { to: "", given: "", far: false }): void {
    this.to.value = to;
    this.given.value = given;
    this.far = far;
  }

  /** `inputs` are a rule file's; those that the table does not run over need values. */
  async show(task: Task, inputs: string[]): Promise<void> {
    const { widens } = this;
    this.widens = false;
    this.givenLabel.hidden = inputs.length < 2 && !this.given.value;
    fill(this.result);
    const table = await orRefusal(task.ask("table", this.read()));
    if (table instanceof Refusal) {
      return fill(this.result, h("p", { class: "note", role: "alert" }, explained(table.fault)));
    }
    const { preperiod, period } = table.period ?? {};
    const end = Math.min(LONGEST_PLOT, 2 * ((preperiod ?? 0) + (period ?? 0)));
    if (!widens || end <= table.to) return this.draw(table);
    this.to.value = String(end);
    await this.show(task, inputs);
  }

  private lookFurther(): void {
    this.far = this.widens = true;
    this.drawButton.focus();
    this.onChange();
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
          period.status !== "proved" &&
            !this.far &&
            button({}, () => this.lookFurther(), "Look further"),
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
