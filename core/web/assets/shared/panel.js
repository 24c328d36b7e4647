// A board under its owner's name, and a fleet in small with the sunk ships struck out.

import { Board } from "./board.js";
import { div, html, svg } from "./dom.js";
import { atPoint, disc, framedCells, path } from "./shapes.js";
import { shipPicture } from "./ships.js";
import { _ } from "./texts.js";

/** @param {FleetEntry} entry */
export function shipLabel(entry) {
    return entry.name || _("ship of {size}", { size: entry.shapes[0].length });
}

export class Tally {
    /** @param {Rules} rules */
    constructor(rules) {
        this.fleet = rules.fleet;
        this.ships = rules.fleet.map((entry) => {
            const [shape] = entry.shapes;
            const pips = shape.map((point) => atPoint(point, disc("pip", 0, 0, 5.5)));
            const title = svg("title", {}, shipLabel(entry));
            return framedCells(shape, title, shipPicture(shape, entry.name), ...pips);
        });
        this.element = html("div", { class: "tally", role: "img" }, ...this.ships);
        this.draw(rules.fleet.map(() => true));
    }

    /** @param {boolean[]} afloat */
    draw(afloat) {
        this.ships.forEach((ship, i) => ship.classList.toggle("lost", !afloat[i]));
        const names = this.fleet.filter((entry, i) => afloat[i]).map(shipLabel);
        this.element.ariaLabel = _("Ships afloat: {ships}", { ships: names.join(", ") || "0" });
    }
}

/**
 * A seat's flag. The two differ in shape as well as in colour.
 * @param {Seat} seat
 */
export function seatFlag(seat) {
    const cloth = seat === "a" ? "M0 1H14L10 6L14 11H0Z" : "M0 0L14 6L0 12Z";
    const flag = { class: `flag seat-${seat}`, viewBox: "0 0 14 12", "aria-hidden": true };
    return svg("svg", flag, path("", cloth));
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
        const name = html("h2", {}, seatFlag(seat), this.title);
        const parts = [div("heading", name, this.count), this.board.frame];
        this.element = div("panel", ...parts, this.tally.element);
        this.element.id = `side-${seat}`;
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
