// A board under its owner's name, with the ships that are afloat.

import { Board } from "./board.js";
import { html, svg } from "./dom.js";
import { path } from "./shapes.js";
import { Tally } from "./tally.js";
import { _ } from "./texts.js";

/**
 * A seat's flag. The two differ in shape as well as in colour.
 * @param {Seat} seat
 */
export function seatFlag(seat) {
    const cloth = seat === "a" ? "M0 1H14L10 6L14 11H0Z" : "M0 0L14 6L0 12Z";
    return svg(
        "svg",
        { class: `flag seat-${seat}`, viewBox: "0 0 14 12", "aria-hidden": true },
        path("", cloth),
    );
}

export class Panel {
    /**
     * @param {Rules} rules
     * @param {Seat} seat
     * @param {string} title
     */
    constructor(rules, seat, title) {
        this.board = new Board(rules, title);
        this.tally = new Tally(rules);
        this.count = html("span", { class: "count" });
        this.title = html("bdi", {}, title);
        const heading = html(
            "div",
            { class: "heading" },
            html("h2", {}, seatFlag(seat), this.title),
            this.count,
        );
        this.element = html(
            "div",
            { class: "panel", id: `side-${seat}` },
            heading,
            this.board.element,
            this.tally.element,
        );
    }

    /** @param {string} title */
    rename(title) {
        this.title.textContent = title;
        this.board.grid.element.setAttribute("aria-label", title);
    }

    /**
     * @param {Side} side
     * @param {import("./board.js").Extras} extras
     */
    draw(side, extras) {
        this.board.draw(side, extras);
        this.tally.draw(side.afloat);
        const afloat = _("{count} afloat", { count: side.afloat.filter(Boolean).length });
        this.count.textContent =
            extras.heat?.exact === false ? `${_("estimate")} · ${afloat}` : afloat;
    }
}
