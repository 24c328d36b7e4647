// What stands on a ship's deck, seen from above with the bow to the right.

import { box, disc, moved, path } from "./shapes.js";

/**
 * @param {number} x
 * @param {number} barrels
 * @param {number} scale Below 0, the turret faces aft.
 */
export function turret(x, barrels, scale) {
    const guns = Array.from({ length: barrels }, (unused, i) => {
        return `M3 ${(i - (barrels - 1) / 2) * 3.2}h12`;
    });
    const house = "M-4-6H2L6-3.8V3.8L2 6H-4Q-7 6-7 0T-4-6Z";
    return moved(
        `translate(${x}) scale(${scale})`,
        moved("translate(.6 1.2)", path("cast", house)),
        path("barrel", guns.join("")),
        path("steel", house),
        box("dark", -2.5, 0, 2.4, 4, 1),
    );
}

/**
 * @param {number} x
 * @param {number} scale
 */
export function bridge(x, scale) {
    const house = "M-10-8H4Q11-7 11 0T4 8H-10Z";
    return moved(
        `translate(${x}) scale(${scale})`,
        moved("translate(1 1.8)", path("cast", house)),
        path("house", house),
        path("glass", "M4-5.2Q8-4.5 8 0T4 5.2"),
        box("steel", -3, 0, 9, 9, 2),
        path("rigging", "M-3-10.5V10.5"),
        disc("trim", -3, 0, 1.8),
    );
}

/** @param {number} x */
export function funnel(x) {
    return moved(
        `translate(${x})`,
        box("cast", 1, 1.6, 13, 10, 5),
        box("trim", 0, 0, 13, 10, 5),
        box("dark", 0, 0, 8.5, 5.5, 2.75),
    );
}

/**
 * A pair, one on each side.
 * @param {number} x
 * @param {number} y
 */
export function lifeboats(x, y) {
    return path(
        "lifeboat",
        `M${x - 5} ${-y}q5-3.6 10 0q-5 3.6-10 0m0 ${2 * y}q5-3.6 10 0q-5 3.6-10 0`,
    );
}

/**
 * @param {number} x
 * @param {number} radius
 */
export function helipad(x, radius) {
    return moved(
        `translate(${x}) scale(${radius / 8})`,
        disc("runway", 0, 0, 9),
        disc("paint", 0, 0, 7),
        path("paint", "M-3-2.5h6M-3 2.5h6M0-2.5v5"),
    );
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} heading In degrees.
 */
export function aircraft(x, y, heading) {
    return moved(
        `translate(${x} ${y}) rotate(${heading})`,
        path("house", "M7 0L2-1.3L-2-6H-3.5L-2.5-1.3L-6-3V3L-2.5 1.3L-3.5 6H-2L2 1.3Z"),
    );
}
