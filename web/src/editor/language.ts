/** Colours for the rule language. Only the engine decides what a text means. */

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const TOKENS: [RegExp, string | null][] = [
  [/^#.*/, "comment"],
  [/^("(\\.|[^"\\])*"?|'(\\.|[^'\\])*'?)/, "string"],
  [/^\d\w*/, "number"],
  [
    /^(given|state|let|move|win|lose|draw|gain|give|again|as|assume|input|output|players|endless)\b|^(->|&)/,
    "keyword",
  ],
  [/^(m(ax|in)imi[sz]e\b|end(?=\s+(if|m(ax|in)imi[sz]e)\b))/, "keyword"],
  [/^(key|function)(?=\s+[\w([])/, "keyword"],
  [/^(for|in|if|else|and|or|not)\b/, "operatorKeyword"],
  [/^[a-z_]\w*(?=\()/i, "variableName.function"],
  [/^\w+/, null],
];

const language = StreamLanguage.define({
  token(stream) {
    const found = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  },
  languageData: { commentTokens: { line: "#" } },
});

const style = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.string, tags.number], class: "code-literal" },
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.operatorKeyword, class: "code-clause" },
  { tag: tags.function(tags.variableName), class: "code-function" },
]);

export const ruleLanguage = [language, syntaxHighlighting(style)];
