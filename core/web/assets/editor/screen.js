// The screen for writing an opponent: the scripts that this browser keeps, and help beside them.

import { goTo } from "../play/address.js";
import { offeredRules } from "../play/choices.js";
import { field, listControl, textControl } from "../play/fields.js";
import { download, pickFile, readFile } from "../play/files.js";
import { card, confirmFirst, notifyOfError, showScreen } from "../play/parts.js";
import { button, div, fill, html, setAttributes } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { discardText, freeName, keepText, keptTexts } from "../shared/kept.js";
import { _ } from "../shared/texts.js";
import { closeDialog, keyList, openDialog } from "../shared/widgets.js";
import { Trials } from "./trials.js";

/** @typedef {typeof import("./code.js")} Code */

const MOST_BYTES = 1 << 20;

/** @type {Record<string, string>} What the browser would not store, until the tab is reloaded. */
const unkept = {};

/** @returns {Record<string, [title: string, lesson: string]>} By the tutorial's file. */
const lessons = () => ({
    "first.lua": [
        _("1. Shoot anywhere"),
        _(
            "On each turn the game calls `fire`, which returns a cell such as `'B7'`. `view.targets` lists the cells worth a shot. Press Run. Then add `print(#view.targets)` above `return view…`, and run it again.",
        ),
    ],
    "finisher.lua": [
        _("2. Finish what you hit"),
        _(
            "`view.enemy[cell]` is `'unknown'`, `'miss'`, `'hit'`, `'sunk'` or `'water'`. The rest of a ship lies beside a hit. Count the shots. Can you bring them down by searching like a chessboard? `sea.xy(cell)` gives the column and row.",
        ),
    ],
    "counter.lua": [
        _("3. Count the ways"),
        _(
            "Each place where a ship could lie votes for its cells. Add `sea.heat(votes)` in `fire`, run it and step through the game to see the votes. `sea.note(text)` adds a remark to a move.",
        ),
    ],
    "mine.lua": [
        _("4. Hide your boats"),
        _(
            "`place` returns your own ships. Long ships along the edge leave the boats a wide sea. `require` borrows the shooting from another of your scripts. Play a match against hunter.",
        ),
    ],
    "learner.lua": [
        _("5. Learn"),
        _(
            "What `finish` returns is `view.memory` in the next game. Choose the opponent `stubborn.lua`, which never moves its fleet, and play a match without memory and then with it.",
        ),
    ],
});

/** @param {string} text What is between backticks is code. */
const withCode = (text) => text.split("`").map((it, i) => (i % 2 ? html("code", {}, it) : it));
/** @param {string} name */
const addressOf = (name) => `?script=${encodeURIComponent(name)}`;
/** @param {string} typed One that `require` can name, if it is in Latin letters. */
const fileName = (typed) =>
    `${typed.replace(/\.lua(\.txt)?$/i, "").replace(/[^\p{L}\p{N}_-]+/gu, "-") || "script"}.lua`;

/** By name, the last changed first. */
async function allScripts() {
    const kept = (await keptTexts("scripts")).map(({ name, text }) => [name, text]);
    return /** @type {Record<string, string>} */ ({ ...Object.fromEntries(kept), ...unkept });
}

/** @type {(name: string, text: string) => Promise<void>} It throws if the store refuses. */
async function keep(name, text) {
    unkept[name] = text;
    await keepText("scripts", name, text);
    if (unkept[name] === text) {
        delete unkept[name];
    }
}

/** @param {string} name */
async function discard(name) {
    delete unkept[name];
    await discardText("scripts", name);
}

/**
 * Keeps a script, under another name if that one has another text.
 * @param {string} wanted
 * @param {string} text
 */
async function add(wanted, text) {
    const scripts = await allScripts();
    const name = freeName(wanted, (it) => (scripts[it] ?? text) === text);
    await keep(name, text).catch(notifyOfError);
    return name;
}

