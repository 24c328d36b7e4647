// What a cell can show. Colour is never the only sign: each has a shape of its own.

import { svg } from "./dom.js";
import { CELL, atPoint, box, disc, jitter, moved, path } from "./shapes.js";
import { _ } from "./texts.js";

/** @typedef {Mark | "wreckage" | "hidden-mine" | "last" | "best" | "aim" | `pencil-${Pencil}`} Sign */

/** @type {Record<string, Mark>} As service/page.c writes them. */
const MARKS = {
    ".": "unknown",
    "~": "water",
    o: "miss",
    x: "hit",
    "#": "sunk",
    "*": "mine",
    "!": "revealed",
    "^": "island",
    "?": "shot",
};

/**
 * @param {{marks: string}} side
 * @returns {Mark[]}
 */
export function marksOf(side) {
    return [...side.marks].map((character) => MARKS[character]);
}

/** @param {Sign | "ship" | "unfired"} sign */
export function signName(sign) {
    return {
        unknown: _("not shot"),
        water: _("known water"),
        miss: _("miss"),
        hit: _("hit"),
        sunk: _("sunk"),
        wreckage: _("sunk"),
        mine: _("found mine"),
        revealed: _("revealed"),
        island: _("island"),
        shot: _("shot in a volley"),
        unfired: _("not fired"),
        ship: _("ship"),
        "hidden-mine": _("hidden mine"),
        last: _("last shot"),
        best: _("best shot"),
        aim: _("aimed at"),
        "pencil-ship": _("pencilled as a ship"),
        "pencil-water": _("pencilled as water"),
    }[sign];
}

const FLAME =
    "M0 13C-8 13-11 7-10 1C-9-3-6-4-6-9C-3-7-2-5-2-3C0-7-1-12 2-16C4-10 11-6 10 3C10 9 6 13 0 13Z";
const HORNS = "M0-14V14M-14 0H14M-10-10L10 10M10-10L-10 10";
const CORNERS = "M-18-9V-18H-9M9-18H18V-9M18 9V18H9M-9 18H-18V9";

const cross = () => ["cross-edge", "cross"].map((kind) => path(kind, "M-6-6L6 6M6-6L-6 6"));
const shade = () => box("shade", 0, 0, CELL, CELL);
const mine = () => [
    path("horns", HORNS),
    disc("casing", 0, 0, 9.5),
    path("glint", "M-6-1A6 6 0 0 1-1-6"),
    disc("lamp", 1, 1, 2.8),
];

/** @type {Partial<Record<Sign, () => SVGElement[]>>} */
const PICTURES = {
    water: () => [shade(), path("ripple", "M-8 0q4-4.5 8 0t8 0")],
    miss: () => [shade(), disc("ring", 0, 0, 10), disc("foam", 0, 0, 4)],
    hit: () => [
        disc("scorch", 0, 2, 15),
        svg(
            "g",
            { class: "fire" },
            path("flame", FLAME),
            path("core", "M0 12C-6 12-6 5-3 2C-1 0 0-2 1-4C3 0 6 3 5 7C5 10 3 12 0 12Z"),
        ),
    ],
    sunk: cross,
    wreckage: () => [disc("scorch", 0, 0, 15), ...cross()],
    mine: () => [shade(), disc("blast", 0, 0, 17), ...mine()],
    "hidden-mine": mine,
    revealed: () => [path("eye", "M-15 0Q0-17 15 0Q0 17-15 0Z"), disc("pupil", 0, 0, 5)],
    shot: () => [shade(), path("buoy", "M0-16L16 0L0 16L-16 0Z")],
    last: () => [path("corners", CORNERS)],
    best: () => [disc("halo-edge", 0, 0, 17), disc("halo", 0, 0, 17)],
    aim: () => [
        disc("sight", 0, 0, 13),
        path("hairs", "M0-19V-7M0 7V19M-19 0H-7M7 0H19"),
        disc("bead", 0, 0, 2.5),
    ],
    "pencil-ship": () => [box("pencil", 0, 0, 30, 30, 5), path("pencil", "M-15-6L-6-15M6 15L15 6")],
    "pencil-water": () => [path("pencil", "M-15 15L15-15")],
};

/** @param {Sign} sign */
export function signPicture(sign) {
    return svg("g", { class: `sign ${sign}` }, ...(PICTURES[sign]?.() ?? []));
}

/** @param {number} seed */
function palm(seed) {
    const fronds = [0, 1, 2, 3, 4].map((i) => {
        return moved(
            `rotate(${i * 72 + jitter(seed) * 72})`,
            path("frond", "M0 0Q4-4 9 0Q4 2 0 0"),
        );
    });
    const place = `translate(${jitter(seed + 1) * 8 - 4} ${jitter(seed + 2) * 8 - 4})`;
    return moved(place, ...fronds, disc("sand", 0, 0, 1.2));
}

/**
 * Shallows, a beach and a wood, each a run of blobs that merge with their neighbours'.
 * @param {Point[]} points
 */
export function islandsPicture(points) {
    const between = points.flatMap(([x, y]) =>
        points
            .filter(([u, v]) => u + v === x + y + 1 && u >= x && v >= y)
            .map(([u, v]) => [(x + u) / 2, (y + v) / 2]),
    );
    const blobs = [...points, ...between].flatMap(([x, y]) =>
        [0, 1, 2, 3, 4].map((i) => {
            const seed = x * 53 + y * 17 + i;
            const angle = (i + jitter(seed)) * 1.257;
            const reach = 4 + 3 * jitter(seed + 0.5);
            return [x * CELL + reach * Math.cos(angle), y * CELL + reach * Math.sin(angle)];
        }),
    );
    /** @type {(kind: string, radius: number) => SVGElement} */
    const layer = (kind, radius) =>
        svg("g", { class: kind }, ...blobs.map(([x, y]) => disc("", x, y, radius)));
    return svg(
        "g",
        { class: "islands" },
        layer("shallows", 16),
        layer("sand", 12),
        layer("wood", 7.5),
        ...points.map((point) => atPoint(point, palm(point[0] * 31 + point[1] * 7))),
    );
}
