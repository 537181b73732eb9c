/** A canvas with axes, which zooms and pans by mouse, touch and keyboard. A painter fills it. */

import { button, h } from "../dom";
import { grouped } from "../words";

/** A stretch of an axis. The whole number n takes up the room from n to n + 1. */
export interface Range {
  from: number;
  size: number;
}

export interface Frame {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  x: Range;
  y: Range;
  colour: (name: string) => string;
}

export interface Painter {
  /** How many values there are along an axis that zooms. */
  extent: number;
  names: [x: string, y: string];
  legend: string;
  /** The vertical range that suits this horizontal one; without this, both axes zoom. */
  fit?: (x: Range) => Range;
  yLabel?: (value: number) => string;
  paint(frame: Frame): void;
  describe(x: number, y: number): string;
}

const MARGIN = { left: 56, right: 14, top: 24, bottom: 40 };
const LEAST_SIZE = 8;

function ticks({ from, size }: Range, most: number): number[] {
  const rough = Math.max(1, size / Math.max(most, 1));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil((from - 0.5) / step) * step + 0;
  const count = Math.ceil((from + size - 0.5 - first) / step);
  return Array.from({ length: count }, (_, i) => first + i * step);
}

export class Chart {
  private readonly canvas = h("canvas", { tabindex: 0, role: "img" });
  private readonly readout = h("output", { id: "readout" });
  private readonly legend = h("p", { class: "quiet" });
  readonly element = h(
    "figure",
    { class: "chart" },
    this.canvas,
    h(
      "div",
      { class: "row" },
      button({ "aria-label": "Zoom in" }, () => this.zoom(0.5), "+"),
      button({ "aria-label": "Zoom out" }, () => this.zoom(2), "−"),
      button({}, () => this.zoom(Infinity), "Show all"),
      this.readout,
    ),
    this.legend,
  );

  private painter?: Painter;
  private x: Range = { from: 0, size: 1 };
  private y: Range = { from: 0, size: 1 };
  private scheduled = false;
  private readonly pointers = new Map<number, { x: number; y: number }>();

