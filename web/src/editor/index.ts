/** The editor of rules, with its gallery. It is loaded only when it is wanted. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { byId, h } from "../dom";
import type { Fault } from "../protocol";
import { type Example, examples } from "./gallery";
import { ruleLanguage } from "./language";

interface Listeners {
  edit(rules: string): void;
  run(): void;
  choose(example: Example): void;
}

export class Editor {
  private readonly view: EditorView;
  private isTyped = true;

  constructor(doc: string, listeners: Listeners) {
    const gallery = byId("gallery", HTMLSelectElement);
    const run = (): boolean => (listeners.run(), true);
    this.view = new EditorView({
      doc,
      parent: byId("editor", HTMLElement),
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        ruleLanguage,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Rules" }),
        // Tab is not bound, so that the keyboard can leave.
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged || !this.isTyped) return;
          gallery.value = "";
          listeners.edit(update.state.doc.toString());
        }),
      ],
    });
    gallery.append(
      ...examples.map(({ name, summary }) => h("option", { value: name }, `${name}: ${summary}`)),
    );
    gallery.onchange = () => {
      const example = examples.find(({ name }) => name === gallery.value);
      if (example) listeners.choose(example);
    };
  }

  /** Undo brings back what this replaces. */
  setText(text: string): void {
    const { doc } = this.view.state;
    if (doc.toString() === text) return;
    this.isTyped = false;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
    this.isTyped = true;
  }

  /** Underlines the word at a fault in the rules. */
  mark(fault: Fault | undefined): void {
    const { state } = this.view;
    const marks: Diagnostic[] = [];
    if (fault?.source && fault.line) {
      const line = state.doc.line(Math.min(fault.line, state.doc.lines));
      // The engine counts characters, and the editor UTF-16 units.
      const from = line.from + [...line.text].slice(0, (fault.column ?? 1) - 1).join("").length;
      const to = Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to));
      marks.push({ from, to, severity: "error", message: fault.message });
    }
    this.view.dispatch(setDiagnostics(state, marks));
  }
}
