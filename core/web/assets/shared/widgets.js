// What both pages have around their boards: a dialog, the theme, and lists of symbols and keys.

import { div, find, html, setPressed, svg } from "./dom.js";
import { iconButton } from "./icons.js";
import { islandsPicture, signName, signPicture } from "./marks.js";
import { viewBoxOf } from "./shapes.js";
import { shipPicture } from "./ships.js";
import { saveSettings, settings } from "./storage.js";
import { _ } from "./texts.js";

/**
 * One at a time. It goes with the screen that opened it.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
    closeDialog();
    const close = iconButton("close", _("Close"), closeDialog);
    const top = div("heading dialog-top", html("h2", { id: "dialog-title" }, title), close);
    const dialog = html(
        "dialog",
        { "aria-labelledby": "dialog-title" },
        div("stack", top, ...children),
    );
    dialog.addEventListener("close", () => dialog.remove());
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
    find("main").append(dialog);
    dialog.showModal();
    return dialog;
}

export function closeDialog() {
    const dialog = document.querySelector("dialog");
    dialog?.close();
    dialog?.remove();
}

/** Sets the theme, which is the system's until the reader chooses, and gives the button for that. */
export function themeButton() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const isDark = () => settings().dark ?? system.matches;
    const element = iconButton("moon", _("Dark theme"), () => {
        saveSettings({ dark: !isDark() });
        apply();
    });
    function apply() {
        document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
        setPressed(element, isDark());
    }
    system.addEventListener("change", apply);
    // Back may bring a page from the browser's cache, after the other one changed the theme.
    addEventListener("pageshow", apply);
    apply();
    return element;
}

/** @param {Sign | "ship"} sign */
function legendItem(sign) {
    const land = sign === "island" && islandsPicture([[0, 0]]);
    const picture = sign === "ship" ? shipPicture([[0, 0]], "") : land || signPicture(sign);
    const tile = svg("svg", { viewBox: viewBoxOf(1, 1), "aria-hidden": true }, picture);
    return html("li", {}, tile, signName(sign));
}

/**
 * The symbols that these rules can give, and then `more`.
 * @param {Rules} rules
 * @param {Sign[]} more
 */
export function legend(rules, more) {
    /** @type {(Sign | "ship" | false)[]} */
    const signs = [
        "ship",
        "miss",
        "hit",
        "sunk",
        "water",
        rules.islands.length > 0 && "island",
        rules.mines > 0 && "hidden-mine",
        rules.mines > 0 && "mine",
        rules.reveals && "revealed",
        rules.totals && "shot",
        ...more,
    ];
    const items = signs.flatMap((sign) => (sign ? [legendItem(sign)] : []));
    return html("ul", { class: "legend" }, ...items);
}

/** @param {[keys: string[], action: string][]} shortcuts */
export function keyList(shortcuts) {
    const rows = shortcuts.flatMap(([keys, action]) => [
        html("dt", {}, ...keys.map((key) => html("kbd", {}, key))),
        html("dd", {}, action),
    ]);
    return html("dl", { class: "keys" }, ...rows);
}
