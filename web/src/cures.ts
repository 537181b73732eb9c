/** The engine's cures name the command line's options. These are the page's in their place. */

import type { Fault } from "./protocol";

const CURES: [RegExp, string][] = [
  [
    /^The system has no more memory.*/,
    "The browser has no more memory to give. Use a smaller position.",
  ],
  [/^cards has no table.*/, "The table of leads for these cards is under Why."],
  [
    /(Say|Correct it, or say) --(counted|no-count)[^.]*\.$/,
    "To be sure, put the list in [brackets], without a count.",
  ],
  [/, or use --batch[^.]*/, ""],
  [/ Drop --(moves|line).*/, ""],
  [/ \(--moves lists[^)]*\)/, ""],
  [/, or allow more with --timeout/, ""],
  [/--timeout or /, ""],
  [/Look further with --max-heap( \d+; --checkpoint[^.]*)?/, "Raise the largest heap under Limits"],
  [/: --max-heap N reaches[^.]*/, ""],
  [/--memory\b/, "the memory under Limits"],
  [/--to\b/, "the table's end"],
  [/--misere\b/, "“Last move loses”"],
  [/Give the other inputs after the game/, "Fill in Other inputs"],
  [/'outplay games' lists them/, "The list under More games has them all"],
];

export function forThePage(text: string): string {
  return CURES.reduce((cured, [old, cure]) => cured.replace(old, cure), text);
}

export function explained(fault: Fault): string {
  const message = forThePage(fault.message);
  if (fault.line === undefined) return message;
  return `${fault.source ? "Rules, line" : "Line"} ${fault.line}, column ${fault.column}: ${message}`;
}
