// A game's rules, symbols and keys, and the link for watching it.

import { html } from "../shared/dom.js";
import { _ } from "../shared/texts.js";
import { keyList, legend, openDialog } from "../shared/widgets.js";
import { addressOf } from "./address.js";
import { linkBox } from "./sharing.js";

/** @param {Rules} rules */
export function rulesList(rules) {
    return html(
        "ul",
        { class: "sentences" },
        ...rules.sentences.map((sentence) => html("li", {}, sentence)),
    );
}

export function trustNote() {
    return html(
        "p",
        { class: "note trust" },
        _("The server holds your fleet, so its owner could read it."),
    );
}

/**
 * @param {string} id
 * @param {Rules} rules
 */
export function openHelp(id, rules) {
    const keys = keyList([
        [["←", "↑", "→", "↓"], _("Move over the grid, or move the ship")],
        [["Enter"], _("Pick up or put down a ship; fire, or aim a volley")],
        [["R", "M", "B"], _("Turn, mirror or bend the ship")],
        [["S"], _("Shuffle")],
        [["F"], _("Ready; fire the volley")],
        [["P"], _("Pencil a cell (a right click does too)")],
        [["H", "O"], _("A hint; the heat map")],
    ]);
    openDialog(
        rules.name,
        rulesList(rules),
        html("h3", {}, _("A link for watching")),
        linkBox(_("A link for watching"), addressOf(id)),
        html("h3", {}, _("Symbols")),
        legend(rules, ["last", "aim", "pencil-ship", "pencil-water"]),
        html("h3", {}, _("Keys")),
        keys,
        trustNote(),
    );
}
