// A shell's flight, and what happens where it lands. Each picture removes itself.

import { pointOf, upTo } from "./cells.js";
import { prefersStillness } from "./dom.js";
import { CELL, atPoint, disc, path } from "./shapes.js";

export const FLIGHT_MILLISECONDS = 380;
/** On a first keyframe: fast at first, while the fading keeps its own pace. */
const OUTWARD = "cubic-bezier(.1, .75, .3, 1)";

/** @typedef {[part: SVGElement, frames: Keyframe[], milliseconds: number, delay?: number]} Motion */

/**
 * @param {import("./board.js").Board} board
 * @param {number} cell
 * @param {Motion[]} motions
 */
function animateOn(board, cell, motions) {
    if (prefersStillness() || document.hidden) {
        return;
    }
    const group = atPoint(pointOf(board.rules, cell), ...motions.map(([part]) => part));
    board.effects.append(group);
    const runs = motions.map(([part, frames, duration, delay]) => {
        return part.animate(frames, { duration, delay }).finished;
    });
    Promise.allSettled(runs).then(() => group.remove());
}

/**
 * @param {SVGElement} part
 * @param {number} scale
 * @param {number} milliseconds
 * @returns {Motion}
 */
function swell(part, scale, milliseconds, delay = 0) {
    const frames = [
        { transform: "scale(.1)", opacity: 1, easing: OUTWARD },
        { opacity: 1, offset: 0.35 },
        { transform: `scale(${scale})`, opacity: 0 },
    ];
    return [part, frames, milliseconds, delay];
}

/**
 * Bits that fly out all round.
 * @param {string} kind
 * @param {number} count
 * @param {number} reach
 * @returns {Motion[]}
 */
function spray(kind, count, reach) {
    return upTo(count).map((i) => {
        const turn = `rotate(${((i + Math.random()) / count) * 360}deg)`;
        const distance = reach * (0.55 + Math.random() * 0.6);
        const frames = [
            { transform: `${turn} translate(3px) scale(2)`, opacity: 1, easing: OUTWARD },
            { opacity: 1, offset: 0.55 },
            { transform: `${turn} translate(${distance}px) scale(.7)`, opacity: 0 },
        ];
        return [path(kind, "M-5 0Q2-3.5 3 0Q2 3.5-5 0"), frames, 600 + Math.random() * 350];
    });
}

/**
 * A ragged star, different each time.
 * @param {string} kind
 * @param {number} points
 */
function burst(kind, points) {
    const turn = Math.random();
    /** @type {(step: number, radius: number) => string} */
    const at = (step, radius) => {
        const angle = ((step + turn) / points) * 2 * Math.PI;
        return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
    };
    const rays = upTo(points).map((i) => `Q${at(i + 0.5, 8)} ${at(i + 1, 15 + Math.random() * 9)}`);
    return path(kind, `M${at(0, 15)}${rays.join("")}Z`);
}

/** @returns {Motion[]} */
function smoke() {
    return [0, 1, 2, 3].map((i) => {
        const drift = `translate(${8 + Math.random() * 22}px, ${-24 - Math.random() * 30}px)`;
        const frames = [
            { transform: "scale(.4)", opacity: 0 },
            { opacity: 0.6, offset: 0.2 },
            { transform: `${drift} scale(1.7)`, opacity: 0 },
        ];
        return [disc("smoke", 0, 0, 11), frames, 1700, 120 + i * 130];
    });
}

function splash() {
    const rings = [0, 1, 2].map((i) => swell(disc("wave", 0, 0, 20), 1.9 - i * 0.4, 1000, i * 130));
    return [
        ...rings,
        swell(burst("surf", 14), 1.25, 650),
        swell(burst("spume", 10), 0.8, 550),
        ...spray("spume", 12, 32),
    ];
}

/** @param {number} size */
function explosion(size) {
    return [
        ...smoke(),
        swell(disc("shock", 0, 0, 20), 3 * size, 500),
        swell(burst("flame", 11), 2.1 * size, 700),
        swell(burst("blaze", 9), 1.5 * size, 620),
        swell(burst("flash", 7), 0.9 * size, 520),
        ...spray("spark", 14, 52 * size),
    ];
}

/**
 * A shell comes in an arc, from below the board or from above, while a ring closes on its cell.
 * @param {import("./board.js").Board} board
 * @param {number} cell
 * @param {boolean} fromBelow
 */
export function showFlight(board, cell, fromBelow) {
    const [x, y] = pointOf(board.rules, cell);
    const dx = (board.rules.width / 2 - 0.5 - x) * CELL;
    const dy = (fromBelow ? board.rules.height - y : -1 - y) * CELL;
    const heading = Math.atan2(-dy, -dx);
    /** @type {(lift: number) => Keyframe[]} */
    const arc = (lift) =>
        [0, 0.2, 0.4, 0.6, 0.8, 1].map((t) => {
            const height = 4 * t * (1 - t) * lift;
            const place = `translate(${dx * (1 - t)}px, ${dy * (1 - t) - height * 36}px)`;
            return {
                transform: `${place} rotate(${heading}rad) scale(${0.8 + height})`,
                opacity: t ? 1 : 0,
            };
        });
    const closing = [
        { transform: "scale(2.4)", opacity: 0 },
        { transform: "scale(.7)", opacity: 1 },
    ];
    /** @type {Motion[]} */
    const motions = [
        [disc("wave", 0, 0, 16), closing, FLIGHT_MILLISECONDS],
        [disc("cast", 0, 0, 5), arc(0), FLIGHT_MILLISECONDS],
        [path("tracer", "M0-3.5L-42 0L0 3.5Z"), arc(1), FLIGHT_MILLISECONDS],
        [path("flash", "M-6-3.5H1Q6-3 8 0Q6 3 1 3.5H-6Z"), arc(1), FLIGHT_MILLISECONDS],
    ];
    animateOn(board, cell, motions);
}

/**
 * @param {import("./board.js").Board} board
 * @param {number} cell
 * @param {Mark} mark What the cell answered.
 * @param {number[]} wreck The cells of the ship that went down, where they are known.
 */
export function showImpact(board, cell, mark, wreck = []) {
    if (mark === "miss" || mark === "revealed") {
        animateOn(board, cell, splash());
    } else if (mark === "shot") {
        animateOn(board, cell, [...smoke(), ...splash()]);
    } else {
        animateOn(board, cell, explosion(mark === "hit" ? 1 : 1.4));
        wreck
            .filter((other) => other !== cell)
            .forEach((other, i) => {
                setTimeout(() => animateOn(board, other, explosion(0.8)), 110 * (i + 1));
            });
        if (!prefersStillness()) {
            const force = mark === "hit" ? 2 : 5;
            const jolts = [0, 1, -0.8, 0.5, -0.2, 0].map(
                (jolt) => `${jolt * force}px ${-jolt * force * 0.6}px`,
            );
            board.element.animate({ translate: jolts }, 320);
        }
    }
}