/** @type {(name: string, code: Code) => Promise<string>} With the examples that it needs. */
async function addExample(name, code) {
    const text = code.EXAMPLES.get(name) ?? "";
    const modules = [...text.matchAll(/require\("(\w+)"\)/g)].map((it) => `${it[1]}.lua`);
    const lesson = lessons()[name]?.[1] ?? "";
    const [scripts, others] = [await allScripts(), [...code.EXAMPLES.keys()]];
    for (const other of others.filter((it) => modules.includes(it) || lesson.includes(it))) {
        await (other in scripts || addExample(other, code));
    }
    return add(name, text);
}

/** @param {File} file */
async function addFile(file) {
    if (file.size > MOST_BYTES) {
        throw new Error(_("A script may be 1 MB at most."));
    }
    // Unlike file.text(), this follows the mark that starts a file in UTF-16.
    const text = await readFile(file, "readAsText");
    if (/[\0\uFFFD]/.test(text)) {
        throw new Error(_("This file is not text in UTF-8. Save it as that, and open it again."));
    }
    return add(fileName(file.name), text.replace(/\r\n?/g, "\n"));
}

/** @param {Code} code */
function askForExample(code) {
    const choices = Object.entries(lessons()).map(([name, [title]]) =>
        button(
            { "data-example": name },
            async () => goTo(addressOf(await addExample(name, code))),
            title,
        ),
    );
    openDialog(_("Start a script from"), ...choices);
}

/**
 * @param {string} name
 * @param {Record<string, string>} scripts
 */
function askForName(name, scripts) {
    let typed = name;
    const rename = async () => {
        const renamed = await add(fileName(typed), scripts[name]);
        if (renamed !== name && !(renamed in unkept)) {
            await discard(name);
        }
        goTo(addressOf(renamed), { replace: true });
    };
    const remove = () =>
        discard(name).then(() => goTo("?script", { replace: true }), notifyOfError);
    const question = _("Delete {name}?", { name });
    const askFirst = () => confirmFirst(question, _("This cannot be undone."), _("Delete"), remove);
    const control = textControl("script-name", name, (value) => (typed = value), {
        onkeydown: (event) => event.key === "Enter" && rename(),
    });
    const buttons = [
        button({ id: "delete" }, askFirst, _("Delete")),
        button({ id: "rename", class: "primary" }, rename, _("Rename")),
    ];
    openDialog(_("Rename or delete"), field(_("Name"), control), div("row", ...buttons));
}

/** @type {(summary: string, ...children: Child[]) => HTMLElement} */
const folded = (summary, ...children) =>
    html("details", {}, html("summary", {}, summary), ...children);

/** @type {(name: string, code: Code) => Child} For a script that began as one of the tutorial's. */
function lessonOf(name, code) {
    const all = Object.entries(lessons());
    const at = all.findIndex(([file]) => file === name.replace(/-\d+\.lua$/, ".lua"));
    if (at < 0) {
        return null;
    }
    const [[, [title, lesson]], [next, [nextTitle] = []] = []] = all.slice(at);
    const goOn = async (/** @type {string} */ file) =>
        goTo(addressOf(file in (await allScripts()) ? file : await addExample(file, code)));
    const forward =
        next && button({ id: "next-lesson" }, () => goOn(next), nextTitle, icon("forward"));
    const fold = folded(title, div("row wrap", html("p", {}, ...withCode(lesson)), forward));
    return setAttributes(fold, { id: "lesson", class: "card", open: "" });
}

