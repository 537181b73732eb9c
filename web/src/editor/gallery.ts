/** The example problems, each with one of its published samples as a position. */

import problems from "../../../tests/data/problems.jsonl?raw";

export interface Example {
  name: string;
  summary: string;
  rules: string;
  position: string;
}

interface Problem {
  id: string;
  answer: unknown;
  samples: { input: Record<string, unknown> }[];
}

const files = import.meta.glob<string>("../../../examples/problems/*.game", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The longest sample that is still small enough to play. */
function positionOf({ samples, answer }: Problem): string {
  const texts = samples.map(({ input }) =>
    // A question about the period names no heap.
    Object.entries(answer === "period" ? { ...input, n: 30 } : input)
      .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
      .join(", "),
  );
  const small = texts.filter((text) => text.length <= 40 && !/\d{4}/.test(text));
  return small.sort((a, b) => a.length - b.length).at(-1) ?? texts[0] ?? "";
}

export const examples: Example[] = problems
  .trim()
  .split("\n")
  .map((line) => {
    const problem = JSON.parse(line) as Problem;
    const rules = files[`../../../examples/problems/${problem.id}.game`] ?? "";
    const summary = /^# (.*)/.exec(rules)?.[1] ?? "";
    return { name: problem.id, summary, rules, position: positionOf(problem) };
  });
