/** One piece of work at a time, with its progress and its Cancel button. */

import { byId } from "./dom";
import type { Fault, Fields, Progress, Replies } from "./protocol";
import { Refusal, Solver } from "./solver";
import { grouped } from "./words";

/** A piece of work's way to the engine. Once the work is replaced, its requests never return. */
export interface Task {
  ask<C extends keyof Replies>(command: C, fields?: Fields): Promise<Replies[C]>;
  pause(milliseconds: number): Promise<void>;
}

/** Work that ends sooner shows no sign of itself. */
const QUIET_MS = 400;

export class Work {
  /** The game and the position, for every request. */
  fields: () => Fields = () => ({});
  onFault: (fault: Fault | undefined) => void = () => {};
  onCancel: (hadFocus: boolean) => void = () => {};

  private readonly solver = new Solver();
  private readonly bar = byId("work", HTMLElement);
  private readonly meter = byId("work-meter", HTMLProgressElement);
  private readonly label = byId("work-label", HTMLElement);
  private current = new AbortController();

  constructor() {
    this.solver.onProgress = (progress) => this.show(progress);
    byId("cancel", HTMLButtonElement).onclick = () => this.cancel();
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !this.bar.hidden) this.cancel();
    });
  }

  /** Replaces whatever is running. */
  start(job: (task: Task) => Promise<void>): void {
    this.stop();
    const { signal } = (this.current = new AbortController());
    const fields = this.fields();
    const task: Task = {
      ask: async (command, own) => {
        const timer = window.setTimeout(() => signal.aborted || this.show(), QUIET_MS);
        try {
          return await this.solver.ask(command, { ...fields, ...own }, signal);
        } finally {
          window.clearTimeout(timer);
          if (!signal.aborted) this.bar.hidden = true;
        }
      },
      pause: async (milliseconds) => {
        await new Promise((resolve) => setTimeout(resolve, milliseconds));
        signal.throwIfAborted();
      },
    };
    document.body.dataset.busy = "";
    this.onFault(undefined);
    void job(task)
      .catch((error: unknown) => {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) reportError(error);
        this.onFault(
          error instanceof Refusal ? error.fault : { kind: "budget", message: String(error) },
        );
      })
      .finally(() => signal.aborted || this.stop());
  }

  stop(): void {
    this.current.abort();
    this.bar.hidden = true;
    delete document.body.dataset.busy;
  }

  private cancel(): void {
    const hadFocus = this.bar.contains(document.activeElement);
    this.stop();
    this.onCancel(hadFocus);
  }

  private show(progress?: Progress): void {
    if (progress && this.bar.hidden) return;
    this.bar.hidden = false;
    if (progress?.total) this.meter.value = progress.done / progress.total;
    else this.meter.removeAttribute("value");
    const total = progress?.total ? ` of ${grouped(progress.total)}` : "";
    this.label.textContent = progress
      ? `Working: ${grouped(progress.done)}${total} ${progress.unit}s`
      : "Working…";
  }
}

/** The refusal in place of the result, for work that goes on without it. */
export async function orRefusal<T>(result: Promise<T>): Promise<T | Refusal> {
  try {
    return await result;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