/** @param {Code} code */
function helpCard(code) {
    /** @param {string[]} row */
    const term = ([name, about]) => [
        html("dt", {}, name),
        html("dd", { class: "note" }, ...withCode(about)),
    ];
    /** @type {(rows: string[][], lang?: string) => HTMLElement} */
    const terms = (rows, lang) => html("dl", { lang, class: "terms" }, ...rows.flatMap(term));
    const fields = code.membersOf("sea.View").map((it) => [`view.${it.name}`, it.about]);
    const helpers = code.membersOf("sea").map((it) => [`sea.${it.name}${it.detail}`, it.about]);
    const lua = [
        ["local n = 1", _("A variable.")],
        [
            "if n == 1 then … else … end",
            _("A choice. `~=` means “is not”; join tests with `and`, `or`."),
        ],
        ["for _, cell in ipairs(list) do … end", _("Each item of a list.")],
        ["list[1], #list", _("The first item, and how many there are.")],
        ["n % 2", _("What is left after dividing by 2.")],
        ['print("n is " .. n)', _("Shows a text after a run.")],
    ];
    const keys = keyList([
        [["Ctrl", "Enter"], _("Run")],
        [["Ctrl", "Z"], _("Undo")],
        [["Esc", "Tab"], _("Leave the script")],
    ]);
    return card(
        "reference",
        _("Help"),
        folded(_("What the script sees"), terms(fields, "en")),
        folded(_("Helpers"), terms(helpers, "en")),
        folded(_("A little Lua"), terms(lua)),
        folded(_("Keys"), keys),
    );
}

/** @param {Visit} visit */
export async function show(visit) {
    const { setup, left, value, file } = visit;
    const code = await import("./code.js").catch(() => {
        throw new Error(_("The editor could not be loaded."));
    });
    const opened = file && (await addFile(file).catch(notifyOfError));
    const [scripts, offers] = await Promise.all([allScripts(), offeredRules(setup)]);
    const wanted = [opened, value, ...Object.keys(scripts)].find(
        (it) => it && Object.hasOwn(scripts, it),
    );
    const name = wanted || (await addExample("first.lua", code));
    if (left.aborted) {
        return;
    }
    // Without the file, or a reload would open it again.
    history.replaceState({}, "", addressOf(name));
    scripts[name] ??= code.EXAMPLES.get(name) ?? "";

    const saved = html("p", { id: "saved", class: "fault", role: "status" });
    const warning = _("This browser cannot keep the script. Download it before you leave.");
    const showSaved = () => fill(saved, name in unkept && warning);
    const box = new code.CodeBox(name, (text) => {
        scripts[name] = text;
        keep(name, text).then(() => fill(saved), showSaved);
    });
    box.load(scripts[name]);
    const trials = new Trials(visit, offers, box, scripts);

    const names = Object.keys(scripts)
        .sort()
        .map((it) => ({ value: it, label: it }));
    const list = listControl(
        "scripts",
        name,
        (it) => goTo(addressOf(it), { replace: true }),
        names,
    );
    const open = () => pickFile((it) => goTo("?script", { file: it }));
    const tools = [
        setAttributes(list, { "aria-label": _("Your scripts") }),
        iconButton("plus", _("New script"), () => askForExample(code)),
        iconButton("folder", _("Open a script"), open),
        iconButton("pencil", _("Rename or delete"), () => askForName(name, scripts)),
        iconButton("download", _("Download the script"), () => download(name, box.text())),
    ];
    const top = div("heading", html("h1", {}, _("Write an opponent")), ...tools);
    const source = div("source", top, lessonOf(name, code), showSaved(), box.element);
    document.title = `${name} · Seabattle`;
    showScreen(left, div("editor stack", source, div("stack", trials.element, helpCard(code))));

    /** @param {KeyboardEvent} event */
    const runByKey = ({ key, ctrlKey, metaKey }) =>
        key === "Enter" && (ctrlKey || metaKey) && (closeDialog(), trials.run());
    addEventListener("keydown", runByKey, { signal: left });
    // Another tab may have changed them, and typing here would undo that.
    const refresh = async () => box.load(Object.assign(scripts, await allScripts())[name]);
    addEventListener("focus", refresh, { signal: left });
    left.addEventListener("abort", () => box.view.destroy());
}
