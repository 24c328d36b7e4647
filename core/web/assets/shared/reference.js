// The lists that explain a page: its symbols and its keys.

import { html, svg } from "./dom.js";
import { islandsPicture } from "./islands.js";
import { signName, signPicture } from "./marks.js";
import { viewBoxOf } from "./shapes.js";
import { shipPicture } from "./ships.js";

/**
 * The symbols that these rules can give, and then `more`.
 * @param {Rules} rules
 * @param {import("./marks.js").Sign[]} more
 */
export function legend(rules, more) {
    /** @type {(import("./marks.js").Sign | "ship" | false)[]} */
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
    const items = signs.map((sign) => {
        if (!sign) {
            return null;
        }
        const land = sign === "island" && islandsPicture([[0, 0]]);
        const picture = sign === "ship" ? shipPicture([[0, 0]], "") : land || signPicture(sign);
        return html(
            "li",
            {},
            svg("svg", { viewBox: viewBoxOf(1, 1), "aria-hidden": true }, picture),
            signName(sign),
        );
    });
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
