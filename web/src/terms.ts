/** A sum as the engine writes it. */

export interface Term {
  text: string;
  /** Of a game that stands by itself, and is not subtracted. */
  game?: string;
  position?: string;
}

export function termsOf(sum: string): Term[] {
  const texts = [""];
  let depth = 0;
  for (const piece of sum.split(/( [-+] |[(){}])/)) {
    depth += /^[({]$/.test(piece) ? 1 : /^[)}]$/.test(piece) ? -1 : 0;
    if (depth === 0 && /^ [-+] $/.test(piece)) texts.push(piece === " - " ? "-" : "");
    else texts.push(`${texts.pop()}${piece}`);
  }
  return texts.map((text) => {
    const [, game, position] = /^(?!Tiny|Miny)([a-z0-9][^(]*)\((.*)\)$/.exec(text) ?? [];
    return { text, game, position };
  });
}
