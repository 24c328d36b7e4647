// Ships seen from above, of any length and shape.

import { boundsOf, upTo } from "./cells.js";
import { svg } from "./dom.js";
import { CELL, atPoint, box, disc, moved, path } from "./shapes.js";

// What stands on deck, with the bow to the right

/**
 * @param {number} x
 * @param {number} barrels
 * @param {number} scale Below 0, the turret faces aft.
 */
function turret(x, barrels, scale) {
    const guns = upTo(barrels).map((i) => `M3 ${(i - (barrels - 1) / 2) * 3.2}h12`);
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
function bridge(x, scale) {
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
function funnel(x) {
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
function lifeboats(x, y) {
    return path(
        "lifeboat",
        `M${x - 5} ${-y}q5-3.6 10 0q-5 3.6-10 0m0 ${2 * y}q5-3.6 10 0q-5 3.6-10 0`,
    );
}

/**
 * @param {number} x
 * @param {number} radius
 */
function helipad(x, radius) {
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
function aircraft(x, y, heading) {
    return moved(
        `translate(${x} ${y}) rotate(${heading})`,
        path("house", "M7 0L2-1.3L-2-6H-3.5L-2.5-1.3L-6-3V3L-2.5 1.3L-3.5 6H-2L2 1.3Z"),
    );
}

// Hulls

/**
 * A hull's outline, with its middle at the origin.
 * @param {number} length
 * @param {number} beam
 */
function outline(length, beam) {
    const end = length / 2;
    const side = beam / 2;
    const bow = Math.min(length * 0.55, 46);
    const stern = Math.min(length * 0.25, 22);
    return (
        `M${end} 0Q${end - bow * 0.35} ${side} ${end - bow} ${side}H${stern - end}` +
        `Q${-end} ${side} ${-end} ${side * 0.45}V${-side * 0.45}` +
        `Q${-end} ${-side} ${stern - end} ${-side}H${end - bow}` +
        `Q${end - bow * 0.35} ${-side} ${end} 0Z`
    );
}

/**
 * @param {number} length
 * @param {number} beam
 */
function plainHull(length, beam, deckKind = "deck") {
    const edges = ["wake", "hull-edge", "hull"].map((kind) => path(kind, outline(length, beam)));
    return [...edges, path(deckKind, outline(length - 6, beam - 4.5))];
}

function patrolBoat() {
    return [...plainHull(35, 19), bridge(-3, 0.68), disc("dark", 9.5, 0, 1.6)];
}

function destroyer() {
    return [
        ...plainHull(74, 23),
        turret(17, 1, 0.8),
        funnel(-14),
        bridge(1, 0.8),
        turret(-26, 1, -0.55),
    ];
}

function cruiser() {
    return [
        ...plainHull(114, 26),
        helipad(-43, 8),
        box("steel", -11, 0, 38, 13, 3),
        lifeboats(-14, 9),
        funnel(-22),
        funnel(-7),
        turret(32, 2, 0.95),
        bridge(12, 0.95),
    ];
}

/** @param {number} length */
function submarine(length) {
    const end = length / 2;
    const body =
        `M${end} 0Q${end} 10 ${end - 20} 10H${36 - end}Q${14 - end} 9 ${-end} 0` +
        `Q${14 - end} -10 ${36 - end} -10H${end - 20}Q${end} -10 ${end} 0Z`;
    return [
        path("wake", body),
        path("hull", `M${4 - end}-10h5l5 10l-5 10h-5z`),
        path("hull-edge", body),
        path("hull", body),
        box("deck", 3, 0, length - 26, 7, 3.5),
        ...[-8, -15, -22, -29].map((x) => disc("dark", (x * length) / 114, 0, 2)),
        box("steel", 16, 0, 5, 24, 2),
        box("cast", 16, 1.6, 24, 10, 5),
        box("house", 15, 0, 24, 10, 5),
        disc("trim", 19, 0, 2),
        disc("dark", 11, 0, 1.6),
    ];
}

function battleship() {
    return [
        ...plainHull(154, 30, "teak"),
        path("planks", "M-70-4H58M-70 4H58M-62-9H42M-62 9H42"),
        box("steel", -12, 0, 48, 16, 4),
        lifeboats(-19, 10.5),
        funnel(-27),
        funnel(-12),
        turret(47, 3, 1),
        turret(28, 3, 1.1),
        turret(-50, 3, -1.1),
        bridge(7, 1.05),
    ];
}

/** @param {number} length */
function carrier(length) {
    const end = length / 2;
    const deck =
        `M${end - 10}-8V8L${end - 52} 11L${end - 64} 16H${28 - end}L${4 - end} 11V-11` +
        `L${28 - end}-16H${end - 70}L${end - 56}-11Z`;
    const parked = upTo(Math.floor((end - 44) / 15)).map((i) => aircraft(-22 - i * 15, 9.5, -65));
    return [
        ...plainHull(length, 28),
        path("hull-edge", deck),
        path("runway", deck),
        path("paint", `M${10 - end}-10L${end - 66}-13M${10 - end} 3H${end - 16}`),
        path("paint dashed", `M${12 - end}-3.5H${end - 16}`),
        ...parked,
        aircraft(end - 46, -3.5, 0),
        moved("translate(0 10)", box("house", 2, 0, 22, 10, 2), bridge(14, 0.7)),
        box("trim", -2, 10, 8, 5, 2.5),
    ];
}

/**
 * @param {number} size
 * @param {string} name
 */
function straightShip(size, name) {
    const length = size * CELL - 6;
    if (size > 1 && /submarine|ubåt|u-boot|подлодк|подводн/i.test(name)) {
        return submarine(length);
    }
    return [patrolBoat, destroyer, cruiser, battleship][size - 1]?.() ?? carrier(length);
}

/** @type {Point[]} Clockwise from the right, a quarter of a turn apart. */
const SIDES = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
];

/**
 * A ship of any shape: a hull along every two neighbouring cells, and a bow at each loose end.
 * @param {Point[]} points
 */
function shapedShip(points) {
    /** @type {(x: number, y: number) => boolean} */
    const has = (x, y) => points.some((point) => point[0] === x && point[1] === y);
    const joints = points.map(([x, y]) => {
        const sides = [0, 1, 2, 3].filter((i) => has(x + SIDES[i][0], y + SIDES[i][1]));
        return { x, y, sides, square: has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1) };
    });
    /** @type {(kind: string, side: number) => SVGElement[]} */
    const layer = (kind, side) =>
        joints.map(({ x, y, sides, square }) => {
            const tip = side + 4;
            const arm = `M0 ${-side}H20.5V${side}H0Z`;
            const bow = `M20.5 ${side}Q${-tip / 3} ${side} ${-tip} 0Q${-tip / 3} ${-side} 20.5 ${-side}Z`;
            const arms = sides.map((i) => {
                return moved(`rotate(${i * 90})`, path(kind, sides.length === 1 ? bow : arm));
            });
            const middle = sides.length > 1 && disc(kind, 0, 0, side);
            return atPoint([x, y], ...arms, middle, square && path(kind, "M0 0H40V40H0Z"));
        });
    const command = joints.reduce((best, it) => (it.sides.length > best.sides.length ? it : best));
    const fittings = joints.map((joint, i) => {
        const facing = `rotate(${joint.sides[0] * 90 + 180})`;
        const amidships = i % 2 ? funnel(0) : turret(0, 3, 0.85);
        const part = joint.sides.length === 1 ? turret(-9, 2, 0.9) : amidships;
        return atPoint(
            [joint.x, joint.y],
            joint.square && moved("translate(20 20)", helipad(0, 11)),
            moved(facing, joint === command ? bridge(0, 0.95) : part),
        );
    });
    return [
        svg("g", { class: "wakes" }, ...layer("wake", 13.5)),
        ...layer("hull-edge", 13.5),
        ...layer("hull", 13.5),
        ...layer("deck", 11),
        ...fittings,
    ];
}

/**
 * @param {Point[]} points The ship's cells.
 * @param {string} name
 */
export function shipPicture(points, name) {
    const { left, top, width, height } = boundsOf(points);
    if (width > 1 && height > 1) {
        return svg("g", { class: "ship" }, ...shapedShip(points));
    }
    const ship = moved(`rotate(${height > 1 ? -90 : 0})`, ...straightShip(points.length, name));
    return svg(
        "g",
        { class: "ship" },
        atPoint([left + (width - 1) / 2, top + (height - 1) / 2], ship),
    );
}
