// What the pictures are made of. The styles colour each part by its class.

import { boundsOf } from "./cells.js";
import { svg } from "./dom.js";

/** A cell's side, in a picture's units. A cell's own picture has its middle at the origin. */
export const CELL = 40;

/**
 * @param {string} kind
 * @param {string} d
 */
export function path(kind, d) {
    return svg("path", { class: kind, d });
}

/**
 * @param {string} kind
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 */
export function disc(kind, cx, cy, r) {
    return svg("circle", { class: kind, cx, cy, r });
}

/**
 * A box with its middle at x, y.
 * @param {string} kind
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function box(kind, x, y, width, height, rx = 0) {
    return svg("rect", { class: kind, x: x - width / 2, y: y - height / 2, width, height, rx });
}

/**
 * @param {string} transform
 * @param {Child[]} parts
 */
export function moved(transform, ...parts) {
    return svg("g", { transform }, ...parts);
}

/**
 * @param {Point} point
 * @param {Child[]} parts
 */
export function atPoint([x, y], ...parts) {
    return moved(`translate(${x * CELL} ${y * CELL})`, ...parts);
}

/**
 * The view box that holds so many cells.
 * @param {number} width
 * @param {number} height
 */
export function viewBoxOf(width, height) {
    return `${-CELL / 2} ${-CELL / 2} ${width * CELL} ${height * CELL}`;
}

/**
 * A picture of some cells that lie at the origin. The styles size it by its width in `--cells`.
 * @param {Point[]} points
 * @param {Child[]} parts
 */
export function framedCells(points, ...parts) {
    const { width, height } = boundsOf(points);
    return svg("svg", { viewBox: viewBoxOf(width, height), style: `--cells: ${width}` }, ...parts);
}

/**
 * Looks random, from 0 to 1, but is the same each time.
 * @param {number} seed
 */
export function jitter(seed) {
    const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
    return wave - Math.floor(wave);
}
