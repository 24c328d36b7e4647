// What the page's editor takes from CodeMirror. The site's build bundles it.

export {
    acceptCompletion,
    autocompletion,
    closeBrackets,
    closeBracketsKeymap,
} from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
export {
    StreamLanguage,
    bracketMatching,
    indentOnInput,
    syntaxHighlighting,
} from "@codemirror/language";
export { lua } from "@codemirror/legacy-modes/mode/lua";
export { EditorState, StateEffect, StateField } from "@codemirror/state";
export { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
