// A fleet in small, with the sunk ships struck out.

import { boundsOf } from "./cells.js";
import { html, setAttributes, svg } from "./dom.js";
import { atPoint, disc, viewBoxOf } from "./shapes.js";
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
            const { width, height } = boundsOf(entry.shapes[0]);
            const title = svg("title", {}, shipLabel(entry));
            const pips = entry.shapes[0].map((point) => atPoint(point, disc("pip", 0, 0, 5.5)));
            const picture = svg(
                "svg",
                { viewBox: viewBoxOf(width, height) },
                title,
                shipPicture(entry.shapes[0], entry.name),
                ...pips,
            );
            picture.style.setProperty("--cells", String(width));
            return picture;
        });
        this.element = html("div", { class: "tally", role: "img" }, ...this.ships);
        this.draw(rules.fleet.map(() => true));
    }

    /** @param {boolean[]} afloat */
    draw(afloat) {
        this.ships.forEach((ship, i) => ship.classList.toggle("lost", !afloat[i]));
        const ships = this.fleet
            .filter((entry, i) => afloat[i])
            .map(shipLabel)
            .join(", ");
        setAttributes(this.element, {
            "aria-label": _("Ships afloat: {ships}", { ships: ships || "0" }),
        });
    }
}
