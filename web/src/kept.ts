/** What the browser keeps from one visit to the next. Without storage, it lasts until a reload. */

/** Longer texts are kept for this visit only. */
const LONGEST = 20_000;

/** Values by key. Only the most recently set are kept. */
export class Kept<T> {
  private readonly own = new Map<string, T>();

  constructor(
    private readonly name: string,
    private readonly most = 100,
  ) {}

  get(key: string): T | undefined {
    return this.own.get(key) ?? this.stored().get(key);
  }

  /** The latest first. */
  all(): [string, T][] {
    return [...new Map([...this.stored(), ...this.own])].reverse();
  }

  set(key: string, value: T | undefined): void {
    // Another tab may have stored something since.
    const stored = this.stored();
    for (const map of [this.own, stored]) map.delete(key);
    if (value !== undefined) this.own.set(key, value);
    if (value !== undefined && JSON.stringify([key, value]).length < LONGEST)
      stored.set(key, value);
    try {
      localStorage.setItem(`outplay.${this.name}`, JSON.stringify([...stored].slice(-this.most)));
    } catch {
      // It is full, or switched off.
    }
  }

  private stored(): Map<string, T> {
    try {
      return new Map(
        JSON.parse(localStorage.getItem(`outplay.${this.name}`) ?? "") as [string, T][],
      );
    } catch {
      return new Map();
    }
  }
}

/** The theme, the side, and the like. */
export const preferences = new Kept<string>("preferences");

/** Gives a control the value that it had, and keeps each new one. */
export function remembered<Control extends HTMLSelectElement | HTMLInputElement>(
  control: Control,
): Control {
  const box =
    control instanceof HTMLInputElement && control.type === "checkbox" ? control : undefined;
  const value = preferences.get(control.id);
  if (box) box.checked = value === "true";
  else if (value !== undefined) control.value = value;
  control.addEventListener("input", () =>
    preferences.set(control.id, box ? String(box.checked) : control.value),
  );
  return control;
}
