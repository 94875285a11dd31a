// CodeMirror, set up for an answer. Tab indents; after Escape, CodeMirror lets it move on.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  HighlightStyle, bracketMatching, codeFolding, foldEffect, indentOnInput, indentUnit, syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { words } from "./words.js";

// The listings' own colours, which follow the theme.
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--fragment-keyword)" },
  { tag: tags.controlKeyword, color: "var(--fragment-keywordflow)" },
  { tag: tags.standard(tags.typeName), color: "var(--fragment-keywordtype)" },
  { tag: [tags.string, tags.character], color: "var(--fragment-token)" },
  { tag: tags.processingInstruction, color: "var(--fragment-preprocessor)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

// The faulty line is marked until the next edit.
const setFault = StateEffect.define();
const fault = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setFault))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

// `onEdit` hears of the reader's changes, and not of those made by show().
export function makeEditor({ label, onEdit, onCheck }) {
  const check = () => (onCheck(), true);
  const extensions = [
    keymap.of([{ key: "Ctrl-Enter", run: check }, { key: "Mod-Enter", run: check }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    lineNumbers(), history(), highlightSpecialChars(), bracketMatching(), indentOnInput(), indentUnit.of("    "),
    cpp(), syntaxHighlighting(colours), codeFolding({ placeholderText: words.task }), fault,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, "aria-description": words.leaving }),
    EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
  ];
  const view = new EditorView();
  return {
    dom: view.dom,
    get text() { return view.state.doc.toString(); },

    // The task is folded, not cut, so the lines have the numbers that the terminal gives them.
    show(text) {
      const task = text.match(/^\/\*\*\n.*?\*\/\n?/s)?.[0] ?? "";
      view.setState(EditorState.create({ doc: text, selection: { anchor: task.length }, extensions }));
      if (task) view.dispatch({ effects: foldEffect.of({ from: "/**".length, to: task.lastIndexOf("*/") }) });
    },

    markLine(number) {
      const { doc } = view.state;
      const marks = number ? Decoration.line({ class: "fault" }).range(doc.line(Math.min(number, doc.lines)).from) : [];
      view.dispatch({ effects: setFault.of(Decoration.set(marks)) });
    },
  };
}