  constructor() {
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    // The theme is an attribute of the root.
    new MutationObserver(() => this.redraw()).observe(document.documentElement, {
      attributes: true,
    });
    this.canvas.onkeydown = (event) => this.press(event);
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, this.share(event));
      this.point(event);
    };
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) =>
      this.pointers.delete(event.pointerId);
    this.canvas.onpointermove = (event) => this.point(event);
    const roll = (event: WheelEvent): void => {
      event.preventDefault();
      this.zoom(event.deltaY > 0 ? 1.25 : 0.8, this.share(event));
    };
    this.canvas.addEventListener("wheel", roll, { passive: false });
  }

  show(painter: Painter): void {
    this.painter = painter;
    this.canvas.className = painter.fit ? "wide" : "square";
    this.canvas.ariaLabel = painter.legend;
    this.legend.textContent = `${painter.legend} Scroll, pinch or press + and − to zoom; drag or use the arrow keys to move.`;
    this.zoom(Infinity);
  }

  private inner(): { width: number; height: number } {
    return {
      width: this.canvas.clientWidth - MARGIN.left - MARGIN.right,
      height: this.canvas.clientHeight - MARGIN.top - MARGIN.bottom,
    };
  }

  /** How far along each axis the pointer is, from 0 to 1. */
  private share(event: MouseEvent): { x: number; y: number } {
    const { width, height } = this.inner();
    return {
      x: (event.offsetX - MARGIN.left) / width,
      y: 1 - (event.offsetY - MARGIN.top) / height,
    };
  }

  /** Scales the ranges about a point, and then shifts them by shares of their size. */
  private zoom(factor: number, about = { x: 0.5, y: 0.5 }, shift = { x: 0, y: 0 }): void {
    const extent = this.painter?.extent ?? 1;
    const moved = (range: Range, at: number, by: number): Range => {
      const size = Math.min(extent, Math.max(LEAST_SIZE, range.size * factor));
      const from = range.from + at * (range.size - size) + by * size;
      return { from: Math.min(extent - size, Math.max(0, from)), size };
    };
    this.x = moved(this.x, about.x, shift.x);
    this.y = moved(this.y, about.y, shift.y);
    const [first, last] = [Math.floor(this.x.from), Math.ceil(this.x.from + this.x.size) - 1];
    this.readout.value = `Showing ${grouped(first)} to ${grouped(last)}`;
    this.redraw();
  }

  private press(event: KeyboardEvent): void {
    const factor = { "+": 0.5, "=": 0.5, "-": 2, Home: Infinity }[event.key];
    const x = { ArrowLeft: -0.2, ArrowRight: 0.2 }[event.key];
    const y = this.painter?.fit ? undefined : { ArrowDown: -0.2, ArrowUp: 0.2 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(factor ?? x ?? y)) return;
    event.preventDefault();
    this.zoom(factor ?? 1, undefined, { x: x ?? 0, y: y ?? 0 });
  }

  private point(event: PointerEvent): void {
    const now = this.share(event);
    const before = this.pointers.get(event.pointerId);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (before) {
      const apart = (point: typeof now): number =>
        Math.hypot(point.x - (other?.x ?? 0), point.y - (other?.y ?? 0));
      this.pointers.set(event.pointerId, now);
      if (other) this.zoom(apart(before) / apart(now) || 1, other);
      else if (before.x !== now.x || before.y !== now.y)
        this.zoom(1, now, { x: before.x - now.x, y: before.y - now.y });
    }
    if (this.painter && [now.x, now.y].every((share) => share >= 0 && share < 1)) {
      const at = (range: Range, share: number): number =>
        Math.floor(range.from + share * range.size);
      this.readout.value = this.painter.describe(at(this.x, now.x), at(this.y, now.y));
    }
  }

  private redraw(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      const context = this.canvas.getContext("2d");
      if (context && this.painter && this.inner().width > 0) this.paint(context, this.painter);
    });
  }

  private paint(context: CanvasRenderingContext2D, painter: Painter): void {
    const style = getComputedStyle(this.canvas);
    const colour = (name: string): string => style.getPropertyValue(`--${name}`);
    const frame = {
      context,
      ...this.inner(),
      x: this.x,
      y: painter.fit?.(this.x) ?? this.y,
      colour,
    };
    this.canvas.width = this.canvas.clientWidth * devicePixelRatio;
    this.canvas.height = this.canvas.clientHeight * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(MARGIN.left, MARGIN.top);
    context.font = `12px ${style.fontFamily}`;
    context.textBaseline = "middle";
    context.save();
    context.beginPath();
    context.rect(0, -MARGIN.top, frame.width, frame.height + MARGIN.top);
    context.clip();
    painter.paint(frame);
    context.restore();
    paintAxes(frame, painter);
  }
}

function paintAxes({ context, width, height, x, y, colour }: Frame, painter: Painter): void {
  const label = (value: number): string =>
    Math.abs(value) < 1e6 ? grouped(value) : value.toExponential(1);
  context.fillStyle = context.strokeStyle = colour("quiet");
  context.strokeRect(0, 0, width, height);
  context.textAlign = "center";
  for (const tick of ticks(x, width / 80)) {
    const at = ((tick + 0.5 - x.from) / x.size) * width;
    const half = context.measureText(grouped(tick)).width / 2;
    context.fillRect(at - 0.5, height, 1, 4);
    context.fillText(grouped(tick), Math.min(at, width + MARGIN.right - half), height + 14);
  }
  context.fillText(painter.names[0], width / 2, height + 31);
  context.textAlign = "right";
  for (const tick of ticks(y, height / 32)) {
    const at = height - ((tick + 0.5 - y.from) / y.size) * height;
    context.fillRect(-4, at - 0.5, 4, 1);
    context.fillText((painter.yLabel ?? label)(tick), -8, at);
  }
  context.textAlign = "left";
  context.fillText(painter.names[1], 2 - MARGIN.left, -12);
}
