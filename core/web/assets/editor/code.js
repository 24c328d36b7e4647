// The box that a script is typed in, and what it knows of the Lua API.

import { div } from "../shared/dom.js";

/** CodeMirror, with the tutorial's scripts and the text of the API's type definitions. */
const cm = await import(new URL("../../engine/codemirror.js", import.meta.url).href);

/** @type {Map<string, string>} The tutorial's scripts, by the names of their files. */
export const EXAMPLES = new Map(cm.EXAMPLES);

/**
 * @param {string} owner "sea", or a class such as "sea.View".
 * @returns {Member[]}
 */
export function membersOf(owner) {
    if (owner === "sea") {
        const functions = cm.TYPES.matchAll(
            /((?:^---[^@].*\n)+)(?:---@.*\n)*function sea\.(\w+)(\(.*\))/gm,
        );
        return [...functions].map(([, about, name, detail]) => ({
            name,
            detail,
            about: about.replace(/---|\n/g, " ").trim(),
        }));
    }
    const classes = [
        ...cm.TYPES.matchAll(/^---@class (\S+)(?: : (\S+))?\n((?:---@field .*\n)*)/gm),
    ];
    const [, , parent, lines = ""] = classes.find(([, name]) => name === owner) ?? [];
    const fields = [...lines.matchAll(/@field (\w+)\?? ((?:<.*?>|\S)+) ?(.*)/g)];
    const own = fields.map(([, name, detail, about]) => ({ name, detail, about }));
    return parent ? [...own, ...membersOf(parent)] : own;
}

/** @param {any} context Completes after "sea.", "view.", "view.rules." and so on. */
function complete(context) {
    const typed = context.matchBefore(/\b(view|sea)(\.\w*)+/);
    if (!typed) {
        return null;
    }
    const [root, ...path] = typed.text.split(".");
    const from = context.pos - path.pop().length;
    let members = membersOf(root === "view" ? "sea.View" : root);
    for (const step of path) {
        members = membersOf(members.find(({ name }) => name === step)?.detail ?? "");
    }
    const options = members.map(({ name, detail, about }, i) => {
        return { label: name, detail: detail.replaceAll("sea.", ""), info: about, boost: -i };
    });
    return { from, options, validFor: /^\w*$/ };
}

const markLine = cm.StateEffect.define();
/** The line of a fault stays marked until the next run, wherever edits move it. */
const markedLine = cm.StateField.define({
    create: () => cm.Decoration.none,
    /** @type {(marks: any, transaction: any) => any} */
    update(marks, { effects, changes }) {
        const effect = effects.find((/** @type {any} */ it) => it.is(markLine));
        const mark = cm.Decoration.line({ class: "faulty" });
        return effect
            ? cm.Decoration.set(effect.value ? mark.range(effect.value.from) : [])
            : marks.map(changes);
    },
    provide: (/** @type {any} */ field) => cm.EditorView.decorations.from(field),
});

const THEME = cm.EditorView.theme({
    "&": { height: "100%", maxHeight: "inherit" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
    ".cm-content": { padding: "0.5rem 0", caretColor: "var(--ink) !important" },
    // What is wrapped hangs in, so that it is not taken for a line of its own.
    ".cm-line": { paddingLeft: "6.5ch", textIndent: "-6ch" },
    ".cm-gutters": { border: "none", background: "var(--wash)", color: "var(--faint)" },
    ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--card)" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--strong)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "85vw", maxHeight: "12em" },
    // Where it has no room beside the list, it would cover it.
    ".cm-completionInfo[class*=narrow]": { display: "none" },
    ".faulty": { background: "var(--faulty)", boxShadow: "inset 3px 0 var(--bad)" },
    ".tok-keyword": { color: "var(--seat-a)", fontWeight: "bold" },
    ".tok-string": { color: "var(--good)" },
    ".tok-number": { color: "var(--seat-b)" },
    ".tok-comment": { color: "var(--faint)", fontStyle: "italic" },
});

/** @type {Map<string, any>} Each script's cursor and undoing outlast a visit to another screen. */
const states = new Map();

/**
 * @param {string} text
 * @param {string} label
 */
function newState(text, label) {
    // Ctrl+Enter is the screen's, and would otherwise add a line.
    const keys = [
        { key: "Mod-Enter", run: () => true },
        { key: "Tab", run: cm.acceptCompletion },
        cm.indentWithTab,
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
    ];
    const extensions = [
        cm.StreamLanguage.define(cm.lua),
        cm.syntaxHighlighting(cm.classHighlighter),
        cm.lineNumbers(),
        cm.EditorView.lineWrapping,
        cm.history(),
        cm.indentOnInput(),
        cm.bracketMatching(),
        cm.closeBrackets(),
        cm.autocompletion({ override: [complete], icons: false }),
        cm.keymap.of(keys),
        cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        markedLine,
        THEME,
    ];
    return cm.EditorState.create({ doc: text, extensions });
}

export class CodeBox {
    /**
     * @param {string} name
     * @param {(text: string) => void} changed
     */
    constructor(name, changed) {
        this.name = name;
        this.element = div("code");
        // In a shadow root its styles need no <style>, which a server's policy forbids.
        const root = this.element.attachShadow({ mode: "open" });
        /** @param {any[]} transactions */
        const dispatchTransactions = (transactions) => {
            this.view.update(transactions);
            states.set(name, this.view.state);
            if (transactions.some((it) => it.docChanged)) {
                changed(this.text());
            }
        };
        /** @type {any} */
        this.view = new cm.EditorView({ root, parent: root, dispatchTransactions });
    }

    /** @returns {string} */
    text() {
        return this.view.state.doc.toString();
    }

    /** @param {string} text */
    load(text) {
        const known = states.get(this.name);
        const state = known?.doc.toString() === text ? known : newState(text, this.name);
        if (state !== this.view.state) {
            states.set(this.name, state);
            this.view.setState(state);
        }
    }

    /** @param {number} number Of the line at fault; 0 for none. */
    mark(number) {
        const { doc } = this.view.state;
        const line = number > 0 ? doc.line(Math.min(number, doc.lines)) : null;
        const place = line && { selection: { anchor: line.to }, scrollIntoView: true };
        this.view.dispatch({ effects: markLine.of(line), ...place });
    }
}
