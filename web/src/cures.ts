/** The engine names the page's controls itself. These few cures are the page's own. */

import type { Fault } from "./protocol";
import { capital } from "./words";

const CURES: [RegExp, string][] = [
  [
    /^The system has no more memory.*/,
    "The browser has no more memory to give. Use a smaller position.",
  ],
  [/Give the other inputs after the game/, "Fill in Other inputs"],
  [/Drop [^.]*, or use a rule file with/, "Use rules with"],
  [/'outplay games' lists them/, "The list under More games has them all"],
];

function forThePage(text: string): string {
  return CURES.reduce((cured, [old, cure]) => cured.replace(old, cure), text);
}

export function explained(fault: Fault): string {
  const message = forThePage(fault.message);
  const place = [
    fault.box,
    fault.line !== undefined && `line ${fault.line}, column ${fault.column}`,
  ];
  const said = place.filter(Boolean).join(", ");
  return said ? `${capital(said)}: ${message}` : message;
}
